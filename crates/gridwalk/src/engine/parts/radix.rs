//! A priority queue for keys that never fall below the last one taken.
//!
//! Equal keys come out in the order that they went in, which the `radix-heap` crate does not promise.

use std::collections::VecDeque;

pub(crate) struct RadixQueue<T> {
    now: u64,
    present: VecDeque<T>,
    /// By the highest bit in which a key differs from `now`.
    later: [Vec<(u64, T)>; 64],
    /// A bit for each of those that is not empty.
    filled: u64,
}

impl<T> Default for RadixQueue<T> {
    fn default() -> Self {
        RadixQueue { now: 0, present: VecDeque::new(), later: [const { Vec::new() }; 64], filled: 0 }
    }
}

impl<T> RadixQueue<T> {
    #[inline]
    pub fn push(&mut self, key: u64, item: T) {
        match (key ^ self.now).checked_ilog2() {
            None => self.present.push_back(item),
            Some(bit) => {
                self.later[bit as usize].push((key, item));
                self.filled |= 1 << bit;
            }
        }
    }

    #[inline]
    pub fn pop(&mut self) -> Option<(u64, T)> {
        if self.present.is_empty() && self.filled != 0 {
            self.advance();
        }
        self.present.pop_front().map(|item| (self.now, item))
    }

    fn advance(&mut self) {
        let bit = self.filled.trailing_zeros() as usize;
        let mut next = std::mem::take(&mut self.later[bit]);
        (self.now, self.filled) = (next.iter().map(|&(key, _)| key).min().unwrap_or(self.now), self.filled ^ 1 << bit);
        next.drain(..).for_each(|(key, item)| self.push(key, item));
        self.later[bit] = next;
    }

    pub fn bytes(&self) -> usize {
        let later: usize = self.later.iter().map(Vec::capacity).sum();
        self.present.capacity() * size_of::<T>() + later * size_of::<(u64, T)>()
    }
}
