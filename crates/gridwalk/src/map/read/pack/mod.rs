//! Parts a text into its levels, which stand between empty lines, titles and comments.

mod floors;
mod page;
mod parting;
mod prose;
mod settings;
mod words;

use page::{Block, Kind, Page};
pub(super) use words::title;

use super::row::Splitter;
use super::rows::Parsed;
use super::{Notes, Span, TextLevel, layout, list};
use crate::{Content, Error, Result, limits};

/// A level, and which of the legend's entries it used.
pub(super) struct Read {
    pub level: TextLevel,
    pub used: Vec<Content>,
}

pub(super) fn levels(splitter: &Splitter, body: Span) -> Result<Vec<Read>> {
    let (has_floors, mut notes) = (splitter.alphabet.grid().floors, Notes::new());
    let may_be_one_list = !has_floors || !list::has_row_a_line(splitter, body.clone());
    let listed = match may_be_one_list.then(|| list::read(splitter, body.clone(), &mut notes)).flatten() {
        Some(Ok(grid)) => return Ok(vec![finish(splitter, Ok(grid), None, comments_round(splitter, body), notes)]),
        broken => broken,
    };
    let page = Page::new(splitter, body);
    let blocks = if has_floors { page.stacked_levels() } else { page.levels(&mut notes) };
    check_count(blocks.len())?;
    if blocks.len() < 2 {
        let grid = match listed {
            // What is broken as one list may be a list for each floor.
            _ if has_floors => page.read_floors(0..page.lines.len(), &mut notes),
            listed => listed.unwrap_or_else(|| page.read_whole(&mut notes)),
        };
        let title = page.title(0..page.kinds.iter().position(|&kind| kind == Kind::Row).unwrap_or(0));
        return Ok(vec![finish(splitter, grid, title, page.words(0..page.lines.len()), notes)]);
    }
    let mut cells = 0;
    let level = |(nth, block): (usize, &Block)| {
        let mut notes = std::mem::take(&mut notes);
        let grid = match has_floors {
            true => page.read_floors(block.clone(), &mut notes),
            false => layout::read(splitter, &page.lines[block.clone()], &mut notes),
        };
        // Short rows are filled out, so a small text can ask for many cells.
        cells += grid.as_ref().map_or(0, |grid| grid.map.len());
        check_cells(cells)?;
        let caption = page.caption(&blocks, nth);
        Ok(finish(splitter, grid, page.title(caption.clone()), page.words(caption), notes))
    };
    blocks.iter().enumerate().map(level).collect()
}

pub(super) fn check_count(levels: usize) -> Result<()> {
    if levels > limits::LEVELS {
        return Err(Error::new(format!("this is past the limit of {} levels in a text", limits::LEVELS)));
    }
    Ok(())
}

pub(super) fn check_cells(cells: usize) -> Result<()> {
    if cells > limits::MAP_CELLS {
        return Err(Error::new(format!("the levels are past the limit of {} map cells in all", limits::MAP_CELLS)));
    }
    Ok(())
}

/// The first and last lines of a text that is one list, as far as they are comments.
fn comments_round<'t>(splitter: &Splitter<'t>, body: Span) -> impl Iterator<Item = &'t str> {
    let lines = splitter.text[body].lines().map(str::trim).filter(|line| !line.is_empty());
    let is_comment = |line: &&str| line.starts_with([';', '/']);
    lines.clone().take_while(is_comment).chain(lines.rev().take_while(is_comment))
}

fn finish<'t>(
    splitter: &Splitter,
    grid: Result<Parsed>,
    title: Option<String>,
    caption: impl Iterator<Item = &'t str>,
    notes: Notes,
) -> Read {
    match grid.and_then(|grid| grid.finish(splitter)) {
        Ok((map, used)) => {
            let level = TextLevel { notes, ..TextLevel::new(title, Ok(map)) };
            Read { level: level.with_settings(caption, splitter.alphabet.rules), used }
        }
        Err(error) => Read { level: TextLevel::new(title, Err(error)), used: Vec::new() },
    }
}
