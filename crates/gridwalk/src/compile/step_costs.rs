//! The least and most that steps can cost on this map.

use super::Compiled;
use crate::Offset;
use crate::cost::{self, TOO_DEAR, Units};
use crate::rules::model::{Clauses, Ground, TileRule};
use crate::world::{Interval, Partial, World};

/// The least and most that a move's or a tile's own clauses can charge.
pub(crate) fn cost_range(world: &World, clauses: &Clauses) -> [Units; 2] {
    let Some(Interval { min, max, .. }) = clauses.cost.as_ref().map(|cost| world.interval(cost)) else { return [0; 2] };
    [min, max].map(|billionths| world.file().scale.units(billionths))
}

/// The least that a tile of this map charges for entering it.
pub(crate) fn least_tile_cost(world: &World) -> Units {
    let floors = || world.map.store().present().map(|id| &world.tiles[id]).filter(|tile| tile.ground == Ground::Floor);
    // A cell that is used up is free from then on.
    if !world.tiles.consumables.is_empty() || floors().any(|tile| tile.rule.is_none()) {
        return 0;
    }
    let least = |(number, rule): (u32, &TileRule)| {
        let mut own = floors().filter(|tile| tile.rule == Some(number)).peekable();
        own.peek()?;
        let partial = Partial { values: [None, Some(Interval::of_tiles(own))], ..Partial::unknown(world) };
        Some(rule.clauses.cost.as_ref().map_or(0, |cost| world.file().scale.units(partial.number(cost).min)))
    };
    (0..).zip(&world.file().tiles).filter_map(least).min().unwrap_or(0)
}

/// No move costs less, with its tiles.
pub(crate) fn cheapest_move(compiled: &Compiled) -> Units {
    let world = &compiled.world;
    let of_tile = least_tile_cost(world);
    let moves = world.file().moves().iter().zip(compiled.possible_steps()).zip(&world.aims);
    let costs = moves.filter(|(_, aims)| !aims.is_empty()).map(|((motion, steps), _)| {
        let may_stay = steps.contains(&Offset::STAY) || motion.is_an_order();
        cost::add(cost_range(world, &motion.clauses)[0], if may_stay { 0 } else { of_tile })
    });
    costs.min().unwrap_or(TOO_DEAR)
}
