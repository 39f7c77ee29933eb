//! Search by levels of equal cost that keeps, for each cell, only the most budget seen so far.
//!
//! Needs: single steps whose costs are small multiples of one amount, and at most one budget.
//! Exact because: levels are taken in order, and a state that arrives no sooner with no more budget can be replaced
//! in any route.
//! Cost: O(states × moves); for each cell and family of modes one bit, or one byte with a budget.

use super::parts::{self, Arrival, BATCH, BestRanks, CARRIED, Front, Goals, Hop, Linked, Marks, Sorter, Start, Trail};
use super::parts::{Visited, sift};
use super::{Answer, Engine, Input, Method, Solve, Workshop};
use crate::abort::{Abort, Decline};
use crate::compile::{ClassGrid, ClassId, Entry, Forced, Mover, Spacing, Tables};
use crate::cost::{self, TOO_DEAR, Units};
use crate::feature::Feature;
use crate::meter::Meter;
use crate::world::World;

/// On a map this small, a probe or a beam would cost more than it saves. The wave's routes also prefer the moves
/// that the file lists first.
pub(super) const SMALL_MAP: usize = 256;

/// In steps.
const BEAM_WIDTH: Units = 4;

pub(crate) const WHOLE: Method<Solve> = Method {
    engine: Engine::Wave,
    merit: "steps cost the same or little, so the search can go level by level",
    accepts,
    run: |input, workshop, meter| run(input, workshop, false, meter),
};

/// Drops every state whose bound is more than a few steps above what is known already. A route that it finds is the
/// cheapest all the same; if it finds none, it declines.
pub(crate) const BEAM: Method<Solve> = Method {
    engine: Engine::Wave,
    merit: "the best route costs about what the distance suggests, so few states had to be kept",
    accepts: accepts_with_short_cuts,
    run: |input, workshop, meter| run(input, workshop, true, meter),
};

fn accepts(input: Input, meter: &mut Meter) -> Result<(), Abort> {
    use Feature::*;
    input.features.within(&[
        Variables,
        Heading,
        Pickups,
        Consumables,
        Forced,
        Steering,
        Here,
        Looks,
        GoalGuard,
        Hexagons,
        Wrap,
        Floors,
        ThinWalls,
        Size,
        FixedHazards,
    ])?;
    // Free forced steps are taken one round at a time, which is slow.
    input.only_if_ahead(input.compiled.spacing(meter)?.is_even() || !input.features.has(Forced))
}

/// Whether the wave would search this puzzle, and take long enough that something quicker is worth trying first.
pub(super) fn accepts_with_short_cuts(input: Input, meter: &mut Meter) -> Result<(), Abort> {
    accepts(input, meter)?;
    input.only_if_ahead(input.world.map.len() > SMALL_MAP)
}

#[derive(Default)]
struct Memory {
    visited: Visited,
    ranks: BestRanks,
    lists: Lists,
}

#[derive(Default)]
struct Lists {
    trail: Trail<Link>,
    /// A ring: arrivals for the present level and those after it.
    levels: Vec<Vec<Arrival>>,
    present: Vec<Arrival>,
    unsettled: Vec<Arrival>,
    sorter: Sorter,
}

/// All that the trail keeps of a state.
#[derive(Clone, Copy)]
struct Link {
    parent: u32,
    action: u32,
}

impl Link {
    fn of(arrival: &Arrival) -> Link {
        Link { parent: arrival.parent, action: arrival.action }
    }
}

impl Linked for Link {
    fn parent(&mut self) -> &mut u32 {
        &mut self.parent
    }
}

struct Search<'a, C, M> {
    front: Front<'a, C, M>,
    memory: &'a mut Lists,
    goals: Goals,
    spacing: Spacing,
    /// The present level's place in the ring.
    now: usize,
}

fn run(input: Input, workshop: &mut Workshop, is_beam: bool, meter: &mut Meter) -> Result<Answer, Abort> {
    let Memory { visited, ranks, lists } = workshop.scratch.get();
    workshop.tables.slack_first(input, meter, |tables, meter| match tables.ranking.compared() {
        [] => with_marks(input, tables, visited.reset(), lists, is_beam, meter),
        _ => {
            let marks = ranks.reset(&tables.ranking)?;
            with_marks(input, tables, marks, lists, is_beam, meter)
        }
    })
}

