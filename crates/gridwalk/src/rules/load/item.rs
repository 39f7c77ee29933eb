//! A value of the TOML document, with the errors for when it is not what its key needs.

use gridwalk_text::quote;
use toml::Spanned;
use toml::de::DeValue;

use crate::rules::expr::Source;
use crate::rules::model::Span;
use crate::{Error, Result};

/// What people write for a key before they know its name.
const SYNONYMS: [(&str, &str); 7] = [
    ("if", "when"),
    ("condition", "when"),
    ("then", "do"),
    ("effect", "do"),
    ("set", "do"),
    ("direction", "dirs"),
    ("directions", "dirs"),
];

#[derive(Clone)]
pub(super) struct Item<'a> {
    text: &'a str,
    pub key: &'a str,
    pub key_span: Span,
    pub value: &'a DeValue<'a>,
    pub span: Span,
}

/// A table whose keys are all known.
pub(super) struct Table<'a>(Vec<Item<'a>>);

impl<'a> Table<'a> {
    pub fn get(&self, key: &str) -> Option<&Item<'a>> {
        self.0.iter().find(|item| item.key == key)
    }
}

impl<'a> Item<'a> {
    pub fn root(text: &'a str, value: &'a DeValue<'a>) -> Self {
        Item { text, key: "", key_span: 0..0, value, span: 0..0 }
    }

    fn child(&self, key: &'a str, key_span: Span, value: &'a Spanned<DeValue<'a>>) -> Self {
        Item { text: self.text, key, key_span, value: value.get_ref(), span: value.span() }
    }

    pub fn place(&self, error: Error) -> Error {
        error.at(self.text, self.span.clone())
    }

    pub fn place_key(&self, error: Error) -> Error {
        error.at(self.text, self.key_span.clone())
    }

    pub fn error(&self, message: impl Into<String>) -> Error {
        self.place(Error::new(message))
    }

    pub fn key_error(&self, message: impl Into<String>) -> Error {
        self.place_key(Error::new(message))
    }

    pub fn expected(&self, what: &str) -> Error {
        self.error(format!("{} must be {what}", quote(self.key)))
    }

    pub fn entries(&self) -> Result<Vec<Item<'a>>> {
        let table = self.value.as_table().ok_or_else(|| self.expected("a table"))?;
        Ok(table.iter().map(|(key, value)| self.child(key.get_ref(), key.span(), value)).collect())
    }

    pub fn table(&self, known: &[&str]) -> Result<Table<'a>> {
        let entries = self.entries()?;
        match entries.iter().find(|item| !known.contains(&item.key)) {
            Some(item) => {
                let meant = SYNONYMS.iter().find(|(word, key)| *word == item.key && known.contains(key));
                let error = item.key_error(format!("unknown key {}", quote(item.key)));
                Err(error.with_suggestion(meant.map_or(item.key, |(_, key)| key), known))
            }
            None => Ok(Table(entries)),
        }
    }

    /// The items of a list, or this alone.
    pub fn one_or_many(&self) -> Vec<Item<'a>> {
        match self.value.as_array() {
            Some(list) => list.iter().map(|value| self.child(self.key, self.key_span.clone(), value)).collect(),
            None => vec![self.clone()],
        }
    }

    pub fn string(&self) -> Result<&'a str> {
        self.value.as_str().ok_or_else(|| self.expected("a string"))
    }

    /// One of a few words; its position among them.
    pub fn choice(&self, words: &[&str]) -> Result<usize> {
        let expected =
            || self.expected(&words.iter().map(|word| format!("\"{word}\"")).collect::<Vec<_>>().join(" or "));
        let typed = self.value.as_str().ok_or_else(expected)?;
        words.iter().position(|&word| word == typed).ok_or_else(|| expected().with_suggestion(typed, words))
    }

    pub fn flag(&self) -> Result<bool> {
        self.value.as_bool().ok_or_else(|| self.expected("true or false, without quotes"))
    }

    pub fn whole(&self) -> Result<i64> {
        let integer = self.value.as_integer().ok_or_else(|| self.expected("a whole number"))?;
        let whole = i64::from_str_radix(integer.as_str(), integer.radix()).ok();
        whole.filter(|&whole| whole != i64::MIN).ok_or_else(|| self.error("this number is too large"))
    }

    pub fn source(&self) -> Result<Source<'a>> {
        let text = self.string()?;
        let raw = &self.text[self.span.clone()];
        let start = raw.get(1..).and_then(|inside| inside.find(text)).map(|at| self.span.start + 1 + at);
        let span = start.map_or(self.span.clone(), |start| start..start + text.len());
        Ok(Source { text, span, is_verbatim: start.is_some() })
    }
}
