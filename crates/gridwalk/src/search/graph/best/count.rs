//! How many cheapest routes there are.

use rustc_hash::FxHashMap;

use super::BestRoutes;
use crate::error::abort::Abort;
use crate::meter::Meter;
use crate::search::graph::{CheapestMoves, Count, Edge, ReverseEdges, counting};

impl BestRoutes<'_, '_> {
    pub fn count(&self, meter: &mut Meter) -> Result<Count, Abort> {
        let graph = &self.search.graph;
        let mut firsts: Vec<u32> = graph.openings.iter().map(|opened| opened.to).collect();
        let is_ambiguous = |edges: &[Edge]| {
            let mut told: Vec<_> = edges.iter().map(|edge| self.told(edge)).collect();
            told.sort_unstable();
            told.windows(2).any(|pair| pair[0] == pair[1])
        };
        let mut groups = graph.edges.chunk_by(|a, b| a.from == b.from);
        if !groups.any(|edges| edges.len() > 1 && is_ambiguous(edges)) {
            return count_paths(graph.reversed(), &firsts, &self.wins, meter);
        }
        let (states, edges, wins) = self.determinised(&mut firsts, meter)?;
        count_paths(ReverseEdges::new(states, &edges), &firsts, &wins, meter)
    }

    /// Different moves can print the same, so several paths can be one visible route. Determinises the graph, so that
    /// each counts once. Returns the number of its states, its edges and its wins.
    fn determinised(&self, firsts: &mut [u32], meter: &mut Meter) -> Result<(usize, Vec<Edge>, Vec<u32>), Abort> {
        let (edges_by_source, mut edges, mut wins) = (self.edges_by_source(), Vec::new(), Vec::new());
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
            wins.extend(set.iter().any(|&state| self.search.state(state).is_won).then_some(from));
            let leaving = set.iter().filter_map(|state| edges_by_source.get(state)).flat_map(|edges| *edges);
            let mut moves: Vec<_> = leaving.map(|edge| (self.told(edge), edge.to)).collect();
            moves.sort_unstable();
            moves.dedup();
            for alike in moves.chunk_by(|a, b| a.0 == b.0) {
                edges.push(Edge { from, to: number(alike.iter().map(|&(_, to)| to).collect(), &mut sets), leg: 0 });
            }
            (from, held) = (from + 1, held + 128 + 8 * set.len());
            meter.weigh(|| self.search.bytes() + held + size_of_val(&edges[..]))?;
        }
        Ok((sets.len(), edges, wins))
    }
}

/// A graph with no cycle, and the most moves that can be made from each state.
struct Acyclic<'a>(ReverseEdges<'a>, Vec<u32>);

impl CheapestMoves for Acyclic<'_> {
    fn nodes(&self) -> usize {
        self.1.len()
    }

    fn depth(&self, node: u32) -> u64 {
        self.1[node as usize].into()
    }

    fn each_before(&self, node: u32, mut each: impl FnMut(u32)) {
        self.0.of(node).for_each(|(_, edge)| each(edge.from));
    }
}

/// Every edge lies on a path from one of `firsts` to one of `wins`.
fn count_paths(reversed: ReverseEdges, firsts: &[u32], wins: &[u32], meter: &mut Meter) -> Result<Count, Abort> {
    let acyclic = reversed.most_moves(|_| true).map(|depths| Acyclic(reversed, depths));
    acyclic.map(|acyclic| counting::count(&acyclic, firsts, wins, meter)).transpose()
}
