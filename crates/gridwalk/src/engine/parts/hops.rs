//! From the states that a search went through to the route that they spell.

use crate::Cell;
use crate::compile::{Shape, Tables};
use crate::cost::Units;
use crate::engine::Answer;
use crate::route::{Leg, Legs, Opening};
use crate::world::{Choice, World};

/// In place of an action: the agent was carried here by forced steps, or starts here.
pub(crate) const CARRIED: u32 = u32::MAX;

/// A place on a route, with the action that led there and all that has been paid.
#[derive(Clone, Copy)]
pub(crate) struct Hop {
    pub cell: Cell,
    pub action: u32,
    pub cost: Units,
}

/// A ray or a twin step must have a hop where it lands; after a single step the next may be further on.
pub(crate) fn answer(world: &World, tables: &Tables, hops: impl Iterator<Item = Hop>) -> Answer {
    let mut hops = hops.peekable();
    let Some(start) = hops.next() else { return Answer::NoRoute(None) };
    let is_carried = |action: u32| {
        action == CARRIED || tables.actions[action as usize].choice.motion as usize >= world.file().move_count
    };
    let settled = |hops: &mut std::iter::Peekable<_>, mut hop: Hop| {
        while let Some(later) = hops.next_if(|later: &Hop| is_carried(later.action)) {
            hop = later;
        }
        hop
    };
    let mut at = settled(&mut hops, start);
    let opening = Opening { start: start.cell, rest: at.cell, cost: at.cost };
    let (mut legs, mut order) = (Legs::default(), Vec::new());
    // Most actions always make the same leg, which spares looking it up.
    let mut latest: Vec<Option<u32>> = vec![None; tables.actions.len()];
    while let Some(hop) = hops.next() {
        let (action, step) = (&tables.actions[hop.action as usize], hop.cell - at.cell);
        let mut choice = action.choice;
        match action.shape {
            Shape::Step => {}
            Shape::Twin => choice.dir = step,
            Shape::Ray { .. } | Shape::Far => {
                // No ray that is searched by tables lands on a cell twice.
                let mut cells = world.targets_of(at.cell, Choice { count: u32::MAX, ..choice });
                choice.count = 1 + cells.position(|cell| cell == hop.cell).unwrap_or(0) as u32;
            }
        }
        let rest = settled(&mut hops, hop);
        let leg = Leg { choice, travel: rest.cell - at.cell, cost: rest.cost - at.cost };
        let latest = &mut latest[hop.action as usize];
        order.push(
            *latest.insert(latest.filter(|&number| *legs.get(number) == leg).unwrap_or_else(|| legs.number(leg))),
        );
        at = rest;
    }
    Answer::Route(legs.route(world, opening, order))
}
