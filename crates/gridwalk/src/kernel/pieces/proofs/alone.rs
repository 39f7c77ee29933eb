//! What it would cost one body to get somewhere, if it were alone on the map and could stop where it liked.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::compile;
use crate::error::abort::Abort;
use crate::kernel::pieces::DEAREST;
use crate::meter::Meter;
use crate::rules::feature::Feature;
use crate::rules::model::Motion;
use crate::rules::piece::Grip;
use crate::search::task::Task;
use crate::space::geometry::{DIAGONAL, ORTHOGONAL};
use crate::world::{NO_BIT, Path, World};
use crate::{Cell, Offset};

pub(super) const NO_WAY: u32 = u32::MAX;

/// One way in which the body may be moved, and the least that this costs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Gait {
    pub step: Offset,
    cost: u32,
    /// It may go any number of cells for that.
    goes_on: bool,
    /// The agent must stand behind it.
    pub is_push: bool,
}

impl Gait {
    pub fn goes_on(&self) -> bool {
        self.goes_on
    }
}

pub(super) struct Alone<'a> {
    world: &'a World,
    /// The kind of piece; `None` for the agent.
    kind: Option<usize>,
    pub gaits: Vec<Gait>,
}

fn has_distance(motion: &Motion) -> bool {
    motion.is_far || motion.distance.is_some()
}

impl<'a> Alone<'a> {
    /// `gait` is given each motion with its least cost.
    fn new(task: Task<'a>, kind: Option<usize>, gait: impl Fn(&Motion, Gait) -> Option<Gait>) -> Self {
        let (world, mut gaits) = (task.world, Vec::new());
        for (motion, steps) in world.file().motions.iter().zip(task.compiled.possible_steps()) {
            let cost = compile::cost_range(world, &motion.clauses)[0].min(DEAREST) as u32;
            let plain = |&step| Gait { step, cost, goes_on: has_distance(motion), is_push: false };
            gaits.extend(
                steps.iter().filter(|&&step| step != Offset::STAY).filter_map(|step| gait(motion, plain(step))),
            );
        }
        Alone { world, kind, gaits }
    }

    /// `None` if it has steps that are not followed here.
    pub fn agent(task: Task<'a>) -> Option<Self> {
        let is_local = !task.features.has(Feature::Twins) && !task.features.has(Feature::Floors);
        is_local.then(|| Alone::new(task, None, |motion, gait| motion.handles(Grip::By).is_none().then_some(gait)))
    }

    pub fn piece(task: Task<'a>, kind: usize) -> Self {
        let rule = &task.world.file().pieces[kind];
        let mut alone = Alone::new(task, Some(kind), |motion, gait| {
            let grip = motion.handling.filter(|handling| handling.kind == kind && gait.step.is_one_cell())?.grip;
            // One price counts for one piece only. A chain is one piece that passes all the others.
            let moves_several = grip == Grip::With || (has_distance(motion) && (rule.chain || !rule.sinks.is_empty()));
            let cost = if moves_several { 0 } else { gait.cost };
            let goes_on = gait.goes_on || rule.slides || rule.chain;
            Some(Gait { cost, goes_on, is_push: grip == Grip::Push, ..gait })
        });
        if let Some(falls) = &rule.falls {
            let known = task.world.constant(falls);
            let may_fall = |step: &Offset| known.is_none_or(|known| known == step.pack().into());
            let steps = ORTHOGONAL.into_iter().chain(DIAGONAL).filter(may_fall);
            alone.gaits.extend(steps.map(|step| Gait { step, cost: 0, goes_on: false, is_push: false }));
        }
        alone
    }

    /// Whether it may ever take a step from a cell to another of the map.
    #[inline]
    pub fn may_step(&self, from: Cell, step: Offset, to: Cell) -> bool {
        let world = self.world;
        match self.kind {
            None => world.may_stand_on(to) && !world.is_walled(from, step),
            Some(_) if world.spot(to).taken_bit != NO_BIT => !world.is_walled(from, step),
            Some(kind) => world.path(kind, from, step, &world.first_mode) == Path::To(to),
        }
    }

    pub fn may_begin(&self, from: Cell, gait: Gait) -> bool {
        let (world, back) = (self.world, gait.step.opposite());
        !gait.is_push || (world.may_stand_on(world.space.step(from, back)) && !world.is_walled(from, back))
    }

    /// By cell, the least cost to one of these.
    pub fn costs_to(&self, ends: impl Iterator<Item = usize>, meter: &mut Meter) -> Result<Vec<u32>, Abort> {
        let (world, map, mut costs) = (self.world, &self.world.map, vec![NO_WAY; self.world.map.len()]);
        let mut queue: BinaryHeap<_> = ends.inspect(|&end| costs[end] = 0).map(|end| Reverse((0, end))).collect();
        while let Some(Reverse((cost, end))) = queue.pop() {
            for &gait in self.gaits.iter().take(if cost == costs[end] { usize::MAX } else { 0 }) {
                let (mut to, dearer) = (map.cell(end), (cost + gait.cost).min(DEAREST as u32));
                loop {
                    let from = world.space.step(to, gait.step.opposite());
                    // From a cell that is no dearer, the same gait has been followed back or will be.
                    let is_new = |&index: &usize| costs[index] > cost;
                    let Some(index) = map.index(from).filter(is_new).filter(|_| self.may_step(from, gait.step, to))
                    else {
                        break;
                    };
                    if dearer < costs[index] && self.may_begin(from, gait) {
                        costs[index] = dearer;
                        queue.push(Reverse((dearer, index)));
                    }
                    meter.tick()?;
                    to = from;
                    if !gait.goes_on {
                        break;
                    }
                }
            }
            meter.tick()?;
        }
        Ok(costs)
    }
}
