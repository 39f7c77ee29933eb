//! What a spreadsheet leaves in doubt.

use gridwalk_text::{line_number, quote};

use super::{Sheet, TO_CHOOSE};
use crate::map::read::lines::span_of;
use crate::map::read::{Notes, legend};
use crate::{Content, Error, Map, Result};

impl<'a> Sheet<'a> {
    /// Where commas do not part the cells, `1.250` is a decimal in one country and 1250 in the next. It is a decimal if
    /// another number's point can be nothing else, or if every number has one.
    pub(super) fn check_thousands(&self) -> Result<()> {
        let fields = || self.rows.iter().flat_map(|line| self.fields(line)).map(|field| self.splitter.unquoted(field));
        let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
        for (mark, name) in [('.', "point"), (',', "comma")].into_iter().filter(|_| self.delimiter != ',') {
            let parts =
                |field: &'a str| field.trim_start_matches('-').split_once(mark).filter(|(whole, _)| is_digits(whole));
            let is_unsure = |field: &&'a str| {
                parts(field).is_some_and(|(whole, rest)| {
                    whole.len() <= 3 && !whole.starts_with('0') && rest.len() == 3 && is_digits(rest)
                })
            };
            let Some(unsure) = fields().find(is_unsure) else { continue };
            if fields().any(is_digits) && !fields().any(|field| parts(field).is_some() && !is_unsure(&field)) {
                return Err(Error::new(format!("the {name} in {} could mark decimals or thousands", quote(unsure)))
                    .at(self.splitter.text, span_of(self.splitter.text, unsure))
                    .with_help("write a whole number without it, and a decimal with another digit or one fewer"));
            }
        }
        Ok(())
    }

    pub(super) fn note_guesses(&self, map: &Map, first_blank: Option<usize>, notes: &mut Notes) {
        let line = |at| line_number(self.splitter.text, at);
        if let Some(above) = &self.above {
            let note = Error::new(format!("the blank row on line {} is left out", line(above.start)));
            notes.push(note.with_help("put a floor's symbol in it to keep it"));
        }
        let Some(at) = first_blank else { return };
        let taken_for = |what: &str, other| {
            Error::new(format!("blank cells among numbers, as on line {}, are taken for {what}", line(at)))
                .with_remedy(TO_CHOOSE, legend(" ", other))
        };
        if self.blank == Some(Content::NOT_A_NUMBER) {
            notes.push(taken_for("`nan`, a wall", '.'));
        } else if self.rows.iter().all(|row| self.fields(row).next() == Some("")) {
            notes
                .push(Error::new("the blank first column is taken for floor").with_help("delete it if it is a margin"));
        } else if map
            .contents()
            .filter(|&content| Some(content) != self.blank)
            .filter_map(Content::to_f64)
            .any(|number| number != 1.0)
        {
            notes.push(taken_for("floor", '#'));
        }
    }
}
