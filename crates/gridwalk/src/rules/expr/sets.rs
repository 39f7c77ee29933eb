//! Sets of symbols, as `[tiles]`, `at` and expressions spell them.

use gridwalk_text::is_emoji_selector;

use crate::{Error, Result};

pub(crate) fn symbol_set(text: &str) -> Result<Vec<char>> {
    let symbols: Vec<char> = text.chars().filter(|&c| !is_emoji_selector(c)).collect();
    let same_range = |a: char, b: char| {
        [char::is_ascii_digit, char::is_ascii_lowercase, char::is_ascii_uppercase].iter().any(|is| is(&a) && is(&b))
    };
    match symbols[..] {
        [] => Err(Error::new("this set has no symbols")),
        [first, '-', last] if same_range(first, last) && first > last => {
            Err(Error::new("this range runs backwards").with_help(format!("did you mean `{last}-{first}`?")))
        }
        [first, '-', last] if same_range(first, last) => Ok((first..=last).collect()),
        [_, ref inner @ .., _] if inner.contains(&'\u{200D}') => {
            Err(Error::new("this emoji is several characters joined, and a symbol is one").with_help("choose another"))
        }
        _ => Ok(symbols),
    }
}
