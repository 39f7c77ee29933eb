//! A set of places, such as the goals, with a quick test.

use crate::Puzzle;
use crate::space::{Padded, Pos};
use crate::world::Region;

#[derive(Clone)]
pub(crate) enum Places {
    Nowhere,
    One(Pos),
    Several(Vec<u64>),
    Everywhere,
}

impl Places {
    pub fn of(mut places: impl Iterator<Item = Pos>, padded: &Padded) -> Places {
        match [places.next(), places.next()] {
            [None, _] => Places::Nowhere,
            [Some(only), None] => Places::One(only),
            first_two => {
                let mut bits = vec![0; padded.size.div_ceil(64)];
                for pos in first_two.into_iter().flatten().chain(places) {
                    bits[pos.index() / 64] |= 1 << (pos.index() % 64);
                }
                Places::Several(bits)
            }
        }
    }

    pub fn goals(puzzle: &Puzzle, padded: &Padded) -> Places {
        match puzzle.goals {
            Region::Everywhere => Places::Everywhere,
            Region::Cells(_) => Places::of(puzzle.goals().map(|goal| padded.pos(goal)), padded),
        }
    }

    #[inline]
    pub fn contains(&self, pos: Pos) -> bool {
        match self {
            Places::Nowhere => false,
            Places::One(only) => pos == *only,
            Places::Several(bits) => bits[pos.index() / 64] >> (pos.index() % 64) & 1 == 1,
            Places::Everywhere => true,
        }
    }
}
