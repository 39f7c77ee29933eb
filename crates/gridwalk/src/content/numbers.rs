//! From floats and spelled numbers to exact decimals.

use std::fmt;
use std::str::FromStr;

use gridwalk_text::quote;

use super::Content;
use crate::cost::{BILLION, DECIMALS};
use crate::{Error, Result, Symbol};

/// A float means its shortest decimal spelling. One past 64 bits is an error.
impl TryFrom<f64> for Content {
    type Error = Error;

    fn try_from(float: f64) -> Result<Content> {
        // Spelling a float out is slow, and a small one needs it only where its rounding is in doubt.
        let scaled = float * BILLION as f64;
        let nearest = (scaled + 0.5f64.copysign(scaled)) as i64;
        let is_plain = float.abs() < 1e5 && (scaled - nearest as f64).abs() < 0.45 && (nearest != 0 || float == 0.0);
        let plain = is_plain.then(|| Content::from_billionths(nearest.into())).flatten();
        plain.map_or_else(|| spelled(float, float), Ok)
    }
}

/// By its own shortest spelling, so that `0.1f32` is a tenth.
impl TryFrom<f32> for Content {
    type Error = Error;

    fn try_from(float: f32) -> Result<Content> {
        spelled(float, float.into())
    }
}

/// A whole number keeps the digits that its shortest spelling leaves out.
fn spelled(float: impl fmt::LowerExp, value: f64) -> Result<Content> {
    match value as i64 {
        whole if whole as f64 == value && whole.unsigned_abs() < i64::MAX as u64 => Ok(Symbol::number(whole).into()),
        _ => format!("{float:e}").parse(),
    }
}

/// One character, or a number such as `12`, `-1.5`, `2.5e-01`, `inf` or `nan`.
impl FromStr for Content {
    type Err = Error;

    fn from_str(text: &str) -> Result<Content> {
        text.parse::<char>().ok().map(Content::from).or_else(|| number(text)).ok_or_else(|| match text.parse::<f64>() {
            Ok(_) => Error::new(format!("{} is past the limit of {} either way", quote(text), i64::MAX))
                .with_help("for a cell that cannot be entered, write `inf`"),
            Err(_) => Error::new(format!("{} is neither one symbol nor a number", quote(text))),
        })
    }
}

/// A number in any of the usual spellings, if it is one and fits.
pub(crate) fn number(text: &str) -> Option<Content> {
    let negative = text.strip_prefix(['-', '−']);
    let unsigned = negative.or_else(|| text.strip_prefix('+')).unwrap_or(text);
    let is = |word: &str| unsigned.eq_ignore_ascii_case(word);
    match billionths(unsigned) {
        Some(size) => Content::from_billionths(if negative.is_some() { -size } else { size }),
        None if is("inf") || is("infinity") => Some(Content::INFINITE),
        None => is("nan").then_some(Content::NOT_A_NUMBER),
    }
}

/// Rounds half up, and nothing but zero to zero.
fn billionths(text: &str) -> Option<i128> {
    let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    // How many of the digits count whole billionths.
    let mut kept = whole.len() as i64 + i64::from(exponent.parse::<i16>().ok()?) + i64::from(DECIMALS);
    let (mut size, mut rounds_up, mut is_zero) = (0u128, false, true);
    for byte in whole.bytes().chain(fraction.bytes()) {
        let digit = byte.checked_sub(b'0').filter(|&digit| digit <= 9)?;
        if kept > 0 {
            size = size.checked_mul(10)?.checked_add(digit.into())?;
        }
        rounds_up |= kept == 0 && digit >= 5;
        is_zero &= digit == 0;
        kept -= 1;
    }
    if is_zero {
        return (whole.len() + fraction.len() > 0).then_some(0);
    }
    let size = size.checked_mul(10u128.checked_pow(u32::try_from(kept.max(0)).ok()?)?)?;
    i128::try_from(size.checked_add(rounds_up.into())?.max(1)).ok()
}
