//! A set of numbers that hands out its least, in time that does not grow with the gaps between them.

/// A bit for each number, and above that a bit for each word that is not zero.
pub(super) struct Agenda {
    numbers: Vec<u64>,
    words: Vec<u64>,
    /// No entry of `words` before this is set.
    first: usize,
}

impl Agenda {
    pub fn new(size: usize) -> Agenda {
        Agenda { numbers: vec![0; size.div_ceil(64)], words: vec![0; size.div_ceil(64 * 64)], first: usize::MAX }
    }

    #[inline(always)]
    pub fn insert(&mut self, number: usize) {
        let word = number / 64;
        self.numbers[word] |= 1 << (number % 64);
        self.words[word / 64] |= 1 << (word % 64);
        self.first = self.first.min(word / 64);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<usize> {
        while *self.words.get(self.first)? == 0 {
            self.first += 1;
        }
        let word = self.first * 64 + self.words[self.first].trailing_zeros() as usize;
        let bits = self.numbers[word];
        self.numbers[word] = bits & (bits - 1);
        self.words[self.first] &= !(u64::from(self.numbers[word] == 0) << (word % 64));
        Some(word * 64 + bits.trailing_zeros() as usize)
    }
}
