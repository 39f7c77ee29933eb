//! Whether blocks of rows are levels: if several have a start, or each has a title. Otherwise they are one map.

use gridwalk_text::line_number;

use super::page::{Block, Kind, Page};
use crate::Error;
use crate::map::read::Notes;
use crate::map::read::header::opens_moving_ai;

impl Page<'_> {
    /// Runs of rows. In a double-spaced text it takes more empty lines to part them than stand between all rows.
    fn blocks(&self) -> Vec<Block> {
        let rows: Vec<usize> = (0..self.lines.len()).filter(|&nth| self.kinds[nth] == Kind::Row).collect();
        // A blank line that is as long as the rows beside it, or has separators, may be a row.
        let gap = |above: usize, below: usize| {
            let length = |nth: usize| self.text(nth).trim_end().chars().count();
            let longest = if above + 1 < below { length(above).max(length(below)) } else { 0 };
            let is_empty =
                |&nth: &usize| !self.text(nth).contains([',', ';']) && self.text(nth).chars().count() < longest;
            (above + 1..below).filter(is_empty).count()
        };
        let spacing = rows.windows(2).map(|pair| gap(pair[0], pair[1])).min().unwrap_or(0);
        let joins = |&above: &usize, &below: &usize| {
            gap(above, below) <= spacing && !(above + 1..below).any(|nth| self.is_words(nth))
        };
        rows.chunk_by(joins).map(|run| run[0]..run[run.len() - 1] + 1).collect()
    }

    /// The blocks if they are levels, and else none.
    pub fn levels(&self, notes: &mut Notes) -> Vec<Block> {
        if self.kinds.chunk_by(|a, b| a == b).filter(|run| run[0] == Kind::Row).count() < 2 {
            return Vec::new();
        }
        let blocks = self.blocks();
        let Some((first, last)) = blocks.first().zip(blocks.last()) else { return blocks };
        let rows = || (first.start..last.end).filter(|&nth| self.kinds[nth] == Kind::Row);
        if opens_moving_ai(self.text(first.start).trim()) {
            return Vec::new();
        }
        let (starts, goals) = (self.splitter.alphabet.starts(), self.splitter.alphabet.goals());
        let single: Vec<Block> = rows().map(|nth| nth..nth + 1).collect();
        let is_apart = |pair: &[Block]| (pair[0].end..pair[1].start).any(|nth| self.text(nth).is_empty());
        if single.windows(2).all(is_apart) && single.iter().all(|row| self.has(&starts, row) && self.has(&goals, row)) {
            let note = Error::new("each line has a start and a goal, and is taken for a level");
            let is_list = self.text(first.start).trim_start().starts_with('[');
            notes.extend((!is_list).then(|| note.with_help("delete the empty lines to make them one map")));
            return single;
        }
        let has_title = |nth| self.caption(&blocks, nth).any(|line| self.is_words(line));
        let is_spaced_out = |pair: &[Block]| (pair[0].end..pair[1].start).any(|nth| self.kinds[nth] == Kind::Blank);
        let are_titled =
            || blocks.len() > 1 && (0..blocks.len()).all(has_title) && blocks.windows(2).all(is_spaced_out);
        if blocks.iter().filter(|block| self.has(&starts, block)).count() > 1 || are_titled() {
            return blocks;
        }
        notes.extend(self.doubt_about_one_map(&blocks, &starts));
        Vec::new()
    }

    pub fn has(&self, marks: &[char], lines: &Block) -> bool {
        lines.clone().any(|nth| self.text(nth).contains(marks))
    }

    fn doubt_about_one_map(&self, blocks: &[Block], starts: &[char]) -> Option<Error> {
        let number = |nth: usize| line_number(self.splitter.text, self.lines[nth].start);
        // In a map that is drawn with spaces, an editor may have trimmed a row of them to nothing.
        let has_ground = |nth: usize| self.text(nth).contains(|c| self.splitter.alphabet.is_ground(c));
        let is_drawn = || !blocks.iter().flat_map(Block::clone).any(has_ground);
        if blocks.len() > 1 && (blocks.iter().all(|block| block.len() > 1) || is_drawn()) {
            let guess = format!("the rows from line {} are taken to follow those above", number(blocks[1].start));
            let help = "a level has its own start symbol or title, and a row of spaces has the map's full width";
            let floors = "; floors need `floors = true` under [grid], as the built-in rules `floors` have";
            let are_alike = blocks.iter().all(|block| block.len() == blocks[0].len());
            return Some(Error::new(guess).with_help(format!("{help}{}", if are_alike { floors } else { "" })));
        }
        // A blank row is floor, even between what may be meant as two levels.
        let (start, end) = (blocks.first()?.start, blocks.last()?.end);
        let first_start = (start..end).find(|&nth| self.text(nth).contains(starts))?;
        let blank = (first_start..end).find(|&nth| self.kinds[nth] == Kind::Blank && !self.text(nth).is_empty())?;
        let guess = || format!("line {} does not part two levels, as one with nothing in it would", number(blank));
        self.has(starts, &(blank..end)).then(|| Error::new(guess()))
    }
}
