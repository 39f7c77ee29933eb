//! The least or the most of a parameter with which a puzzle can be won.

use std::ops::RangeInclusive;

use gridwalk_text::quote;

use super::parameters::Parameter;
use super::trials::Trials;
use crate::{Error, Halt, Puzzle, Route, Solver};

/// What [`Solver::least`] or [`Solver::most`] finds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Extreme {
    /// The parameter's value.
    pub value: i64,
    /// The puzzle with that value.
    pub puzzle: Puzzle,
    /// A cheapest route of that puzzle.
    pub route: Route,
}

impl Solver {
    /// The least value in `range` of a parameter with which there is a route, if any.
    ///
    /// That takes a few searches where more is proved never to be worse, and else one for each value. Values that the
    /// rules refuse, such as a start below its `min`, are left out.
    ///
    /// ```
    /// use gridwalk::{Puzzle, Rules, Solver};
    ///
    /// let puzzle = Puzzle::new(&"S#.#G".parse()?, &Rules::builtin("break-walls")?)?;
    /// assert_eq!(Solver::default().least(&puzzle, "K", 0..=1_000_000)?.map(|least| least.value), Some(2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// At a limit or a mistake in the rules; if the parameter is no whole number; or if every value is refused.
    pub fn least(
        &mut self,
        puzzle: &Puzzle,
        parameter: &str,
        range: RangeInclusive<i64>,
    ) -> Result<Option<Extreme>, Halt> {
        self.extreme(puzzle, parameter, range, |trials, range| trials.least(range, usize::MAX))
    }

    /// As [`Solver::least`], for the greatest such value.
    ///
    /// # Errors
    /// As [`Solver::least`].
    pub fn most(
        &mut self,
        puzzle: &Puzzle,
        parameter: &str,
        range: RangeInclusive<i64>,
    ) -> Result<Option<Extreme>, Halt> {
        self.extreme(puzzle, parameter, range, |trials, range| trials.most(range))
    }

    fn extreme(
        &mut self,
        puzzle: &Puzzle,
        parameter: &str,
        range: RangeInclusive<i64>,
        find: fn(&mut Trials, RangeInclusive<i64>) -> Result<Option<i64>, Halt>,
    ) -> Result<Option<Extreme>, Halt> {
        let (number, first) = (Parameter::of_parameter(puzzle, parameter)?, *range.start());
        if range.is_empty() {
            return Err(Error::new(format!("the range of {} is empty", quote(parameter))).into());
        }
        let meter = self.meter(puzzle);
        let mut trials = Trials::new(self, puzzle, &number, meter);
        let Some(value) = find(&mut trials, range)? else {
            let help = format!("that is with {parameter} = {first}, and the rules refuse the rest of the range too");
            let refusal = number.set(puzzle, first).err().filter(|_| !trials.has_searched);
            return refusal.map_or(Ok(None), |error| Err(error.with_help(help).into()));
        };
        let puzzle = number.set(puzzle, value)?;
        Ok(trials.route(&puzzle)?.map(|route| Extreme { value, puzzle, route }))
    }
}
