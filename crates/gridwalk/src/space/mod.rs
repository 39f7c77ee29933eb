//! Where a step leads: from a cell, for the interpreter, and from a place in a padded array, for the searches.

pub(crate) mod geometry;
pub(crate) mod grid;
mod padded;

pub(crate) use padded::{Line, Padded, Pos};

use crate::space::geometry::ORTHOGONAL;
use crate::{Cell, Grid, Hex, Map, Offset};

/// Stands for any cell beyond the edge.
pub(crate) const BEYOND: Cell = Cell::new(usize::MAX / 2, usize::MAX / 2);

/// The shape of a grid, without what stands on it.
#[derive(Clone, Copy)]
pub(crate) struct Space {
    pub grid: Grid,
    pub floors: usize,
    /// Rows in one floor.
    pub height: usize,
    pub cols: usize,
    /// One flat sheet of squares.
    pub is_plain: bool,
}

impl Space {
    pub fn new(map: &Map, grid: Grid) -> Space {
        let is_plain = Grid { thin_walls: false, ..grid } == Grid::default();
        Space { grid, floors: map.floors(), height: map.rows() / map.floors(), cols: map.cols(), is_plain }
    }

    pub fn wraps(self) -> bool {
        self.grid.wraps_up_down || self.grid.wraps_left_right
    }

    /// The cell that a step within a floor lands on, which may be off the map.
    #[inline]
    pub fn step(self, from: Cell, step: Offset) -> Cell {
        if self.is_plain { from.plus(step) } else { self.shaped_step(from, step) }
    }

    fn shaped_step(self, from: Cell, Offset { mut rows, mut cols }: Offset) -> Cell {
        if from.col >= self.cols || from.row >= self.floors * self.height {
            return BEYOND;
        }
        let row = if self.floors == 1 { from.row } else { from.row % self.height };
        // A diagonal step between hexagons goes only half a cell along their line.
        let half = |length: i32, is_shifted: bool| if is_shifted { length.max(0) } else { length.min(0) };
        match self.grid.hex {
            Some(hex) if hex.shifts_rows() && rows != 0 => cols = half(cols, hex.shifts(row)),
            Some(hex) if !hex.shifts_rows() && cols != 0 => rows = half(rows, hex.shifts(from.col)),
            _ => {}
        }
        let moved = |at: usize, by: i32, side: usize, wraps: bool| match at as i64 + i64::from(by) {
            within if (0..side as i64).contains(&within) => Some(within as usize),
            past => wraps.then(|| past.rem_euclid(side as i64) as usize),
        };
        let new_row = moved(row, rows, self.height, self.grid.wraps_up_down);
        let new_col = moved(from.col, cols, self.cols, self.grid.wraps_left_right);
        new_row.zip(new_col).map_or(BEYOND, |(new_row, col)| Cell::new(from.row - row + new_row, col))
    }

    /// Whether a step goes past a wrapped edge.
    pub fn crosses_edge(self, from: Cell, step: Offset) -> bool {
        let unwrapped = Space { grid: Grid { wraps_up_down: false, wraps_left_right: false, ..self.grid }, ..self };
        self.wraps() && unwrapped.step(from, step) == BEYOND
    }

    /// Whether a step wraps round to the cell that it leaves. It does so from every cell or from none.
    #[inline]
    pub fn comes_round(self, step: Offset) -> bool {
        self.wraps() && step != Offset::STAY && self.step(Cell::default(), step) == Cell::default()
    }

    /// The steps to the cells that share a side with one.
    pub fn neighbours(self) -> &'static [Offset] {
        self.grid.hex.map_or(&ORTHOGONAL, |hex| hex.directions())
    }

    /// By a quarter, or on hexagons by a sixth.
    pub fn turned(self, step: Offset, is_clockwise: bool) -> Offset {
        match self.grid.hex {
            Some(hex) => {
                sixths(hex, step).map_or(step, |nth| hex.directions()[(nth + if is_clockwise { 1 } else { 5 }) % 6])
            }
            None if is_clockwise => step.clockwise(),
            None => step.clockwise().opposite(),
        }
    }

    /// In degrees; 0 if either is `stay`.
    pub fn angle(self, first: Offset, second: Offset) -> i64 {
        let Some(hex) = self.grid.hex else { return first.angle_to(second) };
        let apart = sixths(hex, first).zip(sixths(hex, second)).map_or(0, |(first, second)| first.abs_diff(second));
        60 * apart.min(6 - apart) as i64
    }

    /// Grows with how far a cell's centre lies in a direction.
    pub fn progress(self, cell: Cell, step: Offset) -> i64 {
        let (down, right) = ((cell.row % self.height, step.rows), (cell.col, step.cols));
        let Some(hex) = self.grid.hex else {
            return down.0 as i64 * i64::from(down.1) + right.0 as i64 * i64::from(right.1);
        };
        let ((line, lines), (at, along)) = if hex.shifts_rows() { (down, right) } else { (right, down) };
        // In half cells along a line; the lines themselves are the root of 3 such halves apart.
        (2 * at as i64 + i64::from(hex.shifts(line))) * i64::from(along) + 3 * line as i64 * i64::from(lines)
    }

    /// The steps to the two cells beside a one-cell diagonal step.
    pub fn sides(self, step: Offset) -> Option<[Offset; 2]> {
        (step.rows.abs() == 1 && step.cols.abs() == 1).then(|| [Offset::new(step.rows, 0), Offset::new(0, step.cols)])
    }

    /// Whether a step meets its `open_sides`.
    #[inline]
    pub fn has_room(self, step: Offset, open_sides: u8, is_open: impl Fn(Offset) -> bool) -> bool {
        open_sides == 0 || self.sides(step).is_none_or(|sides| has_room(open_sides, sides.map(is_open)))
    }
}

/// Whether enough of the two cells beside a diagonal step are open.
#[inline]
pub(crate) fn has_room(open_sides: u8, [first, second]: [bool; 2]) -> bool {
    u8::from(first) + u8::from(second) >= open_sides
}

fn sixths(hex: Hex, step: Offset) -> Option<usize> {
    hex.directions().iter().position(|&known| known == step)
}
