//! What parts the cells of a spreadsheet.

use std::cell::LazyCell;

use crate::map::read::Span;
use crate::map::read::row::Splitter;

/// The first row tells. Commas beside semicolons or tabs may be decimal commas.
pub(super) fn delimiter(splitter: &Splitter, lines: &[Span]) -> Option<char> {
    let row = splitter.line(&lines[0]);
    let has = |c: char| row.contains(c) && !splitter.is_tile(c);
    let is_in_number = |(at, _)| {
        row[..at].ends_with(|c: char| c.is_ascii_digit()) && row[at + 1..].starts_with(|c: char| c.is_ascii_digit())
    };
    let has_tabs_inside = || has('\t') && row.trim().contains('\t');
    if has(',') && !((has(';') || has_tabs_inside()) && row.match_indices(',').all(is_in_number)) {
        return Some(',');
    }
    [';', '\t'].into_iter().find(|&c| has(c))
}

/// Tabs also indent lines and line columns up. They part a spreadsheet's cells if single ones do, and nothing else does.
pub(super) fn without_indent(splitter: &Splitter, rows: Vec<Span>) -> Option<Vec<Span>> {
    let written = || rows.iter().filter(|line| !splitter.is_blank(line)).map(|line| splitter.line(line));
    let indent = written().map(|row| row.len() - row.trim_start_matches('\t').len()).min()?;
    let tabs = |row: &str| memchr::memchr_iter(b'\t', row.as_bytes()).count();
    let first = written().next()?;
    let has_single_tab = |row: &str| row.trim().as_bytes().chunk_by(|a, b| a == b).any(|run| run == b"\t");
    let blanks = |row: &'_ str| row.split('\t').map(|field| field.trim().is_empty()).collect::<Vec<_>>();
    let has_blank_inside = |row: &str| row.trim().contains("\t\t") && has_single_tab(row);
    let lacks_floor = || {
        first.trim().contains('\t')
            && written().all(|row| row.is_ascii() && !row.contains(|c| splitter.alphabet.is_ground(c)))
    };
    let (first_tabs, first_blanks) = (tabs(first), LazyCell::new(|| blanks(first)));
    let is_sheet = match written().all(|row| tabs(row) == first_tabs) {
        true => written().any(has_single_tab) || written().any(|row| blanks(row) != *first_blanks) || lacks_floor(),
        false => written().any(has_blank_inside) || (splitter.space_is_tile && written().any(has_single_tab)),
    };
    let has_spaced_cell = |row: &str| row.contains(' ') && row.split('\t').any(|field| field.trim().contains(' '));
    let has_packed_row =
        |row: &str| !row.trim().contains('\t') && splitter.alphabet.cell(splitter.unquoted(row.trim())).is_none();
    if !is_sheet || written().any(|row| has_spaced_cell(row) || has_packed_row(row)) {
        return None;
    }
    let is_row = |line: &Span| !splitter.is_blank(line) || tabs(splitter.line(line)) >= first_tabs;
    let unindented = |line: Span| line.start + if splitter.is_blank(&line) { 0 } else { indent }..line.end;
    Some(rows.iter().filter(|line| is_row(line)).cloned().map(unindented).collect())
}
