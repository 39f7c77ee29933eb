//! Drawings of posts and bars, whose walls stand between the cells.
//!
//! A `Sketch` is the drawing's characters. `posts` finds the lines and columns that hold its posts, and `cells` reads
//! what lies between them.

mod cells;
mod posts;
mod strokes;

use super::Span;
use super::alphabet::Alphabet;
use super::cell::{is_space, is_unseen};
use super::row::Splitter;
use super::rows::Parsed;
use crate::{Cell, Error, Result};

pub(super) struct Sketch<'a> {
    splitter: Splitter<'a>,
    lines: Vec<Vec<char>>,
    /// The bytes of a character, or of its line's end if the line is shorter.
    locate: Box<dyn Fn(Cell) -> Span + 'a>,
}

/// Whether a text that begins with this character may be a drawing. Without rules it is not: those that are laid over
/// the map later may have a meaning for each character.
pub(super) fn may_begin(alphabet: &Alphabet, first: char) -> bool {
    let is_drawn = strokes::POSTS.contains(first) || strokes::is_box(first);
    is_drawn && alphabet.rules.is_some() && (alphabet.grid().thin_walls || !alphabet.has_meaning(first))
}

/// `None` if the lines are no drawing, and need not be one.
pub(super) fn read<'a>(splitter: &Splitter<'a>, lines: &[Span], notes: &mut Vec<Error>) -> Option<Result<Parsed<'a>>> {
    let is_written = |line: &Span| !splitter.is_blank(line);
    let lines = &lines[lines.iter().position(is_written)?..=lines.iter().rposition(is_written)?];
    let first = splitter.line(&lines[0]).chars().find(|&c| !is_space(c) && !is_unseen(c))?;
    let drawing = may_begin(splitter.alphabet, first).then(|| Sketch::of_lines(splitter, lines).read(notes));
    drawing.flatten().or_else(|| {
        let error =
            || Error::new("with `thin_walls = true` a map is a drawing, which begins with a line like `+--+--+`");
        splitter.alphabet.grid().thin_walls.then(|| Err(error().at(splitter.text, lines[0].clone())))
    })
}

impl<'a> Sketch<'a> {
    pub fn new(splitter: &Splitter<'a>, mut lines: Vec<Vec<char>>, locate: impl Fn(Cell) -> Span + 'a) -> Self {
        for line in &mut lines {
            line.iter_mut().filter(|c| is_space(**c)).for_each(|c| *c = ' ');
            line.truncate(line.iter().rposition(|&c| c != ' ').map_or(0, |last| last + 1));
        }
        Sketch { splitter: *splitter, lines, locate: Box::new(locate) }
    }

    fn of_lines(splitter: &Splitter<'a>, lines: &[Span]) -> Self {
        let is_double_spaced = lines.len() > 3 && lines.iter().skip(1).step_by(2).all(Span::is_empty);
        let lines: Vec<Span> = lines.iter().step_by(if is_double_spaced { 2 } else { 1 }).cloned().collect();
        let text = splitter.text;
        let seen = move |line: &Span| text[line.clone()].char_indices().filter(|&(_, c)| !is_unseen(c));
        let characters = lines.iter().map(|line| seen(line).map(|(_, c)| c).collect()).collect();
        Sketch::new(splitter, characters, move |place| {
            let line = &lines[place.row];
            let found = seen(line).nth(place.col);
            found.map_or(line.end..line.end, |(at, c)| line.start + at..line.start + at + c.len_utf8())
        })
    }

    /// `None` if this is no drawing, or the rules have a meaning of their own for its posts or bars.
    pub fn read(self, notes: &mut Vec<Error>) -> Option<Result<Parsed<'a>>> {
        let alphabet = self.splitter.alphabet;
        let first = self.lines.first()?.iter().copied().find(|&c| c != ' ').filter(|&c| may_begin(alphabet, c))?;
        let posts = if strokes::is_box(first) { self.box_posts(notes) } else { self.marked_posts(first) }?;
        let posts = match posts {
            Ok(posts) => posts,
            Err(error) => return Some(Err(error)),
        };
        let is_tile = |c: char| strokes::arms(c) != 0 && alphabet.has_meaning(c);
        (alphabet.grid().thin_walls || !self.strokes(&posts).any(is_tile)).then(|| self.cells(posts, notes))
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
        Error::new(message).at(self.splitter.text, (self.locate)(Cell::new(line, column)))
    }
}
