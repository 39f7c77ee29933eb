//! What a line looks like by itself: blank, a comment, words or a row.

use super::rows::Form;
use super::source::{Source, has_space, is_space, is_unseen, trim};

/// A longer line is a row, unless it is marked as a comment.
const WORDS_BYTES: usize = 1024;
/// The same for a line without a space.
const WORD_BYTES: usize = 100;

/// What follows the marks of a comment.
pub(super) fn after_mark(line: &str) -> Option<&str> {
    [";", "//", "::"].iter().any(|mark| line.starts_with(mark)).then(|| line.trim_start_matches([';', '/', ':']))
}

/// Without the marks of a comment or a heading, and the separators that a spreadsheet adds.
pub(super) fn undecorated(line: &str) -> &str {
    line.trim_matches(|c: char| c.is_whitespace() || ";:/#=*-,".contains(c))
}

/// `Title: The cellar`, as its key and value.
pub(super) fn property(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.split_once(':').or_else(|| line.split_once('=').filter(|(key, _)| *key == "sep"))?;
    let key = undecorated(key);
    let is_key = (3..=30).contains(&key.len()) && key.chars().all(|c| c.is_alphabetic() || " -_".contains(c));
    is_key.then_some((key, value.trim()))
}

pub(super) fn quoted(line: &str) -> Option<&str> {
    let inside = |mark| line.strip_prefix(mark)?.strip_suffix(mark).filter(|inside: &&str| !inside.contains(mark));
    inside('\'').or_else(|| inside('"'))
}

/// Whether words are marked so plainly that they are no row at any width: `; 12`, `Author: Me` or `'The cellar'`.
pub(super) fn is_stated(line: &str) -> bool {
    let is_spaced_off = |rest: &str| rest.starts_with(' ') && rest.contains(char::is_alphanumeric);
    let is_property = property(line).is_some() && (line.contains(": ") || line.ends_with(':'));
    after_mark(line).is_some_and(is_spaced_off) || is_property || line.starts_with('\'')
}

/// Whether it has two different letters side by side, and more letters than walls and dots.
pub(super) fn has_word(line: &str) -> bool {
    let is_word = |(a, b): (char, char)| a != b && a.is_alphabetic() && b.is_alphabetic();
    line.len() <= WORDS_BYTES
        && line.bytes().take(WORD_BYTES).any(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii())
        && (line.len() <= WORD_BYTES || has_space(line))
        && line.chars().zip(line.chars().skip(1)).any(is_word)
        && line.matches(char::is_alphabetic).count() > line.matches(['#', '.', '|']).count()
}

/// `12`, `12.` or `12)`.
pub(super) fn is_number(line: &str) -> bool {
    let digits = trim(line).trim_end_matches(['.', ':', ')']);
    (1..=5).contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// `-----` and the like.
pub(super) fn is_rule(line: &str) -> bool {
    line.len() > 2 && ['-', '=', '*', '_', '~'].iter().any(|&mark| line.chars().all(|c| c == mark))
}

impl Source<'_> {
    /// A spreadsheet saves a blank row as bare separators.
    pub fn is_blank(&self, line: &str) -> bool {
        let is_gap = |c: char| is_space(c) && (c == ' ' || !self.alphabet.lists(c));
        line.chars().all(|c| is_gap(c) || is_unseen(c) || self.is_delimiter(c))
    }

    /// Whether the rules or the legend list all that the line has, spaces aside.
    pub fn is_listed(&self, line: &str) -> bool {
        self.unquoted(line).chars().all(|c| is_space(c) || is_unseen(c) || self.alphabet.lists(c))
    }

    /// Whether it has words, and is no row of listed letters, of cells such as `True False`, or of a sheet with a slip.
    pub fn is_words(&self, line: &str) -> bool {
        let has_cells = || match self.form_of(line) {
            form @ Form::Delimited(_) => form.split(line).filter_map(|it| self.alphabet.cell(it)).nth(1).is_some(),
            _ => self.alphabet.cell(line).is_some(),
        };
        has_word(line) && !self.is_listed(line) && !has_cells() && !self.is_separated(line)
    }

    /// Whether a line has several separated parts, and each is a cell or blank.
    pub fn is_separated(&self, line: &str) -> bool {
        let form = Some(self.form_of(line)).filter(|&form| form != Form::Packed).unwrap_or(Form::Spaced);
        let is_cell = |token: &str| token.is_empty() || self.alphabet.cell(token).is_some();
        form.split(line).nth(1).is_some() && form.split(line).all(|token| is_cell(self.unquoted(token)))
    }

    /// The first character that keeps a line from being a packed row.
    pub fn first_non_cell(&self, line: &str) -> Option<char> {
        let is_cell = |c: char| if c == ' ' { self.has_space_cells() } else { self.alphabet.admits(c) };
        trim(line).chars().find(|&c| !is_cell(c) || self.is_delimiter(c))
    }

    /// Whether a row is the top or the bottom wall of a map.
    pub fn is_border(&self, row: &str) -> bool {
        let row = trim(row);
        let is_wall = |c: char| is_space(c) || self.is_delimiter(c) || self.alphabet.is_wall(c);
        (row.chars().all(is_wall) && !row.contains("  ")) || super::lattice::is_line_of_posts(self.alphabet, row)
    }

    /// Whether a row shows floor that is written out.
    pub fn writes_floor(&self, row: &str) -> bool {
        let mut is_seen = [false; 128];
        let mut new = row.chars().filter(|&c| !c.is_ascii() || !std::mem::replace(&mut is_seen[c as usize], true));
        new.any(|c| !is_space(c) && !self.is_delimiter(c) && self.alphabet.is_floor(c))
    }
}
