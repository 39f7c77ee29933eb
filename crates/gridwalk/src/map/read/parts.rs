//! Which rows make a level. Empty lines and words cut them into parts, and the parts' starts and goals decide.

use std::ops::Range;

use super::header;
use super::page::{Kind, Line, Page};
use super::rows::Form;
use crate::{Error, Remedy, Result};

/// Positions among a page's lines.
pub(super) type Block = Range<usize>;

const ONE_OR_SEVERAL: &[&str] = &["one-map", "pack"];

/// From the first line of some blocks to the last.
fn whole(blocks: &[Block]) -> Block {
    blocks.first().zip(blocks.last()).map_or(0..0, |(first, last)| first.start..last.end)
}

/// How many of some parts have a start, a goal, and all the ends that any has.
struct Ends {
    starts: usize,
    goals: usize,
    complete: usize,
}

impl Page<'_> {
    /// At least one, which may be empty.
    pub fn levels(&self) -> Result<Vec<Block>> {
        let (is_pack, has_floors) = (self.source.format.is_pack, self.source.alphabet.grid().floors);
        let is_inside =
            |line: &Line| if is_pack == Some(true) && !has_floors { line.is_written() } else { line.is_row() };
        let mut parts = self.runs(0..self.lines.len(), is_inside);
        let first_line = |part: &Block| self.lines[part.start].text;
        if parts.is_empty() || is_pack == Some(false) || header::opens_moving_ai(first_line(&parts[0]).trim()) {
            return Ok(vec![whole(&parts)]);
        }
        // A size line may stand apart from its rows.
        let start = parts[0].start;
        if let [size, rows, ..] = &parts[..]
            && size.len() == 1
            && header::is_size(&self.source, first_line(size), first_line(rows))
        {
            parts.remove(0);
        }
        let mut levels = match is_pack {
            _ if has_floors => self.levels_of_floors(parts)?,
            Some(_) => parts,
            None => self.flat_levels(parts)?,
        };
        levels[0].start = start;
        Ok(levels)
    }

    /// The runs of such lines that have something written in them.
    pub fn runs(&self, block: Block, is_inside: impl Fn(&Line) -> bool) -> Vec<Block> {
        let (mut runs, mut start) = (Vec::new(), block.start);
        for run in self.lines[block].chunk_by(|a, b| is_inside(a) == is_inside(b)) {
            if run.iter().any(Line::is_written) {
                runs.push(start..start + run.len());
            }
            start += run.len();
        }
        runs
    }

    fn flat_levels(&self, parts: Vec<Block>) -> Result<Vec<Block>> {
        // A blank row with a start on both sides, or a goal, may be meant to part two levels.
        for pieces in parts.iter().map(|part| self.runs(part.clone(), |line| line.is_written())) {
            if pieces.len() > 1 && matches!(self.ends(&pieces), Ends { starts: 2.., .. } | Ends { goals: 2.., .. }) {
                return Err(self.one_or_several(&pieces[1]));
            }
        }
        if parts.len() == 1 || self.are_titled(&parts) {
            return Ok(parts);
        }
        let ends = self.ends(&parts);
        if ends.starts > 1 && (ends.complete == parts.len() || parts.iter().any(|part| part.len() > 1)) {
            Ok(parts)
        } else if self.are_one_map(&parts, ends) {
            Ok(vec![whole(&parts)])
        } else if self.source.is_sokoban() {
            Ok(parts)
        } else {
            let (error, help) =
                (self.one_or_several(&parts[1]), "floors need rules with `floors = true`; otherwise say which");
            Err(if may_be_floors(&parts) { error.with_remedy(help, Remedy::Format(ONE_OR_SEVERAL)) } else { error })
        }
    }

    /// Empty lines part floors, so only words part levels. Words may name the floors of one level too.
    fn levels_of_floors(&self, parts: Vec<Block>) -> Result<Vec<Block>> {
        let levels: Vec<Block> = parts.chunk_by(|a, b| !self.has_words(a.end..b.start)).map(whole).collect();
        let Ends { starts, goals, .. } = self.ends(&levels);
        if levels.len() == 1 || starts > 1 || self.source.format.is_pack == Some(true) {
            Ok(levels)
        } else if goals <= 1 && levels.len() == parts.len() {
            Ok(vec![whole(&parts)])
        } else {
            Err(self.one_or_several(&levels[1]))
        }
    }

    fn one_or_several(&self, part: &Block) -> Error {
        let line = self.lines[part.start].text;
        let message =
            format!("line {} could go on with the map above it, or begin another level", self.source.line_number(line));
        self.source.doubt(line, message, ONE_OR_SEVERAL)
    }

    pub fn has_words(&self, lines: Block) -> bool {
        self.lines[lines].iter().any(|line| line.kind == Kind::Words)
    }

    /// Whether each has words above it, or each below it.
    fn are_titled(&self, parts: &[Block]) -> bool {
        let all = whole(parts);
        parts.windows(2).all(|pair| self.has_words(pair[0].end..pair[1].start))
            && (self.has_words(0..all.start) || self.has_words(all.end..self.lines.len()))
    }

    fn ends(&self, parts: &[Block]) -> Ends {
        let (mut starts, goals) = (self.source.alphabet.starts(), self.source.alphabet.goals());
        if self.source.is_sokoban() {
            starts.extend(['p', 'P']);
        }
        let has = |part: &Block, marks: &[char]| {
            self.lines[part.clone()].iter().any(|line| line.is_written() && line.text.contains(marks))
        };
        let marked: Vec<_> = parts.iter().map(|part| (has(part, &starts), has(part, &goals))).collect();
        let starts = marked.iter().filter(|(start, _)| *start).count();
        let goals = marked.iter().filter(|(_, goal)| *goal).count();
        let complete = marked.iter().filter(|&&(start, goal)| (start || starts == 0) && (goal || goals == 0)).count();
        Ends { starts, goals, complete }
    }

    /// Whether the parts cannot be levels or floors, and the empty lines between them cannot be rows that lost their spaces.
    fn are_one_map(&self, parts: &[Block], Ends { starts, goals, complete }: Ends) -> bool {
        let (source, all) = (&self.source, whole(parts));
        let is_border = |nth: usize| source.is_border(self.lines[nth].text);
        let is_walled_in = is_border(all.start)
            && is_border(all.end - 1)
            && !parts.windows(2).any(|pair| is_border(pair[0].end - 1) && is_border(pair[1].start));
        let is_double_spaced = parts.len() > 2 && are_single_rows(parts) && have_even_gaps(parts);
        // One row of a sheet is no level, and neither is one row with no marks.
        let is_sheet = matches!(source.form_of(self.lines[all.start].text), Form::Delimited(_));
        let is_tall = |part: &&Block| part.len() > 1 + usize::from(source.is_words(self.lines[part.start].text));
        let has_one_tall_part = parts.iter().filter(is_tall).count() < 2;
        let has_one_level =
            (complete == 0 && !may_be_floors(parts)) || (has_one_tall_part && (is_sheet || starts + goals == 0));
        let has_floor = |line: &Line| source.writes_floor(line.text) || line.text.contains(|c| source.is_delimiter(c));
        let has_lost_no_row = !source.may_have_space_cells() || self.lines[all.clone()].iter().any(has_floor);
        starts <= 1
            && goals <= 1
            && !self.has_words(all)
            && (is_walled_in || is_double_spaced || (has_one_level && has_lost_no_row))
    }
}

fn may_be_floors(parts: &[Block]) -> bool {
    parts.iter().all(|part| part.len() > 1 && part.len() == parts[0].len())
}

pub(super) fn are_single_rows(parts: &[Block]) -> bool {
    parts.iter().all(|part| part.len() == 1)
}

pub(super) fn have_even_gaps(parts: &[Block]) -> bool {
    parts.windows(3).all(|three| three[1].start - three[0].end == three[2].start - three[1].end)
}
