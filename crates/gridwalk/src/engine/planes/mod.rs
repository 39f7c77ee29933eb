//! Floods whole rows of cells at once, one bit a cell and mode, with the widest vectors that the processor has.
//!
//! Needs: a few modes, short single steps, and steps that are either free or all cost the same.
//! Exact because: all that is free is flooded before the next paid step, so each cell is first seen at its least cost.
//! Cost: time for each chunk of 256 cells that changes, at each cost; about two bytes a cell for gravity.

mod agenda;
mod bits;
mod circuit;
mod layout;
mod sweep;

use rustc_hash::FxHashSet;

use bits::Words;
use circuit::Circuit;
use layout::Layout;
use sweep::{Sweeper, Swept, Wiring};

use super::parts::{self, CARRIED, Hop};
use super::{Answer, Engine, Input, Method, Solve, Workshop};
use crate::Cell;
use crate::abort::Abort;
use crate::compile::{Ranking, Tables};
use crate::cost::{self, Units};
use crate::feature::Feature;
use crate::meter::Meter;

const VISITS_BETWEEN_POLLS: usize = 4096;

/// On shorter lines most of each chunk would be empty.
const SHORTEST_WORTHWHILE_LINE: usize = 48;

pub(crate) const WHOLE: Method<Solve> = Method {
    engine: Engine::Planes,
    merit: "there are few modes, free falls and one price, so whole rows are flooded at once",
    accepts,
    run,
};

fn accepts(input: Input, _: &mut Meter) -> Result<(), Abort> {
    use Feature::*;
    input.only_if_ahead(input.features.has(Forced))?;
    Ok(input.features.within(&[Variables, Heading, Pickups, Forced, Steering, Here, GoalGuard])?)
}

fn run(input: Input, _: &mut Workshop, meter: &mut Meter) -> Result<Answer, Abort> {
    let (puzzle, world, map, board) = (input.puzzle, input.world, &input.world.map, input.compiled.board(meter)?);
    let tables = &mut Tables::new(input.compiled, Ranking::default(), meter)?;
    let starts = parts::starts(puzzle, tables, meter)?;
    let mut circuit = Circuit::new(input, board, tables)?;
    let (along_rows, along_cols) = circuit.fall_axes();
    let is_transposed = along_rows && !along_cols;
    let line = if is_transposed { map.rows() } else { map.cols() };
    input.only_if_ahead(along_rows != along_cols && line >= SHORTEST_WORTHWHILE_LINE)?;
    let start_cost = parts::common_cost(&starts)?;
    if is_transposed {
        circuit.transpose();
    }
    let layout = Layout::new(map, &circuit, is_transposed);
    let (planes, masks, records) = layout.wire(&circuit, board.classes.len(), input.needs_route);
    let bytes = (records + layout.chunks() * (masks.len() + 2)).saturating_mul(size_of::<Words>());
    meter.afford(bytes)?;
    let mut goals = vec![[0; 4]; layout.chunks()];
    for (chunk, bit) in puzzle.goals().map(|goal| layout.locate(layout.turned(goal))) {
        bits::insert(&mut goals[layout.index(chunk)], bit);
    }
    let wiring = Wiring {
        layout,
        planes,
        masks: layout.draw(map, board, &masks),
        masks_per_chunk: masks.len(),
        goals,
        wins: circuit.wins.clone(),
    };
    let mut sweeper = Sweeper::new(layout, records);
    let starts: FxHashSet<(usize, Cell)> =
        starts.iter().map(|start| (start.tag.mode as usize, layout.turned(start.cell))).collect();
    starts.iter().for_each(|&(mode, cell)| sweeper.start(&wiring, mode, layout.locate(cell)));
    let mut cost = start_cost;
    while cost <= input.limit {
        meter.lower_bound = meter.lower_bound.max(cost);
        let swept = sweeper.spread(&wiring, VISITS_BETWEEN_POLLS);
        meter.visit_many(std::mem::take(&mut sweeper.cells_passed) as usize, || {
            bytes + size_of_val(&sweeper.owing[..])
        })?;
        match swept {
            Swept::Paused => {}
            Swept::Done if sweeper.owing.is_empty() => break,
            Swept::Done => {
                sweeper.pay(&wiring);
                cost = cost::add(cost, circuit.price);
            }
            Swept::Won { .. } if !input.needs_route => return Ok(Answer::Cost(cost)),
            Swept::Won { mode, chunk, bit } => {
                let flooded = Flooded { circuit: &circuit, wiring: &wiring, sweeper: &sweeper, layout };
                return Ok(parts::answer(
                    world,
                    tables,
                    flooded.hops((mode, layout.cell(chunk, bit)), &starts, start_cost),
                ));
            }
        }
    }
    Ok(Answer::NoRoute(None))
}

struct Flooded<'a> {
    circuit: &'a Circuit,
    wiring: &'a Wiring,
    sweeper: &'a Sweeper,
    layout: Layout,
}

impl Flooded<'_> {
    /// Reads back the edge that each state was first seen by, and then walks those edges forwards.
    fn hops(
        &self,
        (mut mode, mut cell): (usize, Cell),
        starts: &FxHashSet<(usize, Cell)>,
        start_cost: Units,
    ) -> impl Iterator<Item = Hop> {
        let mut edges: Vec<u8> = Vec::new();
        loop {
            let (plane, (chunk, bit)) = (&self.wiring.planes[mode], self.layout.locate(cell));
            // One visit to a chunk may flood on past the first state that wins.
            if self.wiring.wins[mode] && bits::has(&self.wiring.goals[self.layout.index(chunk)], bit) {
                edges.clear();
            }
            let code = self.sweeper.code(plane, self.layout.index(chunk), bit);
            if code == 0 && starts.contains(&(mode, cell)) {
                break;
            }
            let edge = &self.circuit.edges[plane.edges_in[code]];
            edges.push(plane.edges_in[code] as u8);
            (mode, cell) = (edge.from, cell.plus(edge.step.opposite()));
        }
        let start = Hop { cell, action: CARRIED, cost: start_cost };
        let later =
            edges.into_iter().rev().map(|edge| &self.circuit.edges[usize::from(edge)]).scan(start, |hop, edge| {
                *hop =
                    Hop { cell: hop.cell.plus(edge.step), action: edge.action, cost: cost::add(hop.cost, edge.cost) };
                Some(*hop)
            });
        [start].into_iter().chain(later).map(|hop| Hop { cell: self.layout.turned(hop.cell), ..hop })
    }
}
