//! Spaces as floor, under rules that do not list them. To list the space would stop it from separating cells.

use super::model::{At, Ground, RuleFile};

impl RuleFile {
    /// Whether a symbol is floor and nothing more: no coin, door, target, start or the like.
    pub fn is_plain_floor(&self, symbol: char) -> bool {
        let Some(tile) = self.tile_rule(symbol.into()).map(|(rule, _)| &self.tiles[rule]) else { return false };
        let is_plain = tile.ground == Ground::Floor
            && tile.pickup.is_none()
            && tile.clauses.when.is_none()
            && tile.clauses.effects.is_empty();
        let of_hazards = self.hazards.iter().flat_map(|hazard| [&hazard.at, &hazard.stopped_by]);
        let of_pieces = self.pieces.iter().flat_map(|piece| [&piece.at, &piece.stopped_by, &piece.sinks]);
        let is_in_set = self.sets.iter().chain(of_hazards).chain(of_pieces).any(|set| set.contains(&symbol));
        let is_end = self.start_at.iter().chain(&self.goal_at).flat_map(At::symbols).any(|&end| end == symbol);
        is_plain && !is_in_set && !is_end
    }

    /// Whether a space may stand for `.`.
    pub fn has_plain_dot(&self) -> bool {
        self.listed.contains_key(&'.') && self.is_plain_floor('.')
    }

    /// Whether the rules are like Sokoban's: they list the space, and have a piece at `$`.
    pub fn has_boxes(&self) -> bool {
        self.listed.contains_key(&' ')
            && !self.takes_space_for_dot
            && self.pieces.iter().any(|kind| kind.at.contains(&'$'))
    }

    /// The same file, under which a map may hold a space where it would hold `.`. The built-in files are so.
    pub(super) fn with_space_for_dot(mut self) -> RuleFile {
        if self.has_plain_dot() && !self.listed.contains_key(&' ') {
            self.listed.insert(' ', self.listed[&'.']);
            self.takes_space_for_dot = true;
        }
        self
    }
}
