//! Drawings of posts and bars, whose walls stand between the cells.
//!
//! A `Sketch` is the drawing's characters. `posts` finds the lines and columns that hold its posts, and `cells` reads
//! what lies between them.

mod cells;
mod posts;
mod strokes;

use std::rc::Rc;

use strokes::{DOWN, UP, UPRIGHT, arms};

use super::alphabet::Alphabet;
use super::floors::stack;
use super::page::{Kind, Line};
use super::rows::{Form, Parsed};
use super::source::{Source, is_space, is_unseen, trim};
use crate::{Cell, Error, Result};

struct Sketch<'a> {
    source: Source<'a>,
    lines: Vec<Vec<char>>,
    /// The place of a character, or of its line's end if the line is shorter.
    locate: Box<dyn Fn(Cell) -> &'a str + 'a>,
}

/// Whether a text that begins with this character may be a drawing. Without rules it is not: those that are laid over
/// the map later may have a meaning for each character.
fn may_begin(alphabet: &Alphabet, first: char) -> bool {
    let is_drawn = strokes::POSTS.contains(first) || strokes::is_box(first);
    is_drawn && alphabet.rules.is_some() && (alphabet.grid().thin_walls || !alphabet.has_meaning(first))
}

/// Whether a line could be the top or the bottom of a drawing.
pub(super) fn is_line_of_posts(alphabet: &Alphabet, line: &str) -> bool {
    line.chars().next().is_some_and(|c| may_begin(alphabet, c) && arms(c) & UPRIGHT != UPRIGHT)
}

/// `None` if the lines are no drawing, and need not be one.
pub(super) fn read<'a>(source: &Source<'a>, lines: &[Line<'a>]) -> Option<Result<Parsed<'a>>> {
    let lines = &lines[lines.iter().position(Line::is_written)?..=lines.iter().rposition(Line::is_written)?];
    let top = lines[0].text;
    let is_drawn = trim(top).starts_with(|c| may_begin(source.alphabet, c));
    let drawing = is_drawn.then(|| Sketch::of_lines(source, lines).read()).flatten();
    let message = "with `thin_walls = true` a map is a drawing, which begins with a line like `+--+--+`";
    drawing.or_else(|| source.alphabet.grid().thin_walls.then(|| Err(source.error(top, message))))
}

/// The drawing whose characters are the cells of a list, floor by floor; or the list back, if it is none.
pub(super) fn read_cells<'a>(source: &Source<'a>, list: Parsed<'a>) -> Result<Result<Parsed<'a>>, Parsed<'a>> {
    let (map, height) = (list.map.clone(), list.map.rows / list.map.floors);
    let row = |row: usize| (0..map.cols).map(move |col| Cell::new(row, col));
    let character = |cell: Cell| map.content(cell).and_then(|content| content.to_char()).unwrap_or('?');
    if !row(0).map(character).find(|&c| c != ' ').is_some_and(|c| may_begin(source.alphabet, c)) {
        return Err(list);
    }
    let (locate, mut floors) = (Rc::new(list.locate), Vec::new());
    for top in (0..map.rows).step_by(height) {
        let lines = (top..top + height).map(|nth| row(nth).map(character).collect()).collect();
        let own = locate.clone();
        match Sketch::new(source, lines, move |place| own(Cell::new(top + place.row, place.col))).read() {
            Some(Ok(floor)) => floors.push((locate(Cell::new(top, 0)), floor)),
            Some(fault) => return Ok(fault),
            None => return Err(Parsed::new(map, move |cell| locate(cell))),
        }
    }
    Ok(stack(source, floors))
}

impl<'a> Sketch<'a> {
    fn new(source: &Source<'a>, mut lines: Vec<Vec<char>>, locate: impl Fn(Cell) -> &'a str + 'a) -> Self {
        for line in &mut lines {
            line.iter_mut().filter(|c| is_space(**c)).for_each(|c| *c = ' ');
            line.truncate(line.iter().rposition(|&c| c != ' ').map_or(0, |last| last + 1));
        }
        Sketch { source: *source, lines, locate: Box::new(locate) }
    }

    /// A blank line is a row of cells with no walls, unless a wall would have to cross it.
    fn of_lines(source: &Source<'a>, all: &[Line<'a>]) -> Self {
        let all: Vec<&Line> = all.iter().filter(|line| line.kind != Kind::Words).collect();
        let runs: Vec<&[&Line]> = all.chunk_by(|a, b| a.is_written() == b.is_written()).collect();
        let reaches = |line: &Line, side: u8| line.text.contains(|c| arms(c) & side != 0);
        let is_kept = |&nth: &usize| {
            runs[nth][0].is_written()
                || !(reaches(runs[nth - 1][runs[nth - 1].len() - 1], DOWN) || reaches(runs[nth + 1][0], UP))
        };
        let lines: Vec<&str> =
            (0..runs.len()).filter(is_kept).flat_map(|nth| runs[nth]).map(|line| line.text).collect();
        let characters = lines.iter().map(|line| line.chars().filter(|&c| !is_unseen(c)).collect()).collect();
        Sketch::new(source, characters, move |place| {
            let line = lines[place.row];
            Form::Packed.split(line).nth(place.col).unwrap_or(&line[line.len()..])
        })
    }

    /// `None` if this is no drawing, or the rules have a meaning of their own for its posts or bars.
    fn read(self) -> Option<Result<Parsed<'a>>> {
        let alphabet = self.source.alphabet;
        let first = self.lines.first()?.iter().copied().find(|&c| c != ' ').filter(|&c| may_begin(alphabet, c))?;
        let posts = match if strokes::is_box(first) { self.box_posts() } else { self.marked_posts(first) }? {
            Ok(posts) => posts,
            Err(error) => return Some(Err(error)),
        };
        let is_tile = |c: char| arms(c) != 0 && alphabet.has_meaning(c);
        (alphabet.grid().thin_walls || !self.strokes(&posts).any(is_tile)).then(|| self.cells(posts))
    }

    /// The characters in the lines and the columns of posts.
    fn strokes(&self, posts: &posts::Posts) -> impl Iterator<Item = char> {
        let across = posts.lines.iter().flat_map(|&line| &self.lines[line]);
        let down = self.lines.iter().flat_map(|line| posts.columns.iter().map_while(|&column| line.get(column)));
        across.chain(down).copied()
    }

    /// Lines may have lost the spaces at their ends.
    fn at(&self, line: usize, column: usize) -> char {
        self.lines[line].get(column).copied().unwrap_or(' ')
    }

    fn error(&self, line: usize, column: usize, message: impl Into<String>) -> Error {
        self.source.error((self.locate)(Cell::new(line, column)), message)
    }
}
