//! Timing one contender, and printing figures.

use std::hint::black_box;
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;
use gridwalk::{Map, Puzzle, Rules, Solver};

/// Runs are repeated for this long, and the median counts.
const SAMPLING: Duration = Duration::from_millis(300);
const MOST_RUNS: usize = 101;

pub struct Timed<T = Option<u64>> {
    pub time: Duration,
    pub answer: T,
}

/// Counts the thread's processor time, the kernel's share included, so that other work on the machine matters less.
pub fn measure<T>(mut run: impl FnMut() -> T) -> Timed<T> {
    let (began, mut times) = (Instant::now(), Vec::new());
    loop {
        let run_began = ThreadTime::now();
        let answer = black_box(run());
        times.push(run_began.elapsed());
        if began.elapsed() >= SAMPLING || times.len() == MOST_RUNS {
            times.sort_unstable();
            return Timed { time: times[times.len() / 2], answer };
        }
    }
}

/// From a parsed map to a finished route, with a new solver each time. Returns the cost, and a word each
/// for the method and the heuristic.
pub fn solve(map: &Map, rules: &Rules) -> (Option<u64>, String) {
    let report = Solver::default().solve(&Puzzle::new(map, rules).expect("the generator fits the rules"));
    let word =
        |topic, nth| report.notes().find(|note| note.0 == topic).and_then(|note| note.1.split([' ', ',']).nth(nth));
    let method = [word("method", 0), word("heuristic", 1)].into_iter().flatten().collect::<Vec<_>>().join("/");
    let route = report.outcome.into_route().expect("no limit is reached");
    (route.and_then(|route| route.cost().to_whole()), method)
}

pub fn millis(time: Duration) -> String {
    figure(time.as_secs_f64() * 1e3)
}

/// About three significant digits.
pub fn figure(number: f64) -> String {
    let decimals = [100.0, 10.0].iter().filter(|&&size| number < size).count();
    format!("{number:.decimals$}")
}

pub fn geometric_mean(ratios: &[f64]) -> f64 {
    (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp()
}

pub fn least(ratios: &[f64]) -> f64 {
    ratios.iter().copied().fold(f64::INFINITY, f64::min)
}
