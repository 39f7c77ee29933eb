//! A* over tables and flat arrays, with a bucket queue.
//!
//! Needs: no `exact_moves` or alphabetical ties, and rules that fit in tables.
//! Exact because: the bound never overestimates, and a state is dropped only for one on the same cell that costs no
//! more and has no less of any proved budget.
//! Cost: O(states × moves), with memory only where the search has been.

mod headway;
mod labels;
mod moves;
mod queue;

use rustc_hash::FxHashMap;

use headway::Headway;
use labels::{Cheapest, Label, Labels, TradeOffs};
use queue::Queue;

use super::parts::{self, CARRIED, Goals, Hop, Linked, NO_PARENT, Pages, Trail};
use super::{Answer, Engine, Input, Method, Solve, Tally, Wander, Workshop, wave};
use crate::abort::{Abort, Decline};
use crate::compile::{Bound, ClassGrid, ClassId, Mover};
use crate::cost::Units;
use crate::feature::Feature;
use crate::meter::Meter;
use crate::space::Pos;

const MERIT: &str = "no narrower engine takes these rules, but every step can be looked up in a table";

pub(crate) const WHOLE: Method<Solve> = Method {
    engine: Engine::Flat,
    merit: MERIT,
    accepts,
    run: |input, workshop, meter| run(input, workshop, Task::Solve, meter),
};

/// Gives up unless the bound leads it almost straight to the goal.
pub(crate) const PROBE: Method<Solve> = Method {
    engine: Engine::Flat,
    merit: "a brief search steered by the distance to the goal was enough",
    accepts: |input, meter| {
        accepts(input, meter)?;
        let is_hopeless = input.compiled.tariff(meter).is_ok_and(|tariff| tariff.is_mostly_dear);
        input.only_if_ahead(!is_hopeless).and_then(|()| wave::accepts_with_short_cuts(input, meter))
    },
    run: |input, workshop, meter| run(input, workshop, Task::Probe, meter),
};

pub(crate) const WANDER: Method<Wander> = Method {
    engine: Engine::Flat,
    merit: MERIT,
    accepts,
    run: |input, workshop, meter, tally| run(input, workshop, Task::Wander(tally), meter).map(drop),
};

fn accepts(input: Input, _: &mut Meter) -> Result<(), Abort> {
    use Feature::*;
    Ok(input.features.within(&[
        Variables,
        Heading,
        Pickups,
        Consumables,
        Forced,
        Distances,
        Twins,
        OpenSides,
        Steering,
        Here,
        Looks,
        GoalGuard,
        Far,
        Hexagons,
        Wrap,
        Floors,
        ThinWalls,
        Size,
        FixedHazards,
    ])?)
}

#[derive(Default)]
struct Memory {
    pages: Pages,
    labels: Vec<Label>,
    queue: Queue,
    trail: Trail<Item>,
}

enum Task<'a> {
    Solve,
    Probe,
    Wander(&'a mut Tally),
}

#[derive(Clone, Copy)]
struct Item {
    cost: Units,
    pos: Pos,
    mode: u32,
    parent: u32,
    action: u32,
}

impl Linked for Item {
    fn parent(&mut self) -> &mut u32 {
        &mut self.parent
    }
}

struct Search<'a, C, L> {
    mover: Mover<'a, C>,
    labels: L,
    queue: &'a mut Queue,
    trail: &'a mut Trail<Item>,
    goals: Goals,
    bound: Option<Bound>,
    limit: Units,
    /// The most steps that are tried from one state.
    aims: usize,
    /// By symbol and mode: the least cost at which all its twins have been offered, and the cell that was left out.
    broadcasts: FxHashMap<(u32, u32), (Units, Pos)>,
}

fn run(input: Input, workshop: &mut Workshop, mut task: Task, meter: &mut Meter) -> Result<Answer, Abort> {
    let (world, board, memory) = (input.world, &**input.compiled.board(meter)?, workshop.scratch.get());
    workshop.tables.slack_first(input, meter, |tables, meter| match board.grid(world, meter)? {
        ClassGrid::Narrow(grid) => search(input, Mover { world, board, grid, tables }, memory, &mut task, meter),
        ClassGrid::Wide(grid) => search(input, Mover { world, board, grid, tables }, memory, &mut task, meter),
    })
}

