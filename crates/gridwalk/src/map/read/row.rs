//! Splits one line into cells: packed, or separated by blanks, commas or semicolons.

use gridwalk_text::is_invisible;

use super::Span;
use super::alphabet::{Alphabet, Spaces};
use super::cell::{is_space, is_unseen, not_a_cell};
use super::lines::span_of;
use super::numbers::Numbers;
use crate::map::Store;
use crate::{Content, Error, Result, Symbol};

const SEPARATED: &str = "this row has separators, so each part is one cell; a space, comma or semicolon is a tile only \
                         if [tiles] lists it or a legend names it";

/// A byte that is a cell whatever the rules say.
#[inline]
fn is_plain(byte: u8) -> bool {
    (byte > b' ') & (byte < 0x7F) & (byte != b',') & (byte != b';') & (byte != b'"') & (byte != b'\'')
}

#[derive(Clone, Copy)]
pub(super) struct Splitter<'a> {
    pub text: &'a str,
    pub alphabet: &'a Alphabet<'a>,
    pub space_is_tile: bool,
}

impl<'a> Splitter<'a> {
    pub fn new(text: &'a str, alphabet: &'a Alphabet) -> Self {
        Splitter { text, alphabet, space_is_tile: alphabet.spaces == Spaces::Cells }
    }

