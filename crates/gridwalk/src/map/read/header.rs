//! What may stand above the rows: a size line, headings, or a Moving AI header.

use gridwalk_text::count;
use rustc_hash::FxHashSet;

use super::format::Top;
use super::rows::{Form, Parsed};
use super::source::{Source, has_space, trim, width};
use crate::content::number;
use crate::{Map, Result, Symbol};

pub(super) const HEADER_OR_ROW: &[&str] = &["header", "no-header"];

/// The size that a header promises.
pub(super) struct Size<'a> {
    rows: usize,
    cols: usize,
    /// Judges differ on which comes first, so a bare size line may be either way round.
    either_order: bool,
    line: &'a str,
}

impl Size<'_> {
    /// The width that is promised for so many rows.
    pub fn width(&self, rows: usize) -> usize {
        if self.either_order && rows != self.rows { self.rows } else { self.cols }
    }

    fn fits(&self, rows: usize, cols: usize) -> bool {
        (rows, cols) == (self.rows, self.cols) || (self.either_order && (cols, rows) == (self.rows, self.cols))
    }

    fn within_limit(self, source: &Source) -> Result<Self> {
        Map::check_size(self.rows, self.cols).map_err(|error| error.at(source.text, source.span(self.line)))?;
        Ok(self)
    }

    pub fn check(&self, source: &Source, map: &Map) -> Result<()> {
        let (rows, cols) = (map.rows, map.cols);
        if self.fits(rows, cols) {
            return Ok(());
        }
        let swapped = self.either_order && cols == self.rows && cols != self.cols;
        let (promised_rows, promised_cols) = if swapped { (self.cols, self.rows) } else { (self.rows, self.cols) };
        let message = match rows == promised_rows {
            true => format!("the size line promises {}, and the rows have {cols}", count(promised_cols, "column")),
            false => format!("the size line promises {}, and {rows} follow", count(promised_rows, "row")),
        };
        Err(source.error(self.line, message))
    }
}

pub(super) fn opens_moving_ai(line: &str) -> bool {
    line.strip_prefix("type").is_some_and(|kind| has_space(kind) && trim(kind).eq_ignore_ascii_case("octile"))
}

pub(super) fn read_moving_ai<'a>(source: &Source<'a>, lines: &[&'a str]) -> Result<Parsed<'a>> {
    let line = |nth: usize| lines.get(nth).map_or(&source.text[source.text.len()..], |line| trim(line));
    let expected = |nth, what| source.error(line(nth), format!("a Moving AI map has `{what}` here"));
    let number = |nth, key: &str| line(nth).strip_prefix(key)?.trim().parse().ok();
    let rows = number(1, "height").ok_or_else(|| expected(1, "height N"))?;
    let cols = number(2, "width").ok_or_else(|| expected(2, "width N"))?;
    if line(3) != "map" {
        return Err(expected(3, "map"));
    }
    let size = Size { rows, cols, either_order: false, line: line(1) }.within_limit(source)?;
    let parsed = source.rows(&Vec::from_iter((4..lines.len()).map(line)), Form::Packed, None)?;
    size.check(source, &parsed.map).map(|()| parsed)
}

/// The line's first three parts, if they are whole numbers from 1.
fn numbers(line: &str) -> Option<Vec<usize>> {
    let parts = line.split(|c: char| c.is_whitespace() || ",;x×".contains(c)).filter(|part| !part.is_empty()).take(3);
    let is_whole =
        |part: &&str| part.len() <= 20 && !part.starts_with('0') && part.bytes().all(|it| it.is_ascii_digit());
    parts.map(|part| Some(part).filter(is_whole).map(|part| part.parse().unwrap_or(usize::MAX))).collect()
}

/// Whether a line has as many cells as the row under it, and the rules know them.
fn could_be_row(source: &Source, line: &str, row: &str) -> bool {
    let (line, row, form) = (trim(line), trim(row), source.form_of(row));
    let is_cell = |token| source.alphabet.cell(token).map_or(token.is_empty(), |cell| source.alphabet.admits(cell));
    (if form == Form::Packed { !has_space(line) } else { source.is_separated(row) })
        && form.split(line).count() == form.split(row).count()
        && form.split(line).all(is_cell)
}

/// Whether a line is one or two numbers that cannot be a row like the next.
pub(super) fn is_size(source: &Source, line: &str, row: &str) -> bool {
    numbers(line).is_some_and(|numbers| numbers.len() < 3) && !could_be_row(source, line, row)
}

/// The first of these lines as a size, if it is one.
pub(super) fn size<'a>(source: &Source<'a>, lines: &[&'a str]) -> Result<Option<Size<'a>>> {
    let [line, rows @ ..] = lines else { return Ok(None) };
    let size = match numbers(line).as_deref().filter(|_| !rows.is_empty()) {
        Some(&[side]) if side == rows.len() => Size { rows: side, cols: side, either_order: true, line },
        Some(&[first, second]) => Size { rows: first, cols: second, either_order: true, line },
        Some(three @ [_, _, _])
            if three.contains(&rows.len()) && rows.iter().all(|row| source.form_of(row) == Form::Packed) =>
        {
            let error =
                source.error(line, "this line is written unlike the rows, and has too many numbers for their size");
            return Err(error.with_help("drop it; a judge's input is read with its problem"));
        }
        _ => return Ok(None),
    };
    // In a maze whose walls are ones, the top wall may have a gap: `11 1111`.
    let is_wall = |c: char| c == ' ' || source.alphabet.is_wall(c);
    if line.chars().all(is_wall) && ![size.rows, size.cols].contains(&rows.len()) {
        return Ok(None);
    }
    let cols = source.form_of(rows[0]).split(trim(rows[0])).count();
    if !rows.iter().take(2).all(|row| could_be_row(source, line, row)) {
        size.within_limit(source).map(Some)
    } else if size.fits(rows.len(), cols) && cols > 1 {
        Err(source.doubt(line, "this line could be the map's size or its first row", HEADER_OR_ROW))
    } else {
        Ok(None)
    }
}

/// Whether a line of words is separated as a row is, like headings or a row with a fault. Headings may lack a corner.
pub(super) fn has_fields_of(source: &Source, line: &str, row: &str) -> bool {
    let form = source.form_of(row);
    if form == Form::Packed || (form == Form::Spaced && !source.is_separated(row)) {
        return false;
    }
    let fields = fields(source, line, form);
    let (own, cols) = (form.split(line).count(), form.split(row).count());
    let filled = fields.iter().filter(|field| !field.is_empty()).count();
    filled > 1 && (own == cols || (own + 1 == cols && are_words(source, &fields)))
}

/// Without quotes, and without the blank ones at the end.
fn fields<'t>(source: &Source, line: &'t str, form: Form) -> Vec<&'t str> {
    let mut fields: Vec<&str> = form.split(line).map(|field| source.unquoted(field)).collect();
    fields.truncate(fields.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1));
    fields
}

