//! Dijkstra's search over resting states, with every move made by a [`Player`].
//!
//! The reference engine and the level analyses all run on this, and differ only in their [`Purpose`] and budgets.

mod packing;
mod player;
mod remembering;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

pub(super) use packing::Packing;
use player::{Interpreting, Moved, Player, Round, Stand};
use remembering::Remembering;

use super::Input;
use crate::abort::Abort;
use crate::cost::{TOO_DEAR, Units};
use crate::meter::Meter;
use crate::route::{Leg, Legs, Opening};
use crate::world::{Mode, Region, World};
use crate::{Cell, Puzzle, Route};

const NONE: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    AnyBestRoute,
    /// Keeps every move that is part of a cheapest way to a state.
    AllBestRoutes,
    /// Keeps every move, and every cell that is passed.
    Survey,
    /// Goals do not count.
    Wander,
}

pub(crate) struct Record {
    pub cell: u32,
    mode: u32,
    /// Counted only under `exact_moves`.
    moves: u32,
    pub is_won: bool,
    is_settled: bool,
    pub cost: Units,
    /// A start from which this is reached at `cost` without a move.
    pub start: Option<u32>,
    came_by: Option<Edge>,
    /// The record before this one with the same cell, family and moves.
    rival: u32,
}

#[derive(Clone, Copy)]
pub(crate) struct Edge {
    pub from: u32,
    pub to: u32,
    pub leg: u32,
}

enum Origin {
    Start(Cell),
    Move { from: u32, leg: Leg },
}

pub(crate) struct Explorer<'a> {
    puzzle: &'a Puzzle,
    world: &'a World,
    limit: Units,
    purpose: Purpose,
    player: Box<dyn Player + 'a>,
    has_budgets: bool,
    pub records: Vec<Record>,
    pub legs: Legs,
    pub edges: Vec<Edge>,
    /// For a survey: the cells entered by some move that does not lose.
    pub passed: Vec<bool>,
    /// By cell, family, moves and whether won: the newest record.
    rivals: FxHashMap<(u32, u32, u32, bool), u32>,
    queue: BinaryHeap<Reverse<(Units, u32)>>,
    moved: Vec<Moved>,
}

impl<'a> Explorer<'a> {
    pub fn new(input: Input<'a>, purpose: Purpose, meter: &mut Meter) -> Result<Self, Abort> {
        let Input { puzzle, world, budgets, limit, .. } = input;
        world.wind_up(meter)?;
        let mut explorer = Explorer {
            puzzle,
            world,
            limit,
            purpose,
            player: match Packing::new(input) {
                Some(packing) => Box::new(Remembering::new(world, packing, purpose != Purpose::Wander)),
                None => Box::new(Interpreting::new(world, budgets)),
            },
            has_budgets: !budgets.is_empty(),
            records: Vec::new(),
            legs: Legs::default(),
            edges: Vec::new(),
            passed: vec![false; if purpose == Purpose::Survey { puzzle.map().len() } else { 0 }],
            rivals: FxHashMap::default(),
            queue: BinaryHeap::new(),
            moved: Vec::new(),
        };
        for start in puzzle.starts() {
            let mut round = Round { goals: explorer.goals_after(0), passed: &mut explorer.passed, meter };
            if let Some((agent, is_won)) =
                round.watch(world, |goals, meter, watch| world.open(start, goals, meter, watch))?
            {
                let stand =
                    Stand { cell: agent.cell, mode: explorer.player.number(&agent.mode), cost: agent.cost, is_won };
                explorer.offer(stand, 0, Origin::Start(start));
            }
            meter.weigh(|| explorer.bytes())?;
        }
        Ok(explorer)
    }

