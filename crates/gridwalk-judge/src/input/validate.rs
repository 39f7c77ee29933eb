//! Holds an input against its judge's limits and guarantees.

use gridwalk::{Halt, Puzzle, Result, Solver, Symbol};

use super::{Case, Input};
use crate::problem::{Bounds, Field, Spec, spell};

impl Input {
    /// The first of the judge's limits and guarantees that this input breaks, in words; `None` if the judge could
    /// have given it. The solver is used only where the judge promises a route.
    ///
    /// # Errors
    /// As [`Input::answer`].
    pub fn validate(&self, solver: &mut Solver) -> Result<Option<String>, Halt> {
        if let Some(breach) = outside("the number of cases", self.cases.len() as i64, &self.problem.0.limits.cases) {
            return Ok(Some(breach));
        }
        for case in &self.cases {
            if let Some(breach) = case.breach(solver)? {
                return Ok(Some(case.fault(&breach).message().to_owned()));
            }
        }
        Ok(None)
    }
}

impl Case {
    pub(crate) fn breach(&self, solver: &mut Solver) -> Result<Option<String>, Halt> {
        if let Some(breach) = self.breach_of_numbers().or_else(|| self.breach_of_symbols()) {
            return Ok(Some(breach));
        }
        self.with_puzzle(solver, |puzzle, solver| self.breach_of_ends(puzzle, solver))
    }

    fn breach_of_ends(&self, puzzle: &Puzzle, solver: &mut Solver) -> Result<Option<String>, Halt> {
        let Spec { limits, alphabet, .. } = self.spec();
        let is_held = |symbol| puzzle.starts().chain(puzzle.goals()).all(|end| self.symbol(end) == symbol);
        Ok(if let Some(symbol) = alphabet.ends.filter(|&symbol| !is_held(symbol)) {
            Some(format!("the start and the goal must both be `{symbol}`"))
        } else if limits.distinct_ends && puzzle.starts().any(|start| puzzle.goals().any(|goal| goal == start)) {
            Some("the start and the goal must differ".to_owned())
        } else if limits.solvable && solver.solve(puzzle).outcome.into_route()?.is_none() {
            Some("there is no route, and the judge promises one".to_owned())
        } else {
            None
        })
    }

    fn breach_of_numbers(&self) -> Option<String> {
        let Spec { limits, layout, .. } = self.spec();
        let [rows, cols] = if layout.has(Field::Side) { ["side"; 2] } else { ["rows", "cols"] };
        let sizes = [(rows, self.rows, &limits.rows), (cols, self.cols, &limits.cols)];
        let sizes = sizes.map(|(name, size, bounds)| (name, size as i64, bounds));
        let names = layout.parameters.iter().map(|parameter| &*parameter.name);
        let numbers = names.zip(&self.numbers).zip(&limits.parameters).map(|((name, &it), bounds)| (name, it, bounds));
        let mut all = sizes.into_iter().chain(numbers);
        all.find_map(|(name, number, bounds)| outside(&format!("`{name}`"), number, bounds))
            .or_else(|| outside("the number of cells", (self.rows * self.cols) as i64, &limits.cells))
    }

    fn breach_of_symbols(&self) -> Option<String> {
        let alphabet = &self.spec().alphabet;
        let is_counted = |symbol| alphabet.counts.iter().any(|&(counted, _)| counted == symbol);
        let mut symbols = self.map.as_ref()?.symbols();
        if let Some(stray) = symbols.find(|&symbol| alphabet.fill.rank(symbol).is_none() && !is_counted(symbol)) {
            return Some(format!("the judge's maps do not hold `{}`", stray.to_string().escape_debug()));
        }
        let mut counts = alphabet.counts.iter();
        counts.find_map(|(symbol, bounds)| {
            outside(&format!("the number of `{symbol}`"), self.count(*symbol) as i64, bounds)
        })
    }

    pub(crate) fn count(&self, symbol: Symbol) -> usize {
        self.cells().filter(|&cell| self.symbol(cell) == symbol).count()
    }
}

fn outside(what: &str, number: i64, bounds: &Bounds) -> Option<String> {
    (!bounds.contains(&number)).then(|| format!("{what} is {number}, where the judge has {}", spell(bounds)))
}
