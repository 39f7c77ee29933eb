//! The text that is being read, and its smallest parts: lines and cells.

use std::ops::Range;

use gridwalk_text::{is_emoji_selector, is_invisible, line_number, quote};

use super::alphabet::Alphabet;
use super::format::{Cells, TextFormat};
use crate::content::number;
use crate::{Content, Error, Remedy, Result, Symbol};

/// Every `&'a str` that a reader handles is a slice of `text`, so that an error can point at it.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub text: &'a str,
    pub alphabet: &'a Alphabet<'a>,
    pub format: TextFormat,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str, alphabet: &'a Alphabet, format: TextFormat) -> Self {
        Source { text, alphabet, format }
    }

    pub fn span(&self, part: &str) -> Range<usize> {
        let start = part.as_ptr().addr() - self.text.as_ptr().addr();
        start..start + part.len()
    }

    /// All from the start of one part to the end of another.
    pub fn joined(&self, first: &str, last: &str) -> &'a str {
        &self.text[self.span(first).start..self.span(last).end]
    }

    pub fn line_number(&self, part: &str) -> usize {
        line_number(self.text, self.span(part).start)
    }

    pub fn error(&self, part: &str, message: impl Into<String>) -> Error {
        Error::new(message).at(self.text, self.span(part))
    }

    /// The refusal of a text that has two readings, with the formats that choose them.
    pub fn doubt(&self, part: &str, message: impl Into<String>, formats: &'static [&'static str]) -> Error {
        self.error(part, message).with_remedy("say which", Remedy::Format(formats))
    }

    /// Whether every space is a cell, whatever the text looks like.
    pub fn has_space_cells(&self) -> bool {
        self.format.cells.map_or_else(|| self.alphabet.lists(' '), |cells| cells == Cells::Packed)
    }

    pub fn may_have_space_cells(&self) -> bool {
        self.has_space_cells() || (self.format.cells.is_none() && self.alphabet.space_may_be_floor)
    }

    /// Whether a comma, semicolon or tab is free to separate cells.
    pub fn is_delimiter(&self, c: char) -> bool {
        matches!(c, ',' | ';' | '\t')
            && self.format.cells.map_or_else(|| !self.alphabet.lists(c), |cells| cells == Cells::Csv)
    }

    /// Without quotes round it, unless the quote is a tile.
    pub fn unquoted<'t>(&self, token: &'t str) -> &'t str {
        let inner = |mark| token.strip_prefix(mark)?.strip_suffix(mark).filter(|_| !self.alphabet.lists(mark));
        inner('"').or_else(|| inner('\'')).unwrap_or(token)
    }

    /// A cell of a separated row. A blank one is a space.
    #[inline]
    pub fn cell(&self, token: &'a str) -> Result<Content> {
        if (1..=18).contains(&token.len()) && token.bytes().all(|byte| byte.is_ascii_digit()) {
            let number = token.bytes().fold(0, |number, digit| number * 10 + i64::from(digit - b'0'));
            return Ok(Symbol::number(number).into());
        }
        let bare = self.unquoted(token);
        let with_comma = || bare.split_once(',').and_then(|(whole, rest)| number(&format!("{whole}.{rest}")));
        match self.alphabet.cell(bare).or_else(with_comma) {
            Some(content) => content.to_char().map_or(Ok(content), |c| self.character(c, token)),
            None if bare.is_empty() => Ok(' '.into()),
            None => Err(self.not_a_cell(bare, token, "this row has separators, so each part is one cell")),
        }
    }

    /// The cell that a character is. One that shows as no cell of its own must be listed: `other` would hide it.
    #[inline]
    pub fn character(&self, c: char, place: &str) -> Result<Content> {
        let is_skin_tone = matches!(c, '\u{1F3FB}'..='\u{1F3FF}');
        let fault = match c {
            ' '..='~' => return Ok(c.into()),
            _ if self.alphabet.lists(c) => return Ok(c.into()),
            char::REPLACEMENT_CHARACTER => {
                return Err(self.error(place, "this symbol is not UTF-8 text").with_help("save the file as UTF-8"));
            }
            _ if c.is_control() => "is a control character",
            _ if is_space(c) => return Ok(' '.into()),
            _ if is_invisible(c) || is_skin_tone => "does not show as a cell of its own",
            _ => return Ok(c.into()),
        };
        let help = "a cell is one Unicode character; a joined emoji, or a letter with a loose accent, is several";
        Err(self.error(place, format!("U+{:04X} {fault}", u32::from(c))).with_help(help))
    }

    /// `help` is for a token that is no number at all.
    pub fn not_a_cell(&self, token: &str, place: &str, help: &str) -> Error {
        let error = match token.parse::<Content>() {
            Ok(_) => Error::new(format!("{} may have lost digits", quote(token))).with_help("write the number in full"),
            Err(error) if token.parse::<f64>().is_ok() => error,
            Err(error) => error.with_help(help),
        };
        error.at(self.text, self.span(place))
    }
}

/// Characters that take no room and ride along in pasted text: zero-width spaces, marks of direction, DOS's end mark.
pub(super) fn is_unseen(c: char) -> bool {
    matches!(c, '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{2060}' | '\u{FEFF}' | '\u{1A}') || is_emoji_selector(c)
}

/// White space within a line. Unicode's rarer line breaks are left out, or they would join two rows into one.
pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() && !matches!(c, '\u{B}' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

pub(super) fn has_space(line: &str) -> bool {
    if line.is_ascii() { memchr::memchr2(b' ', b'\t', line.as_bytes()).is_some() } else { line.contains(is_space) }
}

pub(super) fn trim(line: &str) -> &str {
    line.trim_matches(|c| is_space(c) || is_unseen(c))
}

/// In characters that show.
pub(super) fn width(line: &str) -> usize {
    if line.is_ascii() { line.len() } else { line.chars().filter(|&c| !is_unseen(c)).count() }
}

/// LF, CRLF and a lone CR each end a line, and so does the CRCRLF of a CSV that Python wrote on Windows.
pub(super) fn lines(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let (line, after) = rest.split_at(memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len()));
        rest = ["\n", "\r\n", "\r\r\n", "\r"].iter().find_map(|end| after.strip_prefix(end)).unwrap_or(after);
        Some(line)
    })
}
