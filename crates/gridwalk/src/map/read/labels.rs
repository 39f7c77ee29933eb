//! Tables with a heading over each column and perhaps a label before each row, as pandas saves and prints them.

use gridwalk_text::line_number;
use rustc_hash::FxHashSet;

use super::lines::span_of;
use super::row::Splitter;
use super::rows::{self, Grid, Width};
use super::sheet::Sheet;
use super::{Notes, Span};
use crate::{Content, Error, Result};

/// `None` if the first line is no row of headings.
pub(super) fn read<'a>(splitter: &Splitter<'a>, lines: &[Span], notes: &mut Notes) -> Option<Result<Grid<'a>>> {
    let is_hint = |line: &Span| splitter.is_blank(line) || splitter.line(line).starts_with("sep=");
    let lines = &lines[lines.iter().position(|line| !is_hint(line))?..];
    let (grid, what) = saved(splitter, lines, notes).or_else(|| printed(splitter, lines))?;
    notes.push(Error::new(format!("line {} is taken for headings{what}", line_number(splitter.text, lines[0].start))));
    Some(grid)
}

const WITH_LABELS: &str = ", and the first column for labels; if they are cells, fill in the corner";

fn saved<'a>(splitter: &Splitter<'a>, lines: &[Span], notes: &mut Notes) -> Option<(Result<Grid<'a>>, &'static str)> {
    // Two rows are enough to split the first by.
    let second = lines.iter().skip(1).position(|line| !splitter.is_blank(line))? + 1;
    let top = Sheet::of(splitter, &lines[..=second])?;
    let mut headings: Vec<&str> = top.fields(&top.rows[0]).map(|field| splitter.unquoted(field)).collect();
    headings.truncate(headings.iter().rposition(|heading| !heading.is_empty())? + 1);
    let (&corner, columns) = headings.split_first()?;
    let is_word = |field: &str| field.contains(char::is_alphabetic) && splitter.alphabet.cell(field).is_none();
    if !corner.is_empty() && !is_word(corner) {
        if headings.len() > 2 && counts_from(0, &headings) && top.delimiter == ',' {
            notes.push(
                Error::new("the first row counts from 0, as pandas' headings do")
                    .with_help("delete it if it is no row"),
            );
        }
        return None;
    }
    let are_names = |names: &[&str]| {
        let is_lettered = names.len() > 1
            && ["A", "a"].iter().any(|first| {
                names
                    .iter()
                    .map(|name| name.as_bytes())
                    .zip(first.as_bytes()[0]..=b'z')
                    .all(|(name, letter)| name == [letter])
            });
        let is_counted = counts_from(0, names) || (names.len() > 1 && counts_from(1, names));
        let is_distinct = names.iter().collect::<FxHashSet<_>>().len() == names.len();
        is_counted || is_lettered || (is_distinct && names.iter().all(|name| is_word(name)))
    };
    let mut sheet = Sheet::of(splitter, lines).filter(|sheet| sheet.rows.len() > 1 && are_names(columns))?;
    sheet.rows.remove(0);
    let label = |line| sheet.fields(line).next().map_or("", |field| splitter.unquoted(field));
    let labels: Vec<&str> = sheet.rows.iter().map(label).collect();
    // Rows that were picked from a larger table keep their numbers.
    let numbers: Option<Vec<u64>> = labels.iter().map(|label| label.parse().ok()).collect();
    let are_picked =
        corner.is_empty() && numbers.is_some_and(|numbers| numbers.len() > 2 && numbers.is_sorted_by(|a, b| a < b));
    let has_labels = are_names(&labels) || are_picked;
    if !has_labels && (corner.is_empty() || !columns.iter().all(|heading| is_word(heading))) {
        return None;
    }
    if has_labels {
        let after_label =
            |line: &Span| splitter.line(line).find(sheet.delimiter).map_or(line.end, |at| line.start + at + 1);
        sheet.rows = sheet.rows.iter().map(|line| after_label(line)..line.end).collect();
        // pandas leaves a `nan` blank.
        let is_number = |field: &str| field.is_empty() || crate::content::number(field).is_some();
        let mut fields = sheet.rows.iter().flat_map(|line| sheet.fields(line));
        if !splitter.space_is_tile && fields.clone().any(|field| field.contains('.')) && fields.all(is_number) {
            sheet.blank = Some(Content::NOT_A_NUMBER);
        }
        sheet.least_cols = columns.len();
    }
    Some((sheet.read(notes), if has_labels { WITH_LABELS } else { "" }))
}

/// The headings count from 0, and so does one more column below them.
fn printed<'a>(splitter: &Splitter<'a>, lines: &[Span]) -> Option<(Result<Grid<'a>>, &'static str)> {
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
    is_table.then(|| (rows::read(splitter, &rows, Width::Alike(None)), ", and the first column for labels"))
}

fn counts_from(first: usize, names: &[&str]) -> bool {
    !names.is_empty() && names.iter().zip(first..).all(|(name, number)| name.parse() == Ok(number))
}
