//! The hazards of one section, tick by tick: one by one if they are few or see, and otherwise as planes of bits.

use std::ops::Range;

use super::plane::{Frame, Leap, Plane};
use crate::Offset;
use crate::collections::bits::set_bits;
use crate::compile::Board;
use crate::error::abort::Abort;
use crate::meter::Meter;
use crate::rules::hazard::{Act, Rebound};
use crate::space::Pos;
use crate::world::{HazardGroup, Pose, World};

/// Following one walker takes about as long as moving this many words of walkers.
const WORDS_A_WALKER: usize = 16;

/// Where they are.
#[derive(Clone, PartialEq, Eq)]
pub(super) enum Positions {
    /// With the places that they cover.
    Poses(Vec<Pose>, Vec<Pos>),
    /// Walkers by the way that they face, or what has spread by the symbol that it started on.
    Planes(Vec<Plane>),
}

/// How they act.
pub(super) struct Simulation<'a> {
    pub group: &'a HazardGroup,
    /// For each of `group.facings`.
    lanes: Vec<Lane>,
    spare: Vec<Plane>,
}

struct Lane {
    delta: i32,
    open: Plane,
    /// Where the walkers go that are blocked, and which way they face then.
    rebounds: (Vec<Leap>, usize),
}

impl<'a> Simulation<'a> {
    pub fn new(
        world: &World,
        group: &'a HazardGroup,
        board: &Board,
        frame: &Frame,
        meter: &mut Meter,
    ) -> Result<(Self, Positions), Abort> {
        let (mut simulation, time) = (Simulation { group, lanes: Vec::new(), spare: Vec::new() }, world.first_time());
        let count: usize = group.sources.iter().map(|(tile, _)| world.map.store().count(*tile)).sum();
        let is_crowd = group.sight == 0 && time == 0 && count * WORDS_A_WALKER > frame.words.len();
        if !matches!((group.does, is_crowd), (Act::Spread, _) | (Act::Walk { .. }, true)) {
            meter.afford(count.saturating_mul(8 * 64))?;
            let mut positions = Positions::Poses(group.poses(world, time)?.into_iter().flatten().collect(), Vec::new());
            positions.look(world, group, frame);
            return Ok((simulation, positions));
        }
        meter.afford(8 * frame.words.len() * 4 * (group.facings.len() + group.sources.len()))?;
        let standing_on = |is_wanted: &dyn Fn(u32, &[Offset]) -> bool| {
            let is_source = |tile| group.sources.iter().any(|source| source.0 == tile && is_wanted(tile, &source.1));
            let mut plane = frame.of_classes(board.classes.spots.iter().map(|spot| is_source(spot.tile)));
            frame.send_home(&mut plane);
            plane
        };
        let lane = |&step| {
            let open = frame.of_classes(board.lane(world, group, step).into_iter());
            Lane { delta: board.padded.delta(step), open, rebounds: (Vec::new(), 0) }
        };
        simulation.lanes = group.facings.iter().map(lane).collect();
        let planes: Vec<Plane> = if let Act::Walk { blocked } = group.does {
            simulation.find_rebounds(world, board, frame, blocked, meter)?;
            let faces = |step: Offset, facings: &[Offset]| {
                facings.contains(&step) || (facings.is_empty() && step == Offset::STAY)
            };
            group.facings.iter().map(|&step| standing_on(&|_, facings| faces(step, facings))).collect()
        } else {
            group.sources.iter().map(|(tile, _)| standing_on(&|other, _| other == *tile)).collect()
        };
        simulation.spare = planes.clone();
        let mut positions = Positions::Planes(planes);
        for _ in 0..(time / group.every).min(world.map.len() as u64) {
            simulation.act(world, frame, &mut positions);
            meter.work(frame.words.len())?;
        }
        Ok((simulation, positions))
    }

