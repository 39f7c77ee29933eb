//! XML, with errors that point into the file.

use std::str::FromStr;

use gridwalk::{Error, Result};
use roxmltree::{Document, Node, ParsingOptions};

use crate::names::{printable, quote};

#[derive(Clone, Copy)]
pub struct Element<'a>(pub Node<'a, 'a>);

/// Gives `read` the root.
pub fn parse<T>(text: &str, read: impl FnOnce(Element) -> Result<T>) -> Result<T> {
    let text = text.trim_start_matches('\u{feff}').trim();
    // Old versions of Tiled name a DTD.
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(text, options).map_err(|fault| {
        let (cause, at) = match fault {
            roxmltree::Error::UnclosedRootNode | roxmltree::Error::UnexpectedEndOfStream => {
                ("the file ends too soon".to_owned(), text.len())
            }
            _ => {
                let place = fault.pos();
                let line: usize = text.split_inclusive('\n').take(place.row as usize - 1).map(str::len).sum();
                let within: usize = text[line..].chars().take(place.col as usize - 1).map(char::len_utf8).sum();
                (fault.to_string().replace(&format!(" at {place}"), ""), line + within)
            }
        };
        Error::new(format!("this XML cannot be read: {}", printable(&cause))).at(text, at..at + 1)
    })?;
    read(Element(document.root_element()))
}

impl<'a> Element<'a> {
    pub fn name(self) -> &'a str {
        self.0.tag_name().name()
    }

    pub fn all(self, name: &'static str) -> impl Iterator<Item = Element<'a>> {
        self.0.children().map(Element).filter(move |child| child.name() == name)
    }

    pub fn first(self, name: &'static str) -> Option<Element<'a>> {
        self.all(name).next()
    }

    /// The stretches of text directly inside.
    pub fn texts(self) -> impl Iterator<Item = &'a str> {
        self.0.children().filter(Node::is_text).filter_map(|child| child.text())
    }

    pub fn text(self, key: &str) -> Option<String> {
        self.0.attribute(key).map(str::to_owned)
    }

    pub fn number<T: FromStr>(self, key: &str) -> Result<Option<T>> {
        let Some(text) = self.0.attribute(key) else { return Ok(None) };
        let is_finite = text.trim().parse().is_ok_and(f64::is_finite);
        let number = text.trim().parse().ok().filter(|_| is_finite);
        number.map(Some).ok_or_else(|| self.error(format!("{} is not a number that `{key}` can be", quote(text))))
    }

    pub fn required<T: FromStr>(self, key: &str) -> Result<T> {
        self.number(key)?.ok_or_else(|| self.error(format!("this tag needs `{key}`")))
    }

    pub fn error(self, message: String) -> Error {
        let start = self.0.range().start + 1;
        Error::new(message).at(self.0.document().input_text(), start..start + self.name().len())
    }

    /// An error that points at `word` in the element's content.
    pub fn error_at(self, word: &str, message: String) -> Error {
        let (file, content) = (self.0.document().input_text(), self.0.first_child().unwrap_or(self.0).range().start);
        let start = content + file[content..].find(word).unwrap_or(0);
        Error::new(message).at(file, start..start + word.len())
    }
}
