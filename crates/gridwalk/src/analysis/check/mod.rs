//! Can a level be won, and where can the player get stuck?

mod doom;
mod findings;
mod sealed;
mod survey;
mod unneeded;

pub use doom::Doom;
pub use findings::{Check, CheckOptions};
use survey::Survey;
pub use unneeded::{Part, Unneeded};

use super::RouteCount;
use super::best::with_best_routes;
use super::nearest::Distances;
use crate::abort::{Abort, Limit};
use crate::cost::TOO_DEAR;
use crate::engine::Input;
use crate::engine::explorer::Explorer;
use crate::meter::Meter;
use crate::rules::model::{At, Ground};
use crate::{Cell, Halt, Puzzle, Solver};

impl Solver {
    /// Examines every state that a player can reach.
    ///
    /// ```
    /// use gridwalk::{Puzzle, Rules, Solver};
    ///
    /// let rules = Rules::builtin("horse")?.with("K", 0)?;
    /// let check = Solver::default().check(&Puzzle::new(&"S#.\n##G".parse()?, &rules)?)?;
    /// assert_eq!(check.shortfall.map(|lack| lack.to_string()).as_deref(), Some("needs K = 1; you gave 0"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// At a limit, or at a mistake in the rules.
    pub fn check(&mut self, puzzle: &Puzzle) -> Result<Check, Halt> {
        let check = self.check_with(puzzle, CheckOptions::default())?;
        check.stopped.map_or(Ok(check), |stopped| Err(Halt::Stopped(stopped)))
    }

    /// As [`Solver::check`], with more findings. Once it knows whether the level can be won, a limit is no error: it
    /// keeps what it has proved, and says so in [`Check::stopped`].
    ///
    /// # Errors
    /// At a limit before that, or at a mistake in the rules. Under `combine = "max"`, if wins are to be compared.
    pub fn check_with(&mut self, puzzle: &Puzzle, options: CheckOptions) -> Result<Check, Halt> {
        puzzle.map().check_boxes(puzzle.rules())?;
        let (input, meter) = (self.input(puzzle), &mut self.meter(puzzle));
        let outcome = self.plan(puzzle, meter).outcome;
        let is_winnable = outcome.clone().into_route()?.is_some();
        let mut check = Check::of(outcome);
        let examined = check.compare_wins(input, options, meter).and_then(|()| check.survey(input, options, meter));
        match examined.map_err(|abort| self.halt(abort, meter)) {
            Err(Halt::Stopped(stopped)) => check.stopped = Some(stopped),
            Err(failed) => return Err(failed),
            Ok(()) if !is_winnable => check.shortfall = self.shortfall(puzzle, meter),
            Ok(()) => {}
        }
        Ok(check)
    }
}

impl Check {
    fn compare_wins(&mut self, input: Input, options: CheckOptions, meter: &mut Meter) -> Result<(), Abort> {
        let Some(route) = self.outcome.route().filter(|_| options.unique || options.unneeded) else { return Ok(()) };
        let compared = with_best_routes(input, meter, |routes, meter| {
            if options.unique {
                (self.wins, self.second_win) =
                    (Some(RouteCount(routes.count(meter)?)), routes.other_than(route, meter)?);
            }
            self.unneeded = options.unneeded.then(|| unneeded::find(input.puzzle, routes, meter)).transpose()?;
            Ok(())
        });
        compared.map(drop)
    }

    fn survey(&mut self, input: Input, options: CheckOptions, meter: &mut Meter) -> Result<(), Abort> {
        let (puzzle, is_winnable) = (input.puzzle, self.outcome.route().is_some());
        let survey = match is_winnable {
            true => self.seek_softlocks(input, options, meter)?,
            false => Survey::of(input, meter)?.whole()?,
        };
        let (explorer, won_cells) = (&survey.explorer, cells_of(&survey.explorer, &survey.wins));
        self.unreachable_pickups = pickups_not_passed(puzzle, &survey.passed);
        self.unreachable_goals = marked_goals(puzzle).filter(|goal| won_cells.binary_search(goal).is_err()).collect();
        self.sealed_cells = options.sealed.then(|| sealed::cells(puzzle, &survey));
        if !is_winnable {
            self.nearest = nearest(puzzle, survey.resting.iter().map(|&number| explorer.cell(number)));
        }
        Ok(())
    }

    fn seek_softlocks<'a>(
        &mut self,
        input: Input<'a>,
        options: CheckOptions,
        meter: &mut Meter,
    ) -> Result<Survey<'a>, Abort> {
        if !options.lost
            && let Some(survey) = Survey::if_safe_without_budgets(input, meter)?
        {
            return Ok(survey);
        }
        // A state with less of a budget is just where a player gets stuck, so none is skipped.
        let survey = Survey::of(Input { budgets: &[], limit: TOO_DEAR, ..input }, meter)?;
        let stuck = if survey.cut_short == Some(Limit::Cancelled) { Vec::new() } else { survey.stuck() };
        self.softlock = stuck.first().map(|&number| survey.explorer.route_to(number));
        self.softlock_cells = cells_of(&survey.explorer, &stuck);
        let survey = survey.whole()?;
        self.doom = options.lost.then(|| Doom::of(&survey, &stuck));
        Ok(survey)
    }
}

fn cells_of(explorer: &Explorer, numbers: &[u32]) -> Vec<Cell> {
    let mut indices: Vec<u32> = numbers.iter().map(|&number| explorer.record(number).cell).collect();
    indices.sort_unstable();
    indices.dedup();
    indices.into_iter().map(|index| explorer.world.map.cell(index as usize)).collect()
}

fn pickups_not_passed(puzzle: &Puzzle, passed: &[bool]) -> Vec<Cell> {
    let map = puzzle.map();
    let is_missed = |&index: &usize| !passed[index] && puzzle.world.tiles[map.store().id(index)].pickup.is_some();
    (0..map.len()).filter(is_missed).map(|index| map.cell(index)).collect()
}

fn marked_goals(puzzle: &Puzzle) -> impl Iterator<Item = Cell> {
    let is_blanket = matches!(puzzle.goal_place(), Some(At::Border | At::Anywhere));
    puzzle.goals().take(if is_blanket { 0 } else { usize::MAX })
}

/// Of equally near cells, the first. Goals that cannot be stood on count only if there is no other.
fn nearest(puzzle: &Puzzle, cells: impl Iterator<Item = Cell>) -> Option<Cell> {
    let is_floor = |goal: &Cell| puzzle.world.first_ground(*goal) == Ground::Floor;
    let has_floor_goal = puzzle.goals().any(|goal| is_floor(&goal));
    let distances = Distances::new(puzzle.map(), puzzle.goals().filter(|goal| !has_floor_goal || is_floor(goal)));
    cells.min_by_key(|&cell| distances.of(cell))
}
