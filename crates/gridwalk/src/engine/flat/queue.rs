//! A queue whose least key never falls. Of equal keys it gives the favourites first, then the urgent ones, and
//! otherwise the oldest, which keeps free detours out of routes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Item;
use crate::cost::Units;
use crate::engine::parts::{Linked, NO_PARENT};

/// Keys this near to the least go in buckets; the others wait in a heap.
const BUCKETS: usize = 2048;
const END: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub(super) struct Slot {
    item: Item,
    next: u32,
}

impl Linked for Slot {
    fn parent(&mut self) -> &mut u32 {
        &mut self.item.parent
    }
}

pub(super) struct Queue {
    /// The first bucket: twice the least key, plus one once only items that are not urgent are left.
    now: Units,
    pub slots: Vec<Slot>,
    free: u32,
    heads: Box<[u32; BUCKETS]>,
    tails: Box<[u32; BUCKETS]>,
    /// A bit for each bucket that may hold something.
    filled: [u64; BUCKETS / 64],
    far: BinaryHeap<Reverse<(Units, u32)>>,
    /// Items with the least key that go before all others, by a guess at which is best.
    favourites: BinaryHeap<Reverse<(i64, u32)>>,
}

impl Default for Queue {
    fn default() -> Self {
        Queue {
            now: 0,
            slots: Vec::new(),
            free: END,
            heads: Box::new([END; BUCKETS]),
            tails: Box::new([END; BUCKETS]),
            filled: [0; BUCKETS / 64],
            far: BinaryHeap::new(),
            favourites: BinaryHeap::new(),
        }
    }
}

impl Queue {
    pub fn reset(&mut self) {
        self.slots.clear();
        self.far.clear();
        self.favourites.clear();
        self.heads.fill(END);
        (self.now, self.free, self.filled) = (0, END, [0; BUCKETS / 64]);
    }

    #[inline]
    pub fn least_key(&self) -> Units {
        self.now / 2
    }

    #[inline]
    fn store(&mut self, item: Item) -> u32 {
        match self.slots.get_mut(self.free as usize) {
            Some(reused) => {
                reused.item = item;
                std::mem::replace(&mut self.free, reused.next)
            }
            None => {
                self.slots.push(Slot { item, next: END });
                self.slots.len() as u32 - 1
            }
        }
    }

    /// Adds an item with the least key. The lower the guess, the sooner it comes out.
    #[inline]
    pub fn favour(&mut self, guess: i64, item: Item) {
        let slot = self.store(item);
        self.favourites.push(Reverse((guess, slot)));
    }

    /// A key below the least counts as the least.
    #[inline]
    pub fn push(&mut self, key: Units, is_urgent: bool, item: Item) {
        let slot = self.store(item);
        let key = key.max(self.least_key()) * 2 + Units::from(!is_urgent);
        self.now = self.now.min(key);
        if key - self.now < BUCKETS as Units - 2 { self.link(key, slot) } else { self.far.push(Reverse((key, slot))) }
    }

    #[inline]
    fn link(&mut self, key: Units, slot: u32) {
        let bucket = key as usize % BUCKETS;
        self.slots[slot as usize].next = END;
        match (self.heads[bucket], std::mem::replace(&mut self.tails[bucket], slot)) {
            (END, _) => self.heads[bucket] = slot,
            (_, last) => self.slots[last as usize].next = slot,
        }
        self.filled[bucket / 64] |= 1 << (bucket % 64);
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Item> {
        let number = match self.favourites.pop() {
            Some(Reverse((_, slot))) => slot,
            None => {
                while self.heads[self.now as usize % BUCKETS] == END {
                    self.advance()?;
                }
                let head = &mut self.heads[self.now as usize % BUCKETS];
                std::mem::replace(head, self.slots[*head as usize].next)
            }
        };
        let slot = &mut self.slots[number as usize];
        let item = slot.item;
        (slot.item.parent, slot.next, self.free) = (NO_PARENT, self.free, number);
        Some(item)
    }

    fn advance(&mut self) -> Option<()> {
        let bucket = self.now as usize % BUCKETS;
        self.filled[bucket / 64] &= !(1 << (bucket % 64));
        let mut ahead = 0;
        let near = loop {
            let at = (bucket + ahead) % BUCKETS;
            match self.filled[at / 64] >> (at % 64) {
                _ if ahead >= BUCKETS => break None,
                0 => ahead += 64 - at % 64,
                bits => break Some(self.now + (ahead as Units) + Units::from(bits.trailing_zeros())),
            }
        };
        self.now = near.into_iter().chain(self.far.peek().map(|Reverse((key, _))| *key)).min()?;
        while let Some(&Reverse((key, slot))) = self.far.peek().filter(|Reverse((key, _))| *key == self.now) {
            self.far.pop();
            self.link(key, slot);
        }
        Some(())
    }

    pub fn bytes(&self) -> usize {
        self.slots.len() * size_of::<Slot>() + (self.far.len() + self.favourites.len()) * 16
    }
}
