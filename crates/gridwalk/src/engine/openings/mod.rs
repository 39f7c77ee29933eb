//! The earliest arrival, where cells open at given times and then stay open.
//!
//! Needs: stateless steps of one cost, guards that only time can make true, and a way to let two ticks pass nearly
//! anywhere: by staying, or by a step and its opposite.
//! Exact because: an agent that can let two ticks pass can do all that one can which comes an even number later.
//! Cost: Dijkstra's search over two states a cell, however late they open.

mod times;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use times::OpeningTimes;

use super::parts::{self, Goals, NO_PARENT, Spelling};
use super::{Answer, Engine, Input, Method, Solve, Workshop};
use crate::abort::{Abort, Decline};
use crate::compile::{self, ClassGrid, ClassId, Tariff};
use crate::cost::{self, TOO_DEAR};
use crate::feature::Feature;
use crate::meter::Meter;
use crate::space::Pos;

pub(crate) const WHOLE: Method<Solve> = Method {
    engine: Engine::Openings,
    merit: "cells only open as time passes, so each needs its earliest arrival at an odd and at an even time",
    accepts,
    run,
};

fn accepts(input: Input, _: &mut Meter) -> Result<(), Abort> {
    use Feature::*;
    input.only_if_ahead(input.features.has(Time))?;
    input.features.within(&[Hexagons, Wrap, Floors, ThinWalls, Size, FixedHazards, Time])?;
    Decline::CellsMayClose.unless(compile::is_later_better(input.world))
}

/// Steps are numbered as in the tariff.
#[derive(Clone, Copy)]
struct Visit {
    time: u64,
    pos: Pos,
    parent: u32,
    step: u16,
    /// Two steps that lead back here, and are open from now on. With them the agent can *pace*: let two ticks pass.
    pace: Option<[u16; 2]>,
}

struct Search<'a, C> {
    tariff: &'a Tariff,
    times: OpeningTimes<'a>,
    grid: &'a [C],
    /// By step: the one that takes it back.
    opposites: Vec<Option<u16>>,
    stay: Option<u16>,
    /// By place, and by whether the time is odd: one more than the earliest time of a visit that can pace, or 0.
    earliest: Vec<[u64; 2]>,
    visits: Vec<Visit>,
    queue: BinaryHeap<Reverse<(u64, u32)>>,
    /// How many more visits that cannot pace are put up with. Where steps can be taken back, only the first few cannot.
    patience: usize,
}

fn run(input: Input, _: &mut Workshop, meter: &mut Meter) -> Result<Answer, Abort> {
    match input.compiled.board(meter)?.grid(input.world, meter)? {
        ClassGrid::Narrow(grid) => search(input, grid, meter),
        ClassGrid::Wide(grid) => search(input, grid, meter),
    }
}

fn search(input: Input, grid: &[impl ClassId], meter: &mut Meter) -> Result<Answer, Abort> {
    let (world, board) = (input.world, &**input.compiled.board(meter)?);
    let (times, tariff) = OpeningTimes::new(world, board, meter)?;
    Decline::UnevenCosts.unless(tariff.cheapest == tariff.dearest.cost)?;
    Decline::TooVaried.unless(tariff.steps.len() <= 256)?;
    meter.afford(grid.len().saturating_mul(20))?;
    let (starts, Some(first)) = parts::plain_starts(input, board, meter)? else { return Ok(Answer::NoRoute(None)) };
    let opposite = |delta: i32| tariff.steps.iter().position(|step| step.delta == -delta).map(|back| back as u16);
    let mut search = Search {
        tariff: &tariff,
        times,
        grid,
        opposites: tariff.steps.iter().map(|step| opposite(step.delta)).collect(),
        stay: opposite(0),
        earliest: vec![[0; 2]; grid.len()],
        visits: Vec::new(),
        queue: BinaryHeap::new(),
        patience: 64 + starts.len() * (1 + tariff.steps.len()),
    };
    let (goals, began) = (Goals::new(input.puzzle, board), world.first_time());
    starts
        .iter()
        .try_for_each(|&pos| search.offer(Visit { time: began, pos, parent: NO_PARENT, step: 0, pace: None }))?;
    while let Some(Reverse((time, number))) = search.queue.pop() {
        let (visit, cost) =
            (search.visits[number as usize], (time - began).saturating_mul(tariff.cheapest).min(TOO_DEAR));
        let cost = cost::add(first.cost, cost);
        if cost > input.limit {
            break;
        } else if search.is_beaten(visit.pos, time, 0) {
            continue;
        }
        meter.lower_bound = meter.lower_bound.max(cost);
        meter.visit(|| 20 * grid.len() + search.visits.len() * (size_of::<Visit>() + 16))?;
        if goals.contains(visit.pos) && (!input.needs_route || cost == TOO_DEAR) {
            return Ok(Answer::Cost(cost));
        } else if goals.contains(visit.pos) {
            meter.afford(usize::try_from(time - began).unwrap_or(usize::MAX).saturating_mul(12))?;
            let (spelling, start) = search.way_back(visit, meter)?;
            return Ok(spelling.reversed().answer(world, board.padded.cell(start), first.cost));
        }
        search.expand(visit, number)?;
    }
    Ok(Answer::NoRoute(None))
}

