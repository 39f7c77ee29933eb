//! The outline of a maze that lies in a margin: the convex hull of its long walls, so that it may have any shape, and
//! a title or an arrow beside it is left out.

use std::ops::Range;

use gridwalk::Cell;

use super::mask::{self, Mask, SIDES_AND_CORNERS};

/// A maze has room for a wall inside, and so covers at least this many squares as wide as its walls.
const SMALLEST_MAZE: usize = 25;

pub struct Outline {
    /// The columns that are inside, for each row of the picture.
    rows: Vec<Range<usize>>,
    /// Of the walls.
    pub thickness: usize,
}

/// The top left and the bottom right cell.
type Bounds = [Cell; 2];

impl Outline {
    pub fn of(walls: &Mask) -> Option<Outline> {
        let (mut unseen, mut groups, mut longest) = (walls.clone(), Vec::new(), 2);
        for first in mask::cells(walls.rows, walls.cols) {
            if unseen.has(first) {
                let mut bounds = [first; 2];
                unseen.take_component(first, SIDES_AND_CORNERS, |cell| bounds = joined(bounds, [cell; 2]));
                longest = longest.max(sides(bounds)[1]);
                groups.extend(Some((first, bounds)).filter(|_| sides(bounds)[1] * 4 >= longest.max(8)));
            }
        }
        groups.retain(|&(_, bounds)| sides(bounds)[1] * 4 >= longest);
        // A rule under a title is long too, but has no breadth.
        let all = || groups.iter().map(|&(_, bounds)| bounds);
        let broad = all().filter(|&bounds| sides(bounds)[0] * 8 >= sides(bounds)[1]).reduce(joined);
        let [first, last] = broad.or(all().reduce(joined))?;
        let (mut depths, mut unseen) = (vec![[usize::MAX; 2]; walls.rows], walls.clone());
        for &(seed, _) in &groups {
            unseen.take_component(seed, SIDES_AND_CORNERS, |Cell { row, col }| {
                if (first.col..=last.col).contains(&col) {
                    depths[row] = [depths[row][0].min(col - first.col), depths[row][1].min(last.col - col)];
                }
            });
        }
        let side = |side: usize| {
            hull((first.row..=last.row).map(|row| (row, depths[row][side])).filter(|&(_, depth)| depth < usize::MAX))
        };
        let mut rows = vec![0..0; walls.rows];
        for (columns, (left, right)) in rows[first.row..].iter_mut().zip(side(0).into_iter().zip(side(1))) {
            *columns = first.col + left..last.col + 1 - right;
        }
        Some(Outline { rows, thickness: thickness(walls) })
            .filter(|outline| outline.area() >= SMALLEST_MAZE * outline.thickness.pow(2))
    }

    pub fn holds(&self, cell: Cell) -> bool {
        self.rows.get(cell.row).is_some_and(|columns| columns.contains(&cell.col))
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        self.rows.iter().enumerate().flat_map(|(row, columns)| columns.clone().map(move |col| Cell::new(row, col)))
    }

    pub fn area(&self) -> usize {
        self.rows.iter().map(Range::len).sum()
    }
}

fn joined([a, b]: Bounds, [c, d]: Bounds) -> Bounds {
    [Cell::new(a.row.min(c.row), a.col.min(c.col)), Cell::new(b.row.max(d.row), b.col.max(d.col))]
}

/// The shorter side and the longer, each less one.
fn sides([first, last]: Bounds) -> [usize; 2] {
    let (height, width) = (last.row - first.row, last.col - first.col);
    [height.min(width), height.max(width)]
}

/// How thick the walls are: a row crosses many of them, and runs along few.
fn thickness(walls: &Mask) -> usize {
    let rows = walls.cells.chunks(walls.cols).step_by(walls.rows.div_ceil(256) | 1);
    let mut runs: Vec<usize> =
        rows.flat_map(|row| row.split(|&wall| !wall)).map(<[bool]>::len).filter(|&run| run > 0).collect();
    runs.sort_unstable();
    runs.get(runs.len() / 4).copied().unwrap_or(0)
}

/// For each row from the first point's to the last's, the depth of the convex line that no point lies outside.
fn hull(points: impl Iterator<Item = (usize, usize)>) -> Vec<usize> {
    let mut corners: Vec<(i64, i64)> = Vec::new();
    for (row, depth) in points.map(|(row, depth)| (row as i64, depth as i64)) {
        while matches!(corners[..], [.., a, b] if (b.1 - a.1) * (row - a.0) >= (depth - a.1) * (b.0 - a.0)) {
            corners.pop();
        }
        corners.push((row, depth));
    }
    let edge = |(a, b): (&(i64, i64), &(i64, i64))| {
        let (first, last, rows) = (a.1 as u64, b.1 as u64, (b.0 - a.0) as u64);
        (0..rows).map(move |row| (first * (rows - row) + last * row).div_ceil(rows) as usize)
    };
    corners
        .iter()
        .zip(corners.iter().skip(1))
        .flat_map(edge)
        .chain(corners.last().map(|last| last.1 as usize))
        .collect()
}
