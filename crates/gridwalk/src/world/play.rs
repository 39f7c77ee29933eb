//! Whole moves: starting, choosing, and settling afterwards.

use super::{Aim, Block, Fault, Mode, Region, Scene, Step, Target, World};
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

/// A move or forced step, told exactly enough to make it again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Choice {
    pub motion: u32,
    pub label: Option<char>,
    pub dir: Offset,
    pub count: u32,
    pub is_twin: bool,
}

/// What came of a step.
pub(crate) enum Landing {
    Taken(Agent),
    Blocked(Block),
    Lost,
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

    /// Where one step of a choice leads.
    pub fn target(&self, from: Cell, choice: Choice) -> Cell {
        if choice.is_twin { from.plus(choice.dir) } else { self.space.step(from, choice.dir) }
    }

    /// The cells that the steps of a choice land on.
    pub fn targets_of(&self, from: Cell, choice: Choice) -> impl Iterator<Item = Cell> + '_ {
        (0..choice.count).scan(from, move |cell, _| {
            *cell = self.target(*cell, choice);
            Some(*cell)
        })
    }

    /// The `count`-th step of a choice.
    pub fn land(&self, from: &Agent, choice: Choice) -> Result<Landing, Abort> {
        let motion = &self.file().motions[choice.motion as usize];
        let cell = self.target(from.cell, choice);
        let is_open = |cell: Cell| self.tile(cell, &from.mode).ground != Ground::Wall;
        let open_sides = if choice.is_twin { 0 } else { motion.open_sides };
        if !self.space.has_room(choice.dir, open_sides, |side| is_open(self.space.step(from.cell, side))) {
            return Ok(Landing::Blocked(if is_open(cell) { Block::Sides } else { Block::Wall }));
        }
        let dir = if choice.is_twin { NONE } else { choice.dir.pack() };
        let scene = Scene { next: Some(self.spot(cell)), dir: Some(dir), ..Scene::at(self, from.cell) };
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
        let mut choice =
            Choice { motion: motion as u32, label: aim.label, dir: Offset::STAY, count: 1, is_twin: false };
        let dir = match &aim.target {
            Target::Fixed(dir) => Some(*dir),
            Target::Computed(expr) => scene.direction(expr, &from.mode).map_err(|fault| self.abort(fault))?,
            Target::Twin => return self.attempt_twins(from, Choice { is_twin: true, ..choice }, report),
        };
        let Some(dir) = dir else { return Ok(None) };
        let [min, max] = scene.distance(&self.file().motions[motion], &from.mode).map_err(|fault| self.abort(fault))?;
        // Staying again changes nothing.
        let [min, max] = if dir == Offset::STAY { [1, u32::from(min <= max)] } else { [min, max] };
        choice.dir = dir;
        let mut passing = None;
        for count in 1..=max {
            choice.count = count;
            let landing = self.land(passing.as_ref().unwrap_or(from), choice)?;
            match &landing {
                Landing::Taken(agent) if count < max => passing = Some(agent.clone()),
                _ => return report(choice, landing),
            }
            if let Some(found) = if count >= min { report(choice, landing)? } else { None } {
                return Ok(Some(found));
            }
        }
        Ok(None)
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
        // Brent's method finds a loop without remembering the way: compare with a state saved at doubling intervals.
        let mut saved: Option<Agent> = None;
        for steps in 1u64.. {
            if self.file().in_passing && self.is_won(agent.cell, || &agent.mode, goals)? {
                return Ok(Ending::Won(agent));
            }
            let Some((choice, moved)) = self.forced_step(&agent, meter)? else { break };
            let (motion, cell) = (choice.motion as usize, self.target(agent.cell, choice));
            let Some(moved) = moved else { return Ok(Ending::Lost(Loss::Deadly { motion, cell })) };
            if saved.as_ref().is_some_and(|saved| saved.cell == moved.cell && saved.mode == moved.mode) {
                return Ok(Ending::Lost(Loss::Loop { motion, cell }));
            }
            if steps.is_power_of_two() {
                saved = Some(moved.clone());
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
                        Landing::Lost => Some((choice, None)),
                        Landing::Blocked(_) => None,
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

    pub fn describe_loss(&self, start: Cell, loss: Loss) -> String {
        let file = self.file();
        match loss {
            Loss::BadStart if self.first_ground(start) == Ground::Wall => format!("the start {start} is a wall"),
            Loss::BadStart => format!("the start {start} is deadly"),
            Loss::StartOutOfRange { var } => format!("`{}` leaves its range at the start", file.vars[var].name),
            Loss::Deadly { motion, cell } if self.map.index(cell).is_none() => {
                format!("`{}` carries the agent off the map", file.motions[motion].name)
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
