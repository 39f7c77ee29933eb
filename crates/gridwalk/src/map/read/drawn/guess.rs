//! Whether a level's spaces are its floor.

use gridwalk_text::line_number;

use super::about_spaces;
use super::drawing::{Drawing, width};
use crate::map::read::Notes;
use crate::map::read::rows::Parsed;
use crate::{Content, Error};

impl Drawing<'_, '_> {
    /// For lines that also read as packed or separated rows.
    pub fn is_likelier_than(&self, plain: &Parsed, notes: &mut Notes) -> bool {
        let (splitter, alphabet) = (&self.splitter, self.splitter.alphabet);
        let is_packed = || self.lines.iter().all(|line| splitter.is_packed(line));
        let has_blank_row = self.lines.iter().any(self.is_full_blank());
        let is_staggered = self.written().any(|row| row.starts_with(char::is_whitespace));
        let is_ground = |content: Content| content.to_char().is_none_or(|c| alphabet.is_ground(c));
        if plain.map.contents().any(is_ground) {
            let is_drawn = has_blank_row || (is_staggered && self.common_length().is_some());
            return is_drawn && is_packed() && !self.has_tabs();
        }
        if self.has_tabs() {
            return false;
        }
        let is_bare = alphabet.is_bare(&plain.map);
        if is_packed() {
            return has_blank_row || (is_staggered && (is_bare || self.common_length().is_some()));
        }
        let is_drawn = is_bare && (has_blank_row || !self.is_evenly_spaced());
        if is_drawn {
            let note = Error::new("the spaces are taken for floor, though they could separate cells");
            notes.push(note.with_help("put commas between cells to separate them, or `.` for floor"));
        } else if is_bare || alphabet.rules.is_some() {
            notes.push(about_spaces("the spaces are taken to separate cells, and not for floor"));
        }
        is_drawn
    }

    /// For lines that do not read otherwise. A slip in packed or separated rows must stay an error.
    pub fn is_plausible(&self, notes: &mut Notes) -> bool {
        let (splitter, alphabet) = (&self.splitter, self.splitter.alphabet);
        let has = |part: &str| self.written().any(|row| row.contains(part));
        let has_any = |test: &dyn Fn(char) -> bool| self.written().any(|row| row.contains(test));
        let has_spaces = self.written().any(|row| row.trim_end().contains([' ', '\u{A0}']));
        let is_wall = |c: char| alphabet.meaning(c.into()) == '#'.into();
        let has_walls_of_ones = has("111") && !has_any(&|c| c != '1' && alphabet.is_ground(c));
        if self.has_tabs() || (self.is_evenly_spaced() && has_spaces) {
            return false;
        }
        if !has_any(&|c| alphabet.is_ground(c)) || (has_walls_of_ones && has_spaces) {
            return has_spaces || has_any(&is_wall);
        }
        // The map has other floor as well, so its spaces need more to speak for them.
        let written = || self.lines.iter().filter(|line| !splitter.is_blank(line));
        let separated = written().filter(|line| !splitter.is_packed(line) && splitter.width(line).is_some()).count();
        let widest = self.widest();
        let mut short_rows = self.written().filter(|row| width(row) < widest);
        let is_drawn = has_spaces
            && !has("\"")
            && (2 * separated < written().count() || self.written().filter(|row| row.contains("##")).count() > 1)
            && (has("##") || !has_any(&|c| c.is_ascii_digit()))
            && short_rows.clone().all(|row| row.trim_end().ends_with(is_wall));
        if is_drawn && alphabet.rules.is_some() && short_rows.next().is_some() {
            notes.push(Error::new("spaces are taken for floor, and rows that are short are filled out with them"));
        }
        is_drawn
    }

    /// A line of spaces above or below the map is no row, though it may be meant as one.
    pub fn note_outer_rows(&self, notes: &mut Notes) {
        let neighbours = [self.outer[0].last(), self.outer[1].first()];
        let is_full_blank = self.is_full_blank();
        if let Some(line) = neighbours.into_iter().flatten().find(|line| is_full_blank(line)) {
            let number = line_number(self.splitter.text, line.start);
            notes.push(about_spaces(format!("line {number} holds only spaces, and is left out")));
        }
    }
}
