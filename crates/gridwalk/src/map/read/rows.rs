//! Lines that are a row each, once it is known what parts their cells.

use gridwalk_text::{count, quote};

use super::alphabet::Alphabet;
use super::format::TextFormat;
use super::numbers::Numbers;
use super::source::{Source, has_space, is_space, is_unseen, lines, trim, width};
use crate::map::{Map, Store};
use crate::{Cell, Error, Result, Rules, limits};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    Packed,
    Spaced,
    /// By a comma, a semicolon or a tab.
    Delimited(char),
}

/// A map as the text spells it, with the way back from a cell to its place.
pub(super) struct Parsed<'a> {
    pub map: Map,
    pub locate: Box<dyn Fn(Cell) -> &'a str + 'a>,
}

impl<'a> Parsed<'a> {
    pub fn new(map: Map, locate: impl Fn(Cell) -> &'a str + 'a) -> Self {
        Parsed { map, locate: Box::new(locate) }
    }

    /// The place of the first cell that holds a space.
    pub fn first_blank(&self) -> Option<&'a str> {
        let store = self.map.store();
        let index = store.positions(store.find(' '.into())?).next()?;
        Some((self.locate)(self.map.cell(index)))
    }

    /// Applies the legend, and refuses a symbol that the rules do not know while its place is still at hand.
    pub fn finish(self, source: &Source) -> Result<Map> {
        let map = source.alphabet.apply(self.map);
        match source.alphabet.rules.and_then(|rules| Some((rules, map.first_unknown(rules)?))) {
            None => Ok(map),
            Some((rules, (cell, unknown))) => {
                Err(rules.unknown_symbol(unknown, None).at(source.text, source.span((self.locate)(cell))))
            }
        }
    }
}

impl Form {
    /// The text of each cell.
    pub fn split<'t>(self, row: &'t str) -> Box<dyn Iterator<Item = &'t str> + 't> {
        match self {
            Form::Packed => Box::new(row.matches(|c| !is_unseen(c))),
            Form::Spaced => Box::new(row.split(is_space).map(trim).filter(|token| !token.is_empty())),
            Form::Delimited(delimiter) => Box::new(row.split(delimiter).map(trim)),
        }
    }
}

/// A byte that is a cell whatever the rules say.
#[inline]
fn is_plain(byte: u8) -> bool {
    (byte > b' ') & (byte < 0x7F) & (byte != b',') & (byte != b';') & (byte != b'"') & (byte != b'\'')
}

/// One-byte cells with this separator after each: the usual spaced or CSV row.
fn is_evenly_separated(bytes: &[u8], separator: u8) -> bool {
    let (pairs, last) = bytes.as_chunks::<2>();
    let fits = |pair: u16| is_plain(pair as u8) & (pair >> 8 == u16::from(separator));
    matches!(last, &[byte] if is_plain(byte))
        && pairs.iter().fold(true, |even, pair| even & fits(u16::from_le_bytes(*pair)))
}

impl<'a> Source<'a> {
    /// The form that one row has by itself.
    pub fn form_of(&self, row: &str) -> Form {
        let row = trim(row);
        match [';', ',', '\t'].into_iter().find(|&c| row.contains(c) && self.is_delimiter(c)) {
            Some(delimiter) if delimiter != '\t' || !row.contains(' ') => Form::Delimited(delimiter),
            _ if has_space(row) && !self.has_space_cells() => Form::Spaced,
            _ => Form::Packed,
        }
    }

    /// Adds a row's cells to the store, and returns their number. The usual rows are copied without being split.
    fn append(&self, row: &'a str, form: Form, numbers: &mut Numbers, store: &mut Store) -> Result<usize> {
        let (before, bytes) = (store.len(), row.as_bytes());
        let separator = if let Form::Delimited(delimiter) = form { delimiter as u8 } else { b' ' };
        if form == Form::Packed && bytes.iter().fold(true, |plain, &byte| plain & (is_plain(byte) | (byte == b' '))) {
            store.extend_ascii(bytes.iter().copied());
        } else if form == Form::Packed {
            for (token, c) in form.split(row).flat_map(|token| token.chars().map(move |c| (token, c))) {
                if self.is_delimiter(c) {
                    let error = self.error(token, format!("{} stands among packed cells", quote(token)));
                    return Err(error.with_help("it is a cell only if the rules list it; a comment begins with `; `"));
                }
                store.push(self.character(c, token)?);
            }
        } else if is_evenly_separated(bytes, separator) {
            let (pairs, last) = bytes.as_chunks::<2>();
            store.extend_ascii(pairs.iter().map(|pair| u16::from_le_bytes(*pair) as u8));
            store.extend_ascii(last.iter().copied());
        } else if !numbers.append(bytes, separator, store) {
            for token in form.split(row) {
                store.push(self.cell(token)?);
            }
        }
        Ok(store.len() - before)
    }

