//! Lines of a text, by their bytes.

use super::Span;

/// LF, CRLF and a lone CR each end a line.
pub(super) struct Lines<'a> {
    bytes: &'a [u8],
    next: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str, span: Span) -> Self {
        Lines { bytes: &text.as_bytes()[..span.end], next: span.start }
    }
}

impl Iterator for Lines<'_> {
    type Item = Span;

    fn next(&mut self) -> Option<Span> {
        let start = self.next;
        let rest = self.bytes.get(start..).filter(|rest| !rest.is_empty())?;
        let end = start + memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
        self.next = end + if self.bytes[end..].starts_with(b"\r\n") { 2 } else { 1 };
        Some(start..end)
    }
}

/// Where `part`, which was cut from `text`, lies in it.
pub(super) fn span_of(text: &str, part: &str) -> Span {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}
