//! 256 cells of a line: at rest in memory, and in a vector register.

use fearless_simd::prelude::*;
use fearless_simd::u64x4;

pub(super) const WIDTH: usize = 256;

/// The first cell is the lowest bit of the first word. Plain words, because the allocator hands those out zeroed
/// without touching them.
pub(super) type Words = [u64; 4];

pub(super) fn has(words: &Words, cell: usize) -> bool {
    words[cell / 64] >> (cell % 64) & 1 == 1
}

pub(super) fn insert(words: &mut Words, cell: usize) {
    words[cell / 64] |= 1 << (cell % 64);
}

#[derive(Clone, Copy)]
pub(super) struct Bits<S: Simd>(u64x4<S>);

impl<S: Simd> Bits<S> {
    #[inline(always)]
    pub fn load(simd: S, words: &Words) -> Self {
        Bits(u64x4::load_array_ref(simd, words))
    }

    #[inline(always)]
    pub fn words(self) -> Words {
        self.0.to_array()
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        self.0.simd_eq(0).any_false()
    }

    /// Those that are in `mask`; or, if `flip` is all ones, those that are not.
    #[inline(always)]
    pub fn within(self, mask: &Words, flip: u64) -> Self {
        Bits(self.0 & (Bits::load(self.0.token(), mask).0 ^ flip))
    }

    #[inline(always)]
    pub fn add_to(self, words: &mut Words) {
        *words = (self.0 | Bits::load(self.0.token(), words).0).to_array();
    }

    /// Moves every cell along the line by 1 to 63. Returns those that stay, and those that spill into the neighbour.
    ///
    /// ```text
    /// self      |.#.....#|
    /// by = 2    |...#....|.#......|
    /// ```
    #[inline(always)]
    pub fn shifted(self, by: i32) -> (Self, Self) {
        let (near, far) = (by.unsigned_abs(), 64 - by.unsigned_abs());
        if by > 0 {
            let carried = self.0 >> far;
            (Bits(self.0 << near | carried.shift_elements_right::<1>(0)), Bits(carried.shift_elements_left::<3>(0)))
        } else {
            let carried = self.0 << far;
            (Bits(self.0 >> near | carried.shift_elements_left::<1>(0)), Bits(carried.shift_elements_right::<3>(0)))
        }
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::*;

    fn words(cells: &[usize]) -> Words {
        let mut words = Words::default();
        cells.iter().for_each(|&cell| insert(&mut words, cell));
        words
    }

    #[test]
    fn shifts_cross_words_and_spill_at_the_ends_with_any_instructions() {
        for level in [Level::baseline(), Level::new()] {
            let shifted = |by| {
                dispatch!(level, simd => {
                    let (staying, spilled) = Bits::load(simd, &words(&[1, 63, 255])).shifted(by);
                    (staying.words(), spilled.words())
                })
            };
            assert_eq!(shifted(2), (words(&[3, 65]), words(&[1])));
            assert_eq!(shifted(-2), (words(&[61, 253]), words(&[255])));
        }
    }
}
