//! Lines, and characters that cannot be seen.

use unicode_width::UnicodeWidthChar;

/// The line, from 1, that holds this byte. LF, CRLF and a lone CR each end a line.
pub fn line_number(text: &str, at: usize) -> usize {
    let bytes = text.as_bytes();
    let ends_line = |&at: &usize| bytes[at] == b'\n' || bytes.get(at + 1) != Some(&b'\n');
    1 + memchr::memchr2_iter(b'\n', b'\r', &bytes[..at]).filter(ends_line).count()
}

/// Whether a character leaves no mark of its own.
pub fn is_invisible(c: char) -> bool {
    c.is_whitespace() || c.width().unwrap_or(0) == 0
}

/// Keyboards put one of these after many an emoji. It picks a style, and is no symbol of its own.
pub fn is_emoji_selector(c: char) -> bool {
    matches!(c, '\u{FE0E}' | '\u{FE0F}')
}
