//! The kinds of value that only `[judge]` has.

use gridwalk::{Error, Result};

use super::Bounds;

pub type Item<'a> = gridwalk_text::toml::Item<'a, Error>;

/// Small enough that sums and differences of limits cannot overflow.
const LARGEST_NUMBER: i64 = 1_000_000_000_000_000_000;

pub trait JudgeItem<'a> {
    fn string_or(&self, key: &str, default: &'a str) -> Result<&'a str>;
    fn is_set(&self, key: &str) -> Result<bool>;
    fn number(&self) -> Result<i64>;
    /// `n`, `[least, most]`, or `[least]` where `open` allows it.
    fn bounds(&self, floor: i64, open: bool) -> Result<Bounds>;
}

impl<'a> JudgeItem<'a> for Item<'a> {
    fn string_or(&self, key: &str, default: &'a str) -> Result<&'a str> {
        self.get(key).map_or(Ok(default), |item| item.string())
    }

    fn is_set(&self, key: &str) -> Result<bool> {
        self.get(key).map_or(Ok(false), |item| item.flag())
    }

    fn number(&self) -> Result<i64> {
        match self.whole()? {
            number if number.abs() <= LARGEST_NUMBER => Ok(number),
            _ => Err(self.error(format!("this is past the limit of {LARGEST_NUMBER} for a number in [judge]"))),
        }
    }

    fn bounds(&self, floor: i64, open: bool) -> Result<Bounds> {
        let numbers = self.one_or_many().iter().map(Item::number).collect::<Result<Vec<_>>>()?;
        let (least, most) = match (self.value.is_array(), &numbers[..]) {
            (false, &[exactly]) => (exactly, exactly),
            (true, &[least]) if open => (least, i64::MAX),
            (true, &[least, most]) if least <= most => (least, most),
            _ => return Err(self.expected("a number, or [least, most] with the smaller first")),
        };
        if least < floor { Err(self.expected(&format!("at least {floor}"))) } else { Ok(least..=most) }
    }
}
