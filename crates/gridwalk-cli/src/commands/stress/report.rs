//! The result of a stress run, for people and in JSON.

use std::io::{self, Write};
use std::path::PathBuf;

use gridwalk_json::Object;
use gridwalk_judge::{Case, Problem};
use gridwalk_stress::{Failure, Report, Verdict};
use gridwalk_text::{count, printable};

use crate::output::Out;
use crate::search::SearchArgs;
use crate::status::Result;
use crate::text;

const SHOWN_LINES: usize = 40;
const SHOWN_COLUMNS: usize = 200;

pub struct Shown<'a> {
    pub problem: &'a Problem,
    pub report: &'a Report,
    pub seed: u64,
    pub saved: Option<PathBuf>,
}

impl Shown<'_> {
    pub fn write_json(&self, out: &mut Out) -> io::Result<()> {
        let mut object = Object::new(out);
        match &self.report.failure {
            None => object.field("status", "passed")?,
            Some(failure) => object
                .field("status", "failed")?
                .field("verdict", &*failure.verdict.to_string())?
                .field("input", &*failure.input.to_string())?
                .field("expected", failure.expected.trim_end())?
                .field("got", failure.got.trim_end())?
                .field("stderr", &*failure.stderr)?
                .field("ending", &*failure.ending)?
                .field("saved", self.saved.as_ref().map(|path| path.to_string_lossy()).as_deref())?,
        };
        object.field("cases", self.report.passed)?.field("seed", self.seed)?.end_line()
    }

    pub fn write_text(&self, out: &mut Out, search: &SearchArgs) -> Result<()> {
        let Report { passed, passed_at_limits, slowest, .. } = *self.report;
        let (passed, seed) = (count(passed, "case"), self.seed);
        let Some(failure) = &self.report.failure else {
            writeln!(out, "passed {passed} with seed {seed}, {passed_at_limits} of them at the judge's limits")?;
            writeln!(out, "The slowest took {:.2} s.", slowest.as_secs_f64())?;
            return Ok(writeln!(out, "This is no proof; another --seed or a longer --duration tries other cases.")?);
        };
        match failure.verdict {
            Verdict::WrongAnswer => writeln!(out, "wrong answer")?,
            Verdict::Timeout => writeln!(out, "timeout: {}; --time-limit sets another limit", failure.ending)?,
            verdict => writeln!(out, "{verdict}: {}", failure.ending)?,
        }
        write_block(out, "input", &failure.input.to_string())?;
        if let (Some(function), [case]) = (self.problem.function(), failure.input.cases()) {
            write_block(out, "as a call", &format!("{function}({})", case.arguments().join(", ")))?;
        }
        write_block(out, "expected", &failure.expected)?;
        write_block(out, "got", &failure.got)?;
        if !failure.stderr.trim().is_empty() {
            write_block(out, "standard error", &failure.stderr)?;
        }
        if let Some((number, case)) = case_at_fault(failure) {
            let label = if failure.input.cases().len() > 1 { format!("in case {number}, ") } else { String::new() };
            write_route(out, &label, case, search)?;
        }
        writeln!(out, "\nFound with seed {seed}, after {passed} passed.")?;
        if self.report.is_shrinking_cut_short {
            writeln!(out, "Time ran out while shrinking; a longer --duration may give a smaller input.")?;
        }
        if let Some(path) = &self.saved {
            writeln!(out, "Saved as {}, with the answer beside it.", printable(&path.to_string_lossy()))?;
        }
        Ok(())
    }
}

/// The first case whose line differs, with its number.
fn case_at_fault(failure: &Failure) -> Option<(usize, &Case)> {
    let (cases, lines) = (failure.input.cases(), failure.expected.lines().zip(failure.got.lines()));
    let agreed = lines.take_while(|(expected, got)| expected.trim_end() == got.trim_end()).count();
    let lines_a_case = failure.expected.lines().count().div_ceil(cases.len().max(1)).max(1);
    (1..).zip(cases).take(agreed / lines_a_case + 1).last()
}

fn write_route(out: &mut Out, label: &str, case: &Case, search: &SearchArgs) -> Result<()> {
    let puzzle = case.puzzle()?;
    let report = search.watched(|solver| solver.solve(&puzzle));
    search.explain(&report);
    let what = if report.outcome.route().is_some() { "a right route: " } else { "" };
    writeln!(out, "\n{label}{what}{}", text::headline(&report.outcome))?;
    if let Some(route) = report.outcome.route() {
        text::write_moves(out, &puzzle, route)?;
        text::write_map(out, &puzzle, route)?;
    }
    Ok(())
}

/// Not indented, so that it can be copied. Of a long text, the beginning and the end.
fn write_block(out: &mut Out, title: &str, text: &str) -> io::Result<()> {
    let lines: Vec<&str> = text.trim_end().lines().collect();
    writeln!(out, "\n{title}:{}", if lines.is_empty() { " nothing" } else { "" })?;
    let hidden = SHOWN_LINES / 2..lines.len().saturating_sub(SHOWN_LINES / 2);
    for (index, line) in lines.iter().enumerate() {
        if !hidden.contains(&index) {
            let shown: String = line.chars().take(SHOWN_COLUMNS).collect();
            let more = if shown.len() < line.len() { " ..." } else { "" };
            writeln!(out, "{}{more}", printable(&shown.replace('\t', "    ")))?;
        } else if index == hidden.start {
            writeln!(out, "... {} left out ...", count(hidden.len(), "line"))?;
        }
    }
    Ok(())
}
