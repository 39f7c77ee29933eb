//! The front door to every search.

mod crew;
mod many;
mod options;
mod outcome;
mod planner;
mod watch;

use std::fmt;

pub use options::Options;
pub use outcome::{Halt, Outcome, Reason, Report};
pub use watch::Watch;

use crate::abort::Abort;
use crate::engine::Workshop;
use crate::meter::Meter;
use crate::{Attempt, Engine, Error, Puzzle, Stopped, Verdict};

/// Searches puzzles under [`Options`], and keeps its working memory from one search to the next.
///
/// ```
/// use std::time::Duration;
/// use gridwalk::{Options, Puzzle, Rules, Solver};
///
/// let puzzle = Puzzle::new(&"S..\n.#.\n..G".parse()?, &Rules::builtin("maze")?)?;
/// let mut solver = Solver::new(Options::default().timeout(Duration::from_secs(5)));
/// let route = solver.solve(&puzzle).outcome.into_route()?;
/// assert_eq!(route.map(|route| route.len()), Some(4));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Solver {
    options: Options,
    workshop: Workshop,
}

impl Solver {
    /// A solver with these options.
    pub fn new(options: Options) -> Solver {
        Solver { options, workshop: Workshop::default() }
    }

    /// The options that it searches under.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// Finds a cheapest route, or proves that there is none.
    pub fn solve(&mut self, puzzle: &Puzzle) -> Report {
        let mut meter = self.meter(puzzle);
        self.plan(puzzle, &mut meter)
    }

    /// Plays proposed moves, to see whether they are legal and win, and what they cost.
    ///
    /// ```
    /// use gridwalk::{Attempt, Puzzle, Rules, Solver, Verdict};
    ///
    /// let puzzle = Puzzle::new(&"S#\n.G".parse()?, &Rules::builtin("maze")?)?;
    /// let verdict = Solver::default().verify(&puzzle, &Attempt::word("rd"))?;
    /// assert!(matches!(verdict, Verdict::Fails { at_move: Some(1), .. }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// At a limit, or at a mistake in the rules.
    pub fn verify(&mut self, puzzle: &Puzzle, attempt: &Attempt) -> Result<Verdict, Halt> {
        let mut meter = self.meter(puzzle);
        puzzle.replay(attempt, &mut meter).map_err(|abort| self.halt(abort, &meter))
    }

    pub(crate) fn meter(&self, puzzle: &Puzzle) -> Meter {
        Meter::new(self.options.allowance.clone(), puzzle.world.file().scale, puzzle.world.step_bytes)
    }

    pub(crate) fn halt(&self, abort: Abort, meter: &Meter) -> Halt {
        match abort {
            Abort::Limit(limit) => Halt::Stopped(Stopped { limit, progress: meter.progress() }),
            Abort::Failed(error) => Halt::Failed(error),
            Abort::Declined(why) => {
                let engine = self.options.engine.map_or("", Engine::name);
                Halt::Failed(Error::new(format!("the {engine} engine declines: {}", why.reason())))
            }
        }
    }
}

impl Puzzle {
    /// Finds a cheapest route with the default [`Options`]. A [`Solver`] offers more.
    pub fn solve(&self) -> Outcome {
        Solver::default().solve(self).outcome
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("options", &self.options).finish_non_exhaustive()
    }
}
