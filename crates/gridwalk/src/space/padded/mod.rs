//! The cells in one array, where every step is the same addition from every cell and needs no test for the edge.
//!
//! The array is made of lines, which are rows, or else columns of hexagons. Lines of hexagons lie a whole number and a
//! half apart. Each floor is a block of lines with its own margin. Past a wrapped edge the margin holds *ghosts*: places
//! that stand for cells on the other side, which are their *homes*.

use std::ops::Range;

use super::Space;
use crate::{Cell, Offset};

/// A cell's place in a [`Padded`] array.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Pos(u32);

impl Pos {
    /// No place of any array.
    pub const NOWHERE: Pos = Pos(u32::MAX);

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

/// Across the lines, or along one.
#[derive(Clone, Copy)]
struct Axis {
    cells: usize,
    margin: usize,
    wraps: bool,
}

impl Axis {
    /// Without ghosts, one margin serves as the end of this stretch and the beginning of the next.
    fn span(self) -> usize {
        self.cells + self.margin * (1 + usize::from(self.wraps))
    }

    /// A step longer than the map is cut short, and still lands outside or in the same place.
    fn shortened(self, length: i32) -> i32 {
        let cells = self.cells as i32;
        if self.wraps && length.abs() > cells { length % cells } else { length.clamp(-cells, cells) }
    }

