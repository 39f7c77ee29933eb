//! Whether a hazard that is no part of a cell's class covers a place at a time.

use std::sync::Arc;

use super::fill::Miss;
use crate::abstraction::Abstraction;
use crate::compile::{Board, Places};
use crate::error::abort::Abort;
use crate::kernel::dial::{Dial, Direction, Keep, Node, Price};
use crate::meter::Meter;
use crate::rules::feature::Feature;
use crate::rules::hazard::{Act, Contact};
use crate::search::task::Task;
use crate::space::Pos;
use crate::world::{Choice, HazardGroup, Way, World};

pub(super) struct Hazards<'a> {
    world: &'a World,
    board: &'a Board,
    groups: Vec<Group<'a>>,
    /// The floods have gone on until this time.
    known_until: u64,
}

struct Group<'a> {
    hazards: &'a HazardGroup,
    /// Whether they do harm depends on the state, so it is for the interpreter to say.
    has_when: bool,
    coverage: Coverage,
}

enum Coverage {
    /// For hazards that spread, a breadth-first search from each symbol. It goes on only as far as the time does.
    Floods(Vec<Dial>),
    /// The places that are ever covered. The world's timetable tells when.
    Timetable(Places),
}

impl<'a> Hazards<'a> {
    pub fn new(task: Task<'a>, board: &'a Board, meter: &mut Meter) -> Result<Self, Abort> {
        let (world, mut groups) = (task.world, Vec::new());
        for (hazards, rule) in world.hazards.iter().zip(&world.file().hazards) {
            if world.file().hazard_feature(rule) == Feature::FixedHazards {
                continue;
            }
            let coverage = match floods(task, board, hazards, meter) {
                Ok(Some(floods)) => Coverage::Floods(floods),
                Ok(None) | Err(Abort::Declined(_)) => {
                    let cells =
                        hazards.ever_covered(world, meter)?.map(|index| board.padded.pos(world.map.cell(index)));
                    Coverage::Timetable(Places::of(cells, &board.padded))
                }
                Err(limit) => return Err(limit),
            };
            groups.push(Group { hazards, has_when: rule.when.is_some(), coverage });
        }
        let has_floods = groups.iter().any(|group| matches!(group.coverage, Coverage::Floods(_)));
        Ok(Hazards { world, board, groups, known_until: if has_floods { 0 } else { u64::MAX } })
    }

    /// To be called before a time is asked about.
    #[inline]
    pub fn advance(&mut self, time: u64, meter: &mut Meter) -> Result<(), Abort> {
        if time <= self.known_until {
            return Ok(());
        }
        self.known_until = time + 16;
        for group in &mut self.groups {
            if let Coverage::Floods(floods) = &mut group.coverage {
                let (acts, meter) = (self.known_until / group.hazards.every, &mut meter.unwatched());
                floods.iter_mut().try_for_each(|flood| flood.run(&Places::Nowhere, |_| None, acts, meter).map(drop))?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn covers(&self, group: &Group, pos: Pos, time: u64) -> Result<bool, Miss> {
        let is_covered = match &group.coverage {
            Coverage::Floods(floods) => floods.iter().any(|flood| {
                flood.cost(Node { mode: 0, pos }).is_some_and(|act| act.saturating_mul(group.hazards.every) <= time)
            }),
            Coverage::Timetable(ever) => {
                ever.contains(pos)
                    && group.hazards.covers(self.world, self.board.padded.cell(pos), time).map_err(|_| Miss)?
            }
        };
        if is_covered && group.has_when { Err(Miss) } else { Ok(is_covered) }
    }

    /// False if it is sure that no hazard covers a place until this time.
    #[inline(always)]
    pub fn may_harm(&self, pos: Pos, time: u64) -> bool {
        self.groups.iter().any(|group| match &group.coverage {
            Coverage::Floods(_) => self.covers(group, pos, time).unwrap_or(true),
            Coverage::Timetable(ever) => ever.contains(pos),
        })
    }

    /// What the hazards make of a step onto a place, if anything.
    #[inline(always)]
    pub fn contact(&self, pos: Pos, time: u64) -> Result<Option<Contact>, Miss> {
        let mut contact = None;
        for group in self.groups.iter().filter(|group| group.hazards.contact != Contact::None) {
            if contact != Some(Contact::Wall) && self.covers(group, pos, time)? {
                contact = Some(group.hazards.contact);
            }
        }
        Ok(contact)
    }

    /// Whether an agent on this place is lost at the tick.
    #[inline(always)]
    pub fn catches(&self, pos: Pos, time: u64) -> Result<bool, Miss> {
        for group in &self.groups {
            if self.covers(group, pos, time)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub fn is_empty(&self) -> bool {
        self.groups.is_empty()
    }

    pub fn bytes(&self) -> usize {
        let of_group = |group: &Group| match &group.coverage {
            Coverage::Floods(floods) => floods.iter().map(Dial::bytes).sum(),
            Coverage::Timetable(_) => self.board.padded.size / 8,
        };
        self.groups.iter().map(of_group).sum()
    }
}

fn floods(task: Task, board: &Board, hazards: &HazardGroup, meter: &mut Meter) -> Result<Option<Vec<Dial>>, Abort> {
    if hazards.does != Act::Spread {
        return Ok(None);
    }
    let (world, mut floods) = (task.world, Vec::new());
    for (tile, facings) in &hazards.sources {
        let steps = facings.iter().map(|&dir| {
            let costs = board.lane(world, hazards, dir).into_iter().map(|is_open| is_open.then_some(1)).collect();
            (Choice { motion: 0, label: None, dir, count: 1, way: Way::Step }, 0, costs)
        });
        let graph = Arc::new(Abstraction::of_steps(task.compiled, steps, meter)?);
        meter.afford(graph.nodes().saturating_mul(5 * (floods.len() + 1)))?;
        let mut flood = Dial::new(&graph, Direction::Forward, Price::COST, Keep::All, meter)?;
        let places = world.map.store().positions(*tile).map(|index| board.padded.pos(world.map.cell(index)));
        flood.add_sources(places.map(|pos| (Node { mode: 0, pos }, 0)));
        floods.push(flood);
    }
    Ok(Some(floods))
}
