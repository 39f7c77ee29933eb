//! Values of parameters and variables.

use std::fmt;

use crate::Offset;

/// The value of a parameter or a variable.
///
/// Text converts to the value that it spells, so `"3"`, `"true"` and `"down"` are a number, a flag and a direction.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Value {
    /// A whole number.
    Number(i64),
    /// True or false.
    Flag(bool),
    /// A direction.
    Direction(Offset),
    /// One of a variable's named values.
    Name(String),
    /// No direction.
    None,
}

impl From<i64> for Value {
    fn from(number: i64) -> Self {
        Value::Number(number)
    }
}

impl From<i32> for Value {
    fn from(number: i32) -> Self {
        Value::Number(number.into())
    }
}

impl From<u32> for Value {
    fn from(number: u32) -> Self {
        Value::Number(number.into())
    }
}

impl From<usize> for Value {
    fn from(number: usize) -> Self {
        i64::try_from(number).map_or_else(|_| Value::Name(number.to_string()), Value::Number)
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Value::Flag(flag)
    }
}

impl From<Offset> for Value {
    fn from(direction: Offset) -> Self {
        Value::Direction(direction)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        let number = text.parse().ok().map(Value::Number);
        let flag = || text.parse().ok().map(Value::Flag);
        let direction = || Offset::named(text).map(Value::Direction);
        let name = || if text == "none" { Value::None } else { Value::Name(text.to_owned()) };
        number.or_else(flag).or_else(direction).unwrap_or_else(name)
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::Number(number) => number.fmt(f),
            Value::Flag(flag) => flag.fmt(f),
            Value::Direction(direction) => direction.fmt(f),
            Value::Name(name) => f.pad(name),
            Value::None => f.pad("none"),
        }
    }
}
