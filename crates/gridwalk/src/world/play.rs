//! The ways in which a move can be made, up to where the agent begins to settle.

use super::pieces::Shove;
use super::{Aim, Block, Choice, Fault, Footing, LoopWatch, Loss, Mode, Scene, Step, Way, World};
use crate::cost::Units;
use crate::error::abort::Abort;
use crate::rules::hazard::Contact;
use crate::rules::held::NONE;
use crate::rules::model::Ground;
use crate::rules::piece::Grip;
use crate::{Cell, Offset};

#[derive(Clone)]
pub(crate) struct Agent {
    pub cell: Cell,
    pub mode: Mode,
    /// Paid since the start.
    pub cost: Units,
}

/// What came of a step.
pub(crate) enum Landing {
    Taken(Agent),
    Blocked(Block),
    Lost(Loss),
    /// The move cannot end here, and goes on.
    Passing,
}

impl World {
    pub fn abort(&self, fault: Fault) -> Abort {
        Abort::Failed(self.explain(fault))
    }

    /// The agent's `count`-th step in a choice.
    pub fn land(&self, from: &Agent, choice: Choice) -> Result<Landing, Abort> {
        let motion = &self.file().motions[choice.motion as usize];
        let cell = self.target(from.cell, choice);
        let is_open = |cell: Cell| self.tile(cell, &from.mode).ground != Ground::Wall;
        let is_side_open =
            |side| is_open(self.space.step(from.cell, side)) && !self.is_corner_walled(from.cell, choice.dir, side);
        if !self.space.has_room(choice.dir, self.open_sides(choice), is_side_open) {
            return Ok(Landing::Blocked(if is_open(cell) { Block::Sides } else { Block::Wall }));
        }
        let (mut scene, pushed) = (Scene::stepping(self, from.cell, choice), motion.handles(Grip::Push));
        if self.has_hazards_or_pieces() && scene.footing == Footing::Clear && cell != from.cell && is_open(cell) {
            scene.footing = match (self.piece_at(cell, &from.mode), pushed) {
                (found, Some(kind)) if found != pushed => Footing::Blocked(Block::NothingToPush(kind as u32)),
                (Some(kind), None) => Footing::Blocked(Block::Piece(kind as u32)),
                _ if self.map.index(cell).is_none() => Footing::Clear,
                _ => self.contact(from, cell)?,
            };
        }
        let (own, mut shove) = ((choice.count == 1 && !motion.is_an_order()).then_some(&motion.clauses), Shove::Moved);
        let push = |mode: &mut Mode| {
            shove = pushed.map_or(Shove::Moved, |kind| self.shove((kind, cell), choice.dir, from.cell, mode));
            shove == Shove::Moved
        };
        Ok(match scene.step_if(own, &from.mode, &mut super::step::AtOnce, push).map_err(|fault| self.abort(fault))? {
            Step::Taken { mode, cost } => {
                Landing::Taken(Agent { cell, mode, cost: self.file().combine(from.cost, cost) })
            }
            _ if shove == Shove::Endless => Landing::Lost(Loss::PieceLoop { kind: pushed.unwrap_or(0) }),
            Step::Blocked(block) => Landing::Blocked(block),
            Step::Lost if self.hazards.is_empty() || scene.footing == Footing::Clear => {
                Landing::Lost(Loss::Deadly { motion: choice.motion as usize, cell })
            }
            Step::Lost => {
                let hazard = self.catcher(cell, &from.mode, Some(Contact::Deadly))?.unwrap_or(0);
                Landing::Lost(Loss::Caught { hazard, cell, is_at_tick: false })
            }
        })
    }

    /// The aims of all the moves in the order of the file, each with its move's number.
    pub fn move_aims(&self) -> impl Iterator<Item = (usize, &Aim)> {
        let aims = self.aims[..self.file().move_count].iter().enumerate();
        aims.flat_map(|(motion, aims)| aims.iter().map(move |aim| (motion, aim)))
    }

    /// The same for the forced moves.
    pub fn forced_aims(&self) -> impl Iterator<Item = (usize, &Aim)> {
        let aims = self.aims.iter().enumerate().skip(self.file().move_count);
        aims.flat_map(|(motion, aims)| aims.iter().map(move |aim| (motion, aim)))
    }

