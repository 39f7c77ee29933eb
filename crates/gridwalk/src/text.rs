//! Text as people save it.

use std::borrow::Cow;

use crate::{Error, Result};

/// Turns a file's bytes into text: UTF-8 or UTF-16, with or without a byte order mark.
///
/// # Errors
/// If the bytes are neither; the error points at the first that is not, or names the kind of binary file.
pub fn decode_text(bytes: &[u8]) -> Result<Cow<'_, str>> {
    if let Some((kind, advice)) = gridwalk_text::binary_kind(bytes) {
        return Err(Error::new(format!("this is {kind}, which gridwalk does not read")).with_help(advice));
    }
    match bytes {
        [0xEF, 0xBB, 0xBF, rest @ ..] => decode_utf8(rest),
        [0xFF, 0xFE, rest @ ..] => decode_utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => decode_utf16(rest, u16::from_be_bytes),
        [1..=127, 0, ..] => decode_utf16(bytes, u16::from_le_bytes),
        [0, 1..=127, ..] => decode_utf16(bytes, u16::from_be_bytes),
        _ => decode_utf8(bytes),
    }
}

fn decode_utf8(bytes: &[u8]) -> Result<Cow<'_, str>> {
    str::from_utf8(bytes).map(Cow::Borrowed).map_err(|fault| {
        // No text in an older encoding holds a zero.
        if bytes.iter().take(1024).any(|&byte| byte == 0) {
            return Error::new("this is a binary file, not text")
                .with_help("save it as plain text or CSV; a map can also be a PNG");
        }
        let at = fault.valid_up_to();
        let shown = String::from_utf8_lossy(&bytes[..bytes.len().min(at + 64)]);
        Error::new(format!("byte 0x{:02X} is not UTF-8 text", bytes[at]))
            .at(&shown, at..at + 3)
            .with_help("save the file as UTF-8")
    })
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<Cow<'static, str>> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut text = String::with_capacity(pairs.len());
    let mut characters = char::decode_utf16(pairs.iter().copied().map(unit));
    let whole = characters.try_for_each(|c| c.map(|c| text.push(c))).is_ok() && odd_byte.is_empty();
    if !whole {
        return Err(
            Error::new("this UTF-16 text breaks off in the middle of a character").at(&text, text.len()..text.len())
        );
    }
    Ok(Cow::Owned(text))
}
