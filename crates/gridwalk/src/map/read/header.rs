//! What may stand around the rows: a code fence, a size line, a spreadsheet's hint or a Moving AI header.

use gridwalk_text::count;

use super::Span;
use super::lines::span_of;
use super::row::Splitter;
use crate::{Error, Map, Result};

/// A Moving AI header is looked for among this many bytes.
const HEAD_BYTES: usize = 4096;

/// The size that a header promises.
pub(super) struct Size {
    rows: usize,
    cols: usize,
    /// Judges differ on which comes first, so a bare size line may be either way round.
    either_order: bool,
    span: Span,
}

impl Size {
    pub fn sure_width(&self) -> Option<usize> {
        (!self.either_order).then_some(self.cols)
    }

    /// The width that is promised for so many rows.
    pub fn width(&self, rows: usize) -> usize {
        if self.either_order && rows != self.rows { self.rows } else { self.cols }
    }

    fn fits(&self, rows: usize, cols: usize) -> bool {
        (rows, cols) == (self.rows, self.cols) || (self.either_order && (cols, rows) == (self.rows, self.cols))
    }

    pub fn check(&self, text: &str, rows: usize, cols: usize) -> Result<()> {
        if self.fits(rows, cols) {
            return Ok(());
        }
        let swapped = self.either_order && cols == self.rows && cols != self.cols;
        let (promised_rows, promised_cols) = if swapped { (self.cols, self.rows) } else { (self.rows, self.cols) };
        let message = match rows == promised_rows {
            true => format!("the size line promises {}, and the rows have {cols}", count(promised_cols, "column")),
            false => format!("the size line promises {}, and {rows} follow", count(promised_rows, "row")),
        };
        Err(Error::new(message).at(text, self.span.clone()))
    }
}

/// The text between the lines of a Markdown code fence, or all of it.
pub(super) fn inside_fence(splitter: &Splitter) -> Span {
    let text = splitter.text;
    let fenced = ["```", "~~~"].into_iter().find_map(|fence| {
        let mark = fence.chars().next().filter(|&mark| !splitter.is_tile(mark))?;
        let (language, rest) = text.trim().strip_prefix(fence)?.split_once(['\n', '\r'])?;
        let (body, closing) = rest.rsplit_once(['\n', '\r']).unwrap_or((&rest[..0], rest));
        let opens = language.trim_start_matches(mark).trim().chars().all(char::is_alphanumeric);
        let closes = closing.trim().starts_with(fence) && closing.trim().chars().all(|c| c == mark);
        // Without rules, `~~~` may well be a row of water.
        (opens && closes && (mark == '`' || !splitter.alphabet.could_be_cell(mark.into()))).then_some(body)
    });
    span_of(text, fenced.unwrap_or(text))
}

/// How many of the first lines are no rows, and the size that they promise.
pub(super) fn read(text: &str, lines: &[Span], splitter: &Splitter) -> Result<(usize, Option<Size>)> {
    let Some(first) = lines.first() else { return Ok((0, None)) };
    let (skipped, size) = match text[first.clone()].trim() {
        "sep=," | "sep=;" => (1, None),
        line if opens_moving_ai(line) => (4, Some(moving_ai(text, lines)?)),
        _ => size_line(text, lines, splitter)?.map_or((0, None), |size| (1, Some(size))),
    };
    if let Some(size) = &size {
        Map::check_size(size.rows, size.cols).map_err(|error| error.at(text, size.span.clone()))?;
    }
    Ok((skipped, size))
}

pub(super) fn opens_moving_ai(line: &str) -> bool {
    line.strip_prefix("type").is_some_and(|kind| kind.starts_with([' ', '\t']) && kind.trim().len() > 1)
}

pub(super) fn is_moving_ai(bytes: &[u8]) -> bool {
    // Keeping ASCII alone makes UTF-16, byte order marks and unseen characters look like plain text.
    let head = bytes.iter().take(HEAD_BYTES).filter(|byte| (1..0x80).contains(*byte)).map(|&byte| char::from(byte));
    let head: String = head.collect();
    let mut lines = head.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
    lines.any(|line| line.starts_with("type")) && lines.next().is_some_and(|line| line.starts_with("height"))
}

