//! Search between points of interest: the cells that read or change the state, such as keys, doors and coins.
//!
//! Needs: plain moves, at most 64 pickups, and few such cells.
//! Exact because: between two points a route is on floor that is the same in every state, so it may as well take the
//! cheapest way there. The bound never overestimates.
//! Cost: one pass over the map for each point; then A* over (point, state), whatever the size of the map.

mod entering;
mod search;
mod tour;
mod trips;
mod ways;

use search::Search;
use ways::Ways;

use super::{Answer, Engine, Input, Method, Solve, Workshop};
use crate::abort::{Abort, Decline};
use crate::feature::Feature;
use crate::meter::Meter;
use crate::rules::expr::Expr;
use crate::rules::model::{Motion, Pickup};

pub(crate) const WHOLE: Method<Solve> = Method {
    engine: Engine::Points,
    merit: "few cells read or change the state, so the ways between them are found once",
    accepts,
    run,
};

fn accepts(input: Input, _: &mut Meter) -> Result<(), Abort> {
    use Feature::*;
    let (world, file) = (input.world, input.world.file());
    input.only_if_ahead(pickups(input) >= 4)?;
    input.features.within(&[Variables, Pickups, Consumables, GoalGuard, Hexagons, Floors])?;
    Decline::TooManyPoints.unless(world.tiles.words() <= 1)?;
    let is_plain = |Motion { clauses, .. }: &Motion| {
        let cost = clauses.cost.as_ref().and_then(|cost| world.constant(cost));
        clauses.when.is_none() && clauses.effects.is_empty() && cost.is_some_and(|cost| cost > 0)
    };
    Decline::MovesHaveRules.unless(file.moves().iter().all(is_plain))?;
    Decline::StepsDependOnCells.unless(!file.exprs().any(Expr::reads_dir))
}

/// How many things there are to take or leave.
fn pickups(Input { world, .. }: Input) -> usize {
    let kinds = world.map.store().present().filter(|&id| world.tiles[id].pickup == Some(Pickup::Kind));
    if world.tiles.words() == 0 { 0 } else { kinds.count() + world.tiles.consumables.len() }
}

fn run(input: Input, workshop: &mut Workshop, meter: &mut Meter) -> Result<Answer, Abort> {
    let Some(mut ways) = Ways::new(input, workshop.scratch.get(), meter)? else { return Ok(Answer::NoRoute(None)) };
    // Other engines make about one pass for each set of pickups.
    input.only_if_ahead(1 << pickups(input).min(16) >= 2 * ways.points.len())?;
    ways.measure(meter)?;
    let mut search = Search::new(input, &ways, meter)?;
    match search.run(meter)? {
        None => Ok(Answer::NoRoute(None)),
        Some(win) if !input.needs_route => Ok(Answer::Cost(win.cost)),
        Some(win) => {
            let stops = search.stops(win)?;
            ways.spell(&stops, meter)
        }
    }
}
