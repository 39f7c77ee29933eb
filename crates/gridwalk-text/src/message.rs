//! How users' text appears in messages.

use std::fmt::Display;

/// Replaces what would steer a terminal, reorder its neighbours or be illegal in XML.
pub fn printable(text: &str) -> String {
    let shown = |c: char| match c {
        '\t' => ' ',
        '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FFFE}' | '\u{FFFF}' => char::REPLACEMENT_CHARACTER,
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(shown).collect()
}

/// [`printable`], and cut short after this many characters.
pub fn clipped_to(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((cut, _)) => printable(&text[..cut]) + "…",
        None => printable(text),
    }
}

/// [`printable`], and short enough to stand inside a message.
pub fn clipped(text: &str) -> String {
    clipped_to(text, 40)
}

/// A user's text inside a message.
pub fn quote(text: &str) -> String {
    format!("`{}`", clipped(text))
}

/// "1 row", "2 rows".
pub fn count(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// The known name that `typed` is most likely a slip for.
pub fn nearest<'a>(typed: &str, known: &[&'a str]) -> Option<&'a str> {
    let typed = typed.to_lowercase();
    let slips_allowed = (typed.chars().count() + 1) / 3;
    known
        .iter()
        .filter(|name| name.len().abs_diff(typed.len()) <= 8 && name.len() <= 80)
        .map(|&name| (strsim::osa_distance(&typed, &name.to_lowercase()), name))
        .filter(|&(slips, _)| slips <= slips_allowed)
        .min_by_key(|&(slips, _)| slips)
        .map(|(_, name)| name)
}
