//! Dijkstra's search with buckets as wide as the cheapest step, so that a whole bucket is final at once.
//!
//! Where a cell costs the same from every side, the first step to find it is the cheapest, and `find` need compare no
//! costs. Otherwise `relax` does.

use super::buckets::{Buckets, MOST_BUCKETS};
use crate::abort::Abort;
use crate::bits::set_bits;
use crate::compile::{ClassId, FixedStep, Tariff};
use crate::cost::Units;
use crate::engine::parts::Goals;
use crate::meter::Meter;
use crate::rules::model::Ground;
use crate::space::{Padded, Pos};

/// Steps that are taken together.
const BUNDLE: usize = 4;

/// Costs count down from here, so that 0 stands for a cell that has not been found and fresh memory needs no filling.
const TOP: u64 = 1 << 62;

/// A search that can be taken up again. Costs are counted in the tariff's unit.
#[derive(Default)]
pub(super) struct Search {
    /// By place: `TOP` less the least cost so far.
    headroom: Vec<u64>,
    /// The places that may have been written.
    touched: [usize; 2],
    /// As the tariff's, with `TOP` for a step that cannot be taken.
    fares: Vec<Vec<u64>>,
    width: u64,
    buckets: Buckets,
    present: Vec<Pos>,
    /// Every step onto a cell costs the same, and a bucket is one cost: so the first to find a cell is the cheapest.
    is_first_final: bool,
    /// If `is_first_final`, by place: 1 more than the number of the step that found the cell, or 0.
    found_by: Vec<u8>,
    /// If not, `headroom` is empty, and `found_by` tells the way.
    pub keeps_costs: bool,
    /// Whether steps are followed from where they land to where they come from.
    pub is_backward: bool,
}

const SOURCE: u8 = u8::MAX;

/// What the search is to tell: one route, or the costs from its sources, or those to them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Quest {
    OneRoute,
    CostsFrom,
    CostsTo,
}

impl Search {
    pub fn reset(&mut self, tariff: &Tariff, size: usize, sources: &[Pos], quest: Quest) {
        let unit = tariff.unit.cost;
        let units = |cost: Units| if unit == 1 { cost } else { cost / unit };
        self.fares = tariff
            .fares
            .iter()
            .map(|row| row.iter().map(|fare| fare.map_or(TOP, |fare| units(fare.cost))).collect())
            .collect();
        let is_set_by_cell = self.fares.iter().all(|row| *row == self.fares[0]) && !tariff.needs_sides();
        let (is_backward, is_small) =
            (quest == Quest::CostsTo, units(tariff.dearest.cost) < MOST_BUCKETS && tariff.steps.len() < 250);
        self.is_first_final = is_set_by_cell && !is_backward && is_small;
        self.keeps_costs = !(self.is_first_final && quest == Quest::OneRoute);
        wipe(&mut self.headroom, if self.keeps_costs { size } else { 0 }, self.touched);
        wipe(&mut self.found_by, size, self.touched);
        self.width = if self.is_first_final { 1 } else { 1 << units(tariff.cheapest).max(1).ilog2() };
        self.buckets.reset(units(tariff.dearest.cost) / self.width + 1);
        (self.touched, self.is_backward) = ([usize::MAX, 0], is_backward);
        for &source in sources {
            self.found_by[source.index()] = SOURCE;
            self.headroom.get_mut(source.index()).into_iter().for_each(|headroom| *headroom = TOP);
            self.touch(source);
            self.buckets.push(source, 0);
        }
    }

    /// The least cost of a cell so far. It is final if the search has gone that far.
    #[inline]
    pub fn cost(&self, pos: Pos) -> Option<u64> {
        Some(TOP - self.headroom.get(pos.index())?).filter(|&cost| cost != TOP)
    }

