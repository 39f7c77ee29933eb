//! `gridwalk gen`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridwalk::{Error, Halt, Solver, Watch};
use gridwalk_judge::{Problem, Shape, Size};
use gridwalk_text::{count, printable};

use super::pairs::{Pair, stem};
use crate::input::read_problem;
use crate::output::Out;
use crate::search::{SearchArgs, progress_bar};
use crate::signals;
use crate::status::{Result, Status};

const MOST_PAIRS: i64 = 100_000;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridwalk gen boj-1600 --seed 7
  gridwalk gen boj-1600 --count 30 --out test")]
#[command(mut_arg("explain", |explain| explain.hide(true)))]
pub struct Args {
    /// A problem's name or alias, or a problem file
    problem: String,
    /// The same seed gives the same input
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How large [default: by the seed; with --count, growing from tiny to max]
    #[arg(long, value_parser = choice::<Size>(Size::ALL.iter().map(|size| size.name())))]
    size: Option<Size>,
    /// What the input is like [default: by the seed]
    #[arg(long, value_parser = choice::<Shape>(Shape::ALL.iter().map(|shape| shape.name())))]
    shape: Option<Shape>,
    /// Write inputs with their answers into this folder, as NAME.in and NAME.out
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
    /// How many pairs to write
    #[arg(long, value_name = "N", requires = "out", value_parser = clap::value_parser!(u32).range(1..=MOST_PAIRS))]
    count: Option<u32>,
    #[command(flatten)]
    search: SearchArgs,
}

fn choice<T>(names: impl Iterator<Item = &'static str>) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err = Error> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names).try_map(|name| name.parse())
}

impl Args {
    pub fn run(self, out: &mut Out) -> Result<Status> {
        let problem = read_problem(&self.problem)?;
        if let Some(folder) = &self.out {
            let total = self.count.unwrap_or(1) as usize;
            self.write_pairs(&problem, folder, total)?;
            writeln!(
                out,
                "wrote {} of .in and .out files to {}",
                count(total, "pair"),
                printable(&folder.to_string_lossy())
            )?;
        } else {
            let input = self.search.watched(|solver| problem.generate(self.seed, self.size, self.shape, solver))?;
            write!(out, "{input}")?;
        }
        Ok(Status::Yes)
    }

    fn write_pairs(&self, problem: &Problem, folder: &Path, total: usize) -> Result<()> {
        let (stem, digits) = (stem(problem), total.to_string().len().max(2));
        let pair = |number| Pair::new(folder, &format!("{stem}-{}-{number:0digits$}", self.seed));
        let pairs: Vec<Pair> = (1..=total).map(pair).collect();
        if let Some(taken) = pairs.iter().find_map(Pair::existing) {
            let error = Error::new("this file is there already, so nothing was written").in_file(taken.display());
            return Err(error.with_help("choose another --seed or --out").into());
        }
        let bar = progress_bar(total);
        signals::deferred(|interrupt| {
            let solver = &mut Solver::new(self.search.options().cancel_on(interrupt.clone()));
            for (index, pair) in pairs.iter().enumerate() {
                // A part of the set would block the next try.
                let take_back = |_: &Halt| pairs[..index].iter().for_each(Pair::remove);
                self.write_pair(problem, pair, (index, total), solver).inspect_err(take_back)?;
                bar.inc(1);
            }
            Ok(())
        })
    }

    fn write_pair(
        &self,
        problem: &Problem,
        pair: &Pair,
        (index, total): (usize, usize),
        solver: &mut Solver,
    ) -> Result<(), Halt> {
        // A tiny input is solved without a look at the clock.
        Watch::new(solver.options().clone()).work(1)?;
        // The first pair alone is the input that this seed prints.
        let seed = self.seed.wrapping_add((index as u64) << 32);
        let (size, shape) = if total > 1 { plan(index, total) } else { (None, None) };
        let input = problem.generate(seed, self.size.or(size), self.shape.or(shape), solver)?;
        let answer = input.answer(solver)?;
        Ok(pair.save(&input.to_string(), &answer)?)
    }
}

/// A set of tests goes through the edge cases first, and ends at the judge's limits.
fn plan(index: usize, total: usize) -> (Option<Size>, Option<Shape>) {
    const RAMP: [Size; 8] =
        [Size::Tiny, Size::Tiny, Size::Small, Size::Small, Size::Medium, Size::Medium, Size::Large, Size::Max];
    const HEAVY: [Shape; 5] = [Shape::Scatter, Shape::NoRoute, Shape::Open, Shape::Maze, Shape::Winding];
    match RAMP[(index * RAMP.len() / (total - 1)).min(RAMP.len() - 1)] {
        Size::Max => (Some(Size::Max), Some(HEAVY[(total - 1 - index) % HEAVY.len()])),
        size => (Some(size), Shape::ALL.get(index).copied()),
    }
}
