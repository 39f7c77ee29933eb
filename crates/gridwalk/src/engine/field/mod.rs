//! The least cost of every cell, for rules with no state.
//!
//! Needs: single steps whose cost is fixed by the step and the cell that it lands on.
//! Exact because: it is Dijkstra's search.
//! Cost: O(cells × moves), with two to ten bytes a cell. Queries that share an end share one search.

mod buckets;
mod outset;
mod search;
mod shared;

use outset::Outset;
use search::{Quest, Search};
pub(crate) use shared::SHARED;

use super::parts::{Goals, Levels, Pass, Prices, Spelling};
use super::{Answer, Engine, Input, Method, Solve, Tally, Wander, Workshop, wave};
use crate::abort::{Abort, Decline};
use crate::cost::TOO_DEAR;
use crate::feature::{Feature, Features};
use crate::meter::Meter;

const MERIT: &str = "there is no state, so one cost for each cell is enough";

pub(crate) const WHOLE: Method<Solve> = Method {
    engine: Engine::Field,
    merit: MERIT,
    accepts: |input, meter| {
        accepts(input, meter).and_then(|()| input.only_if_ahead(input.world.map.len() > wave::SMALL_MAP))
    },
    run,
};

pub(crate) const WANDER: Method<Wander> = Method { engine: Engine::Field, merit: MERIT, accepts, run: wander };

pub(crate) fn supports(features: &Features) -> Result<(), Decline> {
    use Feature::*;
    features.within(&[OpenSides, Hexagons, Wrap, Floors, ThinWalls, Size, FixedHazards])
}

fn accepts(input: Input, meter: &mut Meter) -> Result<(), Abort> {
    supports(input.features)?;
    // Then no sum can overflow.
    let dearest = input.compiled.tariff(meter)?.dearest.cost;
    Decline::UnevenCosts.unless(dearest.checked_mul(input.world.map.len() as u64).is_some_and(|most| most < TOO_DEAR))
}

#[derive(Default)]
struct Memory {
    levels: Levels,
    prices: Prices,
    search: Search,
}

fn run(input: Input, workshop: &mut Workshop, meter: &mut Meter) -> Result<Answer, Abort> {
    let (outset, Memory { levels, search, .. }) = (Outset::new(input, meter)?, workshop.scratch.get());
    let (Outset { board, tariff, start_cost, .. }, stencil) = (&outset, outset.stencil());
    let goals = Goals::new(input.puzzle, board);
    if let Some(pass @ Pass { grid, .. }) = outset.pass(&stencil, &goals) {
        let found = levels.spread(pass, meter);
        meter.lower_bound = meter.lower_bound.max(start_cost + levels.radius());
        let Some((goal, cost)) = found? else { return Ok(Answer::NoRoute(None)) };
        if !input.needs_route {
            return Ok(Answer::Cost(start_cost + cost));
        }
        let mut spelling = Spelling::default();
        let start = levels.places.way_back((tariff, grid), goal, |step, fare| spelling.push(step, fare.cost));
        return Ok(spelling.reversed().answer(input.world, board.padded.cell(start), *start_cost));
    }
    Decline::FreeStep.unless(tariff.cheapest > 0 || !input.needs_route)?;
    search.reset(tariff, board.padded.size, &outset.starts, Quest::OneRoute);
    let goal = outset.spread(search, &goals, meter)?;
    Ok(outset.answer(search, goal))
}

fn wander(input: Input, workshop: &mut Workshop, meter: &mut Meter, tally: &mut Tally) -> Result<(), Abort> {
    let (outset, Memory { levels, prices, search }) = (Outset::new(input, meter)?, workshop.scratch.get());
    let (Outset { board, tariff, start_cost, .. }, stencil) = (&outset, outset.stencil());
    if let Some(pass) = outset.pass(&stencil, &Goals::Nowhere) {
        levels.price_cells(pass, prices, meter)?;
        return tally.fill(&board.padded, |pos| prices.of(pos).map(|cost| start_cost + cost), meter);
    }
    search.reset(tariff, board.padded.size, &outset.starts, Quest::CostsFrom);
    outset.spread(search, &Goals::Nowhere, meter)?;
    let cost = |pos| search.cost(pos).map(|units| start_cost + units * tariff.unit.cost);
    tally.fill(&board.padded, |pos| cost(pos).filter(|&cost| cost <= input.limit), meter)
}
