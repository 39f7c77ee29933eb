//! What the rules prove about states with pieces: what a win still costs, and which moves need not be tried.

mod alone;
mod corral;
mod demands;
mod matching;
mod placing;
mod pushes;

use alone::{Alone, NO_WAY};
use corral::Corrals;
use demands::Demand;
use placing::Placing;

use super::position::{Position, Translator};
use super::table::Table;
use crate::abort::Abort;
use crate::engine::Input;
use crate::meter::Meter;
use crate::world::Region;

pub(super) struct Proofs {
    /// By cell, the least cost of the agent's way to a goal. Empty if nothing is known.
    to_goal: Vec<u32>,
    /// Slots of pieces that must not vanish. One past them all can never be filled.
    needed: Vec<usize>,
    gone: u32,
    /// At most one for each kind, so that their costs add up.
    placings: Vec<Placing>,
    corrals: Option<Corrals>,
}

impl Proofs {
    pub fn new(input: Input, translator: &Translator, meter: &mut Meter) -> Result<Proofs, Abort> {
        let (mut needed, mut placings, mut placed_kinds) = (Vec::new(), Vec::new(), Vec::new());
        for demand in demands::of(input.world) {
            match demand {
                Demand::Left { least: 0, .. } => {}
                Demand::Left { kind, least } => {
                    needed.push(translator.kinds[kind].clone().nth(least - 1).unwrap_or(usize::MAX))
                }
                Demand::Placed { kind, .. } if placed_kinds.contains(&kind) => {}
                Demand::Placed { kind, set, least } => {
                    placings.push(Placing::new(input, (kind, translator.kinds[kind].clone()), set, least, meter)?);
                    placed_kinds.push(kind);
                }
            }
        }
        let to_goal = match (&input.puzzle.goals, Alone::agent(input)) {
            (Region::Cells(goals), Some(agent)) => agent.costs_to(goals.iter().map(|&goal| goal as usize), meter)?,
            _ => Vec::new(),
        };
        let pushed = placings.first().filter(|placing| placing.pushes.is_some());
        let corrals = pushed.and_then(|placing| Corrals::new(input, &placing.targets));
        Ok(Proofs { to_goal, needed, gone: translator.gone, placings, corrals })
    }

    /// Whether a bound takes less time than looking a state up.
    pub fn are_quick(&self) -> bool {
        self.placings.is_empty() && !self.to_goal.is_empty()
    }

    /// Readies them for the states that follow this one.
    pub fn take_up(&mut self, table: &Table) {
        self.placings.iter_mut().for_each(|placing| placing.take_up(&table.position.pieces));
    }

    /// Whether the pieces of the state on the table might let it win.
    pub fn may_win(&self, table: &Table) -> bool {
        self.placings.iter().all(|placing| placing.may_be_done(&table.position.pieces))
    }

    /// The only pieces that need be pushed from this state, if some are proved to be.
    pub fn corral(&mut self, table: &Table) -> Option<&[u32]> {
        let (corrals, pushes) = (self.corrals.as_mut()?, self.placings[0].pushes.as_ref()?);
        corrals.choose(table, pushes).then_some(&corrals.chosen[..])
    }

    /// A quick test that no win can follow a state. `before` are the pieces of the one that it follows.
    #[inline]
    pub fn is_hopeless(&mut self, position: Position<&[u32]>, before: &[u32]) -> bool {
        self.to_goal.get(position.agent as usize) == Some(&NO_WAY)
            || self.needed.iter().any(|&slot| position.pieces.get(slot).is_none_or(|&piece| piece == self.gone))
            || self.placings.iter_mut().any(|placing| placing.is_hopeless(position.pieces, before))
    }

    /// The least that a win still costs; `None` if there can be none.
    #[inline]
    pub fn bound(&mut self, position: Position<&[u32]>) -> Option<u64> {
        let placing = self.placings.iter_mut().map(|placing| placing.cost(position.pieces)).sum::<Option<u64>>()?;
        let way = Some(self.to_goal.get(position.agent as usize).copied().unwrap_or(0)).filter(|&way| way != NO_WAY)?;
        Some(placing.max(way.into()))
    }

    pub fn bytes(&self) -> usize {
        let placings: usize = self.placings.iter().map(Placing::bytes).sum();
        placings + size_of_val(&self.to_goal[..]) + self.corrals.as_ref().map_or(0, Corrals::bytes)
    }
}
