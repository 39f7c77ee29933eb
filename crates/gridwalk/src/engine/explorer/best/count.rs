//! How many cheapest routes there are.

use rustc_hash::FxHashMap;

use super::BestRoutes;
use crate::abort::Abort;
use crate::engine::counting::{self, CheapestMoves, Count};
use crate::engine::explorer::{Edge, Inlets};
use crate::meter::Meter;

impl BestRoutes<'_> {
    pub fn count(&self, meter: &mut Meter) -> Result<Count, Abort> {
        let graph = &self.explorer.graph;
        let mut firsts: Vec<u32> = graph.openings.iter().map(|opened| opened.to).collect();
        let is_ambiguous = |edges: &[Edge]| {
            let mut told: Vec<_> = edges.iter().map(|edge| self.told(edge)).collect();
            told.sort_unstable();
            told.windows(2).any(|pair| pair[0] == pair[1])
        };
        let mut groups = graph.edges.chunk_by(|a, b| a.from == b.from);
        if !groups.any(|edges| edges.len() > 1 && is_ambiguous(edges)) {
            return count_paths(graph.inlets(), &firsts, &self.wins, meter);
        }
        let (states, edges, wins) = self.by_telling(&mut firsts, meter)?;
        count_paths(Inlets::new(states, &edges), &firsts, &wins, meter)
    }

    /// Where two moves are told alike, one route has several readings. This graph has one path for each route: its
    /// states are the sets that the readings lead to. Returns their number, the edges and the wins.
    fn by_telling(&self, firsts: &mut [u32], meter: &mut Meter) -> Result<(usize, Vec<Edge>, Vec<u32>), Abort> {
        let (outlets, mut edges, mut wins) = (self.outlets(), Vec::new(), Vec::new());
        let (mut sets, mut numbers, mut held) = (Vec::<Vec<u32>>::new(), FxHashMap::default(), 0);
        let mut number = |set: Vec<u32>, sets: &mut Vec<Vec<u32>>| {
            *numbers.entry(set).or_insert_with_key(|set| {
                sets.push(set.clone());
                sets.len() as u32 - 1
            })
        };
        firsts.iter_mut().for_each(|first| *first = number(vec![*first], &mut sets));
        let mut from = 0;
        while let Some(set) = sets.get_mut(from as usize).map(std::mem::take) {
            wins.extend(set.iter().any(|&state| self.explorer.record(state).is_won).then_some(from));
            let leaving = set.iter().filter_map(|state| outlets.get(state)).flat_map(|edges| *edges);
            let mut moves: Vec<_> = leaving.map(|edge| (self.told(edge), edge.to)).collect();
            moves.sort_unstable();
            moves.dedup();
            for alike in moves.chunk_by(|a, b| a.0 == b.0) {
                edges.push(Edge { from, to: number(alike.iter().map(|&(_, to)| to).collect(), &mut sets), leg: 0 });
            }
            (from, held) = (from + 1, held + 128 + 8 * set.len());
            meter.weigh(|| self.explorer.bytes() + held + size_of_val(&edges[..]))?;
        }
        Ok((sets.len(), edges, wins))
    }
}

/// A graph with no cycle, and the most moves that can be made from each state.
struct Acyclic<'a>(Inlets<'a>, Vec<u32>);

impl CheapestMoves for Acyclic<'_> {
    fn depth(&self, node: u32) -> u64 {
        self.1[node as usize].into()
    }

    fn each_before(&self, node: u32, mut each: impl FnMut(u32)) {
        self.0.of(node).for_each(|(_, edge)| each(edge.from));
    }
}

/// Every edge lies on a path from one of `firsts` to one of `wins`.
fn count_paths(inlets: Inlets, firsts: &[u32], wins: &[u32], meter: &mut Meter) -> Result<Count, Abort> {
    let acyclic = inlets.most_moves(|_| true).map(|depths| Acyclic(inlets, depths));
    acyclic.map(|acyclic| counting::count(&acyclic, firsts, wins, meter)).transpose()
}
