//! Puts a price on the budget, and searches without it.
//!
//! Needs: single steps with a few fares, and one budget that they only take from.
//! Exact because: whatever the price, a route within the budget costs at least the cheapest priced route less the
//! price of the whole budget. The answer is a route that meets that bound, or else comes from A* steered by it.
//! Cost: a few passes of O(cells × moves), however large the budget; about 14 bytes a cell.

mod haggle;
mod labels;

use haggle::{Haggle, Next, Rate};
use labels::{Finding, Labels};

use super::parts::{self, Goals, Levels, Pass, Prices, Spelling, Stencil};
use super::{Answer, Engine, Input, Method, Solve, Workshop, wave};
use crate::Cell;
use crate::abort::{Abort, Decline};
use crate::compile::{Board, Fare, Tariff};
use crate::cost::{self, TOO_DEAR};
use crate::feature::Feature;
use crate::meter::Meter;
use crate::space::Pos;

/// Costs and spends may be this many times their unit. With more, a pass has few cells on each level.
const MOST_UNITS: u64 = 64;

/// On a map of this many cells, the first price is tried out on the cells near the start.
const SAMPLED_MAP: usize = 10_000;

pub(crate) const WHOLE: Method<Solve> = Method {
    engine: Engine::Priced,
    merit: "with a price on the budget, a few searches without it bound the cost closely",
    accepts,
    run,
};

fn accepts(input: Input, meter: &mut Meter) -> Result<(), Abort> {
    use Feature::*;
    input.only_if_ahead(!input.budgets.is_empty() && input.world.map.len() > wave::SMALL_MAP)?;
    input.features.within(&[Variables, Hexagons, Wrap, Floors, ThinWalls, Size, FixedHazards])?;
    let Tariff { budget, unit, dearest, .. } = input.compiled.tariff(meter)?;
    Decline::NotOneSummedBudget.unless(budget.is_some())?;
    Decline::UnevenCosts.unless(dearest.cost / unit.cost <= MOST_UNITS && dearest.spend / unit.spend <= MOST_UNITS)
}

#[derive(Default)]
struct Memory {
    levels: Levels,
    /// The last passes whose routes spent too much, and not too much; and the one under way.
    prices: [Prices; 3],
    labels: Labels,
}

/// The puzzle, with costs and spends counted in the tariff's units.
struct Market<'a> {
    tariff: &'a Tariff,
    board: &'a Board,
    grid: &'a [u8],
    /// Sorted.
    starts: Vec<Pos>,
    first_goal: Cell,
    budget: u64,
}

/// A route.
struct Offer {
    cost: u64,
    spend: u64,
    /// The most that it spends in steps that follow one another.
    dearest_run: u64,
    start: Pos,
    spelling: Spelling,
}

impl Market<'_> {
    fn in_units(&self, fare: Fare) -> Fare {
        match self.tariff.unit {
            Fare { cost: 1, spend: 1 } => fare,
            unit => Fare { cost: fare.cost / unit.cost, spend: fare.spend / unit.spend },
        }
    }

    /// About how many steps a cell is from the goals.
    fn span(&self, cell: Cell) -> u64 {
        (cell.row.abs_diff(self.first_goal.row) + cell.col.abs_diff(self.first_goal.col)) as u64
    }

    fn pass<'p>(&'p self, stencil: &'p Stencil, goals: &'p Goals, rate: Rate) -> Pass<'p, impl Fn(Fare) -> u64> {
        let price = move |fare| rate.of(self.in_units(fare));
        Pass { stencil, grid: self.grid, starts: &self.starts, goals, price, most: u64::MAX, most_cells: usize::MAX }
    }

    /// The route that the last pass found.
    fn route(&self, levels: &Levels, goal: Pos) -> Offer {
        let (mut spelling, mut cost, mut spend, mut run, mut dearest_run) = (Spelling::default(), 0, 0, 0, 0);
        let start = levels.places.way_back((self.tariff, self.grid), goal, |step, fare| {
            spelling.push(step, fare.cost);
            let fare = self.in_units(fare);
            (cost, spend, run) =
                (cost + fare.cost, spend + fare.spend, if fare.spend > 0 { run + fare.spend } else { 0 });
            dearest_run = run.max(dearest_run);
        });
        Offer { cost, spend, dearest_run, start, spelling: spelling.reversed() }
    }
}