impl<C: ClassId> Search<'_, C> {
    /// Where a step leads, and the time from which it is open.
    #[inline]
    fn take(&mut self, from: Pos, number: u16) -> Result<Option<(Pos, u64)>, Decline> {
        let step = &self.tariff.steps[usize::from(number)];
        let (to, class) = (from.plus(step.delta), self.grid[from.plus(step.delta).index()].index());
        let opening = self.tariff.fares[step.row][class].map(|_| self.times.opening(step, class)).transpose()?;
        Ok(opening.map(|opening| (self.tariff.padded.home(to), opening)))
    }

    /// Whether a visit that can pace comes before `time + margin`, at the same parity.
    #[inline]
    fn is_beaten(&self, pos: Pos, time: u64, margin: u64) -> bool {
        self.earliest[pos.index()][time as usize % 2].wrapping_sub(1) < time + margin
    }

    fn expand(&mut self, from: Visit, parent: u32) -> Result<(), Decline> {
        for step in 0..self.tariff.steps.len() as u16 {
            let Some((pos, opening)) = self.take(from.pos, step)? else { continue };
            let waited = opening.saturating_sub(from.time).next_multiple_of(2);
            if (waited == 0 || from.pace.is_some()) && !self.is_beaten(pos, from.time + waited + 1, 1) {
                self.offer(Visit { time: from.time + waited + 1, pos, parent, step, pace: None })?;
            }
        }
        Ok(())
    }

    fn offer(&mut self, visit @ Visit { time, pos, .. }: Visit) -> Result<(), Decline> {
        let likely = self.stay.into_iter().chain(self.opposites.get(usize::from(visit.step)).copied().flatten());
        let mut pace = None;
        for out in likely.chain(0..self.tariff.steps.len() as u16) {
            if let Some(back) = self.opposites[usize::from(out)]
                && let Some((there, _)) = self.take(pos, out)?.filter(|&(_, opening)| opening <= time)
                && self.take(there, back)?.is_some_and(|(_, opening)| opening <= time + 1)
            {
                pace = Some([out, back]);
                break;
            }
        }
        match pace {
            Some(_) => self.earliest[pos.index()][time as usize % 2] = time + 1,
            None => {
                // After a visit that can pace it could come at endlessly many times, and none stands for the others.
                let could_come_later = self.visits.get(visit.parent as usize).is_some_and(|from| from.pace.is_some());
                self.patience =
                    self.patience.checked_sub(1).filter(|_| !could_come_later).ok_or(Decline::OneWayStep)?;
            }
        }
        self.queue.push(Reverse((time, self.visits.len() as u32)));
        self.visits.push(Visit { pace, ..visit });
        Ok(())
    }

    /// The steps to a visit from the last to the first, and where they start.
    fn way_back(&self, mut visit: Visit, meter: &mut Meter) -> Result<(Spelling, Pos), Abort> {
        let mut spelling = Spelling::default();
        while let Some(&before) = self.visits.get(visit.parent as usize) {
            let paces = before.pace.into_iter().cycle().take((visit.time - before.time) as usize / 2);
            for step in [visit.step].into_iter().chain(paces.flat_map(|[out, back]| [back, out])) {
                spelling.push(&self.tariff.steps[usize::from(step)], self.tariff.cheapest);
                meter.tick()?;
            }
            visit = before;
        }
        Ok((spelling, visit.pos))
    }
}
