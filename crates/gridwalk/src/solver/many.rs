//! Many puzzles on all cores.

use std::ops::ControlFlow;

use super::{Outcome, Report, Solver};
use crate::{Limit, Puzzle};

impl Solver {
    /// Solves the puzzles on all cores, and hands each report to `each` in their order, on the calling thread.
    /// `Break` drops the rest. The timeout and the memory limit cover the call as a whole.
    ///
    /// Queries on one map come from [`Puzzle::between`], and share what is prepared.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use gridwalk::{Puzzle, Rules, Solver};
    ///
    /// let puzzle = Puzzle::new(&"....\n.##.".parse()?, &Rules::builtin("maze")?)?;
    /// let queries = [puzzle.between((1, 0), (1, 3))?, puzzle.between((0, 0), (0, 2))?];
    /// let mut lengths = Vec::new();
    /// Solver::default().solve_many(&queries, |_, report| {
    ///     lengths.push(report.outcome.route().map(|route| route.len()));
    ///     ControlFlow::Continue(())
    /// });
    /// assert_eq!(lengths, [Some(5), Some(2)]);
    /// # Ok::<(), gridwalk::Error>(())
    /// ```
    pub fn solve_many(&mut self, puzzles: &[Puzzle], mut each: impl FnMut(usize, Report) -> ControlFlow<()>) {
        self.in_order(
            puzzles.iter().enumerate(),
            |(_, puzzle), solver| solver.solve(puzzle),
            |report| matches!(report.outcome, Outcome::Stopped(stopped) if stopped.limit == Limit::Memory),
            |(index, _), report| each(index, report),
        );
    }
}
