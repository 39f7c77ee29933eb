//! The least cost to every cell.

use std::collections::BTreeMap;

use crate::abort::Abort;
use crate::compile::Budget;
use crate::cost::{Scale, TOO_DEAR, Units};
use crate::engine::{Input, Tally, UNREACHED};
use crate::feature::Feature;
use crate::meter::Meter;
use crate::{Cell, Cost, Halt, Puzzle, Solver, Value};

/// The least cost at which the agent can come to rest on each cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reach {
    cols: usize,
    scale: Scale,
    costs: Vec<Units>,
}

impl Reach {
    fn new(puzzle: &Puzzle, costs: Vec<Units>) -> Reach {
        Reach { cols: puzzle.map().cols(), scale: puzzle.world.file().scale, costs }
    }

    /// The least cost of resting on a cell, if the agent can.
    pub fn get(&self, cell: impl Into<Cell>) -> Option<Cost> {
        let Cell { row, col } = cell.into();
        let units = self.costs.chunks(self.cols).nth(row)?.get(col)?;
        (*units != UNREACHED).then(|| self.scale.cost(*units))
    }

    /// The cells that can be reached, in reading order, with their costs.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, Cost)> + '_ {
        self.costs.chunks(self.cols).enumerate().flat_map(move |(row, costs)| {
            let reached = costs.iter().enumerate().filter(|(_, units)| **units != UNREACHED);
            reached.map(move |(col, &units)| (Cell::new(row, col), self.scale.cost(units)))
        })
    }

    /// How many cells can be reached.
    pub fn count(&self) -> usize {
        self.costs.iter().filter(|&&units| units != UNREACHED).count()
    }
}

impl Solver {
    /// The least cost to every cell where the agent can rest, up to `within` and the rules' `limit`.
    /// Goals and `exact_moves` play no part.
    ///
    /// ```
    /// use gridwalk::{Cost, Puzzle, Rules, Solver};
    ///
    /// let puzzle = Puzzle::new(&"S..\n.#.".parse()?, &Rules::builtin("maze")?)?;
    /// let range = Solver::default().reach(&puzzle, Some(Cost::from(2)))?;
    /// assert_eq!((range.count(), range.get((0, 2)), range.get((1, 2))), (4, Some(Cost::from(2)), None));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// At a limit, or at a mistake in the rules.
    pub fn reach(&mut self, puzzle: &Puzzle, within: Option<Cost>) -> Result<Reach, Halt> {
        let mut meter = self.meter(puzzle);
        let tables = self.tables(puzzle, None, within, &mut meter).map_err(|abort| self.halt(abort, &meter))?;
        Ok(tables.into_values().next().unwrap_or_else(|| Reach::new(puzzle, vec![UNREACHED; puzzle.map().len()])))
    }

    /// As [`Solver::reach`], with one table for each value that the variable has in some resting state, in order.
    ///
    /// # Errors
    /// As [`Solver::reach`], or if there is no such variable.
    pub fn reach_by(
        &mut self,
        puzzle: &Puzzle,
        variable: &str,
        within: Option<Cost>,
    ) -> Result<Vec<(Value, Reach)>, Halt> {
        let (file, mut meter) = (puzzle.world.file(), self.meter(puzzle));
        let var = file.variable(variable)?;
        let tables = self.tables(puzzle, Some(var), within, &mut meter).map_err(|abort| self.halt(abort, &meter))?;
        Ok(tables.into_iter().map(|(held, reach)| (file.decode(file.vars[var].kind, held), reach)).collect())
    }

    fn tables(
        &mut self,
        puzzle: &Puzzle,
        by: Option<usize>,
        within: Option<Cost>,
        meter: &mut Meter,
    ) -> Result<BTreeMap<i64, Reach>, Abort> {
        let world = &puzzle.world;
        let limit = within.map_or(TOO_DEAR, |within| world.file().scale.units(within.billionths())).min(world.limit);
        let budgets: Vec<Budget> =
            puzzle.compiled.budgets().iter().copied().filter(|budget| Some(budget.var) != by).collect();
        let features = &world.features.without(&[Feature::GoalGuard, Feature::ExactMoves, Feature::FirstWord]);
        let mut tally = Tally::new(world.map.len(), by);
        self.wander(Input { features, budgets: &budgets, limit, ..Input::new(puzzle) }, meter, &mut tally)?;
        Ok(tally.tables.into_iter().map(|(held, costs)| (held, Reach::new(puzzle, costs))).collect())
    }
}
