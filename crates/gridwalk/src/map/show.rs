//! A map as text that reads back.

use std::fmt::{self, Write};

use super::Map;

/// Bare rows of symbols; separated by spaces if some cell holds a number of several characters, or by commas if
/// another holds a space. A single column with such a number is a list of lists, since its rows would read as packed.
impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_separated = self.contents().any(|content| content.to_char().is_none());
        if is_separated && self.cols == 1 {
            let row = |index| match self.content_at(index).to_char() {
                Some(c) if !c.is_ascii_digit() => format!("[{:?}]", c.to_string()),
                _ => format!("[{}]", self.content_at(index)),
            };
            return writeln!(f, "[{}]", (0..self.rows).map(row).collect::<Vec<_>>().join(",\n "));
        }
        let separator = if self.store.find(' '.into()).is_some() { ',' } else { ' ' };
        let mut line = String::new();
        for row in 0..self.rows {
            line.clear();
            for col in 0..self.cols {
                if is_separated && col > 0 {
                    line.push(separator);
                }
                let content = self.content_at(row * self.cols + col);
                match content.to_char() {
                    Some(c) => line.push(c),
                    None => write!(line, "{content}")?,
                }
            }
            writeln!(f, "{line}")?;
        }
        Ok(())
    }
}

impl fmt::Debug for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Map of {} by {}", self.rows, self.cols)?;
        if self.len() <= 10_000 { write!(f, "\n{self}") } else { Ok(()) }
    }
}
