//! The values of a rule file, as the shared walker of TOML gives them.

use std::ops::Range;

use gridwalk_text::toml::{self, Fault};

use crate::Error;

pub(super) type Item<'a> = toml::Item<'a, Error>;
pub(super) type Table<'a> = toml::Table<'a, Error>;

#[doc(hidden)]
impl Fault for Error {
    fn new(message: String) -> Error {
        Error::new(message)
    }

    fn at(self, text: &str, span: Range<usize>) -> Error {
        self.at(text, span)
    }

    fn with_help(self, help: String) -> Error {
        self.with_help(help)
    }

    fn with_suggestion(self, typed: &str, known: &[&str]) -> Error {
        self.with_suggestion(typed, known)
    }
}
