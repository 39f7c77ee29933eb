//! The least budget that would make a level winnable.

use std::fmt;

use super::parameters::parameters;
use super::trials::Trials;
use crate::meter::Meter;
use crate::{Puzzle, Solver};

/// Values tried one by one, where more is not proved to do no harm.
const TRIED_IN_TURN: usize = 16;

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
        parameters(puzzle).into_iter().find_map(|number| {
            let larger = number.given.checked_add(1)?..=number.given.saturating_add(MOST_ADDED);
            let needed =
                Trials::new(self, puzzle, &number, meter.aside(effort)).least(larger, TRIED_IN_TURN).ok()??;
            Some(Shortfall { name: number.name, given: number.given, needed })
        })
    }
}
