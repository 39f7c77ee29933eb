//! The search for a failure: inputs of growing size, tried side by side and judged in order.

mod shrink;
mod stages;
mod trial;
mod turns;

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use gridwalk::Solver;
use gridwalk_judge::{Input, Size};

use crate::process::lock;
use crate::solution::Harm;
use crate::{Failure, Progress, Report, Solution, Stress, Unfinished, Verdict};
use stages::{STAGES, Stage};
use trial::{Terms, Trial};

type Searched<T> = Result<T, Unfinished>;

/// After so many failures in a shared JVM that a process of its own did not repeat, each input gets its own.
const MOST_FALSE_ALARMS: usize = 3;

struct Search<'a> {
    stress: &'a Stress,
    solution: &'a Solution,
    began: Instant,
    tally: Mutex<Tally>,
    /// Whether sanitizers are still asked.
    is_checking: AtomicBool,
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
    false_alarms: usize,
    sanitizer_warning: Option<String>,
}

impl Stress {
    /// Tries the solution until it fails or the time is used up, and shrinks the first failure.
    ///
    /// # Errors
    /// If the solution cannot be started, or the run is stopped. That says nothing about the solution.
    pub fn run(&self, solution: &Solution) -> Result<Report, Unfinished> {
        let search = Search::new(self, solution);
        let given = self.first_inputs.iter().find_map(|input| search.given(input).transpose());
        let first = given.or_else(|| (0..STAGES.len()).find_map(|stage| search.stage(stage).transpose())).transpose();
        let failure = first.and_then(|first| first.map(|failure| search.shrink(failure)).transpose());
        self.go_on()?;
        let Tally { passed, passed_at_limits, slowest, sanitizer_warning, .. } =
            std::mem::take(&mut *lock(&search.tally));
        let (failure, is_cut_short) = failure?.unzip();
        let is_shrinking_cut_short = is_cut_short == Some(true);
        Ok(Report { failure, is_shrinking_cut_short, passed, passed_at_limits, slowest, sanitizer_warning })
    }

    /// Tries the solution on this one input.
    ///
    /// # Errors
    /// As [`Stress::run`].
    pub fn attempt(&self, solution: &Solution, input: &Input) -> Result<Option<Failure>, Unfinished> {
        Search::new(self, solution).given(input)
    }
}

impl<'a> Search<'a> {
    fn new(stress: &'a Stress, solution: &'a Solution) -> Self {
        let ((tally, seen, hasher), is_checking) = (Default::default(), AtomicBool::new(true));
        Search { stress, solution, began: Instant::now(), tally, is_checking, seen, hasher }
    }

    fn given(&self, input: &Input) -> Searched<Option<Failure>> {
        let terms = Terms { is_checked: true, ..self.terms(input) };
        let size = if input.fullness() < 1.0 { Size::Large } else { Size::Max };
        match self.trial(input, input.answer(&mut self.stress.solver())?, terms)? {
            Trial::Failed(failure) => self.upheld(*failure, size, false),
            trial => {
                self.count(&trial, size);
                Ok(None)
            }
        }
    }

    fn stage(&self, stage: usize) -> Searched<Option<Failure>> {
        let Stage { least, rate, until, size, .. } = STAGES[stage];
        let duration = self.stress.duration;
        let mut turns = 0..least.max((duration.as_secs_f64() * rate) as usize);
        let is_due = |turn: usize| turn < least || self.began.elapsed() < duration.mul_f64(until);
        let attempt =
            |turn: usize, solver: &mut Solver, is_wanted: &dyn Fn() -> bool| self.turn(stage, turn, solver, is_wanted);
        while let Some((turn, failure)) = self.first_failure(turns.clone(), is_due, attempt)? {
            if let Some(failure) = self.upheld(failure, size, self.may_share(size))? {
                return Ok(Some(failure));
            }
            turns.start = turn + 1;
        }
        Ok(None)
    }

    /// The failure, unless a second look clears the solution.
    fn upheld(&self, failure: Failure, size: Size, was_shared: bool) -> Searched<Option<Failure>> {
        let is_harmless = |harm| harm == Harm::Unlikely || (harm == Harm::Possible && size == Size::Tiny);
        let second = match failure.harm {
            Some(harm) if is_harmless(harm) && !self.stress.is_leetcode() => {
                // It would be reported on most inputs from here on.
                self.is_checking.store(false, Relaxed);
                lock(&self.tally).sanitizer_warning = Some(failure.stderr);
                Trial::Passed(failure.elapsed)
            }
            // Alone this time, so that the other runs cannot be what slowed it or led it astray.
            None if was_shared || failure.verdict == Verdict::Timeout => self.again(&failure)?,
            _ => return Ok(Some(failure)),
        };
        if let Trial::Failed(failure) = second {
            return Ok(Some(*failure));
        }
        lock(&self.tally).false_alarms += usize::from(was_shared);
        self.count(&second, size);
        Ok(None)
    }

    fn may_share(&self, size: Size) -> bool {
        self.solution.can_share() && size != Size::Max && lock(&self.tally).false_alarms < MOST_FALSE_ALARMS
    }

    /// Generates and tries a stage's input of this number, unless an earlier turn has had the same input.
    fn turn(&self, stage: usize, turn: usize, solver: &mut Solver, is_wanted: &dyn Fn() -> bool) -> Searched<Trial> {
        let Stage { size, shapes, checks_one_in, .. } = STAGES[stage];
        let seed = self.stress.seed.wrapping_mul(0x9E37_79B9_7F4A_7C15) ^ ((stage as u64) << 48 | turn as u64);
        let input = self.stress.problem.generate(seed, Some(size), shapes.get(turn).copied(), solver)?;
        let fingerprint = self.hasher.hash_one(input.to_string());
        let earlier = *lock(&self.seen)
            .entry(fingerprint)
            .and_modify(|first| *first = (stage, turn).min(*first))
            .or_insert((stage, turn));
        if earlier < (stage, turn) {
            return Ok(Trial::Skipped);
        }
        let is_checked = turn < shapes.len() || turn.is_multiple_of(checks_one_in);
        let terms = Terms { may_share: self.may_share(size), is_checked, is_wanted, ..self.terms(&input) };
        let trial = self.trial(&input, input.answer(solver)?, terms)?;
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
}
