//! The cells that a search's moves pass.

use super::graph::Opened;
use super::{Search, State};
use crate::cost::Units;
use crate::error::abort::Abort;
use crate::meter::Meter;
use crate::space::Pos;

/// A move within the limit, or an opening.
pub(crate) struct Passage<'a> {
    /// Those that a step lands on.
    pub places: &'a [Pos],
    pub rest: State,
    /// Of the whole way, to the end of this.
    pub cost: Units,
}

impl Search<'_> {
    pub fn list_passes(&mut self) {
        self.successors.list.lists_passes = true;
    }

    /// The position of a place's cell in reading order.
    pub fn index(&self, pos: Pos) -> usize {
        self.world.map.index_within(self.numbering().padded.cell(pos))
    }

    /// The moves of the node that was expanded last, which is `from`.
    pub fn passages(&self, from: u32) -> impl Iterator<Item = Passage<'_>> {
        let (file, paid) = (self.world.file(), self.graph.node(from).cost);
        let passages = self.successors.list.with_passes();
        passages
            .map(move |(made, places)| Passage { places, rest: made.state, cost: file.combine(paid, made.cost) })
            .filter(|passage| passage.cost <= self.limit)
    }

    /// Shows `watch` an opening. The start is among its places only if a step comes back there.
    pub fn watch_opening<T>(
        &self,
        opened: Opened,
        meter: &mut Meter,
        watch: impl FnOnce(Passage, &mut Meter) -> T,
    ) -> Result<T, Abort> {
        let (world, padded) = (self.world, &self.numbering().padded);
        let mut list = super::successors::List::new(padded.size);
        list.lists_passes = true;
        world.open(world.map.cell(opened.start as usize), self.first_goals(), meter, |_, agent| {
            list.pass(padded.pos(agent.cell))
        })?;
        Ok(watch(Passage { places: list.under_way(), rest: self.state(opened.to), cost: opened.cost }, meter))
    }

    /// Shows `watch` the places of each edge of the graph, with the edge's number.
    pub fn watch_edges(&mut self, meter: &mut Meter, mut watch: impl FnMut(usize, &[Pos])) -> Result<(), Abort> {
        self.list_passes();
        let mut number = 0;
        while let Some(from) = self.graph.edges.get(number).map(|edge| edge.from) {
            let state = self.state(from);
            self.successors.generate(state, None, meter)?;
            for edge in self.graph.edges[number..].iter().take_while(|edge| edge.from == from) {
                let (to, leg) = (self.state(edge.to), *self.graph.legs.get(edge.leg));
                for (&made, places) in self.successors.list.with_passes() {
                    if made.state == to && self.successors.leg(state, made) == leg {
                        watch(number, places);
                    }
                }
                meter.work(self.successors.list.moves.len())?;
                number += 1;
            }
        }
        Ok(())
    }
}
