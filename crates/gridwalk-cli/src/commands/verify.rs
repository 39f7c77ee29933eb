//! `gridwalk verify`.

use std::io::Write;
use std::path::PathBuf;

use gridwalk::{Attempt, Outcome, Rules, Standing, Verdict};
use gridwalk_json::{Object, read_route};
use gridwalk_text::printable;

use crate::floors::Floors;
use crate::input::{Ends, MapArgs};
use crate::output::Out;
use crate::search::SearchArgs;
use crate::status::{Failure, Result, Status};
use crate::{files, text};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridwalk verify map.txt --rules gravity --route route.json")]
pub struct Args {
    /// The map, or - for standard input
    map: PathBuf,
    /// A file with the JSON of `solve` or with a word; or the word itself
    #[arg(long, value_name = "FILE|WORD")]
    route: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    input: MapArgs,
    #[command(flatten)]
    search: SearchArgs,
}

impl Args {
    pub fn run(self, out: &mut Out) -> Result<Status> {
        let puzzle = self.input.reader()?.puzzle(&self.map, Ends::StartAndGoal, &self.search);
        let puzzle = puzzle.map_err(|halt| Failure::of_halt(out, halt, self.json))?;
        let (attempt, floors) = (self.attempt(puzzle.rules())?, Floors::of(puzzle.map()));
        let route = match self.search.watched(|solver| solver.verify(&puzzle, &attempt)) {
            Ok(Verdict::Wins(route)) => route,
            Ok(Verdict::Fails { at_move, reason, .. }) => return self.reject(out, at_move, &reason, floors),
            Err(halt) => return Err(Failure::of_halt(out, halt, self.json)),
        };
        let report = self.search.watched(|solver| solver.solve(&puzzle));
        self.search.explain(&report);
        if let Outcome::Failed(error) = report.outcome {
            return Err(error.into());
        }
        let standing = puzzle.standing(&route, &report.outcome).inspect_err(|disproof| {
            if self.json {
                // The error decides the exit code, whether or not this can be printed.
                let _ = Object::new(out).status(&Outcome::Failed(disproof.clone())).and_then(Object::end_line);
            }
        })?;
        let best = report.outcome.route();
        if self.json {
            Object::new(out).legal(&route, best, standing)?.end_line()?;
        } else {
            writeln!(out, "legal: {}", text::price(&route))?;
            if puzzle.map().floors() > 1 {
                writeln!(out, "from {} to {}", floors.cell(route.start()), floors.cell(route.end()))?;
            }
            match (standing, best) {
                (Standing::Best, _) => writeln!(out, "it is the best: no route is cheaper")?,
                (Standing::Dearer, Some(best)) => {
                    let excess = route.cost().saturating_sub(best.cost());
                    writeln!(out, "not the best: it costs {excess} more than the least, {}", best.cost())?;
                }
                (Standing::LaterWord, Some(best)) => {
                    let word = printable(&best.word().unwrap_or_default());
                    writeln!(out, "not the best: no route is cheaper, but the first word is {word}")?;
                }
                _ => writeln!(out, "the least cost is not known; {}", text::headline(&report.outcome))?,
            }
        }
        Ok(Status::of(&report.outcome))
    }

    fn attempt(&self, rules: &Rules) -> gridwalk::Result<Attempt> {
        let is_label = |c: char| rules.labels().any(|label| label == c);
        let is_word = |word: &str| {
            let is_run_length = |c: char| (c.is_ascii_digit() || "()".contains(c)) && word.contains(is_label);
            word.chars().all(|c| is_label(c) || is_run_length(c))
        };
        match self.route.to_str() {
            Some(word) if word != "-" && is_word(word) && !self.route.is_file() => Ok(Attempt::word(word)),
            _ => {
                let bytes = files::read(&self.route).map_err(|error| match self.why_no_word(rules) {
                    Some(why) => error.with_help(why),
                    None => error,
                })?;
                read_route(&bytes, is_label).map_err(|error| error.in_file(files::name(&self.route)))
            }
        }
    }

    /// For a `--route` that was perhaps meant as a word, but was taken for a file.
    fn why_no_word(&self, rules: &Rules) -> Option<String> {
        self.route.to_str().filter(|text| text.chars().all(char::is_alphanumeric))?;
        Some(match printable(&String::from_iter(rules.labels())).as_str() {
            "" => "these rules label no moves, so a route is a file with the JSON of `solve`".to_owned(),
            labels => format!("it is not a word either: the labels of the moves are `{labels}`"),
        })
    }

    fn reject(&self, out: &mut Out, at_move: Option<usize>, reason: &str, floors: Floors) -> Result<Status> {
        match at_move {
            _ if self.json => Object::new(out).illegal(at_move, reason)?.end_line()?,
            Some(number) => writeln!(out, "illegal at move {number}: {}", printable(&floors.named_in(reason)))?,
            None => writeln!(out, "illegal: {}", printable(&floors.named_in(reason)))?,
        }
        Ok(Status::No)
    }
}