fn search(
    input: Input,
    mover: Mover<impl ClassId>,
    Memory { pages, labels, queue, trail }: &mut Memory,
    task: &mut Task,
    meter: &mut Meter,
) -> Result<Answer, Abort> {
    let (goals, bound) = match task {
        Task::Wander(_) => (Goals::Nowhere, None),
        _ => (Goals::new(input.puzzle, mover.board), input.bound(&mover.tables.ranking)),
    };
    Decline::NoBound.unless(bound.is_some() || !matches!(task, Task::Probe))?;
    pages.reset(mover.board.padded.size);
    labels.clear();
    queue.reset();
    trail.reset(input.needs_route && !matches!(task, Task::Wander(_)), meter);
    let (limit, aims, broadcasts) = (input.limit, input.world.aims.iter().map(Vec::len).sum(), FxHashMap::default());
    if mover.tables.ranking.compared().is_empty() {
        let labels = Cheapest(pages);
        Search { mover, labels, queue, trail, goals, bound, limit, aims, broadcasts }.run(input, task, meter)
    } else {
        let labels = TradeOffs { heads: pages, labels, covers: mover.tables.ranking.covers() };
        Search { mover, labels, queue, trail, goals, bound, limit, aims, broadcasts }.run(input, task, meter)
    }
}

impl<C: ClassId, L: Labels> Search<'_, C, L> {
    fn run(&mut self, input: Input, task: &mut Task, meter: &mut Meter) -> Result<Answer, Abort> {
        for start in parts::starts(input.puzzle, self.mover.tables, meter)? {
            let item = Item {
                cost: start.cost,
                pos: self.mover.board.padded.pos(start.cell),
                mode: start.tag.mode,
                parent: NO_PARENT,
                action: CARRIED,
            };
            self.offer(item, start.tag);
        }
        let (mut headway, mut known_rows) = (Headway::new(input, meter), 0);
        while let Some(item) = self.queue.pop() {
            if !self.labels.stands(self.mover.tables.tags[item.mode as usize], item.pos, item.cost) {
                continue;
            }
            if !matches!(self.goals, Goals::Nowhere) {
                meter.lower_bound = meter.lower_bound.max(self.queue.least_key());
            }
            meter.visit(|| self.bytes())?;
            if self.mover.tables.actions.len() != known_rows {
                known_rows = self.mover.tables.actions.len();
                self.mover.tables.check_worth(meter.states)?;
                meter.afford(self.bytes())?;
            }
            if self.goals.contains(item.pos) && self.mover.wins(item.mode, item.pos)? {
                return if input.needs_route { self.answer(item, meter) } else { Ok(Answer::Cost(item.cost)) };
            }
            match (&mut *task, &self.bound) {
                (Task::Probe, Some(bound)) => {
                    headway.keep(
                        bound.distance(self.mover.board.padded.cell(item.pos)),
                        self.queue.least_key(),
                        meter.states,
                    )?;
                }
                (Task::Wander(tally), _) if self.mover.tables.is_resting(item.mode) => {
                    let cell = self.mover.board.padded.cell(item.pos);
                    tally.note(
                        self.mover.world.map.index_within(cell),
                        self.mover.tables.mode(item.mode),
                        item.cost,
                        meter,
                    )?;
                }
                _ => {}
            }
            let parent = self.trail.next_number();
            self.trail.extend([item]);
            self.expand(Item { parent, ..item }, meter)?;
            if self.trail.is_due() {
                self.trail.collect(std::slice::from_mut(&mut self.queue.slots));
            }
        }
        Ok(Answer::NoRoute(None))
    }

    fn answer(&self, last: Item, meter: &Meter) -> Result<Answer, Abort> {
        let path = self.trail.path(last, self.bytes(), meter)?;
        let hop =
            |item: &Item| Hop { cell: self.mover.board.padded.cell(item.pos), action: item.action, cost: item.cost };
        Ok(parts::answer(self.mover.world, self.mover.tables, path.iter().map(hop)))
    }

    fn bytes(&self) -> usize {
        self.mover.bytes() + self.labels.bytes(self.mover.tables.families) + self.queue.bytes() + self.trail.bytes()
    }
}
