//! Bytes to text.

use std::borrow::Cow;

use crate::Result;

/// Turns a file's bytes into text: UTF-8, or UTF-16 after its byte order mark. A stray byte becomes U+FFFD.
///
/// # Errors
/// None: what a stray byte harms is for the reader of the text to say.
pub fn decode_text(bytes: &[u8]) -> Result<Cow<'_, str>> {
    Ok(encoding_rs::UTF_8.decode(bytes).0)
}
