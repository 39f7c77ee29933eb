//! All the cells where the agent can be at each tick, as one plane of bits.
//!
//! Needs: stateless steps of one cost, and hazards without a `when`, or fixed ones.
//! Exact because: every move is one tick, so the first plane to hold a goal gives the least cost. Once the plane and
//! the hazards are as they were before, nothing new can follow.
//! Cost: O(cells × moves / 64) for each tick, and a bit for each cell and tick up to 64 MiB.

mod film;
mod herd;
mod plane;

use std::ops::Range;

use film::Film;
use herd::{Herd, Whereabouts};
use plane::{FAN, Frame, Plane};

use super::parts::{self, Spelling};
use super::{Answer, Engine, Input, Method, Solve, Workshop, flood};
use crate::Offset;
use crate::abort::{Abort, Decline, Limit};
use crate::compile::{FixedStep, Tariff};
use crate::cost;
use crate::feature::Feature;
use crate::meter::Meter;
use crate::rules::hazard::Contact;
use crate::space::Pos;
use crate::world::World;

/// By this tick, a flood that shows the goal to be cut off would have been as quick.
const TICKS_BEFORE_FLOOD: u64 = if cfg!(debug_assertions) { 8 } else { 1 << 14 };

/// It stops when the planes so far would fill its memory this many times, since their period may have no end in sight.
const MOST_MEMORIES: u64 = 16;

pub(crate) const WHOLE: Method<Solve> = Method {
    engine: Engine::Ticks,
    merit: "every move costs the same, so all the cells of one tick are a plane of bits",
    accepts,
    run,
};

fn accepts(input: Input, meter: &mut Meter) -> Result<(), Abort> {
    use Feature::*;
    input.only_if_ahead(input.features.has(Patrols))?;
    input.features.within(&[Hexagons, Wrap, Floors, ThinWalls, FixedHazards, Spreading, Patrols])?;
    Decline::WinsBeforeTheTick.unless(!input.world.file().in_passing)?;
    let tariff = input.compiled.tariff(meter)?;
    Decline::UnevenCosts.unless(tariff.cheapest == tariff.dearest.cost)
}

#[derive(Clone)]
struct Moment {
    time: u64,
    agent: Plane,
    /// The words of `agent` that may be set.
    words: Range<usize>,
    herds: Vec<Whereabouts>,
}

impl Moment {
    fn bytes(&self) -> usize {
        size_of_val(&self.agent.0[..]) + self.herds.iter().map(Whereabouts::bytes).sum::<usize>()
    }
}

struct Search<'a> {
    world: &'a World,
    tariff: &'a Tariff,
    frame: Frame<'a>,
    /// Steps that enter the same places, and those places.
    lanes: Vec<(Vec<i32>, Plane)>,
    herds: Vec<Herd<'a>>,
    spare: Plane,
}

fn run(input: Input, _: &mut Workshop, meter: &mut Meter) -> Result<Answer, Abort> {
    let (world, board, tariff) = (input.world, &**input.compiled.board(meter)?, input.compiled.tariff(meter)?);
    let (starts, Some(first)) = parts::plain_starts(input, board, meter)? else { return Ok(Answer::NoRoute(None)) };
    let of_hazards = world.moving_menaces().flat_map(|menace| &menace.facings).map(|&step| board.padded.delta(step));
    let longest = tariff.steps.iter().map(|step| step.delta).chain(of_hazards).map(i32::unsigned_abs).max();
    let frame = Frame::new(board.padded, board.narrow_grid(world, meter)?, longest.unwrap_or(0) as usize);
    meter.afford(frame.grid.len().saturating_mul(3 + tariff.fares.len() / 8))?;
    let herds = world.moving_menaces().map(|menace| Herd::new(world, menace, board, &frame, meter));
    let (herds, whereabouts) = herds.collect::<Result<_, _>>()?;
    let mut now =
        Moment { time: world.first_time(), agent: frame.clear(), words: frame.words.clone(), herds: whereabouts };
    starts.iter().map(|&start| frame.locate(start)).for_each(|(word, bit)| now.agent.0[word] |= bit);
    if let (Some(first), Some(last), false) = (starts.iter().min(), starts.iter().max(), world.space.wraps()) {
        now.words = frame.locate(*first).0..frame.locate(*last).0 + 1;
    }
    let goals = frame.leaps(input.puzzle.goals().map(|goal| board.padded.pos(goal)).map(|goal| (goal, goal)));
    let lanes = lanes(tariff, &frame, &now.agent);
    let mut search = Search { world, tariff, lanes, herds, spare: frame.clear(), frame };
    let (mut film, mut earlier, mut cost) = (Film::new(&search.frame, meter), now.clone(), first.cost);
    for ticks in 1u64.. {
        meter.lower_bound = meter.lower_bound.max(cost);
        if let Some(goal) = goals.iter().find_map(|goals| goals.first_in(&now.agent, &search.frame)) {
            return if input.needs_route {
                search.answer(film, now.time, goal, first.cost, meter)
            } else {
                Ok(Answer::Cost(cost))
            };
        }
        if input.needs_route {
            film.shoot(&now);
        }
        search.tick(&mut now);
        cost = cost::add(cost, tariff.cheapest);
        meter.visit_many(now.words.len(), || film.bytes() + 4 * now.bytes())?;
        if cost > input.limit
            || search.repeats(&now, &earlier)
            || now.agent.0[now.words.clone()].iter().all(|&word| word == 0)
        {
            break;
        } else if ticks.is_power_of_two() {
            earlier.clone_from(&now);
        }
        if ticks == TICKS_BEFORE_FLOOD
            && let Some(answer) = flood::cut_off(input, meter)?
        {
            return Ok(answer);
        } else if ticks.saturating_mul(now.bytes() as u64 + 256) / MOST_MEMORIES > meter.max_memory() as u64 {
            return Err(Abort::Limit(Limit::Memory));
        }
    }
    Ok(Answer::NoRoute(None))
}

