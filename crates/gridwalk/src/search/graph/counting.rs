//! Counts the paths in a graph of cheapest moves, from its ends back.
//!
//! Exact because: nodes are taken from the shallowest on, so each hands its count on only once it is whole.
//! Cost: O(moves × digits), for only the nodes that lead to an end; counts are held only along the front.

use num_bigint::BigUint;

use crate::collections::queue::MonotoneQueue;
use crate::error::abort::Abort;
use crate::meter::Meter;

/// `None` for endless.
pub(crate) type Count = Option<BigUint>;

pub(crate) trait CheapestMoves {
    /// No node has a greater number.
    fn nodes(&self) -> usize;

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
    meter.afford(graph.nodes().saturating_mul(size_of::<u32>()))?;
    let mut front = Front { places: vec![0; graph.nodes()], ..Front::default() };
    let (mut starts, mut total) = (starts.to_vec(), BigUint::ZERO);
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
    queue: MonotoneQueue<(u32, u32)>,
    /// By node, one more than its place in `sums`; or 0.
    places: Vec<u32>,
    /// Their memory is used again.
    sums: Vec<BigUint>,
    free: Vec<u32>,
}

impl Front {
    #[inline(always)]
    fn add(&mut self, graph: &impl CheapestMoves, node: u32, count: &BigUint) {
        if let Some(place) = self.places[node as usize].checked_sub(1) {
            self.sums[place as usize] += count;
            return;
        }
        let place = self.free.pop().unwrap_or_else(|| {
            self.sums.push(BigUint::ZERO);
            self.sums.len() as u32 - 1
        });
        self.sums[place as usize].clone_from(count);
        self.places[node as usize] = place + 1;
        self.queue.push(graph.depth(node), (node, place));
    }

    #[inline(always)]
    fn pop(&mut self, count: &mut BigUint) -> Option<u32> {
        let (_, (node, place)) = self.queue.pop()?;

        std::mem::swap(count, &mut self.sums[place as usize]);
        self.free.push(place);
        Some(node)
    }
}
