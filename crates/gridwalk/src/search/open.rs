//! The nodes that wait to be expanded.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::collections::queue::MonotoneQueue;
use crate::cost::Units;

#[derive(Default)]
pub(super) struct OpenList {
    queue: MonotoneQueue<u32>,
    /// Nodes that keep to the present bound, by their tie-break. With a good heuristic they lead straight to a win.
    preferred: BinaryHeap<Reverse<(i64, u32)>>,
}

impl OpenList {
    #[inline]
    pub fn bound(&self) -> Units {
        self.queue.now()
    }

    #[inline]
    pub fn push(&mut self, total: Units, node: u32) {
        self.queue.push(total, node);
    }

    #[inline]
    pub fn prefer(&mut self, tie_break: i64, node: u32) {
        self.preferred.push(Reverse((tie_break, node)));
    }

    /// A blind search takes the oldest of equals, so that routes prefer the moves that the file lists first. An
    /// informed one takes the newest, which tends to be the nearest to a win.
    #[inline]
    pub fn pop(&mut self, is_informed: bool) -> Option<u32> {
        if !is_informed {
            return self.queue.pop().map(|(_, node)| node);
        }
        self.preferred.pop().map(|Reverse((_, node))| node).or_else(|| self.queue.pop_newest().map(|(_, node)| node))
    }

    pub fn bytes(&self) -> usize {
        self.queue.bytes() + 16 * self.preferred.capacity()
    }
}
