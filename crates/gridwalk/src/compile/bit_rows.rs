//! A set of cells as rows of bits.

use fearless_simd::{Level, dispatch};

use crate::Map;
use crate::map::Ids;

/// Clear bits before each line, and at least as many after it.
const MARGIN: usize = 64;

/// Bytes that a read may reach past the last line.
const LOOKAHEAD: usize = 64;

/// One bit a cell, lowest first. A clear line lies before the first and after the last, so that reads just off the
/// map need no test.
#[derive(Clone)]
pub(crate) struct BitRows {
    pub lines: usize,
    pub length: usize,
    /// Bytes from one line to the next.
    line_bytes: usize,
    bytes: Vec<u8>,
}

impl BitRows {
    fn clear(lines: usize, length: usize) -> BitRows {
        let line_bytes = (MARGIN + length).div_ceil(8);
        BitRows { lines, length, line_bytes, bytes: vec![0; (lines + 2) * line_bytes + LOOKAHEAD] }
    }

    /// The cells whose symbol id is a member. If `transposed`, each line is a column of the map.
    pub fn of(map: &Map, is_member: impl Fn(u32) -> bool, transposed: bool) -> BitRows {
        let (rows, cols, store) = (map.rows(), map.cols(), map.store());
        let mut bits = if transposed { BitRows::clear(cols, rows) } else { BitRows::clear(rows, cols) };
        let (members, others): (Vec<u32>, Vec<u32>) = store.present().partition(|&id| is_member(id));
        let (fewer, is_inverted) = if members.len() <= others.len() { (members, false) } else { (others, true) };
        let (mut flags, mut stacked) = (vec![0u8; cols.next_multiple_of(8)], vec![0u8; cols]);
        let level = Level::new();
        for row in 0..rows {
            let cells = row * cols..(row + 1) * cols;
            match store.ids() {
                Ids::Narrow(ids) if fewer.len() <= 4 => {
                    dispatch!(level, _simd => flag_few(&ids[cells], &fewer, is_inverted, &mut flags))
                }
                _ => flags.iter_mut().zip(cells).for_each(|(flag, index)| *flag = is_member(store.id(index)).into()),
            }
            if !transposed {
                let start = bits.start(row + 1);
                pack(&flags, &mut bits.bytes[start..]);
                continue;
            }
            stacked.iter_mut().zip(&flags).for_each(|(byte, flag)| *byte |= flag << (row % 8));
            if row % 8 == 7 || row + 1 == rows {
                let start = bits.start(1) + row / 8;
                bits.bytes[start..]
                    .iter_mut()
                    .step_by(bits.line_bytes)
                    .zip(&mut stacked)
                    .for_each(|(to, byte)| *to = std::mem::take(byte));
            }
        }
        bits
    }

    /// The byte that holds the first cell of a line, counting the clear line as 0.
    fn start(&self, padded_line: usize) -> usize {
        padded_line * self.line_bytes + MARGIN / 8
    }

    /// The same lines, each read from its end.
    pub fn mirrored(&self) -> BitRows {
        let mut mirror = BitRows::clear(self.lines, self.length);
        for line in 0..self.lines {
            for first in (0..self.length).step_by(64) {
                let word = self.words::<1>(line, (self.length - first) as isize - 64)[0].reverse_bits();
                let start = mirror.start(line + 1) + first / 8;
                mirror.bytes[start..start + 8].copy_from_slice(&word.to_le_bytes());
            }
        }
        mirror
    }

    /// Where a cell's bit is, for [`BitRows::window`]. Both may lie just off the map: by one line, or by 64 cells.
    #[inline]
    pub fn address(&self, line: isize, at: isize) -> usize {
        ((line + 1) * self.line_bytes as isize * 8 + MARGIN as isize + at) as usize
    }

    /// Bits from one line to the next.
    #[inline]
    pub fn pitch(&self) -> usize {
        self.line_bytes * 8
    }

    pub fn remove(&mut self, address: usize) {
        self.bytes[address / 8] &= !(1 << (address % 8));
    }

    /// At least 57 bits from an address on.
    #[inline]
    pub fn window(&self, address: usize) -> u64 {
        self.bytes[address / 8..].first_chunk().map_or(0, |&bytes| u64::from_le_bytes(bytes)) >> (address % 8)
    }

    /// The cells from this one on, which lies at most 64 before the line. Those past its end are clear.
    #[inline]
    pub fn words<const N: usize>(&self, line: usize, at: isize) -> [u64; N] {
        let address = self.address(line as isize, at);
        let (whole, shift) = (&self.bytes[address / 8..][..8 * N + 8].as_chunks().0[..=N], address % 8);
        let word = |index: usize| {
            (u128::from(u64::from_le_bytes(whole[index + 1])) << 64 | u128::from(u64::from_le_bytes(whole[index])))
                >> shift
        };
        std::array::from_fn(
            |index| if at + 64 * (index as isize) < self.length as isize { word(index) as u64 } else { 0 },
        )
    }
}

#[inline(always)]
fn flag_few(ids: &[u8], few: &[u32], is_inverted: bool, flags: &mut [u8]) {
    // An empty list stays empty; a short one repeats its last id.
    let Some(&last) = few.last() else { return flags[..ids.len()].fill(is_inverted.into()) };
    let [a, b, c, d] = std::array::from_fn(|index| few.get(index).copied().unwrap_or(last) as u8);
    for (flag, &id) in flags.iter_mut().zip(ids) {
        *flag = u8::from(((id == a) | (id == b) | (id == c) | (id == d)) != is_inverted);
    }
}

/// One multiplication gathers the low bits of eight bytes in the top byte.
pub(crate) fn pack(flags: &[u8], bytes: &mut [u8]) {
    for (byte, &eight) in bytes.iter_mut().zip(flags.as_chunks().0) {
        *byte = (u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8;
    }
}
