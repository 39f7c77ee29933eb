//! The quick way through a row of separated numbers. What it declines, `rows` splits.

use crate::Symbol;
use crate::map::Store;

/// Numbers below this find their id in a table, not by hashing.
const TABLED: usize = 1 << 20;
const EACH_BYTE: u64 = u64::MAX / 255;

#[derive(Default)]
pub(super) struct Numbers {
    /// The id of each number seen so far, or 0, which is no number's id.
    ids: Vec<u32>,
    table_size: usize,
    row: Vec<u32>,
}

impl Numbers {
    /// For rows of this many bytes in all, so that a small map pays for no large table.
    pub fn for_bytes(bytes: usize) -> Numbers {
        Numbers { table_size: bytes.min(TABLED), ..Numbers::default() }
    }

    /// Adds the row if it is numbers of up to seven digits, each but the last followed by `separator`. Spaces may
    /// come before a number.
    pub fn append(&mut self, mut rest: &[u8], separator: u8, store: &mut Store) -> bool {
        if self.ids.is_empty() {
            self.ids = vec![0; self.table_size];
        }
        self.row.clear();
        loop {
            let word = rest.first_chunk().map_or_else(|| padded(rest), |bytes| u64::from_le_bytes(*bytes));
            let length = digits_in(word);
            if length == 0 && word as u8 == b' ' {
                rest = &rest[1..];
                continue;
            }
            if !(1..8).contains(&length) {
                return false;
            }
            let id = self.id(value(word, length), store);
            self.row.push(id);
            match rest.get(length) {
                Some(&byte) if byte == separator => rest = &rest[length + 1..],
                Some(_) => return false,
                None => break,
            }
        }
        store.extend_ids(&self.row);
        true
    }

    #[inline]
    fn id(&mut self, number: u32, store: &mut Store) -> u32 {
        let mut untabled = 0;
        let id = self.ids.get_mut(number as usize).unwrap_or(&mut untabled);
        if *id == 0 {
            *id = store.intern(Symbol::number(number.into()).into());
        }
        *id
    }
}

/// The last bytes of a row, with zeros after them.
fn padded(rest: &[u8]) -> u64 {
    rest.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte))
}

/// How many of the eight bytes are digits, up to the first that is not.
#[inline]
fn digits_in(word: u64) -> usize {
    // A digit becomes 0 to 9, and adding 0x76 sets the top bit of anything larger.
    let offsets = word ^ (EACH_BYTE * 0x30);
    let others = (offsets | offsets.wrapping_add(EACH_BYTE * 0x76)) & (EACH_BYTE * 0x80);
    others.trailing_zeros() as usize / 8
}

/// The number that the first `length` bytes spell. Digits are joined in twos, then fours, then all eight.
#[inline]
fn value(word: u64, length: usize) -> u32 {
    let digits = (word & (EACH_BYTE * 0x0F)) << (64 - 8 * length);
    let twos = (digits * 10 + (digits >> 8)) & 0x00FF_00FF_00FF_00FF;
    let fours = (twos * 100 + (twos >> 16)) & 0x0000_FFFF_0000_FFFF;
    (fours.wrapping_mul(10_000) + (fours >> 32)) as u32
}
