//! A level played one move at a time, with the interpreter alone.

use std::fmt;
use std::hash::Hash;

use super::{Leg, Legs, Opening};
use crate::error::abort::Abort;
use crate::meter::Meter;
use crate::rules::held::NONE;
use crate::world::{Agent, Choice, Ending, Landing};
use crate::{Cell, Error, Offset, Puzzle, Result, Route, State};

/// A level in play. A move gives a new game, so keeping the old one is all that undoing takes.
///
/// ```
/// use gridwalk::{Game, Puzzle, Rules};
///
/// let puzzle = Puzzle::new(&"S.G".parse()?, &Rules::builtin("maze")?)?;
/// let game = Game::begin(&puzzle, (0, 0))?.after_each_move()?.remove(0);
/// assert_eq!((game.route().end(), game.is_won()), ((0, 1).into(), false));
/// let hint = game.remainder()?.expect("the game goes on").solve();
/// assert_eq!(hint.route().and_then(|route| route.word()).as_deref(), Some("r"));
/// # Ok::<(), gridwalk::Error>(())
/// ```
#[derive(Clone)]
pub struct Game<'a> {
    puzzle: &'a Puzzle,
    opening: Opening,
    legs: Vec<Leg>,
    /// Unless it is dead.
    agent: Option<Agent>,
    phase: Phase,
}

#[derive(Clone)]
enum Phase {
    Resting,
    Won,
    Lost(String),
}

impl<'a> Game<'a> {
    /// The game before its first move, once the agent has come to rest. That may be won or lost already.
    ///
    /// # Errors
    /// If `start` is not one of the puzzle's starts, or at a mistake in the rules.
    pub fn begin(puzzle: &'a Puzzle, start: impl Into<Cell>) -> Result<Game<'a>> {
        let start = start.into();
        if !puzzle.starts().any(|cell| cell == start) {
            return Err(Error::new(format!("{start} is not a start cell")));
        }
        let ending = puzzle.world.open(start, puzzle.goals_after(0), &mut Meter::unlimited(), |_, _| {});
        let ending = ending.map_err(Abort::into_error)?;
        let (rest, cost) = survivor(&ending).map_or((start, 0), |agent| (agent.cell, agent.cost));
        let game =
            Game { puzzle, opening: Opening { start, rest, cost }, legs: Vec::new(), agent: None, phase: Phase::Won };
        Ok(game.ending_in(ending))
    }

    /// The game after each move that is not blocked, in the order of the rule file; none once it is over. Moves that
    /// lose are among them.
    ///
    /// # Errors
    /// At a mistake in the rules.
    pub fn after_each_move(&self) -> Result<Vec<Game<'a>>> {
        let (Phase::Resting, Some(agent)) = (&self.phase, &self.agent) else { return Ok(Vec::new()) };
        let (world, goals) = (&self.puzzle.world, self.puzzle.goals_after(self.legs.len() + 1));
        let (unpaid, mut games) = (Agent { cost: 0, ..agent.clone() }, Vec::new());
        for (motion, aims) in world.aims[..world.file().moves().len()].iter().enumerate() {
            for aim in aims {
                let follow = |choice, landing| {
                    let ending = match landing {
                        Landing::Taken(moved) => world.settle(moved, goals, &mut Meter::unlimited(), |_, _| {})?,
                        Landing::Lost(loss) => Ending::Lost(loss),
                        Landing::Blocked(_) | Landing::Passing => return Ok(None::<()>),
                    };
                    games.push(self.after(agent, choice, ending));
                    Ok(None)
                };
                world.attempt(&unpaid, motion, aim, follow).map_err(Abort::into_error)?;
            }
        }
        Ok(games)
    }

    /// The moves so far. One that the agent does not survive goes nowhere and costs nothing, and cannot be traced.
    pub fn route(&self) -> Route {
        let mut legs = Legs::default();
        let order = self.legs.iter().map(|&leg| legs.number(leg)).collect();
        legs.route(&self.puzzle.world, self.opening, order)
    }

    /// Whether the route wins.
    pub fn is_won(&self) -> bool {
        matches!(self.phase, Phase::Won)
    }

    /// Why the game is lost, if it is: the agent is dead, the cost is past the `limit`, or the `exact_moves` are made.
    pub fn loss(&self) -> Option<&str> {
        if let Phase::Lost(reason) = &self.phase { Some(reason) } else { None }
    }

    /// A key for a table of positions; `None` if the agent is dead. Games of one puzzle with equal keys go on alike,
    /// whatever they have cost.
    pub fn position(&self) -> Option<impl Eq + Hash + Clone + fmt::Debug + use<>> {
        let (world, Agent { cell, mut mode, .. }) = (&self.puzzle.world, self.agent.clone()?);
        if world.is_heading_spent() {
            mode[world.heading_slot()] = NONE;
        }
        Some((cell, mode, world.exact_moves.map(|_| self.legs.len())))
    }

    /// What is left to solve, unless the game is over. Its `limit` and `exact_moves` are what this game has left.
    ///
    /// # Errors
    /// At a mistake in the rules.
    pub fn remainder(&self) -> Result<Option<Puzzle>> {
        let (Phase::Resting, Some(agent)) = (&self.phase, &self.agent) else { return Ok(None) };
        let (world, moves) = (&self.puzzle.world, self.legs.len());
        let state = State::after_moves(world, &agent.mode, moves);
        self.puzzle.resumed_after(agent.cell, state, moves as u32, agent.cost).map(Some)
    }

    /// `ending` has the cost of this move alone.
    fn after(&self, from: &Agent, choice: Choice, mut ending: Ending) -> Game<'a> {
        let (travel, cost) = survivor(&ending).map_or((Offset::STAY, 0), |agent| (agent.cell - from.cell, agent.cost));
        if let Ending::Rest(agent) | Ending::Won(agent) = &mut ending {
            agent.cost = self.puzzle.world.file().combine(from.cost, cost);
        }
        let mut game = self.clone();
        game.legs.push(Leg { choice, travel, cost });
        game.ending_in(ending)
    }

    fn ending_in(self, ending: Ending) -> Game<'a> {
        let (world, moves) = (&self.puzzle.world, self.legs.len());
        let agent = survivor(&ending).cloned();
        let phase = match ending {
            Ending::Lost(loss) => Phase::Lost(world.describe_loss(self.opening.start, moves, loss)),
            Ending::Rest(agent) | Ending::Won(agent) if agent.cost > world.limit => {
                Phase::Lost(format!("it costs more than the limit of {}", world.file().scale.cost(world.limit)))
            }
            Ending::Won(_) => Phase::Won,
            Ending::Rest(_) if world.exact_moves.is_some_and(|exact| exact as usize == moves) => {
                Phase::Lost(format!("the rules ask for exactly {}", gridwalk_text::count(moves, "move")))
            }
            Ending::Rest(_) => Phase::Resting,
        };
        Game { agent, phase, ..self }
    }
}

impl fmt::Debug for Game<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game").field("route", &self.route()).field("loss", &self.loss()).finish_non_exhaustive()
    }
}

fn survivor(ending: &Ending) -> Option<&Agent> {
    match ending {
        Ending::Rest(agent) | Ending::Won(agent) => Some(agent),
        Ending::Lost(_) => None,
    }
}
