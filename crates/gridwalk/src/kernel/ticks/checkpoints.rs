//! The agent's planes at past ticks, for reading a route back.
//!
//! Only the latest reel of them is kept. Each earlier one is played again from the moment that it began with.

use std::ops::Range;

use super::Moment;
use super::plane::Frame;
use crate::meter::Meter;
use crate::space::Pos;

/// Debug builds change reels early, so that tests on small maps do.
const REEL_BYTES: usize = if cfg!(debug_assertions) { 64 } else { 64 << 20 };

pub(super) struct Checkpoints {
    most_words: usize,
    /// The first moment of each reel.
    pub beginnings: Vec<Moment>,
    /// For each tick of the latest reel: the words of its plane that may be set, and where they begin in `words`.
    ticks: Vec<(Range<usize>, usize)>,
    words: Vec<u64>,
}

impl Checkpoints {
    pub fn new(frame: &Frame, meter: &Meter) -> Checkpoints {
        let most_words = REEL_BYTES.min(meter.max_memory() / 4) / size_of::<u64>();
        // Room that is never written costs nothing, and growing would copy all.
        let likely = frame.words.len() * 2 * (frame.padded.space.height + frame.padded.space.cols);
        Checkpoints {
            most_words,
            beginnings: Vec::new(),
            ticks: Vec::new(),
            words: Vec::with_capacity(likely.min(most_words)),
        }
    }

    /// Adds the next tick, on a new reel if this one is full.
    pub fn shoot(&mut self, now: &Moment) {
        if self.ticks.is_empty() || self.words.len() >= self.most_words {
            self.beginnings.push(now.clone());
            self.rewind();
        }
        self.add(now);
    }

    pub fn rewind(&mut self) {
        self.ticks.clear();
        self.words.clear();
    }

    pub fn add(&mut self, now: &Moment) {
        self.ticks.push((now.words.clone(), self.words.len()));
        self.words.extend_from_slice(&now.agent.0[now.words.clone()]);
    }

    /// For each tick of the reel, from the last: a test of whether the agent could be at a place.
    pub fn backwards<'a>(&'a self, frame: &'a Frame) -> impl Iterator<Item = impl Fn(Pos) -> bool> + 'a {
        self.ticks.iter().rev().map(move |(words, first)| {
            move |pos| {
                let (word, bit) = frame.locate(pos);
                words.contains(&word) && self.words[first + word - words.start] & bit != 0
            }
        })
    }

    pub fn bytes(&self) -> usize {
        let moments = self.beginnings.last().map_or(0, Moment::bytes) * self.beginnings.len();
        moments + size_of_val(&self.ticks[..]) + size_of_val(&self.words[..])
    }
}
