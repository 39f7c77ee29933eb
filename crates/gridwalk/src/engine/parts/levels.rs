//! The least price of every cell, where steps have only a few different prices.
//!
//! Cells are listed in the order of their price, in levels. Each price has a cursor into those levels, and the next
//! level comes from the cursors that lead to the least sum. So there is no queue, and a cell is touched only once.

use super::stencil::{Prong, Stencil};
use super::{Goals, Places};
use crate::abort::Abort;
use crate::compile::Fare;
use crate::meter::Meter;
use crate::space::{Padded, Pos};

/// Cells expanded between two looks at the room that is left.
const BATCH: usize = 1024;

/// What a pass has found. Cells that it did not come to cost at least its radius.
#[derive(Default)]
pub(crate) struct Prices {
    /// By place; 0 if the pass did not come there.
    level_at: Vec<u32>,
    /// By level. The first is the radius.
    prices: Vec<u64>,
}

impl Prices {
    #[inline]
    pub fn of(&self, pos: Pos) -> Option<u64> {
        let level = self.level_at[pos.index()];
        (level != 0).then(|| self.prices[level as usize])
    }

    /// What becomes of each place's price. Where that is as large as a level's number, it takes no new memory.
    pub fn map<T: Copy>(self, convert: impl Fn(Option<u64>) -> T) -> Vec<T> {
        let by_level: Vec<T> =
            self.prices.iter().enumerate().map(|(level, &price)| convert((level > 0).then_some(price))).collect();
        self.level_at.into_iter().map(|level| by_level[level as usize]).collect()
    }

    #[inline]
    pub fn at_least(&self, pos: Pos) -> u64 {
        self.prices[self.level_at[pos.index()] as usize]
    }
}

#[derive(Default)]
pub(crate) struct Levels {
    /// As the last pass left them.
    pub places: Places,
    /// The cells that have been found, from the first level that some cursor still needs.
    order: Vec<Pos>,
    /// As in [`Prices`].
    prices: Vec<u64>,
    /// Where each level ends, counting the cells that have been dropped from `order`.
    ends: Vec<u32>,
    rim: std::ops::Range<usize>,
}

pub(crate) struct Pass<'a, F> {
    pub stencil: &'a Stencil,
    pub grid: &'a [u8],
    pub starts: &'a [Pos],
    pub goals: &'a Goals,
    /// A step's price. It is small enough that no sum overflows.
    pub price: F,
    pub most: u64,
    /// With this many cells found, it ends as if at a goal.
    pub most_cells: usize,
}

impl Levels {
    /// Spreads until it finds a goal, or has found all within `pass.most`. Returns the goal and its price, and leaves
    /// the way there in `places`.
    pub fn spread(&mut self, pass: Pass<impl Fn(Fare) -> u64>, meter: &mut Meter) -> Result<Option<(Pos, u64)>, Abort> {
        self.run(pass, &mut [], meter)
    }

    /// As [`Levels::spread`], and puts the price of each cell that it comes to in `found`.
    pub fn price_cells(
        &mut self,
        pass: Pass<impl Fn(Fare) -> u64>,
        found: &mut Prices,
        meter: &mut Meter,
    ) -> Result<Option<(Pos, u64)>, Abort> {
        match found.level_at.len() == pass.grid.len() {
            true => found.level_at.fill(0),
            // Fresh zeroed memory costs nothing until it is touched.
            false => found.level_at = vec![0; pass.grid.len()],
        }
        let end = self.run(pass, &mut found.level_at, meter);
        found.prices = std::mem::take(&mut self.prices);
        end
    }

    /// After [`Levels::spread`]: no cell that it has not come to costs less.
    pub fn radius(&self) -> u64 {
        self.prices[0]
    }

    /// `level_at` is empty if the cells' levels are not wanted.
    fn run(
        &mut self,
        pass: Pass<impl Fn(Fare) -> u64>,
        level_at: &mut [u32],
        meter: &mut Meter,
    ) -> Result<Option<(Pos, u64)>, Abort> {
        let Pass { stencil: stencil @ Stencil { groups, .. }, grid, starts, goals, price, most, most_cells } = pass;
        self.places.lay_out(stencil, grid, starts);
        self.order.splice(..starts.len().min(self.order.len()), starts.iter().copied());
        (self.prices, self.ends) = (vec![0], vec![0]);
        let mut cursors: Vec<(usize, u64)> = groups.iter().map(|&(fare, _)| (1, price(fare))).collect();
        let (mut dropped, mut length, mut now) = (0, starts.len(), 0);
        loop {
            let fresh = &self.order[self.ends[self.ends.len() - 1] as usize - dropped..length];
            if !fresh.is_empty() {
                if !level_at.is_empty() {
                    fresh.iter().for_each(|pos| level_at[pos.index()] = self.prices.len() as u32);
                }
                self.prices.push(now);
                self.prices[0] = now;
                self.ends.push((dropped + length) as u32);
                if let Some(index) = goals.first_among(fresh.iter().copied()) {
                    return Ok(Some((fresh[index], now)));
                }
                if dropped + length >= most_cells {
                    self.rim = length.saturating_sub(4 * most_cells.isqrt())..length;
                    return Ok(Some((fresh[0], now)));
                }
                meter.visit_many(fresh.len(), || {
                    6 * grid.len() + size_of_val(&self.order[..]) + 12 * self.prices.len()
                })?;
            }
            let due = |prices: &[u64], (level, price): (usize, u64)| prices.get(level).map(|before| before + price);
            let next = cursors.iter().filter_map(|&cursor| due(&self.prices, cursor)).min();
            let Some(next) = next.filter(|&next| next <= most) else { return Ok(None) };
            now = next;
            // Keeping `order` short keeps it in the cache.
            let unneeded = self.ends[cursors.iter().map(|&(level, _)| level).min().unwrap_or(1) - 1] as usize - dropped;
            if unneeded > 4 * BATCH + 2 * (length - unneeded) {
                self.order.copy_within(unneeded..length, 0);
                (dropped, length) = (dropped + unneeded, length - unneeded);
            }
            for (cursor, (_, prongs)) in cursors.iter_mut().zip(groups) {
                if due(&self.prices, *cursor) != Some(now) {
                    continue;
                }
                let level = self.ends[cursor.0 - 1] as usize - dropped..self.ends[cursor.0] as usize - dropped;
                cursor.0 += 1;
                for first in level.clone().step_by(BATCH) {
                    length = self.take((&stencil.padded, prongs), first..level.end.min(first + BATCH), length);
                }
            }
        }
    }

    /// The cells that the last pass found most recently.
    pub fn rim(&self) -> &[Pos] {
        &self.order[self.rim.clone()]
    }

    /// Enters the places that these steps lead to from the cells of `batch`, and lists them from `length` on. Returns
    /// the new length.
    #[inline]
    fn take(&mut self, (padded, prongs): (&Padded, &[Prong]), batch: std::ops::Range<usize>, length: usize) -> usize {
        if self.order.len() < length + prongs.len() * batch.len() {
            self.order.resize(length + prongs.len() * BATCH, Pos::default());
        }
        let (known, fresh) = self.order.split_at_mut(length);
        length + self.places.enter((padded, prongs), &known[batch], fresh)
    }
}
