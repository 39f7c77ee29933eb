//! The least and most that steps can cost on this map.

use crate::Offset;
use crate::cost::{self, Units};
use crate::rules::model::{Clauses, Ground, Pickup};
use crate::world::{Interval, World};

/// The least and most that a move's or a tile's own clauses can charge.
pub(crate) fn charge(world: &World, clauses: &Clauses) -> [Units; 2] {
    let Interval { min, max } = clauses.cost.as_ref().map_or(Interval { min: 0, max: 0 }, |cost| world.interval(cost));
    [min, max].map(|billionths| world.file().scale.units(billionths))
}

/// The least and most that entering a cell of this map can cost.
pub(super) fn toll(world: &World) -> [Units; 2] {
    let floors = world.map.store().present().map(|id| &world.tiles[id]).filter(|tile| tile.ground == Ground::Floor);
    // A cell that is used up is free from then on.
    let mut rules: Vec<Option<u32>> =
        floors.flat_map(|tile| [tile.rule, tile.rule.filter(|_| tile.pickup != Some(Pickup::Each))]).collect();
    rules.sort_unstable();
    rules.dedup();
    widest(
        rules.iter().map(|rule| rule.map_or([0, 0], |rule| charge(world, &world.file().tiles[rule as usize].clauses))),
    )
}

/// The least and most that one step can cost.
pub(super) fn step_costs(world: &World, steps: &[Vec<Offset>]) -> [Units; 2] {
    let [least_toll, most_toll] = toll(world);
    widest(world.file().motions.iter().zip(steps).map(|(motion, steps)| {
        let [least, most] = charge(world, &motion.clauses);
        [cost::add(least, if steps.contains(&Offset::STAY) { 0 } else { least_toll }), cost::add(most, most_toll)]
    }))
}

fn widest(ranges: impl Iterator<Item = [Units; 2]>) -> [Units; 2] {
    ranges.reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]).unwrap_or_default()
}
