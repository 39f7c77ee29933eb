//! Many puzzles on all cores.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

use gridwalk::{Halt, Solver};
use gridwalk_formats::Ends;
use pyo3::prelude::*;

use crate::convert::{Pair, Result};
use crate::level::Level;
use crate::puzzle::Puzzle;
use crate::results::Route;
use crate::rules::Rules;
use crate::search::Limits;

const SIGNAL_PERIOD: Duration = Duration::from_millis(50);

type Answer = std::result::Result<Option<gridwalk::Route>, Halt>;
type Grid = (Level, Py<Rules>, Vec<Pair>, Vec<Pair>);

/// Each puzzle is set up by the thread that solves it, since for a small map that is half the work.
#[pyfunction]
pub fn solve_grids(py: Python, grids: Vec<Grid>, limits: Limits, threads: Option<usize>) -> Result<Vec<Option<Route>>> {
    solve_all(py, &limits, threads, |solver, failure, routes| {
        let solve = |&(index, (level, rules, starts, goals)): &(usize, &Grid), solver: &mut Solver| {
            let puzzle = level.puzzle(rules.get(), starts, goals, Ends::StartAndGoal);
            let puzzle = puzzle.map_err(|error| Halt::from(error.in_file(format_args!("grid {index}"))));
            solver.solve(&puzzle.inspect_err(|halt| failure.set(halt.clone()))?).outcome.into_route()
        };
        solver.run_many(grids.iter().enumerate(), solve, |_, answer| failure.or_keep(answer, routes));
    })
}

#[pyfunction]
pub fn solve_queries(
    py: Python,
    puzzle: &Puzzle,
    queries: Vec<(Pair, Pair)>,
    limits: Limits,
    threads: Option<usize>,
) -> Result<Vec<Option<Route>>> {
    let query = |(index, (start, goal))| {
        puzzle.core.between(start, goal).map_err(|error| error.in_file(format_args!("query {index}")))
    };
    let queries: Vec<_> = py.detach(|| queries.into_iter().enumerate().map(query).collect::<gridwalk::Result<_>>())?;
    solve_all(py, &limits, threads, |solver, failure, routes| {
        solver.solve_many(&queries, |_, report| failure.or_keep(report.outcome.into_route(), routes));
    })
}

/// The first failure, which ends the other searches.
#[derive(Default)]
struct Failure {
    halt: OnceLock<Halt>,
    cancel: Arc<AtomicBool>,
}

impl Failure {
    fn set(&self, halt: Halt) {
        _ = self.halt.set(halt);
        self.cancel.store(true, Ordering::Relaxed);
    }

    fn or_keep(&self, answer: Answer, routes: &mut Vec<Option<Route>>) -> ControlFlow<()> {
        match answer {
            Ok(route) => routes.push(route.map(Route)),
            Err(halt) => self.set(halt),
        }
        if self.cancel.load(Ordering::Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

fn solve_all(
    py: Python,
    limits: &Limits,
    threads: Option<usize>,
    solve: impl FnOnce(&mut Solver, &Failure, &mut Vec<Option<Route>>) + Send,
) -> Result<Vec<Option<Route>>> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let (failure, mut routes) = (Failure::default(), Vec::new());
    let options = limits.options()?.threads(threads.unwrap_or(cores).min(cores)).cancel_on(failure.cancel.clone());
    py.detach(|| heeding_signals(|| solve(&mut Solver::new(options), &failure, &mut routes), &failure.cancel))?;
    failure.halt.into_inner().map_or(Ok(routes), |halt| Err(halt.into()))
}

/// Python handles signals on the calling thread alone, so that one only waits and watches.
fn heeding_signals(work: impl FnOnce() + Send, cancel: &AtomicBool) -> PyResult<()> {
    let (running, finished) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(|| {
            work();
            drop(running);
        });
        while finished.recv_timeout(SIGNAL_PERIOD) == Err(RecvTimeoutError::Timeout) {
            if let Some(Err(exception)) = Python::try_attach(|py| py.check_signals()) {
                cancel.store(true, Ordering::Relaxed);
                return Err(exception);
            }
        }
        Ok(())
    })
}
