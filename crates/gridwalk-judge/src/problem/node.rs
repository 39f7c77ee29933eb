//! A place in the `[judge]` section, which knows how to complain about what stands there.

use std::ops::Range;

use gridwalk::{Error, Result};
use gridwalk_text::quote;
use toml::Spanned;
use toml::de::DeValue;

use super::Bounds;

/// Small enough that sums and differences of limits cannot overflow.
const LARGEST_NUMBER: i64 = 1_000_000_000_000_000_000;

#[derive(Clone)]
pub struct Node<'a> {
    text: &'a str,
    pub key: &'a str,
    key_span: Range<usize>,
    value: &'a Spanned<DeValue<'a>>,
}

impl<'a> Node<'a> {
    pub fn root(text: &'a str, value: &'a Spanned<DeValue<'a>>) -> Self {
        Node { text, key: "", key_span: 0..0, value }
    }

    pub fn fault(&self, message: impl Into<String>) -> Error {
        Error::new(message).at(self.text, self.value.span())
    }

    pub fn key_fault(&self, message: impl Into<String>) -> Error {
        Error::new(message).at(self.text, self.key_span.clone())
    }

    /// Points at `part` of this string, unless escapes hide where it is.
    pub fn fault_in(&self, part: Range<usize>, message: impl Into<String>) -> Error {
        let span = self.value.span();
        match self.value.get_ref().as_str().and_then(|string| self.text[span.clone()].find(string)) {
            Some(at) => Error::new(message).at(self.text, span.start + at + part.start..span.start + at + part.end),
            None => self.fault(message),
        }
    }

    fn must_be(&self, what: &str) -> Error {
        self.fault(format!("{} must be {what}", quote(self.key)))
    }

    pub fn children(&self) -> Result<Vec<Node<'a>>> {
        let table = self.value.get_ref().as_table().ok_or_else(|| self.must_be("a table"))?;
        let text = self.text;
        Ok(table.iter().map(|(key, value)| Node { text, key: key.get_ref(), key_span: key.span(), value }).collect())
    }

    /// Refuses any other key than these.
    pub fn allow(&self, known: &[&str]) -> Result<()> {
        let unknown = self.children()?.into_iter().find(|child| !known.contains(&child.key));
        unknown.map_or(Ok(()), |child| {
            Err(child.key_fault(format!("unknown key {}", quote(child.key))).with_suggestion(child.key, known))
        })
    }

    pub fn get(&self, key: &str) -> Option<Node<'a>> {
        self.children().ok()?.into_iter().find(|child| child.key == key)
    }

    pub fn need(&self, key: &str, example: &str) -> Result<Node<'a>> {
        self.get(key).ok_or_else(|| {
            self.key_fault(format!("{} needs {}", quote(self.key), quote(key)))
                .with_help(format!("add it, such as {key} = {example}"))
        })
    }

    /// The items of a list; anything else is a list of itself.
    pub fn items(&self) -> Vec<Node<'a>> {
        match self.value.get_ref() {
            DeValue::Array(items) => items.iter().map(|value| Node { value, ..self.clone() }).collect(),
            _ => vec![self.clone()],
        }
    }

    pub fn text(&self) -> Result<&'a str> {
        self.value.get_ref().as_str().ok_or_else(|| self.must_be("text in quotes"))
    }

    pub fn text_or(&self, key: &str, default: &'a str) -> Result<&'a str> {
        self.get(key).map_or(Ok(default), |child| child.text())
    }

    pub fn is_set(&self, key: &str) -> Result<bool> {
        let Some(child) = self.get(key) else { return Ok(false) };
        child.value.get_ref().as_bool().ok_or_else(|| child.must_be("true or false"))
    }

    pub fn number(&self) -> Result<i64> {
        let spelled = self.value.get_ref().as_integer().ok_or_else(|| self.must_be("a whole number"))?;
        match i64::from_str_radix(spelled.as_str(), spelled.radix()) {
            Ok(number) if (-LARGEST_NUMBER..=LARGEST_NUMBER).contains(&number) => Ok(number),
            _ => Err(self.fault(format!("this is past the limit of {LARGEST_NUMBER} for a number in [judge]"))),
        }
    }

    /// `n`, `[least, most]`, or `[least]` where `open` allows it.
    pub fn bounds(&self, floor: i64, open: bool) -> Result<Bounds> {
        let numbers = self.items().iter().map(Node::number).collect::<Result<Vec<_>>>()?;
        let (least, most) = match (self.value.get_ref().is_array(), &numbers[..]) {
            (false, &[exactly]) => (exactly, exactly),
            (true, &[least]) if open => (least, i64::MAX),
            (true, &[least, most]) if least <= most => (least, most),
            _ => return Err(self.must_be("a number, or [least, most] with the smaller first")),
        };
        if least < floor { Err(self.must_be(&format!("at least {floor}"))) } else { Ok(least..=most) }
    }
}
