//! A* from the goals back to the starts, over cells and what is left of the budget, steered by priced passes.

use std::ops::Range;

use super::haggle::Rate;
use super::{Market, Offer};
use crate::abort::Abort;
use crate::compile::Fare;
use crate::engine::Input;
use crate::engine::parts::{Pages, Prices, Spelling};
use crate::meter::Meter;
use crate::rules::model::Ground;
use crate::space::Pos;

const NONE: u32 = u32::MAX;

/// States whose bound is this far above the floor are not kept. A search that needs them gives up.
const WIDEST_GAP: u64 = 1 << 20;

pub(super) enum Finding {
    /// `None` if no route is below the ceiling.
    Cheapest(Option<Box<Offer>>),
    /// It gave up, having shown this much.
    NoneBelow(u64),
}

/// A way from a cell to a goal.
#[derive(Clone, Copy)]
struct Label {
    cost: u64,
    left: u64,
    pos: Pos,
    /// The rest of the way, and the step to it.
    onward: u32,
    step: u32,
    next_on_cell: u32,
    next_in_bucket: u32,
}

#[derive(Default)]
pub(super) struct Labels {
    labels: Vec<Label>,
    newest_on_cell: Pages,
    /// By bound above the floor. The newest goes first, which among equals heads straight for a start.
    buckets: Vec<u32>,
}

impl Labels {
    pub fn search(
        &mut self,
        market: &Market,
        input: Input,
        bounds: &[(Rate, &Prices)],
        costs: Range<u64>,
        most_states: usize,
        meter: &mut Meter,
    ) -> Result<Finding, Abort> {
        let Market { tariff, board, grid, .. } = *market;
        let ceiling = costs.end.min(costs.start + WIDEST_GAP);
        let bucket_of = |label: &Label| {
            let ahead = bounds.iter().map(|(rate, prices)| rate.least_cost(prices.at_least(label.pos), label.left));
            let bound = label.cost + ahead.max().unwrap_or(0);
            (bound < ceiling).then_some(bound.saturating_sub(costs.start) as usize)
        };
        self.labels.clear();
        self.buckets.clear();
        self.newest_on_cell.reset(board.padded.size);
        let blank = Label {
            cost: 0,
            left: market.budget,
            pos: Pos::default(),
            onward: NONE,
            step: 0,
            next_on_cell: NONE,
            next_in_bucket: NONE,
        };
        for goal in input.puzzle.goals().filter(|&goal| input.world.first_ground(goal) == Ground::Floor) {
            let label = Label { pos: board.padded.pos(goal), ..blank };
            bucket_of(&label).into_iter().for_each(|bucket| self.offer(label, bucket));
            meter.weigh(|| self.bytes(market))?;
        }
        let fares: Vec<Vec<_>> = tariff
            .fares
            .iter()
            .map(|row| row.iter().map(|fare| fare.map(|fare| market.in_units(fare))).collect())
            .collect();
        let (mut now, mut states) = (0, 0);
        while let Some(&number) = self.buckets.get(now) {
            let Some(&label) = self.labels.get(number as usize) else {
                now += 1;
                continue;
            };
            self.buckets[now] = label.next_in_bucket;
            if market.starts.binary_search(&label.pos).is_ok() {
                return Ok(Finding::Cheapest(Some(Box::new(self.route_from(market, label)))));
            }
            states += 1;
            if states > most_states {
                return Ok(Finding::NoneBelow(costs.start + now as u64));
            }
            meter.visit(|| self.bytes(market))?;
            for (index, step) in tariff.steps.iter().enumerate().filter(|(_, step)| step.delta != 0) {
                let Some(Fare { cost, spend }) = fares[step.row][usize::from(grid[label.pos.index()])] else {
                    continue;
                };
                let pos = tariff.origin(step, label.pos);
                if spend <= label.left && tariff.grounds[usize::from(grid[pos.index()])] == Ground::Floor {
                    let before = Label {
                        cost: label.cost + cost,
                        left: label.left - spend,
                        pos,
                        onward: number,
                        step: index as u32,
                        ..blank
                    };
                    bucket_of(&before).into_iter().for_each(|bucket| self.offer(before, bucket.max(now)));
                }
            }
        }
        Ok(if ceiling == costs.end { Finding::Cheapest(None) } else { Finding::NoneBelow(ceiling) })
    }

    #[inline]
    fn offer(&mut self, mut label: Label, bucket: usize) {
        label.next_on_cell = self.newest_on_cell.get(0, label.pos.index()) as u32;
        let older = |known: &Label| self.labels.get(known.next_on_cell as usize);
        if std::iter::successors(older(&label), |known| older(known))
            .any(|known| (known.cost <= label.cost) & (known.left >= label.left))
        {
            return;
        }
        if bucket >= self.buckets.len() {
            self.buckets.resize(bucket + 1, NONE);
        }
        label.next_in_bucket = std::mem::replace(&mut self.buckets[bucket], self.labels.len() as u32);
        self.newest_on_cell.set(0, label.pos.index(), self.labels.len() as u64);
        self.labels.push(label);
    }

    fn route_from(&self, market: &Market, first: Label) -> Offer {
        let (mut spelling, mut label) = (Spelling::default(), &first);
        while let Some(onward) = self.labels.get(label.onward as usize) {
            spelling
                .push(&market.tariff.steps[label.step as usize], (label.cost - onward.cost) * market.tariff.unit.cost);
            label = onward;
        }
        Offer { cost: first.cost, spend: market.budget - first.left, dearest_run: 0, start: first.pos, spelling }
    }

    fn bytes(&self, market: &Market) -> usize {
        14 * market.grid.len()
            + self.newest_on_cell.bytes()
            + size_of_val(&self.labels[..])
            + size_of_val(&self.buckets[..])
    }
}
