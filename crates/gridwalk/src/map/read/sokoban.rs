//! Sokoban's .xsb and .sok files: boards in several spellings, with notes of any kind between them.

use super::page::{Kind, Line};
use super::rows::Parsed;
use super::source::{Source, trim};
use crate::content::text::expand_runs;
use crate::{Cell, Grid, Map, Result};

/// Cells that the runs of one line may spell out. Run lengths make a few bytes ask for many.
const SPELLED_CELLS: usize = 1 << 16;

impl Source<'_> {
    /// Whether Sokoban's conventions hold: the rules are like its own, and the user has said nothing else.
    pub fn is_sokoban(&self) -> bool {
        let Some(rules) = self.alphabet.rules else { return false };
        let is_plain = rules.grid() == Grid::default() && rules.file.other.is_none();
        rules.file.has_boxes() && is_plain && !self.alphabet.has_legend() && self.format.cells.is_none()
    }

    /// A digit, a bracket or the `|` that ends a row, unless the rules have another use for it.
    fn is_code(&self, c: char) -> bool {
        (c.is_ascii_digit() || "()|".contains(c)) && !self.alphabet.lists(c)
    }

    /// The usual symbol for one of the format's other spellings.
    fn usual(&self, c: char) -> char {
        let tile = |c: char| self.alphabet.rules?.file.listed.get(&c).map(|&(rule, _)| rule);
        match (c, tile(c)) {
            ('-' | '_' | '\u{A0}', listed) if listed.is_none() || listed == tile(' ') => ' ',
            ('p', None) => '@',
            ('P', None) => '+',
            ('b', None) => '$',
            ('B', None) => '*',
            _ => c,
        }
    }
}

/// Whether a line has a wall, and nothing but the format's own symbols. `#12` is a title.
pub(super) fn is_board(source: &Source, line: &str) -> bool {
    let is_known = |c: char| source.is_code(c) || source.alphabet.admits(source.usual(c));
    line.contains('#') && line.chars().all(is_known) && !line.ends_with(|c: char| c.is_ascii_digit())
}

/// A number, a date or the like.
pub(super) fn is_label(line: &str) -> bool {
    let is_short = line.len() <= 2 && line.starts_with(char::is_alphabetic);
    is_short
        || (line.contains(|c: char| c.is_ascii_digit()) && !line.contains(['@', '$']) && line.matches('#').count() < 2)
}

pub(super) fn is_outer_wall(row: &str) -> bool {
    row.contains('#') && trim(row).chars().all(|c| "#* -_".contains(c))
}

/// The lines that are notes whatever they look like: a long comment, a saved solution, and the frame round a banner.
pub(super) fn notes(lines: &[Line]) -> Vec<usize> {
    let text = |nth: usize| lines.get(nth).map_or("", |line| trim(line.text));
    let is = |nth: usize, word: &str| text(nth).trim_end_matches(':').replace('_', "-").eq_ignore_ascii_case(word);
    let is_banner = |nth: usize| text(nth).starts_with("# ") && lines[nth].kind == Kind::Words;
    let (mut notes, mut opened) = (Vec::new(), None);
    for nth in 0..lines.len() {
        let is_move = |c: char| "lurdLURD()".contains(c) || c.is_ascii_digit();
        let is_solution = text(nth).chars().all(is_move) && text(nth).contains(['L', 'U', 'R', 'D']);
        let beside = [nth.wrapping_sub(1), nth + 1];
        let is_frame = !text(nth).is_empty()
            && text(nth).chars().all(|c| c == '#')
            && beside.iter().any(|&other| is_banner(other))
            && !beside.iter().any(|&other| lines.get(other).is_some_and(Line::is_written));
        if is(nth, "comment") {
            opened = Some(nth);
        } else if let Some(first) = opened.take_if(|_| is(nth, "comment-end")) {
            notes.extend(first..nth);
        } else if is_solution || is_frame {
            notes.push(nth);
        }
    }
    notes
}

pub(super) fn read<'a>(source: &Source<'a>, lines: &[Line<'a>]) -> Result<Parsed<'a>> {
    let (mut rows, mut widest) = (Vec::<(&str, Vec<char>)>::new(), 0);
    for line in lines {
        let text = line.text.trim_end().trim_matches(super::source::is_unseen);
        let is_unknown = |c: char| !source.is_code(c) && !source.alphabet.admits(source.usual(c));
        if let (Some(rules), Some(token)) = (source.alphabet.rules, text.matches(is_unknown).next()) {
            let symbol = source.character(token.chars().next().unwrap_or(' '), token)?;
            return Err(rules.unknown_symbol(symbol, None).at(source.text, source.span(token)));
        }
        let cells =
            expand_runs(text, |c| source.is_code(c), SPELLED_CELLS).map_err(|cause| source.error(text, cause))?;
        for row in cells.split(|c| c == '|' && source.is_code(c)).filter(|row| !row.is_empty() || text.is_empty()) {
            rows.push((text, row.chars().map(|c| source.usual(c)).collect()));
            widest = widest.max(row.chars().count());
            Map::check_size(rows.len(), widest.max(1))?;
        }
    }
    // A board whose every other column is empty has no walls that meet, so its spaces separate cells.
    let first_wall = rows.first().and_then(|(_, row)| row.iter().position(|&c| c == '#')).filter(|_| rows.len() > 2);
    let is_spaced =
        |parity: &usize| rows.iter().all(|(_, row)| row.iter().skip(1 - parity).step_by(2).all(|&c| c == ' '));
    let parity = first_wall.map(|col| col % 2).filter(is_spaced);
    let (first, step) = parity.map_or((0, 1), |parity| (parity, 2));
    let symbol = |cell: Cell| rows[cell.row].1.get(first + step * cell.col).copied().unwrap_or(' ');
    let map = Map::from_fn(rows.len(), (widest - first).div_ceil(step), symbol)?;
    Ok(Parsed::new(map, move |cell| rows[cell.row].0))
}
