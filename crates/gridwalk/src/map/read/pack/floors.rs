//! Under rules with floors, empty lines part floors. Only titles and comments part levels.

use super::page::{Block, Kind, Page};
use crate::map::read::alphabet::Spaces;
use crate::map::read::cell::is_unseen;
use crate::map::read::rows::Parsed;
use crate::map::read::stack::{check_alike, stack};
use crate::map::read::{Notes, Span, lattice, layout};
use crate::{Error, Map, Result, limits};

impl<'a> Page<'a> {
    /// What stands between words, if each such part has a start. Otherwise the words name floors, and there are none.
    pub fn stacked_levels(&self) -> Vec<Block> {
        let all: Vec<usize> = (0..self.lines.len()).collect();
        let parts = all.split(|&nth| self.is_words(nth)).filter_map(|part| {
            let is_row = |nth: &&usize| self.kinds[**nth] == Kind::Row;
            Some(*part.iter().find(is_row)?..part.iter().rfind(is_row)? + 1)
        });
        let (parts, starts): (Vec<Block>, _) = (parts.collect(), self.splitter.alphabet.starts());
        if parts.iter().all(|part| self.has(&starts, part)) { parts } else { Vec::new() }
    }

    pub fn read_floors(&self, level: Block, notes: &mut Notes) -> Result<Parsed<'a>> {
        let (splitter, floors) = (&self.splitter, self.floors(level, notes));
        if floors.len() < 2 {
            return layout::read(splitter, floors.first().map_or(&[], |only| only), notes);
        }
        // Rows are read together where they can be, so that one guess about their form holds for every floor.
        let (rows, mut guesses) = (floors.concat(), Notes::new());
        let whole = layout::read(splitter, &rows, &mut guesses);
        let fault = whole.as_ref().err().cloned();
        if let Some(mut grid) = whole.ok().filter(|grid| grid.map.rows == rows.len() && !grid.map.has_thin_walls()) {
            check_alike(splitter.text, floors.iter().map(|floor| (&floor[0], floor.len())), "row")?;
            grid.map = grid.map.with_floors(floors.len())?;
            notes.append(&mut guesses);
            return Ok(grid);
        }
        if floors.len() > limits::LEVELS {
            let error =
                Error::new(format!("this is past the limit of {} floors that are not plain rows", limits::LEVELS));
            return Err(fault.unwrap_or(error));
        }
        let mut cells = 0;
        let floor = |lines: &Vec<Span>| {
            let grid = layout::read(splitter, lines, notes)?;
            cells += grid.map.len();
            Map::check_size(cells.div_ceil(grid.map.cols), grid.map.cols)?;
            Ok((lines[0].clone(), grid))
        };
        stack(splitter.text, floors.iter().map(floor).collect::<Result<_>>()?)
    }

    /// The lines of each floor.
    fn floors(&self, level: Block, notes: &mut Notes) -> Vec<Vec<Span>> {
        let is_blank_row = self.blank_row_test(level.clone());
        let is_row =
            |&nth: &usize| self.kinds[nth] == Kind::Row || (self.kinds[nth] == Kind::Blank && is_blank_row(nth));
        let rows: Vec<usize> = level.filter(is_row).collect();
        let gap = |above: usize, below: usize| (above + 1..below).filter(|&nth| !self.is_words(nth)).count();
        let parted = |spacing: usize| -> Vec<Vec<Span>> {
            let floors = rows.chunk_by(|&above, &below| gap(above, below) <= spacing);
            floors.map(|floor| floor.iter().map(|&nth| self.lines[nth].clone()).collect()).collect()
        };
        let spacing = rows.windows(2).map(|pair| gap(pair[0], pair[1])).min().unwrap_or(0);
        let floors = parted(spacing);
        if spacing == 0 {
            floors
        } else if floors.len() > 1 && floors.iter().all(|floor| floor.len() == floors[0].len()) {
            notes.push(Error::new("the text is taken to be double-spaced, so only its wider gaps part floors"));
            floors
        } else {
            parted(0)
        }
    }

    /// A line of spaces is a row if spaces are floor and it is as wide as the map. A spreadsheet's blank row is one if
    /// there are empty lines to part the floors.
    fn blank_row_test(&self, level: Block) -> impl Fn(usize) -> bool {
        let alphabet = self.splitter.alphabet;
        let written: Vec<usize> = level.filter(|&nth| self.kinds[nth] == Kind::Row).collect();
        let rows = || written.iter().map(|&nth| self.text(nth));
        let is_drawing =
            rows().next().and_then(|row| row.trim().chars().next()).is_some_and(|c| lattice::may_begin(alphabet, c));
        let has_spaces = match alphabet.spaces {
            Spaces::Cells => true,
            Spaces::Either => is_drawing || !rows().any(|row| row.contains(|c| alphabet.is_ground(c))),
            Spaces::Separators => is_drawing,
        };
        let width = |row: &str| row.chars().filter(|&c| !is_unseen(c)).count();
        let widest = rows().map(width).max().unwrap_or(0);
        let inner = written.first().map_or(0, |&first| first)..written.last().map_or(0, |&last| last);
        let has_empty_line = inner.into_iter().any(|nth| self.text(nth).trim().is_empty());
        move |nth| match self.text(nth) {
            row if row.contains([',', ';']) => has_empty_line,
            row => has_spaces && widest > 0 && width(row) >= widest,
        }
    }
}
