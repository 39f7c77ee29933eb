//! Orders: moves with `by` or `with`, whose own clauses apply once and not to a step of the agent.

use std::cmp::Reverse;

use super::pieces::Shove;
use super::{Agent, Block, Choice, Landing, Loss, Part, Scene, Way, World};
use crate::error::abort::Abort;
use crate::{Cell, Offset};

impl World {
    /// Makes such a move, and shows `watch` each step of the agent. In the choice that comes back, `count` is how many.
    /// There may be very many pieces, so `pause` is called after each and can stop the move.
    pub fn obey(
        &self,
        from: &Agent,
        mut choice: Choice,
        mut watch: impl FnMut(&Agent),
        mut pause: impl FnMut() -> Result<(), Abort>,
    ) -> Result<(Choice, Landing), Abort> {
        let motion = &self.file().motions[choice.motion as usize];
        let (kind, abort) = (motion.handling.map_or(0, |handling| handling.kind), |fault| self.abort(fault));
        let scene = Scene::stepping(self, from.cell, Choice { dir: Offset::STAY, way: Way::Step, ..choice });
        let (scene, mut agent) = (Scene { dir: Some(choice.dir.pack()), ..scene }, from.clone());
        choice.count = 0;
        if !scene.holds(motion.clauses.when.as_ref(), &from.mode).map_err(abort)? {
            return Ok((choice, Landing::Blocked(Block::Guard(Part::Move))));
        } else if let Some(var) = scene.assign(&motion.clauses, &mut agent.mode).map_err(abort)? {
            return Ok((choice, Landing::Blocked(Block::Range { var })));
        }
        let bodies = match choice.way {
            Way::By(piece) => vec![self.map.cell(piece as usize)],
            _ => self.bodies_in_turn(from, kind, choice.dir),
        };
        let mut has_moved = false;
        for body in bodies {
            if body != from.cell {
                match self.shove((kind, body), choice.dir, agent.cell, &mut agent.mode) {
                    Shove::Endless => return Ok((choice, Landing::Lost(Loss::PieceLoop { kind }))),
                    shove => has_moved |= shove == Shove::Moved,
                }
                pause()?;
                continue;
            }
            while choice.count == 0 || motion.is_far {
                match self.land(&agent, Choice { count: choice.count + 1, ..choice })? {
                    Landing::Taken(moved) => (agent, has_moved, choice.count) = (moved, true, choice.count + 1),
                    Landing::Blocked(_) => break,
                    lost => return Ok((choice, lost)),
                }
                watch(&agent);
            }
        }
        if !has_moved {
            return Ok((choice, Landing::Blocked(Block::Stuck)));
        }
        let own_cost = scene.cost(motion.clauses.cost.as_ref(), &from.mode).map_err(abort)?;
        agent.cost = self.file().combine(agent.cost, own_cost);
        Ok((choice, Landing::Taken(agent)))
    }

    /// The agent's cell and those of the pieces that go with it, the farthest that way first.
    fn bodies_in_turn(&self, agent: &Agent, kind: usize, step: Offset) -> Vec<Cell> {
        let mut bodies: Vec<Cell> = self.pieces(kind, &agent.mode).chain([agent.cell]).collect();
        bodies.sort_unstable_by_key(|&cell| (Reverse(self.space.progress(cell, step)), cell));
        bodies
    }
}
