//! The nodes that wait to be expanded.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::collections::queue::MonotoneQueue;
use crate::cost::Units;

#[derive(Default)]
pub(super) struct OpenList {
    /// Of equal keys. The newest tends to be the nearest to a win; the oldest makes routes prefer the file's first moves.
    takes_newest: bool,
    queue: MonotoneQueue<u32>,
    /// Nodes that keep to the present bound, by their tie-break. With a good heuristic they lead straight to a win.
    preferred: BinaryHeap<Reverse<(i64, u32)>>,
}

impl OpenList {
    pub fn new(takes_newest: bool) -> OpenList {
        OpenList { takes_newest, ..OpenList::default() }
    }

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

    #[inline]
    pub fn pop(&mut self) -> Option<u32> {
        if let Some(Reverse((_, node))) = self.preferred.pop() {
            return Some(node);
        }
        (if self.takes_newest { self.queue.pop_newest() } else { self.queue.pop() }).map(|(_, node)| node)
    }

    pub fn bytes(&self) -> usize {
        self.queue.bytes() + 16 * self.preferred.capacity()
    }
}