/// Whether separated rows begin with headings, and have labels under a blank corner, as pandas and R write them.
pub(super) fn top(source: &Source, lines: &[&str], form: Form) -> Result<Top> {
    let [line, rows @ ..] = lines else { return Ok(Top::Row) };
    let Some(row) = rows.first().filter(|row| form != Form::Spaced || has_space(trim(row))) else {
        return Ok(Top::Row);
    };
    let fields = fields(source, line, form);
    let labels = || Vec::from_iter(rows.iter().filter_map(|row| form.split(row).next()).map(|it| source.unquoted(it)));
    let are_names = |names: &[&str]| is_sequence(source, names) || are_words(source, names);
    let indent = |line: &str| width(line) - width(line.trim_start());
    let lacks_corner = || form.split(line).count() + 1 == form.split(row).count();
    let headings = match fields.split_first() {
        Some((&"", headings)) => Some(headings),
        _ if (form != Form::Spaced || indent(line) > indent(row)) && lacks_corner() => Some(&fields[..]),
        _ => None,
    };
    if headings.is_some_and(are_names) && are_names(&labels()) {
        Ok(Top::Labels)
    } else if fields.len() > 1 && are_words(source, &fields) {
        match labels() {
            labels if are_words(source, &labels) => Ok(Top::Labels),
            labels if labels.len() > 1 && is_sequence(source, &labels) => {
                let message = "under these headings, the first column could be cells or labels";
                Err(source.doubt(line, message, &["header", "labels"]))
            }
            _ => Ok(Top::Header),
        }
    } else if form != Form::Spaced && fields.len() > 2 && counts_from(0, &fields) {
        Err(source.doubt(line, "this line counts from 0, so it could be pandas' headings or a row", HEADER_OR_ROW))
    } else {
        Ok(Top::Row)
    }
}

/// Words that differ from one another, and are no cells.
fn are_words(source: &Source, names: &[&str]) -> bool {
    let is_word =
        |name: &&str| name.contains(char::is_alphabetic) && source.alphabet.cell(name).is_none() && !name.contains('#');
    !names.is_empty() && names.iter().all(is_word) && FxHashSet::from_iter(names).len() == names.len()
}

fn counts_from(first: i64, names: &[&str]) -> bool {
    !names.is_empty() && names.iter().zip(first..).all(|(name, nth)| number(name) == Some(Symbol::number(nth).into()))
}

/// `0 1 2` or `1 2 3`, or letters in their order that the rules do not list.
fn is_sequence(source: &Source, names: &[&str]) -> bool {
    let is_lettered = |first: char| {
        names.iter().zip(first..).all(|(name, letter)| name.parse() == Ok(letter) && !source.alphabet.lists(letter))
    };
    let first_letter = names.first().and_then(|name| name.parse().ok()).filter(char::is_ascii_alphabetic);
    counts_from(0, names) || (names.len() > 1 && (counts_from(1, names) || first_letter.is_some_and(is_lettered)))
}
