//! How a search came to each state.

use crate::abort::{Abort, Limit};
use crate::bits::set_bits;
use crate::meter::Meter;

pub(crate) const NO_PARENT: u32 = u32::MAX;

/// Collecting takes longer than touching fresh memory, so it waits for this many bytes. Debug builds collect early, so
/// that tests on small maps do.
const PATIENCE: usize = if cfg!(debug_assertions) { 256 } else { 96 << 20 };

pub(crate) trait Linked: Copy {
    fn parent(&mut self) -> &mut u32;
}

/// Nodes that each point to an earlier one. Most lead nowhere, and are dropped from time to time.
pub(crate) struct Trail<N> {
    nodes: Vec<N>,
    /// If not, no node is stored, and only the cost can be told.
    is_kept: bool,
    patience: usize,
    next_collection: usize,
}

impl<N> Default for Trail<N> {
    fn default() -> Self {
        Trail { nodes: Vec::new(), is_kept: true, patience: 0, next_collection: 0 }
    }
}

impl<N: Linked> Trail<N> {
    pub fn reset(&mut self, is_kept: bool, meter: &Meter) {
        self.is_kept = is_kept;
        self.nodes.clear();
        self.patience = PATIENCE.min(meter.max_memory() / 8) / size_of::<N>();
        self.next_collection = if is_kept { self.patience } else { usize::MAX };
    }

    /// The number that the next node gets.
    #[inline]
    pub fn next_number(&self) -> u32 {
        self.nodes.len() as u32
    }

    #[inline]
    pub fn extend(&mut self, nodes: impl IntoIterator<Item = N>) {
        if self.is_kept {
            self.nodes.extend(nodes);
        }
    }

    #[inline]
    pub fn is_due(&self) -> bool {
        self.nodes.len() >= self.next_collection
    }

    /// Keeps only the ancestors of `open`, and points those at their new places.
    pub fn collect(&mut self, open: &mut [Vec<impl Linked>]) {
        let mut kept = vec![0u64; self.nodes.len().div_ceil(64)];
        let keep = |kept: &mut [u64], node: u32| {
            if node != NO_PARENT {
                kept[node as usize / 64] |= 1 << (node % 64);
            }
        };
        open.iter_mut().flatten().for_each(|node| keep(&mut kept, *node.parent()));
        // Parents come before their children, so one pass from the end finds all.
        for word in (0..kept.len()).rev() {
            let mut unread = u64::MAX;
            while let Some(bit) = (kept[word] & unread).checked_ilog2() {
                unread = (1 << bit) - 1;
                keep(&mut kept, *self.nodes[word * 64 + bit as usize].parent());
            }
        }
        let before: Vec<u32> =
            kept.iter().scan(0, |sum, word| Some(std::mem::replace(sum, *sum + word.count_ones()))).collect();
        let renumber = |node: &mut u32| {
            if let Some(word) = kept.get(*node as usize / 64) {
                *node = before[*node as usize / 64] + (word & ((1 << (*node % 64)) - 1)).count_ones();
            }
        };
        let mut length = 0;
        for (word, &bits) in kept.iter().enumerate() {
            for bit in set_bits(bits) {
                let mut node = self.nodes[word * 64 + bit];
                renumber(node.parent());
                self.nodes[length] = node;
                length += 1;
            }
        }
        self.nodes.truncate(length);
        open.iter_mut().flatten().for_each(|node| renumber(node.parent()));
        let headroom = self.patience + length.min(self.patience + length / 8);
        self.next_collection = length + headroom + open.iter().map(Vec::len).sum::<usize>();
    }

    /// From the start to `last`, if there is room for that and its route beside the `held` bytes of the search.
    pub fn path(&self, last: N, held: usize, meter: &Meter) -> Result<Vec<N>, Abort> {
        let earlier = |node: &N| self.nodes.get(*node.clone().parent() as usize).copied();
        let most = meter.max_memory().saturating_sub(held) / (size_of::<N>() + size_of::<u32>());
        let mut path: Vec<N> = std::iter::successors(Some(last), earlier).take(most + 1).collect();
        path.reverse();
        if path.len() <= most { Ok(path) } else { Err(Abort::Limit(Limit::Memory)) }
    }

    pub fn bytes(&self) -> usize {
        self.nodes.len() * size_of::<N>()
    }
}
