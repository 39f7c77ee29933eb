//! `gridwalk solve --sweep`.

use std::io::Write;
use std::ops::RangeInclusive;
use std::str::FromStr;

use gridwalk::{Outcome, Puzzle, Solver};
use gridwalk_json::Object;

use crate::output::Out;
use crate::search::{SearchArgs, progress_bar};
use crate::status::{Result, Status};
use crate::text;

const MOST_VALUES: u64 = 1_000_000;

#[derive(Clone)]
pub struct Sweep {
    name: String,
    values: RangeInclusive<i64>,
}

impl FromStr for Sweep {
    type Err = String;

    fn from_str(text: &str) -> Result<Sweep, String> {
        let parse = || {
            let (name, range) = text.split_once('=')?;
            let (first, last) = range.split_once("..")?;
            let values = first.trim().parse().ok()?..=last.trim_start_matches('=').trim().parse().ok()?;
            Some(Sweep { name: name.trim().to_owned(), values }).filter(|sweep| !sweep.values.is_empty())
        };
        match parse() {
            None => Err("write it as NAME=FIRST..LAST with the smaller number first, such as K=0..30".to_owned()),
            Some(sweep) if sweep.values.end().abs_diff(*sweep.values.start()) >= MOST_VALUES => {
                Err(format!("this is past the limit of {MOST_VALUES} values in a sweep"))
            }
            Some(sweep) => Ok(sweep),
        }
    }
}

impl Sweep {
    pub fn run(&self, out: &mut Out, puzzle: &Puzzle, search: &SearchArgs, json: bool) -> Result<Status> {
        let mut solver = Solver::new(search.options());
        let (bar, mut status) = (progress_bar(self.values.clone().count()), Status::Yes);
        for value in self.values.clone() {
            let report = solver.solve(&puzzle.with(&self.name, value)?);
            if let Outcome::Failed(error) = report.outcome {
                return Err(error.into());
            }
            status = status.max(Status::of(&report.outcome));
            let printed = bar.suspend(|| {
                search.explain(&report);
                match json {
                    true => Object::new(out)
                        .outcome(&report.outcome)?
                        .field("parameter", &*self.name)?
                        .field("value", value)?
                        .end_line()?,
                    false => writeln!(out, "{} = {value}: {}", self.name, text::headline(&report.outcome))?,
                }
                out.flush()
            });
            if let Err(error) = printed {
                return status.after(Err(error.into()));
            }
            bar.inc(1);
        }
        Ok(status)
    }
}
