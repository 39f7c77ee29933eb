//! Exact costs.

use std::fmt;
use std::ops::Add;
use std::str::FromStr;

use crate::{Error, limits};

pub(crate) const DECIMALS: u32 = 9;
pub(crate) const BILLION: i128 = 1_000_000_000;

/// What a move or a route costs: an exact number, never negative, with up to nine decimals.
///
/// ```
/// use gridwalk::Cost;
///
/// let tenth: Cost = "0.1".parse()?;
/// assert_eq!((tenth + tenth + tenth).to_string(), "0.3");
/// assert_eq!(Cost::from(7).to_whole(), Some(7));
/// # Ok::<(), gridwalk::Error>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cost {
    billionths: u128,
}

impl Cost {
    /// No cost at all.
    pub const ZERO: Cost = Cost { billionths: 0 };

    /// The cost as a whole number, if it is one and fits.
    pub fn to_whole(self) -> Option<u64> {
        let whole = self.billionths / BILLION as u128;
        u64::try_from(whole).ok().filter(|_| whole * BILLION as u128 == self.billionths)
    }

    /// The cost as a float, which may round it.
    #[inline]
    pub fn to_f64(self) -> f64 {
        match self.billionths {
            exact if exact < 1 << f64::MANTISSA_DIGITS => exact as i64 as f64 / BILLION as f64,
            large => (large / BILLION as u128) as f64 + (large % BILLION as u128) as f64 / BILLION as f64,
        }
    }

    /// How much more this is than `other`; zero if it is not more.
    pub fn saturating_sub(self, other: Cost) -> Cost {
        Cost { billionths: self.billionths.saturating_sub(other.billionths) }
    }

    pub(crate) fn billionths(self) -> i128 {
        self.billionths as i128
    }

    /// How many decimals it takes to write this cost.
    pub(crate) fn decimals(self) -> u32 {
        decimals_in(self.billionths)
    }
}

/// How many decimals it takes to write so many billionths.
pub(crate) fn decimals_in(billionths: u128) -> u32 {
    let fraction = (billionths % BILLION as u128) as u32;
    (1..=DECIMALS).rfind(|&kept| !fraction.is_multiple_of(10u32.pow(DECIMALS + 1 - kept))).unwrap_or(0)
}

impl From<u64> for Cost {
    fn from(whole: u64) -> Self {
        Cost { billionths: u128::from(whole) * BILLION as u128 }
    }
}

impl Add for Cost {
    type Output = Cost;

    fn add(self, other: Cost) -> Cost {
        Cost { billionths: self.billionths + other.billionths }
    }
}

impl FromStr for Cost {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
        let digits = || whole.bytes().chain(fraction.bytes());
        if digits().next().is_none() || !digits().all(|byte| byte.is_ascii_digit()) {
            return Err(Error::new(format!("{} is not a cost", gridwalk_text::quote(text)))
                .with_help("write a number that is not negative, such as 12 or 0.25"));
        }
        let fraction = fraction.trim_end_matches('0');
        if fraction.len() > DECIMALS as usize {
            return Err(Error::new("a cost keeps at most nine decimals"));
        }
        let whole: u64 = format!("0{whole}").parse().map_err(|_| Error::new("this number is too large for a cost"))?;
        let fraction = format!("{fraction:0<9}").parse().unwrap_or(0);
        Ok(Cost::from(whole) + Cost { billionths: fraction })
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(whole) = self.to_whole() {
            return whole.fmt(f);
        }
        let text = format!("{}.{:09}", self.billionths / BILLION as u128, self.billionths % BILLION as u128);
        f.pad_integral(true, "", text.trim_end_matches('0').trim_end_matches('.'))
    }
}

impl fmt::Debug for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A cost counted in a rule file's smallest unit, as searches add it.
pub(crate) type Units = u64;

/// Sums stop here. It is an error only if the best route is this dear.
pub(crate) const TOO_DEAR: Units = limits::TOTAL_COST + 1;

#[inline]
pub(crate) fn add(a: Units, b: Units) -> Units {
    (a + b).min(TOO_DEAR)
}

/// 1 if all are zero.
pub(crate) fn greatest_common_divisor(numbers: impl Iterator<Item = u64>) -> u64 {
    fn of_two(a: u64, b: u64) -> u64 {
        if b == 0 || a == 1 { a } else { of_two(b, a % b) }
    }
    numbers.fold(0, of_two).max(1)
}

/// The size of a rule file's smallest unit of cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scale {
    billionths: u64,
}

impl Scale {
    pub fn with_decimals(decimals: u32) -> Scale {
        Scale { billionths: 10u64.pow(DECIMALS - decimals) }
    }

    pub fn finer(self, other: Scale) -> Scale {
        Scale { billionths: self.billionths.min(other.billionths) }
    }

    /// Rounds down, and stops at zero and at [`TOO_DEAR`].
    #[inline]
    pub fn units(self, billionths: i128) -> Units {
        match u64::try_from(billionths) {
            // Dividing by a constant is several times faster.
            Ok(small) if self.billionths == BILLION as u64 => small / BILLION as u64,
            Ok(small) => (small / self.billionths).min(TOO_DEAR),
            Err(_) => (billionths / i128::from(self.billionths)).clamp(0, TOO_DEAR.into()) as Units,
        }
    }

    #[inline]
    pub fn cost(self, units: Units) -> Cost {
        Cost { billionths: u128::from(units) * u128::from(self.billionths) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prints_what_it_read() {
        for text in ["0", "10", "0.25", "1.414213562", "1000000000000000000"] {
            assert_eq!(text.parse::<Cost>().unwrap().to_string(), text);
        }
    }

    #[test]
    fn refuses_what_is_no_cost() {
        for text in ["", ".", "-1", "1e3", "0.0000000001", "99999999999999999999999"] {
            assert!(text.parse::<Cost>().is_err(), "{text}");
        }
    }
}
