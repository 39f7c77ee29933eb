//! Tells titles and comments from rows. A line that could be a row of the map is one.

use std::cell::OnceCell;

use rustc_hash::FxHashSet;

use super::words::{could_be_size, is_marked, is_number, is_wordy};
use crate::map::read::Span;
use crate::map::read::header::opens_moving_ai;
use crate::map::read::row::Splitter;

const DELIMITERS: [char; 3] = [',', ';', '\t'];

pub(super) struct Prose<'a, 'l> {
    splitter: Splitter<'a>,
    lines: &'l [Span],
    /// A line that is surely a row, to compare others with.
    sure_row: Option<&'l Span>,
    sample: OnceCell<Sample>,
    /// Whether levels stand under bare numbers.
    is_numbered: OnceCell<bool>,
}

/// What the sure row is like.
struct Sample {
    width: Option<usize>,
    characters: FxHashSet<char>,
    /// How many fields each of the delimiters parts it into, and how many spaces do.
    fields: [usize; 3],
    words: usize,
    is_wordy: bool,
    has_lower_case: bool,
    is_drawn: bool,
}

impl<'a, 'l> Prose<'a, 'l> {
    pub fn new(splitter: &Splitter<'a>, lines: &'l [Span]) -> Self {
        let text = |line: &Span| splitter.line(line).trim();
        let mut unmarked = lines.iter().filter(|line| !splitter.is_blank(line) && !is_marked(text(line)));
        let is_sure =
            |line: &&Span| !could_be_size(text(line)) && (!is_wordy(text(line)) || is_separated(splitter, line));
        let sure_row = unmarked.clone().find(is_sure).or_else(|| unmarked.next_back());
        Prose { splitter: *splitter, lines, sure_row, sample: OnceCell::new(), is_numbered: OnceCell::new() }
    }

    fn sample(&self) -> Option<&Sample> {
        let (line, row) = self.sure_row.map(|line| (line, self.splitter.line(line)))?;
        Some(self.sample.get_or_init(|| Sample {
            width: self.splitter.width(line),
            characters: row.chars().collect(),
            fields: DELIMITERS.map(|delimiter| row.split(delimiter).count()),
            words: row.split_whitespace().count(),
            is_wordy: is_wordy(row.trim()),
            has_lower_case: row.contains(char::is_lowercase),
            is_drawn: row.contains('#') && !row.contains(|c: char| c.is_ascii_digit()),
        }))
    }

    fn text(&self, nth: usize) -> &'a str {
        self.splitter.line(&self.lines[nth]).trim()
    }

    /// Whether a line is marked as a comment or a title, and so may stand anywhere.
    pub fn is_comment(&self, nth: usize) -> bool {
        let line = self.text(nth);
        let Some(sample) = is_marked(line).then(|| self.sample()).flatten() else { return false };
        if line.starts_with(';') && !self.splitter.is_tile(';') {
            // Among rows with semicolons, a blank first cell begins a line in the same way.
            let is_lone = line.starts_with("; ") && !line[1..].contains(';') && sample.words == 1;
            return is_lone || !sample.characters.contains(&';');
        }
        if is_wordy(line) && !sample.has_lower_case { !self.is_listed(line) } else { !self.fits(nth, sample) }
    }

    /// Whether a line at the edge of a level reads as words.
    pub fn is_title(&self, nth: usize) -> bool {
        let (splitter, line) = (&self.splitter, self.text(nth));
        let is_candidate = (is_number(line) || is_wordy(line)) && self.sure_row != Some(&self.lines[nth]);
        let Some(sample) = is_candidate.then(|| self.sample()).flatten() else { return false };
        if is_number(line) {
            let is_heading = |nth: usize| is_number(self.text(nth)) && self.text(nth - 1).is_empty();
            let is_numbered = *self.is_numbered.get_or_init(|| (1..self.lines.len()).any(is_heading));
            return sample.is_drawn && is_numbered && sample.width != Some(line.len());
        }
        let marks = || line.chars().filter(|&c| !c.is_whitespace() && !DELIMITERS.contains(&c));
        let is_like_sample = match sample.is_wordy {
            true => splitter.is_packed(&self.lines[nth]),
            false => 2 * marks().filter(|c| sample.characters.contains(c)).count() > marks().count(),
        };
        !(is_like_sample
            || opens_moving_ai(line)
            || is_separated(splitter, &self.lines[nth])
            || self.is_table_row(nth, sample)
            || self.fits(nth, sample))
    }

    /// Whether it is parted as the sample is, like headings or a row with a fault.
    fn is_table_row(&self, nth: usize, sample: &Sample) -> bool {
        let line = self.splitter.line(&self.lines[nth]);
        let is_cell = |field: &&str| self.splitter.alphabet.cell(field.trim()).is_some();
        let is_table = |(delimiter, fields): (char, usize)| {
            let filled = line.split(delimiter).filter(|field| !field.trim().is_empty());
            let is_as_wide = line.split(delimiter).count() == fields && filled.clone().count() > 1;
            fields > 1 && (is_as_wide || filled.filter(is_cell).count() > 1)
        };
        let words = line.split_whitespace();
        DELIMITERS.into_iter().zip(sample.fields).any(is_table)
            || (words.clone().count() == sample.words && 2 * words.filter(is_cell).count() > sample.words)
    }

    fn is_listed(&self, line: &str) -> bool {
        self.splitter.unquoted(line).chars().all(|c| self.splitter.alphabet.lists(c))
    }

    /// Whether it would do as a row: of listed symbols alone, or else as wide as one beside it.
    fn fits(&self, nth: usize, sample: &Sample) -> bool {
        let (splitter, text) = (&self.splitter, self.text(nth));
        if self.is_listed(text) {
            return true;
        }
        let Some(cells) = splitter.cells(&self.lines[nth]) else { return false };
        let is_known = cells.iter().all(|&content| splitter.alphabet.could_be_cell(content));
        let is_written = |line: &&Span| !splitter.is_blank(line);
        let beside = [self.lines[..nth].iter().rfind(is_written), self.lines[nth + 1..].iter().find(is_written)];
        let mut widths = beside.into_iter().flatten().map(|other| splitter.width(other)).chain([sample.width]);
        // A row with a mistyped symbol must stay an error, so only a plain name may be as wide as the rows.
        let is_name = text.chars().all(|c| c.is_alphanumeric() || c == ' ')
            && !text.starts_with(char::is_lowercase)
            && !text.chars().skip(1).take(2).any(char::is_uppercase);
        widths.any(|width| width == Some(cells.len())) && (is_known || !(is_name || is_marked(text)))
    }
}

/// `True False` and `1 inf` have words too.
fn is_separated(splitter: &Splitter, line: &Span) -> bool {
    !splitter.is_packed(line) && splitter.width(line).is_some()
}
