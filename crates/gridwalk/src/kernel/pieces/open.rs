//! The states that have been met, and the order in which they are expanded.

use std::collections::BTreeMap;

use super::DEAREST;
use super::position::Position;
use super::states::States;
use crate::cost::Units;
use crate::error::abort::{Abort, Decline};

pub(super) struct Open {
    pub states: States,
    pub limit: Units,
    /// By the bound on the whole route, and then on what is left of it. The newest goes first.
    queue: BTreeMap<(Units, Units), Vec<u32>>,
    queued: usize,
}

/// Marks a queued state that has been expanded in part.
const AGAIN: u32 = 1 << 31;

pub(super) struct Due {
    pub number: u32,
    pub bound: Units,
    /// Its successors with a lower bound have been offered.
    pub is_again: bool,
}

impl Open {
    pub fn new(states: States, limit: Units) -> Open {
        Open { states, limit, queue: BTreeMap::new(), queued: 0 }
    }

    /// Returns the state's number, if this is the best way to it so far. Only then is `left` asked what a win still
    /// costs.
    #[inline]
    pub fn offer(
        &mut self,
        (position, is_won): (Position<&[u32]>, bool),
        cost: Units,
        parent: Option<u32>,
        left: impl FnOnce() -> Option<Units>,
    ) -> Result<Option<u32>, Abort> {
        if cost > self.limit {
            return Ok(None);
        }
        Decline::UnevenCosts.unless(cost <= DEAREST)?;
        let Some(number) = self.states.offer(position, is_won, cost as u32, parent) else { return Ok(None) };
        if let Some(left) = if is_won { Some(0) } else { left() } {
            self.push(number, cost + left, left);
        }
        Ok(Some(number))
    }

    /// Has a state come up again, for its successors with this bound and this much left.
    pub fn put_off(&mut self, number: u32, (bound, left): (Units, Units)) {
        self.push(number | AGAIN, bound, left);
    }

    #[inline]
    fn push(&mut self, entry: u32, bound: Units, left: Units) {
        if bound <= self.limit {
            self.queue.entry((bound, left)).or_default().push(entry);
            self.queued += 1;
        }
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Due> {
        loop {
            let mut first = self.queue.first_entry()?;
            let Some(entry) = first.get_mut().pop() else {
                first.remove();
                continue;
            };
            self.queued -= 1;
            let (number, is_again) = (entry & !AGAIN, entry & AGAIN != 0);
            if is_again || !self.states.close(number) {
                return Some(Due { number, bound: first.key().0, is_again });
            }
        }
    }

    pub fn bytes(&self) -> usize {
        self.states.bytes() + self.queue_bytes()
    }

    pub fn queue_bytes(&self) -> usize {
        4 * self.queued + 64 * self.queue.len()
    }
}
