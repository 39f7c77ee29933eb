//! The pieces of JSON that a scene is written with.
//!
//! Not `serde_json`, since a scene is written with rounded numbers and must be safe inside a `<script>`.

use std::fmt::{self, Display, Formatter, Write};

use gridwalk_text::printable;

use crate::encode::round;
use crate::shape::Point;

/// A string that is safe inside a `<script>` too. Tabs are kept, since they part the symbols of a row.
pub struct Text<'a>(pub &'a str);

impl Display for Text<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut text = String::from('"');
        for (index, part) in self.0.split('\t').enumerate() {
            text += if index > 0 { "\\t" } else { "" };
            for c in printable(part).chars() {
                match c {
                    '"' | '\\' | '<' => write!(text, "\\u{:04x}", u32::from(c))?,
                    _ => text.push(c),
                }
            }
        }
        write!(f, "{text}\"")
    }
}

/// Two numbers, without brackets.
pub struct Pair(pub Point);

impl Display for Pair {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", round(self.0.x), round(self.0.y))
    }
}

pub fn list<T>(
    f: &mut Formatter<'_>,
    items: impl IntoIterator<Item = T>,
    mut write: impl FnMut(&mut Formatter<'_>, T) -> fmt::Result,
) -> fmt::Result {
    f.write_str("[")?;
    for (index, item) in items.into_iter().enumerate() {
        f.write_str(if index > 0 { "," } else { "" })?;
        write(f, item)?;
    }
    f.write_str("]")
}

pub fn texts<'a>(f: &mut Formatter<'_>, items: impl IntoIterator<Item = &'a (impl AsRef<str> + 'a)>) -> fmt::Result {
    list(f, items, |f, text| Text(text.as_ref()).fmt(f))
}

/// One flat list of their coordinates.
pub fn points(f: &mut Formatter<'_>, points: impl IntoIterator<Item = Point>) -> fmt::Result {
    list(f, points, |f, point| Pair(point).fmt(f))
}
