//! A text's lines, sorted into rows and the words around them.

use std::ops::Range;

use gridwalk_text::{line_number, quote};

use super::prose::Prose;
use super::words::title;
use crate::map::read::header::opens_moving_ai;
use crate::map::read::lines::Lines;
use crate::map::read::row::Splitter;
use crate::map::read::rows::Parsed;
use crate::map::read::{Notes, Span, layout};
use crate::{Error, Result};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Row,
    Blank,
    /// Marked as such.
    Comment,
    /// Words that are no row.
    Title,
}

/// Positions among the lines.
pub(super) type Block = Range<usize>;

pub(super) struct Page<'a> {
    pub splitter: Splitter<'a>,
    pub lines: Vec<Span>,
    pub kinds: Vec<Kind>,
    /// No words stand above the first row, and some below the last.
    are_titles_below: bool,
}

impl<'a> Page<'a> {
    pub fn new(splitter: &Splitter<'a>, body: Span) -> Self {
        let lines: Vec<Span> = Lines::new(splitter.text, body).collect();
        let prose = Prose::new(splitter, &lines);
        let kind = |nth: usize| match splitter.is_blank(&lines[nth]) {
            true => Kind::Blank,
            false if prose.is_comment(nth) => Kind::Comment,
            false => Kind::Row,
        };
        let mut kinds: Vec<Kind> = (0..lines.len()).map(kind).collect();
        let mut nth = 0;
        while nth < lines.len() {
            let end = (nth..lines.len()).find(|&end| kinds[end] != Kind::Row).unwrap_or(lines.len());
            let first = (nth..end).find(|&line| !prose.is_title(line)).unwrap_or(end);
            kinds[nth..first].fill(Kind::Title);
            if first < end && opens_moving_ai(splitter.line(&lines[first]).trim()) {
                break;
            }
            let last = (first..end).rfind(|&line| !prose.is_title(line)).map_or(end, |last| last + 1);
            kinds[last..end].fill(Kind::Title);
            nth = end + 1;
        }
        let mut written = kinds.iter().filter(|&&kind| kind != Kind::Blank);
        let are_titles_below =
            written.next() == Some(&Kind::Row) && written.next_back().is_some_and(|&kind| kind != Kind::Row);
        Page { splitter: *splitter, lines, kinds, are_titles_below }
    }

    pub fn text(&self, nth: usize) -> &'a str {
        self.splitter.line(&self.lines[nth])
    }

    pub fn is_words(&self, nth: usize) -> bool {
        matches!(self.kinds[nth], Kind::Comment | Kind::Title)
    }

    /// The lines that speak of a level: those above it, and those that follow it without an empty line.
    pub fn caption(&self, blocks: &[Block], nth: usize) -> impl DoubleEndedIterator<Item = usize> + Clone + use<> {
        let next = |nth: usize| blocks.get(nth + 1).map_or(self.lines.len(), |next| next.start);
        let end = |nth: usize| {
            let blank = (blocks[nth].end..next(nth)).find(|&line| self.kinds[line] == Kind::Blank);
            match self.are_titles_below {
                true => next(nth),
                false => blank.unwrap_or(if nth + 1 == blocks.len() { next(nth) } else { blocks[nth].end }),
            }
        };
        let above = nth.checked_sub(1).map_or(0, end)..blocks[nth].start;
        // The line nearest above counts most, and `title` reads from the end.
        (blocks[nth].end..end(nth)).rev().chain(above)
    }

    pub fn title(&self, lines: impl DoubleEndedIterator<Item = usize> + Clone) -> Option<String> {
        title(self.words(lines))
    }

    pub fn words(
        &self,
        lines: impl DoubleEndedIterator<Item = usize> + Clone,
    ) -> impl DoubleEndedIterator<Item = &'a str> + Clone {
        lines.filter(|&nth| self.is_words(nth)).map(|nth| self.text(nth).trim())
    }

    /// All as one map. Words that are not marked as a comment are passed over only above it and below it.
    pub fn read_whole(&self, notes: &mut Notes) -> Result<Parsed<'a>> {
        let is_row = |kind: &Kind| *kind == Kind::Row;
        let (first, last) = (self.kinds.iter().position(is_row), self.kinds.iter().rposition(is_row));
        let (first, last) = (first.unwrap_or(0), last.unwrap_or(self.lines.len()));
        let start = (0..first).rfind(|&nth| self.is_words(nth)).map_or(0, |words| words + 1);
        let end = (last..self.lines.len()).find(|&nth| self.is_words(nth)).unwrap_or(self.lines.len());
        if let Some(nth) = (0..start).chain(end..self.lines.len()).find(|&nth| self.kinds[nth] == Kind::Title) {
            let number = line_number(self.splitter.text, self.lines[nth].start);
            notes.push(Error::new(format!(
                "line {number}, {}, is taken for a title or a remark, and no row",
                quote(self.text(nth).trim())
            )));
        }
        let lines = (start..end).filter(|&nth| self.kinds[nth] != Kind::Comment).map(|nth| self.lines[nth].clone());
        layout::read(&self.splitter, &lines.collect::<Vec<_>>(), notes)
    }
}
