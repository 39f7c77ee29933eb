//! With no state and few prices, [`Levels`] fills the one layer in a third of the time.

use super::{Headroom, Layers, Plan, State};
use crate::abort::{Abort, Decline};
use crate::compile::{Fare, FixedStep, Tariff};
use crate::cost::Units;
use crate::engine::parts::{Goals, Levels, Pass, Prices, Stencil};
use crate::engine::{Input, field};
use crate::meter::Meter;
use crate::rules::model::Ground;
use crate::space::Pos;

impl<'a, M: Headroom> Layers<'a, M> {
    /// As [`Layers::new`].
    pub(super) fn by_levels<const FORWARDS: bool>(
        input: Input,
        plan: &'a Plan<'a>,
        sources: &[State],
        most: Units,
        meter: &mut Meter,
    ) -> Result<Self, Abort> {
        field::supports(input.features)?;
        let (tariff, grid) = (input.compiled.tariff(meter)?, plan.board.narrow_grid(input.world, meter)?);
        Decline::UnevenCosts.unless(tariff.dearest.cost <= 32 && 32 * grid.len() as u64 <= M::TOP)?;
        let stencil = &if FORWARDS { Stencil::new(tariff)? } else { reversed(tariff)? };
        let (starts, goals) = (
            &Vec::from_iter(sources.iter().map(|&state| Pos::at(state as usize))),
            if FORWARDS { &plan.goals } else { &Goals::Nowhere },
        );
        let pass = Pass { stencil, grid, starts, goals, price: |fare: Fare| fare.cost, most, most_cells: usize::MAX };
        let mut prices = Prices::default();
        let least = Levels::default().price_cells(pass, &mut prices, meter)?.map(|(_, least)| least);
        let goals = input.puzzle.goals().map(|goal| plan.board.padded.pos(goal));
        let wins =
            goals.filter(|&goal| least.is_some() && prices.of(goal) == least).map(|goal| plan.state(goal, 0)).collect();
        Ok(Layers { plan, headroom: prices.map(|price| M::of(price.map_or(0, |price| M::TOP - price))), wins })
    }
}

/// The steps taken backwards, if each costs the same onto all floor.
fn reversed(tariff: &Tariff) -> Result<Stencil, Abort> {
    let floors: Vec<bool> = tariff.grounds.iter().map(|&ground| ground == Ground::Floor).collect();
    let mut fares = tariff.fares.iter().flat_map(|row| row.iter().zip(&floors)).filter(|(_, is_floor)| **is_floor);
    let is_even = fares.all(|(&fare, _)| fare == Some(tariff.dearest)) && !tariff.needs_sides();
    Decline::UnevenCosts.unless(is_even)?;
    let lanes = tariff.steps.iter().map(|step: &FixedStep| (-step.delta, floors.clone()));
    Stencil::of_lanes(tariff.padded, [(tariff.dearest, lanes)].into_iter())
}
