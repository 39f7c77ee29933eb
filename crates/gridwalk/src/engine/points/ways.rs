//! The points of a map, and the cheapest ways from one to another over plain floor.

use crate::abort::{Abort, Decline};
use crate::compile::{Board, Fare, FixedStep, Tariff};
use crate::cost::{TOO_DEAR, Units};
use crate::engine::parts::{self, Goals, Levels, Pass, Prices, Spelling, Stencil};
use crate::engine::{Answer, Input};
use crate::meter::Meter;
use crate::rules::model::{Clauses, Motion};
use crate::space::Pos;
use crate::world::{Agent, Fault, Region, Scene, Spot, Step};

const MOST_POINTS: usize = 160;

#[derive(Default)]
pub(super) struct Memory {
    levels: Levels,
    prices: Prices,
}

/// A point on a route, and what its tile charged. The last may be the way out to a goal.
#[derive(Clone, Copy)]
pub(super) enum Stop {
    Point(usize, Units),
    Exit,
}

/// The lists are by point, with the starts together as one more at the end.
pub(super) struct Ways<'a> {
    input: Input<'a>,
    board: &'a Board,
    grid: &'a [u8],
    tariff: Tariff,
    stencil: Stencil,
    /// By move.
    move_costs: Vec<Units>,
    memory: &'a mut Memory,
    starts: Vec<Pos>,
    pub agent: Agent,
    pub points: Vec<(Pos, Spot)>,
    /// The points that can be entered next, and the cost without their tile's.
    pub onward: Vec<Vec<(u32, Units)>>,
    /// The cost to the nearest goal, which is 0 if the point is one.
    pub exits: Vec<Option<Units>>,
}

/// The fare of plain floor. `Err` if the state has a say in the step, or is changed by it.
fn plain_fare(scene: Scene, own: Option<&Clauses>) -> Result<Option<Fare>, Fault> {
    match scene.step(own, &[])? {
        Step::Taken { .. } if scene.next.is_some_and(|spot| scene.world.tiles[spot.tile].pickup.is_some()) => {
            Err(Fault::Unknown)
        }
        Step::Taken { cost, .. } => Ok(Some(Fare { cost, spend: 0 })),
        Step::Blocked(_) | Step::Lost => Ok(None),
    }
}

impl<'a> Ways<'a> {
    /// `None` if the agent survives no start.
    pub fn new(input: Input<'a>, memory: &'a mut Memory, meter: &mut Meter) -> Result<Option<Self>, Abort> {
        let (world, board) = (input.world, &**input.compiled.board(meter)?);
        meter.afford(board.padded.size.saturating_mul(7))?;
        let grid = board.narrow_grid(world, meter)?;
        let tariff = Tariff::by(|scene, own| Ok(plain_fare(scene, Some(own)).unwrap_or(None)), world, board, meter)?;
        let cost = |motion: &Motion| Scene::unknown(world).cost(motion.clauses.cost.as_ref(), &[]);
        let move_costs: Vec<Units> =
            world.file().moves().iter().map(cost).collect::<Result<_, _>>().map_err(|_| Decline::FaultyStep)?;
        let dearest = move_costs.iter().copied().fold(tariff.dearest.cost, Units::max);
        Decline::UnevenCosts.unless(dearest.checked_mul(world.map.len() as u64).is_some_and(|most| most < TOO_DEAR))?;
        let spots = &board.classes.spots;
        let is_point = |&spot| plain_fare(Scene { next: Some(spot), ..Scene::unknown(world) }, None).is_err();
        let are_points: Vec<bool> = spots.iter().map(is_point).collect();
        let places =
            grid.iter().enumerate().filter(|(_, class)| are_points[usize::from(**class)]).take(MOST_POINTS + 1);
        let points: Vec<_> = places.map(|(index, &class)| (Pos::at(index), spots[usize::from(class)])).collect();
        Decline::TooManyPoints.unless(points.len() <= MOST_POINTS)?;
        let (stencil, (starts, agent)) = (Stencil::new(&tariff)?, parts::plain_starts(input, board, meter)?);
        let (onward, exits) = (Vec::new(), Vec::new());
        Ok(agent.map(|agent| Ways {
            input,
            board,
            grid,
            tariff,
            stencil,
            move_costs,
            memory,
            starts,
            agent,
            points,
            onward,
            exits,
        }))
    }

    pub fn measure(&mut self, meter: &mut Meter) -> Result<(), Abort> {
        for from in 0..=self.points.len() {
            self.spread(from, &Goals::Nowhere, TOO_DEAR, meter)?;
            let way = |(to, &(pos, _)): (u32, &(Pos, Spot))| Some((to, self.last_step(pos)?.1));
            self.onward.push((0..).zip(&self.points).filter_map(way).collect());
            self.exits.push(match self.input.puzzle.goals {
                Region::Everywhere => Some(0),
                _ => self
                    .input
                    .puzzle
                    .goals()
                    .filter_map(|goal| self.memory.prices.of(self.board.padded.pos(goal)))
                    .min(),
            });
            meter.work(self.input.puzzle.goals.len(&self.input.world.map))?;
        }
        Ok(())
    }

    fn spread(&mut self, from: usize, goals: &Goals, most: Units, meter: &mut Meter) -> Result<Option<Pos>, Abort> {
        let starts = self.points.get(from).map_or(&self.starts[..], |(pos, _)| std::slice::from_ref(pos));
        let pass = Pass {
            stencil: &self.stencil,
            grid: self.grid,
            starts,
            goals,
            price: |fare: Fare| fare.cost,
            most,
            most_cells: usize::MAX,
        };
        Ok(self.memory.levels.price_cells(pass, &mut self.memory.prices, meter)?.map(|(goal, _)| goal))
    }

    /// The best step onto a point from where the last pass came, and the cost of the way with that step.
    fn last_step(&self, to: Pos) -> Option<(FixedStep, Units)> {
        let way = |step: &FixedStep| Some((*step, self.memory.prices.of(to.plus(-step.delta))? + self.move_cost(step)));
        self.tariff.moving_steps().filter_map(way).min_by_key(|&(_, cost)| cost)
    }

    fn move_cost(&self, step: &FixedStep) -> Units {
        self.move_costs[step.choice.motion as usize]
    }

    /// Finds the ways between these stops again, step by step. The stops are given from the last to the first.
    pub fn spell(&mut self, stops: &[Stop], meter: &mut Meter) -> Result<Answer, Abort> {
        let (mut spelling, mut start) = (Spelling::default(), Pos::default());
        for (index, &stop) in stops.iter().enumerate() {
            let from = if let Some(&Stop::Point(point, _)) = stops.get(index + 1) { point } else { self.points.len() };
            let end = match stop {
                Stop::Exit => self.spread(from, &Goals::new(self.input.puzzle, self.board), TOO_DEAR, meter)?,
                Stop::Point(point, toll) => {
                    let (pos, way) = (self.points[point].0, self.onward[from].iter().find(|way| way.0 == point as u32));
                    self.spread(from, &Goals::Nowhere, way.map_or(0, |way| way.1), meter)?;
                    self.last_step(pos).map(|(step, _)| {
                        spelling.push(&step, self.move_cost(&step) + toll);
                        pos.plus(-step.delta)
                    })
                }
            };
            let (end, push) =
                (end.expect("this way has been measured"), |step, fare: Fare| spelling.push(step, fare.cost));
            start = self.memory.levels.places.way_back((&self.tariff, self.grid), end, push);
        }
        Ok(spelling.reversed().answer(self.input.world, self.board.padded.cell(start), self.agent.cost))
    }
}
