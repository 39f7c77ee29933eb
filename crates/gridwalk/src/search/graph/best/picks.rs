//! Particular ones among the cheapest routes: a second, and the one with the first word.

use rustc_hash::FxHashSet;

use super::BestRoutes;
use crate::Route;
use crate::error::abort::Abort;
use crate::meter::Meter;
use crate::route::Opening;
use crate::search::NO_NODE;
use crate::search::graph::{Edge, Opened, ReverseEdges};

impl BestRoutes<'_, '_> {
    /// A cheapest route that is told otherwise than this one. Any other, followed back from its end, parts from the
    /// graph's own first route somewhere; so only such partings are tried.
    pub fn other_than(&self, known: &Route, meter: &mut Meter) -> Result<Option<Route>, Abort> {
        let graph = &self.search.graph;
        let reversed = graph.reversed();
        let (opened, edges) = self.way_to(&reversed, self.wins[0]);
        let by_other_wins = self.wins.iter().map(|&win| self.way_to(&reversed, win));
        let mut seen = FxHashSet::default();
        let by_other_moves = (0..=edges.len()).flat_map(|made| {
            let (state, rest) = (edges[..made].last().map_or(opened.to, |edge| edge.to), &edges[made..]);
            let starts = graph.openings.iter().filter(move |other| other.to == state).map(|&other| (other, Vec::new()));
            let own = edges[..made].last().map(|edge| (edge.from, self.told(edge)));
            seen.clear();
            let others: Vec<&Edge> = (reversed.of(state).map(|(_, edge)| edge))
                .filter(|edge| own != Some((edge.from, self.told(edge))) && seen.insert((edge.from, self.told(edge))))
                .collect();
            let moves = others.into_iter().map(|edge| {
                let (opened, before) = self.way_to(&reversed, edge.from);
                (opened, [&before[..], &[*edge]].concat())
            });
            starts.chain(moves).map(move |(opened, before): (Opened, Vec<Edge>)| (opened, [&before[..], rest].concat()))
        });
        for way in by_other_wins.chain(by_other_moves) {
            meter.work(way.1.len())?;
            let route = self.route(way);
            if !route.is_told_as(known) {
                return Ok(Some(route));
            }
        }
        Ok(None)
    }

    /// The search's own way to a node: how it opens, and its moves.
    fn way_to(&self, reversed: &ReverseEdges, mut number: u32) -> (Opened, Vec<Edge>) {
        let (graph, mut edges) = (&self.search.graph, Vec::new());
        while graph.node(number).parent != NO_NODE {
            let from_parent =
                reversed.of(number).map(|(_, edge)| *edge).filter(|edge| edge.from == graph.node(number).parent);
            let edge = from_parent.last().expect("the move from a parent is a cheapest one");
            edges.push(edge);
            number = edge.from;
        }
        edges.reverse();
        (*graph.openings.iter().find(|opened| opened.to == number).expect("a node with no parent is a start"), edges)
    }

    fn route(&self, (opened, edges): (Opened, Vec<Edge>)) -> Route {
        let search = &*self.search;
        let opening = Opening {
            start: search.world.map.cell(opened.start as usize),
            rest: search.cell(opened.to),
            cost: opened.cost,
        };
        search.graph.legs.route(search.world, opening, edges.iter().map(|edge| edge.leg).collect())
    }

    /// Spells the first word letter by letter, following all the states that the letters so far can lead to.
    pub fn first_word(&self) -> Option<Route> {
        let (graph, edges_by_source) = (&self.search.graph, self.edges_by_source());
        let label = |edge: &Edge| graph.legs.get(edge.leg).choice.label;
        let mut current: Vec<u32> = graph.openings.iter().map(|opened| opened.to).collect();
        let mut taken: Vec<Vec<Edge>> = Vec::new();
        let mut number = loop {
            if let Some(&win) = current.iter().find(|&&number| self.search.state(number).is_won) {
                break win;
            }
            let options = || current.iter().filter_map(|from| edges_by_source.get(from)).flat_map(|edges| *edges);
            let letter = options().map(label).min()?;
            let mut spelled: Vec<Edge> = options().filter(|edge| label(edge) == letter).copied().collect();
            spelled.sort_unstable_by_key(|edge| edge.to);
            spelled.dedup_by_key(|edge| edge.to);
            current = spelled.iter().map(|edge| edge.to).collect();
            taken.push(spelled);
        };
        let mut edges = Vec::with_capacity(taken.len());
        for spelled in taken.iter().rev() {
            edges.push(*spelled.iter().find(|edge| edge.to == number)?);
            number = edges[edges.len() - 1].from;
        }
        edges.reverse();
        Some(self.route((*graph.openings.iter().find(|opened| opened.to == number)?, edges)))
    }
}