    /// The step that a cheapest way to this cell ends with, where no costs are kept.
    pub fn last_step<'a>(&self, tariff: &'a Tariff, pos: Pos) -> Option<&'a FixedStep> {
        tariff.steps.get(usize::from(self.found_by[pos.index()]) - 1)
    }

    /// Goes on until it knows the cheapest goal, or all within `most`. Returns that goal and its cost.
    pub fn spread(
        &mut self,
        (tariff, grid): (&Tariff, &[impl ClassId]),
        goals: &Goals,
        most: u64,
        meter: &mut Meter,
    ) -> Result<Option<(Pos, u64)>, Abort> {
        while self.buckets.advance() && self.radius() <= most {
            let is_final = |goal: &Pos| self.headroom[goal.index()] > TOP - (self.buckets.now() + 1) * self.width;
            let found = match goals {
                _ if !self.keeps_costs => {
                    goals.first_among(self.buckets.first().iter().copied()).map(|at| self.buckets.first()[at])
                }
                Goals::One(goal) => Some(*goal).filter(is_final),
                Goals::Nowhere => None,
                _ => self
                    .buckets
                    .first()
                    .iter()
                    .copied()
                    .filter(|&pos| goals.contains(pos))
                    .min_by_key(|&pos| self.cost(pos)),
            };
            if let Some(goal) = found {
                return Ok(Some((goal, self.cost(goal).unwrap_or(self.buckets.now()))));
            }
            let mut present = self.buckets.take_first(std::mem::take(&mut self.present));
            if !self.is_first_final {
                present.retain(|pos| self.headroom[pos.index()] <= TOP - self.radius());
            }
            meter.visit_many(present.len(), || 8 * self.headroom.len() + 2 * grid.len() + self.buckets.bytes())?;
            for (bundle, steps) in tariff.steps.chunks(BUNDLE).enumerate() {
                meter.work(present.len().div_ceil(2))?;
                for cells in present.chunks(64 / BUNDLE) {
                    if self.is_first_final {
                        self.find((&tariff.padded, grid), (steps, (bundle * BUNDLE) as u8), cells)
                    } else {
                        self.relax(tariff, grid, steps, cells)
                    }
                }
            }
            present.clear();
            self.present = present;
        }
        Ok(if let Goals::One(goal) = goals { self.cost(*goal).map(|cost| (*goal, cost)) } else { None })
    }

    /// No cell that is still to be expanded costs less.
    #[inline]
    pub fn radius(&self) -> u64 {
        self.buckets.now() * self.width
    }

    /// Queues the cells that these steps find. They are gathered as bits first, so that no branch depends on each.
    #[inline]
    fn find(&mut self, (padded, grid): (&Padded, &[impl ClassId]), (steps, first): (&[FixedStep], u8), cells: &[Pos]) {
        let deltas: [i32; BUNDLE] = std::array::from_fn(|index| steps.get(index).map_or(0, |step| step.delta));
        let (found_by, mut new) = (&mut self.found_by[..], 0u64);
        for (index, pos) in cells.iter().enumerate() {
            let of_cell = (0..BUNDLE).fold(0, |bits, step| {
                let known = &mut found_by[pos.plus(deltas[step]).index()];
                let is_new = *known == 0;
                *known |= u8::from(is_new) * (first + step as u8 + 1);
                bits | u64::from(is_new) << step
            });
            new |= of_cell << (BUNDLE * index);
        }
        for bit in set_bits(new) {
            let mut to = cells[bit / BUNDLE].plus(deltas[bit % BUNDLE]);
            self.touch(to);
            if let Some(home) = padded.home_of_ghost(to) {
                if self.found_by[home.index()] != 0 {
                    continue;
                }
                (self.found_by[home.index()], to) = (self.found_by[to.index()], home);
                self.touch(to);
            }
            match self.fares[0][grid[to.index()].index()] {
                TOP => {}
                fare => {
                    if self.keeps_costs {
                        self.headroom[to.index()] = TOP - self.buckets.now() - fare;
                    }
                    self.buckets.push(to, self.buckets.now() + fare);
                }
            }
        }
    }

    /// Queues the cells that these steps make cheaper.
    #[inline]
    fn relax(&mut self, tariff: &Tariff, grid: &[impl ClassId], steps: &[FixedStep], cells: &[Pos]) {
        let (headroom, sign, mut improved) = (&mut self.headroom[..], if self.is_backward { -1 } else { 1 }, 0u64);
        for (slot, step) in steps.iter().enumerate() {
            let fares = &self.fares[step.row][..];
            for (index, &pos) in cells.iter().enumerate() {
                let other = pos.plus(sign * step.delta);
                let [from, to] = if self.is_backward { [other, pos] } else { [pos, other] };
                let is_allowed = (!self.is_backward || tariff.grounds[grid[from.index()].index()] == Ground::Floor)
                    && (step.sides.needed == 0 || tariff.has_room(step, grid, tariff.padded.home(from)));
                let offered =
                    headroom[pos.index()].saturating_sub(fares[grid[to.index()].index()]) * u64::from(is_allowed);
                let known = &mut headroom[other.index()];
                improved |= u64::from(offered > *known) << (BUNDLE * index + slot);
                *known = offered.max(*known);
            }
        }
        for bit in set_bits(improved) {
            let mut pos = cells[bit / BUNDLE].plus(sign * steps[bit % BUNDLE].delta);
            self.touch(pos);
            if let Some(home) = tariff.padded.home_of_ghost(pos) {
                if self.headroom[home.index()] >= self.headroom[pos.index()] {
                    continue;
                }
                (self.headroom[home.index()], pos) = (self.headroom[pos.index()], home);
                self.touch(pos);
            }
            self.buckets.push(pos, (TOP - self.headroom[pos.index()]) >> self.width.trailing_zeros());
        }
    }

    #[inline]
    fn touch(&mut self, pos: Pos) {
        self.touched = [self.touched[0].min(pos.index()), self.touched[1].max(pos.index())];
    }
}

/// Makes an array all zero, given the first and last place that may not be.
fn wipe<T: Clone + Default>(array: &mut Vec<T>, size: usize, [first, last]: [usize; 2]) {
    if array.len() == size {
        array.get_mut(first..=last).unwrap_or_default().fill(T::default());
    } else {
        *array = vec![T::default(); size];
    }
}
