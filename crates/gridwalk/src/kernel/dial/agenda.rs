//! The nodes that wait to take their steps. All that take the same steps at the same cost form one batch.

use crate::collections::queue::MonotoneQueue;
use crate::cost::{self, Units};

/// About so many batches can be found again, to be added to.
const RECENT: usize = 1 << 14;

#[derive(Default)]
pub(super) struct Batch {
    pub nodes: Vec<u32>,
    /// Its place in `Plan::lists`, or one past them for sources that have yet to be entered.
    pub list: u32,
    /// [`Units::MAX`] once it has been taken.
    key: Units,
}

pub(super) struct Agenda {
    pub queue: MonotoneQueue<u32>,
    pub batches: Vec<Batch>,
    free: Vec<u32>,
    /// By list of steps and cost: a batch that may be the one to add to.
    recent: Vec<u32>,
    width: usize,
}

impl Agenda {
    pub fn new(lists: usize, heaviest: Units) -> Agenda {
        let width = (heaviest.min((RECENT / (lists + 1)) as u64) as usize + 1).next_power_of_two();
        let (queue, batches, free) = Default::default();
        Agenda { queue, batches, free, recent: vec![u32::MAX; (lists + 1) * width], width }
    }

    /// The nodes that take these steps, to arrive at this cost.
    #[inline(always)]
    pub fn nodes(&mut self, list: u32, key: Units) -> &mut Vec<u32> {
        let slot = list as usize * self.width + (key as usize & (self.width - 1));
        if self.batches.get(self.recent[slot] as usize).is_none_or(|batch| (batch.key, batch.list) != (key, list)) {
            self.recent[slot] = self.open(list, key);
        }
        &mut self.batches[self.recent[slot] as usize].nodes
    }

    /// Queues nodes of this cost for each of their lists of steps, which has a weight.
    #[inline(always)]
    pub fn add(&mut self, lists: &[(Units, u32)], key: Units, nodes: &[u32]) {
        for &(weight, list) in lists {
            match nodes {
                &[only] => self.nodes(list, cost::add(key, weight)).push(only),
                _ => self.nodes(list, cost::add(key, weight)).extend_from_slice(nodes),
            }
        }
    }

    fn open(&mut self, list: u32, key: Units) -> u32 {
        let number = self.free.pop().unwrap_or_else(|| {
            self.batches.push(Batch::default());
            self.batches.len() as u32 - 1
        });
        let batch = &mut self.batches[number as usize];
        (batch.list, batch.key) = (list, key);
        self.queue.push(key, number);
        number
    }

    /// Lends a batch's nodes out, with its list of steps.
    #[inline]
    pub fn take(&mut self, number: u32) -> (u32, Vec<u32>) {
        let batch = &mut self.batches[number as usize];
        batch.key = Units::MAX;
        (batch.list, std::mem::take(&mut batch.nodes))
    }

    #[inline]
    pub fn give_back(&mut self, number: u32, mut nodes: Vec<u32>) {
        nodes.clear();
        self.batches[number as usize].nodes = nodes;
        self.free.push(number);
    }

    pub fn bytes(&self) -> usize {
        let nodes: usize = self.batches.iter().map(|batch| 4 * batch.nodes.capacity() + size_of::<Batch>()).sum();
        nodes + size_of_val(&self.recent[..]) + self.queue.bytes()
    }
}
