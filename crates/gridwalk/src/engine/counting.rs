//! Counts the paths in a graph of cheapest moves, from its ends back.
//!
//! Exact because: nodes are taken from the shallowest on, so each hands its count on only once it is whole.
//! Cost: O(moves × digits), for only the nodes that lead to an end; counts are held only along the front.

use std::collections::hash_map::Entry;

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::parts::RadixQueue;
use crate::abort::Abort;
use crate::meter::Meter;

/// `None` for endless.
pub(crate) type Count = Option<BigUint>;

pub(crate) trait CheapestMoves {
    /// It is greater for a node than for any that a move leads to from there.
    fn depth(&self, node: u32) -> u64;
    /// Once for each cheapest move into a node, where it comes from.
    fn each_before(&self, node: u32, each: impl FnMut(u32));
}

/// A node stands in `starts` once for each route that begins there.
pub(crate) fn count(
    graph: &impl CheapestMoves,
    starts: &[u32],
    ends: &[u32],
    meter: &mut Meter,
) -> Result<BigUint, Abort> {
    let (mut front, mut starts, mut total) = (Front::default(), starts.to_vec(), BigUint::ZERO);
    starts.sort_unstable();
    ends.iter().for_each(|&end| front.add(graph, end, &1u8.into()));
    let mut own = BigUint::ZERO;
    while let Some(node) = front.pop(&mut own) {
        let first = starts.partition_point(|&start| start < node);
        starts[first..].iter().take_while(|&&start| start == node).for_each(|_| total += &own);
        graph.each_before(node, |before| front.add(graph, before, &own));
        meter.weigh(|| front.queue.bytes() + front.sums.len() * (64 + own.bits() as usize / 4))?;
    }
    Ok(total)
}

/// The nodes that have been handed part of their count.
#[derive(Default)]
struct Front {
    queue: RadixQueue<(u32, u32)>,
    /// By node, its place in `sums`.
    places: FxHashMap<u32, u32>,
    /// Their memory is used again.
    sums: Vec<BigUint>,
    free: Vec<u32>,
}

impl Front {
    #[inline(always)]
    fn add(&mut self, graph: &impl CheapestMoves, node: u32, count: &BigUint) {
        match self.places.entry(node) {
            Entry::Occupied(place) => self.sums[*place.get() as usize] += count,
            Entry::Vacant(entry) => {
                let place = *entry.insert(self.free.pop().unwrap_or_else(|| {
                    self.sums.push(BigUint::ZERO);
                    self.sums.len() as u32 - 1
                }));
                self.sums[place as usize].clone_from(count);
                self.queue.push(graph.depth(node), (node, place));
            }
        }
    }

    #[inline(always)]
    fn pop(&mut self, count: &mut BigUint) -> Option<u32> {
        let (_, (node, place)) = self.queue.pop()?;
        self.places.remove(&node);
        std::mem::swap(count, &mut self.sums[place as usize]);
        self.free.push(place);
        Some(node)
    }
}
