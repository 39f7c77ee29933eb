//! Splits one line into cells: packed, or separated by blanks, commas or semicolons.

use gridwalk_text::is_invisible;

use super::Span;
use super::alphabet::{Alphabet, Spaces};
use super::cell::{is_space, is_unseen, not_a_cell};
use super::lines::span_of;
use super::quick::is_plain;
use crate::{Content, Error, Result, Symbol};

const SEPARATED: &str = "this row has separators, so each part is one cell; a space, comma or semicolon is a tile only \
                         if [tiles] lists it or a legend names it";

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
    #[inline]
    pub fn is_blank(&self, line: &Span) -> bool {
        let begins_with_cell = self.text.as_bytes()[line.clone()].first().is_some_and(|&byte| is_plain(byte));
        !begins_with_cell && (self.line(line).trim_start().is_empty() || self.is_empty(line))
    }

    pub fn width(&self, line: &Span) -> Option<usize> {
        let mut width = 0;
        self.try_split(line, |_| width += 1).then_some(width)
    }

    pub fn cells(&self, line: &Span) -> Option<Vec<Content>> {
        let mut cells = Vec::new();
        self.try_split(line, |content| cells.push(content)).then_some(cells)
    }

    /// The line is split as a text of its own, since placing an error in the whole means counting its lines.
    fn try_split(&self, line: &Span, mut cell: impl FnMut(Content)) -> bool {
        let row = self.trimmed(line);
        Splitter { text: row, ..*self }.split(row, |content, _| cell(content)).is_ok()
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

    pub fn is_packed(&self, line: &Span) -> bool {
        let row = self.trimmed(line);
        self.delimiter(row).is_none() && !self.has_gap(row)
    }

    pub fn trimmed(&self, line: &Span) -> &'a str {
        match self.line(line) {
            row if row.bytes().next().is_some_and(is_plain) && row.bytes().next_back().is_some_and(is_plain) => row,
            row => row.trim_matches(|c| self.is_gap(c)),
        }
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
