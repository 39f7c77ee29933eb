//! The hazards of one section, tick by tick: one by one if they are few or see, and otherwise as planes of bits.

use std::ops::Range;

use super::plane::{Frame, Leap, Plane};
use crate::Offset;
use crate::abort::Abort;
use crate::bits::set_bits;
use crate::compile::Board;
use crate::meter::Meter;
use crate::rules::hazard::{Act, Rebound};
use crate::space::Pos;
use crate::world::{Menace, Pose, World};

/// Following one walker takes about as long as moving this many words of walkers.
const WORDS_A_WALKER: usize = 16;

/// Where they are.
#[derive(Clone, PartialEq, Eq)]
pub(super) enum Whereabouts {
    /// With the places that they cover.
    Poses(Vec<Pose>, Vec<Pos>),
    /// Walkers by the way that they face, or what has spread by the symbol that it started on.
    Planes(Vec<Plane>),
}

/// How they act.
pub(super) struct Herd<'a> {
    pub menace: &'a Menace,
    /// For each of `menace.facings`.
    lanes: Vec<Lane>,
    spare: Vec<Plane>,
}

struct Lane {
    delta: i32,
    open: Plane,
    /// Where the walkers go that are blocked, and which way they face then.
    rebounds: (Vec<Leap>, usize),
}

impl<'a> Herd<'a> {
    pub fn new(
        world: &World,
        menace: &'a Menace,
        board: &Board,
        frame: &Frame,
        meter: &mut Meter,
    ) -> Result<(Self, Whereabouts), Abort> {
        let (mut herd, time) = (Herd { menace, lanes: Vec::new(), spare: Vec::new() }, world.first_time());
        let count: usize = menace.sources.iter().map(|(tile, _)| world.map.store().count(*tile)).sum();
        let is_crowd = menace.sight == 0 && time == 0 && count * WORDS_A_WALKER > frame.words.len();
        if !matches!((menace.does, is_crowd), (Act::Spread, _) | (Act::Walk { .. }, true)) {
            meter.afford(count.saturating_mul(8 * 64))?;
            let mut whereabouts =
                Whereabouts::Poses(menace.poses(world, time)?.into_iter().flatten().collect(), Vec::new());
            whereabouts.look(world, menace, frame);
            return Ok((herd, whereabouts));
        }
        meter.afford(8 * frame.words.len() * 4 * (menace.facings.len() + menace.sources.len()))?;
        let standing_on = |is_wanted: &dyn Fn(u32, &[Offset]) -> bool| {
            let is_source = |tile| menace.sources.iter().any(|source| source.0 == tile && is_wanted(tile, &source.1));
            let mut plane = frame.of_classes(board.classes.spots.iter().map(|spot| is_source(spot.tile)));
            frame.send_home(&mut plane);
            plane
        };
        let lane = |&step| {
            let open = frame.of_classes(board.lane(world, menace, step).into_iter());
            Lane { delta: board.padded.delta(step), open, rebounds: (Vec::new(), 0) }
        };
        herd.lanes = menace.facings.iter().map(lane).collect();
        let planes: Vec<Plane> = if let Act::Walk { blocked } = menace.does {
            herd.find_rebounds(world, board, frame, blocked, meter)?;
            let faces = |step: Offset, facings: &[Offset]| {
                facings.contains(&step) || (facings.is_empty() && step == Offset::STAY)
            };
            menace.facings.iter().map(|&step| standing_on(&|_, facings| faces(step, facings))).collect()
        } else {
            menace.sources.iter().map(|(tile, _)| standing_on(&|other, _| other == *tile)).collect()
        };
        herd.spare = planes.clone();
        let mut whereabouts = Whereabouts::Planes(planes);
        for _ in 0..(time / menace.every).min(world.map.len() as u64) {
            herd.act(world, frame, &mut whereabouts);
            meter.work(frame.words.len())?;
        }
        Ok((herd, whereabouts))
    }

    fn find_rebounds(
        &mut self,
        world: &World,
        board: &Board,
        frame: &Frame,
        blocked: Rebound,
        meter: &mut Meter,
    ) -> Result<(), Abort> {
        let (menace, padded) = (self.menace, &frame.padded);
        let may_stand =
            |tile: u32| !menace.is_shut[tile as usize] || menace.sources.iter().any(|source| source.0 == tile);
        let mut cells = frame.of_classes(board.classes.spots.iter().map(|spot| may_stand(spot.tile)));
        frame.send_home(&mut cells);
        for (lane, &step) in self.lanes.iter_mut().zip(&menace.facings) {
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
            let back = board.lane(world, menace, step.opposite());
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
            lane.rebounds = (leaps, menace.facings.binary_search(&facing).unwrap_or(0));
            meter.work(frame.grid.len())?;
        }
        Ok(())
    }

    pub fn act(&mut self, world: &World, frame: &Frame, whereabouts: &mut Whereabouts) {
        let (menace, words) = (self.menace, &frame.words);
        let planes = match whereabouts {
            Whereabouts::Planes(planes) => planes,
            Whereabouts::Poses(poses, _) => {
                poses.retain_mut(|pose| menace.act(world, *pose).map(|after| *pose = after).is_some());
                return whereabouts.look(world, menace, frame);
            }
        };
        if menace.does == Act::Spread {
            for ((before, after), (_, facings)) in planes.iter().zip(&mut self.spare).zip(&menace.sources) {
                after.0.copy_from_slice(&before.0);
                let lanes = self.lanes.iter().zip(&menace.facings).filter(|(_, step)| facings.contains(step));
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

impl Whereabouts {
    fn look(&mut self, world: &World, menace: &Menace, frame: &Frame) {
        if let Whereabouts::Poses(poses, covered) = self {
            covered.clear();
            for &pose in &*poses {
                menace.each_covered(world, pose, |cell| covered.push(frame.padded.pos(cell)));
            }
        }
    }

    /// Takes the places that they cover from a plane, which has none outside `words`.
    pub fn catch(&self, frame: &Frame, plane: &mut Plane, words: &Range<usize>) {
        match self {
            Whereabouts::Planes(planes) => frame.remove(plane, planes, words),
            Whereabouts::Poses(_, covered) => {
                covered.iter().map(|&pos| frame.locate(pos)).for_each(|(word, bit)| plane.0[word] &= !bit)
            }
        }
    }

    pub fn bytes(&self) -> usize {
        match self {
            Whereabouts::Poses(poses, covered) => size_of_val(&poses[..]) + size_of_val(&covered[..]),
            Whereabouts::Planes(planes) => planes.iter().map(|plane| size_of_val(&plane.0[..])).sum(),
        }
    }
}
