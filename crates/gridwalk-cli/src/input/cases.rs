//! From a judge's input to puzzles.

use std::path::Path;

use gridwalk::{Cell, Error, Halt, Puzzle, Result};
use gridwalk_formats::{Ends, Level};
use gridwalk_judge::{Case, Problem};
use gridwalk_text::count;

use super::Reader;
use crate::files;
use crate::search::SearchArgs;

impl Reader<'_> {
    /// The cases of a judge's input that the options select, with their numbers; at least one.
    pub(super) fn cases(&self, problem: &Problem, path: &Path) -> Result<Vec<(usize, Case)>> {
        let input = problem.read_input(&files::read(path)?).map_err(|error| error.in_file(files::name(path)))?;
        let is_wanted = |(number, _): &(usize, Case)| self.args.case.is_none_or(|wanted| wanted == *number);
        let cases: Vec<_> = (1..).zip(input.cases().iter().cloned()).filter(is_wanted).collect();
        if cases.is_empty() {
            let (wanted, has) = (self.args.case.unwrap_or(1), count(input.cases().len(), "case"));
            return Err(Error::new(format!("there is no case {wanted} among its {has}")).in_file(files::name(path)));
        }
        Ok(cases)
    }

    pub(super) fn case(&self, problem: &Problem, path: &Path) -> Result<Case> {
        let [(_, case)] = self.cases(problem, path)?.try_into().map_err(|cases: Vec<_>| {
            let error = Error::new(format!("there are {} cases", cases.len()));
            error.in_file(files::name(path)).with_help("choose one with --case NUMBER")
        })?;
        Ok(case)
    }

    /// The input's own start and goal give way to the options.
    pub(super) fn build_case(&self, case: &Case, path: &Path, ends: Ends, search: &SearchArgs) -> Result<Puzzle, Halt> {
        let given_or = |given: &[Cell], own| if given.is_empty() { Vec::from_iter(own) } else { given.to_vec() };
        let (starts, goals) = (given_or(&self.args.from, case.start()), given_or(&self.args.to, case.goal()));
        let level = Level::from(search.set_aside(|watch| case.map_within(watch))?);
        let rules = case.rules().and_then(|rules| self.args.with_settings(rules));
        let puzzle = rules.and_then(|rules| level.puzzle(&rules, &starts, &goals, ends));
        Ok(puzzle.map_err(|error| error.in_file(files::name(path)))?)
    }
}
