//! A queue of places by the number of their bucket, where the least number never falls.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::space::Pos;

/// Places that lie more buckets ahead than this wait in a heap.
pub(super) const MOST_BUCKETS: u64 = 1024;

#[derive(Default)]
pub(super) struct Buckets {
    /// The number of the first bucket.
    now: u64,
    /// Its length is a power of two.
    ring: Vec<Vec<Pos>>,
    in_ring: usize,
    far: BinaryHeap<Reverse<(u64, u32)>>,
}

impl Buckets {
    /// `most_ahead` is how far past the first bucket a place may be pushed.
    pub fn reset(&mut self, most_ahead: u64) {
        self.ring.iter_mut().for_each(Vec::clear);
        self.ring.resize((most_ahead + 1).min(MOST_BUCKETS).next_power_of_two() as usize, Vec::new());
        self.far.clear();
        (self.now, self.in_ring) = (0, 0);
    }

    #[inline]
    pub fn now(&self) -> u64 {
        self.now
    }

    #[inline]
    pub fn push(&mut self, pos: Pos, bucket: u64) {
        let last = self.ring.len() - 1;
        if bucket - self.now <= last as u64 {
            self.ring[bucket as usize & last].push(pos);
            self.in_ring += 1;
        } else {
            self.far.push(Reverse((bucket, pos.index() as u32)));
        }
    }

    /// Moves on to the next bucket that holds a cell, if there is one.
    #[inline]
    pub fn advance(&mut self) -> bool {
        let last = self.ring.len() - 1;
        loop {
            while let Some(&Reverse((bucket, index))) =
                self.far.peek().filter(|next| self.in_ring == 0 || next.0.0 == self.now)
            {
                self.far.pop();
                self.ring[bucket as usize & last].push(Pos::at(index as usize));
                (self.now, self.in_ring) = (bucket, self.in_ring + 1);
            }
            if self.in_ring == 0 || !self.ring[self.now as usize & last].is_empty() {
                return self.in_ring > 0;
            }
            self.now += 1;
        }
    }

    #[inline]
    pub fn first(&self) -> &[Pos] {
        &self.ring[self.now as usize & (self.ring.len() - 1)]
    }

    /// Takes the first bucket out, and puts an empty list in its place so that its memory is used again.
    #[inline]
    pub fn take_first(&mut self, empty: Vec<Pos>) -> Vec<Pos> {
        let first = self.now as usize & (self.ring.len() - 1);
        self.in_ring -= self.ring[first].len();
        std::mem::replace(&mut self.ring[first], empty)
    }

    pub fn bytes(&self) -> usize {
        8 * self.in_ring + 16 * self.far.len()
    }
}
