//! The single steps by which an input gets simpler, the boldest first.

use std::iter::successors;
use std::ops::Range;

use gridwalk::{Cell, Result};

use super::change::{Change, Lines};
use crate::{Case, Input};

/// A side is cut into at most this many pieces; finer cuts come once the map is smaller.
const MOST_PIECES: usize = 32;
/// Up to this size, every cell and every pair of a row and a column is tried.
const SMALL_CELLS: usize = 144;

#[derive(Debug)]
pub enum Edit {
    DropCases(Range<usize>),
    Case(usize, Change),
}

impl Edit {
    pub fn all(input: &Input) -> Vec<Edit> {
        let mut edits: Vec<Edit> = pieces(input.cases.len()).map(Edit::DropCases).collect();
        for (index, case) in input.cases.iter().enumerate() {
            edits.extend(changes(case).into_iter().map(|change| Edit::Case(index, change)));
        }
        edits
    }

    pub fn apply(&self, input: &Input) -> Result<Input> {
        let mut cases = input.cases.clone();
        match self {
            Edit::DropCases(dropped) => drop(cases.drain(dropped.clone())),
            Edit::Case(index, change) => change.apply(&mut cases[*index])?,
        }
        cases.iter_mut().for_each(|case| case.line = None);
        Ok(Input::new(&input.problem, cases))
    }
}

/// Halves, then quarters and so on, each from the last to the first. The whole is not among them.
fn pieces(length: usize) -> impl Iterator<Item = Range<usize>> + Clone {
    let widths = successors(Some(length), |&width| (width > 1).then(|| width.div_ceil(2))).skip(1);
    widths.flat_map(move |width| {
        let count = length.div_ceil(width);
        let is_tried = move |&piece: &usize| count <= MOST_PIECES || piece == 0 || piece == count - 1;
        (0..count).rev().filter(is_tried).map(move |piece| piece * width..length.min((piece + 1) * width))
    })
}

fn changes(case: &Case) -> Vec<Change> {
    let (rows, cols, spec) = (case.height(), case.cols, case.spec());
    let is_small = case.rows * cols <= SMALL_CELLS;
    // An input that was read may break the judge's promise of a square.
    let mut cuts: Vec<(Lines, Lines)> = match spec.limits.is_square && rows == cols {
        true => pieces(rows).map(|lines| (lines.clone(), lines)).collect(),
        false => pieces(rows).map(|rows| (rows, 0..0)).chain(pieces(cols).map(|cols| (0..0, cols))).collect(),
    };
    cuts.sort_by_key(|(cut_rows, cut_cols)| (rows - cut_rows.len()) * (cols - cut_cols.len()));
    let mut changes: Vec<Change> = pieces(case.floors).map(Change::DropFloors).collect();
    changes.extend(cuts.iter().map(|(rows, cols)| Change::Cut(rows.clone(), cols.clone(), 0)));
    let kinds = spec.alphabet.series.as_ref().map_or(0, |series| series.kinds.len());
    changes.extend((0..kinds).rev().map(Change::DropKind));
    for (parameter, (number, bounds)) in case.numbers.iter().zip(&spec.limits.parameters).enumerate() {
        let excess = number.saturating_sub(*bounds.start());
        // Each step comes odd and even, because parity often decides whether there is a route.
        let steps = successors(Some(excess), |step| Some(step / 2)).take_while(|&step| step > 0);
        let steps = steps.flat_map(|step| [step, (step ^ 1).max(2)]).filter(|&by| by <= excess);
        changes.extend(steps.map(|by| Change::Lower { parameter, by }));
    }
    if is_small && !case.numbers.is_empty() {
        changes.extend(cuts.into_iter().map(|(rows, cols)| Change::Cut(rows, cols, 1)));
    }
    if case.map.is_some() {
        changes.extend(pieces(case.rows).map(|rows| Change::Clear(rows, 0..cols)));
        changes.extend(pieces(cols).map(|cols| Change::Clear(0..case.rows, cols)));
    }
    if is_small {
        for cell in case.cells() {
            let ranks = match spec.alphabet.fill.rank(case.symbol(cell)) {
                Some(0) => Vec::new(),
                Some(rank) => vec![0, 1, rank / 16, rank / 2].into_iter().filter(|&lower| lower < rank).collect(),
                None => vec![0],
            };
            changes.extend(ranks.into_iter().map(|rank| Change::Soften(cell, rank)));
        }
        let crosses = case.cells().filter(|cell| rows > 1 && cols > 1 && cell.row < rows);
        changes.extend(crosses.map(|Cell { row, col }| Change::Cut(row..row + 1, col..col + 1, 0)));
    }
    changes
}
