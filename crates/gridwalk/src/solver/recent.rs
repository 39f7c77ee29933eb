//! What a solver remembers of its last queries, so that work which they have in common is done once it pays.

use std::sync::{Arc, Weak};

use crate::kernel::dial::Direction;
use crate::world::World;
use crate::{Cell, Puzzle};

/// A search of its own spends on each state about what a shared one spends on this many cells.
const CELLS_A_STATE: u64 = 6;

/// Setting a search up counts as this many states.
const SETTING_UP: u64 = 16;

/// What earlier queries in the same world tell about this one.
#[derive(Clone, Copy, Default)]
pub(super) struct History {
    /// How many states they visited.
    pub states: u64,
    /// From the end that a run of them shares, if one search for them all would pay.
    pub shared_search: Option<Direction>,
}

#[derive(Default)]
pub(super) struct Recent {
    world: Weak<World>,
    states: u64,
    /// The last start and the last goal, each with the states of the unbroken run of queries that had it.
    runs: [(Cell, u64); 2],
}

impl Recent {
    /// As if queries in this puzzle's world had visited so many states.
    pub fn after(puzzle: &Puzzle, states: u64) -> Recent {
        Recent { world: Arc::downgrade(&puzzle.world), states, runs: Default::default() }
    }

    /// `to_come` is how many queries, this one included, are known to have the same end.
    pub fn history(&mut self, puzzle: &Puzzle, to_come: usize) -> History {
        if self.world.as_ptr() != Arc::as_ptr(&puzzle.world) {
            *self = Recent::after(puzzle, 0);
        }
        let Some(ends) = puzzle.only_ends() else { return History { states: self.states, shared_search: None } };
        for (run, cell) in self.runs.iter_mut().zip(ends).filter(|(run, cell)| run.0 != *cell) {
            *run = (cell, 0);
        }
        let [(_, from_start), (_, to_goal)] = self.runs;
        let (end, states) =
            if to_goal >= from_start { (Direction::Backward, to_goal) } else { (Direction::Forward, from_start) };
        // The very same query again is no run: it would only get another of its routes.
        let pays =
            from_start != to_goal && states.saturating_mul(CELLS_A_STATE * to_come as u64) >= puzzle.map().len() as u64;
        History { states: self.states, shared_search: pays.then_some(end) }
    }

    pub fn add(&mut self, states: u64) {
        self.states += states;
        self.runs.iter_mut().for_each(|(_, sum)| *sum += states + SETTING_UP);
    }
}
