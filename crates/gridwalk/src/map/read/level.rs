//! The lines of one level or floor: takes off their header, and passes them to the reader of their form.

use super::format::{Cells, Top};
use super::header::{self, HEADER_OR_ROW};
use super::page::{Kind, Line};
use super::rows::{Form, Parsed};
use super::source::{Source, is_space, trim};
use super::{lattice, list, sheet, sokoban, spaces};
use crate::{Error, Remedy, Result};

pub(super) fn read<'a>(source: &Source<'a>, lines: &[Line<'a>]) -> Result<Parsed<'a>> {
    let rows: Vec<&str> = lines.iter().filter(|line| line.is_written()).map(|line| line.text).collect();
    let (Some(&first), Some(&last)) = (rows.first(), rows.last()) else { return Err(Error::new("the map is empty")) };
    if list::opens(source, first) {
        return list::read(source, source.joined(first, last), rows.len() > 1);
    } else if header::opens_moving_ai(trim(first)) {
        return header::read_moving_ai(source, &rows);
    }
    let size = if source.format.top.is_none() { header::size(source, &rows)? } else { None };
    let delimiter = sheet::delimiter(source, &rows[usize::from(size.is_some())..]);
    let top = match (source.format.top, delimiter) {
        (Some(top), _) => top,
        _ if size.is_some() => Top::Header,
        (_, Some(delimiter)) => header::top(source, &rows, Form::Delimited(delimiter))?,
        _ if source.form_of(last) == Form::Spaced => header::top(source, &rows, Form::Spaced)?,
        _ => Top::Row,
    };
    let skipped = if top == Top::Row { 0 } else { lines.iter().position(Line::is_written).map_or(0, |nth| nth + 1) };
    let lines = &lines[skipped..];
    if let Some(doubt) = lines.iter().find(|line| line.kind == Kind::Doubt) {
        return Err(refusal(source, trim(doubt.text), doubt.text.as_ptr() == first.as_ptr()));
    }
    let mut rows: Vec<Line> = lines.iter().filter(|line| line.is_row()).copied().collect();
    for row in rows.iter_mut().filter(|row| top == Top::Labels && row.is_written()) {
        let parted = delimiter.map_or_else(|| trim(row.text).split_once(is_space), |it| row.text.split_once(it));
        row.text = parted.map_or(&row.text[row.text.len()..], |(_, cells)| cells);
    }
    let least_cols = size.as_ref().map_or(0, |size| size.width(rows.len()));
    let parsed = if !rows.iter().any(Line::is_written) {
        Err(Error::new("the map is empty"))
    } else if let Some(delimiter) = delimiter {
        sheet::read(source, &rows, delimiter, (top == Top::Labels).then_some(first))
    } else if top == Top::Labels || matches!(source.format.cells, Some(Cells::Spaced | Cells::Csv)) {
        source.rows(&Vec::from_iter(rows.iter().map(|row| row.text)), Form::Spaced, None)
    } else if let Some(drawing) = lattice::read(source, lines) {
        drawing
    } else if source.is_sokoban() {
        sokoban::read(source, &rows)
    } else if source.has_space_cells() {
        spaces::as_typed(source, &rows, least_cols)
    } else {
        spaces::read(source, &rows, least_cols)
    }?;
    size.map_or(Ok(()), |size| size.check(source, &parsed.map))?;
    Ok(parsed)
}

/// For a line that is written like a title or a comment, and may be a row.
fn refusal(source: &Source, line: &str, is_first: bool) -> Error {
    let unknown = source.first_non_cell(&line.replace(' ', ""));
    let cause = unknown.map(|c| format!(", and `{c}` is not in the rules")).unwrap_or_default();
    let number = source.line_number(line);
    let error = source.error(line, format!("line {number} could be a row as well as a title or a comment{cause}"));
    match (is_first, unknown) {
        (true, None) => error.with_remedy("say which", Remedy::Format(HEADER_OR_ROW)),
        (true, Some(_)) => error.with_remedy("mend the row, or say that it is none", Remedy::Format(&["header"])),
        (false, _) => error.with_help("mend the row, or write it as a comment: `; ` and then words"),
    }
}
