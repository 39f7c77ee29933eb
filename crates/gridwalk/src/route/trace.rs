//! A route step by step, for animation and pictures.

use std::fmt;
use std::ops::ControlFlow;

use crate::abort::Abort;
use crate::meter::Meter;
use crate::world::{Agent, Choice, Ending, Landing, Way, World};
use crate::{Cell, Cost, Error, Offset, Puzzle, Result, Route, State};

/// How the agent came to be in a [`Frame`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// It starts here.
    Start,
    /// A step of a move. A move with a `distance` has several.
    Chosen,
    /// A forced step.
    Forced,
}

/// The agent after one step of a route.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Frame<'a> {
    /// Where it is.
    pub cell: Cell,
    /// How it came there.
    pub cause: Cause,
    /// The step that it took, not wrapped: a direction, or the difference of two cells if it went to a twin or to
    /// another floor. `stay` at the start.
    pub step: Offset,
    /// Whether the step left by one edge and entered by the opposite one.
    pub wraps: bool,
    /// The name of the move or forced move; empty at the start.
    pub name: &'a str,
    /// How many moves have been begun.
    pub moves: usize,
    /// What has been paid so far.
    pub cost: Cost,
    /// Whether this step changed a variable or took a pickup.
    pub changes_state: bool,
    world: &'a World,
    mode: &'a [i64],
}

impl Frame<'_> {
    /// The variables, heading and pickups. [`PuzzleBuilder::resume`](crate::PuzzleBuilder::resume) goes on from them.
    pub fn state(&self) -> State {
        State::decode(self.world, self.mode)
    }
}

impl fmt::Debug for Frame<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} {} to {} at cost {}: {}", self.cause, self.name, self.cell, self.cost, self.state())
    }
}

impl Puzzle {
    /// Shows `watch` the start and then every step of a route, each cell of a fall included.
    ///
    /// ```
    /// use gridwalk::{Puzzle, Rules};
    ///
    /// let puzzle = Puzzle::new(&"C\n.\nD".parse()?, &Rules::builtin("gravity")?)?;
    /// let mut rows = Vec::new();
    /// puzzle.trace(puzzle.solve().route().expect("the fall wins"), |frame| rows.push(frame.cell.row))?;
    /// assert_eq!(rows, [0, 1, 2]);
    /// # Ok::<(), gridwalk::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the route is another puzzle's and cannot be played on this one.
    pub fn trace(&self, route: &Route, mut watch: impl FnMut(Frame<'_>)) -> Result<()> {
        self.trace_until(route, |frame| {
            watch(frame);
            ControlFlow::Continue(())
        })
    }

    /// As [`trace`](Self::trace), but no more is shown once `watch` breaks.
    ///
    /// # Errors
    /// If the part that was played does not fit this puzzle.
    pub fn trace_until(&self, route: &Route, watch: impl FnMut(Frame<'_>) -> ControlFlow<()>) -> Result<()> {
        match self.play(route, watch) {
            Ok(Some(())) => Ok(()),
            Err(Abort::Failed(error)) => Err(error),
            _ => Err(Error::new("this route does not fit this puzzle")),
        }
    }

    fn play(&self, route: &Route, mut watch: impl FnMut(Frame<'_>) -> ControlFlow<()>) -> Result<Option<()>, Abort> {
        let (world, file) = (&*self.world, self.world.file());
        let Some(mut agent) = world.enter(route.start())?.ok().filter(|_| route.file.text == file.text) else {
            return Ok(None);
        };
        let (mut before, is_enough) = (agent.mode.clone(), std::cell::Cell::new(false));
        let mut at = agent.cell;
        let mut show = |cause, choice: Option<Choice>, moves, agent: &Agent| {
            before[world.heading_slot()] = agent.mode[world.heading_slot()];
            let changes_state = before != agent.mode;
            before.copy_from_slice(&agent.mode);
            let name = choice.map_or("", |choice| &file.motions[choice.motion as usize].name);
            let cost = file.scale.cost(agent.cost);
            let (step, from) =
                (choice.map_or(Offset::STAY, |choice| choice.dir), std::mem::replace(&mut at, agent.cell));
            let wraps = choice.is_some_and(|choice| choice.way == Way::Step) && world.space.crosses_edge(from, step);
            let frame = Frame {
                cell: agent.cell,
                cause,
                step,
                wraps,
                name,
                moves,
                cost,
                changes_state,
                world,
                mode: &agent.mode,
            };
            is_enough.set(is_enough.get() || watch(frame).is_break());
        };
        show(Cause::Start, None, 0, &agent);
        let mut meter = Meter::unlimited();
        let mut legs = route.legs();
        for moves in (0..).take_while(|_| !is_enough.get()) {
            let forced = |choice, agent: &Agent| show(Cause::Forced, Some(choice), moves, agent);
            let ending = world.settle(agent, self.goals_after(moves), &mut meter, forced)?;
            let choice = match (ending, legs.next()) {
                (Ending::Rest(_) | Ending::Won(_), None) => break,
                (Ending::Rest(rested), Some(leg)) => {
                    agent = rested;
                    leg.choice
                }
                _ => return Ok(None),
            };
            for count in 1..=choice.count {
                let Landing::Taken(moved) = world.land(&agent, Choice { count, ..choice })? else { return Ok(None) };
                agent = moved;
                show(Cause::Chosen, Some(choice), moves + 1, &agent);
            }
        }
        Ok(Some(()))
    }
}
