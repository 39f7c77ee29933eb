//! The first word of exactly k steps, without a table that grows with k.
//!
//! Needs: `exact_moves`, and stateless steps of one cost, each with an opposite and a label of its own.
//! Exact because: a walk can be made two steps longer by going back and forth, so a goal can be reached in exactly
//! n steps just when the shortest way of n's parity is no longer than n. Each letter is the first that keeps this so.
//! Cost: one breadth-first search from the goals, eight bytes a cell; then O(k).

use std::collections::VecDeque;

use gridwalk_text::count;

use super::{Answer, Engine, Input, Method, Solve, Workshop};
use crate::abort::{Abort, Decline};
use crate::compile::Board;
use crate::cost::{self, TOO_DEAR};
use crate::feature::Feature;
use crate::meter::Meter;
use crate::route::{Leg, Legs, Opening};
use crate::rules::model::Ground;
use crate::space::Pos;
use crate::{Cell, Puzzle};

pub(crate) const WHOLE: Method<Solve> = Method {
    engine: Engine::Walk,
    merit: "every step can be taken back, so distance and parity decide each letter",
    accepts,
    run,
};

fn accepts(input: Input, _: &mut Meter) -> Result<(), Abort> {
    input.only_if_ahead(input.features.has(Feature::ExactMoves))?;
    Ok(input.features.within(&[Feature::ExactMoves, Feature::FirstWord])?)
}

/// By cell and parity: one more than the fewest steps to a goal, or 0 if there is no way.
struct Distances(Vec<u32>);

impl Distances {
    fn get(&self, pos: Pos, parity: u32) -> Option<u32> {
        self.0[pos.index() * 2 + parity as usize % 2].checked_sub(1)
    }

    fn allows(&self, pos: Pos, steps: u32) -> bool {
        self.get(pos, steps).is_some_and(|fewest| fewest <= steps)
    }
}

struct Walk<'a> {
    board: &'a Board,
    grid: &'a [u8],
    is_open: &'a [bool],
    /// In the order of their labels.
    steps: Vec<(i32, Leg)>,
}

fn run(input: Input, _: &mut Workshop, meter: &mut Meter) -> Result<Answer, Abort> {
    let (puzzle, world) = (input.puzzle, input.world);
    let length = world.exact_moves.ok_or(Decline::NoExactLength)?;
    let walk = Walk::new(input, meter)?;
    let (mut walkers, mut start_cost) = (Vec::new(), None);
    for start in puzzle.starts().filter(|&start| world.first_ground(start) == Ground::Floor) {
        let cost = world.enter(start)?.map(|agent| agent.cost).ok();
        Decline::StartClosed.unless(walk.is_open(walk.board.padded.pos(start)))?;
        Decline::UnevenStarts.unless(*start_cost.get_or_insert(cost) == cost)?;
        meter.weigh(|| walkers.len() * size_of::<(Pos, Cell)>())?;
        walkers.push((walk.board.padded.pos(start), start));
    }
    let Some(start_cost) = start_cost.flatten() else { return Ok(Answer::NoRoute(None)) };
    meter.afford(walk.board.padded.size.saturating_mul(9).saturating_add(length as usize * 5))?;
    let distances = walk.distances(puzzle, meter)?;
    let can_step = |pos: Pos| length == 0 || walk.steps.iter().any(|&(delta, _)| walk.is_open(pos.plus(delta)));
    if !walkers.iter().any(|&(pos, _)| distances.allows(pos, length) && can_step(pos)) {
        return Ok(Answer::NoRoute(why_not(&distances, &walkers, length)));
    }
    let price = walk.steps[0].1.cost.saturating_mul(length.into()).min(TOO_DEAR);
    if cost::add(start_cost, price) > world.limit {
        return Ok(Answer::NoRoute(None));
    }
    let mut legs = Legs::default();
    let numbers: Vec<u32> = walk.steps.iter().map(|&(_, leg)| legs.number(leg)).collect();
    let mut order = Vec::with_capacity(length as usize);
    walkers.retain(|&(pos, _)| distances.allows(pos, length));
    // With several starts, all that can spell the word so far walk side by side.
    for left in (0..length).rev() {
        let suits = |pos: Pos, delta: i32| distances.allows(pos.plus(delta), left);
        let first = walk.steps.iter().position(|&(delta, _)| walkers.iter().any(|&(pos, _)| suits(pos, delta)));
        let Some(first) = first else { return Ok(Answer::NoRoute(None)) };
        let delta = walk.steps[first].0;
        walkers.retain_mut(|(pos, _)| suits(std::mem::replace(pos, pos.plus(delta)), delta));
        order.push(numbers[first]);
        meter.work(walkers.len() * (first + 1))?;
    }
    let start = walkers[0].1;
    Ok(Answer::Route(legs.route(world, Opening { start, rest: start, cost: start_cost }, order)))
}

