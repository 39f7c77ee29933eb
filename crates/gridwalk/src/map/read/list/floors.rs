//! Lists that hold floors or drawings.

use std::ops::Range;

use super::{List, Sink, closer, is_quote};
use crate::map::read::lattice::{self, Sketch};
use crate::map::read::row::Splitter;
use crate::map::read::rows::Parsed;
use crate::map::read::stack::{check_alike, stack};
use crate::map::read::{Notes, Span};
use crate::{Cell, Result};

/// A list as it was written.
#[derive(Default)]
pub(super) struct Rows {
    pub spans: Vec<Span>,
    pub widths: Vec<usize>,
    /// Where each floor begins: its first row, and its bytes.
    pub floors: Vec<(usize, Span)>,
}

impl Rows {
    fn each_floor(&self) -> impl Iterator<Item = (&Span, Range<usize>)> {
        let ends = self.floors.iter().skip(1).map(|&(first, _)| first).chain([self.spans.len()]);
        self.floors.iter().zip(ends).map(|((first, start), end)| (start, *first..end))
    }

    pub fn check_heights(&self, text: &str) -> Result<()> {
        check_alike(text, self.each_floor().map(|(start, rows)| (start, rows.len())), "row")
    }
}

impl<'a> List<'a> {
    /// Whether the items are floors: lists of lists, or under rules with floors, lists of strings that are no cells.
    pub(super) fn holds_floors(&self) -> bool {
        let (mut ahead, alphabet) = (self.clone(), self.splitter.alphabet);
        for _ in 0..2 {
            if ahead.peek().and_then(closer).is_none() {
                return false;
            }
            ahead.take();
            ahead.enter_call();
        }
        if !ahead.peek().is_some_and(is_quote) {
            return ahead.peek().and_then(closer).is_some();
        }
        let has_numbers = alphabet.rules.is_some_and(|rules| rules.file.other.is_some());
        let is_row = |word: String| {
            let is_packed = !has_numbers && word.bytes().all(|byte| byte.is_ascii_digit());
            word.chars().nth(1).is_some() && (is_packed || alphabet.cell(&word).is_none())
        };
        alphabet.grid().floors && ahead.quoted().is_ok_and(is_row)
    }

    /// Adds a list of rows. Under rules with floors, an empty row in it ends one.
    pub(super) fn floor(&mut self, rows: &mut Rows, sink: Sink) -> Result<()> {
        let closer = self.peek().and_then(closer).ok_or_else(|| self.error("a floor of the list is a list of rows"))?;
        rows.floors.push((rows.spans.len(), self.at..self.at + 1));
        self.at += usize::from(!self.is_bare);
        let mut is_ended = false;
        self.items(Some(closer).filter(|_| !self.is_bare), &mut |list| {
            let (start, mut width) = (list.at, 0);
            list.row(&mut |content, span| {
                width += 1;
                sink(content, span);
            })?;
            if width == 0 && list.splitter.alphabet.grid().floors {
                is_ended = !rows.spans.is_empty();
                return Ok(());
            }
            rows.floors.extend(std::mem::take(&mut is_ended).then_some((rows.spans.len(), start..list.at)));
            rows.spans.push(start..list.at);
            rows.widths.push(width);
            Ok(())
        })
    }

    /// The list as a drawing of posts and bars, with a string for each line, if it is one.
    pub(super) fn drawing(&self, notes: &mut Notes) -> Option<Result<Parsed<'a>>> {
        let mut first = self.clone();
        while first.peek().and_then(closer).is_some() {
            first.take();
        }
        let top = first.peek().is_some_and(is_quote).then(|| first.quoted().ok()).flatten()?;
        top.trim().chars().next().filter(|&c| lattice::may_begin(self.splitter.alphabet, c))?;
        let list = List { splitter: Splitter { space_is_tile: true, ..self.splitter }, ..self.clone() };
        let mut characters = Vec::new();
        let rows = list.clone().rows(&mut |content, _| characters.push(content.to_char().unwrap_or('?'))).ok()?;
        let (mut characters, mut before, mut floors) = (characters.into_iter(), 0, Vec::new());
        for (start, range) in rows.each_floor() {
            let (list, widths) = (list.clone(), rows.widths[range.clone()].to_vec());
            let (spans, skipped) = (rows.spans[range].to_vec(), before);
            before += widths.iter().sum::<usize>();
            let lines = widths.iter().map(|&width| characters.by_ref().take(width).collect()).collect();
            let locate = move |Cell { row, col }| match col < widths[row] {
                true => list.clone().locate(skipped + widths[..row].iter().sum::<usize>() + col),
                false => spans[row].clone(),
            };
            match Sketch::new(&self.splitter, lines, locate).read(notes)? {
                Ok(grid) => floors.push((start.clone(), grid)),
                fault => return Some(fault),
            }
        }
        Some(stack(self.text, floors))
    }
}