    pub fn line(&self, line: &Span) -> &'a str {
        &self.text[line.clone()]
    }

    /// A character that the rules or the legend list is a tile, never a separator.
    pub fn is_tile(&self, c: char) -> bool {
        if c == ' ' { self.space_is_tile } else { self.alphabet.lists(c) }
    }

    fn is_gap(&self, c: char) -> bool {
        (is_space(c) || is_unseen(c)) && !self.is_tile(c) && !self.stands_for_space(c)
    }

    fn stands_for_space(&self, c: char) -> bool {
        self.space_is_tile && c == '\u{A0}' && !self.is_tile(c)
    }

    /// A line with no cell in it. A spreadsheet saves an empty row as bare separators.
    pub fn is_empty(&self, line: &Span) -> bool {
        self.text[line.clone()].chars().all(|c| self.is_gap(c) || (matches!(c, ',' | ';') && !self.is_tile(c)))
    }

    /// A line with nothing but spaces in it, be they cells or not.
    pub fn is_blank(&self, line: &Span) -> bool {
        self.line(line).trim_start().is_empty() || self.is_empty(line)
    }

    /// Whether a line has separators for as many cells as the next, and so leaves some blank if it has fewer.
    pub fn has_blank_cell(&self, line: &Span, next: &Span) -> bool {
        [',', ';', '\t'].into_iter().any(|delimiter| {
            let count = |line| self.line(line).matches(delimiter).count();
            let is_used = self.trimmed(line).contains(delimiter) || delimiter != '\t';
            is_used && count(line) > 1 && count(line) == count(next) && self.width(line) != self.width(next)
        })
    }

    pub fn width(&self, line: &Span) -> Option<usize> {
        self.cells(line).ok().map(|cells| cells.len())
    }

    /// Adds a line's cells to the store, and returns their number. `width` settles whether `12` is one cell or two.
    pub fn append(&self, line: &Span, width: Option<usize>, numbers: &mut Numbers, store: &mut Store) -> Result<usize> {
        let before = store.len();
        let row = self.trimmed(line);
        let bytes = row.as_bytes();
        if let Some(symbol) = (width == Some(1)).then(|| self.parse(row).ok()).flatten() {
            store.push(symbol);
        } else if self.is_plainly_packed(bytes) {
            store.extend_ascii(bytes.iter().copied());
        } else if self.is_evenly_separated(bytes) {
            let (pairs, last) = bytes.as_chunks::<2>();
            store.extend_ascii(pairs.iter().map(|pair| u16::from_le_bytes(*pair) as u8));
            store.extend_ascii(last.iter().copied());
        } else if !self.after_first_number(bytes).is_some_and(|separator| numbers.append(bytes, separator, store)) {
            self.split(row, |symbol, _| store.push(symbol))?;
        }
        Ok(store.len() - before)
    }

    fn is_plainly_packed(&self, bytes: &[u8]) -> bool {
        match self.space_is_tile {
            true => bytes.iter().fold(true, |plain, &byte| plain & (is_plain(byte) | (byte == b' '))),
            false => bytes.iter().fold(true, |plain, &byte| plain & is_plain(byte)),
        }
    }

    /// One-byte cells with the same one-byte separator after each: the usual spaced or CSV row.
    fn is_evenly_separated(&self, bytes: &[u8]) -> bool {
        let (pairs, last) = bytes.as_chunks::<2>();
        let Some(&[_, separator @ (b' ' | b'\t' | b',' | b';')]) = pairs.first() else { return false };
        let fits = |pair: u16| is_plain(pair as u8) & (pair >> 8 == u16::from(separator));
        !self.is_tile(separator.into())
            && last.iter().all(|&byte| is_plain(byte))
            && pairs.iter().fold(true, |even, pair| even & fits(u16::from_le_bytes(*pair)))
    }

    fn after_first_number(&self, bytes: &[u8]) -> Option<u8> {
        let separates = |byte: &u8| b" \t,;".contains(byte) && !self.is_tile(char::from(*byte));
        bytes.iter().copied().find(|byte| !byte.is_ascii_digit()).filter(separates)
    }

    /// The bytes of a line's cell, for an error.
    pub fn locate(&self, line: &Span, col: usize) -> Span {
        let (mut found, mut seen) = (line.clone(), 0);
        // The line was split without fault before.
        let _ = self.split(self.trimmed(line), |_, token| {
            if seen == col {
                found = span_of(self.text, token);
            }
            seen += 1;
        });
        found
    }

    pub fn cells(&self, line: &Span) -> Result<Vec<Content>> {
        let mut cells = Vec::new();
        self.split(self.trimmed(line), |symbol, _| cells.push(symbol))?;
        Ok(cells)
    }

    pub fn is_packed(&self, line: &Span) -> bool {
        let row = self.trimmed(line);
        self.delimiter(row).is_none() && !self.has_gap(row)
    }

    pub fn trimmed(&self, line: &Span) -> &'a str {
        self.text[line.clone()].trim_matches(|c| self.is_gap(c))
    }

    pub fn delimiter(&self, row: &str) -> Option<char> {
        [',', ';', '\t'].into_iter().find(|&c| row.contains(c) && !self.is_tile(c) && (c != '\t' || self.space_is_tile))
    }

    fn has_gap(&self, row: &str) -> bool {
        row.contains(|c: char| c.is_whitespace() && self.is_gap(c))
    }

    pub fn split(&self, row: &'a str, mut cell: impl FnMut(Content, &'a str)) -> Result<()> {
        let row = match self.delimiter(row) {
            // A separator at the end of a row opens no further cell.
            Some(delimiter) => row.trim_end_matches(|c| c == delimiter || self.is_gap(c)),
            None => row,
        };
        if let Some(delimiter) = self.delimiter(row) {
            for token in row.split(delimiter) {
                let bare = self.bare(token);
                cell(self.parse(bare)?, bare);
            }
        } else if self.has_gap(row) {
            for token in row.split(|c: char| c.is_whitespace() && self.is_gap(c)).filter(|token| !token.is_empty()) {
                cell(self.parse(token)?, token);
            }
        } else {
            let row = self.unquoted(row);
            for (at, c) in row.char_indices().filter(|&(_, c)| !self.is_gap(c)) {
                let token = &row[at..at + c.len_utf8()];
                cell(self.character(c, span_of(self.text, token))?, token);
            }
        }
        Ok(())
    }

    /// The cell that a character is. One that shows as no cell of its own must be listed: `other` would hide it.
    #[inline]
    pub fn character(&self, c: char, span: Span) -> Result<Content> {
        let is_skin_tone = matches!(c, '\u{1F3FB}'..='\u{1F3FF}');
        match c {
            ' '..='~' => Ok(c.into()),
            _ if self.stands_for_space(c) => Ok(' '.into()),
            _ if ((is_invisible(c) && !is_space(c)) || is_skin_tone) && !self.is_tile(c) => {
                let what = if c.is_control() { "is a control character" } else { "does not show as a cell of its own" };
                Err(Error::new(format!("U+{:04X} {what}", u32::from(c))).at(self.text, span).with_help(
                    "a cell is one Unicode character; a joined emoji, or a letter with a loose accent, is several",
                ))
            }
            _ => Ok(c.into()),
        }
    }

    /// What stands between two delimiters, without the padding.
    pub fn bare(&self, field: &'a str) -> &'a str {
        field.trim_matches(|c: char| (c.is_whitespace() && (!self.is_tile(c) || field.len() > 1)) || is_unseen(c))
    }

    pub fn unquoted<'t>(&self, token: &'t str) -> &'t str {
        let inner = |mark| {
            token.strip_prefix(mark)?.strip_suffix(mark).filter(|inner| !inner.is_empty() && !self.is_tile(mark))
        };
        inner('"').or_else(|| inner('\'')).unwrap_or(token)
    }

    #[inline]
    pub fn parse(&self, token: &'a str) -> Result<Content> {
        if (1..=18).contains(&token.len()) && token.bytes().all(|byte| byte.is_ascii_digit()) {
            let number = token.bytes().fold(0, |number, digit| number * 10 + i64::from(digit - b'0'));
            return Ok(Symbol::number(number).into());
        }
        let content = match token {
            "" if self.space_is_tile => Some(' '.into()),
            _ => self.alphabet.cell(self.unquoted(token)),
        };
        let span = span_of(self.text, token);
        match content {
            Some(content) => content.to_char().map_or(Ok(content), |c| self.character(c, span)),
            None if token.is_empty() => Err(Error::new("this cell is empty").at(self.text, span)),
            None => Err(not_a_cell(token, SEPARATED).at(self.text, span)),
        }
    }
}
