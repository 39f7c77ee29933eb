//! The inner loops: passing newly seen cells along the wires. All is inlined into one function for each set of
//! vector instructions.

use fearless_simd::{Level, Simd, dispatch};

use super::agenda::Agenda;
use super::bits::{self, Bits, Words};
use super::circuit::MOST_MODES;
use super::layout::{Chunk, Layout, Plane, Wire};
use crate::engine::parts::set_bits;

// A mode's record for one chunk: cells seen, cells not yet passed on, then each bit of the code that they came by.
const SEEN: usize = 0;
const FRESH: usize = 1;
pub(super) const FIRST_CODE_BIT: usize = 2;

/// What does not change during a search.
pub(super) struct Wiring {
    pub layout: Layout,
    pub planes: Vec<Plane>,
    pub masks: Vec<Words>,
    pub masks_per_chunk: usize,
    /// By chunk.
    pub goals: Vec<Words>,
    pub wins: Vec<bool>,
}

impl Wiring {
    /// The cells from which a wire's step can be taken.
    #[inline(always)]
    fn sift<S: Simd>(&self, wire: &Wire, chunk: Chunk, mut cells: Bits<S>) -> Bits<S> {
        let first_mask = self.layout.index(chunk) * self.masks_per_chunk;
        for sieve in &wire.sieves {
            cells = cells.within(&self.masks[first_mask.wrapping_add_signed(sieve.masks_on)], sieve.flip);
        }
        cells
    }
}

pub(super) struct Sweeper {
    records: Vec<Words>,
    /// Chunks with fresh cells, for the sweep down the lines and for the one back up.
    agendas: [Agenda; 2],
    /// Which of those is under way.
    rises: bool,
    /// Cells seen at the present cost that have a paid edge to take, with their mode.
    pub owing: Vec<(usize, Chunk, Words)>,
    pub cells_passed: u64,
}

pub(super) enum Swept {
    Done,
    Paused,
    Won { mode: usize, chunk: Chunk, bit: usize },
}

impl Sweeper {
    pub fn new(layout: Layout, records: usize) -> Sweeper {
        let agendas = [Agenda::new(layout.turns()), Agenda::new(layout.turns())];
        Sweeper { records: vec![[0; 4]; records], agendas, rises: false, owing: Vec::new(), cells_passed: 0 }
    }

    /// The code of the edge that a cell was first seen by.
    pub fn code(&self, plane: &Plane, index: usize, bit: usize) -> usize {
        let code_bits = &self.records[plane.record(index)][FIRST_CODE_BIT..];
        code_bits.iter().rfold(0, |code, words| code << 1 | usize::from(bits::has(words, bit)))
    }

    pub fn start(&mut self, wiring: &Wiring, mode: usize, (chunk, bit): (Chunk, usize)) {
        let plane = &wiring.planes[mode];
        let record = &mut self.records[plane.record(wiring.layout.index(chunk))];
        record[..FIRST_CODE_BIT].iter_mut().for_each(|words| bits::insert(words, bit));
        self.agendas[0].insert(wiring.layout.turn(chunk, false));
    }

    /// Follows free edges, in sweeps to and fro so that each visit does much at once.
    pub fn spread(&mut self, wiring: &Wiring, visits: usize) -> Swept {
        dispatch!(Level::new(), simd => self.spread_with(simd, wiring, visits))
    }

    /// Takes every paid edge from the cells seen at the present cost.
    pub fn pay(&mut self, wiring: &Wiring) {
        dispatch!(Level::new(), simd => self.pay_with(simd, wiring));
    }

    /// Marks as seen, by this wire, those of the cells that are new, and gives them.
    #[inline(always)]
    fn see<S: Simd>(record: &mut [Words], wire: &Wire, cells: Bits<S>) -> Option<Bits<S>> {
        let new = cells.within(&record[SEEN], u64::MAX);
        if !new.any() {
            return None;
        }
        new.add_to(&mut record[SEEN]);
        let mut code = wire.code;
        while code != 0 {
            new.add_to(&mut record[FIRST_CODE_BIT + code.trailing_zeros() as usize]);
            code &= code - 1;
        }
        Some(new)
    }

    /// If any cell is new, books the chunk; unless it is being visited, which leaves none fresh.
    #[inline(always)]
    fn claim<S: Simd>(&mut self, wiring: &Wiring, wire: &Wire, chunk: Chunk, cells: Bits<S>, visited: Option<Chunk>) {
        let record = &mut self.records[wiring.planes[wire.to].record(wiring.layout.index(chunk))];
        if let Some(new) = Sweeper::see(record, wire, cells) {
            new.add_to(&mut record[FRESH]);
            if visited != Some(chunk) {
                let rises = if wire.step.rows == 0 { self.rises } else { wire.step.rows < 0 };
                self.agendas[usize::from(rises)].insert(wiring.layout.turn(chunk, rises));
            }
        }
    }

