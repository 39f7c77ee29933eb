//! Numbers, and symbols in quotes.

use gridwalk_text::{is_emoji_selector, quote};

use crate::rules::expr::{Node, Type};
use crate::{Cost, Error, Result};

pub(crate) fn number(digits: &str) -> Result<(Node, Type)> {
    if !digits.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.') {
        return Err(Error::new(format!("{} is not a number", quote(digits))));
    }
    if digits.contains('.') {
        let cost: Cost = digits.parse()?;
        return Ok((Node::Const(cost.billionths()), Type::Decimal(cost.decimals())));
    }
    let whole: i64 = digits.parse().map_err(|_| Error::new("this number is too large"))?;
    Ok((Node::Const(whole.into()), Type::WHOLE))
}

pub(super) fn symbol(text: &str) -> Result<(Node, Type)> {
    let only: char = text.trim_end_matches(is_emoji_selector).parse().map_err(|_| {
        Error::new("a symbol is one character")
            .with_help("test a set with `in`; directions and named values take no quotes")
    })?;
    Ok((Node::Const(u32::from(only).into()), Type::Symbol))
}
