//! Where a drawing's posts stand.

use std::collections::BTreeSet;

use gridwalk_text::count;

use super::Sketch;
use super::strokes::{LEVEL, UPRIGHT, arms};
use crate::Result;
use crate::cost::greatest_common_divisor;

/// Positions in the sketch, rising; at least two of each.
pub(super) struct Posts {
    pub lines: Vec<usize>,
    pub columns: Vec<usize>,
}

impl Sketch<'_> {
    /// For a drawing that has a character for its posts. Some may be left out, or drawn as part of a straight wall.
    pub(super) fn marked_posts(&self, post: char) -> Option<Result<Posts>> {
        let posts_in = |line: usize| (0..self.lines[line].len()).filter(move |&column| self.at(line, column) == post);
        let top: Vec<usize> = posts_in(0).collect();
        let is_spaced = top.len() > 1 && top.windows(2).all(|pair| pair[0] + 1 < pair[1]);
        let is_outline = self.lines[0].iter().all(|&c| c == post || c == ' ' || arms(c) != 0 || self.is_end(c));
        let has_bars = || self.lines.iter().flatten().any(|&c| arms(c) != 0);
        let is_expected = self.source.alphabet.grid().thin_walls || post == '+';
        if !(is_spaced && is_outline && self.lines.len() > 1 && (is_expected || has_bars())) {
            return None;
        }
        let has_post = |&line: &usize| posts_in(line).any(|column| top.binary_search(&column).is_ok());
        let lines: Vec<usize> = (0..self.lines.len()).filter(has_post).collect();
        let columns = Vec::from_iter(lines.iter().flat_map(|&line| posts_in(line)).collect::<BTreeSet<_>>());
        let (last, width) = (self.lines.len() - 1, self.lines[0].len());
        let fault = || {
            if lines.last() != Some(&last) {
                return Some(self.error(last, top[0], "the drawing is cut short: it must end with a line of posts"));
            }
            if let Some(&line) = lines.iter().find(|&&line| self.lines[line].len() != width) {
                let own = self.lines[line].len();
                let message = format!("this line of posts has {} where the first has {width}", count(own, "character"));
                return Some(self.error(line, own.min(width), message));
            }
            if let Some(pair) = lines.windows(2).find(|pair| pair[0] + 1 == pair[1]) {
                return Some(self.error(pair[1], top[0], "a line of cells is missing above this line of posts"));
            }
            let pitch = columns[1] - columns[0];
            let is_even = pitch > 1 && columns.windows(2).all(|pair| pair[1] - pair[0] == pitch);
            let stray = |&line: &usize| Some((line, posts_in(line).find(|column| top.binary_search(column).is_err())?));
            let (line, column) = lines.iter().filter(|_| !is_even).find_map(stray)?;
            Some(self.error(line, column, "this post is not under one of the first line"))
        };
        Some(fault().map_or(Ok(Posts { lines, columns }), Err))
    }

    /// Box-drawing characters show a post only where a wall ends or meets another, so the rest follow from the spacing.
    pub(super) fn box_posts(&self) -> Option<Result<Posts>> {
        let (mut lines, mut columns) = (BTreeSet::new(), BTreeSet::new());
        for (line, characters) in self.lines.iter().enumerate() {
            for (column, arms) in characters.iter().map(|&c| arms(c)).enumerate().filter(|&(_, arms)| arms != 0) {
                lines.extend((arms != UPRIGHT).then_some(line));
                columns.extend((arms != LEVEL).then_some(column));
            }
        }
        let last = self.lines.len() - 1;
        if lines.last() != Some(&last) {
            return Some(Err(self.error(last, 0, "the drawing is cut short: it must end with its bottom wall")));
        }
        lines.insert(0);
        let (left, right) = (*columns.first()?, *columns.last()?);
        let (down, across) = (spacing(&lines)?, spacing(&columns)?);
        // A hall with hardly a wall in it does not show how large its cells are.
        let is_hall = |pitch: usize, length: usize, usual: usize| pitch > usual && length <= 2 * pitch;
        if is_hall(down, last, 3) || is_hall(across, right - left, 2 * down + 2) {
            let error = self.error(0, left, "this drawing has too few walls to show how large its cells are");
            return Some(Err(error.with_help("draw each post as `+`")));
        }
        Some(Ok(Posts { lines: (0..=last).step_by(down).collect(), columns: (left..=right).step_by(across).collect() }))
    }
}

/// The longest stride that meets all the positions, if there are two.
fn spacing(positions: &BTreeSet<usize>) -> Option<usize> {
    let first = positions.first()?;
    let distances = positions.iter().map(|position| (position - first) as u64);
    (positions.len() > 1).then(|| greatest_common_divisor(distances) as usize)
}
