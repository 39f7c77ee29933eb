//! Lets a search rule a step out with one read, before it looks at the next cell.
//!
//! In many rule files a step has two independent halves: the move changes the mode, and then the tile does, knowing
//! nothing but that mode. Two steps onto one cell with the same mode halfway then end alike, and a search may mark
//! that halfway mode in place of the outcome.

use rustc_hash::FxHashSet;

use super::Tables;
use crate::Offset;
use crate::abort::{Abort, Decline};
use crate::feature::{Feature, Features};
use crate::rules::expr::{Expr, Node, Place};
use crate::rules::model::{Clauses, TileRule};
use crate::space::Pos;
use crate::world::{Choice, Mode, Scene, Way, World};

/// The halfway mode of an action.
#[derive(Clone, Copy)]
pub(crate) struct Gate {
    /// From the cell that the step leaves to the slot of that mode's family on the cell where it lands.
    offset: u32,
    pub rank: u8,
}

impl Gate {
    #[inline]
    pub fn slot(self, from: Pos) -> u32 {
        self.offset.wrapping_add(from.index() as u32)
    }
}

/// The expressions that decide whether a step is taken, and in what mode it ends.
fn deciding(clauses: &Clauses) -> impl Iterator<Item = &Expr> {
    clauses.when.iter().chain(clauses.effects.iter().map(|effect| &effect.value))
}

fn accepts(features: &Features) -> Result<(), Decline> {
    use Feature::*;
    features.within(&[
        Variables,
        Heading,
        Pickups,
        Consumables,
        OpenSides,
        Steering,
        Here,
        Looks,
        GoalGuard,
        ExactMoves,
        FirstWord,
        Hexagons,
        Wrap,
        Floors,
        Size,
        FixedHazards,
    ])
}

pub(super) fn are_possible(world: &World, steps: &[Vec<Offset>]) -> bool {
    let file = world.file();
    let sees_the_move = |node: &Node| {
        matches!(
            node,
            Node::Dir | Node::Heading | Node::Turn | Node::Tile(Place::Here | Place::Look(_) | Place::Toward(_), _)
        )
    };
    // A tile's guard reads the mode from before the move.
    let assigned: FxHashSet<usize> =
        file.motions.iter().flat_map(|motion| &motion.clauses.effects).map(|effect| effect.var).collect();
    let is_assigned = |node: &Node| matches!(node, Node::Var(var) if assigned.contains(var));
    let guard_sees_earlier_mode =
        file.tiles.iter().flat_map(|tile| &tile.clauses.when).any(|when| when.any(is_assigned));
    let acts = |tile: &TileRule| tile.pickup.is_some() || deciding(&tile.clauses).next().is_some();
    let stays = steps.iter().flatten().any(|&step| step == Offset::STAY);
    let obstacles = [
        accepts(&world.features).is_err(),
        file.motions.iter().flat_map(|motion| deciding(&motion.clauses)).any(Expr::reads_next),
        file.tiles.iter().flat_map(|tile| deciding(&tile.clauses)).any(|expr| expr.any(sees_the_move)),
        guard_sees_earlier_mode,
        stays && file.tiles.iter().any(acts),
    ];
    !obstacles.contains(&true)
}

impl Tables {
    /// For the action that was added last. `scene` is the one that its step is taken in.
    pub(super) fn add_gate(&mut self, scene: &Scene, choice: Choice, mode: u32, delta: i32) -> Result<(), Abort> {
        let (world, mut halfway) = (scene.world, Mode::from_slice(self.modes.get(mode)));
        let clauses = &world.file().motions[choice.motion as usize].clauses;
        self.has_faulty_gate |=
            scene.holds(clauses.when.as_ref(), &halfway) != Ok(true) || scene.assign(clauses, &mut halfway) != Ok(None);
        if world.tracks_heading && choice.way == Way::Step && choice.dir != Offset::STAY {
            halfway[world.heading_slot()] = choice.dir.pack();
        }
        let tag = self.tag(&halfway)?;
        let offset = tag.family.wrapping_mul(self.board.padded.size as u32).wrapping_add_signed(delta);
        self.gates.push(Gate { offset, rank: tag.rank as u8 });
        Ok(())
    }

    pub fn check_gates(&self) -> Result<(), Abort> {
        Decline::FaultyStep.unless(!self.has_faulty_gate)
    }
}
