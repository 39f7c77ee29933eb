//! Quick proofs that there is no route. This engine never finds one.
//!
//! Needs: for the flood from the goal, no twins; for the flood from the start, single steps and one budget.
//! Exact because: the first allows every step that any state could take. The second keeps the most budget with which
//! each cell can be reached at all, however late, so it takes each cell about once.
//! Cost: O(cells × moves) for each family of modes; more where a budget is refilled.

use gridwalk_text::count;
use rustc_hash::FxHashSet;

use super::Answer;
use super::parts::{self, BATCH, BestRanks, Front, Goals, Node, sift};
use crate::compile::{Grid, Tables};
use crate::meter::{Abort, Meter};
use crate::rules::model::{Ground, Motion};
use crate::{Cell, Offset, Puzzle};

const MAY_EXIST: Abort = Abort::Declined("a route may exist, and a flood only proves that none does");

/// A pocket of this many cells is worth looking for on any map.
const SMALL_POCKET: usize = 16;

/// Looks for a small pocket round the goal that no step enters.
pub(super) fn from_goal(puzzle: &Puzzle) -> Result<Answer, Abort> {
    let (world, map) = (&puzzle.world, puzzle.map());
    let steps: Vec<Offset> = world.possible_steps().iter().flatten().map(|step| step.opposite()).collect();
    let largest = (map.len() / 256).clamp(SMALL_POCKET, 1 << 12).min((1 << 15) / steps.len().max(1));
    if world.file().motions.iter().any(Motion::has_twin) || puzzle.goals.len(map) > largest {
        return Err(MAY_EXIST);
    }
    let is_floor = |cell: &Cell| world.ground(*cell) == Ground::Floor;
    let mut pocket: FxHashSet<Cell> = puzzle.goals().filter(is_floor).collect();
    // Depth first, since on an open map that is the quickest way to get too far from the goal.
    let mut waiting: Vec<[Cell; 2]> = pocket.iter().map(|&goal| [goal, goal]).collect();
    let radius = largest.isqrt().max(SMALL_POCKET);
    while let Some([cell, goal]) = waiting.pop() {
        let is_too_far = cell.row.abs_diff(goal.row).max(cell.col.abs_diff(goal.col)) > radius;
        if is_too_far || pocket.len() > largest || map.index(cell).is_some_and(|index| puzzle.starts.contains(index)) {
            return Err(MAY_EXIST);
        }
        let before = steps.iter().map(|&step| cell.shifted(step)).filter(is_floor);
        waiting.extend(before.filter(|&cell| pocket.insert(cell)).map(|cell| [cell, goal]));
    }
    let reason =
        || format!("the goal is cut off: it lies in a pocket of {} that no step enters", count(pocket.len(), "cell"));
    Ok(Answer::NoRoute((!pocket.is_empty()).then(reason)))
}

/// Spreads from the start, always from where most of the budget is left, through at most `most_states`.
pub(super) fn from_start(
    puzzle: &Puzzle,
    tables: &mut Tables,
    marks: &mut BestRanks,
    most_states: u64,
    meter: &mut Meter,
) -> Result<Answer, Abort> {
    parts::require_single_steps(puzzle)?;
    let (world, board) = (&puzzle.world, puzzle.world.board()?);
    let (&[budget], [], Grid::Narrow(grid)) =
        (tables.ranking.compared(), world.file().forced(), board.grid(world, meter)?)
    else {
        return Err(MAY_EXIST);
    };
    let (goals, starts, marks) =
        (Goals::new(puzzle, board), parts::starts(puzzle, tables, meter)?, marks.reset(&tables.ranking)?);
    let mut front = Front::new(world, grid, tables, marks, true)?;
    front.catch_up(meter)?;
    let mut waiting: Vec<Vec<Node>> = vec![Vec::new(); budget.top_rank() as usize + 2];
    let mut batch = front.starts(&starts);
    let last_state = meter.states.saturating_add(most_states);
    loop {
        for node in batch.iter().filter(|node| goals.contains(node.pos)) {
            if front.wins(node)? {
                return Err(MAY_EXIST);
            }
        }
        meter.visit_many(batch.len(), || {
            front.bytes() + waiting.iter().map(Vec::capacity).sum::<usize>() * size_of::<Node>()
        })?;
        front.expand(&batch, 0, meter, |node, entry| waiting[entry.tag.rank as usize].push(node))?;
        let Some(best) = waiting.iter_mut().rfind(|nodes| !nodes.is_empty()) else { return Ok(Answer::NoRoute(None)) };
        if meter.states > last_state {
            return Err(MAY_EXIST);
        }
        batch.clear();
        batch.extend(best.drain(best.len().saturating_sub(BATCH)..));
        sift(&mut batch, |node| {
            let (slot, rank) = front.mark_of(node);
            !front.marks.is_above(slot, rank)
        });
    }
}