    /// Rows of one width; or with `least_cols`, filled out with spaces to the widest and to at least that.
    pub fn rows(&self, rows: &[&'a str], form: Form, least_cols: Option<usize>) -> Result<Parsed<'a>> {
        let bytes: usize = rows.iter().map(|row| row.len()).sum();
        let (mut store, mut numbers) = (Store::with_capacity(bytes.min(limits::MAP_CELLS)), Numbers::for_bytes(bytes));
        let (mut widths, mut widest) = (Vec::with_capacity(rows.len()), 0);
        for row in rows {
            let cells = self.append(row, form, &mut numbers, &mut store)?;
            if cells > widest {
                Map::check_size(rows.len(), cells).map_err(|error| error.at(self.text, self.span(row)))?;
                widest = cells;
            }
            widths.push(cells);
        }
        let cols = least_cols.map_or_else(|| self.common_width(rows, &widths), |least| Ok(widest.max(least)))?;
        let rows = rows.to_vec();
        let locate = move |cell: Cell| form.split(rows[cell.row]).nth(cell.col).unwrap_or(rows[cell.row]);
        Ok(Parsed::new(Map::filled_out(store, &widths, cols)?, locate))
    }

    /// The width that all rows have. Otherwise the blame goes to the first that differs from most.
    pub fn common_width(&self, rows: &[&str], widths: &[usize]) -> Result<usize> {
        let first = widths.first().copied().unwrap_or(0);
        if widths.iter().all(|&width| width == first) {
            return Ok(first);
        }
        let mut sorted = widths.to_vec();
        sorted.sort_unstable();
        let commonest = sorted.chunk_by(|a, b| a == b).max_by_key(|run| (run.len(), run[0] == first));
        let usual = commonest.map_or(first, |run| run[0]);
        let odd = widths.iter().position(|&width| width != usual).unwrap_or(0);
        let which = match self.line_number(rows[0]) == self.line_number(rows[1]) {
            true => format!("row {} of the list", odd + 1),
            false => format!("line {}", self.line_number(rows[odd])),
        };
        Err(self.error(rows[odd], format!("{which} has {} where the others have {usual}", count(widths[odd], "cell"))))
    }
}

/// Exactly `rows` rows of `cols` cells from byte `from` on, and the byte after them. The size leaves no doubt, so each
/// row has its own form.
pub(in crate::map) fn block(text: &str, from: usize, rows: usize, cols: usize, rules: &Rules) -> Result<(Map, usize)> {
    let rest = text.get(from..).ok_or_else(|| Error::new("the rows begin outside the text"))?;
    Map::check_size(rows, cols).map_err(|error| error.at(text, from..from))?;
    let alphabet = Alphabet::new(Some(rules));
    let source = Source::new(text, &alphabet, TextFormat::default());
    let has_space_cells = source.has_space_cells();
    let is_row = |line: &&str| !source.is_blank(line) || (has_space_cells && width(line) == cols);
    let found: Vec<&str> = lines(rest).filter(is_row).take(rows).collect();
    let end = found.last().map_or(from, |line| source.span(line).end);
    let mut store = Store::with_capacity((rows * cols).min(end - from));
    let (mut numbers, mut widths, mut split) = (Numbers::for_bytes(end - from), Vec::new(), Vec::new());
    for &line in &found {
        let row = trim(line).trim_end_matches(|c| source.is_delimiter(c));
        let (row, form) = match source.form_of(row) {
            Form::Packed if cols == 1 && source.alphabet.cell(row).is_some() => (row, Form::Spaced),
            Form::Packed if has_space_cells => (line.trim_matches('\t'), Form::Packed),
            Form::Packed => (source.unquoted(row), Form::Packed),
            Form::Delimited('\t') if !has_space_cells => (row, Form::Spaced),
            form => (row, form),
        };
        let cells = source.append(row, form, &mut numbers, &mut store)?;
        if cells > cols || (cells < cols && !has_space_cells) {
            let (number, cells) = (source.line_number(line), count(cells, "cell"));
            return Err(source.error(line, format!("line {number} has {cells} where the size promises {cols}")));
        }
        widths.push(cells);
        split.push((row, form));
    }
    if found.len() < rows {
        let message = format!("the size promises {}, and the input ends after {}", count(rows, "row"), found.len());
        return Err(Error::new(message).at(text, end..end));
    }
    let locate = move |Cell { row, col }| split[row].1.split(split[row].0).nth(col).unwrap_or(split[row].0);
    let parsed = Parsed::new(Map::filled_out(store, &widths, cols)?, locate);
    if let Some(blank) = parsed.first_blank().filter(|_| !has_space_cells) {
        return Err(source.error(blank, "this cell is empty"));
    }
    Ok((parsed.finish(&source)?, end))
}

impl Map {
    /// The map whose rows lie one after another in `store` with these widths, each filled out with spaces.
    pub(super) fn filled_out(store: Store, widths: &[usize], cols: usize) -> Result<Map> {
        Map::check_size(widths.len(), cols)?;
        let is_full = store.len() == widths.len() * cols;
        Ok(Map::from_store(widths.len(), cols, if is_full { store } else { store.filled_out(widths, cols) }))
    }
}
