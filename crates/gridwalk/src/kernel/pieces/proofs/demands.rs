//! What the goal's `when` asks of the pieces.

use crate::rules::expr::{Binary, Expr, Node};
use crate::world::World;

/// A condition without which no goal counts.
#[derive(Clone, Copy)]
pub(super) enum Demand {
    /// At least so many pieces of this kind are left.
    Left { kind: usize, least: usize },
    /// At least so many stand on the symbols of this set; or else all that are left.
    Placed { kind: usize, set: usize, least: Option<usize> },
}

pub(super) fn of(world: &World) -> Vec<Demand> {
    let (mut demands, mut parts) = (Vec::new(), Vec::from_iter(&world.file().goal_when));
    while let Some(part) = parts.pop() {
        let Node::Binary(op, pair) = &part.node else { continue };
        let [left, right] = &**pair;
        match op {
            Binary::And => parts.extend([left, right]),
            Binary::Equal => demands.extend(at_least(world, left, right, 0).or(at_least(world, right, left, 0))),
            Binary::AtMost => demands.extend(at_least(world, right, left, 0)),
            Binary::Less => demands.extend(at_least(world, right, left, 1)),
            _ => {}
        }
    }
    demands
}

/// What follows from `counted >= least + more`.
fn at_least(world: &World, counted: &Expr, least: &Expr, more: i128) -> Option<Demand> {
    let Node::Pieces { kind, on } = counted.node else { return None };
    let number = || world.constant(least).map(|least| least.saturating_add(more).clamp(0, u32::MAX.into()) as usize);
    match (on, &least.node) {
        (Some(set), &Node::Pieces { kind: same, on: None }) if same == kind => {
            Some(Demand::Placed { kind, set, least: None })
        }
        (Some(set), _) => Some(Demand::Placed { kind, set, least: Some(number()?) }),
        (None, _) => Some(Demand::Left { kind, least: number()? }),
    }
}
