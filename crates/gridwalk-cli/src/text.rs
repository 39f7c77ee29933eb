//! Routes in words, for people.

use std::io::{self, Write};

use gridwalk::{Move, Offset, Outcome, Puzzle, Route};
use gridwalk_draw::Picture;
use gridwalk_text::{count, printable};
use unicode_width::UnicodeWidthStr;

use crate::drawing;
use crate::floors::Floors;
use crate::output::Out;

/// Lines of moves that are listed before the rest is left to `--json`.
const LISTED_MOVES: usize = 60;

/// The outcome in one line.
pub fn headline(outcome: &Outcome) -> String {
    match outcome {
        Outcome::Solved(route) => format!("cost {} in {}", route.cost(), count(route.len(), "move")),
        Outcome::Impossible(reason) => format!("impossible: {}", printable(reason.as_str())),
        Outcome::Stopped(stopped) => format!("stopped: {stopped}"),
        Outcome::Failed(error) => match error.message().split_once('\n') {
            Some((first, _)) => format!("error: {} ...", printable(first)),
            None => format!("error: {}", printable(error.message())),
        },
    }
}

/// Runs of equal moves, each with its length and its last move.
fn runs(route: &Route) -> impl Iterator<Item = (usize, Move<'_>)> {
    let mut moves = route.moves().peekable();
    std::iter::from_fn(move || {
        let (mut times, mut last) = (1, moves.next()?);
        while let Some(same) =
            moves.next_if(|next| (next.name, next.step, next.cost) == (last.name, last.step, last.cost))
        {
            (times, last) = (times + 1, same);
        }
        Some((times, last))
    })
}

fn describe(times: usize, made: &Move, floors: Floors) -> String {
    let step = if made.step == Offset::default() { String::new() } else { format!(" {}", floors.step(made.step)) };
    let times = if times > 1 { format!(" x{times}") } else { String::new() };
    format!("{}{step}{times}", printable(made.name))
}

/// The moves on one line, cut short if there are many.
pub fn summary(route: &Route, floors: Floors) -> String {
    let mut parts: Vec<String> = runs(route).take(13).map(|(times, made)| describe(times, &made, floors)).collect();
    if parts.len() == 13 {
        parts[12] = "...".to_owned();
    }
    parts.join(", ")
}

/// The word, and a line for each run of moves.
pub fn write_moves(out: &mut impl Write, route: &Route, floors: Floors) -> io::Result<()> {
    if let Some(word) = route.word().filter(|word| !word.is_empty()) {
        writeln!(out, "word {word}")?;
    }
    writeln!(out, "\nfrom {}", floors.cell(route.start()))?;
    let lines: Vec<_> =
        runs(route).take(LISTED_MOVES).map(|(times, made)| (describe(times, &made, floors), times, made)).collect();
    let width = lines.iter().map(|(text, ..)| text.width()).max().unwrap_or(0);
    for (text, times, made) in &lines {
        let (padding, each) = (" ".repeat(width - text.width()), if *times > 1 { " each" } else { "" });
        writeln!(out, "  {text}{padding}  to {}, cost {}{each}", floors.cell(made.to), made.cost)?;
    }
    match route.len() - lines.iter().map(|(_, times, _)| times).sum::<usize>() {
        0 => Ok(()),
        left => writeln!(out, "  ... and {} more; --json lists them all", left),
    }
}

/// The map with the route on it, if it fits the screen.
pub fn write_map(out: &mut Out, puzzle: &Puzzle, route: &Route) -> crate::status::Result<()> {
    drawing::write(out, &Picture::of_route(puzzle, route))
}
