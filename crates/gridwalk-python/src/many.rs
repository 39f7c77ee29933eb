//! Many puzzles on all cores. Each is set up by the thread that solves it, since for a small map that is half the work.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use gridwalk::{Halt, Solver};
use gridwalk_formats::Ends;
use pyo3::prelude::*;

use crate::convert::{Pair, Result};
use crate::level::Level;
use crate::puzzle::Puzzle;
use crate::results::Route;
use crate::rules::Rules;
use crate::search::Limits;

/// The core's default, which here the threads share.
const MAX_MEMORY: u64 = 4 << 30;
const SIGNAL_PERIOD: Duration = Duration::from_millis(50);

type Grid = (Level, Py<Rules>, Vec<Pair>, Vec<Pair>);

#[pyfunction]
pub fn solve_grids(py: Python, grids: Vec<Grid>, limits: Limits, threads: Option<usize>) -> Result<Vec<Option<Route>>> {
    solve_all(py, grids.len(), &limits, threads, |index| {
        let (level, rules, starts, goals) = &grids[index];
        let puzzle = level.puzzle(rules.get(), starts, goals, Ends::StartAndGoal);
        puzzle.map_err(|error| error.in_file(format_args!("grid {index}")))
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
    solve_all(py, queries.len(), &limits, threads, |index| {
        let (start, goal) = queries[index];
        puzzle.core.between(start, goal).map_err(|error| error.in_file(format_args!("query {index}")))
    })
}

/// The routes in order, or the first failure, which ends the rest.
fn solve_all(
    py: Python,
    count: usize,
    limits: &Limits,
    threads: Option<usize>,
    puzzle: impl Fn(usize) -> gridwalk::Result<gridwalk::Puzzle> + Sync,
) -> Result<Vec<Option<Route>>> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let threads = threads.unwrap_or(cores).min(cores).clamp(1, count.max(1));
    let cancel = Arc::new(AtomicBool::new(false));
    let options = limits.options()?.cancel_on(cancel.clone());
    let options = options.max_memory(limits.1.map_or(MAX_MEMORY, i64::unsigned_abs) / threads as u64);
    let deadline = limits.timeout()?.and_then(|timeout| Instant::now().checked_add(timeout));
    let options = deadline.into_iter().fold(options, gridwalk::Options::deadline);

    let routes: Vec<OnceLock<Route>> = (0..count).map(|_| OnceLock::new()).collect();
    let (next, failure) = (AtomicUsize::new(0), OnceLock::new());
    let work = || {
        let mut solver = Solver::new(options.clone());
        let claims = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for index in claims.take_while(|&index| index < count && !cancel.load(Ordering::Relaxed)) {
            match puzzle(index).map_err(Halt::Failed).and_then(|puzzle| solver.solve(&puzzle).outcome.into_route()) {
                Ok(route) => route.into_iter().for_each(|route| _ = routes[index].set(Route(route))),
                Err(halt) => {
                    _ = failure.set(halt);
                    cancel.store(true, Ordering::Relaxed);
                }
            }
        }
    };
    py.detach(|| run_heeding_signals(threads, work, &cancel))?;
    match failure.into_inner() {
        Some(halt) => Err(halt.into()),
        None => Ok(routes.into_iter().map(OnceLock::into_inner).collect()),
    }
}

/// Python handles signals on the calling thread alone, so that one only waits and watches.
fn run_heeding_signals(threads: usize, work: impl Fn() + Sync, cancel: &AtomicBool) -> PyResult<()> {
    let (running, finished) = mpsc::channel::<()>();
    thread::scope(|scope| {
        for running in vec![running; threads] {
            scope.spawn(|| {
                work();
                drop(running);
            });
        }
        while finished.recv_timeout(SIGNAL_PERIOD) == Err(RecvTimeoutError::Timeout) {
            if let Some(Err(exception)) = Python::try_attach(|py| py.check_signals()) {
                cancel.store(true, Ordering::Relaxed);
                return Err(exception);
            }
        }
        Ok(())
    })
}
