//! Cells of several pixels.

use gridwalk::{Error, Remedy, Result};

use super::greys::{Greys, middles};
use crate::names::list;

/// Refuses a size that does not divide the picture, or that loses walls or gaps.
pub fn check(greys: &Greys, size: usize, is_wall: impl Fn(u8) -> bool) -> Result<()> {
    let (width, height) = (greys.width, greys.height);
    let fits = |size: usize| size > 0 && width.is_multiple_of(size) && height.is_multiple_of(size);
    let misses = |size: usize, wall: bool| {
        let is_sought = |grey| is_wall(grey) == wall;
        size > 1
            && (middles(height, size).any(|y| misses_a_run(greys.row(y).map(is_sought), size))
                || middles(width, size).any(|x| misses_a_run(greys.column(x).map(is_sought), size)))
    };
    let cause = if !fits(size) {
        format!("a picture {width} wide and {height} high is not made of cells of {size} pixels")
    } else if let Some((lost, _)) = [("walls", true), ("gaps", false)].into_iter().find(|&(_, wall)| misses(size, wall))
    {
        format!("cells of {size} pixels lose {lost} that lie between the cells' middles")
    } else {
        return Ok(());
    };
    let sizes = (1..=width.min(height)).filter(|&size| fits(size) && !misses(size, true) && !misses(size, false));
    let help = format!("the cell sizes that fit are {}", list(&Vec::from_iter(sizes.map(|size| size.to_string()))));
    Err(Error::new(cause).with_remedy(help, Remedy::CellSize))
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
