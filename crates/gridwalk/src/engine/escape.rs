//! Breadth-first search one step behind hazards that spread.
//!
//! Needs: stateless steps of one cost, and hazards that only spread or are fixed.
//! Exact because: a cell that is covered stays so, which makes the first arrival at each cell the best.
//! Cost: O(cells × moves), and a byte a cell for the agent and for each kind of hazard, however long it takes.

use super::parts::{self, Goals, Ripple, Spelling, Stencil};
use super::{Answer, Engine, Input, Method, Solve, Workshop};
use crate::abort::{Abort, Decline};
use crate::compile::{Board, Fare};
use crate::cost;
use crate::feature::Feature;
use crate::meter::Meter;
use crate::world::World;

pub(crate) const WHOLE: Method<Solve> = Method {
    engine: Engine::Escape,
    merit: "the hazards only spread, so the first arrival at each cell is the best",
    accepts,
    run,
};

fn accepts(input: Input, _: &mut Meter) -> Result<(), Abort> {
    use Feature::*;
    input.only_if_ahead(input.features.has(Spreading))?;
    input.features.within(&[Hexagons, Wrap, Floors, ThinWalls, FixedHazards, Spreading])?;
    Decline::WinsBeforeTheTick.unless(!input.world.file().in_passing)
}

/// The hazards that start on one symbol.
struct Fire {
    ripple: Ripple,
    every: u64,
}

impl Fire {
    fn all(world: &World, board: &Board, grid: &[u8], meter: &Meter) -> Result<Vec<Fire>, Abort> {
        let mut fires = Vec::new();
        for (menace, (tile, facings)) in
            world.moving_menaces().flat_map(|menace| menace.sources.iter().map(move |source| (menace, source)))
        {
            meter.afford(grid.len().saturating_mul(fires.len() + 3))?;
            let lanes = facings.iter().map(|&step| (board.padded.delta(step), board.lane(world, menace, step)));
            let stencil = Stencil::of_lanes(board.padded, [(Fare { cost: 0, spend: 0 }, lanes)].into_iter())?;
            let sources = world.map.store().positions(*tile).map(|index| board.padded.pos(world.map.cell(index)));
            fires.push(Fire { ripple: Ripple::new(stencil, grid, sources.collect()), every: menace.every });
        }
        Ok(fires)
    }

    /// Closes to the agent what it has just covered.
    fn close(&self, agent: &mut Ripple, meter: &mut Meter) -> Result<(), Abort> {
        self.ripple.rim().iter().for_each(|&pos| agent.places.close(pos));
        meter.work(1 + self.ripple.rim().len())
    }

    fn act(&mut self, agent: &mut Ripple, meter: &mut Meter) -> Result<(), Abort> {
        self.ripple.advance();
        self.close(agent, meter)
    }
}

fn run(input: Input, _: &mut Workshop, meter: &mut Meter) -> Result<Answer, Abort> {
    let (world, board, tariff) = (input.world, &**input.compiled.board(meter)?, input.compiled.tariff(meter)?);
    let (stencil, grid) = (Stencil::new(tariff)?, board.narrow_grid(world, meter)?);
    let step_cost = stencil.only_cost().ok_or(Decline::UnevenCosts)?;
    let (starts, Some(first)) = parts::plain_starts(input, board, meter)? else { return Ok(Answer::NoRoute(None)) };
    let (mut fires, goals) = (Fire::all(world, board, grid, meter)?, Goals::new(input.puzzle, board));
    let (mut agent, mut time, mut cost) = (Ripple::new(stencil, grid, starts), world.first_time(), first.cost);
    for fire in &mut fires {
        fire.close(&mut agent, meter)?;
        for _ in 0..(time / fire.every).min(world.map.len() as u64) {
            fire.act(&mut agent, meter)?;
        }
    }
    while !agent.rim().is_empty() && cost <= input.limit {
        meter.lower_bound = meter.lower_bound.max(cost);
        if let Some(index) = goals.first_among(agent.rim().iter().copied()) {
            let mut spelling = Spelling::default();
            let start =
                agent.places.way_back((tariff, grid), agent.rim()[index], |step, fare| spelling.push(step, fare.cost));
            return Ok(spelling.reversed().answer(world, board.padded.cell(start), first.cost));
        }
        let bytes = || grid.len() + agent.bytes() + fires.iter().map(|fire| fire.ripple.bytes()).sum::<usize>();
        meter.visit_many(agent.rim().len(), bytes)?;
        (time, cost) = (time + 1, cost::add(cost, step_cost));
        // The step ends in a tick, so the hazards may as well act first.
        fires
            .iter_mut()
            .filter(|fire| time.is_multiple_of(fire.every))
            .try_for_each(|fire| fire.act(&mut agent, meter))?;
        agent.advance();
    }
    Ok(Answer::NoRoute(None))
}