fn moving_ai(text: &str, lines: &[Span]) -> Result<Size> {
    let line = |index: usize| lines.get(index).map_or(text.len()..text.len(), Span::clone);
    let expected = |index, what| Error::new(format!("a Moving AI map has `{what}` here")).at(text, line(index));
    let number = |index, key: &str| text[line(index)].trim().strip_prefix(key)?.trim().parse().ok();
    let rows = number(1, "height").ok_or_else(|| expected(1, "height N"))?;
    let cols = number(2, "width").ok_or_else(|| expected(2, "width N"))?;
    if text[line(3)].trim() != "map" {
        return Err(expected(3, "map"));
    }
    Ok(Size { rows, cols, either_order: false, span: line(1) })
}

/// Whether the first line is separated, and all after it are packed.
fn is_apart(lines: &[Span], splitter: &Splitter) -> bool {
    !splitter.is_packed(&lines[0]) && lines[1..].iter().all(|line| splitter.is_packed(line))
}

/// Whether a line has separators for as many cells as the next, and so leaves some blank if it has fewer.
fn has_blank_cell(splitter: &Splitter, line: &Span, next: &Span) -> bool {
    [',', ';', '\t'].into_iter().any(|delimiter| {
        let count = |line| splitter.line(line).matches(delimiter).count();
        let is_used = splitter.trimmed(line).contains(delimiter) || delimiter != '\t';
        is_used && count(line) > 1 && count(line) == count(next) && splitter.width(line) != splitter.width(next)
    })
}

fn size_line(text: &str, lines: &[Span], splitter: &Splitter) -> Result<Option<Size>> {
    let [first, second, ..] = lines else { return Ok(None) };
    if has_blank_cell(splitter, first, second) {
        return Ok(None);
    }
    let is_separator =
        |c: char| c.is_whitespace() || matches!(c, ',' | ';') || (matches!(c, 'x' | '×') && !splitter.is_tile(c));
    let parts = text[first.clone()].split(is_separator).filter(|part| !part.is_empty()).take(3);
    let number =
        |part: &str| part.bytes().all(|byte| byte.is_ascii_digit()).then(|| part.parse().unwrap_or(usize::MAX));
    let numbers: Option<Vec<usize>> = parts.map(number).collect();
    let size = |rows, cols| Size { rows, cols, either_order: true, span: first.clone() };
    let (size, is_pair) = match numbers.as_deref() {
        Some(&[rows, cols]) => (size(rows, cols), true),
        Some(&[side]) => (size(side, side), false),
        Some(three @ [_, _, _]) if three.contains(&(lines.len() - 1)) && is_apart(lines, splitter) => {
            return Err(Error::new("this line is written unlike the rows, and has too many numbers for their size")
                .at(text, first.clone())
                .with_help("drop it; a judge's input is read with its problem"));
        }
        _ => return Ok(None),
    };
    // A row that does not split may be drawn with spaces.
    let width = splitter.width(second).unwrap_or_else(|| splitter.trimmed(second).chars().count());
    let fits = size.fits(lines.len() - 1, width);
    let as_row = splitter.cells(first).unwrap_or_default();
    if !is_pair {
        return Ok((fits && as_row.len() != width).then_some(size));
    }
    if as_row.len() != width
        || is_apart(lines, splitter)
        || !as_row.iter().all(|&symbol| splitter.alphabet.could_be_cell(symbol))
    {
        return Ok(Some(size).filter(|size| size.rows > 0 && size.cols > 0));
    }
    if fits && splitter.is_packed(second) == splitter.is_packed(first) {
        return Err(Error::new("this line could be the map's size or its first row")
            .at(text, first.clone())
            .with_help("drop it if it is the size; if it is a row, write the map as a list: [[1, 2], [3, 4]]"));
    }
    Ok(fits.then_some(size))
}
