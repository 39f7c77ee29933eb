//! What a level-by-level search has seen: the best rank in each slot, which stands for a family on a cell.

use crate::abort::{Abort, Decline};
use crate::compile::Ranking;
use crate::meter::Meter;

pub(crate) trait Marks {
    /// Never true for rank 0.
    fn is_below(&self, slot: u32, rank: u8) -> bool;
    /// For a rank that the slot is below.
    fn raise(&mut self, slot: u32, rank: u8);
    /// Raises a slot above every rank.
    fn close(&mut self, slot: u32);
    /// Makes room for this many families.
    fn cover(&mut self, families: usize, cells: usize, meter: &Meter) -> Result<(), Abort>;
    fn bytes(&self) -> usize;
}

/// The arrays are dense, so this gives up where they would be mostly empty.
fn grow<T: Copy + Default>(
    marks: &mut Vec<T>,
    slots_in_each: usize,
    families: usize,
    cells: usize,
    meter: &Meter,
) -> Result<(), Abort> {
    let slots = families.checked_mul(cells).filter(|&slots| u32::try_from(slots).is_ok());
    let length = slots.ok_or(Decline::TooManyModes)?.div_ceil(slots_in_each);
    if length > marks.len() {
        let bytes = length * size_of::<T>();
        Decline::TooManyModes.unless(families <= 16 || bytes as u64 <= (1 << 26) + 64 * meter.states)?;
        meter.afford(bytes)?;
        match marks.is_empty() {
            // Fresh zeroed memory costs nothing until it is touched.
            true => *marks = vec![T::default(); length],
            false => marks.resize(length, T::default()),
        }
    }
    Ok(())
}

/// Without a budget every rank is 1, and a bit will do.
#[derive(Default)]
pub(crate) struct Visited(Vec<u64>);

impl Visited {
    pub fn reset(&mut self) -> &mut Self {
        self.0.fill(0);
        self
    }
}

impl Marks for Visited {
    #[inline]
    fn is_below(&self, slot: u32, rank: u8) -> bool {
        u64::from(rank) & !(self.0[slot as usize / 64] >> (slot % 64)) & 1 == 1
    }

    #[inline]
    fn raise(&mut self, slot: u32, _: u8) {
        self.close(slot);
    }

    #[inline]
    fn close(&mut self, slot: u32) {
        self.0[slot as usize / 64] |= 1 << (slot % 64);
    }

    fn cover(&mut self, families: usize, cells: usize, meter: &Meter) -> Result<(), Abort> {
        grow(&mut self.0, 64, families, cells, meter)
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }
}

/// With a budget: a byte. Ranks count from a base that rises with each search, so that older marks read as
/// "never seen" without being cleared.
#[derive(Default)]
pub(crate) struct BestRanks {
    ranks: Vec<u8>,
    base: u8,
    top: u8,
}

impl BestRanks {
    pub fn reset(&mut self, ranking: &Ranking) -> Result<&mut Self, Abort> {
        let ranks = match ranking.compared() {
            [budget] => u8::try_from(budget.top_rank() + 1).ok(),
            _ => None,
        };
        let ranks = ranks.ok_or(Decline::NotOneSmallBudget)?;
        if self.top.checked_add(ranks).is_none() {
            self.ranks.fill(0);
            self.top = 0;
        }
        (self.base, self.top) = (self.top, self.top + ranks);
        Ok(self)
    }

    pub fn is_above(&self, slot: u32, rank: u8) -> bool {
        self.ranks[slot as usize] > self.base + rank
    }
}

impl Marks for BestRanks {
    #[inline]
    fn is_below(&self, slot: u32, rank: u8) -> bool {
        self.ranks[slot as usize] < if rank == 0 { 0 } else { self.base + rank }
    }

    #[inline]
    fn raise(&mut self, slot: u32, rank: u8) {
        self.ranks[slot as usize] = self.base + rank;
    }

    #[inline]
    fn close(&mut self, slot: u32) {
        self.ranks[slot as usize] = self.top;
    }

    fn cover(&mut self, families: usize, cells: usize, meter: &Meter) -> Result<(), Abort> {
        grow(&mut self.ranks, 1, families, cells, meter)
    }

    fn bytes(&self) -> usize {
        self.ranks.len()
    }
}
