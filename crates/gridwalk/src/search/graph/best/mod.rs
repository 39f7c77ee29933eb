//! All the cheapest routes, as the moves that are part of one.

mod count;
mod picks;

use rustc_hash::FxHashMap;

use super::Edge;
use crate::Offset;
use crate::cost::{self, TOO_DEAR};
use crate::error::abort::{Abort, Decline};
use crate::meter::Meter;
use crate::search::{Search, State};
use crate::space::Pos;

/// The search's graph has only the edges and openings of cheapest routes.
pub(crate) struct BestRoutes<'s, 'a> {
    pub search: &'s mut Search<'a>,
    pub wins: Vec<u32>,
}

impl<'s, 'a> BestRoutes<'s, 'a> {
    /// `None` if there is no route. The search has begun, and its purpose is all the cheapest ways.
    pub fn find(
        search: &'s mut Search<'a>,
        goes_on: &mut dyn FnMut(&Search, State) -> bool,
        meter: &mut Meter,
    ) -> Result<Option<Self>, Abort> {
        let mut wins = Vec::new();
        while let Some(number) = search.pop(meter)? {
            let (state, cost) = (search.state(number), search.graph.node(number).cost);
            if search.bound() > search.limit {
                break;
            }
            meter.lower_bound = meter.lower_bound.max(search.bound());
            if !state.is_won {
                Decline::BoundTooLoose.unless(!wins.is_empty() || goes_on(search, state))?;
                search.expand(number, meter)?;
            } else if cost == TOO_DEAR {
                return Err(Abort::too_dear());
            } else {
                search.limit = cost;
                wins.push(number);
            }
        }
        if wins.is_empty() {
            return Ok(None);
        }
        let graph = &mut search.graph;
        graph.drop_forgotten_edges();
        let cost = |number: u32| graph.nodes[number as usize].cost;
        let is_tight = |edge: &Edge| cost::add(cost(edge.from), graph.legs.get(edge.leg).cost) == cost(edge.to);
        let leads_to_win = graph.reversed().leading_to(wins.clone(), |place| is_tight(&graph.edges[place]));
        graph.edges.retain(|edge| leads_to_win[edge.to as usize] && is_tight(edge));
        graph.openings.retain(|opened| leads_to_win[opened.to as usize] && opened.cost == cost(opened.to));
        Ok(Some(BestRoutes { search, wins }))
    }

    /// By position in reading order, whether some route starts on, passes or rests on a cell.
    pub fn cells(&mut self, meter: &mut Meter) -> Result<Vec<bool>, Abort> {
        let padded = self.search.numbering().padded;
        let search = &mut *self.search;
        let mut is_used = vec![false; padded.size];
        let mut mark = |places: &[Pos]| places.iter().for_each(|pos| is_used[pos.index()] = true);
        for &opened in &search.graph.openings {
            mark(&[padded.pos(search.world.map.cell(opened.start as usize))]);
            search.watch_opening(opened, meter, |passage, _| mark(passage.places))?;
        }
        search.graph.edges.iter().for_each(|edge| mark(&[search.state(edge.to).pos]));
        if search.world.has_long_moves() {
            search.watch_edges(meter, |_, places| mark(places))?;
        }
        Ok(padded.in_reading_order(|pos| is_used[pos.index()]))
    }

    fn told(&self, edge: &Edge) -> (u32, Offset, Option<u32>) {
        self.search.graph.legs.get(edge.leg).told(self.search.world.file())
    }

    fn edges_by_source(&self) -> FxHashMap<u32, &[Edge]> {
        self.search.graph.edges.chunk_by(|a, b| a.from == b.from).map(|edges| (edges[0].from, edges)).collect()
    }
}
