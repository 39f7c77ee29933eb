//! What each search of a field begins with, and how it comes to its answer.

use super::search::Search;
use crate::abort::{Abort, Decline};
use crate::compile::{Board, ClassGrid, ClassId, Fare, FixedStep, Tariff};
use crate::cost::{TOO_DEAR, Units};
use crate::engine::parts::{self, Goals, Pass, Spelling, Stencil};
use crate::engine::{Answer, Input};
use crate::meter::Meter;
use crate::space::Pos;

pub(super) struct Outset<'a> {
    pub input: Input<'a>,
    pub board: &'a Board,
    pub grid: &'a ClassGrid,
    pub tariff: &'a Tariff,
    pub starts: Vec<Pos>,
    pub start_cost: Units,
}

impl<'a> Outset<'a> {
    pub fn new(input: Input<'a>, meter: &mut Meter) -> Result<Self, Abort> {
        let (board, tariff) = (&**input.compiled.board(meter)?, input.compiled.tariff(meter)?);
        meter.afford(board.padded.size.saturating_mul(9))?;
        let (starts, agent) = parts::plain_starts(input, board, meter)?;
        let start_cost = agent.map_or(0, |agent| agent.cost);
        Decline::UnevenCosts.unless(start_cost + tariff.dearest.cost * (input.world.map.len() as u64) < TOO_DEAR)?;
        Ok(Outset { input, board, grid: board.grid(input.world, meter)?, tariff, starts, start_cost })
    }

    pub fn pass<'p>(
        &'p self,
        stencil: &'p Option<Stencil>,
        goals: &'p Goals,
    ) -> Option<Pass<'p, impl Fn(Fare) -> u64>> {
        let (Some(stencil), ClassGrid::Narrow(grid)) = (stencil, self.grid) else { return None };
        let most = self.input.limit - self.start_cost;
        Some(Pass {
            stencil,
            grid,
            starts: &self.starts,
            goals,
            price: |fare: Fare| fare.cost,
            most,
            most_cells: usize::MAX,
        })
    }

    /// Levels are the faster unless they hold few cells each, as they do when the costs are far from their unit.
    pub fn stencil(&self) -> Option<Stencil> {
        (self.tariff.dearest.cost / self.tariff.unit.cost <= 32).then(|| Stencil::new(self.tariff).ok()).flatten()
    }

    pub fn spread(&self, search: &mut Search, goals: &Goals, meter: &mut Meter) -> Result<Option<(Pos, u64)>, Abort> {
        let most = (self.input.limit - self.start_cost) / self.tariff.unit.cost;
        let found = match self.grid {
            ClassGrid::Narrow(grid) => search.spread((self.tariff, grid), goals, most, meter),
            ClassGrid::Wide(grid) => search.spread((self.tariff, grid), goals, most, meter),
        };
        if found.is_err() && !matches!(goals, Goals::Nowhere) {
            meter.lower_bound = meter.lower_bound.max(self.start_cost + search.radius() * self.tariff.unit.cost);
        }
        Ok(found?.filter(|&(_, cost)| cost <= most))
    }

    /// The answer once the search has come to this end. No step may be free, unless only the cost is asked for.
    pub fn answer(&self, search: &Search, end: Option<(Pos, u64)>) -> Answer {
        let Some((end, units)) = end else {
            return Answer::NoRoute(None);
        };
        if !self.input.needs_route {
            return Answer::Cost(self.start_cost + units * self.tariff.unit.cost);
        }
        let (spelling, source) = match self.grid {
            ClassGrid::Narrow(grid) => self.downhill(grid, search, end),
            ClassGrid::Wide(grid) => self.downhill(grid, search, end),
        };
        let (spelling, start) = if search.is_backward { (spelling, end) } else { (spelling.reversed(), source) };
        spelling.answer(self.input.world, self.board.padded.cell(start), self.start_cost)
    }

    /// Follows falling costs, or the steps that found each cell, to where the search began.
    fn downhill(&self, grid: &[impl ClassId], search: &Search, mut pos: Pos) -> (Spelling, Pos) {
        let (tariff, mut spelling) = (self.tariff, Spelling::default());
        loop {
            let link = |step: &'a FixedStep| {
                let (other, fare) = match search.is_backward {
                    true => (tariff.padded.home(pos.plus(step.delta)), tariff.fare(step, grid, pos)?),
                    false => tariff.arrival(step, grid, pos)?,
                };
                let fall = search.cost(pos)?.checked_sub(search.cost(other)?)?;
                (fall * tariff.unit.cost == fare.cost).then_some((step, other, fare))
            };
            let link = match search.keeps_costs {
                true => tariff.moving_steps().find_map(link),
                false => search
                    .last_step(tariff, pos)
                    .and_then(|step| tariff.arrival(step, grid, pos).map(|(other, fare)| (step, other, fare))),
            };
            let Some((step, other, fare)) = link else { return (spelling, pos) };
            spelling.push(step, fare.cost);
            pos = other;
        }
    }
}
