//! The strings of a list.

use super::{List, Sink};
use crate::map::read::cell::is_unseen;
use crate::map::read::lines::span_of;
use crate::{Error, Result};

pub(super) fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '“' | '‘')
}

impl List<'_> {
    /// A string is a packed row, unless what looks like a separator in it cannot be meant as a tile.
    pub(super) fn string_row(&mut self, sink: Sink) -> Result<()> {
        let (mut whole, splitter) = (self.clone(), self.splitter);
        whole.string(&mut |_, _| {})?;
        let mut quoted = self.text[self.at..whole.at].chars();
        let _quotes = (quoted.next(), quoted.next_back());
        let row = quoted.as_str();
        let is_separator = |c: char| " \u{A0},;".contains(c);
        let is_numbers = row.chars().all(|c| c.is_ascii_digit() || c == '-' || is_separator(c));
        // Rules that guess know the space, but it is tried as a separator first.
        let is_no_cell = |c: char| !splitter.is_tile(c) && !splitter.alphabet.could_be_cell(c.into());
        let separates = |c| is_separator(c) && (is_no_cell(c) || (c == ' ' && splitter.alphabet.has_guessing_rules()));
        let is_separated = row.trim_matches(is_separator) == row
            && !row.contains('\\')
            && !splitter.is_packed(&span_of(self.text, row))
            && (is_numbers || row.contains(separates));
        if !is_separated {
            return self.string(sink);
        }
        self.at = whole.at;
        splitter.split(row, |symbol, token| sink(symbol, span_of(self.text, token)))
    }

    pub(super) fn quoted(&mut self) -> Result<String> {
        let mut token = String::new();
        self.string(&mut |content, _| token.extend(content.to_char()))?;
        Ok(token)
    }

    fn string(&mut self, sink: Sink) -> Result<()> {
        let opening = self.clone();
        let closing = self.take().map(|quote| match quote {
            '“' => '”',
            '‘' => '’',
            plain => plain,
        });
        loop {
            let start = self.at;
            let c = match self.take() {
                None | Some('\n' | '\r') => return Err(opening.error("this string is not closed on its line")),
                next if next == closing => return Ok(()),
                Some('\\') => self
                    .escape()
                    .ok_or_else(|| Error::new("this escape stands for no symbol").at(self.text, start..self.at))?,
                Some(c) => c,
            };
            if !is_unseen(c) {
                sink(self.splitter.character(c, start..self.at)?, start..self.at);
            }
        }
    }

    fn escape(&mut self) -> Option<char> {
        match self.take()? {
            c @ ('\\' | '/' | '"' | '\'') => Some(c),
            'x' => char::from_u32(self.hex(2)?),
            'U' => char::from_u32(self.hex(8)?),
            'u' => {
                let first = self.hex(4)?;
                char::from_u32(first).or_else(|| {
                    self.at += self.rest().starts_with("\\u").then_some(2)?;
                    char::decode_utf16([first as u16, self.hex(4)? as u16]).next()?.ok()
                })
            }
            _ => None,
        }
    }

    fn hex(&mut self, digits: usize) -> Option<u32> {
        let number = u32::from_str_radix(self.rest().get(..digits)?, 16).ok()?;
        self.at += digits;
        Some(number)
    }
}
