//! Splits one line into cells: packed, or separated by blanks, commas or semicolons.

use gridwalk_text::is_invisible;

use super::Span;
use super::cell::{is_space, is_unseen, not_a_cell, parse_cell};
use super::lines::{Lines, span_of};
use super::numbers::Numbers;
use crate::map::Store;
use crate::{Error, Result, Rules, Symbol};

const SEPARATED: &str =
    "this row has separators, so each part is one cell; a space, comma or semicolon is a tile only if [tiles] lists it";

/// A byte that is a cell whatever the rules say.
#[inline]
fn is_plain(byte: u8) -> bool {
    (byte > b' ') & (byte < 0x7F) & (byte != b',') & (byte != b';') & (byte != b'"') & (byte != b'\'')
}

pub(super) struct Splitter<'a> {
    text: &'a str,
    rules: Option<&'a Rules>,
    space_is_tile: bool,
}

impl<'a> Splitter<'a> {
    pub fn new(text: &'a str, rules: Option<&'a Rules>) -> Self {
        Splitter { text, rules, space_is_tile: rules.is_some_and(|rules| rules.lists(' ')) }
    }

    /// A character that the rules list is a tile, never a separator.
    pub fn is_tile(&self, c: char) -> bool {
        self.rules.is_some_and(|rules| rules.lists(c))
    }

    pub fn could_be_cell(&self, symbol: Symbol) -> bool {
        self.rules.is_none_or(|rules| rules.knows(symbol))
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

    pub fn is_blank(&self, line: &Span) -> bool {
        self.text[line.clone()].trim_start().is_empty()
    }

    /// Where a space is a tile, a line of spaces is a row only if it is as wide as the others.
    pub fn drop_blank_lines(&self, lines: &mut Vec<Span>) {
        if let Some(last) = lines.iter().rfind(|line| self.space_is_tile && !self.is_blank(line)) {
            let usual = self.width(last);
            lines.retain(|line| !self.is_blank(line) || self.width(line) == usual);
        }
    }

    /// Where an empty cell is a space, bare separators between rows could be a row of spaces, or nothing.
    pub fn check_gaps(&self, lines: &[Span]) -> Result<()> {
        for pair in lines.windows(2).filter(|_| self.space_is_tile) {
            let between = Lines::new(self.text, pair[0].end..pair[1].start);
            let has_tabs = self.delimiter(self.trimmed(&pair[0])) == Some('\t');
            let is_separator = |c| matches!(c, ',' | ';') || (c == '\t' && has_tabs);
            if let Some(line) = between.into_iter().find(|line| self.text[line.clone()].contains(is_separator)) {
                return Err(Error::new("this line could be a row of spaces or a blank line")
                    .at(self.text, line)
                    .with_help("drop it, or put a space in each of its cells"));
            }
        }
        Ok(())
    }

    /// A spreadsheet saves an empty cell as two tabs in a row, where its other cells have one between them.
    pub fn check_tabs(&self, line: &Span) -> Result<()> {
        let row = self.trimmed(line);
        let Some(at) = memchr::memmem::find(row.as_bytes(), b"\t\t") else { return Ok(()) };
        let has_single_tab = || row.as_bytes().chunk_by(|a, b| a == b).any(|run| run == b"\t");
        if self.delimiter(row).is_some() || self.is_tile('\t') || row.contains(' ') || !has_single_tab() {
            return Ok(());
        }
        let error = Error::new("this cell is empty").at(self.text, span_of(self.text, &row[at + 1..at + 2]));
        Err(error.with_help("fill it in, or line the columns up with spaces"))
    }

    pub fn width(&self, line: &Span) -> Option<usize> {
        self.cells(line).ok().map(|cells| cells.len())
    }

    pub fn explain_ragged(&self, error: Error, lines: &[Span]) -> Error {
        let is_mixed = || lines.windows(2).any(|pair| self.is_packed(&pair[0]) != self.is_packed(&pair[1]));
        match self.space_is_tile {
            true => error.with_help("a space is a tile in these rules, so spaces at both ends of a line count"),
            false if is_mixed() => {
                error.with_help("a space, comma or semicolon separates cells, unless the rules' [tiles] list it")
            }
            false => error,
        }
    }

    /// Adds a line's cells to the store, and returns their number. `width` settles whether `12` is one cell or two.
    pub fn append(&self, line: &Span, width: Option<usize>, numbers: &mut Numbers, store: &mut Store) -> Result<usize> {
        let before = store.len();
        let row = self.trimmed(line);
        let bytes = row.as_bytes();
        if let Some(symbol) = (width == Some(1)).then(|| self.parse(row).ok()).flatten() {
            store.push(symbol);
        } else if bytes.iter().fold(true, |plain, &byte| plain & is_plain(byte)) {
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

    pub fn cells(&self, line: &Span) -> Result<Vec<Symbol>> {
        let mut cells = Vec::new();
        self.split(self.trimmed(line), |symbol, _| cells.push(symbol))?;
        Ok(cells)
    }

    pub fn is_packed(&self, line: &Span) -> bool {
        let row = self.trimmed(line);
        self.delimiter(row).is_none() && !self.has_gap(row)
    }

    fn trimmed(&self, line: &Span) -> &'a str {
        self.text[line.clone()].trim_matches(|c| self.is_gap(c))
    }

    fn delimiter(&self, row: &str) -> Option<char> {
        [',', ';', '\t'].into_iter().find(|&c| row.contains(c) && !self.is_tile(c) && (c != '\t' || self.space_is_tile))
    }

    fn has_gap(&self, row: &str) -> bool {
        row.contains(|c: char| c.is_whitespace() && self.is_gap(c))
    }

    pub fn split(&self, row: &'a str, mut cell: impl FnMut(Symbol, &'a str)) -> Result<()> {
        let row = match self.delimiter(row) {
            // A separator at the end of a row opens no further cell.
            Some(delimiter) => row.trim_end_matches(|c| c == delimiter || self.is_gap(c)),
            None => row,
        };
        if let Some(delimiter) = self.delimiter(row) {
            for token in row.split(delimiter) {
                let bare = token.trim_matches(|c: char| c.is_whitespace() && (!self.is_tile(c) || token.len() > 1));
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
    pub fn character(&self, c: char, span: Span) -> Result<Symbol> {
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

    fn unquoted(&self, token: &'a str) -> &'a str {
        let inner = |mark| {
            token.strip_prefix(mark)?.strip_suffix(mark).filter(|inner| !inner.is_empty() && !self.is_tile(mark))
        };
        inner('"').or_else(|| inner('\'')).unwrap_or(token)
    }

    #[inline]
    fn parse(&self, token: &'a str) -> Result<Symbol> {
        if (1..=18).contains(&token.len()) && token.bytes().all(|byte| byte.is_ascii_digit()) {
            return Ok(Symbol::number(token.bytes().fold(0, |number, digit| number * 10 + i64::from(digit - b'0'))));
        }
        let symbol = match token {
            "" if self.space_is_tile => Some(Symbol::Char(' ')),
            _ => parse_cell(self.unquoted(token)),
        };
        let span = span_of(self.text, token);
        match symbol {
            Some(Symbol::Char(c)) => self.character(c, span),
            Some(number) => Ok(number),
            None if token.is_empty() => Err(Error::new("this cell is empty").at(self.text, span)),
            None => Err(not_a_cell(token, SEPARATED).at(self.text, span)),
        }
    }
}
