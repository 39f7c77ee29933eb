//! Dijkstra's search over resting states, with every move made by the interpreter.
//!
//! The reference engine and the level analyses all run on this, and differ only in their [`Purpose`] and budgets.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::Input;
use crate::abort::Abort;
use crate::compile::Modes;
use crate::cost::{TOO_DEAR, Units};
use crate::meter::Meter;
use crate::route::{Leg, Legs, Opening};
use crate::world::{Agent, Choice, Ending, Landing, World};
use crate::{Cell, Puzzle, Route};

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
    pub mode: u32,
    /// Counted only under `exact_moves`.
    moves: u32,
    pub is_won: bool,
    is_settled: bool,
    pub cost: Units,
    /// A start from which this is reached at `cost` without a move.
    pub start: Option<u32>,
    came_by: Option<Edge>,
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
    pub modes: Modes,
    pub records: Vec<Record>,
    pub legs: Legs,
    pub edges: Vec<Edge>,
    /// For a survey: the cells entered by some move that does not lose.
    pub passed: Vec<bool>,
    /// By cell, family, moves and whether won.
    rivals: FxHashMap<(u32, u32, u32, bool), SmallVec<[u32; 2]>>,
    queue: BinaryHeap<Reverse<(Units, u32)>>,
    forced_cells: Vec<Cell>,
}

impl<'a> Explorer<'a> {
    pub fn new(
        Input { puzzle, budgets, limit, .. }: Input<'a>,
        purpose: Purpose,
        meter: &mut Meter,
    ) -> Result<Self, Abort> {
        let mut explorer = Explorer {
            puzzle,
            world: &puzzle.world,
            limit,
            purpose,
            modes: Modes::new(budgets),
            records: Vec::new(),
            legs: Legs::default(),
            edges: Vec::new(),
            passed: vec![false; if purpose == Purpose::Survey { puzzle.map().len() } else { 0 }],
            rivals: FxHashMap::default(),
            queue: BinaryHeap::new(),
            forced_cells: Vec::new(),
        };
        for start in puzzle.starts() {
            if let Ok(agent) = puzzle.world.enter(start)?
                && let Some((agent, is_won)) = explorer.settle(agent, 0, meter)?
            {
                explorer.offer(&agent, 0, is_won, Origin::Start(start));
            }
            meter.weigh(|| explorer.bytes())?;
        }
        Ok(explorer)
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
        let agent = Agent { cell: self.cell(from), mode: self.modes.get(record.mode).clone(), cost: record.cost };
        for motion in 0..world.file().move_count {
            for aim in &world.aims[motion] {
                meter.tick()?;
                world.attempt(&agent, motion, aim, |choice, landing| {
                    if let Landing::Taken(moved) = landing {
                        self.land((from, &agent), choice, moved, moves, meter)?;
                    }
                    meter.weigh(|| self.bytes()).map(|()| None::<()>)
                })?;
            }
        }
        Ok(())
    }

    fn land(
        &mut self,
        (from, before): (u32, &Agent),
        choice: Choice,
        moved: Agent,
        moves: u32,
        meter: &mut Meter,
    ) -> Result<(), Abort> {
        let Some((agent, is_won)) = self.settle(moved, moves, meter)? else { return Ok(()) };
        let leg = Leg { choice, travel: agent.cell - before.cell, cost: agent.cost - before.cost };
        let needs_price = self.purpose == Purpose::AllBestRoutes && self.world.exact_moves.is_none();
        if needs_price && leg.cost == 0 {
            return Err(if agent.cost == TOO_DEAR {
                Abort::too_dear()
            } else {
                self.world.free_move(choice.motion as usize).into()
            });
        }
        if self.purpose == Purpose::Survey {
            self.world.targets_of(before.cell, choice).for_each(|cell| self.pass(cell));
        }
        self.offer(&agent, moves, is_won, Origin::Move { from, leg });
        Ok(())
    }

    /// The agent at rest or having won, unless it is lost.
    fn settle(&mut self, agent: Agent, moves: u32, meter: &mut Meter) -> Result<Option<(Agent, bool)>, Abort> {
        let goals = self.puzzle.goals_after(moves as usize).filter(|_| self.purpose != Purpose::Wander);
        self.forced_cells.clear();
        let ending = self.world.settle(agent, goals, meter, |_, agent| {
            // A loop can be far longer than the map is large; only cells that are new matter.
            let is_new = self.world.map.index(agent.cell).and_then(|index| self.passed.get(index)) == Some(&false);
            if is_new && self.forced_cells.len() < 4 * self.passed.len() {
                self.forced_cells.push(agent.cell);
            }
        })?;
        let survivor = match ending {
            Ending::Rest(agent) => (agent, false),
            Ending::Won(agent) => (agent, true),
            Ending::Lost(_) => return Ok(None),
        };
        while let Some(cell) = self.forced_cells.pop() {
            self.pass(cell);
        }
        Ok(Some(survivor))
    }

    fn pass(&mut self, cell: Cell) {
        self.passed[cell.row * self.world.map.cols() + cell.col] = true;
    }

    fn offer(&mut self, agent: &Agent, moves: u32, is_won: bool, origin: Origin) {
        let (cost, cols) = (agent.cost, self.world.map.cols());
        if cost > self.limit {
            return;
        }
        let index = |cell: Cell| (cell.row * cols + cell.col) as u32;
        let (cell, mode) = (index(agent.cell), self.modes.number(&agent.mode));
        let rivals = self.rivals.entry((cell, self.modes.family(mode), moves, is_won)).or_default();
        // An equally dear rival may have a later word, so for ties only a cheaper one rules a state out.
        let margin = Units::from(self.purpose == Purpose::AllBestRoutes);
        let beats =
            |rival: &Record| rival.mode != mode && rival.cost + margin <= cost && self.modes.covers(rival.mode, mode);
        if rivals.iter().any(|&rival| beats(&self.records[rival as usize])) {
            return;
        }
        let to = rivals.iter().copied().find(|&rival| self.records[rival as usize].mode == mode).unwrap_or_else(|| {
            rivals.push(self.records.len() as u32);
            self.records.push(Record {
                cell,
                mode,
                moves,
                is_won,
                is_settled: false,
                cost: Units::MAX,
                start: None,
                came_by: None,
            });
            self.records.len() as u32 - 1
        });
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
    pub fn leading_to(&mut self, mut ends: Vec<u32>) -> Vec<bool> {
        self.edges.sort_unstable_by_key(|edge| edge.to);
        let mut leads = vec![false; self.records.len()];
        ends.iter().for_each(|&end| leads[end as usize] = true);
        while let Some(to) = ends.pop() {
            let arriving = &self.edges[self.edges.partition_point(|edge| edge.to < to)..];
            for edge in arriving.iter().take_while(|edge| edge.to == to) {
                if !std::mem::replace(&mut leads[edge.from as usize], true) {
                    ends.push(edge.from);
                }
            }
        }
        leads
    }

    fn bytes(&self) -> usize {
        // A hash table holds its old and its new array while it grows.
        self.rivals.capacity() * 96
            + self.records.len() * (size_of::<Record>() + 4)
            + self.edges.len() * size_of::<Edge>()
            + self.queue.len() * 16
            + self.passed.len()
            + self.modes.bytes()
            + self.legs.bytes()
    }
}
