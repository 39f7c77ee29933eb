//! Spaces as floor, under rules that do not list them. To list the space would stop it from separating cells.
//!
//! The built-in files let the text decide. A user's file reads spaces as separators wherever that gives a map, as it
//! always has, and lets the text decide only where it does not.

use std::sync::Arc;

use super::model::{At, Ground, RuleFile};
use crate::Rules;

impl RuleFile {
    /// Whether a space may stand for `.`: not where that is a coin, a target or the like.
    pub fn may_take_space_for_dot(&self) -> bool {
        let Some(dot) = self.listed.get(&'.').map(|&(rule, _)| &self.tiles[rule]) else { return false };
        let is_plain = dot.ground == Ground::Floor
            && dot.pickup.is_none()
            && dot.clauses.when.is_none()
            && dot.clauses.effects.is_empty();
        let of_hazards = self.hazards.iter().flat_map(|hazard| [&hazard.at, &hazard.stopped_by]);
        let of_pieces = self.pieces.iter().flat_map(|piece| [&piece.at, &piece.stopped_by, &piece.sinks]);
        let is_in_set = self.sets.iter().chain(of_hazards).chain(of_pieces).any(|set| set.contains(&'.'));
        let is_end = self.start_at.iter().chain(&self.goal_at).flat_map(At::symbols).any(|&symbol| symbol == '.');
        is_plain && !is_in_set && !is_end && !self.listed.contains_key(&' ')
    }

    /// The same file, in which a space is what `.` is unless the text shows it to be a separator.
    pub(super) fn guessing_spaces(mut self) -> RuleFile {
        if self.may_take_space_for_dot() {
            self.listed.insert(' ', self.listed[&'.']);
            self.guesses_spaces = true;
        }
        self
    }
}

impl Rules {
    /// For a second try at a text that cannot be read under these rules as they are.
    pub(crate) fn guessing_spaces(&self) -> Option<Rules> {
        let own = self.file.may_take_space_for_dot().then_some(&self.file)?;
        let file = RuleFile::load(&own.text, own.name.as_deref()).ok()?;
        Some(self.with_file(Arc::new(file.guessing_spaces())))
    }
}
