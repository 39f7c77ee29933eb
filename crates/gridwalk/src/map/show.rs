//! A map as text that reads back.

use std::fmt::{self, Write};
use std::ops::Range;

use super::Map;
use crate::space::geometry::ORTHOGONAL;

/// Bare rows of symbols; separated by spaces if some cell holds a number of several characters, or by commas if
/// another holds a space. A single column with such a number is a list of lists, since its rows would read as packed.
/// An empty line parts floors, and thin walls are drawn as posts and bars. Those read back under rules that have them.
impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (is_separated, height) =
            (self.contents().any(|content| content.to_char().is_none()), self.rows / self.floors);
        for top in (0..self.rows).step_by(height) {
            f.write_str(if top > 0 { "\n" } else { "" })?;
            match top..top + height {
                rows if self.has_thin_walls() => self.write_drawing(f, rows)?,
                rows if is_separated && self.cols == 1 => self.write_column(f, rows)?,
                rows => self.write_rows(f, rows, is_separated)?,
            }
        }
        Ok(())
    }
}

impl Map {
    fn write_column(&self, f: &mut fmt::Formatter<'_>, rows: Range<usize>) -> fmt::Result {
        let row = |index| match self.content_at(index).to_char() {
            Some(c) if !c.is_ascii_digit() => format!("[{:?}]", c.to_string()),
            _ => format!("[{}]", self.content_at(index)),
        };
        writeln!(f, "[{}]", rows.map(row).collect::<Vec<_>>().join(",\n "))
    }

    fn write_drawing(&self, f: &mut fmt::Formatter<'_>, rows: Range<usize>) -> fmt::Result {
        let [up, down, left, right] = ORTHOGONAL;
        let width = 2 + self.contents().map(|content| content.to_string().chars().count()).max().unwrap_or(1);
        let (bar, gap) = ("-".repeat(width), " ".repeat(width));
        let posts = |f: &mut fmt::Formatter<'_>, row, side| {
            (0..self.cols)
                .try_for_each(|col| write!(f, "+{}", if self.has_thin_wall((row, col), side) { &bar } else { &gap }))?;
            writeln!(f, "+")
        };
        let upright = |row, col, side| if self.has_thin_wall((row, col), side) { '|' } else { ' ' };
        for row in rows.clone() {
            posts(f, row, up)?;
            for col in 0..self.cols {
                write!(f, "{}{:^width$}", upright(row, col, left), self.content_at(row * self.cols + col).to_string())?;
            }
            writeln!(f, "{}", upright(row, self.cols - 1, right))?;
        }
        posts(f, rows.end - 1, down)
    }

    fn write_rows(&self, f: &mut fmt::Formatter<'_>, rows: Range<usize>, is_separated: bool) -> fmt::Result {
        let separator = if self.store.find(' '.into()).is_some() { ',' } else { ' ' };
        let mut line = String::new();
        for row in rows {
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
