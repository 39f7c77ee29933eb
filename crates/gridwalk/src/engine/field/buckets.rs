//! Dijkstra's search with buckets as wide as the cheapest step, so that a whole bucket is final at once.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::abort::Abort;
use crate::bits::set_bits;
use crate::compile::{ClassId, FixedStep, Tariff};
use crate::cost::Units;
use crate::engine::parts::Goals;
use crate::meter::Meter;
use crate::rules::model::Ground;
use crate::space::{Padded, Pos};

/// Cells that lie more buckets ahead than this wait in a heap.
const MOST_BUCKETS: u64 = 1024;

/// Steps that are taken together.
const BUNDLE: usize = 4;

/// Costs count down from here, so that 0 stands for a cell that has not been found and fresh memory needs no filling.
const TOP: u64 = 1 << 62;

/// A search that can be taken up again. Costs are counted in the tariff's unit.
#[derive(Default)]
pub(super) struct Buckets {
    /// By place: `TOP` less the least cost so far.
    margins: Vec<u64>,
    /// The places that may have been written.
    touched: [usize; 2],
    /// As the tariff's, with `TOP` for a step that cannot be taken.
    fares: Vec<Vec<u64>>,
    width: u64,
    /// The bucket that is next to be expanded.
    now: u64,
    ring: Vec<Vec<Pos>>,
    in_ring: usize,
    far: BinaryHeap<Reverse<(u64, u32)>>,
    present: Vec<Pos>,
    /// Every step onto a cell costs the same, and a bucket is one cost: so the first to find a cell is the cheapest.
    is_first_final: bool,
    /// Then, by place: 0 until the cell is found, and after that 1 more than the number of the step that found it.
    found_by: Vec<u8>,
    /// Otherwise `margins` is empty, and `found_by` tells the way.
    pub keeps_costs: bool,
    /// Whether steps are followed from where they land to where they come from.
    pub is_backward: bool,
}

const SOURCE: u8 = u8::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Quest {
    OneRoute,
    CostsFrom,
    CostsTo,
}

impl Buckets {
    pub fn reset(&mut self, tariff: &Tariff, size: usize, sources: &[Pos], quest: Quest) {
        let unit = tariff.unit.cost;
        let units = |cost: Units| if unit == 1 { cost } else { cost / unit };
        self.fares = tariff
            .fares
            .iter()
            .map(|row| row.iter().map(|fare| fare.map_or(TOP, |fare| units(fare.cost))).collect())
            .collect();
        let is_set_by_cell =
            self.fares.iter().all(|row| *row == self.fares[0]) && tariff.steps.iter().all(|step| step.open_sides == 0);
        let (is_backward, is_small) =
            (quest == Quest::CostsTo, units(tariff.dearest.cost) < MOST_BUCKETS && tariff.steps.len() < 250);
        self.is_first_final = is_set_by_cell && !is_backward && is_small;
        self.keeps_costs = !(self.is_first_final && quest == Quest::OneRoute);
        wipe(&mut self.margins, if self.keeps_costs { size } else { 0 }, self.touched);
        wipe(&mut self.found_by, size, self.touched);
        self.width = if self.is_first_final { 1 } else { 1 << units(tariff.cheapest).max(1).ilog2() };
        let buckets = (units(tariff.dearest.cost) / self.width + 2).min(MOST_BUCKETS).next_power_of_two();
        self.ring.iter_mut().for_each(Vec::clear);
        self.ring.resize(buckets as usize, Vec::new());
        self.far.clear();
        (self.touched, self.now, self.in_ring, self.is_backward) = ([usize::MAX, 0], 0, 0, is_backward);
        for &source in sources {
            self.found_by[source.index()] = SOURCE;
            self.margins.get_mut(source.index()).into_iter().for_each(|margin| *margin = TOP);
            self.touch(source);
            self.book(source, 0);
        }
    }

