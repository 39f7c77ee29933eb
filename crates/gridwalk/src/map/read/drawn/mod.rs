//! Maps that are drawn with spaces for floor.

mod drawing;
mod guess;

use drawing::Drawing;

use super::header::Size;
use super::row::Splitter;
use super::rows::{self, Parsed, Width};
use super::{Notes, Span, legend};
use crate::{Error, Result};

fn about_spaces(guess: impl Into<String>) -> Error {
    Error::new(guess).with_remedy("every space is a cell if a legend names it", legend(" ", '.'))
}

/// The warning for a text that reads with its spaces dropped, but looks drawn with them.
pub(super) fn spaces_dropped() -> Error {
    about_spaces("the spaces are taken to separate cells or indent rows, though they look like floor")
}

fn has_spaces(splitter: &Splitter, lines: &[Span]) -> bool {
    let whole = lines.first().zip(lines.last()).map_or("", |(first, last)| &splitter.text[first.start..last.end]);
    whole.contains(' ') || whole.contains('\u{A0}')
}

/// For rules under which `plain` stands whenever there is such a reading.
pub(super) fn note_if_likelier(splitter: &Splitter, lines: &[Span], plain: &Parsed, notes: &mut Notes) {
    let is_likelier = splitter.alphabet.may_fall_back_on_spaces()
        && has_spaces(splitter, lines)
        && Drawing::of(splitter, lines).is_some_and(|drawing| drawing.is_likelier_than(plain, &mut Notes::new()));
    notes.extend(is_likelier.then(spaces_dropped));
}

/// Every space is a cell. A blank line is a row if it is as wide as the map or, between rows, wider.
pub(super) fn as_typed<'a>(splitter: &Splitter<'a>, lines: &[Span], size: Option<&Size>) -> Result<Parsed<'a>> {
    let is_written = |line: &Span| !splitter.is_blank(line);
    let width = |line: &Span| match splitter.line(line) {
        row if row.is_ascii() && !row.contains(['"', '\'', '\t']) => row.len(),
        _ => splitter.width(line).unwrap_or(0),
    };
    let widest = lines.iter().filter(|line| is_written(line)).map(width).max();
    let inner = lines.iter().position(is_written).unwrap_or(0)..lines.iter().rposition(is_written).unwrap_or(0);
    let row = |(nth, line): (usize, &Span)| match widest {
        _ if splitter.is_empty(line) => None,
        Some(widest) if !is_written(line) => {
            (width(line) == widest || (width(line) > widest && inner.contains(&nth))).then_some(line.start..line.start)
        }
        _ => Some(line.clone()),
    };
    let rows: Vec<Span> = lines.iter().enumerate().filter_map(row).collect();
    rows::read(splitter, &rows, Width::AtLeast(size.map_or(0, |size| size.width(rows.len()))))
}

/// Spaces may be floor, or may separate and indent. `plain` is the second reading.
pub(super) fn unless_plain<'a>(
    splitter: &Splitter<'a>,
    lines: &[Span],
    size: Option<&Size>,
    plain: Result<Parsed<'a>>,
    notes: &mut Notes,
) -> Result<Parsed<'a>> {
    if plain.is_ok() && !has_spaces(splitter, lines) {
        return plain;
    }
    let Some(drawing) = Drawing::of(splitter, lines) else { return plain };
    let is_drawn = match &plain {
        Ok(grid) => drawing.is_likelier_than(grid, notes),
        Err(_) => drawing.is_plausible(notes),
    };
    drawing.note_outer_rows(notes);
    if !is_drawn {
        return plain;
    }
    let rows = drawing.rows();
    let least = size.map_or_else(|| drawing.open_width(), |size| size.width(rows.len()));
    if !drawing.indent.is_empty() && !drawing.has_corners(|row| !row.starts_with(char::is_whitespace)) {
        notes.push(about_spaces("the spaces that begin every line are taken for indentation"));
    }
    rows::read(&Splitter { space_is_tile: true, ..*splitter }, &rows, Width::AtLeast(least))
}