fn run(input: Input, workshop: &mut Workshop, meter: &mut Meter) -> Result<Answer, Abort> {
    let (world, board, tariff) = (input.world, &**input.compiled.board(meter)?, input.compiled.tariff(meter)?);
    let stencil = &Stencil::new(tariff)?;
    meter.afford(board.padded.size.saturating_mul(18))?;
    let grid = board.narrow_grid(world, meter)?;
    let (mut starts, Some(agent)) = parts::plain_starts(input, board, meter)? else { return Ok(Answer::NoRoute(None)) };
    // They come in reading order, which is not that of places where hexagons lie in columns.
    starts.sort_unstable();
    // No cheapest route enters a cell twice, so none needs more than this.
    let enough = MOST_UNITS * world.map.len() as u64;
    let budget = (tariff.budget.map_or(0, |budget| budget.rank(&agent.mode)) / tariff.unit.spend).min(enough);
    let (market, goals) = (
        Market { tariff, board, grid, starts, first_goal: input.puzzle.goals().next().unwrap_or_default(), budget },
        &Goals::new(input.puzzle, board),
    );
    let Memory { levels, prices, labels } = workshop.scratch.get();
    let total = |units: u64| cost::add(agent.cost, units.saturating_mul(tariff.unit.cost).min(TOO_DEAR));

    let mut haggle = Haggle::new(budget, market.in_units(tariff.dearest), market.span(agent.cell));
    for _ in 0..if world.map.len() < SAMPLED_MAP { 0 } else { 3 } {
        let rate = haggle.rate;
        let pass = Pass { most_cells: world.map.len() / 48, ..market.pass(stencil, goals, rate) };
        match levels.price_cells(pass, &mut prices[2], meter)? {
            Some((end, _)) if !goals.contains(end) => {
                let farthest =
                    levels.rim().iter().copied().min_by_key(|&pos| market.span(board.padded.cell(pos))).unwrap_or(end);
                let (spend, left) = (market.route(levels, farthest).spend, market.span(board.padded.cell(farthest)));
                if !haggle.sample(spend, left) {
                    break;
                }
            }
            _ => break,
        }
    }
    let mut best: Option<Offer> = None;
    loop {
        let rate = haggle.rate;
        let pass = Pass { most: haggle.most(), ..market.pass(stencil, goals, rate) };
        let Some((goal, _)) = levels.price_cells(pass, &mut prices[2], meter)? else {
            return Ok(Answer::NoRoute(None));
        };
        let offer @ Offer { spend, .. } = market.route(levels, goal);
        let next = haggle.hear(Fare { cost: offer.cost, spend }, offer.dearest_run);
        prices.swap(usize::from(spend <= budget), 2);
        if spend <= budget && best.as_ref().is_none_or(|best| offer.cost < best.cost) {
            best = Some(offer);
        }
        meter.lower_bound = meter.lower_bound.max(total(haggle.floor));
        let ceiling = best.as_ref().map_or(u64::MAX, |best| best.cost);
        if haggle.floor >= ceiling || total(haggle.floor) > input.limit {
            break;
        }
        let Some(most_states) = next.states_worth_trying(world.map.len()) else { continue };
        let bounds: Vec<_> =
            haggle.rates().into_iter().zip(&*prices).filter_map(|(rate, prices)| Some((rate?, prices))).collect();
        match labels.search(&market, input, &bounds, haggle.floor..ceiling, most_states, meter)? {
            Finding::Cheapest(offer) => {
                best = offer.map(|offer| *offer).or(best);
                break;
            }
            Finding::NoneBelow(floor) => haggle.floor = floor,
        }
        Decline::BoundTooLoose.unless(next != Next::Settle)?;
    }
    Ok(match best.filter(|best| total(best.cost) <= input.limit) {
        Some(Offer { start, spelling, .. }) => spelling.answer(world, board.padded.cell(start), agent.cost),
        None => Answer::NoRoute(None),
    })
}
