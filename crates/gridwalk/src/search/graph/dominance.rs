//! Duplicate detection and dominance pruning: whether a way to a state is worth keeping.

use super::{Graph, Node};
use crate::cost::Units;
use crate::search::visited::{Layer, Newest};
use crate::search::{NO_NODE, Numbering, State};

/// When a node on the same place that costs no more stands in for another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dominance {
    /// Only if their states are the same.
    None,
    /// If it has no less of any budget, and is no later.
    Resources,
    /// If it is no later, whatever its budgets.
    EndlessBudgets,
    /// If it has no less of any budget, and can idle until the other's time, at this cost a move.
    Waiting(Units),
}

pub(crate) enum Offer {
    Dominated,
    /// The state has this node, which costs no more.
    Known(u32),
    Better(Slot),
}

/// Where a state belongs.
pub(crate) struct Slot {
    layer: Layer,
    page: u32,
    /// The state's node, if it has one.
    node: u32,
}

impl Dominance {
    pub fn describe(self, numbering: &Numbering) -> &'static str {
        match (self, numbering.ranking.budgets.is_empty(), numbering.clock.has_dominance()) {
            (Dominance::None, ..) => "duplicate states only",
            (Dominance::Waiting(_), ..) => "dominance: an agent that can wait stands in for one that comes later",
            (Dominance::EndlessBudgets, ..) => "dominance: budgets are left aside, since none has run out",
            (_, true, _) => "dominance: earlier is never worse",
            (_, false, false) => "dominance: more of a budget is never worse",
            (_, false, true) => "dominance: earlier is never worse, nor is more of a budget",
        }
    }
}

impl Graph {
    #[inline(always)]
    fn layer(&self, numbering: &Numbering, state: State) -> Layer {
        let (family, phase) = match self.dominance {
            Dominance::None => (state.mode, state.time),
            _ if state.can_idle => (numbering.modes.family(state.mode), (1 << 62) + state.time % 2),
            Dominance::Waiting(_) => (numbering.modes.family(state.mode), state.time),
            _ => (numbering.modes.family(state.mode), numbering.clock.phase(state.time)),
        };
        Layer { family, pieces: state.pieces, phase: phase | u64::from(state.is_won) << 63 }
    }

    /// Speeds up the offers of states like this one.
    #[inline(always)]
    pub(in crate::search) fn expect(&mut self, numbering: &Numbering, state: State) {
        self.visited.expect(self.layer(numbering, state));
    }

    /// For two in one layer and place, each a mode, a time and a cost.
    #[inline(always)]
    fn dominates(&self, numbering: &Numbering, first: (u32, u64, Units), second: (u32, u64, Units)) -> bool {
        let rank = |mode: u32| numbering.ranks[mode as usize];
        let idling = match self.dominance {
            Dominance::Waiting(idle_cost) => idle_cost.saturating_mul(second.1.saturating_sub(first.1)),
            _ => 0,
        };
        first.1 <= second.1
            && (first.2 + self.margin).saturating_add(idling) <= second.2
            && (self.dominance == Dominance::EndlessBudgets
                || numbering.ranking.dominates(rank(first.0), rank(second.0)))
    }

    #[inline(always)]
    pub(in crate::search) fn offer(&self, numbering: &Numbering, state: State, cost: Units) -> Offer {
        let layer = self.layer(numbering, state);
        let page = self.visited.page(layer, state.pos);
        let newest = self.visited.get(page, state.pos);
        if self.dominance == Dominance::None && newest.cost < u32::MAX && Units::from(newest.cost) <= cost {
            return Offer::Known(newest.node);
        }
        let (mut number, mut own) = (newest.node, NO_NODE);
        while let Some(other) = self.nodes.get(number as usize) {
            if (other.mode, other.time) == (state.mode, state.time) {
                if other.cost <= cost {
                    return Offer::Known(number);
                }
                own = number;
            } else if self.dominates(numbering, (other.mode, other.time, other.cost), (state.mode, state.time, cost)) {
                return Offer::Dominated;
            }
            number = other.older;
        }
        Offer::Better(Slot { layer, page, node: own })
    }

    /// Opens the state's node at this cost, and returns its number.
    #[inline(always)]
    pub(in crate::search) fn accept(
        &mut self,
        numbering: &Numbering,
        slot: Slot,
        state: State,
        cost: Units,
        parent: u32,
    ) -> u32 {
        let newest = |node| Newest { node, cost: cost.try_into().unwrap_or(u32::MAX) };
        if let Some(node) = self.nodes.get_mut(slot.node as usize) {
            (node.cost, node.parent, node.is_closed) = (cost, parent, false);
            if self.dominance == Dominance::None {
                self.visited.set(slot.page, slot.layer, state.pos, newest(slot.node));
            }
            return slot.node;
        }
        let (number, older) = (self.nodes.len() as u32, self.visited.get(slot.page, state.pos).node);
        let State { time, pos, mode, pieces, is_won, can_idle } = state;
        self.nodes.push(Node {
            cost,
            time,
            pos,
            mode,
            pieces,
            parent,
            older,
            is_won,
            can_idle,
            is_closed: false,
            was_expanded: false,
        });
        self.visited.set(slot.page, slot.layer, pos, newest(number));
        if older != NO_NODE {
            self.drop_dominated(numbering, number);
        }
        number
    }

    /// Closes the nodes that a new one dominates, and takes them off its list.
    fn drop_dominated(&mut self, numbering: &Numbering, newest: u32) {
        let label = |node: &Node| (node.mode, node.time, node.cost);
        let (own, mut kept) = (label(self.node(newest)), newest as usize);
        while let Some(other) = self.nodes.get(self.nodes[kept].older as usize) {
            let (number, older) = (self.nodes[kept].older as usize, other.older);
            if self.dominates(numbering, own, label(other)) {
                (self.nodes[number].is_closed, self.nodes[kept].older) = (true, older);
            } else {
                kept = number;
            }
        }
    }

    /// The node of a state, unless it has none or another dominates it.
    pub fn find(&self, numbering: &Numbering, state: State) -> Option<u32> {
        if let Offer::Known(number) = self.offer(numbering, state, Units::MAX / 2) { Some(number) } else { None }
    }
}
