//! The waypoints of a map, and the cheapest ways from one to another over plain floor.

use std::sync::Arc;

use crate::abstraction::{Abstraction, Edge};
use crate::compile::Places;
use crate::cost::{TOO_DEAR, Units};
use crate::error::abort::{Abort, Decline};
use crate::kernel::dial::{Dial, Direction, Keep, Node, Price};
use crate::meter::Meter;
use crate::route::{Legs, Opening};
use crate::rules::model::Clauses;
use crate::search::task::{Answer, Task};
use crate::space::Pos;
use crate::world::{Agent, Choice, Fault, Region, Scene, Spot, Step, Way};

const MOST_POINTS: usize = 160;

/// A waypoint on a route, and what its tile charged. The last may be the way out to a goal.
#[derive(Clone, Copy)]
pub(super) enum Stop {
    Point(usize, Units),
    Exit,
}

/// The lists are by waypoint, with the starts together as one more at the end.
pub(super) struct Ways<'a> {
    task: Task<'a>,
    /// The steps onto plain floor, and those onto a waypoint without its tile's cost.
    floor: Arc<Abstraction>,
    onto: Abstraction,
    starts: Vec<Pos>,
    pub agent: Agent,
    pub points: Vec<(Pos, Spot)>,
    /// The waypoints that can be entered next, and the cost without their tile's.
    pub onward: Vec<Vec<(u32, Units)>>,
    /// The cost to the nearest goal, which is 0 if the waypoint is one.
    pub exits: Vec<Option<Units>>,
}

/// What a step onto plain floor costs. `Err` if the state has a say in the step, or is changed by it.
fn plain_cost(scene: Scene, own: Option<&Clauses>) -> Result<Option<Units>, Fault> {
    match scene.step(own, &[])? {
        Step::Taken { .. } if scene.next.is_some_and(|spot| scene.world.tiles[spot.tile].pickup.is_some()) => {
            Err(Fault::Unknown)
        }
        Step::Taken { cost, .. } => Ok(Some(cost)),
        Step::Blocked(_) | Step::Lost => Ok(None),
    }
}

impl<'a> Ways<'a> {
    /// `None` if the agent survives no start.
    pub fn new(task: Task<'a>, meter: &mut Meter) -> Result<Option<Self>, Abort> {
        let (world, board) = (task.world, &**task.compiled.board(meter)?);
        Decline::TooVaried.unless(!board.classes.hides_values)?;
        let (grid, spots) = (board.narrow_grid(world, meter)?, &board.classes.spots);
        let onto = |spot: Spot| Scene { next: Some(spot), ..Scene::unknown(world) };
        let are_points: Vec<bool> = spots.iter().map(|&spot| plain_cost(onto(spot), None).is_err()).collect();
        let places =
            board.padded.lines().flat_map(|line| line.places).filter(|&index| are_points[usize::from(grid[index])]);
        let points: Vec<_> =
            places.take(MOST_POINTS + 1).map(|index| (Pos::at(index), spots[usize::from(grid[index])])).collect();
        Decline::TooManyPoints.unless(points.len() <= MOST_POINTS)?;

        let choices = world.move_aims().filter_map(|(motion, aim)| aim.fixed(motion));
        let choices: Vec<Choice> = choices
            .filter(|&choice| {
                board.delta(choice) != 0 && !(choice.way == Way::Step && world.space.comes_round(choice.dir))
            })
            .collect();
        let mut graph = |is_onto_points: bool| {
            let cost = |choice: Choice, class: usize| {
                let own = &world.file().motions[choice.motion as usize].clauses;
                match (are_points[class], is_onto_points) {
                    (true, true) => Scene::unknown(world).cost(own.cost.as_ref(), &[]).ok(),
                    (false, false) => plain_cost(onto(spots[class]), Some(own)).ok().flatten(),
                    _ => None,
                }
            };
            let steps = choices.iter().map(|&choice| {
                (choice, world.open_sides(choice), (0..spots.len()).map(|class| cost(choice, class)).collect())
            });
            Abstraction::of_steps(task.compiled, steps, meter)
        };
        let (floor, onto) = (Arc::new(graph(false)?), graph(true)?);
        let dearest = floor.edges.iter().chain(&onto.edges).map(|edge| edge.cost).max().unwrap_or(0);
        Decline::UnevenCosts.unless(dearest.saturating_mul(world.map.len() as u64) < TOO_DEAR)?;
        let all = task.equal_starts(meter)?;
        let starts = all.iter().map(|start| board.padded.pos(start.agent.cell)).collect();
        let (onward, exits) = Default::default();
        Ok(all.into_iter().next().map(|start| Ways {
            task,
            floor,
            onto,
            starts,
            agent: start.agent,
            points,
            onward,
            exits,
        }))
    }

