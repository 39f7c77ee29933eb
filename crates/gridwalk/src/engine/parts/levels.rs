//! The least price of every cell, where steps have only a few different prices.
//!
//! Cells are listed in the order of their price, in levels. Each price has a cursor into those levels, and the next
//! level comes from the cursors that lead to the least sum. So there is no queue, and a cell is touched only once.

use super::Goals;
use super::stencil::{BUNDLE, Bundle, GHOST, Stencil};
use crate::abort::Abort;
use crate::bits::set_bits;
use crate::compile::{Fare, FixedStep, Tariff};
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
    pub fn radius(&self) -> u64 {
        self.prices[0]
    }

    #[inline]
    pub fn of(&self, pos: Pos) -> Option<u64> {
        let level = self.level_at[pos.index()];
        (level != 0).then(|| self.prices[level as usize])
    }

    #[inline]
    pub fn at_least(&self, pos: Pos) -> u64 {
        self.prices[self.level_at[pos.index()] as usize]
    }

    /// The steps of a cheapest way to a cell that the pass came to, from the last to the first, and where it starts.
    pub fn way_back<'a>(
        &self,
        (tariff, grid): (&'a Tariff, &[u8]),
        price: impl Fn(Fare) -> u64,
        mut pos: Pos,
        mut each: impl FnMut(&'a FixedStep, Fare),
    ) -> Pos {
        loop {
            let level = self.level_at[pos.index()];
            let came_by = |step: &'a FixedStep| {
                let before = self.level_at[tariff.origin(step, pos).index()];
                let (from, fare) = tariff.arrival(step, grid, Some(pos).filter(|_| (1..level).contains(&before))?)?;
                (self.prices[before as usize] + price(fare) == self.prices[level as usize])
                    .then_some((step, from, fare))
            };
            let Some((step, from, fare)) = tariff.moving_steps().find_map(came_by) else { return pos };
            each(step, fare);
            pos = from;
        }
    }
}

#[derive(Default)]
pub(crate) struct Levels {
    /// By place, the bits of the steps that may still enter it.
    open: Vec<u8>,
    /// The cells that have been found, from the first level that some cursor still needs.
    order: Vec<Pos>,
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
    /// Spreads until it finds a goal, or has found all within `pass.most`. Returns the goal and its price.
    /// Unless it `keeps_cells`, that is all that it tells.
    pub fn spread(
        &mut self,
        pass: Pass<impl Fn(Fare) -> u64>,
        found: &mut Prices,
        keeps_cells: bool,
        meter: &mut Meter,
    ) -> Result<Option<(Pos, u64)>, Abort> {
        let Pass { stencil: stencil @ Stencil { groups, .. }, grid, starts, goals, price, most, most_cells } = pass;
        let Prices { level_at, prices } = found;
        stencil.lay_out(grid, &mut self.open);
        match level_at.len() == grid.len() && keeps_cells {
            true => level_at.fill(0),
            // Fresh zeroed memory costs nothing until it is touched.
            false => *level_at = vec![0; if keeps_cells { grid.len() } else { 0 }],
        }
        starts.iter().for_each(|start| self.open[start.index()] = 0);
        self.order.splice(..starts.len().min(self.order.len()), starts.iter().copied());
        (*prices, self.ends) = (vec![0], vec![0]);
        let mut cursors: Vec<(usize, u64)> = groups.iter().map(|&(fare, _)| (1, price(fare))).collect();
        let cheapest = cursors.iter().map(|&(_, price)| price).min().unwrap_or(0);
        let wraps = stencil.padded.space.wraps();
        let (mut dropped, mut length, mut now) = (0, starts.len(), 0);
        loop {
            let fresh = &self.order[self.ends[self.ends.len() - 1] as usize - dropped..length];
            if !fresh.is_empty() {
                if keeps_cells {
                    fresh.iter().for_each(|pos| level_at[pos.index()] = prices.len() as u32);
                }
                prices.push(now);
                prices[0] = now;
                self.ends.push((dropped + length) as u32);
                if let Some(index) = goals.first_among(fresh.iter().copied()) {
                    return Ok(Some((fresh[index], now)));
                }
                if dropped + length >= most_cells {
                    self.rim = length.saturating_sub(4 * most_cells.isqrt())..length;
                    return Ok(Some((fresh[0], now)));
                }
                meter.visit_many(fresh.len(), || 6 * grid.len() + size_of_val(&self.order[..]) + 12 * prices.len())?;
            }
            let due = |&(level, price): &(usize, u64)| prices.get(level).map(|before| before + price);
            let Some(next) = cursors.iter().filter_map(due).min().filter(|&next| next <= most) else { return Ok(None) };
            now = next;
            // Keeping `order` short keeps it in the cache.
            let unneeded = self.ends[cursors.iter().map(|&(level, _)| level).min().unwrap_or(1) - 1] as usize - dropped;
            if unneeded > 4 * BATCH + 2 * (length - unneeded) {
                self.order.copy_within(unneeded..length, 0);
                (dropped, length) = (dropped + unneeded, length - unneeded);
            }
            for (cursor, (_, bundles)) in cursors.iter_mut().zip(groups).filter(|(cursor, _)| due(cursor) == Some(now))
            {
                let level = self.ends[cursor.0 - 1] as usize - dropped..self.ends[cursor.0] as usize - dropped;
                cursor.0 += 1;
                for first in level.clone().step_by(BATCH) {
                    let batch = first..level.end.min(first + BATCH);
                    for bundle in bundles {
                        let fresh = length..length + self.take(bundle, batch.clone(), length, cursor.1 > cheapest);
                        length = if wraps { self.send_home(&stencil.padded, fresh) } else { fresh.end };
                    }
                }
            }
        }
    }

