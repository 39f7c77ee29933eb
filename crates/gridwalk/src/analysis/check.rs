//! Can a level be won, and where can the player get stuck?

use super::Shortfall;
use super::survey::Survey;
use crate::abort::Abort;
use crate::cost::TOO_DEAR;
use crate::engine::Input;
use crate::engine::explorer::Explorer;
use crate::meter::Meter;
use crate::rules::model::{At, Ground};
use crate::{Cell, Halt, Outcome, Puzzle, Route, Solver};

/// What [`Solver::check`] finds out about a level. Lists of cells are in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Check {
    /// A cheapest route, or why there is none. Never `Stopped` or `Failed`.
    pub outcome: Outcome,
    /// In a level that can be won: the cheapest route to a resting state from which it cannot. Dying is no softlock,
    /// and the rules' `limit` plays no part in one.
    pub softlock: Option<Route>,
    /// The cells where the player can rest in such a state.
    pub softlock_cells: Vec<Cell>,
    /// Pickups that no move takes without losing.
    pub unreachable_pickups: Vec<Cell>,
    /// Goal cells where no route wins. Those that are goals through `border` or `anywhere` are left out.
    pub unreachable_goals: Vec<Cell>,
    /// In a level that cannot be won: the resting cell nearest to a goal, by rows plus columns.
    pub nearest: Option<Cell>,
    /// In a level that cannot be won: a budget that would do if it were larger, if a brief search finds one.
    pub shortfall: Option<Shortfall>,
}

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
        let mut meter = self.meter(puzzle);
        let outcome = self.plan(puzzle, &mut meter).outcome;
        let is_winnable = outcome.clone().into_route()?.is_some();
        let mut check = survey(self.input(puzzle), outcome, &mut meter).map_err(|abort| self.halt(abort, &meter))?;
        if !is_winnable {
            check.shortfall = self.shortfall(puzzle, &meter);
        }
        Ok(check)
    }
}

fn survey(input: Input, outcome: Outcome, meter: &mut Meter) -> Result<Check, Abort> {
    let (puzzle, is_winnable) = (input.puzzle, outcome.route().is_some());
    let (survey, stuck) = if !is_winnable {
        (Survey::of(input, meter)?, Vec::new())
    } else if let Some(survey) = Survey::if_safe_without_budgets(input, meter)? {
        (survey, Vec::new())
    } else {
        // A state with less of a budget is just where a player gets stuck, so none is skipped.
        let survey = Survey::of(Input { budgets: &[], limit: TOO_DEAR, ..input }, meter)?;
        let stuck = survey.stuck();
        (survey, stuck)
    };
    let Survey { explorer, resting, wins } = survey;
    let won_cells = cells_of(&explorer, &wins);
    Ok(Check {
        outcome,
        softlock: stuck.first().map(|&number| explorer.route_to(number)),
        softlock_cells: cells_of(&explorer, &stuck),
        unreachable_pickups: pickups_not_passed(puzzle, &explorer.passed),
        unreachable_goals: marked_goals(puzzle).filter(|goal| won_cells.binary_search(goal).is_err()).collect(),
        nearest: if is_winnable { None } else { nearest(puzzle, resting.iter().map(|&number| explorer.cell(number))) },
        shortfall: None,
    })
}

fn cells_of(explorer: &Explorer, numbers: &[u32]) -> Vec<Cell> {
    let mut cells: Vec<Cell> = numbers.iter().map(|&number| explorer.cell(number)).collect();
    cells.sort_unstable();
    cells.dedup();
    cells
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

/// Of equally near cells, the first. Distances to the goals come from one pass down the map and one up.
fn nearest(puzzle: &Puzzle, cells: impl Iterator<Item = Cell>) -> Option<Cell> {
    let (map, cols) = (puzzle.map(), puzzle.map().cols());
    let mut distances = vec![u32::MAX / 2; map.len()];
    let has_floor_goal = puzzle.goals().any(|goal| puzzle.world.first_ground(goal) == Ground::Floor);
    for goal in puzzle.goals().filter(|&goal| !has_floor_goal || puzzle.world.first_ground(goal) == Ground::Floor) {
        distances[goal.row * cols + goal.col] = 0;
    }
    for _ in 0..2 {
        for index in 0..distances.len() {
            let above = index.checked_sub(cols);
            let left = (index % cols > 0).then(|| index - 1);
            distances[index] =
                above.into_iter().chain(left).fold(distances[index], |least, other| least.min(distances[other] + 1));
        }
        distances.reverse();
    }
    cells.min_by_key(|cell| distances[cell.row * cols + cell.col])
}
