//! Tables with a heading over each column and perhaps a label before each row, as pandas saves and prints them.

use gridwalk_text::line_number;
use rustc_hash::FxHashSet;

use super::lines::span_of;
use super::row::Splitter;
use super::rows::{self, Parsed, Width};
use super::sheet::Sheet;
use super::{Notes, Span};
use crate::content::number;
use crate::{Content, Error, Result, Symbol};

/// `None` if the first line is no row of headings.
pub(super) fn read<'a>(splitter: &Splitter<'a>, lines: &[Span], notes: &mut Notes) -> Option<Result<Parsed<'a>>> {
    let is_hint = |line: &Span| splitter.is_blank(line) || splitter.line(line).starts_with("sep=");
    let lines = &lines[lines.iter().position(|line| !is_hint(line))?..];
    let (grid, what) = saved(splitter, lines, notes).or_else(|| printed(splitter, lines))?;
    notes.push(Error::new(format!("line {} is taken for headings{what}", line_number(splitter.text, lines[0].start))));
    Some(grid)
}

const AND_LABELS: &str = ", and the first column for labels";

fn saved<'a>(splitter: &Splitter<'a>, lines: &[Span], notes: &mut Notes) -> Option<(Result<Parsed<'a>>, &'static str)> {
    // Two rows are enough to split the first by.
    let second = lines.iter().skip(1).position(|line| !splitter.is_blank(line))? + 1;
    let top = Sheet::of(splitter, &lines[..=second])?;
    let mut headings: Vec<&str> = top.fields(&top.rows[0]).map(|field| splitter.unquoted(field)).collect();
    headings.truncate(headings.iter().rposition(|heading| !heading.is_empty())? + 1);
    let (&corner, columns) = headings.split_first()?;
    // Beside an empty corner and over numbers, a letter that the rules do not list is a name too.
    let is_of_numbers = corner.is_empty() && top.fields(&lines[second]).skip(1).all(|field| number(field).is_some());
    let is_word = |field: &str| match splitter.alphabet.cell(field) {
        None => field.contains(char::is_alphabetic),
        Some(cell) => is_of_numbers && cell.to_char().is_some_and(|c| c.is_alphabetic() && !splitter.alphabet.lists(c)),
    };
    if !corner.is_empty() && !is_word(corner) {
        if headings.len() > 2 && counts_from(0, &headings) && top.delimiter == ',' {
            let note = Error::new("the first row counts from 0, as pandas' headings do");
            notes.push(note.with_help("delete it if it is no row"));
        }
        return None;
    }
    let are_names = |names: &[&str]| {
        is_sequence(names)
            || (names.iter().all(|name| is_word(name)) && FxHashSet::from_iter(names).len() == names.len())
    };
    let mut sheet = Sheet::of(splitter, lines).filter(|sheet| sheet.rows.len() > 1 && are_names(columns))?;
    sheet.rows.remove(0);
    let label = |line| sheet.fields(line).next().map_or("", |field| splitter.unquoted(field));
    let labels: Vec<&str> = sheet.rows.iter().map(label).collect();
    if are_names(&labels) || (corner.is_empty() && are_picked(&labels)) {
        return Some((without_labels(sheet, columns.len()).read(notes), AND_LABELS));
    }
    (!corner.is_empty() && columns.iter().all(|heading| is_word(heading))).then(|| (sheet.read(notes), ""))
}

fn without_labels(mut sheet: Sheet, cols: usize) -> Sheet {
    let label_bytes = |line: &Span| sheet.splitter.line(line).find(sheet.delimiter).map_or(line.len(), |at| at + 1);
    sheet.rows = sheet.rows.iter().map(|line| line.start + label_bytes(line)..line.end).collect();
    let mut fields = sheet.rows.iter().flat_map(|line| sheet.fields(line));
    // pandas leaves a `nan` blank, and then writes the other numbers of its column with a point.
    let is_of_floats = fields.clone().any(|field| field.contains(['.', ',']))
        && fields.all(|field| field.is_empty() || number(&field.replace(',', ".")).is_some());
    let blank = if is_of_floats && !sheet.splitter.space_is_tile { Some(Content::NOT_A_NUMBER) } else { sheet.blank };
    Sheet { blank, least_cols: cols, ..sheet }
}

/// The headings count from 0, and so does one more column below them.
fn printed<'a>(splitter: &Splitter<'a>, lines: &[Span]) -> Option<(Result<Parsed<'a>>, &'static str)> {
    let top = splitter.line(&lines[0]).strip_prefix(' ').filter(|top| top.trim_start().starts_with("0 "))?;
    let headings: Vec<&str> = top.split_whitespace().collect();
    let written = lines[1..].iter().filter(|line| !splitter.is_blank(line));
    let parts = written.map(|line| splitter.line(line).trim_start().split_once(' '));
    let (labels, rows): (Vec<&str>, Vec<&str>) = parts.collect::<Option<_>>()?;
    let is_table = !splitter.space_is_tile
        && counts_from(0, &headings)
        && counts_from(0, &labels)
        && rows[0].split_whitespace().count() == headings.len();
    let rows: Vec<Span> = rows.iter().map(|row| span_of(splitter.text, row)).collect();
    is_table.then(|| (rows::read(splitter, &rows, Width::Alike(None)), AND_LABELS))
}

fn counts_from(first: i64, names: &[&str]) -> bool {
    !names.is_empty() && names.iter().zip(first..).all(|(name, nth)| number(name) == Some(Symbol::number(nth).into()))
}

/// `0 1 2`, `1 2 3` or `A B C`.
fn is_sequence(names: &[&str]) -> bool {
    let is_lettered = |first: char| names.iter().zip(first..).all(|(name, letter)| name.parse() == Ok(letter));
    counts_from(0, names) || (names.len() > 1 && (counts_from(1, names) || is_lettered('A') || is_lettered('a')))
}

/// Rows that were picked from a larger table keep their numbers.
fn are_picked(labels: &[&str]) -> bool {
    let numbers: Option<Vec<u64>> = labels.iter().map(|label| label.parse().ok()).collect();
    numbers.is_some_and(|numbers| numbers.len() > 2 && numbers.is_sorted_by(|a, b| a < b))
}
