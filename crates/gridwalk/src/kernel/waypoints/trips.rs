//! Ways joined through the points that the right pickups make mere passages: open doors, and keys already taken.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::entering::Passage;
use super::ways::{Stop, Ways};
use crate::cost::{self, Units};
use crate::error::abort::Abort;
use crate::meter::Meter;

/// In place of a point: out to a goal.
pub(super) const EXIT: u32 = u32::MAX;

/// If some point has more trips than this for each other point, nothing is joined.
const MOST_TRIPS_EACH: usize = 8;

#[derive(Clone, Copy)]
pub(super) struct Trip {
    /// Without the last point's toll.
    pub cost: Units,
    /// The pickups that the passages on the way need.
    pub needs: u64,
    /// With all of these, the last point is a passage too, and longer trips go on from it.
    pub passes_with: Option<u64>,
    pub to: u32,
    /// The trip that this one goes on from, among those of the same point.
    before: Option<u32>,
}

pub(super) struct Trips {
    passages: Vec<Option<Passage>>,
    /// By point.
    all: Vec<Vec<Trip>>,
    /// By point: those to points where the state may change, and those out to a goal, each with its place in `all`.
    pub onward: Vec<Vec<(Trip, u32)>>,
    pub out: Vec<Vec<(Trip, u32)>>,
}

impl Trips {
    pub fn new(ways: &Ways, passages: Vec<Option<Passage>>, meter: &mut Meter) -> Result<Trips, Abort> {
        let all = (0..ways.onward.len()).map(|from| trips_from(from, ways, &passages, meter));
        let Some(all) = all.collect::<Result<Option<Vec<_>>, _>>()? else {
            return Trips::new(ways, vec![None; passages.len()], meter);
        };
        let those = |is_wanted: &dyn Fn(&Trip) -> bool| {
            all.iter()
                .map(|trips| trips.iter().copied().zip(0..).filter(|(trip, _)| is_wanted(trip)).collect())
                .collect()
        };
        let is_stop = |trip: &Trip| {
            passages.get(trip.to as usize).is_some_and(|passage| !passage.is_some_and(|passage| passage.is_mere_door))
        };
        let (onward, out) = (those(&is_stop), those(&|trip| trip.to == EXIT));
        Ok(Trips { passages, all, onward, out })
    }

    /// The passages of a trip, from the last to the first.
    pub fn passed(&self, from: u32, trip: u32) -> impl Iterator<Item = Stop> + '_ {
        let trips = &self.all[from as usize];
        let before = |trip: &Trip| trip.before.map(|before| trips[before as usize]);
        std::iter::successors(before(&trips[trip as usize]), before).map(|trip| {
            Stop::Point(trip.to as usize, self.passages[trip.to as usize].map_or(0, |passage| passage.toll))
        })
    }
}

/// To each point, the trips that no other dominates in both cost and needs.
fn trips_from(
    from: usize,
    ways: &Ways,
    passages: &[Option<Passage>],
    meter: &mut Meter,
) -> Result<Option<Vec<Trip>>, Abort> {
    let (mut trips, mut needs_at, mut queue) = (Vec::new(), vec![Vec::new(); passages.len() + 1], BinaryHeap::new());
    let slot = |to: u32| (to as usize).min(passages.len());
    let is_dominated =
        |needs_at: &[Vec<u64>], to: u32, needs: u64| needs_at[slot(to)].iter().any(|known| known & !needs == 0);
    let mut leaving = Some((from, 0, 0, None));
    loop {
        if let Some((point, cost, needs, before)) = leaving.take() {
            let onward = ways.onward[point].iter().copied().chain(ways.exits[point].map(|way| (EXIT, way)));
            meter.work(ways.onward[point].len())?;
            queue.extend(
                onward
                    .filter(|&(to, _)| !is_dominated(&needs_at, to, needs))
                    .map(|(to, way)| Reverse((cost::add(cost, way), needs, to, before))),
            );
        }
        let Some(Reverse((cost, needs, to, before))) = queue.pop() else { return Ok(Some(trips)) };
        if is_dominated(&needs_at, to, needs) {
            continue;
        } else if trips.len() > MOST_TRIPS_EACH * needs_at.len() {
            return Ok(None);
        }
        let passage = passages.get(to as usize).copied().flatten();
        let through = |passage: Passage| {
            (to as usize, cost::add(cost, passage.toll), needs | passage.needs, Some(trips.len() as u32))
        };
        // Going on from the first point again is never better than having stayed there.
        leaving = passage.filter(|_| to as usize != from).map(through);
        needs_at[slot(to)].push(needs);
        trips.push(Trip { cost, needs, passes_with: passage.map(|passage| passage.needs), to, before });
    }
}
