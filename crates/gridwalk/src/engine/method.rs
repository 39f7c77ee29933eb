//! What the planner knows of a way to search, and what it hands one.

use super::{Engine, Tally, Workshop};
use crate::abort::{Abort, Decline};
use crate::compile::{Bound, Budget, Compiled, Ranking};
use crate::cost::Units;
use crate::feature::Features;
use crate::meter::Meter;
use crate::world::World;
use crate::{Puzzle, Route};

/// One search's input.
#[derive(Clone, Copy)]
pub(crate) struct Input<'a> {
    pub puzzle: &'a Puzzle,
    pub world: &'a World,
    pub compiled: &'a Compiled,
    /// The world's features that bear on the question.
    pub features: &'a Features,
    /// A state may be skipped for one on the same cell that has no less of these and costs no more.
    pub budgets: &'a [Budget],
    /// Routes that cost more do not count.
    pub limit: Units,
    /// The caller named the engine, so it runs even where another would be faster.
    pub is_named: bool,
    /// If not, the least cost is enough.
    pub needs_route: bool,
    pub history: History,
    /// Every step is to be the interpreter's own.
    pub is_unaided: bool,
}

/// What the queries before this one say about those to come.
#[derive(Clone, Copy, Default)]
pub(crate) struct History {
    /// States that they visited in this world.
    pub states: u64,
    /// The end that this query has in common with enough others to pay for one search from there.
    pub shared_end: Option<SharedEnd>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum SharedEnd {
    Start,
    Goal,
}

impl<'a> Input<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Input<'a> {
        let (world, compiled) = (&*puzzle.world, &*puzzle.compiled);
        let (features, budgets, history) = (&world.features, compiled.budgets(), History::default());
        Input {
            puzzle,
            world,
            compiled,
            features,
            budgets,
            limit: world.limit,
            is_named: false,
            needs_route: true,
            history,
            is_unaided: false,
        }
    }

    /// The same question for the reference engine.
    pub fn unaided(self) -> Input<'a> {
        Input { budgets: &[], is_unaided: true, ..self }
    }

    /// A lower bound on the cost from a state to the goal, if the moves allow one above zero.
    pub fn bound(&self, ranking: &Ranking) -> Option<Bound> {
        Bound::new(self.world, self.compiled.slopes(), &self.puzzle.starts, &self.puzzle.goals, ranking)
    }

    /// Leaves the puzzle to a later engine unless this one is expected to be the fastest.
    pub fn only_if_ahead(&self, is_ahead: bool) -> Result<(), Abort> {
        Decline::NotAhead.unless(is_ahead || self.is_named)
    }
}

pub(crate) enum Answer {
    Route(Route),
    /// Only where no route is needed.
    Cost(Units),
    /// With the reason, if the engine knows a particular one.
    NoRoute(Option<String>),
}

/// An engine, or a limited use of one. `R` is [`Solve`] or [`Wander`].
pub(crate) struct Method<R> {
    pub engine: Engine,
    /// What `--explain` says when it answers.
    pub merit: &'static str,
    /// Names the features that it supports, and tests all else that it needs.
    pub accepts: fn(Input, &mut Meter) -> Result<(), Abort>,
    pub run: R,
}

/// Finds a cheapest route.
pub(crate) type Solve = fn(Input, &mut Workshop, &mut Meter) -> Result<Answer, Abort>;

/// Tallies every resting state within the limit, with no goal.
pub(crate) type Wander = fn(Input, &mut Workshop, &mut Meter, &mut Tally) -> Result<(), Abort>;
