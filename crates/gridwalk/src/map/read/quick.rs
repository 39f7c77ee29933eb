//! The quick ways through the usual rows. What they decline, `row` splits.

use super::Span;
use super::numbers::Numbers;
use super::row::Splitter;
use crate::Result;
use crate::map::Store;

/// A byte that is a cell whatever the rules say.
#[inline]
pub(super) fn is_plain(byte: u8) -> bool {
    (byte > b' ') & (byte < 0x7F) & (byte != b',') & (byte != b';') & (byte != b'"') & (byte != b'\'')
}

impl Splitter<'_> {
    /// Adds a line's cells to the store, and returns their number. `width` settles whether `12` is one cell or two.
    pub fn append(&self, line: &Span, width: Option<usize>, numbers: &mut Numbers, store: &mut Store) -> Result<usize> {
        let before = store.len();
        let row = self.trimmed(line);
        let bytes = row.as_bytes();
        if let Some(symbol) = (width == Some(1)).then(|| self.parse(row).ok()).flatten() {
            store.push(symbol);
        } else if self.is_plainly_packed(bytes) {
            store.extend_ascii(bytes.iter().copied());
        } else if self.is_evenly_separated(bytes) {
            let (pairs, last) = bytes.as_chunks::<2>();
            store.extend_ascii(pairs.iter().map(|pair| u16::from_le_bytes(*pair) as u8));
            store.extend_ascii(last.iter().copied());
        } else if !self.after_first_number(bytes).is_some_and(|separator| numbers.append(bytes, separator, store)) {
            self.split(row, |symbol, _| store.push(symbol))?;
        }
        Ok(store.len() - before)
    }

    fn is_plainly_packed(&self, bytes: &[u8]) -> bool {
        match self.space_is_tile {
            true => bytes.iter().fold(true, |plain, &byte| plain & (is_plain(byte) | (byte == b' '))),
            false => bytes.iter().fold(true, |plain, &byte| plain & is_plain(byte)),
        }
    }

    /// One-byte cells with the same one-byte separator after each: the usual spaced or CSV row.
    fn is_evenly_separated(&self, bytes: &[u8]) -> bool {
        let (pairs, last) = bytes.as_chunks::<2>();
        let Some(&[_, separator @ (b' ' | b'\t' | b',' | b';')]) = pairs.first() else { return false };
        let fits = |pair: u16| is_plain(pair as u8) & (pair >> 8 == u16::from(separator));
        !self.is_tile(separator.into())
            && last.iter().all(|&byte| is_plain(byte))
            && pairs.iter().fold(true, |even, pair| even & fits(u16::from_le_bytes(*pair)))
    }

    fn after_first_number(&self, bytes: &[u8]) -> Option<u8> {
        let separates = |byte: &u8| b" \t,;".contains(byte) && !self.is_tile(char::from(*byte));
        bytes.iter().copied().find(|byte| !byte.is_ascii_digit()).filter(separates)
    }
}