    /// The least cost of a cell so far. It is final if the search has gone that far.
    #[inline]
    pub fn cost(&self, pos: Pos) -> Option<u64> {
        Some(TOP - self.margins.get(pos.index())?).filter(|&cost| cost != TOP)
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
        while self.advance() && self.now * self.width <= most {
            let bucket = self.now as usize & (self.ring.len() - 1);
            let is_final = |goal: &Pos| self.margins[goal.index()] > TOP - (self.now + 1) * self.width;
            let found = match goals {
                _ if !self.keeps_costs => {
                    goals.first_among(self.ring[bucket].iter().copied()).map(|at| self.ring[bucket][at])
                }
                Goals::One(goal) => Some(*goal).filter(is_final),
                Goals::Nowhere => None,
                _ => self.ring[bucket]
                    .iter()
                    .copied()
                    .filter(|&pos| goals.contains(pos))
                    .min_by_key(|&pos| self.cost(pos)),
            };
            if let Some(goal) = found {
                return Ok(Some((goal, self.cost(goal).unwrap_or(self.now))));
            }
            let mut present = std::mem::replace(&mut self.ring[bucket], std::mem::take(&mut self.present));
            self.in_ring -= present.len();
            if !self.is_first_final {
                present.retain(|pos| self.margins[pos.index()] <= TOP - self.now * self.width);
            }
            meter.visit_many(present.len(), || {
                8 * self.margins.len() + 2 * grid.len() + 8 * self.in_ring + 16 * self.far.len()
            })?;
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
    pub fn radius(&self) -> u64 {
        self.now * self.width
    }

    /// Moves on to the next bucket that holds a cell, if there is one.
    #[inline]
    fn advance(&mut self) -> bool {
        let last = self.ring.len() - 1;
        loop {
            while let Some(&Reverse((bucket, index))) =
                self.far.peek().filter(|next| self.in_ring == 0 || next.0.0 == self.now)
            {
                self.far.pop();
                self.ring[bucket as usize & last].push(Pos::at(index as usize));
                (self.now, self.in_ring) = (bucket, self.in_ring + 1);
            }
            if self.in_ring == 0 || !self.ring[self.now as usize & last].is_empty() {
                return self.in_ring > 0;
            }
            self.now += 1;
        }
    }

    /// Books the cells that these steps find. They are gathered as bits first, so that no branch depends on each.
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
                        self.margins[to.index()] = TOP - self.now - fare;
                    }
                    self.book(to, self.now + fare);
                }
            }
        }
    }

    /// Books the cells that these steps make cheaper.
    #[inline]
    fn relax(&mut self, tariff: &Tariff, grid: &[impl ClassId], steps: &[FixedStep], cells: &[Pos]) {
        let (margins, sign, mut improved) = (&mut self.margins[..], if self.is_backward { -1 } else { 1 }, 0u64);
        for (slot, step) in steps.iter().enumerate() {
            let fares = &self.fares[step.row][..];
            for (index, &pos) in cells.iter().enumerate() {
                let other = pos.plus(sign * step.delta);
                let [from, to] = if self.is_backward { [other, pos] } else { [pos, other] };
                let is_allowed = (!self.is_backward || tariff.grounds[grid[from.index()].index()] == Ground::Floor)
                    && (step.open_sides == 0 || tariff.has_room(step, grid, tariff.padded.home(from)));
                let offered =
                    margins[pos.index()].saturating_sub(fares[grid[to.index()].index()]) * u64::from(is_allowed);
                let known = &mut margins[other.index()];
                improved |= u64::from(offered > *known) << (BUNDLE * index + slot);
                *known = offered.max(*known);
            }
        }
        for bit in set_bits(improved) {
            let mut pos = cells[bit / BUNDLE].plus(sign * steps[bit % BUNDLE].delta);
            self.touch(pos);
            if let Some(home) = tariff.padded.home_of_ghost(pos) {
                if self.margins[home.index()] >= self.margins[pos.index()] {
                    continue;
                }
                (self.margins[home.index()], pos) = (self.margins[pos.index()], home);
                self.touch(pos);
            }
            self.book(pos, (TOP - self.margins[pos.index()]) >> self.width.trailing_zeros());
        }
    }

    #[inline]
    fn touch(&mut self, pos: Pos) {
        self.touched = [self.touched[0].min(pos.index()), self.touched[1].max(pos.index())];
    }

    #[inline]
    fn book(&mut self, pos: Pos, bucket: u64) {
        let last = self.ring.len() - 1;
        if bucket - self.now <= last as u64 {
            self.ring[bucket as usize & last].push(pos);
            self.in_ring += 1;
        } else {
            self.far.push(Reverse((bucket, pos.index() as u32)));
        }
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
