//! The flat engine's successors. In `from`, `parent` is already the state's own place on the trail.

use super::labels::Labels;
use super::{Item, Search};
use crate::abort::{Abort, Decline};
use crate::compile::{ClassId, Entry, Forced, Shape, Tag};
use crate::cost;
use crate::engine::parts::CARRIED;
use crate::meter::Meter;
use crate::space::Pos;
use crate::world::Scene;

/// Forced steps taken before the state is queued. Queueing now and then lets long falls merge, and ends loops.
const STEPS_AT_ONCE: usize = if cfg!(debug_assertions) { 2 } else { 16 };

impl<C: ClassId, L: Labels> Search<'_, C, L> {
    #[inline]
    pub(super) fn expand(&mut self, from: Item, meter: &mut Meter) -> Result<(), Abort> {
        meter.work(self.aims)?;
        if !self.mover.tables.is_resting(from.mode) {
            return self.carry(Item { action: CARRIED, ..from }, true);
        }
        for action in self.mover.actions(from.mode, from.pos)? {
            let (from, shape) = (Item { action: action as u32, ..from }, self.mover.tables.actions[action].shape);
            if shape != Shape::Step {
                self.long_move(from, shape, meter)?;
            } else if let Some((pos, entry)) = self.mover.step(action, from.pos)? {
                match stepped(from, pos, entry) {
                    item if self.mover.tables.is_resting(item.mode) => self.offer(item, entry.tag),
                    item => self.carry(item, false)?,
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn offer(&mut self, item: Item, tag: Tag) {
        if let Some(is_novel) = self.labels.admit(tag, item.pos, item.cost) {
            self.enqueue(item, tag, is_novel);
        }
    }

    fn enqueue(&mut self, item: Item, tag: Tag, is_novel: bool) {
        let Some(bound) = &self.bound else {
            if item.cost <= self.limit {
                self.queue.push(item.cost, true, item);
            }
            return;
        };
        let distance = bound.distance(self.mover.board.padded.cell(item.pos));
        match cost::add(item.cost, bound.at(distance, tag.rank)) {
            key if key > self.limit => {}
            key if key <= self.queue.least_key() && is_novel => {
                self.queue.favour(bound.guess(distance, tag.rank), item)
            }
            key => self.queue.push(key, is_novel, item),
        }
    }

    /// Follows forced steps. It stops on a goal cell, so that the main loop can see whether that wins.
    fn carry(&mut self, mut item: Item, was_tested: bool) -> Result<(), Abort> {
        for step in 0..STEPS_AT_ONCE {
            if self.mover.tables.is_resting(item.mode) || (self.goals.contains(item.pos) && (step > 0 || !was_tested)) {
                break;
            }
            match self.mover.forced(item.mode, item.pos)? {
                Forced::Step { to, entry, .. } => item = stepped(item, to, entry),
                Forced::Rest(tag) => item.mode = tag.mode,
                Forced::Lost => return Ok(()),
            }
        }
        self.offer(item, self.mover.tables.tags[item.mode as usize]);
        Ok(())
    }

    #[inline(never)]
    fn long_move(&mut self, from: Item, shape: Shape, meter: &mut Meter) -> Result<(), Abort> {
        match shape {
            Shape::Ray { min, max, is_restartable } => self.ray(from, [min, max], is_restartable, meter),
            Shape::Far => self.far(from, meter),
            _ => self.twins(from, meter),
        }
    }

    fn far(&mut self, from: Item, meter: &mut Meter) -> Result<(), Abort> {
        let (mut ray, mut first, mut last) = (self.mover.ray(from.action as usize, from.pos, u32::MAX), None, None);
        while let Some((pos, entry)) = self.mover.glide(&mut ray)? {
            let item = *last.insert(stepped(last.unwrap_or(from), pos, entry));
            if has_come_round(&mut first, item)? {
                return Ok(());
            }
            meter.tick()?;
        }
        if let Some(item) = last.filter(|_| !ray.is_lost) {
            self.offer(item, self.mover.tables.tags[item.mode as usize]);
        }
        Ok(())
    }

    fn ray(&mut self, from: Item, [min, max]: [u32; 2], is_restartable: bool, meter: &mut Meter) -> Result<(), Abort> {
        let (world, choice) = (self.mover.world, self.mover.tables.actions[from.action as usize].choice);
        let fare = || world.file().motions[choice.motion as usize].clauses.cost.as_ref();
        let scene = Scene { dir: Some(choice.packed_dir()), ..Scene::unknown(world) };
        let fare = is_restartable.then(|| scene.cost(fare(), self.mover.tables.mode(from.mode)).ok()).flatten();
        let (mut item, mut first, mut ray) = (from, None, self.mover.ray(from.action as usize, from.pos, max));
        for count in 1.. {
            let Some((pos, entry)) = self.mover.glide(&mut ray)? else { break };
            item = stepped(item, pos, entry);
            if has_come_round(&mut first, item)? {
                return Decline::RayComesRound.unless(min == 1);
            }
            // If the same move from this cell is no dearer than going on, it covers all the rest.
            let restart = fare.filter(|_| item.mode == from.mode).and_then(|fare| item.cost.checked_sub(fare));
            if restart.is_some_and(|cost| self.labels.has_within(entry.tag, pos, cost)) {
                break;
            }
            if count >= min {
                self.offer(item, entry.tag);
            }
            meter.weigh(|| self.bytes())?;
        }
        Ok(())
    }

    fn twins(&mut self, from: Item, meter: &mut Meter) -> Result<(), Abort> {
        let (action, mut twins) = (from.action as usize, self.mover.twins(from.pos).peekable());
        if let Some(tile) = self.mover.tile_of_equal_twins(from.pos).filter(|_| twins.peek().is_some()) {
            // All twins are alike, so one offer to them all serves every later arrival that is no cheaper.
            let entry = self.mover.land(action, from.pos)?;
            if !entry.is_taken() {
                return Ok(());
            }
            let (key, cost) = ((tile, entry.tag.mode), cost::add(from.cost, entry.cost));
            if let Some(&(_, left_out)) = self.broadcasts.get(&key).filter(|(earlier, _)| *earlier <= cost) {
                if left_out != from.pos {
                    self.offer(stepped(from, left_out, entry), entry.tag);
                }
                return Ok(());
            }
            self.broadcasts.insert(key, (cost, from.pos));
        }
        for pos in twins {
            let entry = self.mover.land(action, pos)?;
            if entry.is_taken() {
                self.offer(stepped(from, pos, entry), entry.tag);
            }
            meter.weigh(|| self.bytes())?;
        }
        Ok(())
    }
}

/// Whether a ray is back where its first step landed. In another mode it would go on, and that is not followed.
#[inline]
fn has_come_round(first: &mut Option<Item>, item: Item) -> Result<bool, Abort> {
    match *first {
        Some(first) if first.pos == item.pos => Decline::RayComesRound.unless(first.mode == item.mode).map(|()| true),
        known => {
            *first = known.or(Some(item));
            Ok(false)
        }
    }
}

#[inline]
fn stepped(from: Item, pos: Pos, entry: Entry) -> Item {
    Item { cost: cost::add(from.cost, entry.cost), pos, mode: entry.tag.mode, ..from }
}