impl<'a> Walk<'a> {
    fn new(Input { world, compiled, .. }: Input<'a>, meter: &mut Meter) -> Result<Self, Abort> {
        let uniform = compiled.uniform(meter)?;
        let mut steps = uniform.steps.clone();
        steps.sort_by_key(|step| step.choice.label);
        let mut dirs: Vec<_> = steps.iter().map(|step| step.choice.dir).collect();
        dirs.sort_unstable();
        Decline::UnevenCosts.unless(steps.iter().all(|step| step.cost == steps[0].cost))?;
        Decline::OneWayStep.unless(dirs.iter().all(|dir| dirs.binary_search(&dir.opposite()).is_ok()))?;
        let shares_label = steps.windows(2).any(|pair| pair[0].choice.label == pair[1].choice.label);
        Decline::SharedLabel.unless(!shares_label || !world.file().alphabetical)?;
        let board = compiled.board(meter)?;
        let grid = board.narrow_grid(world, meter)?;
        let steps = steps.iter().map(|step| {
            (board.padded.delta(step.choice.dir), Leg { choice: step.choice, travel: step.choice.dir, cost: step.cost })
        });
        Ok(Walk { board, grid, is_open: &uniform.is_open, steps: steps.collect() })
    }

    fn is_open(&self, pos: Pos) -> bool {
        self.is_open[usize::from(self.grid[pos.index()])]
    }

    fn distances(&self, puzzle: &Puzzle, meter: &mut Meter) -> Result<Distances, Abort> {
        let mut distances = vec![0; self.board.padded.size * 2];
        let goals = puzzle.goals().map(|goal| self.board.padded.pos(goal)).filter(|&goal| self.is_open(goal));
        let mut queue: VecDeque<(Pos, u32)> = goals.map(|goal| (goal, 0)).collect();
        queue.iter().for_each(|(goal, _)| distances[goal.index() * 2] = 1);
        while let Some((from, steps)) = queue.pop_front() {
            meter.work(self.steps.len())?;
            meter.visit(|| self.board.padded.size * 9 + queue.len() * 8)?;
            for pos in self.steps.iter().map(|&(delta, _)| from.plus(delta)).filter(|&pos| self.is_open(pos)) {
                let known = &mut distances[pos.index() * 2 + (steps as usize + 1) % 2];
                if *known == 0 {
                    *known = steps + 2;
                    queue.push_back((pos, steps + 1));
                }
            }
        }
        Ok(Distances(distances))
    }
}

fn why_not(distances: &Distances, walkers: &[(Pos, Cell)], length: u32) -> Option<String> {
    let fewest = |parity: u32| walkers.iter().filter_map(|&(pos, _)| distances.get(pos, parity)).min();
    let parity = |steps: u32| if steps.is_multiple_of(2) { "even" } else { "odd" };
    Some(match (fewest(length), fewest(length + 1)) {
        (None, None) => "the goal is cut off: no walk of any length reaches it".to_owned(),
        (Some(same), _) if same <= length => "the start is shut in, so no step can be taken".to_owned(),
        (None, Some(other)) if other < length => {
            format!(
                "wrong parity: every walk to the goal has an {} number of steps, and {length} is {}",
                parity(other),
                parity(length)
            )
        }
        (Some(same), Some(other)) if other < length => {
            format!(
                "wrong parity: a walk with an {} number of steps needs at least {same}, not {length}",
                parity(length)
            )
        }
        (same, other) => {
            let fewest = same.into_iter().chain(other).min()?;
            format!("the goal is too far: it takes at least {}, not {length}", count(fewest, "step"))
        }
    })
}
