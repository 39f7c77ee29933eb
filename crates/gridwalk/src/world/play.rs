//! Whole moves: starting, choosing, and settling afterwards.

use super::{Aim, Block, Choice, Fault, LoopWatch, Mode, Region, Scene, Step, Way, World};
use crate::abort::Abort;
use crate::cost::{self, Units};
use crate::held::NONE;
use crate::meter::Meter;
use crate::rules::model::Ground;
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
    Lost,
    /// It would go on for ever.
    Endless,
    /// The move cannot end here, and goes on.
    Passing,
}

pub(crate) enum Ending {
    Rest(Agent),
    Won(Agent),
    Lost(Loss),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Loss {
    BadStart,
    StartOutOfRange { var: usize },
    Deadly { motion: usize, cell: Cell },
    Loop { motion: usize, cell: Cell },
}

impl World {
    pub fn abort(&self, fault: Fault) -> Abort {
        Abort::Failed(self.explain(fault))
    }

    /// The agent on a start cell, before it settles.
    pub fn enter(&self, cell: Cell) -> Result<Result<Agent, Loss>, Abort> {
        if self.first_ground(cell) != Ground::Floor {
            return Ok(Err(Loss::BadStart));
        }
        let mut agent = Agent { cell, mode: self.first_mode.clone(), cost: 0 };
        if self.resumed.is_none() {
            let (scene, clauses) = (Scene::at(self, cell), &self.file().start);
            if let Some(var) = scene.assign(clauses, &mut agent.mode).map_err(|fault| self.abort(fault))? {
                return Ok(Err(Loss::StartOutOfRange { var }));
            }
            agent.cost = scene.cost(clauses.cost.as_ref(), &self.first_mode).map_err(|fault| self.abort(fault))?;
        }
        Ok(Ok(agent))
    }

