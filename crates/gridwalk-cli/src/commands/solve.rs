//! `gridwalk solve`.

use std::io::Write;
use std::path::PathBuf;
use std::slice;

use gridwalk::{CostOutcome, Outcome, Puzzle};
use gridwalk_draw::Picture;
use gridwalk_json::Object;

use super::pack::Pack;
use super::queries;
use super::questions::{QuestionArgs, Questions};
use super::sweep::Sweep;
use crate::drawing::{self, Target};
use crate::floors::Floors;
use crate::input::{MapArgs, Puzzles};
use crate::output::{Out, remark};
use crate::search::SearchArgs;
use crate::status::{Failure, Result, Status};
use crate::text;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridwalk solve map.txt --rules horse --set K=3 --draw route.svg")]
pub struct Args {
    /// The map, or - for standard input
    map: PathBuf,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    /// Draw the route, or what can be reached if there is none: a .svg, .png, .gif or .html
    #[arg(long, value_name = "FILE", conflicts_with_all = ["queries", "sweep"])]
    draw: Option<PathBuf>,
    /// Answer many queries, in JSON: a Moving AI .scen, or a CSV of from row, from column, to row, to column
    #[arg(long, value_name = "FILE", conflicts_with_all = ["from", "to"])]
    queries: Option<PathBuf>,
    /// Give the least cost without its route, which is faster
    #[arg(long, conflicts_with_all = ["draw", "sweep"])]
    costs_only: bool,
    /// Give the cost for each value of a parameter, both ends included, such as K=0..30
    #[arg(long, value_name = "NAME=FIRST..LAST", conflicts_with = "queries")]
    sweep: Option<Sweep>,
    #[command(flatten)]
    questions: QuestionArgs,
    #[command(flatten)]
    input: MapArgs,
    #[command(flatten)]
    search: SearchArgs,
}

impl Args {
    pub fn run(self, out: &mut Out) -> Result<Status> {
        let target = self.draw.as_deref().map(|path| Target::new(path, slice::from_ref(&self.map))).transpose()?;
        let reader = self.input.reader()?;
        if let Some(file) = &self.queries {
            let (puzzle, with_margin) = reader.puzzle_for_queries(&self.map, &self.search)?;
            return queries::run(out, &puzzle, with_margin.as_ref(), file, self.costs_only, &self.search);
        }
        let inquiry = &self.questions.inquiry();
        let takes_pack = self.sweep.is_none() && target.is_none() && inquiry.is_empty();
        let read = reader.puzzle_or_pack(&self.map, takes_pack, &self.search);
        let puzzle = match read.map_err(|halt| Failure::of_halt(out, halt, self.json))? {
            Puzzles::One(puzzle) => puzzle,
            Puzzles::Pack(levels) => {
                return Pack { levels: &levels, json: self.json, costs_only: self.costs_only }.run(out, &self.search);
            }
        };
        if let Some(sweep) = &self.sweep {
            return sweep.run(out, &puzzle, &self.search, self.json);
        }
        target.iter().try_for_each(|target| target.check(puzzle.map()))?;
        if !inquiry.is_empty() {
            let (json, costs_only, search) = (self.json, self.costs_only, &self.search);
            return Questions { inquiry, json, costs_only, target, search }.run(out, &puzzle);
        } else if self.costs_only {
            return self.cost(out, &puzzle);
        }
        let report = self.search.watched(|solver| solver.solve(&puzzle));
        self.search.explain(&report);
        let outcome = &report.outcome;
        if let Outcome::Failed(error) = outcome {
            return Err(error.clone().into());
        }
        // The answer need not wait for the picture, and a closed pipe does not cancel it.
        let printed = self.print(out, &puzzle, outcome);
        let drawn = match (&target, outcome) {
            (Some(target), Outcome::Stopped(_)) => {
                remark(format_args!("{} is not drawn, since the search was stopped", target.path.display()));
                Status::Stopped
            }
            (Some(target), _) => target.draw(Picture::of_outcome(&puzzle, outcome), &self.search),
            (None, _) => Status::Yes,
        };
        Status::of(outcome).max(drawn).after(printed)
    }

    fn cost(&self, out: &mut Out, puzzle: &Puzzle) -> Result<Status> {
        let report = self.search.watched(|solver| solver.cost(puzzle));
        self.search.explain(&report);
        match report.outcome.clone() {
            CostOutcome::Failed(error) => return Err(error.into()),
            outcome if self.json => Object::new(out).cost_outcome(&outcome)?.end_line()?,
            CostOutcome::Solved(cost) => writeln!(out, "cost {cost}")?,
            CostOutcome::Impossible(reason) => writeln!(out, "{}", text::headline(&Outcome::Impossible(reason)))?,
            CostOutcome::Stopped(stopped) => writeln!(out, "{}", text::headline(&Outcome::Stopped(stopped)))?,
        }
        Ok(Status::of_cost(&report.outcome))
    }

    fn print(&self, out: &mut Out, puzzle: &Puzzle, outcome: &Outcome) -> Result<()> {
        if self.json {
            Object::new(out).outcome(outcome)?.end_line()?;
            return Ok(out.flush()?);
        }
        let floors = Floors::of(puzzle.map());
        writeln!(out, "{}", floors.named_in(&text::headline(outcome)))?;
        match outcome {
            Outcome::Solved(route) => {
                text::write_moves(out, puzzle, route)?;
                text::write_map(out, puzzle, route)?;
            }
            Outcome::Impossible(_) => {
                out.flush()?;
                drawing::write(
                    out,
                    &Picture::of_outcome(puzzle, outcome).search_options(drawing::brief(&self.search)),
                )?;
            }
            _ => {}
        }
        Ok(out.flush()?)
    }
}
