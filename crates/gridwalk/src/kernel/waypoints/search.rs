//! A* over points and loads, by whole trips.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::entering::{Entering, Load};
use super::tour::Tour;
use super::trips::{EXIT, Trip, Trips};
use super::ways::{Stop, Ways};
use crate::collections::bits::{gather, set_bits};
use crate::cost::{self, Units};
use crate::error::abort::Abort;
use crate::meter::Meter;
use crate::search::task::Task;
use crate::world::{Scene, World};

const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub(super) struct Visit {
    pub cost: Units,
    load: Load,
    point: u32,
    parent: u32,
    trip: u32,
    /// The one before it with the same load.
    sibling: u32,
    is_dominated: bool,
}

pub(super) struct Search<'a> {
    world: &'a World,
    entering: Entering<'a>,
    trips: Trips,
    frontier: Frontier,
}

struct Frontier {
    limit: Units,
    tour: Tour,
    visits: Vec<Visit>,
    /// By load: its newest visit, and its part of the bound.
    loads: FxHashMap<Load, (u32, i64)>,
    /// Of equal bounds, the newest first.
    queue: BinaryHeap<(Reverse<Units>, u32)>,
}

impl<'a> Search<'a> {
    pub fn new(task: Task<'a>, ways: &Ways, meter: &mut Meter) -> Result<Self, Abort> {
        let mut entering = Entering::new(task.world, ways.points.iter().map(|&(_, spot)| spot));
        let trips =
            Trips::new(ways, (0..ways.points.len() as u32).map(|point| entering.passage(point)).collect(), meter)?;
        let (load, tour) = (entering.load(ways.agent.mode.clone()), Tour::new(task.world, ways, meter)?);
        let mut frontier = Frontier {
            limit: task.limit,
            tour,
            visits: Vec::new(),
            loads: FxHashMap::default(),
            queue: BinaryHeap::new(),
        };
        let (cost, point) = (ways.agent.cost, ways.points.len() as u32);
        frontier.offer(Visit { cost, load, point, parent: NONE, trip: 0, sibling: NONE, is_dominated: false });
        Ok(Search { world: task.world, entering, trips, frontier })
    }

    pub fn run(&mut self, meter: &mut Meter) -> Result<Option<Visit>, Abort> {
        let Search { world, entering, trips, frontier } = self;
        while let Some((Reverse(bound), parent)) = frontier.queue.pop() {
            let visit @ Visit { cost, load, point, .. } = frontier.visits[parent as usize];
            if point == EXIT {
                return Ok(Some(visit));
            } else if visit.is_dominated {
                continue;
            }
            meter.lower_bound = meter.lower_bound.max(bound);
            meter.visit(|| frontier.bytes() + entering.bytes())?;
            let (lacking, onward) = (!load.bits, &trips.onward[point as usize]);
            let is_next = |(trip, _): &(Trip, u32)| {
                (trip.needs & lacking == 0) & trip.passes_with.is_none_or(|needs| needs & lacking != 0)
            };
            meter.work(onward.len() / 4)?;
            for chunk in onward.chunks(64) {
                for index in set_bits(gather(chunk, is_next)) {
                    let (Trip { cost: way, to, .. }, trip) = chunk[index];
                    if let Some((load, toll)) = entering.enter(to, load)? {
                        frontier.offer(Visit {
                            cost: cost::add(cost::add(cost, way), toll),
                            load,
                            point: to,
                            parent,
                            trip,
                            ..visit
                        });
                    }
                }
            }
            let may_win = frontier.tour.needed & lacking == 0;
            if let Some(&(out, trip)) =
                trips.out[point as usize].iter().find(|(trip, _)| may_win && trip.needs & lacking == 0)
            {
                let holds = Scene::unknown(world).holds(world.file().goal_when.as_ref(), &entering.mode(load));
                if holds.map_err(|fault| world.abort(fault))? {
                    frontier.offer(Visit { cost: cost::add(cost, out.cost), point: EXIT, parent, trip, ..visit });
                }
            }
        }
        Ok(None)
    }

    /// Every point on the way to a win, from the last to the first.
    pub fn stops(&mut self, mut visit: Visit) -> Result<Vec<Stop>, Abort> {
        let mut stops = Vec::new();
        while let Some(&parent) = self.frontier.visits.get(visit.parent as usize) {
            stops.push(match visit.point {
                EXIT => Stop::Exit,
                point => {
                    Stop::Point(point as usize, self.entering.enter(point, parent.load)?.map_or(0, |(_, toll)| toll))
                }
            });
            stops.extend(self.trips.passed(parent.point, visit.trip));
            visit = parent;
        }
        Ok(stops)
    }
}

impl Frontier {
    #[inline]
    fn offer(&mut self, visit @ Visit { point, load, cost, .. }: Visit) {
        let (newest, beyond_first) =
            self.loads.entry(load).or_insert_with(|| (NONE, self.tour.beyond_first(load.bits)));
        let mut number = *newest;
        while let Some(known) = self.visits.get(number as usize).filter(|known| known.point != point) {
            number = known.sibling;
        }
        if self.visits.get(number as usize).is_some_and(|known| known.cost <= cost) {
            return;
        }
        let ahead = if point == EXIT { Some(0) } else { self.tour.bound(point, load.bits, *beyond_first) };
        let Some(bound) = ahead.map(|ahead| cost::add(cost, ahead)).filter(|&bound| bound <= self.limit) else {
            return;
        };
        if let Some(known) = self.visits.get_mut(number as usize) {
            known.is_dominated = true;
        }
        let sibling = std::mem::replace(newest, self.visits.len() as u32);
        self.queue.push((Reverse(bound), self.visits.len() as u32));
        self.visits.push(Visit { sibling, ..visit });
    }

    fn bytes(&self) -> usize {
        self.visits.len() * (size_of::<Visit>() + 16) + self.loads.capacity() * 64
    }
}