fn lanes(tariff: &Tariff, frame: &Frame, starts: &Plane) -> Vec<(Vec<i32>, Plane)> {
    let planes: Vec<Plane> = tariff.fares.iter().map(|row| frame.of_classes(row.iter().map(Option::is_some))).collect();
    let mut rows: Vec<(Vec<i32>, usize)> = Vec::new();
    for step in tariff.moving_steps().chain(tariff.steps.iter().filter(|step| step.choice.dir == Offset::STAY)) {
        // A wait may be allowed on more places, but the agent is never on those.
        let is_alike = |row: usize| match step.choice.dir {
            Offset::STAY => {
                rows.len() == 1 && planes[row].is_within(&planes[step.row]) && starts.is_within(&planes[row])
            }
            _ => tariff.fares[row] == tariff.fares[step.row],
        };
        match rows.iter().position(|&(_, row)| is_alike(row)) {
            Some(known) => rows[known].0.push(step.delta),
            None => rows.push((vec![step.delta], step.row)),
        }
    }
    rows.into_iter().map(|(deltas, row)| (deltas, planes[row].clone())).collect()
}

impl Search<'_> {
    fn tick(&mut self, now: &mut Moment) {
        let (frame, reach) = (&self.frame, self.frame.words.start - 1);
        now.words = (now.words.start - reach).max(frame.words.start)..(now.words.end + reach).min(frame.words.end);
        let fans = self.lanes.iter().flat_map(|(deltas, lane)| deltas.chunks(FAN).map(move |deltas| (deltas, lane)));
        for (index, fan) in fans.enumerate() {
            frame.fan(&now.agent, fan, &mut self.spare, &now.words, index > 0);
        }
        if self.lanes.is_empty() {
            self.spare.0.fill(0);
        }
        std::mem::swap(&mut now.agent, &mut self.spare);
        frame.send_home(&mut now.agent);
        now.time += 1;
        for (herd, whereabouts) in self.herds.iter_mut().zip(&mut now.herds) {
            if now.time.is_multiple_of(herd.menace.every) {
                if herd.menace.contact != Contact::None {
                    whereabouts.catch(frame, &mut now.agent, &now.words);
                }
                herd.act(self.world, frame, whereabouts);
            }
            whereabouts.catch(frame, &mut now.agent, &now.words);
        }
    }

    fn repeats(&self, now: &Moment, earlier: &Moment) -> bool {
        self.herds.iter().all(|herd| (now.time - earlier.time).is_multiple_of(herd.menace.every))
            && now.herds == earlier.herds
            && now.agent == earlier.agent
    }

    /// The route to a place at a time, for which the film has all the ticks before.
    fn answer(
        &mut self,
        mut film: Film,
        mut time: u64,
        mut pos: Pos,
        start_cost: u64,
        meter: &mut Meter,
    ) -> Result<Answer, Abort> {
        let (tariff, mut spelling, mut is_loaded) = (self.tariff, Spelling::default(), true);
        while let Some(mut now) = film.beginnings.pop() {
            let end = std::mem::replace(&mut time, now.time);
            if !std::mem::take(&mut is_loaded) {
                film.rewind();
                self.spare.0.fill(0);
                while now.time < end {
                    film.add(&now);
                    self.tick(&mut now);
                    meter.work(now.words.len())?;
                }
            }
            for was_at in film.backwards(&self.frame) {
                let leads_here = |step: &&FixedStep| {
                    tariff.fares[step.row][usize::from(self.frame.grid[pos.index()])].is_some()
                        && was_at(tariff.origin(step, pos))
                };
                // Waiting is easier to follow than pacing, so it is preferred.
                let step = tariff.steps.iter().filter(leads_here).min_by_key(|step| step.delta != 0);
                let step = step.expect("each place of a plane comes from one of the plane before");
                spelling.push(step, tariff.cheapest);
                pos = tariff.origin(step, pos);
            }
        }
        Ok(spelling.reversed().answer(self.world, self.frame.padded.cell(pos), start_cost))
    }
}
