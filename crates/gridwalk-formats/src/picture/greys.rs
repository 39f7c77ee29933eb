//! A picture as its greys, and the cells whose colours the legend names.

use gridwalk::Result;

use super::decode::{Colour, Encoding, Sink};
use super::palette::Palette;
use crate::limits::Room;

#[derive(Default)]
pub struct Greys {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u8>,
    /// The same as the file has them, if that is in more than 8 bits; with the number for white.
    pub deep: Option<(Vec<u16>, u16)>,
    /// The legend's rank for the middle pixel of each cell, or 0. Empty if the legend names no colour.
    pub ranks: Vec<u16>,
    pub is_animated: bool,
}

struct Collector<F, R> {
    greys: Greys,
    grey: F,
    rank: Option<R>,
    cell_size: usize,
    /// What a cell will take in the map.
    cell_bytes: usize,
    room: Room,
}

impl Greys {
    pub fn decode(
        (bytes, encoding): (&[u8], Encoding),
        grey: impl Fn(Colour) -> u8,
        palette: &Palette,
        cell_size: usize,
        room: Room,
    ) -> Result<Greys> {
        let (rank, cell_size) = (palette.ranker(encoding == Encoding::Jpeg), cell_size.max(1));
        let cell_bytes = if palette.has_numbers { 5 } else { 1 } + if rank.is_some() { 2 } else { 0 };
        let mut collector = Collector { greys: Greys::default(), grey, rank, cell_size, cell_bytes, room };
        encoding.decode(bytes, &mut collector)?;
        Ok(collector.greys)
    }

    pub fn row(&self, y: usize) -> impl Iterator<Item = u8> + '_ {
        self.pixels[y * self.width..][..self.width].iter().copied()
    }

    pub fn column(&self, x: usize) -> impl Iterator<Item = u8> + '_ {
        self.pixels[x..].iter().step_by(self.width).copied()
    }

    /// The index of the pixel in the middle of each cell, and its rank, in reading order.
    pub fn cells(&self, size: usize) -> impl Iterator<Item = (usize, u16)> + '_ {
        let pixels =
            middles(self.height, size).flat_map(move |y| middles(self.width, size).map(move |x| y * self.width + x));
        pixels.zip(self.ranks.iter().copied().chain(std::iter::repeat(0)))
    }
}

/// The middle pixel of each cell along one side.
pub fn middles(length: usize, size: usize) -> impl Iterator<Item = usize> {
    (size / 2..length).step_by(size)
}

impl<F: Fn(Colour) -> u8, R: FnMut(Colour) -> u16> Sink for Collector<F, R> {
    fn afford(&self, pixels: usize, held: usize) -> Result<()> {
        self.room.afford(pixels, held + 1 + self.cell_bytes / self.cell_size.saturating_pow(2))
    }

    fn row(&mut self, pixels: &[Colour]) {
        let (y, size) = (self.greys.height, self.cell_size);
        (self.greys.width, self.greys.height) = (pixels.len(), y + 1);
        self.greys.pixels.extend(pixels.iter().map(|&colour| (self.grey)(colour)));
        if let Some(rank) = self.rank.as_mut().filter(|_| y % size == size / 2) {
            self.greys.ranks.extend(middles(pixels.len(), size).map(|x| rank(pixels[x])));
        }
    }

    fn deep_row(&mut self, greys: impl Iterator<Item = u16>, white: u16) {
        self.greys.deep.get_or_insert((Vec::new(), white)).0.extend(greys);
    }

    fn more_frames(&mut self) {
        self.greys.is_animated = true;
    }
}
