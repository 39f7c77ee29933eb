//! One step from `here` to `next`.

use super::eval::held;
use super::{Block, Fault, Footing, Mode, NO_BIT, Part, Scene};
use crate::Offset;
use crate::cost::{self, Units};
use crate::rules::expr::Expr;
use crate::rules::held::{Kind, NONE};
use crate::rules::model::{Clauses, Ground, Motion, Pickup};

pub(crate) enum Step {
    Taken { mode: Mode, cost: Units },
    Blocked(Block),
    Lost,
}

/// Works out the `when`s and costs of a step. The transition table has its own, which leaves some for later.
pub(crate) trait Reader {
    fn holds(&mut self, scene: &Scene, when: Option<&Expr>, mode: &[i64]) -> Result<bool, Fault> {
        scene.holds(when, mode)
    }

    fn cost(&mut self, scene: &Scene, cost: Option<&Expr>, mode: &[i64]) -> Result<Units, Fault> {
        scene.cost(cost, mode)
    }
}

pub(super) struct AtOnce;

impl Reader for AtOnce {}

impl Scene<'_> {
    /// `own` are the move's clauses; the later steps of a `distance` have none. `open_sides` is the caller's to test.
    pub fn step(&self, own: Option<&Clauses>, before: &[i64]) -> Result<Step, Fault> {
        self.step_if(own, before, &mut AtOnce, |_| true)
    }

    /// `makes_way` is asked once the `when`s and `do`s have passed, and may change the mode.
    #[inline]
    pub fn step_if(
        &self,
        own: Option<&Clauses>,
        before: &[i64],
        reader: &mut impl Reader,
        makes_way: impl FnOnce(&mut Mode) -> bool,
    ) -> Result<Step, Fault> {
        let world = self.world;
        let is_stay = self.dir == Some(Offset::STAY.pack());
        let next = if is_stay { world.tiles.taken } else { self.present(self.next, before)? };
        let tile = &world.tiles[next.tile];
        if tile.ground == Ground::Wall {
            return Ok(Step::Blocked(Block::Wall));
        }
        if let Footing::Blocked(block) = self.footing {
            return Ok(Step::Blocked(block));
        }
        let tile_clauses = tile.rule.map(|rule| &world.file().tiles[rule as usize].clauses);
        let parts = || {
            [(Part::Move, own), (Part::Tile, tile_clauses)]
                .into_iter()
                .filter_map(|(part, clauses)| Some((part, clauses?)))
        };
        for (part, clauses) in parts() {
            if !reader.holds(self, clauses.when.as_ref(), before)? {
                return Ok(Step::Blocked(Block::Guard(part)));
            }
        }
        let mut mode = Mode::from_slice(before);
        for (_, clauses) in parts() {
            if let Some(var) = self.assign(clauses, &mut mode)? {
                return Ok(Step::Blocked(Block::Range { var }));
            }
        }
        if !makes_way(&mut mode) {
            return Ok(Step::Blocked(Block::Stuck));
        } else if tile.ground == Ground::Deadly || self.footing == Footing::Deadly {
            return Ok(Step::Lost);
        }
        let cost = parts()
            .try_fold(0, |sum, (_, clauses)| Ok(cost::add(sum, reader.cost(self, clauses.cost.as_ref(), before)?)))?;
        if !mode.is_empty() {
            let taken_bit = if tile.pickup == Some(Pickup::Each) { next.taken_bit } else { NO_BIT };
            for bit in [tile.has_bit, taken_bit].into_iter().filter(|&bit| bit != NO_BIT) {
                world.set_bit(&mut mode, bit);
            }
            if let Some(dir) = self.dir.filter(|&dir| world.tracks_heading && !is_stay && dir != NONE) {
                mode[world.heading_slot()] = dir;
            }
        }
        Ok(Step::Taken { mode, cost })
    }

    /// Runs a `do`. Returns the variable that left its range, if one did.
    pub fn assign(&self, clauses: &Clauses, mode: &mut [i64]) -> Result<Option<usize>, Fault> {
        for effect in &clauses.effects {
            let var = &self.world.file().vars[effect.var];
            let [min, max] = self.world.ranges[effect.var];
            let value = match var.kind {
                Kind::Whole => held(self.number(&effect.value, mode)?).filter(|value| (min..=max).contains(value)),
                Kind::Named => held(self.eval(&effect.value, mode)?).filter(|value| var.values.contains(value)),
                Kind::Flag | Kind::Direction => held(self.eval(&effect.value, mode)?),
            };
            let Some(value) = value else { return Ok(Some(effect.var)) };
            *mode.get_mut(effect.var).ok_or(Fault::Unknown)? = value;
        }
        Ok(None)
    }

    /// The least and most times that a move repeats its step. The range is empty if there is no such move.
    pub fn distance(&self, motion: &Motion, mode: &[i64]) -> Result<[u32; 2], Fault> {
        let Some([min, max]) = &motion.distance else { return Ok([1, 1]) };
        let times = |count: i128| count.clamp(0, u32::MAX.into()) as u32;
        let (min, max) = (self.number(min, mode)?, self.number(max, mode)?);
        Ok(if min > max { [1, 0] } else { [times(min).max(1), times(max)] })
    }
}
