//! How near to a goal the agent can come.

use crate::error::abort::Abort;
use crate::meter::Meter;
use crate::rules::feature::Feature;
use crate::search::task::Aids;
use crate::search::{Purpose, Search};
use crate::{Cell, Halt, Map, Puzzle, ReachOptions, Route, Solver};

impl Solver {
    /// The cheapest route to a resting cell that is nearest to a goal, by rows plus columns; `None` if the agent can
    /// rest nowhere. It is meant for a puzzle with no route; if there is one, it gives a cheapest.
    ///
    /// ```
    /// use gridwalk::{Puzzle, Rules, Solver};
    ///
    /// let puzzle = Puzzle::new(&"S..#G".parse()?, &Rules::builtin("maze")?)?;
    /// assert_eq!(Solver::default().nearest(&puzzle)?.map(|route| route.end()), Some((0, 2).into()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// At a limit, or at a mistake in the rules.
    pub fn nearest(&mut self, puzzle: &Puzzle) -> Result<Option<Route>, Halt> {
        let (world, meter) = (&*puzzle.world, &mut self.meter(puzzle));
        let distances = Distances::new(puzzle.map(), puzzle.goals());
        let has_clauses = [Feature::GoalGuard, Feature::ExactMoves].into_iter().any(|one| world.features.has(one));
        let task = self.task(puzzle);
        if has_clauses || world.file().in_passing || task.aids < Aids::Proofs {
            let route = self.audit(puzzle, Purpose::Cheapest, meter).and_then(|()| {
                Search::run(task, Purpose::Cheapest, meter, |search, meter| nearest_in(search, &distances, meter))
            });
            return route.map_err(|abort| self.halt(abort, meter));
        }
        // To rest on a cell is then to win with that cell as the goal, which the planner can do.
        let reach = self.table(puzzle, &ReachOptions::default(), meter).map_err(|abort| self.halt(abort, meter))?;
        let Some((cell, _)) = reach.iter().min_by_key(|&(cell, cost)| (distances.of(cell), cost)) else {
            return Ok(None);
        };
        self.plan(&puzzle.ending_at(cell)?, meter).outcome.into_route()
    }
}

fn nearest_in(search: &mut Search, distances: &Distances, meter: &mut Meter) -> Result<Option<Route>, Abort> {
    let mut nearest: Option<(u32, u32)> = None;
    while let Some(number) = search.pop(meter)? {
        if search.state(number).is_won {
            return search.route_to(number, meter).map(Some);
        }
        let distance = distances.of(search.cell(number));
        nearest = nearest.filter(|&(least, _)| least <= distance).or(Some((distance, number)));
        search.expand(number, meter)?;
    }
    nearest.map(|(_, number)| search.route_to(number, meter)).transpose()
}

/// Rows plus columns from each cell to the nearest of some others.
pub(super) struct Distances {
    cols: usize,
    by_cell: Vec<u32>,
}

impl Distances {
    /// One pass down the map, and one up.
    pub fn new(map: &Map, goals: impl Iterator<Item = Cell>) -> Distances {
        let (cols, mut by_cell) = (map.cols(), vec![u32::MAX / 2; map.len()]);
        goals.for_each(|goal| by_cell[map.index_within(goal)] = 0);
        for _ in 0..2 {
            for index in 0..by_cell.len() {
                let (above, left) = (index.checked_sub(cols), (index % cols > 0).then(|| index - 1));
                by_cell[index] =
                    above.into_iter().chain(left).fold(by_cell[index], |least, other| least.min(by_cell[other] + 1));
            }
            by_cell.reverse();
        }
        Distances { cols, by_cell }
    }

    pub fn of(&self, cell: Cell) -> u32 {
        self.by_cell[cell.row * self.cols + cell.col]
    }
}
