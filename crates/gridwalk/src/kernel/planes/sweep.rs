//! The inner loops: passing newly seen cells along the wires. All is inlined into one function for each set of
//! vector instructions.

use fearless_simd::{Level, Simd, dispatch};
use smallvec::SmallVec;

use super::agenda::Agenda;
use super::bits::{self, Bits, Words};
use super::circuit::MOST_MODES;
use super::layout::{Chunk, Layout, Plane, Wire};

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

pub(super) struct Sweeper {
    records: Vec<Words>,
    /// Chunks with fresh cells, for the modes that fall and for those that rise.
    agendas: [Agenda; 2],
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
        Sweeper { records: vec![[0; 4]; records], agendas, owing: Vec::new(), cells_passed: 0 }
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
        self.agendas[usize::from(plane.rises)].insert(wiring.layout.turn(chunk, plane.rises));
    }

    /// Follows free edges, in the direction of the falls so that one pass does most of the work.
    pub fn spread(&mut self, wiring: &Wiring, visits: usize) -> Swept {
        dispatch!(Level::new(), simd => self.spread_with(simd, wiring, visits))
    }

    /// Takes every paid edge from the cells seen at the present cost.
    pub fn pay(&mut self, wiring: &Wiring) {
        dispatch!(Level::new(), simd => self.pay_with(simd, wiring));
    }

    /// Marks cells as seen. If any is new, books the chunk; unless it is being visited, which leaves none fresh.
    #[inline(always)]
    fn claim<S: Simd>(&mut self, wiring: &Wiring, wire: &Wire, chunk: Chunk, cells: Bits<S>, visited: Option<Chunk>) {
        let plane = &wiring.planes[wire.to];
        let record = &mut self.records[plane.record(wiring.layout.index(chunk))];
        let new = cells.within(&record[SEEN], u64::MAX);
        if new.any() {
            new.add_to(&mut record[SEEN]);
            new.add_to(&mut record[FRESH]);
            let mut code = wire.code;
            while code != 0 {
                new.add_to(&mut record[FIRST_CODE_BIT + code.trailing_zeros() as usize]);
                code &= code - 1;
            }
            if visited != Some(chunk) {
                self.agendas[usize::from(plane.rises)].insert(wiring.layout.turn(chunk, plane.rises));
            }
        }
    }

    #[inline(always)]
    fn pass<S: Simd>(
        &mut self,
        wiring: &Wiring,
        wire: &Wire,
        chunk: Chunk,
        mut cells: Bits<S>,
        visited: Option<Chunk>,
    ) {
        let first_mask = wiring.layout.index(chunk) * wiring.masks_per_chunk;
        for sieve in &wire.sieves {
            cells = cells.within(&wiring.masks[first_mask.wrapping_add_signed(sieve.masks_on)], sieve.flip);
        }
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

    /// Follows free edges until the chunk has no fresh cell in these modes, and gathers all that were.
    #[inline(always)]
    fn visit<S: Simd>(&mut self, simd: S, wiring: &Wiring, modes: &[usize], chunk: Chunk, gathered: &mut [Words]) {
        let (mut index, mut idle) = (0, 0);
        while idle < modes.len() {
            let plane = &wiring.planes[modes[index]];
            let words = &mut self.records[plane.record(wiring.layout.index(chunk)).start + FRESH];
            let fresh = Bits::load(simd, words);
            idle += 1;
            if fresh.any() {
                (*words, idle) = ([0; 4], usize::from(!plane.feeds_itself));
                fresh.add_to(&mut gathered[index]);
                for wire in &plane.free {
                    self.pass(wiring, wire, chunk, fresh, Some(chunk));
                }
            }
            index = if index + 1 < modes.len() { index + 1 } else { 0 };
        }
    }

    #[inline(always)]
    fn spread_with<S: Simd>(&mut self, simd: S, wiring: &Wiring, mut visits: usize) -> Swept {
        let mut gathered = [[0; 4]; MOST_MODES];
        for rises in [false, true] {
            let modes: SmallVec<[usize; MOST_MODES]> =
                (0..wiring.planes.len()).filter(|&mode| wiring.planes[mode].rises == rises).collect();
            while let Some(turn) = self.agendas[usize::from(rises)].pop() {
                let chunk = wiring.layout.chunk_at_turn(turn, rises);
                self.visit(simd, wiring, &modes, chunk, &mut gathered);
                for (&mode, words) in modes.iter().zip(&mut gathered) {
                    let (cells, words) = (Bits::load(simd, words), std::mem::take(words));
                    self.cells_passed += words.iter().map(|word| u64::from(word.count_ones())).sum::<u64>();
                    let winners = cells.within(&wiring.goals[wiring.layout.index(chunk)], 0);
                    if winners.any() && wiring.wins[mode] {
                        let bit = (0..bits::WIDTH).find(|&bit| bits::has(&winners.words(), bit)).unwrap_or(0);
                        return Swept::Won { mode, chunk, bit };
                    }
                    if !wiring.planes[mode].paid.is_empty() && cells.any() {
                        self.owing.push((mode, chunk, words));
                    }
                }
                visits -= 1;
                if visits == 0 {
                    return Swept::Paused;
                }
            }
        }
        Swept::Done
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
