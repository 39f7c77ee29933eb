//! Can a level be won, and where can the player get stuck?

mod doom;
mod findings;
mod sealed;
mod survey;
mod unneeded;

use std::borrow::Cow;

pub use doom::Doom;
pub use findings::{Check, CheckOptions};
use survey::Survey;
pub use unneeded::{Part, Unneeded};

use super::RouteCount;
use super::best::with_best_routes;
use super::nearest::Distances;
use crate::cost::TOO_DEAR;
use crate::error::abort::{Abort, Limit, if_accepted};
use crate::kernel::deadlines::{Deadlines, Softlocks};
use crate::meter::Meter;
use crate::rules::model::{At, Ground};
use crate::search::Search;
use crate::search::task::Task;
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
        let (task, meter) = (self.task(puzzle), &mut self.meter(puzzle));
        let outcome = self.plan(puzzle, meter).outcome;
        let is_winnable = outcome.clone().into_route()?.is_some();
        let mut check = Check::of(outcome);
        // States that the simpler rules take for one are counted apart.
        let simplified = if options.lost { Cow::Borrowed(puzzle) } else { self.simplify(puzzle) };
        let examined = check
            .compare_wins(task, options, meter)
            .and_then(|()| check.survey(puzzle, task.of(&simplified), options, meter));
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
    fn compare_wins(&mut self, task: Task, options: CheckOptions, meter: &mut Meter) -> Result<(), Abort> {
        let Some(route) = self.outcome.route().filter(|_| options.unique || options.unneeded) else { return Ok(()) };
        let freed = with_best_routes(task, meter, |routes, meter| {
            if options.unique {
                (self.wins, self.second_win) =
                    (Some(RouteCount(routes.count(meter)?)), routes.other_than(route, meter)?);
            }
            self.unneeded = options.unneeded.then(|| unneeded::find(task.puzzle, routes, meter)).transpose()?;
            Ok(routes.search.bytes())
        })?;
        meter.write_off_freed(freed.unwrap_or(0));
        Ok(())
    }

    fn survey(&mut self, puzzle: &Puzzle, task: Task, options: CheckOptions, meter: &mut Meter) -> Result<(), Abort> {
        let is_winnable = self.outcome.route().is_some();
        let survey = match is_winnable {
            true => self.seek_softlocks(puzzle, task, options, meter)?,
            false => Survey::of(task, meter)?.whole()?,
        };
        let (search, won_cells) = (&survey.search, cells_of(&survey.search, &survey.wins));
        self.unreachable_pickups = pickups_not_passed(puzzle, &survey.passed());
        self.unreachable_goals = marked_goals(puzzle).filter(|goal| won_cells.binary_search(goal).is_err()).collect();
        self.sealed_cells = options.sealed.then(|| sealed::cells(puzzle, &survey));
        if !is_winnable {
            self.nearest = nearest(puzzle, survey.resting.iter().map(|&number| search.cell(number)));
        }
        Ok(())
    }

    fn seek_softlocks<'a>(
        &mut self,
        puzzle: &Puzzle,
        task: Task<'a>,
        options: CheckOptions,
        meter: &mut Meter,
    ) -> Result<Survey<'a>, Abort> {
        if !options.lost
            && let Some(survey) = Survey::if_safe_without_budgets(task, meter)?
        {
            return Ok(survey);
        }
        if !options.lost
            && let Some(Softlocks { cells, route }) =
                if_accepted(Deadlines::softlocks(Task { limit: TOO_DEAR, ..task }, meter))?
        {
            self.softlock = route.map(|route| route.in_world(&puzzle.world));
            self.softlock_cells = cells.into_iter().map(|index| puzzle.map().cell(index)).collect();
            return Survey::of(Task { limit: TOO_DEAR, ..task }, meter)?.whole();
        }
        // A state that another dominates is just where a player gets stuck, so none is skipped.
        let mut survey = Survey::of(Task { limit: TOO_DEAR, ..task.without_proofs() }, meter)?;
        let stuck = if survey.cut_short == Some(Limit::Cancelled) { Vec::new() } else { survey.stuck() };
        // What has been proved is kept, though time be up.
        let route = stuck.first().map(|&number| survey.search.route_to(number, &mut Meter::unlimited())).transpose()?;
        self.softlock = route.map(|route| route.in_world(&puzzle.world));
        self.softlock_cells = cells_of(&survey.search, &stuck);
        let survey = survey.whole()?;
        self.doom = options.lost.then(|| Doom::of(&survey, &stuck));
        Ok(survey)
    }
}

fn cells_of(search: &Search, numbers: &[u32]) -> Vec<Cell> {
    let mut indices: Vec<u32> = numbers.iter().map(|&number| search.index(search.state(number).pos) as u32).collect();
    indices.sort_unstable();
    indices.dedup();
    indices.into_iter().map(|index| search.world.map.cell(index as usize)).collect()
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
