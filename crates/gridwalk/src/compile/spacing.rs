//! How the costs of steps become the levels of a wave.

use super::{Board, charges};
use crate::Offset;
use crate::abort::{Abort, Decline};
use crate::cost::{self, Units};
use crate::meter::Meter;
use crate::rules::expr::Expr;
use crate::rules::model::Ground;
use crate::world::{Scene, World};

/// A step may lead at most this many levels on.
const MOST_LEVELS_AHEAD: Units = 1023;

#[derive(Clone, Copy)]
pub(crate) struct Spacing {
    /// The cost from one level to the next. It divides the cost of every step.
    pub unit: Units,
    pub most_levels_ahead: usize,
    /// The least that a step costs.
    pub cheapest: Units,
    /// Every step onto a given cell costs the same, so the first to find a state is the cheapest.
    pub is_set_by_cell: bool,
}

impl Spacing {
    pub(super) fn new(
        world: &World,
        steps: &[Vec<Offset>],
        board: &Board,
        meter: &mut Meter,
    ) -> Result<Spacing, Abort> {
        let [cheapest, dearest] = charges::step_costs(world, steps);
        let prices = match cheapest == dearest {
            true => Some(vec![cheapest]),
            false if has_one_fare(world, steps) => prices_of_cells(world, board, meter)?,
            false => None,
        };
        let unit = cost::greatest_common_divisor(prices.iter().flatten().copied());
        match prices.iter().flatten().max().unwrap_or(&dearest) / unit {
            ahead @ ..=MOST_LEVELS_AHEAD => {
                Ok(Spacing { unit, most_levels_ahead: ahead as usize, cheapest, is_set_by_cell: prices.is_some() })
            }
            _ => Err(Decline::UnevenCosts.into()),
        }
    }

    /// Whether every step leads to the very next level.
    pub fn is_even(self) -> bool {
        self.most_levels_ahead == 1 && self.cheapest == self.unit
    }
}

/// Whether every step enters a cell that stays as it is, and all moves spell their cost alike.
fn has_one_fare(world: &World, steps: &[Vec<Offset>]) -> bool {
    let file = world.file();
    let fare = file.motions[0].clauses.cost.as_ref();
    let amount = |cost: Option<&Expr>| cost.map_or(Some(0), |cost| world.constant(cost));
    let spelling = |cost: Option<&Expr>| cost.map(|cost| &file.text[cost.span.clone()]);
    let fixed_fare = amount(fare);
    let is_same = |other| fixed_fare == amount(other) && (fixed_fare.is_some() || spelling(fare) == spelling(other));
    let may_stay = steps.iter().flatten().any(|&step| step == Offset::STAY);
    let is_uniform =
        file.forced().is_empty() && file.motions.iter().all(|motion| is_same(motion.clauses.cost.as_ref()));
    is_uniform && !may_stay && world.tiles.consumables.is_empty()
}

/// What it costs to enter each class of cell at that one fare, if the state has no say in it.
fn prices_of_cells(world: &World, board: &Board, meter: &mut Meter) -> Result<Option<Vec<Units>>, Abort> {
    let (file, fare) = (world.file(), world.file().motions[0].clauses.cost.as_ref());
    let floors = board.classes.spots.iter().filter(|spot| world.tiles[spot.tile].ground == Ground::Floor);
    let price = |&spot| {
        let scene = Scene { next: Some(spot), ..Scene::unknown(world) };
        let toll = world.tiles[spot.tile].rule.and_then(|rule| file.tiles[rule as usize].clauses.cost.as_ref());
        Some(cost::add(scene.cost(fare, &[]).ok()?, scene.cost(toll, &[]).ok()?))
    };
    floors.map(|spot| meter.tick().map(|()| price(spot))).collect()
}
