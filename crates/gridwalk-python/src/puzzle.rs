//! A puzzle and its searches.

use std::sync::Mutex;

use gridwalk::{Attempt, Cost, Offset, Solver, Standing, Verdict};
use gridwalk_formats::Ends;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::arguments;
use crate::convert::{Number, Pair, Result};
use crate::level::Level;
use crate::results::{Check, Route};
use crate::rules::Rules;
use crate::search::{Limits, detached};
use crate::state::{self, HazardParts, State};

#[pyclass(frozen, module = "gridwalk._native")]
pub struct Puzzle {
    pub core: gridwalk::Puzzle,
    /// The last query's solver, whose memory makes the next one start sooner.
    spare: Mutex<Option<(Limits, Solver)>>,
}

/// A move's name and step, and perhaps where it ends and where its piece stands.
type Wish = (String, (i32, i32), Option<Pair>, Option<Pair>);

/// The route as played; or the move at fault, if one is, and the reason.
#[derive(IntoPyObject)]
enum Played {
    Wins(Route),
    Fails(Option<usize>, String),
}

#[pymethods]
impl Puzzle {
    #[new]
    fn new(
        py: Python,
        level: Level,
        rules: &Rules,
        starts: Vec<Pair>,
        goals: Vec<Pair>,
        needed: &str,
        state: Option<State>,
    ) -> Result<Puzzle> {
        let needed = match needed {
            "both" => Ends::StartAndGoal,
            "start" => Ends::StartOnly,
            _ => Ends::Neither,
        };
        let core = py.detach(|| level.puzzle(rules, &starts, &goals, needed, state.map(Into::into)))?;
        Ok(Puzzle { core, spare: Mutex::default() })
    }

    fn solve(&self, py: Python, limits: Limits) -> Result<Option<Route>> {
        Ok(limits.search(py, |solver| solver.solve(&self.core).outcome.into_route())?.map(Route))
    }

    fn cost(&self, py: Python, limits: Limits) -> Result<Option<Number>> {
        Ok(limits.search(py, |solver| solver.cost(&self.core).outcome.into_cost())?.map(Number::from))
    }

    fn solve_between(&self, py: Python, start: Pair, goal: Pair, limits: Limits) -> Result<Option<Route>> {
        let query = self.core.between(start, goal)?;
        let mut solver = match self.spare.lock().ok().and_then(|mut spare| spare.take()) {
            Some((last, solver)) if last == limits => solver,
            _ => Solver::new(limits.interruptible()?),
        };
        let route = detached(py, || solver.solve(&query).outcome.into_route())?;
        if let Ok(mut spare) = self.spare.lock() {
            *spare = Some((limits, solver));
        }
        Ok(route.map(Route))
    }

    fn first_state(&self) -> State {
        self.core.first_state().into()
    }

    fn hazards(&self, py: Python, state: State) -> Result<Vec<HazardParts>> {
        Ok(py.detach(|| self.core.hazards(&state.into()))?.into_iter().map(state::hazard).collect())
    }

    /// A warning that may tell why there is no route.
    fn doubt(&self) -> Option<String> {
        gridwalk_formats::swapped_walls(&self.core).map(|warning| arguments::named_in(&warning).to_string())
    }

    fn verify(&self, py: Python, start: Option<Pair>, word: &str, moves: Vec<Wish>, limits: Limits) -> Result<Played> {
        let mut attempt = Attempt::word(word);
        start.into_iter().for_each(|start| attempt.set_start(start));
        for (name, (rows, cols), to, piece) in moves {
            let (step, to) = (Offset::new(rows, cols), to.map(Into::into));
            match piece {
                Some(piece) => attempt.push_by(&name, step, piece.into(), to),
                None => attempt.push(&name, step, to),
            }
        }
        self.play(py, &attempt, &limits)
    }

    /// `file` holds the JSON of a route, or a word.
    fn verify_saved(&self, py: Python, file: &[u8], name: Option<&str>, limits: Limits) -> Result<Played> {
        let attempt = gridwalk_json::read_route(file, |c| self.core.rules().labels().any(|label| label == c));
        self.play(py, &attempt.map_err(|error| name.into_iter().fold(error, gridwalk::Error::in_file))?, &limits)
    }

    /// The least cost, and whether a route that has been played is the best.
    fn standing(&self, py: Python, route: &Route, limits: Limits) -> Result<(Number, bool)> {
        limits.search(py, |solver| {
            let outcome = solver.solve(&self.core).outcome;
            let is_best = self.core.standing(&route.0, &outcome)? == Standing::Best;
            Ok((outcome.into_route()?.as_ref().unwrap_or(&route.0).cost().into(), is_best))
        })
    }

    fn check(&self, py: Python, limits: Limits) -> Result<Check> {
        limits.search(py, |solver| solver.check(&self.core)).map(Check)
    }

    /// The bytes of a `float64` array.
    fn reach<'py>(&self, py: Python<'py>, within: Option<&str>, limits: Limits) -> Result<Bound<'py, PyByteArray>> {
        let within = within.map(str::parse::<Cost>).transpose()?;
        let reach = limits.search(py, |solver| solver.reach(&self.core, within))?;
        let (rows, cols) = (self.core.map().rows(), self.core.map().cols());
        Ok(PyByteArray::new_with(py, rows * cols * size_of::<f64>(), |bytes| {
            let costs = bytes.as_chunks_mut().0;
            costs.fill(f64::INFINITY.to_le_bytes());
            reach.iter().for_each(|(cell, cost)| costs[cell.row * cols + cell.col] = cost.to_f64().to_le_bytes());
            Ok(())
        })?)
    }
}

impl Puzzle {
    fn play(&self, py: Python, attempt: &Attempt, limits: &Limits) -> Result<Played> {
        Ok(match limits.search(py, |solver| solver.verify(&self.core, attempt))? {
            Verdict::Wins(route) => Played::Wins(Route(route)),
            Verdict::Fails { at_move, reason, .. } => Played::Fails(at_move, reason),
        })
    }
}
