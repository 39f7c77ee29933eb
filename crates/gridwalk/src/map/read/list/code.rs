//! The code that comes along with a printed or pasted list: `grid = np.array([...], dtype=int8)`.

use super::{List, closer, is_quote};
use crate::{Error, Result};

impl<'a> List<'a> {
    /// Passes `grid =` and `array(`, if a list of rows follows.
    pub(super) fn skip_code(&mut self) {
        let mut ahead = self.clone();
        let named = self.rest().trim_start().strip_prefix(|c: char| c.is_alphabetic() || c == '_').unwrap_or("");
        let after_name = named.trim_start_matches(|c: char| c.is_alphanumeric() || "_ []<>:".contains(c));
        if let Some(value) = after_name.strip_prefix('=') {
            ahead.at = self.end - value.len();
        }
        ahead.is_call = ahead.enter_call();
        let mut inside = ahead.clone();
        let opens = inside.peek().is_some_and(|c| closer(c).is_some() && !self.splitter.is_tile(c));
        inside.take();
        if opens && (inside.peek().is_some_and(|c| closer(c).is_some() || is_quote(c)) || inside.call().is_some()) {
            *self = ahead;
        }
    }

    /// The length of a call's name and bracket, if one that only wraps its argument comes next.
    pub(super) fn call(&mut self) -> Option<usize> {
        const WRAPPERS: [&str; 9] = ["array", "asarray", "matrix", "tensor", "list", "str", "float", "int", "uint"];
        self.peek().filter(char::is_ascii_alphabetic)?;
        let length = self.rest().find(|c: char| !c.is_ascii_alphanumeric() && !"._".contains(c))?;
        let (path, rest) = self.rest().split_at(length);
        let name = path.rsplit('.').next()?.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_');
        (rest.starts_with('(') && WRAPPERS.contains(&name)).then_some(length + 1)
    }

    pub(super) fn enter_call(&mut self) -> bool {
        self.call().inspect(|length| self.at += length).is_some()
    }

    /// Passes any further arguments, such as `, shape=(2, 3), dtype=int8`, and the closing bracket.
    pub(super) fn leave_call(&mut self) -> Result<()> {
        let (opening, mut depth) = (self.clone(), 1usize);
        if matches!(self.peek(), Some(',' | ')')) {
            while let Some(c) = self.take() {
                depth = depth + usize::from(c == '(') - usize::from(c == ')');
                if depth == 0 {
                    return Ok(());
                }
            }
        }
        Err(opening.error("a `)` is missing here"))
    }

    /// A cell that is not in quotes, without the module that names it.
    pub(super) fn word(&mut self) -> &'a str {
        let rest = self.rest();
        let word = &rest[..rest.find(|c: char| c.is_whitespace() || ",[](){}".contains(c)).unwrap_or(rest.len())];
        self.at += word.len();
        match ["np.", "numpy.", "math."].iter().find_map(|module| word.strip_prefix(module)) {
            Some(name) => name.trim_end_matches('_'),
            // That is how numpy prints a masked cell.
            None if word == "--" => "nan",
            None => word,
        }
    }

    pub(super) fn left_out(&self) -> Error {
        Error::new("`...` stands for cells that were left out of this print")
            .at(self.text, self.at..self.at + 3)
            .with_help("save the whole array, with numpy.save or numpy.savetxt")
    }
}
