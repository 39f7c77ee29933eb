//! Quick proofs that there is no route. This engine never finds one.
//!
//! Needs: for the flood from the goal, no twins; for the flood from the start, single steps and one budget.
//! Exact because: the first allows every step that any state could take. The second keeps the most budget with which
//! each cell can be reached at all, however late, so it takes each cell about once.
//! Cost: O(cells × moves) for each family of modes; more where a budget is refilled.

use gridwalk_text::count;
use rustc_hash::FxHashSet;

use super::parts::{self, Arrival, BATCH, BestRanks, Front, Goals, sift};
use super::{Answer, Engine, Input, Method, Solve, Workshop};
use crate::abort::{Abort, Decline};
use crate::compile::{Mover, Ranking};
use crate::feature::Feature;
use crate::meter::Meter;
use crate::world::World;
use crate::{Cell, Offset};

const MAY_EXIST: Abort = Abort::Declined(Decline::RouteMayExist);

/// A pocket of this many cells is worth looking for on any map.
const SMALL_POCKET: usize = 16;

pub(crate) const POCKET: Method<Solve> = Method {
    engine: Engine::Flood,
    merit: "the cells from which steps lead to the goal include no start",
    accepts: accepts_from_goal,
    run: |input, _, meter| small_pocket(input, meter),
};

/// Where each cell has very many states, a flood over the whole map costs next to nothing.
pub(crate) const CUT_OFF: Method<Solve> = Method {
    accepts: |input, meter| {
        input.only_if_ahead(input.world.time_slot.is_some())?;
        accepts_from_goal(input, meter)
    },
    run: |input, _, meter| cut_off(input, meter)?.ok_or(MAY_EXIST),
    ..POCKET
};

/// It goes far past the best route, so a mistake in the rules that it meets may not matter.
pub(crate) const WHOLE: Method<Solve> = Method {
    engine: Engine::Flood,
    merit: "even the ways that spend the least of the budget never reach the goal",
    accepts: accepts_from_start,
    run: |input, workshop, meter| from_start(input, workshop, u64::MAX, meter).map_err(Abort::excused),
};

/// Enough to notice a start that is shut in.
pub(crate) const BRIEF: Method<Solve> = Method {
    run: |input, workshop, meter| {
        from_start(input, workshop, input.world.map.len() as u64 / 128, meter).map_err(Abort::excused)
    },
    ..WHOLE
};

fn accepts_from_goal(input: Input, _: &mut Meter) -> Result<(), Abort> {
    use Feature::*;
    Ok(input.features.within(&[
        Variables,
        Heading,
        Pickups,
        Consumables,
        Forced,
        Distances,
        OpenSides,
        Steering,
        Here,
        Looks,
        GoalGuard,
        ExactMoves,
        FirstWord,
        Bottleneck,
        Far,
        Near,
        Hexagons,
        Wrap,
        ThinWalls,
        Size,
        Floors,
        Time,
        FixedHazards,
        Spreading,
        Patrols,
        FickleHazards,
        Pieces,
    ])?)
}

fn small_pocket(input: Input, meter: &mut Meter) -> Result<Answer, Abort> {
    let steps: usize = input.compiled.possible_steps().iter().map(Vec::len).sum();
    let largest = (input.world.map.len() / 256).clamp(SMALL_POCKET, 1 << 12).min((1 << 15) / steps.max(1));
    from_goal(input, largest, largest.isqrt().max(SMALL_POCKET), meter)?.ok_or(MAY_EXIST)
}

/// The answer, if no steps at all lead from a start to a goal.
pub(super) fn cut_off(input: Input, meter: &mut Meter) -> Result<Option<Answer>, Abort> {
    match accepts_from_goal(input, meter) {
        Ok(()) => from_goal(input, usize::MAX, usize::MAX, meter),
        Err(_) => Ok(None),
    }
}

