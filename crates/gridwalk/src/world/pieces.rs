//! Where the pieces are in a mode, and how one of them moves.
//!
//! Each kind has a run of slots. They hold the positions of its pieces in reading order, and then [`GONE`] for each
//! that has vanished.

use std::ops::Range;

use gridwalk_text::quote;

use super::{Mode, Scene, World};
use crate::error::abort::Abort;
use crate::rules::model::Ground;
use crate::{Cell, Error, Offset, Result, State};

pub(crate) const GONE: i64 = i64::MAX;

/// What the map has in store for a piece's step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Path {
    Shut,
    /// It sinks there, or leaves by a deadly edge.
    Vanishes(Cell),
    /// It goes there, unless somebody is in the way.
    To(Cell),
}

/// What came of moving a piece.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shove {
    Moved,
    Stuck,
    Endless,
}

impl World {
    /// Adds the slots of each kind to the first mode, with room for those of a state that play goes on from.
    pub(super) fn place_pieces(&mut self, resumed: Option<&State>) {
        for piece in &self.rules.file.pieces {
            let (store, first) = (self.map.store(), self.first_mode.len());
            let starts = piece.at.iter().filter_map(|&c| store.find(c.into())).flat_map(|id| store.positions(id));
            self.first_mode.extend(starts.map(|index| index as i64));
            self.first_mode[first..].sort_unstable();
            let given = resumed.into_iter().flat_map(State::pieces).filter(|(kind, _)| *kind == piece.name);
            self.first_mode
                .resize(self.first_mode.len().max(first + given.map(|(_, cells)| cells.len()).sum::<usize>()), GONE);
            self.piece_slots.push(first..self.first_mode.len());
        }
    }

    /// The slots of all the pieces. They are the last of a mode.
    pub fn all_piece_slots(&self) -> Range<usize> {
        self.piece_slots.first().map_or(self.first_mode.len(), |slots| slots.start)..self.first_mode.len()
    }

    /// In reading order.
    pub fn pieces<'a>(&'a self, kind: usize, mode: &'a [i64]) -> impl Iterator<Item = Cell> + 'a {
        let places = mode[self.piece_slots[kind].clone()].iter().take_while(|&&place| place != GONE);
        places.map(|&place| self.map.cell(place as usize))
    }

    /// The kind of piece that stands on a cell.
    pub fn piece_at(&self, cell: Cell, mode: &[i64]) -> Option<usize> {
        let place = self.map.index(cell)? as i64;
        self.piece_slots.iter().position(|slots| mode[slots.clone()].binary_search(&place).is_ok())
    }

    pub fn path(&self, kind: usize, from: Cell, step: Offset, mode: &[i64]) -> Path {
        let (rule, to) = (&self.file().pieces[kind], self.space.step(from, step));
        match self.tile(to, mode) {
            _ if to == from || self.is_walled(from, step) => Path::Shut,
            tile if tile.is_among(&rule.sinks) => Path::Vanishes(to),
            tile if tile.ground == Ground::Wall || tile.is_among(&rule.stopped_by) => Path::Shut,
            _ if self.map.index(to).is_none() => Path::Vanishes(to),
            _ => Path::To(to),
        }
    }

    fn is_free(&self, cell: Cell, agent: Cell, mode: &[i64]) -> bool {
        cell != agent && self.piece_at(cell, mode).is_none()
    }

    /// Takes a piece to the end of a path that is not shut.
    fn relocate(&self, kind: usize, from: Cell, end: Path, mode: &mut Mode) {
        let place = |cell| self.map.index(cell).map_or(GONE, |index| index as i64);
        if let Path::Vanishes(sink) = end
            && self.file().pieces[kind].fills
            && place(sink) != GONE
        {
            self.set_bit(mode, self.spot(sink).taken_bit);
        }
        let places = &mut mode[self.piece_slots[kind].clone()];
        if let Ok(slot) = places.binary_search(&place(from)) {
            let to = if let Path::To(cell) = end { place(cell) } else { GONE };
            // They stay in order, and only those between the two places shift.
            let after = places.partition_point(|&other| other < to);
            places[slot] = to;
            if after > slot { places[slot..after].rotate_left(1) } else { places[after..=slot].rotate_right(1) }
        }
    }

    /// A piece's step, with its slide or its chain.
    pub(super) fn shove(&self, (kind, from): (usize, Cell), step: Offset, agent: Cell, mode: &mut Mode) -> Shove {
        let (rule, mut at) = (&self.file().pieces[kind], from);
        // Pieces of a kind are alike, so moving a chain on is moving its first piece past its last.
        let end = loop {
            match self.path(kind, at, step, mode) {
                Path::To(to) if to == from => return if rule.slides { Shove::Endless } else { Shove::Stuck },
                Path::To(to) if self.is_free(to, agent, mode) && rule.slides => at = to,
                Path::To(to) if self.is_free(to, agent, mode) => break Path::To(to),
                Path::To(to) if rule.chain && self.piece_at(to, mode) == Some(kind) => at = to,
                sunk @ Path::Vanishes(_) => break sunk,
                _ if rule.slides && at != from => break Path::To(at),
                _ => return Shove::Stuck,
            }
        };
        self.relocate(kind, from, end, mode);
        Shove::Moved
    }

    /// Lets the first piece that can fall take one step, and tells its kind.
    pub(super) fn drop_piece(&self, agent: Cell, mode: &mut Mode) -> Result<Option<usize>, Abort> {
        let mut first = None;
        for (kind, rule) in self.file().pieces.iter().enumerate() {
            let Some(falls) = &rule.falls else { continue };
            let step = Scene::unknown(self).direction(falls, mode).map_err(|fault| self.abort(fault))?;
            let Some(step) = step.filter(|&step| step != Offset::STAY) else { continue };
            self.check_one_cell(step, &rule.name, &falls.span)?;
            let can_fall = |&(_, path): &(Cell, Path)| match path {
                Path::To(to) => self.is_free(to, agent, mode),
                other => other != Path::Shut,
            };
            let falling = self.pieces(kind, mode).map(|cell| (cell, self.path(kind, cell, step, mode))).find(can_fall);
            first =
                first.into_iter().chain(falling.map(|(cell, path)| (cell, kind, path))).min_by_key(|&(cell, ..)| cell);
        }
        Ok(first.map(|(cell, kind, path)| {
            self.relocate(kind, cell, path, mode);
            kind
        }))
    }

    /// For a direction that was worked out, in which `owner` would move a piece.
    pub(super) fn check_one_cell(&self, step: Offset, owner: &str, span: &Range<usize>) -> Result<(), Error> {
        let message = || format!("{} would move a piece by {step}, and a piece's step is one cell long", quote(owner));
        if step.is_one_cell() { Ok(()) } else { Err(self.file().error_at(message(), span)) }
    }
}
