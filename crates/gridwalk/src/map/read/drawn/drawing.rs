//! Measures of a level's lines.

use crate::map::read::Span;
use crate::map::read::cell::is_unseen;
use crate::map::read::lines::span_of;
use crate::map::read::row::Splitter;

/// The lines of a level, as they would be if spaces were floor.
pub(super) struct Drawing<'a, 'l> {
    pub splitter: Splitter<'a>,
    /// From the first that is written to the last.
    pub lines: &'l [Span],
    pub outer: [&'l [Span]; 2],
    /// What all written lines begin with.
    pub indent: &'a str,
}

pub(super) fn width(row: &str) -> usize {
    if row.is_ascii() { row.len() } else { row.chars().filter(|&c| !is_unseen(c)).count() }
}

fn indent(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}

fn is_spaces(line: &str) -> bool {
    !line.is_empty() && line.chars().all(|c| c == ' ' || c == '\u{A0}')
}

impl<'a, 'l> Drawing<'a, 'l> {
    pub fn of(splitter: &Splitter<'a>, all: &'l [Span]) -> Option<Self> {
        let is_written = |line: &Span| !splitter.is_blank(line);
        let (first, last) = (all.iter().position(is_written)?, all.iter().rposition(is_written)?);
        let indents = all.iter().filter(|line| is_written(line)).map(|line| indent(splitter.line(line)));
        let shared = |a: &'a str, b: &'a str| {
            &a[..a.chars().zip(b.chars()).take_while(|(a, b)| a == b).map(|(c, _)| c.len_utf8()).sum()]
        };
        let outer = [&all[..first], &all[last + 1..]];
        Some(Drawing { splitter: *splitter, lines: &all[first..=last], outer, indent: indents.reduce(shared)? })
    }

    /// Without the indentation, but with any spaces at the end.
    pub fn written(&self) -> impl DoubleEndedIterator<Item = &'a str> + Clone {
        let lines = self.lines.iter().filter(|line| !self.splitter.is_blank(line));
        lines.map(|line| &self.splitter.line(line)[self.indent.len()..])
    }

    pub fn widest(&self) -> usize {
        self.written().map(|row| width(row.trim_end())).max().unwrap_or(0)
    }

    /// The test for a line of spaces that is as long as a full row's line.
    pub fn is_full_blank(&self) -> impl Fn(&Span) -> bool {
        let full = std::cell::LazyCell::new(|| {
            let widest = self.widest();
            self.written().filter(|row| width(row.trim_end()) == widest).map(width).min().unwrap_or(0)
        });
        move |line| {
            let row = self.splitter.line(line).strip_prefix(self.indent);
            row.is_some_and(|row| is_spaces(row) && width(row) >= *full)
        }
    }

    pub fn rows(&self) -> Vec<Span> {
        let (splitter, is_full_blank) = (&self.splitter, self.is_full_blank());
        let row = |line: &Span| match splitter.is_blank(line) {
            true => is_full_blank(line).then_some(line.start..line.start),
            false => Some(span_of(splitter.text, splitter.line(line)[self.indent.len()..].trim_end())),
        };
        self.lines.iter().filter_map(row).collect()
    }

    /// Whether the first and the last row both pass the test, as they do at a side that is walled in.
    pub fn has_corners(&self, reaches_side: impl Fn(&str) -> bool) -> bool {
        self.written().next().is_some_and(&reaches_side) && self.written().next_back().is_some_and(&reaches_side)
    }

    /// The length that all lines have, if they do.
    pub fn common_length(&self) -> Option<usize> {
        let mut lengths = self.written().map(width);
        lengths.next().filter(|&first| lengths.all(|length| length == first))
    }

    /// Spaces at the end of every line are floor where no wall closes the map before them.
    pub fn open_width(&self) -> usize {
        let widest = self.widest();
        self.common_length().filter(|_| !self.has_corners(|row| width(row.trim_end()) == widest)).unwrap_or(0)
    }

    pub fn has_tabs(&self) -> bool {
        self.written().any(|row| row.trim_end().contains('\t'))
    }

    /// Whether each row begins at the margin and has one space after each cell.
    pub fn is_evenly_spaced(&self) -> bool {
        self.written().all(|row| row.trim_end().split([' ', '\u{A0}']).all(|cell| width(cell) == 1))
    }
}
