//! Where a step leads: from a cell, for the interpreter, and from a place in a padded array, for the fast engines.

use crate::{Cell, Offset};

/// The shape of a grid, without what stands on it.
#[derive(Clone, Copy)]
pub(crate) struct Space {
    rows: usize,
    cols: usize,
}

impl Space {
    pub fn new(rows: usize, cols: usize) -> Space {
        Space { rows, cols }
    }

    /// The cell that a step lands on, which may be off the map.
    #[inline]
    pub fn step(self, from: Cell, step: Offset) -> Cell {
        from.plus(step)
    }

    /// The steps to the two cells beside a one-cell diagonal step.
    pub fn sides(self, step: Offset) -> Option<[Offset; 2]> {
        (step.rows.abs() == 1 && step.cols.abs() == 1).then(|| [Offset::new(step.rows, 0), Offset::new(0, step.cols)])
    }

    /// Whether a step meets its `open_sides`.
    #[inline]
    pub fn has_room(self, step: Offset, open_sides: u8, is_open: impl Fn(Offset) -> bool) -> bool {
        let open = |sides: [Offset; 2]| sides.into_iter().filter(|&side| is_open(side)).count();
        open_sides == 0 || self.sides(step).is_none_or(|sides| open(sides) >= open_sides.into())
    }

    /// An array with a margin that none of these steps can cross, if its places can be numbered.
    pub fn padded(self, steps: impl Iterator<Item = Offset> + Clone) -> Option<Padded> {
        let longest = |length: fn(Offset) -> i32, side: usize| {
            steps.clone().map(|step| length(step).unsigned_abs() as usize).max().unwrap_or(0).min(side)
        };
        let (margin_rows, margin_cols) = (longest(|step| step.rows, self.rows), longest(|step| step.cols, self.cols));
        // One margin serves as the right of a row and the left of the next.
        let pitch = self.cols + margin_cols;
        let size = (self.rows + 2 * margin_rows).checked_mul(pitch)?.checked_add(2 * margin_cols)?;
        let padded = Padded { space: self, pitch, origin: margin_rows * pitch + margin_cols, size };
        i32::try_from(size).is_ok().then_some(padded)
    }
}

/// A cell's place in a [`Padded`] array.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Pos(u32);

impl Pos {
    #[inline]
    pub fn at(index: usize) -> Pos {
        Pos(index as u32)
    }

    #[inline]
    pub fn plus(self, delta: i32) -> Pos {
        Pos(self.0.wrapping_add_signed(delta))
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// The cells in one array, inside a margin that spares every test for the edge.
#[derive(Clone, Copy)]
pub(crate) struct Padded {
    pub space: Space,
    /// From one row to the next.
    pitch: usize,
    /// The place of the top left cell.
    origin: usize,
    pub size: usize,
}

impl Padded {
    #[inline]
    pub fn pos(&self, cell: Cell) -> Pos {
        Pos((self.origin + cell.row * self.pitch + cell.col) as u32)
    }

    #[inline]
    pub fn cell(&self, pos: Pos) -> Cell {
        let (from_origin, pitch) = (pos.0 - self.origin as u32, self.pitch as u32);
        Cell::new((from_origin / pitch) as usize, (from_origin % pitch) as usize)
    }

    /// What a step adds to a place. One longer than the map is cut short, and still lands outside.
    pub fn delta(&self, step: Offset) -> i32 {
        let (rows, cols) = (self.space.rows as i32, self.space.cols as i32);
        step.rows.clamp(-rows, rows) * self.pitch as i32 + step.cols.clamp(-cols, cols)
    }

    /// The places of each row's cells, from the top.
    pub fn rows(&self) -> impl Iterator<Item = std::ops::Range<usize>> + use<> {
        let Padded { space, pitch, origin, .. } = *self;
        (0..space.rows).map(move |row| origin + row * pitch..origin + row * pitch + space.cols)
    }
}
