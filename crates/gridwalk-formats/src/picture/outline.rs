//! The outline of a maze that lies in a margin: the convex hull of its long walls, so that it may have any shape, and
//! a title or an arrow beside it is left out.

use std::ops::Range;

use gridwalk::Cell;

use super::walls::{Walls, joined, span};

/// The columns that are inside, for each row of the picture.
#[derive(Clone)]
pub struct Outline(Vec<Range<usize>>);

impl Outline {
    pub fn of(walls: &Walls) -> Option<Outline> {
        let mut groups = walls.groups();
        let longest = groups.iter().map(span).max()?;
        // A rule under a title is long too, but has no breadth.
        let is_broad =
            |[first, last]: &[Cell; 2]| (last.row - first.row).min(last.col - first.col) * 8 >= span(&[*first, *last]);
        groups.retain(|group| span(group) * 4 >= longest);
        let all = groups.iter().copied().reduce(joined)?;
        let [first, last] = groups.into_iter().filter(is_broad).reduce(joined).unwrap_or(all);
        let row = |row: usize| &walls.cells[row * walls.cols..][first.col..=last.col];
        let side = |depth: fn(&[bool]) -> Option<usize>| {
            hull((first.row..=last.row).filter_map(|y| Some((y, depth(row(y))?))))
        };
        let left = side(|cells| cells.iter().position(|&wall| wall));
        let right = side(|cells| cells.iter().rev().position(|&wall| wall));
        let mut rows = vec![0..0; walls.rows()];
        for (columns, (left, right)) in rows[first.row..].iter_mut().zip(left.into_iter().zip(right)) {
            *columns = first.col + left..last.col + 1 - right;
        }
        Some(Outline(rows))
    }

    pub fn holds(&self, cell: Cell) -> bool {
        self.0.get(cell.row).is_some_and(|columns| columns.contains(&cell.col))
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        self.0.iter().enumerate().flat_map(|(row, columns)| columns.clone().map(move |col| Cell::new(row, col)))
    }

    pub fn area(&self) -> usize {
        self.0.iter().map(Range::len).sum()
    }

    /// Its outermost cells in reading order, and the outline of those within them.
    pub fn peel(&self) -> (Vec<Cell>, Outline) {
        let columns = |row: Option<usize>| row.and_then(|row| self.0.get(row)).cloned().unwrap_or(0..0);
        let (mut rim, mut inner) = (Vec::new(), Vec::new());
        for (row, own) in self.0.iter().enumerate() {
            let (above, below) = (columns(row.checked_sub(1)), columns(Some(row + 1)));
            let start = (own.start + 1).max(above.start).max(below.start).min(own.end);
            let within = start..own.end.saturating_sub(1).min(above.end).min(below.end).max(start);
            rim.extend((own.start..within.start).chain(within.end..own.end).map(|col| Cell::new(row, col)));
            inner.push(within);
        }
        (rim, Outline(inner))
    }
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