    /// The `count`-th step of a choice.
    pub fn land(&self, from: &Agent, choice: Choice) -> Result<Landing, Abort> {
        let motion = &self.file().motions[choice.motion as usize];
        let cell = self.target(from.cell, choice);
        let is_open = |cell: Cell| self.tile(cell, &from.mode).ground != Ground::Wall;
        let is_side_open =
            |side| is_open(self.space.step(from.cell, side)) && !self.is_corner_walled(from.cell, choice.dir, side);
        if !self.space.has_room(choice.dir, self.open_sides(choice), is_side_open) {
            return Ok(Landing::Blocked(if is_open(cell) { Block::Sides } else { Block::Wall }));
        }
        let scene = Scene::stepping(self, from.cell, choice);
        let own = (choice.count == 1).then_some(&motion.clauses);
        Ok(match scene.step(own, &from.mode).map_err(|fault| self.abort(fault))? {
            Step::Taken { mode, cost } => Landing::Taken(Agent { cell, mode, cost: cost::add(from.cost, cost) }),
            Step::Blocked(block) => Landing::Blocked(block),
            Step::Lost => Landing::Lost,
        })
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
        if choice.way == Way::Twin {
            return self.attempt_twins(from, choice, report);
        } else if self.file().motions[motion].is_far {
            return self.attempt_far(from, choice, report);
        }
        let [min, max] = scene.distance(&self.file().motions[motion], &from.mode).map_err(|fault| self.abort(fault))?;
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

    fn attempt_far<T>(
        &self,
        from: &Agent,
        mut choice: Choice,
        mut report: impl FnMut(Choice, Landing) -> Result<Option<T>, Abort>,
    ) -> Result<Option<T>, Abort> {
        let (mut landing, mut loops) = (self.land(from, choice)?, LoopWatch::default());
        while let Landing::Taken(agent) = &landing {
            if loops.has_seen((agent.cell, agent.mode.clone())) {
                return report(choice, Landing::Endless);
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

    /// Takes forced steps, showing each to `watch`, until the route is won or lost or the agent is at rest.
    /// `goals` is `None` while no goal counts.
    pub fn settle(
        &self,
        mut agent: Agent,
        goals: Option<&Region>,
        meter: &mut Meter,
        mut watch: impl FnMut(Choice, &Agent),
    ) -> Result<Ending, Abort> {
        let mut loops = LoopWatch::default();
        loop {
            if self.file().in_passing && self.is_won(agent.cell, || &agent.mode, goals)? {
                return Ok(Ending::Won(agent));
            }
            let Some((choice, moved)) = self.forced_step(&agent, meter)? else { break };
            let (motion, cell) = (choice.motion as usize, self.target(agent.cell, choice));
            let Some(moved) = moved else { return Ok(Ending::Lost(Loss::Deadly { motion, cell })) };
            if loops.has_seen((moved.cell, moved.mode.clone())) {
                return Ok(Ending::Lost(Loss::Loop { motion, cell }));
            }
            watch(choice, &moved);
            agent = moved;
        }
        Ok(if self.is_won(agent.cell, || &agent.mode, goals)? { Ending::Won(agent) } else { Ending::Rest(agent) })
    }

    /// The first forced step that is not blocked, and the agent after it unless it is lost.
    fn forced_step(&self, agent: &Agent, meter: &mut Meter) -> Result<Option<(Choice, Option<Agent>)>, Abort> {
        for motion in self.file().move_count..self.aims.len() {
            for aim in &self.aims[motion] {
                meter.tick()?;
                let unblocked = self.attempt(agent, motion, aim, |choice, landing| {
                    meter.tick()?;
                    Ok(match landing {
                        Landing::Taken(moved) => Some((choice, Some(moved))),
                        Landing::Lost | Landing::Endless => Some((choice, None)),
                        Landing::Blocked(_) | Landing::Passing => None,
                    })
                })?;
                if unblocked.is_some() {
                    return Ok(unblocked);
                }
            }
        }
        Ok(None)
    }

    /// `mode` is asked for only on a goal that has a `when`.
    #[inline]
    pub fn is_won<M: AsRef<[i64]>>(
        &self,
        cell: Cell,
        mode: impl FnOnce() -> M,
        goals: Option<&Region>,
    ) -> Result<bool, Abort> {
        let is_goal = goals.zip(self.map.index(cell)).is_some_and(|(goals, index)| goals.contains(index));
        match &self.file().goal_when {
            Some(when) if is_goal => {
                Scene::at(self, cell).holds(Some(when), mode().as_ref()).map_err(|fault| self.abort(fault))
            }
            _ => Ok(is_goal),
        }
    }

    /// Why the agent cannot stand on a cell that has this role.
    pub fn describe_ground(&self, role: &str, cell: Cell) -> String {
        match (self.tile(cell, &self.first_mode).ground, self.first_ground(cell)) {
            (Ground::Wall, _) => format!("the {role} {cell} is a wall"),
            (Ground::Deadly, _) => format!("the {role} {cell} is deadly"),
            (_, Ground::Wall) => format!("the agent does not fit on the {role} {cell}"),
            _ => format!("on the {role} {cell} the agent covers something deadly"),
        }
    }

    pub fn describe_loss(&self, start: Cell, loss: Loss) -> String {
        let file = self.file();
        match loss {
            Loss::BadStart => self.describe_ground("start", start),
            Loss::StartOutOfRange { var } => format!("`{}` leaves its range at the start", file.vars[var].name),
            Loss::Deadly { motion, cell } if self.map.index(cell).is_none() => {
                format!("`{}` carries the agent off the map", file.motions[motion].name)
            }
            Loss::Deadly { motion, cell } if self.body.is_some() => {
                format!("`{}` carries the agent to {cell}, where it covers something deadly", file.motions[motion].name)
            }
            Loss::Deadly { motion, cell } => {
                format!("`{}` carries the agent onto the deadly cell {cell}", file.motions[motion].name)
            }
            Loss::Loop { motion, cell } => {
                format!("`{}` carries the agent round a loop through {cell} for ever", file.motions[motion].name)
            }
        }
    }
}
