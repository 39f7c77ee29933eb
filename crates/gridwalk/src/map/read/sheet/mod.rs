//! Rows as a spreadsheet saves them, where a cell may be blank and a number may have a decimal comma.
//!
//! The `csv` crate does not tell where a field lies in the text, which errors point at; and no cell holds a delimiter.

mod delimiter;
mod doubts;

use delimiter::{delimiter, without_indent};

use super::lines::span_of;
use super::row::Splitter;
use super::rows::{Parsed, common_width};
use super::{Notes, Span, legend};
use crate::content::number;
use crate::map::{Map, Store};
use crate::{Content, Error, Result};

const TO_CHOOSE: &str = "a legend can say what a blank cell is";

#[derive(Clone)]
pub(super) struct Sheet<'a> {
    pub splitter: Splitter<'a>,
    pub delimiter: char,
    /// From the first that has a cell to the last, with the blank rows among them.
    pub rows: Vec<Span>,
    pub blank: Option<Content>,
    /// A column that has a heading is kept, though it be blank.
    pub least_cols: usize,
    /// A blank row that stands above them.
    pub above: Option<Span>,
}

impl<'a> Sheet<'a> {
    /// `None` if no commas, semicolons or tabs part the cells.
    pub fn of(splitter: &Splitter<'a>, lines: &[Span]) -> Option<Self> {
        let is_written = |line: &Span| !splitter.is_blank(line);
        let (first, last) = (lines.iter().position(is_written)?, lines.iter().rposition(is_written)?);
        let delimiter = delimiter(splitter, &lines[first..=last])?;
        let is_row = |line: &&Span| is_written(line) || splitter.line(line).contains(delimiter);
        let mut rows: Vec<Span> = lines[first..=last].iter().filter(is_row).cloned().collect();
        if delimiter == '\t' {
            rows = without_indent(splitter, rows)?;
        }
        let above = lines[..first].iter().rfind(|line| splitter.line(line).contains(delimiter)).cloned();
        let above = above.filter(|line| splitter.line(line).matches(delimiter).count() > 1 || delimiter != '\t');
        let blank = splitter.alphabet.blank().map(Content::from);
        Some(Sheet { splitter: *splitter, delimiter, rows, blank, least_cols: 0, above })
    }

    /// Whether the quick reading as plain rows is right, if it works at all.
    pub fn may_be_plain(&self) -> bool {
        let is_plain = |line: &Span| {
            let row = self.splitter.line(line);
            let pairs = row.as_bytes().iter().zip(row.as_bytes().get(1..).unwrap_or_default());
            let has_point =
                || row.contains('.') && pairs.fold(false, |has, (a, b)| has | (a.is_ascii_digit() & (*b == b'.')));
            let has_two_tabs = || memchr::memmem::find(row.trim_end().as_bytes(), b"\t\t").is_some();
            let hides_blank = self.delimiter == '\t' && (row.starts_with('\t') || has_two_tabs());
            !self.splitter.is_blank(line) && !hides_blank && (self.delimiter == ',' || !has_point())
        };
        self.above.is_none() && self.rows.iter().all(is_plain)
    }

    pub fn fields(&self, line: &Span) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        let splitter = self.splitter;
        splitter.line(line).split(self.delimiter).map(move |field| match splitter.bare(field) {
            empty @ ("\"\"" | "''") => &empty[..0],
            field => field,
        })
    }

    pub fn read(self, notes: &mut Notes) -> Result<Parsed<'a>> {
        let (text, cols) = (self.splitter.text, self.width()?);
        Map::check_size(self.rows.len(), cols)?;
        self.check_thousands()?;
        let (mut store, mut first_blank) = (Store::with_capacity(self.rows.len() * cols), None);
        for line in &self.rows {
            let end = &text[line.end..line.end];
            for field in self.fields(line).chain(std::iter::repeat(end)).take(cols) {
                first_blank = first_blank.or(field.is_empty().then(|| span_of(text, field).start));
                store.push(self.cell(field)?);
            }
        }
        let map = Map::from_store(self.rows.len(), cols, store);
        if !self.splitter.space_is_tile {
            self.note_guesses(&map, first_blank, notes);
        }
        Ok(Parsed::new(map, move |cell| {
            let line = &self.rows[cell.row];
            self.fields(line).nth(cell.col).map_or(line.clone(), |field| span_of(text, field))
        }))
    }

    fn cell(&self, field: &'a str) -> Result<Content> {
        let with_comma = || number(&self.splitter.unquoted(field).replacen(',', ".", 1));
        match self.blank {
            Some(blank) if field.is_empty() => Ok(blank),
            None if field.is_empty() => Err(Error::new("this cell is empty")
                .at(self.splitter.text, span_of(self.splitter.text, field))
                .with_remedy(format!("these rules have no floor `.` or `0`, but {TO_CHOOSE}"), legend(" ", '.'))),
            _ => (field.len() > 1 && field.contains(','))
                .then(with_comma)
                .flatten()
                .map_or_else(|| self.splitter.parse(field), Ok),
        }
    }

    /// Up to the last column that is not blank. A row may end sooner only if it has the separators of a full one.
    fn width(&self) -> Result<usize> {
        let measure = |line| {
            let count =
                |(_, used), (nth, field): (usize, &str)| (nth + 1, if field.is_empty() { used } else { nth + 1 });
            self.fields(line).enumerate().fold((0, 0), count)
        };
        let rows: Vec<(usize, usize)> = self.rows.iter().map(measure).collect();
        let cols = rows.iter().map(|&(_, used)| used).fold(self.least_cols, usize::max);
        let full = rows.iter().filter(|&&(_, used)| used == cols).map(|&(fields, _)| fields).fold(cols, usize::max);
        let is_full = |fields, used| fields >= full || (used == 0 && fields >= cols) || self.splitter.space_is_tile;
        let widths: Vec<_> =
            rows.iter().map(|&(fields, used)| if is_full(fields, used) { cols } else { used }).collect();
        common_width(self.splitter.text, &self.rows, &widths)
    }
}
