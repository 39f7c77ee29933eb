//! What a cell of a map holds.

use std::fmt;

/// What a map shows in one cell. It has no meaning until rules give it one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Symbol {
    /// A character. The numbers 0 to 9 are their digits.
    Char(char),
    /// Any other whole number. Make one with [`Symbol::number`].
    Number(i64),
}

impl Symbol {
    /// The symbol for a number in a map of separated numbers.
    pub fn number(number: i64) -> Symbol {
        match number {
            0..=9 => Symbol::Char(char::from(b'0' + number as u8)),
            _ => Symbol::Number(number),
        }
    }

    /// The number that this symbol spells, if any.
    pub fn to_number(self) -> Option<i64> {
        match self {
            Symbol::Char(c) => c.to_digit(10).map(i64::from),
            Symbol::Number(number) => Some(number),
        }
    }

    /// `Number(7)` written by hand is the digit.
    pub(crate) fn normal(self) -> Symbol {
        self.to_number().map_or(self, Symbol::number)
    }

    /// The symbol as a message names it, so that an invisible one can be told too.
    pub(crate) fn quoted(self) -> String {
        match self {
            Symbol::Char(' ') => "a space".to_owned(),
            Symbol::Char(c) if gridwalk_text::is_invisible(c) => format!("U+{:04X}", u32::from(c)),
            _ => format!("`{self}`"),
        }
    }
}

impl From<char> for Symbol {
    fn from(c: char) -> Self {
        Symbol::Char(c)
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Symbol::Char(c) => c.fmt(f),
            Symbol::Number(number) => number.fmt(f),
        }
    }
}
