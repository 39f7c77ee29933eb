//! Tells titles and comments from rows. A line that could be a row of the map is one.

use super::words::{is_marked, is_number, is_wordy};
use crate::map::read::Span;
use crate::map::read::header::opens_moving_ai;
use crate::map::read::row::Splitter;

pub(super) struct Prose<'a, 'l> {
    splitter: Splitter<'a>,
    lines: &'l [Span],
    /// A line that is surely a row, to compare others with.
    sample: Option<&'l Span>,
    /// Whether levels stand under bare numbers.
    is_numbered: bool,
}

impl<'a, 'l> Prose<'a, 'l> {
    pub fn new(splitter: &Splitter<'a>, lines: &'l [Span]) -> Self {
        let mut prose = Prose { splitter: *splitter, lines, sample: None, is_numbered: false };
        let text = |line: &Span| splitter.line(line).trim();
        let unmarked = lines.iter().filter(|line| !splitter.is_blank(line) && !is_marked(text(line)));
        let is_sure = |line: &&Span| !is_number(text(line)) && (!is_wordy(text(line)) || prose.is_separated_row(line));
        prose.sample = unmarked.clone().find(is_sure).or_else(|| unmarked.clone().next_back());
        let is_drawn =
            |sample: &Span| text(sample).contains('#') && !text(sample).contains(|c: char| c.is_ascii_digit());
        let is_heading = |pair: &&[Span]| is_number(text(&pair[1])) && splitter.is_blank(&pair[0]);
        prose.is_numbered = prose.sample.is_some_and(is_drawn) && lines.windows(2).any(|pair| is_heading(&pair));
        prose
    }

    /// Whether a line is marked as a comment or a title, and so may stand anywhere.
    pub fn is_comment(&self, nth: usize) -> bool {
        let (splitter, line) = (&self.splitter, self.splitter.line(&self.lines[nth]).trim());
        let Some(sample) = self.sample.filter(|_| is_marked(line)) else { return false };
        match line.starts_with(';') && !splitter.is_tile(';') {
            true => !splitter.line(sample).contains(';'),
            false => !self.fits(nth),
        }
    }

    /// Whether a line at the edge of a level reads as words.
    pub fn is_title(&self, nth: usize) -> bool {
        let (splitter, line) = (&self.splitter, self.splitter.line(&self.lines[nth]).trim());
        let Some(sample) = self.sample.map(|sample| splitter.line(sample)) else { return false };
        if self.is_numbered && is_number(line) {
            return line.len() != sample.trim().len()
                || !line.chars().all(|c| splitter.alphabet.could_be_cell(c.into()));
        }
        if !is_wordy(line) || opens_moving_ai(line) || line == sample.trim() || self.is_separated_row(&self.lines[nth])
        {
            return false;
        }
        let marks = || line.chars().filter(|c| !c.is_whitespace() && !",;".contains(*c));
        let is_like_sample = match is_wordy(sample.trim()) && splitter.is_packed(&self.lines[nth]) {
            true => true,
            false => 2 * marks().filter(|&c| sample.contains(c)).count() > marks().count() && !is_wordy(sample.trim()),
        };
        !is_like_sample && !self.is_table_row(nth, sample) && !self.fits(nth)
    }

    /// `True False` and `1 inf` have words too.
    fn is_separated_row(&self, line: &Span) -> bool {
        !self.splitter.is_packed(line) && self.splitter.width(line).is_some()
    }

    /// Whether it has a field for each of the sample's, as headings do, or a row with a fault.
    fn is_table_row(&self, nth: usize, sample: &str) -> bool {
        let line = self.splitter.line(&self.lines[nth]);
        let is_table = |delimiter: char| {
            sample.contains(delimiter)
                && line.split(delimiter).count() == sample.split(delimiter).count()
                && line.split(delimiter).filter(|field| !field.trim().is_empty()).count() > 1
        };
        let cells = line.split_whitespace().filter(|field| self.splitter.alphabet.cell(field).is_some()).count();
        let fields = line.split_whitespace().count();
        [',', ';', '\t'].into_iter().any(is_table)
            || (fields == sample.split_whitespace().count() && 2 * cells > fields)
    }

    /// Whether it would do as a row: of listed symbols alone, or else as wide as one beside it.
    fn fits(&self, nth: usize) -> bool {
        let (splitter, line) = (&self.splitter, &self.lines[nth]);
        let text = splitter.trimmed(line);
        if text.chars().all(|c| splitter.alphabet.lists(c)) {
            return true;
        }
        let Ok(cells) = splitter.cells(line) else { return false };
        let is_known = cells.iter().all(|&content| splitter.alphabet.could_be_cell(content));
        let is_written = |line: &&Span| !splitter.is_blank(line);
        let beside =
            [self.lines[..nth].iter().rfind(is_written), self.lines[nth + 1..].iter().find(is_written), self.sample];
        let is_as_wide = beside.into_iter().flatten().any(|other| splitter.width(other) == Some(cells.len()));
        // A row with a mistyped symbol must stay an error, so only a plain name may be as wide as the rows.
        let is_name = is_marked(text)
            || (text.chars().all(|c| c.is_alphanumeric() || c == ' ')
                && !text.starts_with(char::is_lowercase)
                && !text.chars().skip(1).take(2).any(char::is_uppercase));
        is_as_wide && (is_known || !is_name)
    }
}
