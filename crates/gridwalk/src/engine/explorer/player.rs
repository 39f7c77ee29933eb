//! Makes every move from a state, and numbers the modes that come of them.

use crate::Cell;
use crate::abort::Abort;
use crate::compile::{Budget, Modes};
use crate::cost::Units;
use crate::meter::Meter;
use crate::world::{Agent, Choice, Ending, Event, Landing, Mode, Region, World};

/// The agent at rest, or having won.
#[derive(Clone, Copy)]
pub(super) struct Stand {
    pub cell: Cell,
    pub mode: u32,
    pub cost: Units,
    pub is_won: bool,
}

pub(super) struct Moved {
    pub choice: Choice,
    pub after: Stand,
}

/// What the moves from one state are made with.
pub(super) struct Round<'a> {
    pub goals: Option<&'a Region>,
    /// The cells entered by some move that does not lose; empty if nobody asks.
    pub passed: &'a mut [bool],
    pub meter: &'a mut Meter,
}

pub(super) trait Player {
    fn number(&mut self, mode: &Mode) -> u32;
    fn mode(&self, number: u32) -> Mode;
    /// As [`Modes::family`].
    fn family(&self, number: u32) -> u32;
    /// As [`Modes::covers`].
    fn covers(&self, first: u32, second: u32) -> bool;
    /// Adds the moves that do not lose, in the order of the file.
    fn play(&mut self, from: Stand, round: &mut Round, moved: &mut Vec<Moved>) -> Result<(), Abort>;
    fn bytes(&self) -> usize;
}

impl Round<'_> {
    /// The agent at rest or having won after `settle`, unless it is lost.
    pub fn watch(
        &mut self,
        world: &World,
        settle: impl FnOnce(Option<&Region>, &mut Meter, &mut dyn FnMut(Event, &Agent)) -> Result<Ending, Abort>,
    ) -> Result<Option<(Agent, bool)>, Abort> {
        let mut new_cells = Vec::new();
        let ending = settle(self.goals, self.meter, &mut |_, agent| {
            // A loop can be far longer than the map is large; only cells that are new matter.
            let index = world.map.index(agent.cell).filter(|&index| self.passed.get(index) == Some(&false));
            if new_cells.len() < 4 * self.passed.len() {
                new_cells.extend(index);
            }
        })?;
        Ok(ending.survivor().inspect(|_| new_cells.into_iter().for_each(|index| self.passed[index] = true)))
    }

    pub fn pass(&mut self, world: &World, cell: Cell) {
        self.passed.get_mut(world.map.index_within(cell)).into_iter().for_each(|passed| *passed = true);
    }
}

/// Asks the interpreter for every step.
pub(super) struct Interpreting<'a> {
    world: &'a World,
    modes: Modes,
}

impl<'a> Interpreting<'a> {
    pub fn new(world: &'a World, budgets: &[Budget]) -> Self {
        Interpreting { world, modes: Modes::new(budgets) }
    }
}

impl Player for Interpreting<'_> {
    fn number(&mut self, mode: &Mode) -> u32 {
        self.modes.number(mode)
    }

    fn mode(&self, number: u32) -> Mode {
        Mode::from_slice(self.modes.get(number))
    }

    fn family(&self, number: u32) -> u32 {
        self.modes.family(number)
    }

    fn covers(&self, first: u32, second: u32) -> bool {
        self.modes.covers(first, second)
    }

    fn play(&mut self, from: Stand, round: &mut Round, moved: &mut Vec<Moved>) -> Result<(), Abort> {
        let (world, before) = (self.world, Agent { cell: from.cell, mode: self.mode(from.mode), cost: from.cost });
        for (motion, aims) in world.aims[..world.file().move_count].iter().enumerate() {
            for aim in aims {
                round.meter.tick()?;
                world.attempt(&before, motion, aim, |choice, landing| {
                    if let Landing::Taken(agent) = landing
                        && let Some((Agent { cell, mode, cost }, is_won)) =
                            round.watch(world, |goals, meter, watch| world.settle(agent, goals, meter, watch))?
                    {
                        let passes = if round.passed.is_empty() { 0 } else { usize::MAX };
                        world.targets_of(from.cell, choice).take(passes).for_each(|cell| round.pass(world, cell));
                        moved.push(Moved { choice, after: Stand { cell, mode: self.number(&mode), cost, is_won } });
                    }
                    round.meter.afford(self.bytes() + size_of_val(&moved[..]))?;
                    round.meter.tick().map(|()| None::<()>)
                })?;
            }
        }
        Ok(())
    }

    fn bytes(&self) -> usize {
        self.modes.bytes() + self.world.timetable_bytes()
    }
}
