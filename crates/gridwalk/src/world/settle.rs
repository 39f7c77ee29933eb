//! What happens to the agent at the start and after each move: falls, forced steps, the tick, and winning.

use super::{Agent, Choice, Landing, LoopWatch, Loss, Mode, Region, Scene, World};
use crate::Cell;
use crate::error::abort::Abort;
use crate::meter::Meter;
use crate::rules::model::Ground;

pub(crate) enum Ending {
    Rest(Agent),
    Won(Agent),
    Lost(Loss),
}

impl Ending {
    /// The agent and whether it has won, unless it is lost.
    pub fn survivor(self) -> Option<(Agent, bool)> {
        match self {
            Ending::Rest(agent) => Some((agent, false)),
            Ending::Won(agent) => Some((agent, true)),
            Ending::Lost(_) => None,
        }
    }
}

/// The agent, unless it is lost.
pub(crate) type Fate = Result<Agent, Loss>;

/// One thing that happens while the agent settles.
#[derive(Clone, Copy)]
pub(crate) enum Event {
    Forced(Choice),
    /// A piece of this kind fell by one cell.
    Fell(usize),
}

impl World {
    /// The agent put down on a cell, before it settles. `[start]` has no part in it.
    pub fn put(&self, cell: Cell, mode: &Mode) -> Fate {
        match self.piece_at(cell, mode) {
            _ if self.ground_under(cell, mode) != Ground::Floor => Err(Loss::BadStart),
            Some(kind) => Err(Loss::UnderPiece { kind }),
            None => Ok(Agent { cell, mode: mode.clone(), cost: 0 }),
        }
    }

    /// The agent on a start cell, before it settles.
    pub fn enter(&self, cell: Cell) -> Result<Fate, Abort> {
        let mut agent = match self.put(cell, &self.first_mode) {
            Ok(agent) => agent,
            lost => return Ok(lost),
        };
        if self.resumed.is_none() {
            let (scene, clauses) = (Scene::at(self, cell), &self.file().start);
            if let Some(var) = scene.assign(clauses, &mut agent.mode).map_err(|fault| self.abort(fault))? {
                return Ok(Err(Loss::StartOutOfRange { var }));
            }
            agent.cost = scene.cost(clauses.cost.as_ref(), &self.first_mode).map_err(|fault| self.abort(fault))?;
        }
        agent.cost = self.file().combine(agent.cost, self.start_costs.get(&cell).copied().unwrap_or(0));
        Ok(Ok(agent))
    }

    /// From a start cell to where the agent first rests, as [`World::settle`].
    pub fn open(
        &self,
        cell: Cell,
        goals: Option<&Region>,
        meter: &mut Meter,
        watch: impl FnMut(Event, &Agent),
    ) -> Result<Ending, Abort> {
        self.go_on(self.enter(cell)?, goals, meter, watch)
    }

    /// The same from where the agent has been put.
    ///
    /// A state at a later time is at the end of the move that led to it. So a forced step that the last tick unblocked
    /// still waits.
    pub fn go_on(
        &self,
        put: Fate,
        goals: Option<&Region>,
        meter: &mut Meter,
        watch: impl FnMut(Event, &Agent),
    ) -> Result<Ending, Abort> {
        let (cell, mut agent) = match put {
            Ok(agent) => (agent.cell, agent),
            Err(loss) => return Ok(Ending::Lost(loss)),
        };
        if let Some(slot) = self.time_slot.filter(|&slot| agent.mode[slot] > 0) {
            agent.mode[slot] -= 1;
            return self.settle(agent, goals, meter, watch);
        }
        match self.catcher(cell, &agent.mode, None)? {
            Some(hazard) => Ok(Ending::Lost(Loss::Caught { hazard, cell, is_at_tick: true })),
            None => self.come_to_rest(agent, false, goals, meter, watch),
        }
    }

    /// Ends a move. It shows `watch` all that happens, until the route is won or lost or the agent is at rest after the
    /// tick. `goals` is `None` while no goal counts.
    pub fn settle(
        &self,
        agent: Agent,
        goals: Option<&Region>,
        meter: &mut Meter,
        watch: impl FnMut(Event, &Agent),
    ) -> Result<Ending, Abort> {
        self.come_to_rest(agent, true, goals, meter, watch)
    }

    fn come_to_rest(
        &self,
        mut agent: Agent,
        has_tick: bool,
        goals: Option<&Region>,
        meter: &mut Meter,
        mut watch: impl FnMut(Event, &Agent),
    ) -> Result<Ending, Abort> {
        let mut loops = LoopWatch::default();
        loop {
            if self.file().in_passing && self.is_won(agent.cell, || &agent.mode, goals)? {
                return Ok(Ending::Won(agent));
            }
            let event = match self.drop_piece(agent.cell, &mut agent.mode)? {
                Some(kind) => meter.tick().map(|()| Event::Fell(kind))?,
                None => match self.forced_step(&agent, meter)? {
                    Some((choice, Ok(moved))) => {
                        agent = moved;
                        Event::Forced(choice)
                    }
                    Some((_, Err(loss))) => return Ok(Ending::Lost(loss)),
                    None => break,
                },
            };
            if loops.has_seen((agent.cell, agent.mode.clone())) {
                return Ok(Ending::Lost(match event {
                    Event::Forced(choice) => Loss::Loop { motion: choice.motion as usize, cell: agent.cell },
                    Event::Fell(kind) => Loss::PieceLoop { kind },
                }));
            }
            watch(event, &agent);
        }
        if has_tick {
            self.tick(&mut agent.mode, meter)?;
        }
        if let Some(hazard) = self.catcher(agent.cell, &agent.mode, None)? {
            return Ok(Ending::Lost(Loss::Caught { hazard, cell: agent.cell, is_at_tick: true }));
        }
        Ok(if self.is_won(agent.cell, || &agent.mode, goals)? { Ending::Won(agent) } else { Ending::Rest(agent) })
    }

    /// The first forced step that is not blocked, and the agent after it unless it is lost.
    fn forced_step(&self, agent: &Agent, meter: &mut Meter) -> Result<Option<(Choice, Fate)>, Abort> {
        for motion in self.file().move_count..self.aims.len() {
            for aim in &self.aims[motion] {
                meter.tick()?;
                let unblocked = self.attempt(agent, motion, aim, |choice, landing| {
                    meter.tick()?;
                    Ok(match landing {
                        Landing::Taken(moved) => Some((choice, Ok(moved))),
                        Landing::Lost(loss) => Some((choice, Err(loss))),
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
}