    /// Tries one aim of a move or forced move in every way, in order, until `report` returns something.
    pub fn attempt<T>(
        &self,
        from: &Agent,
        motion: usize,
        aim: &Aim,
        mut report: impl FnMut(Choice, Landing) -> Result<Option<T>, Abort>,
    ) -> Result<Option<T>, Abort> {
        let scene = Scene::at(self, from.cell);
        let Some(mut choice) = aim.aimed(motion, &scene, &from.mode).map_err(|fault| self.abort(fault))? else {
            return Ok(None);
        };
        let rule = &self.file().motions[motion];
        if rule.handling.is_some() {
            if choice.dir == Offset::STAY {
                return Ok(None);
            }
            self.check_one_cell(choice.dir, &rule.name, &rule.span)?;
        }
        if choice.way == Way::Twin {
            return self.attempt_twins(from, choice, report);
        } else if rule.is_an_order() {
            return self.attempt_orders(from, choice, report);
        } else if rule.is_far {
            return self.attempt_far(from, choice, report);
        }
        let [min, max] = scene.distance(rule, &from.mode).map_err(|fault| self.abort(fault))?;
        // Staying again changes nothing.
        let [min, max] = if choice.dir == Offset::STAY { [1, u32::from(min <= max)] } else { [min, max] };
        let mut passing = None;
        for count in 1..=max {
            choice.count = count;
            let landing = self.land(passing.as_ref().unwrap_or(from), choice)?;
            match &landing {
                Landing::Taken(agent) if count < max => passing = Some(agent.clone()),
                _ => return report(choice, landing),
            }
            if let Some(found) = report(choice, if count >= min { landing } else { Landing::Passing })? {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    fn attempt_orders<T>(
        &self,
        from: &Agent,
        choice: Choice,
        mut report: impl FnMut(Choice, Landing) -> Result<Option<T>, Abort>,
    ) -> Result<Option<T>, Abort> {
        let by = self.file().motions[choice.motion as usize].handles(Grip::By);
        let pieces = by.iter().flat_map(|&kind| self.pieces(kind, &from.mode)).filter_map(|cell| self.map.index(cell));
        for way in pieces.map(|piece| Way::By(piece as u32)).chain(by.is_none().then_some(Way::Step)) {
            let pause = || report(choice, Landing::Passing).map(drop);
            let (choice, landing) = self.obey(from, Choice { way, ..choice }, |_| {}, pause)?;
            if let Some(found) = report(choice, landing)? {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    fn attempt_far<T>(
        &self,
        from: &Agent,
        mut choice: Choice,
        mut report: impl FnMut(Choice, Landing) -> Result<Option<T>, Abort>,
    ) -> Result<Option<T>, Abort> {
        let (mut landing, mut loops) = (self.land(from, choice)?, LoopWatch::default());
        while let Landing::Taken(agent) = &landing {
            if loops.has_seen((agent.cell, agent.mode.clone())) {
                return report(choice, Landing::Lost(Loss::Loop { motion: choice.motion as usize, cell: agent.cell }));
            }
            let too_long = || self.file().error("a move takes more steps than can be counted");
            let onward = Choice { count: choice.count.checked_add(1).ok_or_else(too_long)?, ..choice };
            match self.land(agent, onward)? {
                Landing::Blocked(_) => break,
                further => (choice, landing) = (onward, further),
            }
            report(choice, Landing::Passing)?;
        }
        report(choice, landing)
    }

    fn attempt_twins<T>(
        &self,
        from: &Agent,
        choice: Choice,
        mut report: impl FnMut(Choice, Landing) -> Result<Option<T>, Abort>,
    ) -> Result<Option<T>, Abort> {
        let scene = Scene { dir: Some(NONE), ..Scene::at(self, from.cell) };
        let guard = self.file().motions[choice.motion as usize].clauses.when.as_ref();
        // A guard that fails whatever the twin is spares a walk over all the map's floor.
        let tries = if scene.holds(guard, &from.mode) == Ok(false) { 1 } else { usize::MAX };
        for twin in self.twins(from.cell).take(tries) {
            let choice = Choice { dir: twin - from.cell, ..choice };
            if let Some(found) = report(choice, self.land(from, choice)?)? {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }
}
