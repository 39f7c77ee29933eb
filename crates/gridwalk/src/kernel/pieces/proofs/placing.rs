//! The least that it costs to bring the pieces of one kind onto their targets.

use std::ops::Range;

use super::alone::{Alone, Gait, NO_WAY};
use super::matching::{MOST_TARGETS, Matching};
use super::pushes::Pushes;
use crate::error::abort::Abort;
use crate::meter::Meter;
use crate::rules::model::Ground;
use crate::search::task::Task;
use crate::world::Path;

/// A table of costs from each cell to each target may have this many entries.
const MOST_COSTS: usize = 1 << 22;

pub(crate) struct Placing {
    pub slots: Range<usize>,
    pub targets: Vec<usize>,
    /// How many must be placed, unless that is all of them.
    least: Option<usize>,
    /// By cell, and one more for a piece that has vanished: the cost to the nearest target.
    nearest: Vec<u32>,
    /// Where each needs a target of its own: the costs by cell and target, and the matchings of the state in hand and
    /// of one that follows it.
    matched: Option<(Vec<u32>, [Matching; 2])>,
    pub(super) pushes: Option<Pushes>,
    /// A piece goes no farther than the agent pushes it.
    moves_by_one: bool,
}

impl Placing {
    pub(super) fn new(
        task: Task,
        (kind, slots): (usize, Range<usize>),
        set: usize,
        least: Option<usize>,
        meter: &mut Meter,
    ) -> Result<Placing, Abort> {
        let (world, map, alone) = (task.world, &task.world.map, Alone::piece(task, kind));
        let symbols = world.file().sets[set].iter().filter_map(|&symbol| map.store().find(symbol.into()));
        let mut targets: Vec<usize> = symbols.flat_map(|tile| map.store().positions(tile)).collect();
        targets.sort_unstable();
        targets.dedup();
        // Where all that are left must be placed, vanishing will do as well.
        let (rule, count) = (&world.file().pieces[kind], world.pieces(kind, &world.first_mode).count());
        let may_vanish = least.is_none() && (!rule.sinks.is_empty() || world.file().outside == Ground::Deadly);
        let is_brink = |&index: &usize| {
            let vanishes = |gait: &Gait| {
                matches!(world.path(kind, map.cell(index), gait.step, &world.first_mode), Path::Vanishes(_))
            };
            alone.gaits.iter().any(vanishes)
        };
        let brinks: Vec<usize> = (0..if may_vanish { map.len() } else { 0 }).filter(is_brink).collect();
        let mut nearest = alone.costs_to(targets.iter().chain(&brinks).copied(), meter)?;
        let least = least.filter(|&least| least != count);
        let are_all_placed = least.is_none() && brinks.is_empty() && count == slots.len();
        let only_pushed = !rule.chain && alone.gaits.iter().all(|gait| gait.is_push);
        let pushes = (are_all_placed && only_pushed)
            .then(|| Pushes::new(world, &alone, &nearest, &targets, meter))
            .transpose()?;
        let mut matched = None;
        if are_all_placed && (count.max(2)..=MOST_TARGETS.min(MOST_COSTS / map.len())).contains(&targets.len()) {
            meter.afford(map.len() * targets.len() * size_of::<u32>())?;
            let mut costs = vec![0; map.len() * targets.len()];
            for (column, &target) in targets.iter().enumerate() {
                let to_target = alone.costs_to([target].into_iter(), meter)?;
                costs[column..]
                    .iter_mut()
                    .step_by(targets.len())
                    .zip(to_target)
                    .for_each(|(entry, cost)| *entry = cost);
            }
            matched = Some((costs, [Matching::new(targets.len()), Matching::default()]));
        }
        let least = if are_all_placed && count > targets.len() { Some(usize::MAX) } else { least };
        nearest.push(if least.is_none() && !are_all_placed { 0 } else { NO_WAY });
        Ok(Placing {
            slots,
            targets,
            least,
            nearest,
            matched,
            pushes,
            moves_by_one: !alone.gaits.iter().any(Gait::goes_on),
        })
    }

    /// Whether a piece on this cell must be pushed off it, which puts the agent there.
    pub fn must_push_from(&self, cell: u32) -> bool {
        self.pushes.as_ref().is_some_and(|pushes| pushes.is_target.get(cell as usize) == Some(&false))
    }

    /// The cells that the last push may put the agent on, if they are known.
    pub fn cells_of_last_push(&self) -> Option<Vec<u32>> {
        let pushes = self.pushes.as_ref().filter(|_| self.moves_by_one)?;
        let places_one =
            |cell: &u32| pushes.from[*cell as usize].iter().any(|&[_, ahead]| pushes.is_target[ahead as usize]);
        Some((0..pushes.from.len() as u32).filter(places_one).collect())
    }

    /// Readies it for the states that follow one with these pieces.
    pub fn take_up(&mut self, pieces: &[u32]) {
        if let Some((costs, [in_hand, _])) = &mut self.matched {
            in_hand.solve(&pieces[self.slots.clone()], costs);
        }
    }

    pub fn may_be_done(&self, pieces: &[u32]) -> bool {
        let placed = pieces[self.slots.clone()].iter().filter(|&&piece| self.nearest[piece as usize] == 0);
        placed.count() >= self.least.unwrap_or(self.slots.len())
    }

    /// A quick test that rules out most of what `cost` would. `before` are the pieces of the state in hand.
    #[inline]
    pub fn is_hopeless(&mut self, pieces: &[u32], before: &[u32]) -> bool {
        let (pieces, before) = (&pieces[self.slots.clone()], &before[self.slots.clone()]);
        let mut moved = pieces.iter().filter(|piece| self.least.is_none() && before.binary_search(piece).is_err());
        moved.any(|&piece| {
            self.nearest[piece as usize] == NO_WAY
                || self.pushes.as_mut().is_some_and(|pushes| pushes.is_frozen(piece, pieces))
        })
    }

    /// `None` if they can never be placed.
    pub fn cost(&mut self, pieces: &[u32]) -> Option<u64> {
        let pieces = &pieces[self.slots.clone()];
        let nearest = pieces.iter().map(|&piece| self.nearest[piece as usize]);
        let cost = |cost: u32| (cost != NO_WAY).then_some(u64::from(cost));
        match (self.least, &mut self.matched) {
            (Some(least), _) => {
                let mut costs: Vec<u32> = nearest.collect();
                costs.sort_unstable();
                costs.get(..least)?.iter().copied().map(cost).sum()
            }
            (None, None) => nearest.map(cost).sum(),
            (None, Some((costs, [in_hand, next]))) => {
                nearest.map(cost).sum::<Option<u64>>()?;
                next.copy(in_hand);
                next.solve(pieces, costs)
            }
        }
    }

    pub fn bytes(&self) -> usize {
        let costs = self.nearest.len() + self.matched.as_ref().map_or(0, |(costs, _)| costs.len());
        costs * size_of::<u32>() + self.pushes.as_ref().map_or(0, Pushes::bytes)
    }
}
