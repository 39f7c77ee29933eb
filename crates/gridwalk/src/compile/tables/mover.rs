//! Steps on a board, by the tables: single ones with their `open_sides`, rays, twins and forced steps.

use std::ops::Range;

use super::{Action, BLOCKED, Entry, Shape, Tables, Tag};
use crate::abort::Abort;
use crate::compile::{Board, ClassId};
use crate::space::Pos;
use crate::world::{NO_BIT, World};

pub(crate) struct Mover<'a, C> {
    pub world: &'a World,
    pub board: &'a Board,
    pub grid: &'a [C],
    pub tables: &'a mut Tables,
}

pub(crate) enum Forced {
    Step { to: Pos, action: u32, entry: Entry },
    Lost,
    Rest(Tag),
}

/// A move with a `distance`, under way.
pub(crate) struct Ray {
    action: usize,
    pos: Pos,
    /// The mode after the last step, and the mode and context that `action` is for.
    mode: Option<u32>,
    line: Option<(u32, usize)>,
    steps_left: u32,
    pub is_lost: bool,
}

impl<'a, C: ClassId> Mover<'a, C> {
    #[inline]
    pub fn class(&self, pos: Pos) -> usize {
        self.grid[pos.index()].index()
    }

    #[inline]
    pub fn context(&self, pos: Pos) -> usize {
        self.board.context(self.grid, pos)
    }

    /// The moves on offer to a resting mode, or the forced steps that an unsettled one tries.
    #[inline]
    pub fn actions(&mut self, mode: u32, pos: Pos) -> Result<Range<usize>, Abort> {
        self.tables.row(mode, self.context(pos))
    }

    /// Whether this mode wins here, if this is a goal cell.
    #[inline]
    pub fn wins(&mut self, mode: u32, pos: Pos) -> Result<bool, Abort> {
        self.tables.wins(mode, self.context(pos))
    }

    /// What comes of an action that lands here.
    #[inline]
    pub fn land(&mut self, action: usize, to: Pos) -> Result<Entry, Abort> {
        self.tables.entry(action, self.class(to))
    }

    /// One step of an action, unless it is blocked or loses.
    #[inline(always)]
    pub fn step(&mut self, action: usize, from: Pos) -> Result<Option<(Pos, Entry)>, Abort> {
        let (to, entry) = self.try_step(action, from)?;
        Ok(entry.is_taken().then(|| (self.board.padded.home(to), entry)))
    }

    /// The place may be a ghost.
    #[inline(always)]
    fn try_step(&mut self, action: usize, from: Pos) -> Result<(Pos, Entry), Abort> {
        let Action { delta, open_sides, choice, .. } = self.tables.actions[action];
        let is_open = |side| !self.board.classes.is_wall[self.class(from.plus(self.board.padded.delta(side)))];
        let (to, has_room) = (from.plus(delta), self.world.space.has_room(choice.dir, open_sides, is_open));
        Ok((to, if has_room { self.land(action, to)? } else { Entry::dead_end(BLOCKED) }))
    }

    pub fn ray(&self, action: usize, from: Pos, most_steps: u32) -> Ray {
        Ray { action, pos: from, mode: None, line: None, steps_left: most_steps, is_lost: false }
    }

    /// The next step of a ray, until it is blocked, lost or at its end.
    #[inline]
    pub fn glide(&mut self, ray: &mut Ray) -> Result<Option<(Pos, Entry)>, Abort> {
        let Some(steps_left) = ray.steps_left.checked_sub(1) else { return Ok(None) };
        if let Some(line) = ray.mode.map(|mode| (mode, self.context(ray.pos)))
            && ray.line.replace(line) != Some(line)
        {
            ray.action = self.tables.glide(self.tables.actions[ray.action].choice, line.0, line.1)?;
        }
        let (to, entry) = self.try_step(ray.action, ray.pos)?;
        if !entry.is_taken() {
            ray.is_lost = !entry.is_blocked();
            return Ok(None);
        }
        (ray.pos, ray.mode, ray.steps_left) = (self.board.padded.home(to), Some(entry.tag.mode), steps_left);
        Ok(Some((ray.pos, entry)))
    }

    pub fn twins(&self, from: Pos) -> impl Iterator<Item = Pos> + use<'a, C> {
        let padded = &self.board.padded;
        self.world.twins(padded.cell(from)).map(|twin| padded.pos(twin))
    }

    /// The tile of this cell, if all its twins are of its class. They are unless they can be used up, or differ
    /// in their footing.
    pub fn tile_of_equal_twins(&self, pos: Pos) -> Option<u32> {
        let spot = self.world.spot(self.board.padded.cell(pos));
        (spot.taken_bit == NO_BIT && !self.board.classes.footings.is_graded).then_some(spot.tile)
    }

    /// The first forced step that is not blocked, for a mode that is unsettled.
    #[inline]
    pub fn forced(&mut self, mode: u32, pos: Pos) -> Result<Forced, Abort> {
        for action in self.actions(mode, pos)? {
            let to = match self.tables.actions[action] {
                Action { shape: Shape::Twin, .. } => self.first_twin(action, pos)?,
                Action { delta, .. } => Some(pos.plus(delta)),
            };
            let Some(to) = to else { continue };
            match self.land(action, to)? {
                entry if entry.is_taken() => {
                    return Ok(Forced::Step { to: self.board.padded.home(to), action: action as u32, entry });
                }
                entry if entry.is_blocked() => {}
                _ => return Ok(Forced::Lost),
            }
        }
        Ok(Forced::Rest(self.tables.tags[self.tables.rests[mode as usize] as usize]))
    }

    fn first_twin(&mut self, action: usize, from: Pos) -> Result<Option<Pos>, Abort> {
        let tries = if self.tile_of_equal_twins(from).is_some() { 1 } else { usize::MAX };
        for twin in self.twins(from).take(tries) {
            if !self.land(action, twin)?.is_blocked() {
                return Ok(Some(twin));
            }
        }
        Ok(None)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.grid) + self.tables.bytes()
    }
}
