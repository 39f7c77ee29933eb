//! Cuts an expression into tokens.

use super::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Number(&'a str),
    Name(&'a str),
    /// Without its quotes.
    Quoted(&'a str),
    Sign(&'a str),
    End,
}

/// Longer signs first. The last ones are no part of the language, but earn a better error than "unexpected".
const SIGNS: [&str; 25] = [
    "==", "!=", "<=", ">=", "+=", "-=", "//", "&&", "||", ";", "<", ">", "=", "+", "-", "*", "%", "(", ")", ",", ".",
    "!", "/", "&", "|",
];

pub(super) fn is_name_start(c: char) -> bool {
    c.is_alphabetic() || c == '_'
}

pub(super) fn is_name_part(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// The token at or after byte `from`, or the cause of a fault; either way with its bytes.
pub(super) fn next(text: &str, from: usize) -> (Result<Token<'_>, String>, Span) {
    let rest = text[from..].trim_start();
    let start = text.len() - rest.len();
    let run = |accept: fn(char) -> bool| &rest[..rest.find(|c| !accept(c)).unwrap_or(rest.len())];
    let (token, length) = match rest.chars().next() {
        None => (Ok(Token::End), 0),
        Some('0'..='9') => {
            let number = run(|c| is_name_part(c) || c == '.');
            (Ok(Token::Number(number)), number.len())
        }
        Some(c) if is_name_start(c) => {
            let name = run(is_name_part);
            (Ok(Token::Name(name)), name.len())
        }
        Some('\'') if rest.starts_with("'''") => (Ok(Token::Quoted("'")), 3),
        Some(quote @ ('\'' | '"')) => match rest[1..].find(quote) {
            Some(inner) => (Ok(Token::Quoted(&rest[1..=inner])), inner + 2),
            None => (Err("this quote is not closed".to_owned()), rest.len()),
        },
        Some(c) => match SIGNS.iter().find(|sign| rest.starts_with(**sign)) {
            Some(sign) => (Ok(Token::Sign(sign)), sign.len()),
            None => {
                let c_quoted = crate::Symbol::Char(c).quoted();
                (Err(format!("{c_quoted} has no meaning here; a map's symbol goes in single quotes")), c.len_utf8())
            }
        },
    };
    (token, start..start + length)
}
