//! A bit for each place of a padded array, and steps that are taken by all of them at once.

use std::ops::Range;

use fearless_simd::{Level, dispatch};

use crate::collections::bits::set_bits;
use crate::compile::{look_up, pack};
use crate::space::{Padded, Pos};

/// Four ways and a wait.
pub(super) const FAN: usize = 5;

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Plane(pub Vec<u64>);

impl Plane {
    pub fn is_within(&self, other: &Plane) -> bool {
        self.0.iter().zip(&other.0).all(|(own, other)| own & !other == 0)
    }
}

/// What all the planes of one search have in common.
pub(super) struct Frame<'a> {
    pub padded: Padded,
    pub grid: &'a [u8],
    /// The words that hold places. Clear ones lie on both sides, so that no step reads past the ends.
    pub words: Range<usize>,
    /// From each ghost to its home.
    ghosts: Vec<Leap>,
    level: Level,
}

/// Some places of one word, which all go the same way.
#[derive(Clone, Copy)]
pub(super) struct Leap {
    word: usize,
    mask: u64,
    delta: i32,
}

impl Leap {
    /// Adds to `to` what `from` has of its places.
    #[inline]
    pub fn take(self, from: u64, to: &mut Plane) {
        let moved = u128::from(from & self.mask) << (self.delta & 63);
        let word = self.word.wrapping_add_signed((self.delta >> 6) as isize);
        to.0[word] |= moved as u64;
        to.0[word + 1] |= (moved >> 64) as u64;
    }

    /// The first of its places that a plane has.
    #[inline]
    pub fn first_in(self, plane: &Plane, frame: &Frame) -> Option<Pos> {
        set_bits(self.word(plane) & self.mask).next().map(|bit| frame.pos(self.word, bit))
    }

    #[inline]
    pub fn word(self, plane: &Plane) -> u64 {
        plane.0[self.word]
    }
}

impl<'a> Frame<'a> {
    /// `longest` is the most that any step adds to a place or takes from it.
    pub fn new(padded: Padded, grid: &'a [u8], longest: usize) -> Self {
        let guard = longest / 64 + 2;
        let words = guard..guard + grid.len().div_ceil(64);
        let mut frame = Frame { padded, grid, words, ghosts: Vec::new(), level: Level::new() };
        frame.ghosts = frame.leaps(padded.ghosts().map(|ghost| (ghost, padded.home(ghost))));
        frame
    }

    pub fn clear(&self) -> Plane {
        Plane(vec![0; self.words.end + self.words.start])
    }

    #[inline]
    pub fn locate(&self, pos: Pos) -> (usize, u64) {
        (self.words.start + pos.index() / 64, 1 << (pos.index() % 64))
    }

    pub fn pos(&self, word: usize, bit: usize) -> Pos {
        Pos::at((word - self.words.start) * 64 + bit)
    }

    /// The places of these classes, ghosts included.
    pub fn of_classes(&self, set: impl Iterator<Item = bool>) -> Plane {
        let (table, mut plane) = (set.map(u8::from).collect::<Vec<_>>(), self.clear());
        let (mut flags, mut bytes) = (vec![0; self.words.len() * 64], vec![0; self.words.len() * 8]);
        look_up(self.grid, &table, &mut flags);
        pack(&flags, &mut bytes);
        let words = plane.0[self.words.clone()].iter_mut().zip(bytes.as_chunks().0);
        words.for_each(|(word, &bytes)| *word = u64::from_le_bytes(bytes));
        plane
    }

    /// Joins moves from one place to another where they share a word and a way.
    pub fn leaps(&self, moves: impl Iterator<Item = (Pos, Pos)>) -> Vec<Leap> {
        let mut leaps: Vec<Leap> = Vec::new();
        for (from, to) in moves {
            let ((word, mask), delta) = (self.locate(from), to.index() as i32 - from.index() as i32);
            match leaps.last_mut().filter(|last| (last.word, last.delta) == (word, delta)) {
                Some(last) => last.mask |= mask,
                None => leaps.push(Leap { word, mask, delta }),
            }
        }
        leaps
    }

    /// Moves what is on ghosts to their homes.
    pub fn send_home(&self, plane: &mut Plane) {
        for leap in &self.ghosts {
            let word = leap.word(plane);
            plane.0[leap.word] &= !leap.mask;
            leap.take(word, plane);
        }
    }

    /// Within `words`, sets in `to` those places of `lane` that a step leads to from `from`. Unless it `adds`, it
    /// clears the others.
    pub fn carry(&self, from: &Plane, (delta, lane): (i32, &Plane), to: &mut Plane, words: &Range<usize>, adds: bool) {
        let first = words.start.wrapping_add_signed(-(delta >> 6) as isize);
        let from = &from.0[first - 1..first + words.len()];
        let lane = &lane.0[words.clone()];
        let to = &mut to.0[words.clone()];
        let shift = (delta & 63) as u32;
        match adds {
            true => dispatch!(self.level, _simd => shifted(from, shift, lane, to, |old, new| old | new)),
            false => dispatch!(self.level, _simd => shifted(from, shift, lane, to, |_, new| new)),
        }
    }

    /// As [`Frame::carry`], for up to [`FAN`] steps into the same lane at once.
    pub fn fan(
        &self,
        from: &Plane,
        (deltas, lane): (&[i32], &Plane),
        to: &mut Plane,
        words: &Range<usize>,
        adds: bool,
    ) {
        let source = |index: usize| {
            let delta = deltas[index % deltas.len()];
            let first = words.start.wrapping_add_signed(-(delta >> 6) as isize);
            (&from.0[first - 1..first + words.len()], (delta & 63) as u32)
        };
        let (sources, kept) = (std::array::from_fn(source), if adds { u64::MAX } else { 0 });
        dispatch!(self.level, _simd => fanned(sources, &lane.0[words.clone()], &mut to.0[words.clone()], kept));
    }

    /// Within `words`, takes from a plane all that the others have.
    pub fn remove(&self, plane: &mut Plane, others: &[Plane], words: &Range<usize>) {
        let plane = &mut plane.0[words.clone()];
        for some in others.chunks(4) {
            let four = std::array::from_fn(|index| &some[index % some.len()].0[words.clone()]);
            dispatch!(self.level, _simd => without(plane, four));
        }
    }
}

#[inline(always)]
fn shifted(from: &[u64], shift: u32, lane: &[u64], to: &mut [u64], join: impl Fn(u64, u64) -> u64) {
    for ((to, lane), (own, below)) in to.iter_mut().zip(lane).zip(from[1..].iter().zip(from)) {
        *to = join(*to, (own << shift | below >> 1 >> (63 - shift)) & lane);
    }
}

#[inline(always)]
fn fanned(sources: [(&[u64], u32); FAN], lane: &[u64], to: &mut [u64], kept: u64) {
    let lane = &lane[..to.len()];
    let sources = sources.map(|(from, shift)| (&from[..to.len()], &from[1..][..to.len()], shift));
    for index in 0..to.len() {
        let step = |any: u64, (below, own, shift): &(&[u64], &[u64], u32)| {
            any | own[index] << shift | below[index] >> 1 >> (63 - shift)
        };
        to[index] = to[index] & kept | sources.iter().fold(0, step) & lane[index];
    }
}

#[inline(always)]
fn without(plane: &mut [u64], [a, b, c, d]: [&[u64]; 4]) {
    for ((word, (a, b)), (c, d)) in plane.iter_mut().zip(a.iter().zip(b)).zip(c.iter().zip(d)) {
        *word &= !(a | b | c | d);
    }
}
