//! Cells of several pixels.

use gridwalk::{Error, Result};

use super::greys::{Greys, middles};
use crate::names::list;

/// Refuses a size that does not divide the picture, and warns of one that loses walls.
pub fn check(greys: &Greys, size: usize, is_wall: impl Fn(u8) -> bool) -> Result<Option<Error>> {
    let (width, height) = (greys.width, greys.height);
    let fits = |size: usize| size > 0 && width.is_multiple_of(size) && height.is_multiple_of(size);
    let misses = |size: usize, wall: bool| {
        let is_sought = |grey| is_wall(grey) == wall;
        size > 1
            && (middles(height, size).any(|y| misses_a_run(greys.row(y).map(is_sought), size))
                || middles(width, size).any(|x| misses_a_run(greys.column(x).map(is_sought), size)))
    };
    let offer = |error: Error| {
        let sizes = (1..=width.min(height)).filter(|&size| fits(size) && !misses(size, true) && !misses(size, false));
        error.with_help(format!("the cell sizes that fit are {}", list(&Vec::from_iter(sizes.map(|n| n.to_string())))))
    };
    if !fits(size) {
        let message = format!("a picture {width} wide and {height} high is not made of cells of {size} pixels");
        return Err(offer(Error::new(message)));
    }
    let loss = || Error::new(format!("cells of {size} pixels lose walls that lie between the cells' middles"));
    Ok(misses(size, true).then(loss).map(offer))
}

/// Whether some run of true pixels holds the middle of no cell.
fn misses_a_run(line: impl Iterator<Item = bool>, size: usize) -> bool {
    let (mut is_in_run, mut is_met) = (false, false);
    line.chain([false]).zip((0..size).cycle()).any(|(is_sought, phase)| {
        let is_missed = is_in_run && !is_sought && !is_met;
        (is_in_run, is_met) = (is_sought, is_sought && (is_met || phase == size / 2));
        is_missed
    })
}
