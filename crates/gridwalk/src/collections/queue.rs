//! The open list of every search: a radix heap, for keys that never fall below the last one taken.
//!
//! Equal keys come out in the order that they went in, which the `radix-heap` crate does not promise.

use std::collections::VecDeque;

pub(crate) struct MonotoneQueue<T> {
    now: u64,
    present: VecDeque<T>,
    /// By the highest bit in which a key differs from `now`.
    later: Vec<Vec<(u64, T)>>,
    /// A bit for each of those that is not empty.
    filled: u64,
}

impl<T> Default for MonotoneQueue<T> {
    fn default() -> Self {
        MonotoneQueue { now: 0, present: VecDeque::new(), later: Vec::new(), filled: 0 }
    }
}

impl<T> MonotoneQueue<T> {
    /// The least key that can still come out.
    #[inline]
    pub fn now(&self) -> u64 {
        self.now
    }

    /// A key below [`MonotoneQueue::now`] counts as that.
    #[inline]
    pub fn push(&mut self, key: u64, item: T) {
        if key <= self.now {
            return self.present.push_back(item);
        }
        let bit = (key ^ self.now).ilog2() as usize;
        if bit >= self.later.len() {
            self.later.resize_with(bit + 1, Vec::new);
        }
        self.later[bit].push((key, item));
        self.filled |= 1 << bit;
    }

    /// The least key, which becomes [`MonotoneQueue::now`].
    #[inline]
    pub fn peek(&mut self) -> Option<u64> {
        if self.present.is_empty() && self.filled != 0 {
            self.advance();
        }
        (!self.present.is_empty()).then_some(self.now)
    }

    #[inline]
    pub fn pop(&mut self) -> Option<(u64, T)> {
        Some((self.peek()?, self.present.pop_front()?))
    }

    /// The oldest item whose key is [`MonotoneQueue::now`].
    #[inline]
    pub fn pop_present(&mut self) -> Option<T> {
        self.present.pop_front()
    }

    /// As [`MonotoneQueue::pop`], but the newest of equal keys.
    #[inline]
    pub fn pop_newest(&mut self) -> Option<(u64, T)> {
        Some((self.peek()?, self.present.pop_back()?))
    }

    pub fn is_empty(&self) -> bool {
        self.present.is_empty() && self.filled == 0
    }

    fn advance(&mut self) {
        let bit = self.filled.trailing_zeros() as usize;
        let mut next = std::mem::take(&mut self.later[bit]);
        self.now = next.iter().map(|&(key, _)| key).min().unwrap_or(self.now);
        self.filled ^= 1 << bit;
        next.drain(..).for_each(|(key, item)| self.push(key, item));
        self.later[bit] = next;
    }

    pub fn bytes(&self) -> usize {
        let later: usize = self.later.iter().map(Vec::capacity).sum();
        self.present.capacity() * size_of::<T>() + later * size_of::<(u64, T)>()
    }
}
