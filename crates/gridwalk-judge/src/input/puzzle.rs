//! From a case to its map and its puzzle.

use crate::problem::Spec;
use gridwalk::{Cost, CostOutcome, Halt, Map, Puzzle, Report, Result, Solver, Symbol, Watch};

use super::Case;

/// Cells of a board that are filled between two looks at the clock. One with fewer is not worth counting.
pub(crate) const SMALL_BOARD: usize = 1 << 16;

impl Case {
    /// The map. One that is given by its size alone is all floor.
    ///
    /// # Errors
    /// As [`Map::from_fn`].
    pub fn map(&self) -> Result<Map> {
        match (&self.map, self.spec().alphabet.fill.floor()) {
            (Some(map), _) => Ok(map.clone()),
            (None, Symbol::Char(floor)) if floor.is_ascii() => {
                Map::from_ascii(self.rows, self.cols, vec![floor as u8; self.rows * self.cols])
            }
            (None, floor) => Map::from_fn(self.rows, self.cols, |_| floor),
        }
    }

    /// As [`Case::map`]. A few bytes of input can ask for a vast board, so making it is counted against `watch`.
    ///
    /// # Errors
    /// As [`Case::map`], or at a limit.
    pub fn map_within(&self, watch: &mut Watch) -> Result<Map, Halt> {
        let cells = self.rows * self.cols;
        match (&self.map, self.spec().alphabet.fill.floor()) {
            _ if cells < SMALL_BOARD => {}
            (None, Symbol::Char(floor)) if floor.is_ascii() => {
                watch.reserve(cells)?;
                let mut board = Vec::with_capacity(cells);
                while board.len() < cells {
                    watch.work(SMALL_BOARD)?;
                    board.resize(cells.min(board.len() + SMALL_BOARD), floor as u8);
                }
                return Ok(Map::from_ascii(self.rows, self.cols, board)?);
            }
            (None, _) => watch.reserve(cells)?,
            (Some(_), _) => {}
        }
        Ok(self.map()?)
    }

    /// The case, ready to be solved.
    ///
    /// # Errors
    /// As [`Puzzle::new`], with the line on which the case begins.
    pub fn puzzle(&self) -> Result<Puzzle> {
        self.puzzle_on(&self.map()?)
    }

    /// The judge's line for the case, and how it was found. The route is left out unless the line spells it. A board
    /// that the input gives by its size alone counts against the solver's limits.
    ///
    /// # Errors
    /// As [`Case::puzzle`], or if the board is past a limit. A search that ends without an answer gives no line.
    pub fn search(&self, solver: &mut Solver) -> Result<(Result<String, Halt>, Report<CostOutcome>), Halt> {
        let Spec { output, no_route, .. } = self.spec();
        self.with_puzzle(solver, |puzzle, solver| {
            if output.has_word() {
                let report = solver.solve(puzzle);
                let line = report.outcome.clone().into_route().and_then(|route| Ok(self.answer(route.as_ref())?));
                return Ok((line, report.into()));
            }
            let report = solver.cost(puzzle);
            let fill =
                |cost: Option<Cost>| if cost.is_some() { output } else { no_route }.fill_cost(self.ordinal, cost);
            Ok((report.outcome.clone().into_cost().map(fill), report))
        })
    }

    pub(super) fn with_puzzle<T>(
        &self,
        solver: &mut Solver,
        work: impl FnOnce(&Puzzle, &mut Solver) -> Result<T, Halt>,
    ) -> Result<T, Halt> {
        if self.map.is_some() || self.rows * self.cols < SMALL_BOARD {
            return work(&self.puzzle()?, solver);
        }
        let mut watch = Watch::new(solver.options().clone());
        // What the solver keeps from earlier cases makes room for the board.
        *solver = Solver::new(solver.options().clone());
        work(&self.puzzle_on(&self.map_within(&mut watch)?)?, &mut Solver::new(watch.left()))
    }

    fn puzzle_on(&self, map: &Map) -> Result<Puzzle> {
        let builder = Puzzle::builder(map, &self.rules()?);
        let builder = self.start.into_iter().fold(builder, |builder, start| builder.start(start));
        let built = self.goal.into_iter().fold(builder, |builder, goal| builder.goal(goal)).build();
        built.map_err(|error| if self.line.is_some() { self.fault(error.message()) } else { error })
    }
}
