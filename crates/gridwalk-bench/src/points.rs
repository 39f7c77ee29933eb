//! The distances between points of interest, as the experts' searches find them.

use crate::grid::{Grid, neighbours};

/// A breadth-first search over the floor that can be run again and again.
pub struct Floor {
    pub cells: Vec<u8>,
    width: usize,
    is_seen: Vec<bool>,
    queue: Vec<(u32, u32, u32)>,
}

impl Floor {
    pub fn new(grid: &Grid) -> Floor {
        let (cells, width) = grid.padded(b'#', |cell| cell);
        Floor { cells, width, is_seen: Vec::new(), queue: Vec::new() }
    }

    /// The places that hold one of these symbols, in reading order.
    pub fn places(&self, is_wanted: impl Fn(u8) -> bool) -> Vec<usize> {
        (0..self.cells.len()).filter(|&place| is_wanted(self.cells[place])).collect()
    }

    /// Shows `meet` each cell that is not plain floor: its place, symbol, distance, and the bits gathered on the way.
    /// It answers with the bits to go on with, or `None` to stop there.
    #[inline]
    pub fn spread(&mut self, from: usize, mut meet: impl FnMut(usize, u8, u32, u32) -> Option<u32>) {
        self.is_seen.clear();
        self.is_seen.extend(self.cells.iter().map(|&cell| cell == b'#'));
        self.queue.clear();
        self.queue.push((from as u32, 0, 0));
        self.is_seen[from] = true;
        let mut taken = 0;
        while let Some(&(place, steps, bits)) = self.queue.get(taken) {
            taken += 1;
            for place in neighbours(self.width).map(|step| (place as usize).wrapping_add(step)) {
                if !std::mem::replace(&mut self.is_seen[place], true) {
                    let cell = self.cells[place];
                    let bits = if cell == b'.' { Some(bits) } else { meet(place, cell, steps + 1, bits) };
                    self.queue.extend(bits.map(|bits| (place as u32, steps + 1, bits)));
                }
            }
        }
    }
}