fn with_marks(
    input: Input,
    tables: &mut Tables,
    marks: &mut impl Marks,
    memory: &mut Lists,
    is_beam: bool,
    meter: &mut Meter,
) -> Result<Answer, Abort> {
    let (world, board) = (input.world, &**input.compiled.board(meter)?);
    match board.grid(world, meter)? {
        ClassGrid::Narrow(grid) => search(input, Mover { world, board, grid, tables }, marks, memory, is_beam, meter),
        ClassGrid::Wide(grid) => search(input, Mover { world, board, grid, tables }, marks, memory, is_beam, meter),
    }
}

fn search(
    input: Input,
    mover: Mover<impl ClassId>,
    marks: &mut impl Marks,
    memory: &mut Lists,
    is_beam: bool,
    meter: &mut Meter,
) -> Result<Answer, Abort> {
    let (puzzle, world, spacing) = (input.puzzle, input.world, input.compiled.spacing(meter)?);
    let mut front = Front { mover, marks, marks_at_once: spacing.is_set_by_cell };
    let starts = parts::starts(puzzle, front.mover.tables, meter)?;
    let (start_cost, ring) = (parts::common_cost(&starts)?, (spacing.most_levels_ahead + 1).next_power_of_two());
    let beam = is_beam.then(|| input.bound(&front.mover.tables.ranking).ok_or(Decline::NoBound)).transpose()?;
    let ceiling = cost::add(meter.lower_bound, spacing.cheapest.saturating_mul(BEAM_WIDTH).min(TOO_DEAR));
    front.catch_up(meter)?;
    memory.trail.reset(input.needs_route, meter);
    memory.levels.resize(ring, Vec::new());
    memory.levels.iter_mut().for_each(Vec::clear);
    memory.present = front.starts(&starts);
    let mut search = Search { goals: Goals::new(puzzle, front.mover.board), front, memory, spacing, now: 0 };
    let mut cost = start_cost;
    while cost <= input.limit && (!is_beam || cost <= ceiling) {
        meter.lower_bound = meter.lower_bound.max(cost);
        if let Some(bound) = &beam {
            let (board, tags) = (search.front.mover.board, &search.front.mover.tables.tags);
            let ahead = |arrival: &Arrival| {
                bound.at(bound.distance(board.padded.cell(arrival.pos)), tags[arrival.mode as usize].rank)
            };
            sift(&mut search.memory.present, |arrival| cost + ahead(arrival) <= ceiling);
        }
        if let Some(winner) = search.level(world, meter)? {
            return if input.needs_route { search.answer(winner, &starts, meter) } else { Ok(Answer::Cost(cost)) };
        }
        let Some(ahead) = search.advance() else { break };
        cost = cost::add(cost, spacing.unit.saturating_mul(ahead as Units).min(TOO_DEAR));
    }
    if is_beam { Err(Decline::BoundTooLoose.into()) } else { Ok(Answer::NoRoute(None)) }
}

