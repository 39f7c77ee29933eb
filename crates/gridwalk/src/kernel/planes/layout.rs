//! Where each cell's bit is, and the edges and masks in those terms.

use std::ops::Range;

use smallvec::SmallVec;

use super::bits::{WIDTH, Words};
use super::circuit::Circuit;
use super::sweep::FIRST_CODE_BIT;
use crate::compile::{BitRows, Board};
use crate::{Cell, Map, Offset};

/// Lines are the map's rows, or its columns if the falls run along rows. Memory runs down one strip of chunks after
/// another, as falls do.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    is_transposed: bool,
    /// Lines before the first and after the last, so that no step needs a test for the edge.
    margin: usize,
    /// With both margins.
    lines: usize,
    strips: usize,
    strip_bits: u32,
}

/// [`WIDTH`] cells of one line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Chunk {
    pub line: u32,
    pub strip: u32,
}

/// An edge as the inner loop takes it.
pub(super) struct Wire {
    pub to: usize,
    pub step: Offset,
    /// Which of the edges into `to` this is.
    pub code: usize,
    pub sieves: SmallVec<[Sieve; 2]>,
}

#[derive(Clone, Copy)]
pub(super) struct Sieve {
    /// From a chunk's first mask to this one.
    pub masks_on: isize,
    pub flip: u64,
}

/// One mode.
#[derive(Default)]
pub(super) struct Plane {
    first_record: usize,
    record_length: usize,
    pub rises: bool,
    /// Whether a free edge leads from this mode to itself on the same line.
    pub feeds_itself: bool,
    pub free: Vec<Wire>,
    pub paid: Vec<Wire>,
    /// By code, the edge's place in the circuit.
    pub edges_in: Vec<usize>,
}

impl Plane {
    #[inline(always)]
    pub fn record(&self, index: usize) -> Range<usize> {
        let start = self.first_record + index * self.record_length;
        start..start + self.record_length
    }
}

/// A set of classes, without the outside, as seen this many cells along the line.
pub(super) type Mask = (u32, i32);

impl Layout {
    pub fn new(map: &Map, circuit: &Circuit, is_transposed: bool) -> Layout {
        let (lines, length) = if is_transposed { (map.cols(), map.rows()) } else { (map.rows(), map.cols()) };
        let reaches =
            circuit.edges.iter().flat_map(|edge| &edge.conditions).map(|(step, _)| step.rows.unsigned_abs() as usize);
        let (margin, strips) = (reaches.max().unwrap_or(0), length.div_ceil(WIDTH));
        Layout {
            is_transposed,
            margin,
            lines: lines + 2 * margin,
            strips,
            strip_bits: strips.next_power_of_two().ilog2(),
        }
    }

    pub fn chunks(self) -> usize {
        self.lines * self.strips
    }

    #[inline(always)]
    pub fn index(self, chunk: Chunk) -> usize {
        chunk.strip as usize * self.lines + chunk.line as usize
    }

    /// One more than the last turn.
    pub fn turns(self) -> usize {
        self.lines << self.strip_bits
    }

    /// When a sweep comes to a chunk: line by line, from the top or else from the bottom.
    #[inline(always)]
    pub fn turn(self, chunk: Chunk, rises: bool) -> usize {
        self.line_in_sweep(chunk.line as usize, rises) << self.strip_bits | chunk.strip as usize
    }

    #[inline(always)]
    pub fn chunk_at_turn(self, turn: usize, rises: bool) -> Chunk {
        Chunk {
            line: self.line_in_sweep(turn >> self.strip_bits, rises) as u32,
            strip: turn as u32 & ((1 << self.strip_bits) - 1),
        }
    }

    #[inline(always)]
    fn line_in_sweep(self, line: usize, rises: bool) -> usize {
        if rises { self.lines - 1 - line } else { line }
    }

    /// Between a cell of the map and its line and place on it; either way.
    pub fn turned(self, cell: Cell) -> Cell {
        if self.is_transposed { Cell::new(cell.col, cell.row) } else { cell }
    }

    /// The chunk and bit of a turned cell.
    pub fn locate(self, cell: Cell) -> (Chunk, usize) {
        (Chunk { line: (cell.row + self.margin) as u32, strip: (cell.col / WIDTH) as u32 }, cell.col % WIDTH)
    }

    pub fn cell(self, chunk: Chunk, bit: usize) -> Cell {
        Cell::new(chunk.line as usize - self.margin, chunk.strip as usize * WIDTH + bit)
    }

    /// The planes, the masks that their wires read, and the length of all their records.
    /// Without codes, no route can be read back.
    pub fn wire(self, circuit: &Circuit, classes: usize, keeps_codes: bool) -> (Vec<Plane>, Vec<Mask>, usize) {
        let all = (1 << classes) - 1;
        // Masks are clear off the map, so a set that holds the outside (class 0) is kept as its complement.
        let mask_of = |set: u32, cols: i32| (if set & 1 == 1 { all & !set } else { set }, cols);
        let conditions = circuit.edges.iter().flat_map(|edge| &edge.conditions).filter(|&&(_, set)| set != all);
        let mut masks: Vec<Mask> = conditions.map(|&(step, set)| mask_of(set, step.cols)).collect();
        masks.sort_unstable();
        masks.dedup();
        let mut planes: Vec<Plane> =
            circuit.rises().into_iter().map(|rises| Plane { rises, ..Plane::default() }).collect();
        for (index, edge) in circuit.edges.iter().enumerate() {
            let sieves = edge.conditions.iter().filter(|&&(_, set)| set != all).map(|&(step, set)| {
                let mask = masks.partition_point(|&mask| mask < mask_of(set, step.cols));
                Sieve {
                    masks_on: step.rows as isize * masks.len() as isize + mask as isize,
                    flip: u64::from(set & 1).wrapping_neg(),
                }
            });
            let wire =
                Wire { to: edge.to, step: edge.step, code: planes[edge.to].edges_in.len(), sieves: sieves.collect() };
            planes[edge.to].edges_in.extend(keeps_codes.then_some(index));
            let plane = &mut planes[edge.from];
            plane.feeds_itself |= edge.cost == 0 && edge.to == edge.from && edge.step.rows == 0;
            if edge.cost == 0 { &mut plane.free } else { &mut plane.paid }.push(wire);
        }
        let mut records = 0;
        for plane in &mut planes {
            (plane.first_record, plane.record_length) =
                (records, FIRST_CODE_BIT + plane.edges_in.len().next_power_of_two().ilog2() as usize);
            records += plane.record_length * self.chunks();
        }
        (planes, masks, records)
    }

    /// For each chunk, all its masks.
    pub fn draw(self, map: &Map, board: &Board, masks: &[Mask]) -> Vec<Words> {
        let mut all = vec![[0; 4]; self.chunks() * masks.len()];
        let mut first = 0;
        for alike in masks.chunk_by(|a, b| a.0 == b.0) {
            let rows =
                BitRows::of(map, |id| alike[0].0 >> board.classes.of_tile[id as usize] & 1 == 1, self.is_transposed);
            for (strip, chunks) in all.chunks_mut(self.lines * masks.len()).enumerate() {
                for (line, chunk) in (0..rows.lines).zip(chunks.chunks_mut(masks.len()).skip(self.margin)) {
                    for (words, &(_, cols)) in chunk[first..].iter_mut().zip(alike) {
                        *words = rows.words(line, (strip * WIDTH) as isize + cols as isize);
                    }
                }
            }
            first += alike.len();
        }
        all
    }
}