    pub fn measure(&mut self, meter: &mut Meter) -> Result<(), Abort> {
        for from in 0..=self.points.len() {
            let mut dial = self.search_from(from, meter)?;
            dial.run(&Places::Nowhere, |_| None, TOO_DEAR, meter)?;
            let way = |(to, &(pos, _)): (u32, &(Pos, Spot))| Some((to, self.last_step(&dial, pos)?.2));
            self.onward.push((0..).zip(&self.points).filter_map(way).collect());
            let to_goal = |goal| dial.cost(Node { mode: 0, pos: self.floor.board.padded.pos(goal) });
            self.exits.push(match self.task.puzzle.goals {
                Region::Everywhere => Some(0),
                _ => self.task.puzzle.goals().filter_map(to_goal).min(),
            });
            meter.work(self.task.puzzle.goals.len(&self.task.world.map))?;
        }
        Ok(())
    }

    fn search_from(&self, from: usize, meter: &mut Meter) -> Result<Dial, Abort> {
        let sources = self.points.get(from).map_or(&self.starts[..], |(pos, _)| std::slice::from_ref(pos));
        let mut dial = Dial::new(&self.floor, Direction::Forward, Price::COST, Keep::All, meter)?;
        dial.add_sources(sources.iter().map(|&pos| (Node { mode: 0, pos }, 0)));
        Ok(dial)
    }

    /// The best step onto a waypoint from what a search has found: its edge, where it is taken, and the cost with it.
    fn last_step(&self, dial: &Dial, to: Pos) -> Option<(&Edge, Node, Units)> {
        let ways = self.onto.edges.iter().filter_map(|edge| {
            let from = Node { mode: 0, pos: self.onto.board.padded.home(to.plus(-edge.delta)) };
            let cost = dial.cost(from)? + edge.cost;
            edge.allows(&self.onto.grid, [from.pos, to]).then_some((edge, from, cost))
        });
        ways.min_by_key(|&(.., cost)| cost)
    }

    /// Finds the ways between these stops again, step by step. The stops are given from the last to the first.
    pub fn spell(&self, stops: &[Stop], meter: &mut Meter) -> Result<Answer, Abort> {
        let (padded, mut steps, mut start) = (&self.floor.board.padded, Vec::new(), Pos::default());
        for (index, &stop) in stops.iter().enumerate() {
            let from = if let Some(&Stop::Point(point, _)) = stops.get(index + 1) { point } else { self.points.len() };
            let mut dial = self.search_from(from, meter)?;
            let end = match stop {
                Stop::Exit => dial
                    .run(&Places::goals(self.task.puzzle, padded), |_| Some(0), TOO_DEAR, meter)?
                    .map(|(goal, _)| goal),
                Stop::Point(point, toll) => {
                    let way = self.onward[from].iter().find(|way| way.0 == point as u32);
                    dial.run(&Places::Nowhere, |_| None, way.map_or(0, |way| way.1), meter)?;
                    self.last_step(&dial, self.points[point].0).map(|(edge, before, _)| {
                        steps.push((edge.choice, edge.cost + toll));
                        before
                    })
                }
            };
            let (path, source) = dial.path(end.expect("this way has been measured"));
            steps.extend(
                path.iter().rev().map(|&edge| &self.floor.edges[edge as usize]).map(|edge| (edge.choice, edge.cost)),
            );
            start = source.pos;
        }
        let opening = Opening { start: padded.cell(start), rest: padded.cell(start), cost: self.agent.cost };
        Ok(Answer::Route(Legs::walk(self.task.world, opening, steps.into_iter().rev())))
    }
}