    #[inline(always)]
    fn pass<S: Simd>(&mut self, wiring: &Wiring, wire: &Wire, chunk: Chunk, cells: Bits<S>, visited: Option<Chunk>) {
        let mut cells = wiring.sift(wire, chunk, cells);
        let target = Chunk { line: chunk.line.wrapping_add_signed(wire.step.rows), ..chunk };
        if wire.step.cols != 0 {
            let spilled;
            (cells, spilled) = cells.shifted(wire.step.cols);
            if spilled.any() {
                let strip = chunk.strip.wrapping_add_signed(wire.step.cols.signum());
                self.claim(wiring, wire, Chunk { strip, ..target }, spilled, visited);
            }
        }
        self.claim(wiring, wire, target, cells, visited);
    }

    /// The fresh cells, with all in the chunk that they fall to.
    #[inline(always)]
    fn fall<S: Simd>(&mut self, simd: S, wiring: &Wiring, wire: &Wire, chunk: Chunk, fresh: Bits<S>) -> Bits<S> {
        let record = &mut self.records[wiring.planes[wire.to].record(wiring.layout.index(chunk))];
        let (open, _) = wiring.sift(wire, chunk, Bits::load(simd, &[u64::MAX; 4])).shifted(wire.step.cols);
        let fallen = fresh.filled(open.within(&record[SEEN], u64::MAX), wire.step.cols);
        Sweeper::see(record, wire, fallen);
        self.pass(wiring, wire, chunk, fallen, Some(chunk));
        fallen
    }

    /// Follows free edges until the chunk has no fresh cell, and gathers all that were. Gives a bit for their modes.
    #[inline(always)]
    fn visit<S: Simd>(&mut self, simd: S, wiring: &Wiring, chunk: Chunk, gathered: &mut [Words]) -> u64 {
        let (mut mode, mut idle, mut modes) = (0, 0, 0);
        while idle < wiring.planes.len() {
            let plane = &wiring.planes[mode];
            let words = &mut self.records[plane.record(wiring.layout.index(chunk)).start + FRESH];
            let mut fresh = Bits::load(simd, words);
            idle += 1;
            if fresh.any() {
                (*words, idle, modes) = ([0; 4], usize::from(!plane.feeds_itself), modes | 1 << mode);
                if let Some(wire) = &plane.fall {
                    fresh = self.fall(simd, wiring, wire, chunk, fresh);
                }
                fresh.add_to(&mut gathered[mode]);
                for wire in &plane.free {
                    self.pass(wiring, wire, chunk, fresh, Some(chunk));
                }
            }
            mode = if mode + 1 < wiring.planes.len() { mode + 1 } else { 0 };
        }
        modes
    }

    #[inline(always)]
    fn spread_with<S: Simd>(&mut self, simd: S, wiring: &Wiring, visits: usize) -> Swept {
        let mut gathered = [[0; 4]; MOST_MODES];
        for _ in 0..visits {
            let Some(chunk) = self.next_chunk(wiring.layout) else { return Swept::Done };
            for mode in set_bits(self.visit(simd, wiring, chunk, &mut gathered)) {
                let (cells, words) = (Bits::load(simd, &gathered[mode]), std::mem::take(&mut gathered[mode]));
                self.cells_passed += words.iter().map(|word| u64::from(word.count_ones())).sum::<u64>();
                let winners = cells.within(&wiring.goals[wiring.layout.index(chunk)], 0);
                if winners.any() && wiring.wins[mode] {
                    let bit = (0..bits::WIDTH).find(|&bit| bits::has(&winners.words(), bit)).unwrap_or(0);
                    return Swept::Won { mode, chunk, bit };
                }
                if !wiring.planes[mode].paid.is_empty() {
                    self.owing.push((mode, chunk, words));
                }
            }
        }
        Swept::Paused
    }

    #[inline(always)]
    fn next_chunk(&mut self, layout: Layout) -> Option<Chunk> {
        let turn = self.agendas[usize::from(self.rises)].pop().or_else(|| {
            self.rises = !self.rises;
            self.agendas[usize::from(self.rises)].pop()
        });
        Some(layout.chunk_at_turn(turn?, self.rises))
    }

    #[inline(always)]
    fn pay_with<S: Simd>(&mut self, simd: S, wiring: &Wiring) {
        while let Some((mode, chunk, words)) = self.owing.pop() {
            for wire in &wiring.planes[mode].paid {
                self.pass(wiring, wire, chunk, Bits::load(simd, &words), None);
            }
        }
    }
}
