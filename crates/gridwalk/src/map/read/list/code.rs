//! The code that comes along with a printed or pasted list: `grid = np.array([...], dtype=int8)  # a comment`.

use super::{List, closer, is_quote};
use crate::Result;
use crate::map::read::source::{Source, lines};
use crate::map::read::words::has_word;

/// How far the text is followed to tell a list from a row of brackets, or a comment from a wall that has no quotes.
const LOOKAHEAD: usize = 256;

/// Whether a list begins here. Brackets can be tiles too, so the first must be followed by a row, or enclose one.
pub(in crate::map::read) fn opens(source: &Source, text: &str) -> bool {
    if text.trim_start().starts_with(['#', '/']) {
        return false;
    }
    let mut list = List { source: *source, rest: text };
    list.skip_name();
    list.enter_call();
    let Some(bracket) = list.peek().filter(|&c| closer(c).is_some()) else { return false };
    let line = lines(list.rest).next().unwrap_or("");
    let is_row =
        bracket == '[' && line.contains(']') && (line.contains(',') || (line.contains(' ') && !has_word(line)));
    list.take();
    let is_list = list.peek().is_some_and(|c| closer(c).is_some() || is_quote(c)) || list.call().is_some();
    if source.alphabet.lists(bracket) {
        is_list && text.chars().take(LOOKAHEAD).any(|c| c == ',' || is_quote(c))
    } else {
        is_list || is_row || line == "[]"
    }
}

/// The list that begins on `line`, the first of `text`, to the end of the line on which its brackets close.
pub(in crate::map::read) fn at_start<'a>(source: &Source, line: &str, text: &'a str) -> Option<&'a str> {
    if memchr::memchr3(b'[', b'(', b'{', line.as_bytes()).is_none() || !opens(source, text) {
        return None;
    }
    let (mut depth, mut at, mut quote) = (0usize, 0, None);
    while let Some(c) = text[at..].chars().next() {
        match (c, quote) {
            ('\n' | '\r', _) if depth == 0 => break,
            ('\n' | '\r', _) => quote = None,
            ('\\', Some(_)) => at += text[at + 1..].chars().next().map_or(0, char::len_utf8),
            (_, Some(closing)) => quote = quote.filter(|_| c != closing),
            ('[' | '(' | '{', _) => depth += 1,
            (']' | ')' | '}', _) => depth = depth.saturating_sub(1),
            ('#' | '/', _) => at += comment(&text[at..]).map_or(0, |comment| comment.len() - 1),
            _ => quote = super::string::closing_quote(c),
        }
        at += c.len_utf8();
    }
    Some(&text[..at])
}

/// The comment that `text` begins with, to the end of its line. A `#` is a wall if its row closes on that line.
pub(super) fn comment(text: &str) -> Option<&str> {
    let is_remark = || {
        let head = &text.as_bytes()[..text.len().min(LOOKAHEAD)];
        let next = head.iter().find(|byte| b"[]}\n\r".contains(byte));
        !text.starts_with("#,") && next.map_or(head.len() == text.len(), |next| !b"]}".contains(next))
    };
    if text.starts_with("//") || (text.starts_with('#') && is_remark()) { lines(text).next() } else { None }
}

/// What may be comments in a list.
pub(in crate::map::read) fn comments(list: &str) -> impl Iterator<Item = &str> {
    lines(list).filter_map(|line| Some(&line[line.find("//").or_else(|| line.rfind('#'))?..])).filter_map(comment)
}

impl<'a> List<'a> {
    /// Passes `grid =`.
    pub(super) fn skip_name(&mut self) {
        let named = self.rest.trim_start().strip_prefix(|c: char| c.is_alphabetic() || c == '_').unwrap_or("");
        let after_name = named.trim_start_matches(|c: char| c.is_alphanumeric() || "_ []<>:".contains(c));
        self.rest = after_name.strip_prefix('=').unwrap_or(self.rest);
    }

    /// The length of a call's name and bracket, if one that only wraps its argument comes next.
    fn call(&mut self) -> Option<usize> {
        const WRAPPERS: [&str; 9] = ["array", "asarray", "matrix", "tensor", "list", "str", "float", "int", "uint"];
        self.peek().filter(char::is_ascii_alphabetic)?;
        let length = self.rest.find(|c: char| !c.is_ascii_alphanumeric() && !"._".contains(c))?;
        let (path, rest) = self.rest.split_at(length);
        let name = path.rsplit('.').next()?.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_');
        (rest.starts_with('(') && WRAPPERS.contains(&name)).then_some(length + 1)
    }

    pub(super) fn enter_call(&mut self) -> bool {
        self.call().inspect(|&length| self.rest = &self.rest[length..]).is_some()
    }

    /// Reads what may be the argument of a call, and passes any further ones, such as `, dtype=int8`.
    pub(super) fn in_call<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let mut depth = usize::from(self.enter_call());
        let value = read(self)?;
        let opening = self.clone();
        let is_followed = depth > 0 && matches!(self.peek(), Some(',' | ')'));
        while depth > 0 {
            let c = self.take().filter(|_| is_followed).ok_or_else(|| opening.error("a `)` is missing here"))?;
            depth = depth + usize::from(c == '(') - usize::from(c == ')');
        }
        Ok(value)
    }

    /// A cell that is not in quotes, without the module that names it.
    pub(super) fn word(&mut self) -> &'a str {
        let end = self.rest.find(|c: char| c.is_whitespace() || ",[](){}".contains(c)).unwrap_or(self.rest.len());
        let word;
        (word, self.rest) = self.rest.split_at(end);
        match ["np.", "numpy.", "math."].iter().find_map(|module| word.strip_prefix(module)) {
            Some(name) => name.trim_end_matches('_'),
            // That is how numpy prints a masked cell.
            None if word == "--" => "nan",
            None => word,
        }
    }
}
