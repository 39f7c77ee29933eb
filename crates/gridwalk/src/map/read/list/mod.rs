//! Maps written as a list in JSON, Python or the like: a list of strings, a list of lists, or a list of such floors.

mod code;
mod floors;
mod map;
mod string;

use std::borrow::Cow;

use floors::Rows;
use string::is_quote;

use super::alphabet::Spaces;
use super::cell::not_a_cell;
use super::row::Splitter;
use super::rows::Parsed;
use super::{Notes, Span, drawn};
use crate::{Content, Error, Result};

/// `None` if the text is not a list.
pub(super) fn read<'a>(splitter: &Splitter<'a>, body: Span, notes: &mut Notes) -> Option<Result<Parsed<'a>>> {
    let (text, alphabet, mut list) = (splitter.text, splitter.alphabet, List::new(splitter, body.clone()));
    let bracket = list.peek().filter(|&c| closer(c).is_some())?;
    let opening = list.at;
    list.at += 1;
    // Brackets can be tiles too. A list's first bracket is followed by a row.
    let is_list = list.peek().is_some_and(|c| closer(c).is_some() || is_quote(c)) || list.call().is_some();
    list.at = opening;
    list.is_bare = !splitter.is_tile(bracket) && list.is_row_a_line();
    let is_tile = alphabet.lists(bracket) || (alphabet.rules.is_none() && !is_list && !list.is_bare);
    if is_tile && !(is_list && text[body].contains([',', '"', '\''])) {
        return None;
    }
    if let Some(drawing) = list.drawing(notes) {
        return Some(drawing);
    }
    let read = list.clone().grid();
    let is_bare = || read.as_ref().is_ok_and(|grid| alphabet.is_bare(&grid.map));
    if alphabet.may_fall_back_on_spaces() && is_bare() && list.clone().drawn().is_some() {
        notes.push(drawn::spaces_dropped());
    }
    let may_be_drawn = alphabet.spaces == Spaces::Either && (read.is_err() || is_bare());
    let drawn = may_be_drawn.then(|| list.drawn()).flatten();
    drawn.map(Ok).or((read.is_ok() || !is_tile).then_some(read))
}

/// Whether the rows are lists with no brackets around them all.
pub(super) fn has_row_a_line(splitter: &Splitter, body: Span) -> bool {
    let mut list = List::new(splitter, body);
    list.peek() == Some('[') && list.is_row_a_line()
}

fn closer(opener: char) -> Option<char> {
    [('[', ']'), ('(', ')'), ('{', '}')].iter().find(|pair| pair.0 == opener).map(|pair| pair.1)
}

type Sink<'s> = &'s mut dyn FnMut(Content, Span);

#[derive(Clone)]
struct List<'a> {
    text: &'a str,
    splitter: Splitter<'a>,
    at: usize,
    end: usize,
    /// The rows stand one under another, with no brackets around them all.
    is_bare: bool,
    /// The list is the argument of a call, such as `array(`.
    is_call: bool,
}

impl<'a> List<'a> {
    fn new(splitter: &Splitter<'a>, body: Span) -> Self {
        let (text, splitter) = (splitter.text, *splitter);
        let mut list = List { text, splitter, at: body.start, end: body.end, is_bare: false, is_call: false };
        list.skip_code();
        list
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..self.end]
    }

    /// The next character that is not blank.
    fn peek(&mut self) -> Option<char> {
        self.at = self.end - self.rest().trim_start().len();
        self.rest().chars().next()
    }

    fn take(&mut self) -> Option<char> {
        self.rest().chars().next().inspect(|c| self.at += c.len_utf8())
    }

    fn error(&self, message: impl Into<String>) -> Error {
        Error::new(message).at(self.text, self.at..self.at + 1)
    }

    /// Whether the first line is a list of cells with another under it, as when a program prints each row.
    fn is_row_a_line(&self) -> bool {
        let Some((first, others)) = self.rest().split_once(['\n', '\r']) else { return false };
        let cells = first.trim_end().trim_end_matches(',').strip_prefix('[').and_then(|inner| inner.strip_suffix(']'));
        cells.is_some_and(|cells| cells.contains(',') && !cells.starts_with('['))
            && others.trim_start().starts_with('[')
    }

    /// Reads the whole list.
    fn rows(&mut self, sink: Sink) -> Result<Rows> {
        let mut rows = Rows::default();
        if !self.is_bare && self.holds_floors() {
            let closer = self.take().and_then(closer);
            self.items(closer, &mut |list| {
                let is_call = list.enter_call();
                list.floor(&mut rows, sink)?;
                if is_call { list.leave_call() } else { Ok(()) }
            })?;
        } else {
            self.floor(&mut rows, sink)?;
        }
        if self.is_call {
            self.leave_call()?;
        }
        self.peek();
        match self.rest().trim_end() {
            "" | ";" | "," => Ok(rows),
            _ => Err(self.error("there is more text after the list")),
        }
    }

    fn locate(&mut self, index: usize) -> Span {
        let (mut found, mut seen) = (0..0, 0);
        // The list was read without fault before.
        let _ = self.rows(&mut |_, span| {
            if seen == index {
                found = span;
            }
            seen += 1;
        });
        found
    }

    /// Items up to a closing bracket, or to the end. Commas are optional, since numpy prints none.
    fn items(&mut self, closer: Option<char>, item: &mut dyn FnMut(&mut Self) -> Result<()>) -> Result<()> {
        loop {
            match self.peek() {
                next if next == closer => {
                    self.take();
                    return Ok(());
                }
                None => return Err(self.error("the list is cut short: a bracket is not closed")),
                _ if self.rest().starts_with("...") => return Err(self.left_out()),
                _ => item(self)?,
            }
            if self.peek() == Some(',') {
                self.take();
            }
        }
    }

    fn row(&mut self, sink: Sink) -> Result<()> {
        let is_call = self.enter_call();
        self.bare_row(sink)?;
        if is_call { self.leave_call() } else { Ok(()) }
    }

    fn bare_row(&mut self, sink: Sink) -> Result<()> {
        match self.peek() {
            Some(c) if is_quote(c) => self.string_row(sink),
            Some(c) if closer(c).is_some() => {
                self.take();
                self.items(closer(c), &mut |list| list.cell(sink))
            }
            _ => Err(self.error("a row of the list is a string, or a list of cells")),
        }
    }

    fn cell(&mut self, sink: Sink) -> Result<()> {
        let start = self.at;
        let is_call = self.enter_call();
        let token = if self.peek().is_some_and(is_quote) { self.quoted()?.into() } else { Cow::from(self.word()) };
        if is_call {
            self.leave_call()?;
        }
        let blank = self.splitter.alphabet.blank().filter(|_| token.is_empty() && self.at > start).map(Content::from);
        let content = blank.or_else(|| self.splitter.alphabet.cell(&token)).ok_or_else(|| match self.at == start {
            true => self.error("a cell is missing here"),
            false => not_a_cell(&token, "in a list of lists, each item is one cell").at(self.text, start..self.at),
        })?;
        sink(content, start..self.at);
        Ok(())
    }
}
