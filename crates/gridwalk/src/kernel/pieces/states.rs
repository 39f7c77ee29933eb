//! Every state that has been met, packed into a few words, in one table.

use std::hash::{BuildHasher, Hasher};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::position::Position;
use crate::error::abort::Abort;
use crate::meter::Meter;

// A record is these words, and then its key: the rest of its mode if that can vary, and its pieces.
const PARENT: usize = 0;
const COST: usize = 1;
const AGENT: usize = 2;
const KEY: usize = 3;

// Beside the agent's cell.
const CLOSED: u32 = 1 << 31;
const WON: u32 = 1 << 30;

pub(super) struct States {
    records: Vec<u32>,
    width: usize,
    has_rest: bool,
    bits_a_piece: u32,
    /// States that differ only in the agent's cell have one hash, so that they can be found together.
    keeps_siblings: bool,
    table: HashTable<u32>,
}

impl States {
    pub fn new(cells: usize, pieces: usize, has_rest: bool, keeps_siblings: bool) -> States {
        let bits_a_piece = cells.ilog2() + 1;
        let width = KEY + usize::from(has_rest) + (pieces * bits_a_piece as usize).div_ceil(32);
        States {
            records: Vec::new(),
            width,
            has_rest,
            bits_a_piece,
            keeps_siblings,
            table: HashTable::with_capacity(64),
        }
    }

    #[inline]
    fn record(&self, number: u32) -> &[u32] {
        &self.records[number as usize * self.width..][..self.width]
    }

    #[inline]
    fn hash(&self, record: &[u32]) -> u64 {
        let mut hasher = FxBuildHasher.build_hasher();
        hasher.write_u32(if self.keeps_siblings { 0 } else { record[AGENT] & !CLOSED });
        record[KEY..].iter().for_each(|&word| hasher.write_u32(word));
        hasher.finish()
    }

    /// Notes a way to a state. Returns its number, unless one is known that costs no more.
    #[inline]
    pub fn offer(&mut self, position: Position<&[u32]>, is_won: bool, cost: u32, parent: Option<u32>) -> Option<u32> {
        let (first, number) = (self.records.len(), self.table.len() as u32);
        self.records.extend([parent.unwrap_or(number), cost, position.agent | if is_won { WON } else { 0 }]);
        self.records.extend(self.has_rest.then_some(position.rest));
        let (mut waiting, mut bits) = (0u64, 0);
        for &piece in position.pieces {
            (waiting, bits) = (waiting | u64::from(piece) << bits, bits + self.bits_a_piece);
            if bits >= 32 {
                self.records.push(waiting as u32);
                (waiting, bits) = (waiting >> 32, bits - 32);
            }
        }
        self.records.extend((bits > 0).then_some(waiting as u32));
        let (new, hash) = (&self.records[first..], self.hash(&self.records[first..]));
        let is_same = |known: &[u32]| known[AGENT] & !CLOSED == new[AGENT] && is_same_key(known, new);
        let Some(&known) = self.table.find(hash, |&known| is_same(self.record(known))) else {
            self.table.insert_unique(hash, number, |_| unreachable!("room has been made"));
            return Some(number);
        };
        self.records.truncate(first);
        let record = &mut self.records[known as usize * self.width..];
        (cost < record[COST]).then(|| {
            (record[PARENT], record[COST], record[AGENT]) = (parent.unwrap_or(known), cost, record[AGENT] & !CLOSED);
            known
        })
    }

    /// To be called before so many states are offered. The old table goes before the new one comes.
    #[inline]
    pub fn make_room(
        &mut self,
        more: usize,
        other_bytes: impl FnOnce() -> usize,
        meter: &mut Meter,
    ) -> Result<(), Abort> {
        let count = self.table.len();
        if count + more > self.table.capacity() {
            let capacity = (count + more).max(self.table.capacity() * if count < 1 << 12 { 4 } else { 2 });
            meter.afford(other_bytes() + size_of_val(&self.records[..]) + table_bytes(capacity))?;
            self.table = HashTable::new();
            self.table = HashTable::with_capacity(capacity);
            for number in 0..count as u32 {
                self.table
                    .insert_unique(self.hash(self.record(number)), number, |_| unreachable!("it is large enough"));
                meter.tick()?;
            }
        }
        Ok(())
    }

    /// Marks a state as expanded, and tells whether it was so already.
    #[inline]
    pub fn close(&mut self, number: u32) -> bool {
        let agent = &mut self.records[number as usize * self.width + AGENT];
        std::mem::replace(agent, *agent | CLOSED) & CLOSED != 0
    }

    /// Where the agent is in the expanded states that differ from this one in nothing else, and cost no more.
    pub fn siblings(&self, number: u32) -> impl Iterator<Item = u32> + '_ {
        let own = self.record(number);
        let others = self.table.iter_hash(self.hash(own)).filter(move |&&other| other != number);
        let is_sibling =
            move |other: &&[u32]| other[AGENT] & CLOSED != 0 && other[COST] <= own[COST] && is_same_key(other, own);
        others.map(|&other| self.record(other)).filter(is_sibling).map(|other| other[AGENT] & !CLOSED)
    }

    #[inline]
    pub fn load(&self, number: u32, position: &mut Position) {
        let record = self.record(number);
        let mut words = record[KEY..].iter().copied();
        position.agent = record[AGENT] & !(CLOSED | WON);
        position.rest = if self.has_rest { words.next().unwrap_or(0) } else { 0 };
        let (mut waiting, mut bits) = (0u64, 0);
        for piece in &mut position.pieces {
            if bits < self.bits_a_piece {
                (waiting, bits) = (waiting | u64::from(words.next().unwrap_or(0)) << bits, bits + 32);
            }
            *piece = waiting as u32 & ((1 << self.bits_a_piece) - 1);
            (waiting, bits) = (waiting >> self.bits_a_piece, bits - self.bits_a_piece);
        }
    }

    pub fn cost(&self, number: u32) -> u32 {
        self.record(number)[COST]
    }

    pub fn is_won(&self, number: u32) -> bool {
        self.record(number)[AGENT] & WON != 0
    }

    pub fn parent(&self, number: u32) -> Option<u32> {
        Some(self.record(number)[PARENT]).filter(|&parent| parent != number)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.records[..]) + table_bytes(self.table.capacity())
    }
}

/// Keys are so short that a call to compare them would cost more.
#[inline]
fn is_same_key(first: &[u32], second: &[u32]) -> bool {
    first[KEY..].iter().zip(&second[KEY..]).all(|(first, second)| first == second)
}

/// A number and a tag for each bucket, of which one in eight stays empty.
fn table_bytes(capacity: usize) -> usize {
    capacity / 7 * 8 * 5
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_state_of_sixteen_pieces_takes_at_most_sixty_bytes() {
        let (mut states, meter) = (States::new(255 * 256, 16, true, false), &mut Meter::unlimited());
        let mut loaded = Position { agent: 0, rest: 0, pieces: vec![0; 16] };
        for count in 1..30_000 {
            let position =
                Position { agent: count, rest: !count, pieces: (0..16).map(|piece| 2 * count + piece).collect() };
            assert!(states.make_room(1, || 0, meter).is_ok());
            let number = states.offer(position.view(), false, count, None).unwrap();
            states.load(number, &mut loaded);
            assert!(loaded == position);
            assert!(count < 10_000 || states.bytes() <= 60 * count as usize, "{count}");
        }
    }
}
