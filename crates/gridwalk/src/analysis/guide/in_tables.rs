//! A guide's states as a table for each of a few modes. Moves are not kept: the interpreter makes them on request.

use super::States;
use crate::Move;
use crate::abstraction::Role;
use crate::analysis::axes::Axis;
use crate::cost::Units;
use crate::error::abort::{Abort, Decline};
use crate::kernel::dial::{Dial, Node, UNREACHED, questions};
use crate::meter::Meter;
use crate::route::Leg;
use crate::search::task::Task;
use crate::world::{Agent, Landing, World};

/// States are numbered by mode, and then in reading order. Nothing is forced here, and no move is free.
pub(super) struct InTables {
    dial: Dial,
    /// The mode of each of the guide's tables.
    modes: Vec<u32>,
    cells: usize,
}

impl InTables {
    pub fn new(task: Task, axes: &[Axis], meter: &mut Meter) -> Result<InTables, Abort> {
        let starting = task.starts(false, meter)?.into_iter().map(|start| start.agent.mode);
        let dial = questions::to_goal(task, &mut Axis::modes(axes, task.puzzle).chain(starting), meter)?;
        Decline::FreeStep.unless(dial.graph.edges.iter().all(|edge| edge.cost > 0 || edge.role != Role::Move))?;
        let modes = Axis::modes(axes, task.puzzle).filter_map(|mode| dial.graph.find(&mode)).collect();
        Ok(InTables { dial, modes, cells: task.world.map.len() })
    }
}

impl States for InTables {
    fn settled(&self, place: usize) -> Option<(Units, usize)> {
        Some((0, self.modes[place / self.cells] as usize * self.cells + place % self.cells))
    }

    fn find(&self, world: &World, agent: &Agent, _: bool) -> Option<usize> {
        Some(self.dial.graph.find(&agent.mode)? as usize * self.cells + world.map.index_within(agent.cell))
    }

    fn ahead(&self, state: usize) -> Units {
        let graph = &self.dial.graph;
        let pos = graph.board.padded.pos(graph.world.map.cell(state % self.cells));
        self.dial.cost(Node { mode: (state / self.cells) as u32, pos }).unwrap_or(UNREACHED)
    }

    fn best_moves<'a>(&self, world: &'a World, state: usize) -> Vec<Move<'a>> {
        let (cell, mode) = (world.map.cell(state % self.cells), self.dial.graph.real_mode(state / self.cells));
        let (before, mut moves) = (Agent { cell, mode, cost: 0 }, Vec::new());
        for (motion, aim) in world.move_aims() {
            let played = world.attempt(&before, motion, aim, |choice, landing| {
                let Landing::Taken(moved) = landing else { return Ok(None::<()>) };
                let ending = world.settle(moved, None, &mut Meter::unlimited(), |_, _| {})?;
                let Some((after, _)) = ending.survivor() else { return Ok(None) };
                let beyond = self.find(world, &after, false).map_or(UNREACHED, |next| self.ahead(next));
                if beyond.checked_add(after.cost) == Some(self.ahead(state)) {
                    let leg = Leg { choice, travel: after.cell - cell, cost: after.cost };
                    moves.push(leg.as_move(world.file(), world.map.cols(), after.cell));
                }
                Ok(None)
            });
            debug_assert!(played.is_ok(), "it is proved that the rules have no mistake");
        }
        moves
    }
}
