//! One run of the solution, and its verdict.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use gridwalk_judge::Input;

use super::{Search, Searched};
use crate::process::{Allowance, Ending};
use crate::solution::Finding;
use crate::{Failure, Verdict};

const SMALL_INPUT_TIME: Duration = Duration::from_secs(2);
/// For an input at the judge's limits, where judges too give slow languages several times as long.
const LARGE_INPUT_TIME: Duration = Duration::from_secs(10);
/// What may be printed beyond the length of the answer.
const SPARE_OUTPUT: usize = 64 << 10;

pub enum Trial {
    Passed(Duration),
    Failed(Box<Failure>),
    /// It was not run, or not to its end.
    Skipped,
}

/// How a run is made.
#[derive(Clone, Copy)]
pub struct Terms<'a> {
    pub time: Duration,
    /// In a JVM that runs other inputs too. A failure there is only presumed.
    pub may_share: bool,
    /// Once more with sanitizers, if it passes.
    pub is_checked: bool,
    pub is_wanted: &'a dyn Fn() -> bool,
}

impl Search<'_> {
    /// With its full time, in a process of its own.
    pub(super) fn terms(&self, input: &Input) -> Terms<'static> {
        let largest = LARGE_INPUT_TIME.max(self.stress.problem.time_limit().unwrap_or_default() * 3 + SMALL_INPUT_TIME);
        let by_size =
            || SMALL_INPUT_TIME + (largest - SMALL_INPUT_TIME).mul_f64((input.fullness() * 8.0).round() / 8.0);
        let time = self.stress.time_limit.unwrap_or_else(by_size) + self.solution.start_up();
        Terms { time, may_share: false, is_checked: false, is_wanted: &|| true }
    }

    /// The same input once more, with its full time and in a process of its own.
    pub(super) fn again(&self, failure: &Failure) -> Searched<Trial> {
        self.trial(&failure.input, failure.expected.clone(), self.terms(&failure.input))
    }

    pub(super) fn trial(&self, input: &Input, expected: String, terms: Terms) -> Searched<Trial> {
        let (Terms { time, .. }, is_function) = (terms, self.solution.is_function);
        let (output_bytes, is_wanted) =
            (expected.len() + SPARE_OUTPUT, || (terms.is_wanted)() && self.stress.go_on().is_ok());
        let allowance = Allowance { time, output_bytes, may_chatter: is_function, is_wanted: &is_wanted };
        let run = self.solution.run(input, &allowance, terms.may_share)?;
        self.stress.go_on()?;
        let failed = |verdict, ending: String| {
            let (input, expected, got, stderr) =
                (input.clone(), expected.clone(), run.stdout.clone(), run.stderr.clone());
            Failure { verdict, input, expected, got, stderr, ending, elapsed: run.elapsed, harm: None }
        };
        let is_right = is_same_answer(&expected, &run.stdout) || (is_function && is_same_flag(&expected, &run.stdout));
        Ok(Trial::Failed(Box::new(match run.ending {
            Ending::Abandoned => return Ok(Trial::Skipped),
            Ending::TimedOut => failed(Verdict::Timeout, format!("still running after {} s", time.as_secs_f64())),
            Ending::Flooded => failed(Verdict::OutputLimit, format!("printed more than {output_bytes} bytes")),
            Ending::Threw => failed(Verdict::Crash, "an exception".to_owned()),
            Ending::Exited(status) if !status.success() => failed(Verdict::Crash, status.to_string()),
            Ending::Exited(status) if !is_right => failed(Verdict::WrongAnswer, status.to_string()),
            Ending::Exited(_) => match terms.is_checked.then(|| self.check(input, &is_wanted)).flatten() {
                None => return Ok(Trial::Passed(run.elapsed)),
                Some(Finding { report, harm }) => {
                    let ending = "sanitizers found that it goes outside an array".to_owned();
                    Failure { got: String::new(), stderr: report, harm: Some(harm), ..failed(Verdict::Crash, ending) }
                }
            },
        })))
    }

    /// Sanitizers that hang on a small input do not work on this machine, and are not asked again.
    pub(super) fn check(&self, input: &Input, is_wanted: &dyn Fn() -> bool) -> Option<Finding> {
        if !self.is_checking.load(Relaxed) {
            return None;
        }
        let allowance = Allowance { time: self.terms(input).time, output_bytes: 0, may_chatter: true, is_wanted };
        let finding = self.solution.check(input, &allowance);
        self.is_checking.fetch_and(finding.is_ok() || input.fullness() > 0.1, Relaxed);
        finding.ok().flatten()
    }
}

fn is_same_answer(expected: &str, got: &str) -> bool {
    let [expected, got] = [expected, got].map(|text| text.trim_end().lines().map(str::trim_end));
    expected.eq(got)
}

/// A judge that wants `true` or `false` from a function takes 1 and 0.
fn is_same_flag(expected: &str, got: &str) -> bool {
    matches!((expected.trim_end(), got), ("true", "1") | ("false", "0"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_line_ends_and_trailing_blanks_are_forgiven() {
        assert!(["1\n-1", "1 \r\n-1\t\r\n\r\n"].iter().all(|got| is_same_answer("1\n-1\n", got)));
        assert!(!["", "1", "1 -1", "1\n-1\n0", "1\n\n-1", "1.0\n-1"].iter().any(|got| is_same_answer("1\n-1\n", got)));
    }
}