/// Looks for a pocket round the goal that no step enters, of at most so many cells and that far from a goal.
fn from_goal(input: Input, largest: usize, radius: usize, meter: &mut Meter) -> Result<Option<Answer>, Abort> {
    let Input { puzzle, world: world @ World { map, .. }, compiled, .. } = input;
    if puzzle.goals.len(map) > largest {
        return Ok(None);
    }
    let steps: Vec<Offset> = compiled.possible_steps().iter().flatten().map(|step| step.opposite()).collect();
    let stairs = [1, -1].map(|floors| Offset::new(floors * world.space.height as i32, 0));
    let is_floor = |cell: &Cell| world.may_stand_on(*cell);
    let mut pocket: FxHashSet<Cell> = puzzle.goals().filter(is_floor).collect();
    // Depth first, since on an open map that is the quickest way to get too far from the goal.
    let mut waiting: Vec<[Cell; 2]> = pocket.iter().map(|&goal| [goal, goal]).collect();
    while let Some([cell, goal]) = waiting.pop() {
        let is_too_far = cell.row.abs_diff(goal.row).max(cell.col.abs_diff(goal.col)) > radius;
        if is_too_far || pocket.len() > largest || map.index(cell).is_some_and(|index| puzzle.starts.contains(index)) {
            return Ok(None);
        }
        let before = steps.iter().map(|&step| world.space.step(cell, step)).chain(stairs.map(|step| cell.plus(step)));
        waiting.extend(before.filter(is_floor).filter(|&cell| pocket.insert(cell)).map(|cell| [cell, goal]));
        meter.work(steps.len())?;
        meter.weigh(|| 48 * pocket.capacity() + size_of_val(&waiting[..]))?;
    }
    let reason =
        || format!("the goal is cut off: it lies in a pocket of {} that no step enters", count(pocket.len(), "cell"));
    Ok(Some(Answer::NoRoute((!pocket.is_empty()).then(reason))))
}

fn accepts_from_start(input: Input, _: &mut Meter) -> Result<(), Abort> {
    use Feature::*;
    input.features.within(&[
        Variables,
        Heading,
        Pickups,
        Consumables,
        Steering,
        Here,
        Looks,
        GoalGuard,
        ExactMoves,
        FirstWord,
        Hexagons,
        Wrap,
        Floors,
        ThinWalls,
        Size,
        FixedHazards,
    ])?;
    input.only_if_ahead(!input.budgets.is_empty())?;
    Decline::RouteMayExist.unless(input.budgets.len() == 1)
}

#[derive(Default)]
struct Memory(BestRanks);

/// Spreads from the start, always from where most of the budget is left, through at most `most_states`.
fn from_start(input: Input, workshop: &mut Workshop, most_states: u64, meter: &mut Meter) -> Result<Answer, Abort> {
    let (puzzle, world, board) = (input.puzzle, input.world, &**input.compiled.board(meter)?);
    let (budget, ranking) = (input.budgets[0], Ranking::of(input.budgets));
    let marks = workshop.scratch.get::<Memory>().0.reset(&ranking)?;
    let grid = board.narrow_grid(world, meter)?;
    let tables = workshop.tables.get(input, ranking, meter)?;
    let (goals, starts) = (Goals::new(puzzle, board), parts::starts(puzzle, tables, meter)?);
    let mut front = Front { mover: Mover { world, board, grid, tables }, marks, marks_at_once: true };
    front.catch_up(meter)?;
    let mut waiting: Vec<Vec<Arrival>> = vec![Vec::new(); budget.top_rank() as usize + 2];
    let mut batch = front.starts(&starts);
    let last_state = meter.states.saturating_add(most_states);
    loop {
        for arrival in batch.iter().filter(|arrival| goals.contains(arrival.pos)) {
            if front.mover.wins(arrival.mode, arrival.pos)? {
                return Err(MAY_EXIST);
            }
        }
        meter.visit_many(batch.len(), || {
            front.bytes() + waiting.iter().map(Vec::capacity).sum::<usize>() * size_of::<Arrival>()
        })?;
        front.expand(&batch, 0, meter, |arrival, entry| waiting[entry.tag.rank as usize].push(arrival))?;
        let Some(best) = waiting.iter_mut().rfind(|arrivals| !arrivals.is_empty()) else {
            return Ok(Answer::NoRoute(None));
        };
        if meter.states > last_state {
            return Err(MAY_EXIST);
        }
        batch.clear();
        batch.extend(best.drain(best.len().saturating_sub(BATCH)..));
        sift(&mut batch, |arrival| {
            let (slot, rank) = front.mark_of(arrival);
            !front.marks.is_above(slot, rank)
        });
        front.send_home(&mut batch);
    }
}
