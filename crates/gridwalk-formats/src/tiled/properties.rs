//! Custom properties, as names that a legend can use.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use crate::names::{Name, Names, Sort};
use crate::xml::Element;

/// Each name with its value as text. A property that is a class of several values has none.
#[derive(Clone, Default, Deserialize)]
#[serde(from = "Value")]
pub struct Properties(BTreeMap<String, String>);

impl From<Value> for Properties {
    /// Before Tiled 1.2 they were one object, and since then a list.
    fn from(written: Value) -> Properties {
        let text = |value: &Value| match value {
            Value::String(text) => text.clone(),
            Value::Bool(_) | Value::Number(_) => value.to_string(),
            _ => String::new(),
        };
        Properties(match &written {
            Value::Object(values) => values.iter().map(|(name, value)| (name.clone(), text(value))).collect(),
            Value::Array(items) => items.iter().map(|item| (text(&item["name"]), text(&item["value"]))).collect(),
            _ => BTreeMap::new(),
        })
    }
}

impl Properties {
    pub fn of(owner: Element) -> Properties {
        let property = |element: Element| {
            (
                element.text("name").unwrap_or_default(),
                element.text("value").unwrap_or_else(|| element.texts().collect()),
            )
        };
        Properties(owner.all("properties").flat_map(|list| list.all("property")).map(property).collect())
    }

    /// These, and those of `inherited` that they do not replace.
    pub fn over(mut self, inherited: &Properties) -> Properties {
        for (name, value) in &inherited.0 {
            self.0.entry(name.clone()).or_insert_with(|| value.clone());
        }
        self
    }

    /// About what a copy takes.
    pub fn bytes(&self) -> usize {
        self.0.iter().map(|(name, value)| name.len() + value.len() + 64).sum()
    }

    /// `NAME=VALUE` for each, and `NAME` alone unless the value is false or zero.
    pub fn names(&self, names: &mut Names) -> Vec<Name> {
        let mut own = Vec::new();
        for (name, value) in &self.0 {
            let is_off = value.eq_ignore_ascii_case("false") || value.parse() == Ok(0.0);
            own.extend(names.add(Sort::Property, name).filter(|_| !is_off));
            if !value.is_empty() {
                own.extend(names.add(Sort::Property, &format!("{name}={value}")));
            }
        }
        own
    }
}
