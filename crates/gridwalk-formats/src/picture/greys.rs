//! A picture as its greys, and the cells whose colours the legend names.

use gridwalk::{Error, Result};
use rustc_hash::FxHashMap;

use super::decode::{Colour, Encoding, Sink};

pub struct Greys {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u8>,
    /// The legend's rank for the middle pixel of each cell, or 0. Empty if the legend names no colour.
    pub ranks: Vec<u16>,
    pub notes: Vec<Error>,
}

struct Collector<'a, F> {
    greys: Greys,
    grey: F,
    named: &'a FxHashMap<Colour, u16>,
    cell_size: usize,
}

impl Greys {
    pub fn decode(
        (bytes, encoding): (&[u8], Encoding),
        grey: impl Fn(Colour) -> u8,
        named: &FxHashMap<Colour, u16>,
        cell_size: usize,
    ) -> Result<Greys> {
        let greys = Greys { width: 0, height: 0, pixels: Vec::new(), ranks: Vec::new(), notes: Vec::new() };
        let mut collector = Collector { greys, grey, named, cell_size: cell_size.max(1) };
        encoding.decode(bytes, &mut collector)?;
        Ok(collector.greys)
    }

    pub fn row(&self, y: usize) -> impl Iterator<Item = u8> + '_ {
        self.pixels[y * self.width..][..self.width].iter().copied()
    }

    pub fn column(&self, x: usize) -> impl Iterator<Item = u8> + '_ {
        self.pixels[x..].iter().step_by(self.width).copied()
    }

    /// The grey in the middle of each cell, and its rank, in reading order.
    pub fn cells(&self, size: usize) -> impl Iterator<Item = (u8, u16)> + '_ {
        let greys = middles(self.height, size).flat_map(move |y| self.row(y).skip(size / 2).step_by(size));
        greys.zip(self.ranks.iter().copied().chain(std::iter::repeat(0)))
    }
}

/// The middle pixel of each cell along one side.
pub fn middles(length: usize, size: usize) -> impl Iterator<Item = usize> {
    (size / 2..length).step_by(size)
}

impl<F: Fn(Colour) -> u8> Sink for Collector<'_, F> {
    fn begin(&mut self, width: usize, height: usize) {
        (self.greys.width, self.greys.height) = (width, height);
    }

    fn row(&mut self, pixels: &[Colour]) {
        let (y, size) = (self.greys.pixels.len() / self.greys.width, self.cell_size);
        self.greys.pixels.extend(pixels.iter().map(|&colour| (self.grey)(colour)));
        if !self.named.is_empty() && y % size == size / 2 {
            let rank = |x: usize| self.named.get(&pixels[x]).copied().unwrap_or(0);
            self.greys.ranks.extend(middles(pixels.len(), size).map(rank));
        }
    }

    fn note(&mut self, note: Error) {
        self.greys.notes.push(note);
    }
}
