//! `gridwalk solve --queries`.

use std::io::Write;
use std::ops::ControlFlow;
use std::path::Path;

use gridwalk::{Cell, CostOutcome, Puzzle, Report, Route, Solver, decode_text};
use gridwalk_json::Object;
use indicatif::ProgressBar;

use crate::files;
use crate::input::query_file::{self, Stated};
use crate::output::{Out, remark};
use crate::search::{SearchArgs, progress_bar};
use crate::status::{Result, Status};

/// About what a query takes once it is read.
const QUERY_BYTES: usize = size_of::<Puzzle>() + 128;

pub fn run(
    out: &mut Out,
    puzzle: &Puzzle,
    with_margin: Option<&Puzzle>,
    file: &Path,
    costs_only: bool,
    search: &SearchArgs,
) -> Result<Status> {
    let (bytes, name) = (files::read_within(file, search)?, files::name(file));
    let lines = bytes.iter().filter(|&&byte| byte == b'\n').count();
    search.count_input(bytes.len() + lines.saturating_mul(QUERY_BYTES))?;
    let text = gridwalk_files::check_is_text(&bytes).and_then(|()| decode_text(&bytes));
    let read = text.and_then(|text| query_file::read(&text, puzzle));
    let (mut puzzles, stated) = read.map_err(|error| error.in_file(&name))?;
    if let Some(open) = with_margin {
        for query in &mut puzzles {
            let ends: Vec<Cell> = query.starts().chain(query.goals()).collect();
            if ends.iter().any(|&end| open.map().get(end) != puzzle.map().get(end)) {
                *query = open.between(ends[0], ends[1])?;
            }
        }
    }
    let bar = progress_bar(puzzles.len());
    let (mut status, mut printed) = (Status::Yes, Ok(()));
    let mut each = |index: usize, report: Report<CostOutcome>, route: Option<&Route>| {
        printed =
            print(out, stated.get(index), (&report, route), search, (&name, &bar)).map(|own| status = status.max(own));
        bar.inc(1);
        if printed.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    let mut solver = Solver::new(search.options());
    if costs_only {
        solver.cost_many(&puzzles, |index, report| each(index, report, None));
    } else {
        solver.solve_many(&puzzles, |index, report| {
            let route = report.outcome.route().cloned();
            each(index, report.into(), route.as_ref())
        });
    }
    status.after(printed)
}

fn print(
    out: &mut impl Write,
    stated: Option<&Stated>,
    (report, route): (&Report<CostOutcome>, Option<&Route>),
    search: &SearchArgs,
    (file, bar): (&str, &ProgressBar),
) -> Result<Status> {
    if let CostOutcome::Failed(error) = &report.outcome {
        return Err(error.clone().into());
    }
    search.explain(report);
    let mut object = Object::new(out);
    match route {
        Some(route) => object.solved(route)?,
        None => object.cost_outcome(&report.outcome)?,
    };
    let mut status = Status::of_cost(&report.outcome);
    if let Some(stated) = stated.filter(|_| status != Status::Stopped) {
        let found = report.outcome.clone().into_cost()?;
        let agrees = found.is_some_and(|cost| stated.admits(cost));
        object.field("matches_stated", agrees)?;
        if !agrees {
            let found = found.map_or("there is no route".to_owned(), |cost| format!("the least cost is {cost}"));
            bar.suspend(|| {
                remark(format_args!("{file}:{}: the length differs: it states {stated}, but {found}", stated.line))
            });
            status = Status::No;
        }
    }
    object.end_line()?;
    Ok(status)
}
