//! What a cell holds in full: a symbol, or a number that no symbol spells.

mod numbers;
pub(crate) mod symbol;
pub(crate) mod text;

use std::fmt;

pub(crate) use numbers::number;

use crate::Symbol;
use crate::cost::{BILLION, DECIMALS};

/// All that a cell holds: a [`Symbol`] or, in a map of numbers, a decimal, `inf` or `nan`.
///
/// A decimal is exact, with up to nine places. One with more is rounded to nine, but never to zero, which is a wall
/// under some rules. A whole number is its symbol, however it is spelled.
///
/// ```
/// use gridwalk::{Content, Symbol};
///
/// assert_eq!(Content::try_from(0.1 + 0.2)?, "0.3".parse()?);
/// assert_eq!(Content::try_from(0.1f32)?.to_string(), "0.1");
/// assert_eq!(Content::try_from(1e-12)?.to_string(), "0.000000001");
/// assert_eq!("1.2e+01".parse::<Content>()?, Symbol::number(12).into());
/// # Ok::<(), gridwalk::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Content(Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Kind {
    Char(char),
    /// Any whole number but 0 to 9, which are their digits.
    Whole(i64),
    /// Both parts have the number's sign.
    Decimal {
        whole: i64,
        billionths: i32,
    },
    Infinite,
    NotANumber,
}

impl Content {
    pub(crate) const INFINITE: Content = Content(Kind::Infinite);
    pub(crate) const NOT_A_NUMBER: Content = Content(Kind::NotANumber);

    /// The symbol, or one that stands in: `≈` for a decimal, and `∞` for `inf` and `nan`.
    #[inline]
    pub fn symbol(self) -> Symbol {
        match self.0 {
            Kind::Char(c) => Symbol::Char(c),
            Kind::Whole(number) => Symbol::Number(number),
            Kind::Decimal { .. } => Symbol::Char('≈'),
            Kind::Infinite | Kind::NotANumber => Symbol::Char('∞'),
        }
    }

    /// The finite number that this is, if any, as a float, which may round it.
    pub fn to_f64(self) -> Option<f64> {
        match self.0 {
            Kind::Decimal { whole, billionths } => Some(whole as f64 + f64::from(billionths) / BILLION as f64),
            _ => self.symbol().to_number().map(|number| number as f64),
        }
    }

    /// `None` if the whole part is past 64 bits.
    pub(crate) fn from_billionths(number: i128) -> Option<Content> {
        let (whole, billionths) = match i64::try_from(number) {
            Ok(small) => (small / BILLION as i64, (small % BILLION as i64) as i32),
            Err(_) => (i64::try_from(number / BILLION).ok()?, (number % BILLION) as i32),
        };
        (whole != i64::MIN).then(|| match billionths {
            0 => Symbol::number(whole).into(),
            _ => Content(Kind::Decimal { whole, billionths }),
        })
    }

    /// A decimal's whole part, and the billionths to add to it.
    pub(crate) fn decimal(self) -> Option<(i64, i32)> {
        if let Kind::Decimal { whole, billionths } = self.0 { Some((whole, billionths)) } else { None }
    }

    /// Whether this is the decimal that all smaller ones become.
    pub(crate) fn is_least(self) -> bool {
        matches!(self.decimal(), Some((0, 1 | -1)))
    }

    /// `inf` and `nan` are walls under any rules.
    pub(crate) fn is_wall(self) -> bool {
        matches!(self.0, Kind::Infinite | Kind::NotANumber)
    }

    #[inline]
    pub(crate) fn to_char(self) -> Option<char> {
        if let Kind::Char(c) = self.0 { Some(c) } else { None }
    }

    pub(crate) fn is_symbol(self) -> bool {
        matches!(self.0, Kind::Char(_) | Kind::Whole(_))
    }

    /// As a message names it.
    pub(crate) fn quoted(self) -> String {
        self.to_char().map_or_else(|| format!("`{self}`"), |c| Symbol::Char(c).quoted())
    }
}

impl From<Symbol> for Content {
    #[inline]
    fn from(symbol: Symbol) -> Content {
        match symbol {
            Symbol::Char(c) => c.into(),
            Symbol::Number(digit @ 0..=9) => char::from(b'0' + digit as u8).into(),
            Symbol::Number(number) => Content(Kind::Whole(number)),
        }
    }
}

impl From<char> for Content {
    #[inline]
    fn from(c: char) -> Content {
        Content(Kind::Char(c))
    }
}

impl fmt::Display for Content {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Kind::Char(_) | Kind::Whole(_) => self.symbol().fmt(f),
            Kind::Decimal { whole, billionths } => {
                let sign = if billionths < 0 { "-" } else { "" };
                let text = format!("{sign}{}.{:02$}", whole.abs(), billionths.abs(), DECIMALS as usize);
                f.pad(text.trim_end_matches('0'))
            }
            Kind::Infinite => f.pad("inf"),
            Kind::NotANumber => f.pad("nan"),
        }
    }
}
