//! Searches the puzzle with its refills capped first, which has budgets to skip states by and every route of the real
//! one. If it has no route, neither has the real one; and if its best route never overflows, that is the answer.

use super::Solver;
use super::outcome::Found;
use crate::engine::Input;
use crate::meter::Meter;
use crate::{Attempt, Outcome, Report, Verdict};

impl Solver {
    /// `None` if the capped puzzle does not settle it.
    pub(super) fn find_capped(&mut self, input: Input, meter: &mut Meter) -> Option<Report<Found>> {
        let capped = self.options.engine.is_none().then(|| input.puzzle.capped())??;
        let report = self.find_by_engines(Input::new(&capped), meter);
        let outcome = match &report.outcome {
            Found::Outcome(Outcome::Solved(route)) => match input.puzzle.replay(&Attempt::from(route), meter).ok()? {
                Verdict::Wins(real) if real.cost() == route.cost() && real.word() == route.word() => {
                    Outcome::Solved(real)
                }
                _ => return None,
            },
            Found::Outcome(outcome @ (Outcome::Impossible(_) | Outcome::Stopped(_))) => outcome.clone(),
            _ => return None,
        };
        Some(report.map(|_| Found::Outcome(outcome)))
    }
}
