//! Finds which form the lines of one level have. Plain rows come first, and another form needs a reason.

use super::alphabet::Spaces;
use super::header::{self, Size};
use super::row::Splitter;
use super::rows::{self, Parsed, Width};
use super::sheet::Sheet;
use super::{Notes, Span, drawn, labels, lattice, list};
use crate::content::number;
use crate::{Error, Result, Rules};

/// `lines` include the blank ones, some of which may be rows.
pub(super) fn read<'a>(splitter: &Splitter<'a>, lines: &[Span], notes: &mut Notes) -> Result<Parsed<'a>> {
    let whole = lines.first().zip(lines.last()).map(|(first, last)| first.start..last.end);
    if let Some(list) = whole.and_then(|whole| list::read(splitter, whole, notes)) {
        return list;
    }
    if let Some(grid) = labels::read(splitter, lines, notes) {
        return grid;
    }
    let written: Vec<Span> = lines.iter().filter(|line| !splitter.is_blank(line)).cloned().collect();
    let (skipped, size) = header::read(splitter.text, &written, splitter)?;
    let header_end = written[..skipped].last().map(|line| line.end);
    let lines = &lines[lines.partition_point(|line| header_end.is_some_and(|end| line.start < end))..];
    let is_decimal = |line: &Span| number(splitter.trimmed(line)).is_some_and(|number| number.decimal().is_some());
    let is_numeric = |rules: &Rules| rules.file.other.is_some();
    if splitter.alphabet.rules.is_some_and(is_numeric) && written.iter().all(is_decimal) {
        let note = Error::new("each character is taken for a cell, though each line is also a decimal");
        notes.push(note.with_help("write a column of numbers as a list: [[1.5], [2.5]]"));
    }
    let grid = under_header(splitter, lines, &written[skipped..], size.as_ref(), notes)?;
    size.map_or(Ok(()), |size| size.check(splitter.text, grid.map.rows, grid.map.cols))?;
    Ok(grid)
}

fn under_header<'a>(
    splitter: &Splitter<'a>,
    lines: &[Span],
    written: &[Span],
    size: Option<&Size>,
    notes: &mut Notes,
) -> Result<Parsed<'a>> {
    if let Some(drawing) = lattice::read(splitter, lines, notes) {
        return drawing;
    }
    let plain = || rows::read(splitter, written, Width::Alike(size.and_then(Size::sure_width)));
    if let Some(sheet) = Sheet::of(splitter, lines) {
        let plain = sheet.may_be_plain().then(plain).and_then(Result::ok);
        return plain.map_or_else(|| sheet.read(notes), Ok);
    }
    match splitter.alphabet.spaces {
        _ if size.is_some_and(|size| size.sure_width().is_some()) && !splitter.space_is_tile => plain(),
        Spaces::Separators => plain().inspect(|plain| drawn::note_if_likelier(splitter, lines, plain, notes)),
        Spaces::Cells => drawn::as_typed(splitter, lines, size),
        Spaces::Either => drawn::unless_plain(splitter, lines, size, plain(), notes),
    }
}