    fn goals_after(&self, moves: u32) -> Option<&'a Region> {
        self.puzzle.goals_after(moves as usize).filter(|_| self.purpose != Purpose::Wander)
    }

    /// The cheapest state that has not been handed out yet. Its cost is final.
    pub fn pop(&mut self, meter: &mut Meter) -> Result<Option<u32>, Abort> {
        while let Some(Reverse((_, number))) = self.queue.pop() {
            if !std::mem::replace(&mut self.records[number as usize].is_settled, true) {
                meter.visit(|| self.bytes())?;
                return Ok(Some(number));
            }
        }
        Ok(None)
    }

    pub fn expand(&mut self, from: u32, meter: &mut Meter) -> Result<(), Abort> {
        let (world, record) = (self.world, &self.records[from as usize]);
        let exact = world.exact_moves.filter(|_| self.purpose != Purpose::Wander);
        if record.is_won || exact == Some(record.moves) {
            return Ok(());
        }
        let moves = record.moves + u32::from(exact.is_some());
        let before = Stand { cell: self.cell(from), mode: record.mode, cost: record.cost, is_won: false };
        let mut moved = std::mem::take(&mut self.moved);
        let round = &mut Round { goals: self.goals_after(moves), passed: &mut self.passed, meter };
        self.player.play(before, round, &mut moved)?;
        for Moved { choice, after } in moved.drain(..) {
            let leg = Leg { choice, travel: after.cell - before.cell, cost: after.cost - before.cost };
            if leg.cost == 0 && self.purpose == Purpose::AllBestRoutes && exact.is_none() {
                let is_too_dear = after.cost == TOO_DEAR;
                return Err(if is_too_dear {
                    Abort::too_dear()
                } else {
                    world.free_move(choice.motion as usize).into()
                });
            }
            self.offer(after, moves, Origin::Move { from, leg });
            meter.weigh(|| self.bytes())?;
        }
        self.moved = moved;
        Ok(())
    }

    fn offer(&mut self, Stand { cell, mode, cost, is_won }: Stand, moves: u32, origin: Origin) {
        if cost > self.limit {
            return;
        }
        let cols = self.world.map.cols();
        let index = |cell: Cell| (cell.row * cols + cell.col) as u32;
        let (cell, family) = (index(cell), if self.has_budgets { self.player.family(mode) } else { mode });
        let newest = self.rivals.entry((cell, family, moves, is_won)).or_insert(NONE);
        // An equally dear rival may have a later word, so for ties only a cheaper one rules a state out.
        let margin = Units::from(self.purpose == Purpose::AllBestRoutes);
        let (mut number, mut to) = (*newest, NONE);
        while let Some(rival) = self.records.get(number as usize) {
            if rival.mode == mode {
                to = number;
            } else if rival.cost + margin <= cost && self.player.covers(rival.mode, mode) {
                return;
            }
            number = rival.rival;
        }
        if to == NONE {
            to = self.records.len() as u32;
            let (rival, cost) = (std::mem::replace(newest, to), Units::MAX);
            self.records.push(Record {
                cell,
                mode,
                moves,
                is_won,
                is_settled: false,
                cost,
                start: None,
                came_by: None,
                rival,
            });
        }
        let record = &mut self.records[to as usize];
        let keeps_edge =
            self.purpose == Purpose::Survey || (self.purpose == Purpose::AllBestRoutes && cost <= record.cost);
        if cost >= record.cost && !keeps_edge {
            return;
        }
        let (start, came_by) = match origin {
            Origin::Start(start) => (Some(index(start)), None),
            Origin::Move { from, leg } => (None, Some(Edge { from, to, leg: self.legs.number(leg) })),
        };
        self.edges.extend(came_by.filter(|_| keeps_edge));
        if cost < record.cost {
            (record.cost, record.start, record.came_by) = (cost, start, came_by);
            self.queue.push(Reverse((cost, to)));
        }
    }

    pub fn record(&self, number: u32) -> &Record {
        &self.records[number as usize]
    }

    pub fn mode(&self, number: u32) -> Mode {
        self.player.mode(self.record(number).mode)
    }

    pub fn cell(&self, number: u32) -> Cell {
        self.world.map.cell(self.record(number).cell as usize)
    }

    /// A cheapest route to a state.
    pub fn route_to(&self, mut number: u32) -> Route {
        let mut order = Vec::new();
        while let Some(edge) = self.record(number).came_by {
            order.push(edge.leg);
            number = edge.from;
        }
        order.reverse();
        self.route_from(number, order)
    }

    /// These legs, played from a state that is reached without a move.
    pub fn route_from(&self, first: u32, order: Vec<u32>) -> Route {
        let record = self.record(first);
        let start = self.world.map.cell(record.start.unwrap_or(record.cell) as usize);
        self.legs.route(self.world, Opening { start, rest: self.cell(first), cost: record.cost }, order)
    }

    /// For each state, whether `edges` lead from it to one of `ends`.
    pub fn leading_to(&self, mut ends: Vec<u32>) -> Vec<bool> {
        // The edges into each state are chained, from its last one back.
        let mut last = vec![NONE; self.records.len()];
        let chain = |(number, edge): (u32, &Edge)| std::mem::replace(&mut last[edge.to as usize], number);
        let earlier: Vec<u32> = (0..).zip(&self.edges).map(chain).collect();
        let mut leads = vec![false; self.records.len()];
        ends.iter().for_each(|&end| leads[end as usize] = true);
        while let Some(to) = ends.pop() {
            let mut link = last[to as usize];
            while let Some(edge) = self.edges.get(link as usize) {
                if !std::mem::replace(&mut leads[edge.from as usize], true) {
                    ends.push(edge.from);
                }
                link = earlier[link as usize];
            }
        }
        leads
    }

    fn bytes(&self) -> usize {
        // A hash table holds its old and its new array while it grows.
        self.rivals.capacity() * 40
            + self.records.len() * (size_of::<Record>() + 4)
            + self.edges.len() * size_of::<Edge>()
            + self.queue.len() * 16
            + self.passed.len()
            + self.player.bytes()
            + self.legs.bytes()
    }
}
