//! The one reader of text maps. This file finds the rows; `row` splits each into cells.

mod cell;
mod header;
mod lines;
mod list;
mod numbers;
mod row;

use std::ops::Range;

use gridwalk_text::{count, line_number};

use header::Size;
use lines::Lines;
use numbers::Numbers;
use row::Splitter;

use super::{Map, Store};
use crate::{Error, Result, Rules};

/// Bytes of the text being read.
type Span = Range<usize>;

pub(super) fn whole(text: &str, rules: Option<&Rules>) -> Result<Map> {
    let splitter = Splitter::new(text, rules);
    let body = header::inside_fence(text, &splitter);
    if let Some(map) = list::read(text, body.clone(), &splitter, rules) {
        return map;
    }
    let mut lines: Vec<Span> = Lines::new(text, body).filter(|line| !splitter.is_empty(line)).collect();
    splitter.drop_blank_lines(&mut lines);
    let (skipped, size) = header::read(text, &lines, &splitter)?;
    let lines = &lines[skipped..];
    splitter.check_gaps(lines)?;
    if size.is_none() {
        lines.iter().try_for_each(|line| splitter.check_tabs(line))?;
    }
    let bytes: usize = lines.iter().map(Span::len).sum();
    let (mut store, mut numbers) =
        (Store::with_capacity(bytes.min(crate::limits::MAP_CELLS)), Numbers::for_bytes(bytes));
    let mut widths = Vec::with_capacity(lines.len());
    for line in lines {
        let width = splitter.append(line, size.as_ref().and_then(Size::sure_width), &mut numbers, &mut store)?;
        widths.push(width);
        if widths.len() == 1 {
            Map::check_size(lines.len(), width).map_err(|error| error.at(text, line.clone()))?;
        }
    }
    let cols = common_width(text, lines, &widths).map_err(|error| splitter.explain_ragged(error, lines))?;
    if let Some(size) = size {
        size.check(text, lines.len(), cols)?;
    }
    Map::check_size(lines.len(), cols)?;
    checked(text, Map::from_store(lines.len(), cols, store), rules, |row, col| splitter.locate(&lines[row], col))
}

pub(super) fn block(text: &str, from: usize, rows: usize, cols: usize, rules: &Rules) -> Result<(Map, usize)> {
    if !text.is_char_boundary(from) {
        return Err(Error::new("the rows begin outside the text"));
    }
    Map::check_size(rows, cols).map_err(|error| error.at(text, from..from))?;
    let splitter = Splitter::new(text, Some(rules));
    let is_row =
        |line: &Span| !splitter.is_empty(line) && (!splitter.is_blank(line) || splitter.width(line) == Some(cols));
    let lines: Vec<Span> = Lines::new(text, from..text.len()).filter(is_row).take(rows).collect();
    let end = lines.last().map_or(from, |line| line.end);
    let mut store = Store::with_capacity((rows * cols).min(end - from));
    let mut numbers = Numbers::for_bytes(end - from);
    for line in &lines {
        let width = splitter.append(line, Some(cols), &mut numbers, &mut store)?;
        if width != cols {
            let (number, width) = (line_number(text, line.start), count(width, "cell"));
            let message = format!("line {number} has {width} where the size promises {cols}");
            return Err(splitter.explain_ragged(Error::new(message).at(text, line.clone()), &lines));
        }
    }
    if lines.len() < rows {
        let message = format!("the size promises {}, and the input ends after {}", count(rows, "row"), lines.len());
        return Err(Error::new(message).at(text, end..end));
    }
    let map = Map::from_store(rows, cols, store);
    Ok((checked(text, map, Some(rules), |row, col| splitter.locate(&lines[row], col))?, end))
}

/// The width that all rows have. Otherwise the blame goes to the first that differs from most.
fn common_width(text: &str, rows: &[Span], widths: &[usize]) -> Result<usize> {
    let first = widths.first().copied().unwrap_or(0);
    if widths.iter().all(|&width| width == first) {
        return Ok(first);
    }
    let mut sorted = widths.to_vec();
    sorted.sort_unstable();
    let commonest = sorted.chunk_by(|a, b| a == b).max_by_key(|run| (run.len(), run[0] == first));
    let usual = commonest.map_or(first, |run| run[0]);
    let odd = widths.iter().position(|&width| width != usual).unwrap_or(0);
    let line = line_number(text, rows[odd].start);
    let shares_line = rows.get(1).is_some_and(|second| !text[rows[0].start..second.start].contains(['\n', '\r']));
    let which = if shares_line { format!("row {} of the list", odd + 1) } else { format!("line {line}") };
    let message = format!("{which} has {} where the others have {usual}", count(widths[odd], "cell"));
    Err(Error::new(message).at(text, rows[odd].clone()))
}

/// Refuses a symbol that the rules do not know, while its place in the text is still at hand.
fn checked(text: &str, map: Map, rules: Option<&Rules>, locate: impl Fn(usize, usize) -> Span) -> Result<Map> {
    match rules.and_then(|rules| Some((rules, map.first_unknown(rules)?))) {
        None => Ok(map),
        Some((rules, (cell, symbol))) => Err(rules.unknown_symbol(symbol, None).at(text, locate(cell.row, cell.col))),
    }
}
