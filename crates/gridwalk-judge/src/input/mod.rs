//! A judge's input, and the cases in it.

mod cursor;
mod puzzle;
mod read;
mod validate;
mod write;

use gridwalk::{Cell, Error, Halt, Map, Result, Route, Rules, Solver};

pub(crate) use puzzle::SMALL_BOARD;

use crate::Problem;
use crate::problem::Spec;

/// One input file of a judge. It prints as the judge would give it.
#[derive(Clone, Debug)]
pub struct Input {
    pub(crate) problem: Problem,
    pub(crate) cases: Vec<Case>,
}

/// One puzzle of an input.
#[derive(Clone, Debug)]
pub struct Case {
    pub(crate) problem: Problem,
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    /// None where the size alone gives the map, which is then made only when it is needed.
    pub(crate) map: Option<Map>,
    pub(crate) start: Option<Cell>,
    pub(crate) goal: Option<Cell>,
    /// One for each of the layout's parameters.
    pub(crate) numbers: Vec<i64>,
    /// The place among the input's cases, from 1.
    pub(crate) ordinal: usize,
    /// Where the case begins, if it was read from text.
    pub(crate) line: Option<usize>,
}

impl Input {
    pub(crate) fn new(problem: &Problem, mut cases: Vec<Case>) -> Input {
        cases.iter_mut().zip(1..).for_each(|(case, ordinal)| case.ordinal = ordinal);
        Input { problem: problem.clone(), cases }
    }

    /// The cases, in order. Most judges have one.
    pub fn cases(&self) -> &[Case] {
        &self.cases
    }

    /// The input's cells as a part of those in the judge's largest case: from 0 to 1, and 1 for anything larger.
    pub fn fullness(&self) -> f64 {
        let limits = &self.problem.0.limits;
        let most = limits.rows.end().saturating_mul(*limits.cols.end()).min(*limits.cells.end());
        (self.cases.iter().map(|case| (case.rows * case.cols) as f64).sum::<f64>() / most as f64).min(1.0)
    }

    /// Exactly what the judge expects to be printed.
    ///
    /// # Errors
    /// As [`Case::puzzle`], or if the solver is stopped.
    pub fn answer(&self, solver: &mut Solver) -> Result<String, Halt> {
        self.cases.iter().map(|case| Ok(case.search(solver)?.0? + "\n")).collect()
    }
}

impl Case {
    pub(crate) fn blank(problem: &Problem) -> Case {
        let (problem, numbers) = (problem.clone(), vec![0; problem.0.layout.parameters.len()]);
        Case { problem, rows: 0, cols: 0, map: None, start: None, goal: None, numbers, ordinal: 1, line: None }
    }

    pub(crate) fn spec(&self) -> &Spec {
        &self.problem.0
    }

    /// The problem's rules, with this case's numbers as their parameters.
    ///
    /// # Errors
    /// As [`Rules::with`].
    pub fn rules(&self) -> Result<Rules> {
        let mut settings = self.spec().layout.parameters.iter().zip(&self.numbers);
        settings.try_fold(self.spec().rules.clone(), |rules, (parameter, &number)| {
            rules.with(&parameter.name, parameter.value(number).unwrap_or(number.into()))
        })
    }

    /// The start, counted from 0, if the input gives it in numbers.
    pub fn start(&self) -> Option<Cell> {
        self.start
    }

    /// The goal, counted from 0, if the input gives it in numbers.
    pub fn goal(&self) -> Option<Cell> {
        self.goal
    }

    /// The judge's line for this case, given its cheapest route or that there is none.
    ///
    /// # Errors
    /// If the judge prints a word, and the route has none.
    pub fn answer(&self, route: Option<&Route>) -> Result<String> {
        let Spec { output, no_route, .. } = self.spec();
        if route.is_some() { output } else { no_route }.fill(self.ordinal, route)
    }

    pub(crate) fn solve(&self, solver: &mut Solver) -> Result<Option<Route>, Halt> {
        self.with_puzzle(solver, |puzzle, solver| solver.solve(puzzle).outcome.into_route())
    }

    /// Puts under the start and the goal what the judge promises there.
    pub(crate) fn clear_ends(&mut self) -> Result<()> {
        let Some(symbol) = self.spec().alphabet.ends else { return Ok(()) };
        let puzzle = self.puzzle()?;
        let Some(map) = &mut self.map else { return Ok(()) };
        puzzle.starts().chain(puzzle.goals()).try_for_each(|end| map.set(end, symbol))
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let cols = self.cols;
        (0..self.rows).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
    }

    fn fault(&self, cause: &str) -> Error {
        Error::new(self.line.map_or_else(|| cause.to_owned(), |line| format!("in the case from line {line}, {cause}")))
    }
}