    /// The cells that the last pass found most recently.
    pub fn rim(&self) -> &[Pos] {
        &self.order[self.rim.clone()]
    }

    /// Puts in place of each ghost among these cells its home, if that is still open. Returns where they end then.
    fn send_home(&mut self, padded: &Padded, fresh: std::ops::Range<usize>) -> usize {
        let mut end = fresh.end;
        for index in fresh.rev() {
            if self.open[self.order[index].index()] & GHOST != 0 {
                let home = padded.home(self.order[index]);
                let is_open = std::mem::take(&mut self.open[home.index()]) != 0;
                end -= usize::from(!is_open);
                self.order[index] = if is_open { home } else { self.order[end] };
            }
        }
        end
    }

    /// Lists, from `length` on, the open cells that these steps lead to from those of `batch`. Returns how many.
    #[inline]
    fn take(&mut self, bundle: &Bundle, batch: std::ops::Range<usize>, length: usize, is_late: bool) -> usize {
        if self.order.len() < length + BUNDLE * batch.len() {
            self.order.resize(length + BUNDLE * BATCH, Pos::default());
        }
        let ((known, fresh), open, Bundle { deltas, bits }) =
            (self.order.split_at_mut(length), &mut self.open[..], *bundle);
        let mut count = 0;
        for cells in known[batch].chunks(64 / BUNDLE) {
            let mut found = 0u64;
            if is_late {
                // By the time of a dear step, cheap ones have been nearly everywhere that it leads.
                let leads_on = |from: &Pos| {
                    (0..BUNDLE).fold(0, |any, step| any | open[from.plus(deltas[step]).index()] & bits[step]) != 0
                };
                for index in set_bits(cells.iter().rfold(0, |all, from| 2 * all + u64::from(leads_on(from)))) {
                    found |= enter(open, cells[index], bundle) << (BUNDLE * index);
                }
            } else {
                cells
                    .iter()
                    .enumerate()
                    .for_each(|(index, &from)| found |= enter(open, from, bundle) << (BUNDLE * index));
            }
            for bit in set_bits(found) {
                fresh[count] = cells[bit / BUNDLE].plus(deltas[bit % BUNDLE]);
                count += 1;
            }
        }
        count
    }
}

/// Closes the cells that these steps enter, and gives a bit for each. They are listed afterwards, since a store whose
/// place depends on a load would hold up the loads behind it.
#[inline(always)]
fn enter(open: &mut [u8], from: Pos, bundle: &Bundle) -> u64 {
    (0..BUNDLE).fold(0, |found, step| {
        let state = &mut open[from.plus(bundle.deltas[step]).index()];
        let is_new = *state & bundle.bits[step] != 0;
        *state &= u8::from(is_new).wrapping_sub(1) | GHOST;
        found | u64::from(is_new) << step
    })
}
