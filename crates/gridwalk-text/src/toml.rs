//! Walks a TOML document, with the errors for when a value is not what its key needs.
#![expect(missing_docs, reason = "the names say it all")]

use std::marker::PhantomData;
use std::ops::Range;

use toml::Spanned;
use toml::de::DeValue;

use crate::quote;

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

/// The core crate's error, which this crate cannot name.
pub trait Fault: Clone {
    fn new(message: String) -> Self;
    fn at(self, text: &str, span: Range<usize>) -> Self;
    fn with_help(self, help: String) -> Self;
    fn with_suggestion(self, typed: &str, known: &[&str]) -> Self;
}

/// The text of a string, and where it lies in the file.
pub struct Source<'a> {
    pub text: &'a str,
    pub span: Range<usize>,
    /// False if escapes make the two differ; errors then point at the whole string.
    pub is_verbatim: bool,
}

/// A value, under the key that leads to it.
#[derive(Clone)]
pub struct Item<'a, E> {
    text: &'a str,
    pub key: &'a str,
    pub key_span: Range<usize>,
    pub value: &'a DeValue<'a>,
    pub span: Range<usize>,
    fault: PhantomData<E>,
}

/// A table whose keys are all known.
pub struct Table<'a, E>(Vec<Item<'a, E>>);

impl<'a, E> Table<'a, E> {
    pub fn get(&self, key: &str) -> Option<&Item<'a, E>> {
        self.0.iter().find(|item| item.key == key)
    }
}

impl<'a, E: Fault> Item<'a, E> {
    pub fn root(text: &'a str, value: &'a DeValue<'a>) -> Self {
        Item { text, key: "", key_span: 0..0, value, span: 0..0, fault: PhantomData }
    }

    fn child(&self, key: &'a str, key_span: Range<usize>, value: &'a Spanned<DeValue<'a>>) -> Self {
        Item { text: self.text, key, key_span, value: value.get_ref(), span: value.span(), fault: PhantomData }
    }

    pub fn place(&self, error: E) -> E {
        error.at(self.text, self.span.clone())
    }

    pub fn place_key(&self, error: E) -> E {
        error.at(self.text, self.key_span.clone())
    }

    pub fn error(&self, message: impl Into<String>) -> E {
        self.place(E::new(message.into()))
    }

    /// Points at `part` of this string, unless escapes hide where it is.
    pub fn error_in(&self, part: Range<usize>, message: impl Into<String>) -> E {
        match self.source() {
            Ok(Source { span, is_verbatim: true, .. }) => {
                E::new(message.into()).at(self.text, span.start + part.start..span.start + part.end)
            }
            _ => self.error(message),
        }
    }

    pub fn key_error(&self, message: impl Into<String>) -> E {
        self.place_key(E::new(message.into()))
    }

    pub fn expected(&self, what: &str) -> E {
        self.error(format!("{} must be {what}", quote(self.key)))
    }

    pub fn entries(&self) -> Result<Vec<Self>, E> {
        let table = self.value.as_table().ok_or_else(|| self.expected("a table"))?;
        Ok(table.iter().map(|(key, value)| self.child(key.get_ref(), key.span(), value)).collect())
    }

    pub fn get(&self, key: &str) -> Option<Self> {
        self.entries().ok()?.into_iter().find(|item| item.key == key)
    }

    pub fn need(&self, key: &str, example: &str) -> Result<Self, E> {
        self.get(key).ok_or_else(|| {
            let error = self.key_error(format!("{} needs {}", quote(self.key), quote(key)));
            error.with_help(format!("add it, such as {key} = {example}"))
        })
    }

    /// Refuses any other key than these.
    pub fn table(&self, known: &[&str]) -> Result<Table<'a, E>, E> {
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
    pub fn one_or_many(&self) -> Vec<Self> {
        match self.value.as_array() {
            Some(list) => list.iter().map(|value| self.child(self.key, self.key_span.clone(), value)).collect(),
            None => vec![self.clone()],
        }
    }

    pub fn string(&self) -> Result<&'a str, E> {
        self.value.as_str().ok_or_else(|| self.expected("a string"))
    }

    /// One of a few words; its position among them.
    pub fn choice(&self, words: &[&str]) -> Result<usize, E> {
        let expected =
            || self.expected(&words.iter().map(|word| format!("\"{word}\"")).collect::<Vec<_>>().join(" or "));
        let typed = self.value.as_str().ok_or_else(expected)?;
        words.iter().position(|&word| word == typed).ok_or_else(|| expected().with_suggestion(typed, words))
    }

    pub fn flag(&self) -> Result<bool, E> {
        self.value.as_bool().ok_or_else(|| self.expected("true or false, without quotes"))
    }

    pub fn whole(&self) -> Result<i64, E> {
        let integer = self.value.as_integer().ok_or_else(|| self.expected("a whole number"))?;
        let whole = i64::from_str_radix(integer.as_str(), integer.radix()).ok();
        whole.filter(|&whole| whole != i64::MIN).ok_or_else(|| self.error("this number is too large"))
    }

    pub fn source(&self) -> Result<Source<'a>, E> {
        let text = self.string()?;
        let raw = &self.text[self.span.clone()];
        let has_escapes = raw.starts_with('"') && raw.contains('\\');
        let start = raw
            .get(1..)
            .filter(|_| !has_escapes)
            .and_then(|inside| inside.find(text))
            .map(|at| self.span.start + 1 + at);
        let span = start.map_or(self.span.clone(), |start| start..start + text.len());
        Ok(Source { text, span, is_verbatim: start.is_some() })
    }
}
