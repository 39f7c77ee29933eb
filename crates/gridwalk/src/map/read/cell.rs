//! What one cell's text stands for, and which characters are no cell at all.

use gridwalk_text::{is_emoji_selector, quote};

use crate::content::number;
use crate::{Content, Error};

/// Characters that take no room and ride along in pasted text: zero-width spaces, marks of direction, DOS's end mark.
pub(super) fn is_unseen(c: char) -> bool {
    matches!(c, '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{2060}' | '\u{FEFF}' | '\u{1A}') || is_emoji_selector(c)
}

/// White space within a line. Unicode's rarer line breaks are left out, or they would join two rows into one.
pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() && !matches!(c, '\u{B}' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// A cell of a separated row or of a list: one character, a number, or a boolean.
pub(super) fn parse_cell(token: &str) -> Option<Content> {
    let token = token.trim_matches(is_unseen);
    if let Ok(only) = token.parse::<char>() {
        return Some(only.into());
    }
    match token {
        "true" | "True" | "TRUE" => Some('1'.into()),
        "false" | "False" | "FALSE" => Some('0'.into()),
        _ => number(token).filter(|_| !is_cut_short(token)),
    }
}

/// A spreadsheet saves a long whole number as it shows it: `1.23E+11`.
fn is_cut_short(token: &str) -> bool {
    token.split_once('E').is_some_and(|(digits, exponent)| {
        let decimals = digits.split_once('.').map_or(0, |(_, fraction)| fraction.len());
        exponent.parse().is_ok_and(|exponent: usize| exponent > 10 && exponent > decimals)
    })
}

/// `help` is for a token that is no number at all.
pub(super) fn not_a_cell(token: &str, help: &str) -> Error {
    match token.parse::<Content>() {
        Ok(_) => Error::new(format!("{} may have lost digits", quote(token))).with_help("write the number in full"),
        Err(error) if token.parse::<f64>().is_ok() => error,
        Err(error) => error.with_help(help),
    }
}
