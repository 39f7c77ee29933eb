//! The symbols and the walls between a drawing's posts.

use std::ops::Range;

use gridwalk_text::quote;

use super::Sketch;
use super::posts::Posts;
use super::strokes::{DOWN, LEFT, LEVEL, POSTS, RIGHT, UP, UPRIGHT, arms};
use crate::map::read::rows::Parsed;
use crate::{Cell, Content, Error, Map, Offset, Result};

/// Lines and columns of the sketch.
type Patch = (Range<usize>, Range<usize>);

/// The positions between the nth post and the next.
fn between(posts: &[usize], nth: usize) -> Range<usize> {
    posts[nth] + 1..posts[nth + 1]
}

fn on(posts: &[usize], nth: usize) -> Range<usize> {
    posts[nth]..posts[nth] + 1
}

impl<'a> Sketch<'a> {
    pub(super) fn cells(self, posts: Posts) -> Result<Parsed<'a>> {
        let (rows, cols) = (posts.lines.len() - 1, posts.columns.len() - 1);
        Map::check_size(rows, cols)?;
        self.check_frame(&posts)?;
        // By the post at their left or top end.
        let (mut level, mut upright) = (Vec::new(), Vec::new());
        for post in (0..=rows).flat_map(|row| (0..=cols).map(move |col| Cell::new(row, col))) {
            level.push(post.col < cols && self.has_wall(&posts, post, LEVEL)?);
            upright.push(post.row < rows && self.has_wall(&posts, post, UPRIGHT)?);
        }
        let map = Map::from_contents(rows, cols, |cell| self.content(&posts, cell))?.with_thin_walls(|cell, side| {
            let Offset { rows: down, cols: right } = side;
            let post = (cell.row + usize::from(down > 0)) * (cols + 1) + cell.col + usize::from(right > 0);
            if down == 0 { upright[post] } else { level[post] }
        });
        Ok(Parsed::new(map, move |cell| {
            let corner = Cell::new(posts.lines[cell.row] + 1, posts.columns[cell.col] + 1);
            (self.locate)(self.symbols(&posts, cell).next().map_or(corner, |(place, _)| place))
        }))
    }

    /// What is not a space in a patch.
    fn marks(&self, (lines, columns): Patch) -> impl Iterator<Item = (Cell, char)> {
        let places = lines.flat_map(move |line| {
            (columns.start..columns.end.min(self.lines[line].len())).map(move |column| Cell::new(line, column))
        });
        places.map(|place| (place, self.at(place.row, place.col))).filter(|&(_, c)| c != ' ')
    }

    fn misplaced(&self, (place, c): (Cell, char), expected: &str) -> Error {
        self.error(place.row, place.col, format!("{} stands {expected}", quote(&c.to_string())))
    }

    fn check_frame(&self, posts: &Posts) -> Result<()> {
        let (all, last) = (0..self.lines.len(), posts.columns[posts.columns.len() - 1]);
        if let Some(mark) =
            self.marks((all.clone(), 0..posts.columns[0])).chain(self.marks((all, last + 1..usize::MAX))).next()
        {
            return Err(self.misplaced(mark, "outside the drawing's outer wall"));
        }
        for &line in &posts.lines {
            let mut marks = posts.columns.iter().map(|&column| (Cell::new(line, column), self.at(line, column)));
            if let Some(mark) = marks.find(|&(_, c)| c != ' ' && arms(c) == 0 && !POSTS.contains(c)) {
                return Err(self.misplaced(mark, "where the drawing has a post"));
            }
        }
        Ok(())
    }

    /// Whether a wall runs from this post to the right, or down.
    fn has_wall(&self, posts: &Posts, post: Cell, lie: u8) -> Result<bool> {
        let (line, column) = (posts.lines[post.row], posts.columns[post.col]);
        let (patch, is_outer) = match lie {
            LEVEL => ((line..line + 1, between(&posts.columns, post.col)), is_outer(&posts.lines, post.row)),
            _ => ((between(&posts.lines, post.row), column..column + 1), is_outer(&posts.columns, post.col)),
        };
        if patch.0.is_empty() {
            return Ok(arms(self.at(line, column)) & DOWN != 0 && arms(self.at(line + 1, column)) & UP != 0);
        } else if patch.1.is_empty() {
            return Ok(arms(self.at(line, column)) & RIGHT != 0 && arms(self.at(line, column + 1)) & LEFT != 0);
        }
        let mut last_bar: Option<Cell> = None;
        for (place, c) in self.marks(patch).filter(|&(_, c)| !(is_outer && self.is_end(c))) {
            if arms(c) != lie {
                return Err(self.misplaced((place, c), "between two posts, where only a bar or a gap can"));
            } else if last_bar.is_some_and(|last| place.col > last.col + 1) {
                return Err(self.error(place.row, place.col - 1, "this is neither a whole bar nor a gap"));
            }
            last_bar = Some(place);
        }
        Ok(last_bar.is_some())
    }

    pub(super) fn is_end(&self, c: char) -> bool {
        let alphabet = self.source.alphabet;
        arms(c) == 0 && (alphabet.starts().contains(&c) || alphabet.goals().contains(&c))
    }

    /// What is written in a cell. A start or a goal in a gap of the outer wall marks the cell behind it.
    fn symbols(&self, posts: &Posts, Cell { row, col }: Cell) -> impl Iterator<Item = (Cell, char)> {
        let (lines, columns) = (between(&posts.lines, row), between(&posts.columns, col));
        let level =
            [row, row + 1].map(|nth| is_outer(&posts.lines, nth).then(|| (on(&posts.lines, nth), columns.clone())));
        let upright =
            [col, col + 1].map(|nth| is_outer(&posts.columns, nth).then(|| (lines.clone(), on(&posts.columns, nth))));
        let in_gaps = level.into_iter().chain(upright).flatten().flat_map(|patch| self.marks(patch));
        self.marks((lines, columns)).chain(in_gaps.filter(|&(_, c)| self.is_end(c)))
    }

    fn content(&self, posts: &Posts, cell: Cell) -> Result<Content> {
        let (alphabet, mut symbols) = (self.source.alphabet, self.symbols(posts, cell));
        let Some((first, c)) = symbols.next() else { return Ok('.'.into()) };
        let Some((second, next)) = symbols.next() else {
            return match c {
                _ if arms(c) != 0 && !alphabet.lists(c) => {
                    Err(self.misplaced((first, c), "in a cell, not between posts"))
                }
                ' '..='~' => Ok(c.into()),
                _ => self.source.character(c, (self.locate)(first)),
            };
        };
        let marks: Vec<(Cell, char)> = [(first, c), (second, next)].into_iter().chain(symbols).collect();
        let is_word = marks.iter().zip(first.col..).all(|(&(place, _), column)| place == Cell::new(first.row, column));
        let word = is_word.then(|| alphabet.cell(&String::from_iter(marks.iter().map(|&(_, c)| c)))).flatten();
        word.ok_or_else(|| {
            self.error(second.row, second.col, "this cell of the drawing holds more than one symbol")
                .with_help("if posts and bars are whole cells of wall, list them in the rules' [tiles] or in a legend")
        })
    }
}

fn is_outer(posts: &[usize], nth: usize) -> bool {
    nth == 0 || nth + 1 == posts.len()
}
