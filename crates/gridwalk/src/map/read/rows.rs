//! Lines that are a row each, packed or separated.

use gridwalk_text::{count, line_number};

use super::alphabet::Alphabet;
use super::lines::Lines;
use super::numbers::Numbers;
use super::row::Splitter;
use super::{Span, legend};
use crate::map::{Map, Store};
use crate::{Cell, Content, Error, Result, Rules, limits};

/// A map as the text spells it, with the way back from a cell to its bytes.
pub(super) struct Parsed<'a> {
    pub map: Map,
    locate: Box<dyn Fn(Cell) -> Span + 'a>,
}

impl<'a> Parsed<'a> {
    pub fn new(map: Map, locate: impl Fn(Cell) -> Span + 'a) -> Self {
        Parsed { map, locate: Box::new(locate) }
    }

    pub fn locate(&self, cell: Cell) -> Span {
        (self.locate)(cell)
    }

    /// Applies the legend, and refuses a symbol that the rules do not know while its place is still at hand. Also
    /// returns what the legend replaced.
    pub fn finish(self, splitter: &Splitter) -> Result<(Map, Vec<Content>)> {
        let (map, used) = splitter.alphabet.apply(self.map);
        match splitter.alphabet.rules.and_then(|rules| Some((rules, map.first_unknown(rules)?))) {
            None => Ok((map, used)),
            Some((rules, (cell, unknown))) => {
                Err(rules.unknown_symbol(unknown, None).at(splitter.text, (self.locate)(cell)))
            }
        }
    }
}

/// How wide the rows must be.
#[derive(Clone, Copy)]
pub(super) enum Width {
    /// All alike. A header's promise settles whether `12` is one cell or two.
    Alike(Option<usize>),
    /// Filled out with spaces to the widest, and to at least this.
    AtLeast(usize),
}

pub(super) fn read<'a>(splitter: &Splitter<'a>, lines: &[Span], width: Width) -> Result<Parsed<'a>> {
    let bytes: usize = lines.iter().map(Span::len).sum();
    let (mut store, mut numbers) = (Store::with_capacity(bytes.min(limits::MAP_CELLS)), Numbers::for_bytes(bytes));
    let (mut widths, mut widest) = (Vec::with_capacity(lines.len()), 0);
    let promised = if let Width::Alike(promised) = width { promised } else { None };
    for line in lines {
        let cells = splitter.append(line, promised, &mut numbers, &mut store)?;
        if cells > widest {
            Map::check_size(lines.len(), cells).map_err(|error| error.at(splitter.text, line.clone()))?;
            widest = cells;
        }
        widths.push(cells);
    }
    let cols = match width {
        Width::Alike(_) => common_width(splitter.text, lines, &widths).map_err(|e| explain(e, splitter, lines))?,
        Width::AtLeast(least) => widest.max(least),
    };
    let (splitter, lines) = (*splitter, lines.to_vec());
    Ok(Parsed::new(Map::filled_out(store, &widths, cols)?, move |cell| splitter.locate(&lines[cell.row], cell.col)))
}

/// Exactly `rows` rows of `cols` cells from byte `from` on, and the byte after them.
pub(in crate::map) fn block(text: &str, from: usize, rows: usize, cols: usize, rules: &Rules) -> Result<(Map, usize)> {
    if !text.is_char_boundary(from) {
        return Err(Error::new("the rows begin outside the text"));
    }
    Map::check_size(rows, cols).map_err(|error| error.at(text, from..from))?;
    let alphabet = Alphabet::new(Some(rules));
    let splitter = Splitter::new(text, &alphabet);
    let is_row =
        |line: &Span| !splitter.is_empty(line) && (!splitter.is_blank(line) || splitter.width(line) == Some(cols));
    let lines: Vec<Span> = Lines::new(text, from..text.len()).filter(is_row).take(rows).collect();
    let end = lines.last().map_or(from, |line| line.end);
    let mut store = Store::with_capacity((rows * cols).min(end - from));
    let (mut numbers, mut widths) = (Numbers::for_bytes(end - from), Vec::with_capacity(lines.len()));
    for line in &lines {
        let width = splitter.append(line, Some(cols), &mut numbers, &mut store)?;
        if width > cols || (width < cols && !splitter.space_is_tile) {
            let (number, width) = (line_number(text, line.start), count(width, "cell"));
            let message = format!("line {number} has {width} where the size promises {cols}");
            return Err(explain(Error::new(message).at(text, line.clone()), &splitter, &lines));
        }
        widths.push(width);
    }
    if lines.len() < rows {
        let message = format!("the size promises {}, and the input ends after {}", count(rows, "row"), lines.len());
        return Err(Error::new(message).at(text, end..end));
    }
    let grid = Parsed::new(Map::filled_out(store, &widths, cols)?, |cell| splitter.locate(&lines[cell.row], cell.col));
    Ok((grid.finish(&splitter)?.0, end))
}

/// The width that all rows have. Otherwise the blame goes to the first that differs from most.
pub(super) fn common_width(text: &str, rows: &[Span], widths: &[usize]) -> Result<usize> {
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

/// Adds the likely reason why rows differ in width.
fn explain(error: Error, splitter: &Splitter, lines: &[Span]) -> Error {
    let is_mixed = || lines.windows(2).any(|pair| splitter.is_packed(&pair[0]) != splitter.is_packed(&pair[1]));
    match splitter.space_is_tile {
        true => error.with_help("a space is a tile in these rules, so spaces at both ends of a line count"),
        false if is_mixed() => error.with_remedy(
            "a space, comma or semicolon separates cells, unless the rules' [tiles] list it or a legend names it",
            legend(" ", '.'),
        ),
        false => error,
    }
}

impl Map {
    /// The map whose rows lie one after another in `store` with these widths, each filled out with spaces.
    pub(super) fn filled_out(store: Store, widths: &[usize], cols: usize) -> Result<Map> {
        Map::check_size(widths.len(), cols)?;
        let is_full = store.len() == widths.len() * cols;
        Ok(Map::from_store(widths.len(), cols, if is_full { store } else { store.filled_out(widths, cols) }))
    }
}