    /// Counting the margin.
    #[inline]
    fn home(self, at: usize) -> usize {
        match at {
            _ if !self.wraps || (self.margin..self.margin + self.cells).contains(&at) => at,
            _ => self.margin + (at + 2 * self.cells - self.margin) % self.cells,
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Padded {
    pub space: Space,
    across: Axis,
    along: Axis,
    is_transposed: bool,
    /// From one line to the next but one.
    double_pitch: usize,
    /// 1 if the first line of each pair is the shorter.
    phase: usize,
    floor_pitch: usize,
    /// Empty floors before the first, and after the last.
    floor_margin: usize,
    pub size: usize,
}

/// The cells of one line: their places, and their positions in reading order.
pub(crate) struct Line {
    pub places: Range<usize>,
    pub first: usize,
    pub stride: usize,
}

impl Line {
    /// Pairs what the line's places hold with what its cells hold in reading order.
    #[inline]
    pub fn zip<P, C: Copy>(&self, places: &mut [P], cells: &[C], mut each: impl FnMut(&mut P, C)) {
        let (places, cells) = (places[self.places.clone()].iter_mut(), cells[self.first..].iter());
        match self.stride {
            // Apart, so that it is made into vector instructions.
            1 => places.zip(cells).for_each(|(place, &cell)| each(place, cell)),
            stride => places.zip(cells.step_by(stride)).for_each(|(place, &cell)| each(place, cell)),
        }
    }
}

impl Padded {
    /// An array with a margin that none of these steps can cross, if its places can be numbered.
    pub fn new(space: Space, steps: impl Iterator<Item = Offset> + Clone) -> Option<Padded> {
        let Space { grid, floors, height, cols, .. } = space;
        let is_transposed = grid.hex.is_some_and(|hex| !hex.shifts_rows());
        let axis = |cells: usize, wraps: bool, length: fn(Offset) -> i32| {
            let axis = Axis { cells, margin: 0, wraps };
            let longest = steps.clone().map(|step| axis.shortened(length(step)).unsigned_abs() as usize).max();
            // An even margin keeps the shifted lines the shifted ones.
            Axis { margin: if grid.hex.is_some() { 2 } else { longest.unwrap_or(0) }, ..axis }
        };
        let (down, right) =
            (axis(height, grid.wraps_up_down, |step| step.rows), axis(cols, grid.wraps_left_right, |step| step.cols));
        let (across, along) = if is_transposed { (right, down) } else { (down, right) };
        let double_pitch = along.span().checked_mul(2)? + usize::from(grid.hex.is_some());
        let (phase, floor_margin) = (usize::from(grid.hex.is_some_and(|hex| hex.shifts(0))), usize::from(grid.floors));
        let floor_pitch = across.span().checked_mul(double_pitch)?.div_ceil(2);
        let last_margin = across.margin.checked_mul(double_pitch)? / 2 + 2 * along.margin;
        let size = floor_pitch.checked_mul(floors + 2 * floor_margin)?.checked_add(last_margin)?;
        let padded =
            Padded { space, across, along, is_transposed, double_pitch, phase, floor_pitch, floor_margin, size };
        i32::try_from(size).is_ok().then_some(padded)
    }

    /// All three count their margins.
    #[inline]
    fn join(&self, [floor, line, along]: [usize; 3]) -> Pos {
        Pos::at(floor * self.floor_pitch + (line * self.double_pitch + 1 - self.phase) / 2 + along)
    }

    #[inline]
    fn split(&self, pos: Pos) -> [usize; 3] {
        let floor = if self.floor_margin == 0 { 0 } else { pos.0 / self.floor_pitch as u32 };
        let rest = pos.0 - floor * self.floor_pitch as u32;
        let (floor, line) = (floor as usize, ((2 * rest + self.phase as u32) / self.double_pitch as u32) as usize);
        [floor, line, pos.index() - self.join([floor, line, 0]).index()]
    }

    #[inline]
    pub fn pos(&self, Cell { row, col }: Cell) -> Pos {
        let height = self.space.height;
        let (floor, row) = if row < height { (0, row) } else { (row / height, row % height) };
        let (line, along) = if self.is_transposed { (col, row) } else { (row, col) };
        self.join([floor + self.floor_margin, line + self.across.margin, along + self.along.margin])
    }

    /// For a place that is no ghost.
    #[inline]
    pub fn cell(&self, pos: Pos) -> Cell {
        let [floor, line, along] = self.split(pos);
        let (line, along) = (line - self.across.margin, along - self.along.margin);
        let (row, col) = if self.is_transposed { (along, line) } else { (line, along) };
        Cell::new((floor - self.floor_margin) * self.space.height + row, col)
    }

    /// The place that a ghost stands for. Any other place stands for itself, or for another outside.
    #[inline]
    pub fn home(&self, pos: Pos) -> Pos {
        if !self.space.wraps() {
            return pos;
        }
        let [floor, line, along] = self.split(pos);
        self.join([floor, self.across.home(line), self.along.home(along)])
    }

    /// What a step within a floor adds to a place.
    pub fn delta(&self, step: Offset) -> i32 {
        let (lines, along) = if self.is_transposed { (step.cols, step.rows) } else { (step.rows, step.cols) };
        let (lines, along) = (i64::from(self.across.shortened(lines)), i64::from(self.along.shortened(along)));
        let halves_along = if self.space.grid.hex.is_some() && lines != 0 { along } else { 2 * along };
        ((lines * self.double_pitch as i64 + halves_along) / 2) as i32
    }

    /// What a step to the next floor adds.
    pub fn floor_delta(&self) -> i32 {
        self.floor_pitch as i32
    }

    pub fn lines(&self) -> impl Iterator<Item = Line> + use<> {
        let (padded, Space { floors, height, cols, .. }) = (*self, self.space);
        (0..floors).flat_map(move |floor| {
            (0..padded.across.cells).map(move |line| {
                let (row, col, stride) = if padded.is_transposed { (0, line, cols) } else { (line, 0, 1) };
                let first = Cell::new(floor * height + row, col);
                let start = padded.pos(first).index();
                Line { places: start..start + padded.along.cells, first: first.row * cols + first.col, stride }
            })
        })
    }

    /// What each cell's place gives.
    pub fn in_reading_order<T: Copy + Default>(&self, of: impl Fn(Pos) -> T) -> Vec<T> {
        let cells = self.space.floors * self.space.height * self.space.cols;
        let mut all = Vec::with_capacity(cells);
        for Line { places, first, stride } in self.lines() {
            let found = places.map(|index| of(Pos::at(index)));
            if stride == 1 && first == all.len() {
                all.extend(found);
            } else {
                all.resize(cells, T::default());
                all[first..].iter_mut().step_by(stride).zip(found).for_each(|(own, found)| *own = found);
            }
        }
        all
    }

    /// The places that stand for a cell on the other side of a floor.
    pub fn ghosts(&self) -> impl Iterator<Item = Pos> + use<> {
        let padded @ Padded { across, along, floor_margin, .. } = *self;
        let extent = |axis: Axis| if axis.wraps { 0..axis.span() } else { axis.margin..axis.span() };
        let floors = floor_margin..floor_margin + if self.space.wraps() { self.space.floors } else { 0 };
        floors.flat_map(move |floor| extent(across).map(move |line| [floor, line])).flat_map(move |[floor, line]| {
            let (all, own) = (extent(along), if across.home(line) == line { along.cells } else { 0 });
            let ghosts = (all.start..along.margin).chain(along.margin + own..all.end);
            ghosts.map(move |at| padded.join([floor, line, at]))
        })
    }
}

#[cfg(test)]
mod tests;
