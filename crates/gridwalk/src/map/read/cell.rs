//! What one cell's text stands for, and which characters are no cell at all.

use gridwalk_text::{is_emoji_selector, quote};

use crate::{Error, Symbol};

/// Characters that take no room and ride along in pasted text: zero-width spaces, marks of direction, DOS's end mark.
pub(super) fn is_unseen(c: char) -> bool {
    matches!(c, '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{2060}' | '\u{FEFF}' | '\u{1A}') || is_emoji_selector(c)
}

/// White space within a line. Unicode's rarer line breaks are left out, or they would join two rows into one.
pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() && !matches!(c, '\u{B}' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// A cell of a separated row or of a list: one character, or a whole number.
pub(super) fn parse_cell(token: &str) -> Option<Symbol> {
    let token = token.trim_matches(is_unseen);
    if let Ok(only) = token.parse() {
        return Some(Symbol::Char(only));
    }
    let whole = token.parse().ok().or_else(|| as_float(token).filter(|_| !could_be_thousands(token)));
    whole.filter(|&number| number != i64::MIN).map(Symbol::number)
}

/// Spreadsheets and numpy write a whole number as `12.0`, `12.` or `1.200000000000000000e+01`.
fn as_float(token: &str) -> Option<i64> {
    let (digits, exponent) = token.split_once(['e', 'E']).unwrap_or((token, "+0"));
    let shift = exponent.strip_prefix('+')?.parse().ok()?;
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    whole.parse::<i64>().ok()?;
    // With fewer digits than the shift, the number may have been rounded.
    let (shifted, zeros) = fraction.split_at_checked(shift)?;
    zeros.bytes().all(|byte| byte == b'0').then(|| [whole, shifted].concat().parse().ok())?
}

fn could_be_thousands(token: &str) -> bool {
    token
        .strip_suffix(".000")
        .and_then(|whole| whole.parse::<i16>().ok())
        .is_some_and(|whole| (1..1000).contains(&whole.unsigned_abs()))
}

/// `help` is for a token that is no number at all.
pub(super) fn not_a_cell(token: &str, help: &str) -> Error {
    if could_be_thousands(token) {
        return Error::new(format!("the point in {} could mark decimals or thousands", quote(token)))
            .with_help("write whole numbers without a point");
    }
    let is_number = token.parse().is_ok_and(f64::is_finite);
    let help =
        if is_number { "a map's numbers are whole and fit in 64 bits; decimals go in the rules' costs" } else { help };
    Error::new(format!("{} is neither one symbol nor a whole number", quote(token))).with_help(help)
}
