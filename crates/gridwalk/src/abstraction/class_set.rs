//! A set of the classes of a narrow board.

use std::ops::{BitAnd, BitOr};

use crate::collections::bits::set_bits;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct ClassSet([u64; 4]);

impl ClassSet {
    pub fn of(classes: impl IntoIterator<Item = usize>) -> ClassSet {
        let mut set = ClassSet::default();
        classes.into_iter().for_each(|class| set.0[class / 64] |= 1 << (class % 64));
        set
    }

    #[inline]
    pub fn has(&self, class: u8) -> bool {
        self.0[usize::from(class / 64)] >> (class % 64) & 1 == 1
    }

    pub fn is_empty(&self) -> bool {
        self.0 == [0; 4]
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..4).flat_map(move |word| set_bits(self.0[word]).map(move |bit| word * 64 + bit))
    }
}

impl BitOr for ClassSet {
    type Output = ClassSet;

    fn bitor(self, other: ClassSet) -> ClassSet {
        ClassSet(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitAnd for ClassSet {
    type Output = ClassSet;

    fn bitand(self, other: ClassSet) -> ClassSet {
        ClassSet(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}
