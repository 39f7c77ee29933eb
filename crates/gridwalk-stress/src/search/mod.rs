//! The search for a failure: inputs of growing size, tried side by side and judged in order.

mod shrink;
mod trial;

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::ops::{ControlFlow, Range};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use gridwalk::{Options, Solver};
use gridwalk_judge::{Shape, Size};

use crate::process::lock;
use crate::{Failure, Progress, Report, Solution, Stress, Unfinished, Verdict};
use trial::Trial;

type Searched<T> = Result<T, Unfinished>;

struct Stage {
    size: Size,
    /// The first inputs have these shapes; the seed chooses for the rest.
    shapes: &'static [Shape],
    /// So many are tried however late it is.
    least: usize,
    /// Inputs for each second of the run's duration.
    rate: f64,
    /// The part of the duration after which no more are begun.
    until: f64,
}

const SLOW_SHAPES: [Shape; 5] = [Shape::NoRoute, Shape::Open, Shape::Scatter, Shape::Winding, Shape::Maze];

const STAGES: [Stage; 5] = [
    Stage { size: Size::Tiny, shapes: Shape::ALL, least: Shape::ALL.len(), rate: 50.0, until: 0.38 },
    Stage { size: Size::Small, shapes: &[], least: 2, rate: 30.0, until: 0.5 },
    Stage { size: Size::Medium, shapes: &[Shape::Narrow; 12], least: 2, rate: 5.0, until: 0.56 },
    Stage { size: Size::Max, shapes: &SLOW_SHAPES, least: 2, rate: 0.25, until: 0.65 },
    Stage { size: Size::Large, shapes: &[], least: 0, rate: 0.25, until: 0.65 },
];

struct Search<'a> {
    stress: &'a Stress,
    solution: &'a Solution,
    began: Instant,
    tally: Mutex<Tally>,
    /// The fingerprint of each input, and the first turn that had it.
    seen: Mutex<HashMap<u64, (usize, usize)>>,
    hasher: RandomState,
}

#[derive(Default)]
struct Tally {
    passed: usize,
    passed_at_limits: usize,
    fastest: Option<Duration>,
    slowest: Duration,
}

impl Stress {
    /// Tries the solution until it fails or the time is used up, and shrinks the first failure.
    ///
    /// # Errors
    /// If the solution cannot be started, or the run is stopped. That says nothing about the solution.
    pub fn run(&self, solution: &Solution) -> Result<Report, Unfinished> {
        let (tally, seen, hasher) = Default::default();
        let search = Search { stress: self, solution, began: Instant::now(), tally, seen, hasher };
        let first = (0..STAGES.len()).find_map(|stage| search.stage(stage).transpose()).transpose();
        let failure = first.and_then(|first| first.map(|failure| search.shrink(failure)).transpose());
        self.go_on()?;
        let Tally { passed, passed_at_limits, slowest, .. } = *lock(&search.tally);
        let (failure, is_cut_short) = failure?.unzip();
        Ok(Report { failure, is_shrinking_cut_short: is_cut_short == Some(true), passed, passed_at_limits, slowest })
    }
}

impl Search<'_> {
    fn stage(&self, stage: usize) -> Searched<Option<Failure>> {
        let Stage { least, rate, until, size, .. } = STAGES[stage];
        let duration = self.stress.duration;
        let mut turns = 0..least.max((duration.as_secs_f64() * rate) as usize);
        let is_due = |turn: usize| turn < least || self.began.elapsed() < duration.mul_f64(until);
        let attempt =
            |turn: usize, solver: &mut Solver, is_wanted: &dyn Fn() -> bool| self.turn(stage, turn, solver, is_wanted);
        while let Some((turn, failure)) = self.first_failure(turns.clone(), is_due, attempt)? {
            if failure.verdict != Verdict::Timeout {
                return Ok(Some(failure));
            }
            // Alone this time, so that the other runs cannot be what slowed it.
            match self.again(&failure)? {
                Trial::Failed(failure) => return Ok(Some(*failure)),
                trial => self.count(&trial, size),
            }
            turns.start = turn + 1;
        }
        Ok(None)
    }

    fn turn(&self, stage: usize, turn: usize, solver: &mut Solver, is_wanted: &dyn Fn() -> bool) -> Searched<Trial> {
        let Stage { size, shapes, .. } = STAGES[stage];
        let seed = self.stress.seed.wrapping_mul(0x9E37_79B9_7F4A_7C15) ^ ((stage as u64) << 48 | turn as u64);
        let input = self.stress.problem.generate(seed, Some(size), shapes.get(turn).copied(), solver)?;
        let print = self.hasher.hash_one(input.to_string());
        let earlier = *lock(&self.seen)
            .entry(print)
            .and_modify(|first| *first = (stage, turn).min(*first))
            .or_insert((stage, turn));
        if earlier < (stage, turn) {
            return Ok(Trial::Skipped);
        }
        let trial = self.trial(&input, input.answer(solver)?, self.time_limit(&input), is_wanted)?;
        self.count(&trial, size);
        Ok(trial)
    }

    fn count(&self, trial: &Trial, size: Size) {
        let Trial::Passed(elapsed) = *trial else { return };
        let mut tally = lock(&self.tally);
        tally.passed += 1;
        tally.passed_at_limits += usize::from(size == Size::Max);
        tally.slowest = tally.slowest.max(elapsed);
        tally.fastest = Some(tally.fastest.unwrap_or(elapsed).min(elapsed));
        (self.stress.monitor)(Progress::Testing(size, tally.passed));
    }

    /// The earliest turn that fails, whichever ends first. Later turns are abandoned as soon as one is known.
    fn first_failure(
        &self,
        turns: Range<usize>,
        is_due: impl Fn(usize) -> bool + Sync,
        attempt: impl Fn(usize, &mut Solver, &dyn Fn() -> bool) -> Searched<Trial> + Sync,
    ) -> Searched<Option<(usize, Failure)>> {
        let (end, mut first) = (AtomicUsize::new(turns.end), Ok(None));
        let turns = turns.take_while(|&turn| turn < end.load(Relaxed) && is_due(turn));
        // Each turn has a solver of its own, since the run's options hold for each search and not for all together.
        let play = |&turn: &usize, _: &mut Solver| {
            let is_wanted = || turn < end.load(Relaxed);
            let ending = match self.stress.go_on().and_then(|()| attempt(turn, &mut self.stress.solver(), &is_wanted)) {
                Ok(Trial::Passed(_) | Trial::Skipped) => return Ok(None),
                Ok(Trial::Failed(failure)) => Ok(Some((turn, *failure))),
                Err(unfinished) => Err(unfinished),
            };
            end.fetch_min(turn, Relaxed);
            Ok(Some(ending))
        };
        Solver::new(Options::default().threads(self.stress.threads)).run_many(turns, play, |_, played| {
            let Ok(Some(ending)) = played else { return ControlFlow::Continue(()) };
            first = ending;
            ControlFlow::Break(())
        });
        first
    }
}
