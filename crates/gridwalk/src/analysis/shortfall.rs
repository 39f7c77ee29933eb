//! The least budget that would make a level winnable.

use std::fmt;

use super::dials::{Dial, dials};
use crate::meter::Meter;
use crate::{Puzzle, Solver};

/// Values tried one by one, where more is not proved to do no harm.
const TRIED_IN_TURN: i64 = 16;

/// The most that is added where it is.
const MOST_ADDED: i64 = 1 << 40;

/// The searches for one number may visit this many states, and this many more for each that the check took.
const LEAST_EFFORT: u64 = 1 << 19;
const EFFORT: u64 = 64;

/// A number that is too small for a level to be won. It prints as `needs K = 3; you gave 1`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shortfall {
    /// The parameter; or the variable, if the rule file gives its size as a plain number.
    pub name: String,
    /// Its present value.
    pub given: i64,
    /// The least larger value with which the level can be won.
    pub needed: i64,
}

impl fmt::Display for Shortfall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "needs {} = {}; you gave {}", self.name, self.needed, self.given)
    }
}

impl Solver {
    /// This is only advice, so a limit or a mistake in the rules ends it without a word.
    pub(super) fn shortfall(&mut self, puzzle: &Puzzle, meter: &Meter) -> Option<Shortfall> {
        let effort = LEAST_EFFORT + EFFORT * meter.states + puzzle.map().len() as u64;
        dials(puzzle).into_iter().find_map(|dial| {
            let mut trials = Trials { solver: self, puzzle, dial: &dial, meter: meter.aside(effort) };
            let extra = if dial.is_monotone(puzzle) { trials.by_halves() } else { trials.in_turn() }?;
            Some(Shortfall { name: dial.name, given: dial.given, needed: dial.given + extra })
        })
    }
}

struct Trials<'a> {
    solver: &'a mut Solver,
    puzzle: &'a Puzzle,
    dial: &'a Dial,
    meter: Meter,
}

#[derive(Clone, Copy, PartialEq)]
enum Trial {
    Wins,
    Loses,
    /// The rules do not allow the value, as with a start above its max.
    Refused,
}

impl Trials<'_> {
    /// `None` if the search came to no answer.
    fn run(&mut self, extra: i64) -> Option<Trial> {
        self.meter.poll().ok()?;
        let Some(raised) = self.dial.raised(self.puzzle, extra) else { return Some(Trial::Refused) };
        self.meter.lower_bound = 0;
        let route = self.solver.plan(&raised, &mut self.meter).outcome.into_route().ok()?;
        Some(if route.is_some() { Trial::Wins } else { Trial::Loses })
    }

    fn in_turn(&mut self) -> Option<i64> {
        for extra in 1..=TRIED_IN_TURN {
            if self.run(extra)? == Trial::Wins {
                return Some(extra);
            }
        }
        None
    }

    /// Finds a value that wins next to one that loses, and makes sure that all below that one lose too.
    fn by_halves(&mut self) -> Option<i64> {
        let (mut losing, mut other) = (0, None);
        loop {
            let extra = match other {
                None if losing >= MOST_ADDED => return None,
                None => 4 * losing + 1,
                Some((extra, trial)) if extra == losing + 1 => {
                    let is_least = self.dial.is_monotone(&self.dial.raised(self.puzzle, losing)?);
                    return (trial == Trial::Wins && is_least).then_some(extra);
                }
                Some((extra, _)) => losing.midpoint(extra),
            };
            match self.run(extra)? {
                Trial::Loses => losing = extra,
                trial => other = Some((extra, trial)),
            }
        }
    }
}