impl<C: ClassId, M: Marks> Search<'_, C, M> {
    /// Makes the next level that has arrivals the present one, which after free steps is the same again.
    fn advance(&mut self) -> Option<usize> {
        let Lists { trail, levels, present, .. } = &mut *self.memory;
        let last = levels.len() - 1;
        let ahead = (0..=last).find(|ahead| !levels[(self.now + ahead) & last].is_empty())?;
        self.now = (self.now + ahead) & last;
        if trail.is_due() {
            trail.collect(levels);
        }
        present.clear();
        std::mem::swap(present, &mut levels[self.now]);
        if !self.spacing.is_set_by_cell {
            sift(present, |arrival| self.front.claim(arrival));
        }
        self.front.send_home(present);
        Some(ahead)
    }

    /// Tests and expands the present level, and returns a state that wins.
    fn level(&mut self, world: &World, meter: &mut Meter) -> Result<Option<Arrival>, Abort> {
        let mut winner = self.winner()?;
        if winner.is_none() && !world.file().forced().is_empty() {
            self.settle(meter)?;
            winner = self.winner()?;
        }
        if winner.is_none() {
            self.expand(meter)?;
        }
        Ok(winner)
    }

    fn winner(&mut self) -> Result<Option<Arrival>, Abort> {
        let mut rest = &self.memory.present[..];
        while let Some(index) = self.goals.first_among(rest.iter().map(|arrival| arrival.pos)) {
            if self.front.mover.wins(rest[index].mode, rest[index].pos)? {
                return Ok(Some(rest[index]));
            }
            rest = &rest[index + 1..];
        }
        Ok(None)
    }

    /// Leaves only resting states on this level, and sends the others on their forced step.
    fn settle(&mut self, meter: &mut Meter) -> Result<(), Abort> {
        let (Lists { trail, levels, present, unsettled, .. }, front) = (&mut *self.memory, &mut self.front);
        unsettled.clone_from(present);
        sift(unsettled, |arrival| !front.mover.tables.is_resting(arrival.mode));
        sift(present, |arrival| front.mover.tables.is_resting(arrival.mode));
        meter.visit_many(unsettled.len(), || front.bytes() + trail.bytes())?;
        let (mut carried, mut families) = (0, front.mover.tables.families);
        for index in 0..unsettled.len() {
            let arrival = unsettled[index];
            let forced = front.mover.forced(arrival.mode, arrival.pos)?;
            if std::mem::replace(&mut families, front.mover.tables.families) < families {
                front.catch_up(meter)?;
            }
            match forced {
                Forced::Rest(tag) => {
                    present.extend(Some(Arrival { mode: tag.mode, ..arrival }).filter(|rested| front.claim(rested)))
                }
                Forced::Step { to, action, entry } => {
                    unsettled[carried] = Arrival { pos: to, mode: entry.tag.mode, parent: trail.next_number(), action };
                    trail.extend([Link::of(&arrival)]);
                    carried += 1;
                }
                Forced::Lost => {}
            }
        }
        // These arrive later than any state that has just come to rest, so they are marked after them.
        for arrival in &unsettled[..carried] {
            if !self.spacing.is_set_by_cell || front.claim(arrival) {
                book(levels, self.now, self.spacing, *arrival, front.entry(arrival.action, arrival.pos));
            }
        }
        Ok(())
    }

    fn expand(&mut self, meter: &mut Meter) -> Result<(), Abort> {
        let (Lists { trail, levels, present, sorter, .. }, front) = (&mut *self.memory, &mut self.front);
        let (now, spacing) = (self.now, self.spacing);
        sorter.group(present, front.mover.tables.rows.len(), |arrival| front.row_of(arrival));
        for batch in present.chunks(BATCH) {
            let waiting = || levels.iter().map(Vec::capacity).sum::<usize>() * size_of::<Arrival>();
            meter.visit_many(batch.len(), || front.bytes() + trail.bytes() + waiting())?;
            if spacing.is_even() {
                let next = &mut levels[now ^ 1];
                front.expand(batch, trail.next_number() as usize, meter, |arrival, _| next.push(arrival))?;
            } else {
                front.expand(batch, trail.next_number() as usize, meter, |arrival, entry| {
                    book(levels, now, spacing, arrival, entry)
                })?;
            }
            trail.extend(batch.iter().map(Link::of));
        }
        Ok(())
    }

    fn answer(&self, winner: Arrival, starts: &[Start], meter: &Meter) -> Result<Answer, Abort> {
        let (Mover { world, board, tables, .. }, trail) = (&self.front.mover, &self.memory.trail);
        let path = trail.path(Link::of(&winner), self.front.bytes() + trail.bytes(), meter)?;
        let start = &starts[path[0].action as usize];
        let later =
            path[1..].iter().scan((board.padded.pos(start.cell), start.cost), |(pos, cost), &Link { action, .. }| {
                *pos = board.padded.home(pos.plus(tables.actions[action as usize].delta));
                *cost = cost::add(*cost, self.front.entry(action, *pos).cost);
                Some(Hop { cell: board.padded.cell(*pos), action, cost: *cost })
            });
        let first = Hop { cell: start.cell, action: CARRIED, cost: start.cost };
        Ok(parts::answer(world, tables, [first].into_iter().chain(later)))
    }
}

#[inline]
fn book(levels: &mut [Vec<Arrival>], now: usize, spacing: Spacing, arrival: Arrival, entry: &Entry) {
    let ahead = if spacing.unit == 1 { entry.cost } else { entry.cost / spacing.unit };
    levels[(now + ahead as usize) & (levels.len() - 1)].push(arrival);
}