    fn find_rebounds(
        &mut self,
        world: &World,
        board: &Board,
        frame: &Frame,
        blocked: Rebound,
        meter: &mut Meter,
    ) -> Result<(), Abort> {
        let (group, padded) = (self.group, &frame.padded);
        let may_stand =
            |tile: u32| !group.is_shut[tile as usize] || group.sources.iter().any(|source| source.0 == tile);
        let mut cells = frame.of_classes(board.classes.spots.iter().map(|spot| may_stand(spot.tile)));
        frame.send_home(&mut cells);
        for (lane, &step) in self.lanes.iter_mut().zip(&group.facings) {
            let facing = match blocked {
                _ if step == Offset::STAY => step,
                Rebound::Vanish => continue,
                Rebound::Stop | Rebound::Wrap => step,
                Rebound::Reverse => step.opposite(),
                Rebound::Turn { is_clockwise } => world.space.turned(step, is_clockwise),
            };
            let mut free = frame.clear();
            frame.carry(&lane.open, (-lane.delta, &cells), &mut free, &frame.words, false);
            let stuck = frame
                .words
                .clone()
                .flat_map(|word| set_bits(cells.0[word] & !free.0[word]).map(move |bit| (word, bit)));
            let back = board.lane(world, group, step.opposite());
            let behind =
                |&pos: &Pos| Some(pos.plus(-lane.delta)).filter(|to| back[usize::from(frame.grid[to.index()])]);
            let end = |from: Pos| match blocked {
                Rebound::Wrap if step != Offset::STAY => {
                    std::iter::successors(Some(from), |pos| behind(pos).map(|pos| padded.home(pos)))
                        .last()
                        .unwrap_or(from)
                }
                _ => from,
            };
            let leaps = frame.leaps(stuck.map(|(word, bit)| frame.pos(word, bit)).map(|from| (from, end(from))));
            lane.rebounds = (leaps, group.facings.binary_search(&facing).unwrap_or(0));
            meter.work(frame.grid.len())?;
        }
        Ok(())
    }

    pub fn act(&mut self, world: &World, frame: &Frame, positions: &mut Positions) {
        let (group, words) = (self.group, &frame.words);
        let planes = match positions {
            Positions::Planes(planes) => planes,
            Positions::Poses(poses, _) => {
                poses.retain_mut(|pose| group.act(world, *pose).map(|after| *pose = after).is_some());
                return positions.look(world, group, frame);
            }
        };
        if group.does == Act::Spread {
            for ((before, after), (_, facings)) in planes.iter().zip(&mut self.spare).zip(&group.sources) {
                after.0.copy_from_slice(&before.0);
                let lanes = self.lanes.iter().zip(&group.facings).filter(|(_, step)| facings.contains(step));
                lanes.for_each(|(lane, _)| frame.carry(before, (lane.delta, &lane.open), after, words, true));
            }
        } else {
            for ((before, after), lane) in planes.iter().zip(&mut self.spare).zip(&self.lanes) {
                frame.carry(before, (lane.delta, &lane.open), after, words, false);
            }
            for (before, Lane { rebounds: (leaps, facing), .. }) in planes.iter().zip(&self.lanes) {
                let after = &mut self.spare[*facing];
                leaps.iter().for_each(|leap| leap.take(leap.word(before), after));
            }
        }
        self.spare.iter_mut().for_each(|plane| frame.send_home(plane));
        std::mem::swap(planes, &mut self.spare);
    }
}

impl Positions {
    fn look(&mut self, world: &World, group: &HazardGroup, frame: &Frame) {
        if let Positions::Poses(poses, covered) = self {
            covered.clear();
            for &pose in &*poses {
                group.each_covered(world, pose, |cell| covered.push(frame.padded.pos(cell)));
            }
        }
    }

    /// Takes the places that they cover from a plane, which has none outside `words`.
    pub fn catch(&self, frame: &Frame, plane: &mut Plane, words: &Range<usize>) {
        match self {
            Positions::Planes(planes) => frame.remove(plane, planes, words),
            Positions::Poses(_, covered) => {
                covered.iter().map(|&pos| frame.locate(pos)).for_each(|(word, bit)| plane.0[word] &= !bit)
            }
        }
    }

    pub fn bytes(&self) -> usize {
        match self {
            Positions::Poses(poses, covered) => size_of_val(&poses[..]) + size_of_val(&covered[..]),
            Positions::Planes(planes) => planes.iter().map(|plane| size_of_val(&plane.0[..])).sum(),
        }
    }
}
