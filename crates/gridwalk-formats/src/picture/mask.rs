//! Sets of a picture's cells, and flood fill.

use std::collections::VecDeque;

use gridwalk::Cell;

pub const SIDES: &[(isize, isize)] = &[(-1, 0), (0, -1), (0, 1), (1, 0)];
pub const SIDES_AND_CORNERS: &[(isize, isize)] =
    &[(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// Whether each cell is in the set, in reading order.
#[derive(Clone)]
pub struct Mask {
    pub rows: usize,
    pub cols: usize,
    pub cells: Vec<bool>,
}

impl Mask {
    pub fn new(rows: usize, cols: usize, has: impl Fn(Cell) -> bool) -> Mask {
        Mask { rows, cols, cells: cells(rows, cols).map(has).collect() }
    }

    pub fn index(&self, cell: Cell) -> Option<usize> {
        (cell.row < self.rows && cell.col < self.cols).then(|| cell.row * self.cols + cell.col)
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.index(cell).is_some_and(|index| self.cells[index])
    }

    /// Takes a cell out, and tells whether it was there.
    pub fn take(&mut self, cell: Cell) -> bool {
        self.index(cell).is_some_and(|index| std::mem::take(&mut self.cells[index]))
    }

    /// Takes out the connected component of `first`, and shows each of its cells to `visit`.
    pub fn take_component(&mut self, first: Cell, steps: &[(isize, isize)], mut visit: impl FnMut(Cell)) {
        flood(&[first], steps, |cell, _| {
            let is_new = self.take(cell);
            if is_new {
                visit(cell);
            }
            is_new
        });
    }
}

pub fn cells(rows: usize, cols: usize) -> impl Iterator<Item = Cell> {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
}

/// Some of them may be off the map.
pub fn neighbours(cell: Cell, steps: &[(isize, isize)]) -> impl Iterator<Item = Cell> {
    steps
        .iter()
        .map(move |&(down, across)| Cell::new(cell.row.wrapping_add_signed(down), cell.col.wrapping_add_signed(across)))
}

/// Breadth-first search. `enter` gets a cell and its distance, and must accept no cell twice.
pub fn flood(from: &[Cell], steps: &[(isize, isize)], mut enter: impl FnMut(Cell, u32) -> bool) {
    let mut due: VecDeque<_> = from.iter().filter(|&&cell| enter(cell, 0)).map(|&cell| (cell, 1)).collect();
    while let Some((cell, distance)) = due.pop_front() {
        due.extend(neighbours(cell, steps).filter(|&near| enter(near, distance)).map(|near| (near, distance + 1)));
    }
}
