//! Places on a grid and the steps between them.

use std::fmt;
use std::ops::Sub;

/// A cell of a map, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Rows from the top.
    pub row: usize,
    /// Columns from the left.
    pub col: usize,
}

impl Cell {
    /// The cell in that row and column.
    pub const fn new(row: usize, col: usize) -> Self {
        Cell { row, col }
    }

    /// Undoes a subtraction of cells. Where a step leads is for `Space` to say.
    pub(crate) fn plus(self, by: Offset) -> Cell {
        Cell::new(self.row.wrapping_add_signed(by.rows as isize), self.col.wrapping_add_signed(by.cols as isize))
    }
}

impl From<(usize, usize)> for Cell {
    fn from((row, col): (usize, usize)) -> Self {
        Cell::new(row, col)
    }
}

impl Sub for Cell {
    type Output = Offset;

    fn sub(self, from: Cell) -> Offset {
        Offset::new(self.row.wrapping_sub(from.row) as i32, self.col.wrapping_sub(from.col) as i32)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

/// A step across the grid. It prints as its name (`up_left`) if it has one, or else as `[2, -1]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Offset {
    /// Rows down; negative is up.
    pub rows: i32,
    /// Columns to the right; negative is left.
    pub cols: i32,
}

pub(crate) const NAMED_DIRECTIONS: [(&str, Offset); 9] = [
    ("up", Offset::new(-1, 0)),
    ("down", Offset::new(1, 0)),
    ("left", Offset::new(0, -1)),
    ("right", Offset::new(0, 1)),
    ("up_left", Offset::new(-1, -1)),
    ("up_right", Offset::new(-1, 1)),
    ("down_left", Offset::new(1, -1)),
    ("down_right", Offset::new(1, 1)),
    ("stay", Offset::STAY),
];

/// Up, down, left and right, so that the opposite of each is its place with the lowest bit flipped.
pub(crate) const ORTHOGONAL: [Offset; 4] = offsets([(-1, 0), (1, 0), (0, -1), (0, 1)]);

/// In reading order.
pub(crate) const DIAGONAL: [Offset; 4] = offsets([(-1, -1), (-1, 1), (1, -1), (1, 1)]);

pub(crate) const fn offsets<const N: usize>(pairs: [(i32, i32); N]) -> [Offset; N] {
    let (mut offsets, mut index) = ([Offset::STAY; N], 0);
    while index < N {
        offsets[index] = Offset::new(pairs[index].0, pairs[index].1);
        index += 1;
    }
    offsets
}

impl Offset {
    pub(crate) const STAY: Offset = Offset::new(0, 0);

    /// The step of that many rows and columns.
    pub const fn new(rows: i32, cols: i32) -> Self {
        Offset { rows, cols }
    }

    pub(crate) fn named(name: &str) -> Option<Offset> {
        NAMED_DIRECTIONS.iter().find(|(known, _)| *known == name).map(|&(_, offset)| offset)
    }

    pub(crate) fn is_one_cell(self) -> bool {
        self.rows.abs().max(self.cols.abs()) == 1
    }

    pub(crate) fn opposite(self) -> Offset {
        Offset::new(-self.rows, -self.cols)
    }

    pub(crate) fn clockwise(self) -> Offset {
        Offset::new(self.cols, -self.rows)
    }

    pub(crate) fn times(self, count: u32) -> Offset {
        let count = i32::try_from(count).unwrap_or(i32::MAX);
        Offset::new(self.rows.saturating_mul(count), self.cols.saturating_mul(count))
    }

    /// The angle between two steps to the nearest degree; 0 if either is `stay`.
    pub(crate) fn angle_to(self, other: Offset) -> i64 {
        let [a, b, c, d] = [self.rows, self.cols, other.rows, other.cols].map(i64::from);
        match ((a * d - b * c).abs(), a * c + b * d) {
            (0, dot) => 180 * i64::from(dot < 0),
            (_, 0) => 90,
            (cross, dot) => (cross as f64).atan2(dot as f64).to_degrees().round() as i64,
        }
    }
}

impl fmt::Display for Offset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match NAMED_DIRECTIONS.iter().find(|(_, offset)| offset == self) {
            Some((name, _)) => f.pad(name),
            None => f.pad(&format!("[{}, {}]", self.rows, self.cols)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn angles_round_to_whole_degrees() {
        let right = Offset::new(0, 1);
        let angles = [(0, 3), (1, 1), (-1, 0), (1, 2), (1, -1), (0, -1), (0, 0)]
            .map(|(rows, cols)| right.angle_to(Offset::new(rows, cols)));
        assert_eq!(angles, [0, 45, 90, 27, 135, 180, 0]);
    }

    #[test]
    fn clockwise_from_up_is_right() {
        assert_eq!(Offset::named("up").map(Offset::clockwise), Offset::named("right"));
    }
}
