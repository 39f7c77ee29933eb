//! The gaps in the outer wall of a maze that lies in a margin.
//!
//! The outer wall may wobble or zigzag, so its convex hull is open in many places. Such a mouth leads either into the
//! maze or into a shallow dent, and the floor behind it tells which.

use std::collections::BTreeSet;

use gridwalk::Cell;

use super::mask::{self, Mask, SIDES, SIDES_AND_CORNERS, flood, neighbours};
use super::outline::Outline;

/// A drawing, whose lines may wobble, has thick walls or gaps this wide. A grid of single pixels has neither.
const DRAWN_GAP: usize = 3;

pub struct Maze {
    /// The cells that are not margin.
    pub inside: Mask,
    /// The cells across each gap.
    pub gaps: Vec<Vec<Cell>>,
}

impl Maze {
    /// `None` if the walls are obstacles in an open field.
    pub fn find(mut walls: Mask) -> Option<Maze> {
        let (outline, rows, cols) = (Outline::of(&walls)?, walls.rows, walls.cols);
        // An arrow that points in through a gap does not part it in two.
        for cell in mask::cells(rows, cols).filter(|&cell| !outline.holds(cell)) {
            if walls.has(cell) {
                walls.take_component(cell, SIDES_AND_CORNERS, |_| {});
            }
        }
        let mut inside = Mask::new(rows, cols, |cell| outline.holds(cell));
        let is_rim = |cell: Cell| neighbours(cell, SIDES).any(|near| !outline.holds(near));
        let rim: Vec<Cell> = outline.cells().filter(|&cell| is_rim(cell)).collect();
        let open = rim.iter().filter(|&&cell| !walls.has(cell)).count();
        let mut floor = Mask::new(rows, cols, |cell| outline.holds(cell) && !walls.has(cell));
        let (mut unseen, mut mouths, whole) = (floor.clone(), Vec::new(), outline.area());
        for &first in &rim {
            if !unseen.has(first) {
                continue;
            }
            let (mut area, mut on_rim) = (0, BTreeSet::new());
            unseen.take_component(first, SIDES, |cell| {
                area += 1;
                on_rim.extend(Some(cell).filter(|&cell| is_rim(cell)));
            });
            // A dent is small, or no deeper than it is wide.
            if area * 50 < whole || (area * 4 < whole && area <= on_rim.len().saturating_pow(2)) {
                floor.take_component(first, SIDES, |cell| _ = inside.take(cell));
                continue;
            }
            while let Some(&cell) = on_rim.first() {
                mouths.push(touching(cell, |cell| on_rim.remove(&cell)));
            }
        }
        let has_two = mouths.len() == 2;
        let gaps = if has_two { mouths.iter().map(|mouth| neck(mouth, &floor)).collect() } else { mouths };
        let is_drawn = outline.thickness > 1 || gaps.iter().all(|gap| gap.len() >= DRAWN_GAP);
        let widths: usize = gaps.iter().map(Vec::len).sum();
        let is_shut = open * 5 <= rim.len() || (is_drawn && widths * if has_two { 5 } else { 2 } <= rim.len());
        is_shut.then_some(Maze { inside, gaps })
    }
}

/// The cells that `take` accepts and that touch `first` or one another, in reading order.
fn touching(first: Cell, mut take: impl FnMut(Cell) -> bool) -> Vec<Cell> {
    let mut group = BTreeSet::new();
    flood(&[first], SIDES_AND_CORNERS, |cell, _| take(cell) && group.insert(cell));
    group.into_iter().collect()
}

/// The gap itself, which may lie deep in a dent: where a wave from the mouth first becomes narrow on its way in.
fn neck(mouth: &[Cell], floor: &Mask) -> Vec<Cell> {
    let (mut distances, mut farthest) = (vec![u32::MAX; floor.cells.len()], mouth[0]);
    flood(mouth, SIDES, |cell, distance| match floor.index(cell) {
        Some(index) if floor.cells[index] && distances[index] == u32::MAX => {
            (distances[index], farthest) = (distance, cell);
            true
        }
        _ => false,
    });
    let distance = |cell| floor.index(cell).map_or(u32::MAX, |index| distances[index]);
    let back = |&cell: &Cell| neighbours(cell, SIDES).find(|&near| distance(near) < distance(cell));
    let way_out: Vec<Cell> = std::iter::successors(Some(farthest), back).collect();
    let (mut neck, mut its_depth) = (mouth.to_vec(), 0);
    for (depth, &cell) in way_out.iter().rev().enumerate() {
        let front = touching(cell, |near| distance(near) == distance(cell));
        if (depth - its_depth) as f64 > width(&neck) / 2.0 || width(&front) > 2.0 * width(&neck) {
            break;
        } else if width(&front) <= 0.75 * width(&neck) {
            (neck, its_depth) = (front, depth);
        }
    }
    neck
}

/// The length of a line of cells, which is more than their number where it slants.
fn width(line: &[Cell]) -> f64 {
    let (first, last) = (line[0], line[line.len() - 1]);
    ((last.row - first.row) as f64).hypot(last.col.abs_diff(first.col) as f64).max(line.len() as f64)
}
