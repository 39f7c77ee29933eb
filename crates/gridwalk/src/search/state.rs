//! A state as a few numbers, and how that turns into the interpreter's.

use super::clock::Clock;
use crate::compile::{Modes, Ranking};
use crate::rules::held::NONE;
use crate::space::{Padded, Pos};
use crate::world::{Agent, GONE, Mode, World};

/// The agent at rest, or having won.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct State {
    /// As the [`Clock`] folds it.
    pub time: u64,
    pub pos: Pos,
    /// The number of its variables, heading and pickups.
    pub mode: u32,
    /// The number of its arrangement of pieces.
    pub pieces: u32,
    pub is_won: bool,
    /// It could have come any even number of moves later; see `successors::waiting`.
    pub can_idle: bool,
}

/// Numbers modes and arrangements as a search meets them.
pub(crate) struct Numbering {
    pub padded: Padded,
    pub clock: Clock,
    pub ranking: Ranking,
    pub modes: Modes,
    /// By mode, as the ranking packs them.
    pub ranks: Vec<u64>,
    pub arrangements: Modes,
    /// The places of the pieces of each arrangement, one after another.
    places: Vec<Pos>,
    piece_count: usize,
    forgets_heading: bool,
}

impl Numbering {
    pub fn new(world: &World, padded: Padded, clock: Clock, ranking: Ranking, forgets_heading: bool) -> Numbering {
        Numbering {
            padded,
            clock,
            modes: Modes::new(&ranking.budgets),
            ranking,
            ranks: Vec::new(),
            arrangements: Modes::new(&[]),
            places: Vec::new(),
            piece_count: world.all_piece_slots().len(),
            forgets_heading,
        }
    }

    /// For a mode without its time and pieces.
    pub fn mode(&mut self, plain: &[i64]) -> u32 {
        let number = self.modes.number(plain);
        if number as usize == self.ranks.len() {
            self.ranks.push(self.ranking.rank(plain));
        }
        number
    }

    fn arrangement(&mut self, world: &World, pieces: &[i64]) -> u32 {
        if pieces.is_empty() {
            return 0;
        }
        let number = self.arrangements.number(pieces);
        if number as usize * self.piece_count == self.places.len() {
            let place = |&index: &i64| match index {
                GONE => Pos::NOWHERE,
                _ => self.padded.pos(world.map.cell(index as usize)),
            };
            self.places.extend(pieces.iter().map(place));
        }
        number
    }

    /// Where the pieces of an arrangement stand, kind after kind.
    #[inline]
    pub fn places(&self, pieces: u32) -> &[Pos] {
        &self.places[pieces as usize * self.piece_count..][..self.piece_count]
    }

    /// `time` takes the place of the agent's own.
    pub fn state(&mut self, world: &World, mut agent: Agent, time: u64, is_won: bool) -> State {
        if self.forgets_heading {
            agent.mode[world.heading_slot()] = NONE;
        }
        let mode = self.mode(&agent.mode[..world.plain_slots()]);
        let pieces = self.arrangement(world, &agent.mode[world.all_piece_slots()]);
        State { time, pos: self.padded.pos(agent.cell), mode, pieces, is_won, can_idle: false }
    }

    /// The state of an agent at rest, if its mode and its pieces have been met.
    pub fn find(&self, world: &World, mut agent: Agent) -> Option<State> {
        if self.forgets_heading {
            agent.mode[world.heading_slot()] = NONE;
        }
        let mode = self.modes.find(&agent.mode[..world.plain_slots()])?;
        let pieces = &agent.mode[world.all_piece_slots()];
        let pieces = if pieces.is_empty() { 0 } else { self.arrangements.find(pieces)? };
        let time = self.clock.first_state(world.time(&agent.mode));
        Some(State { time, pos: self.padded.pos(agent.cell), mode, pieces, is_won: false, can_idle: false })
    }

    /// The interpreter's mode.
    pub fn whole_mode(&self, world: &World, state: State) -> Mode {
        let mut mode = Mode::from_slice(self.modes.get(state.mode));
        mode.extend(world.time_slot.map(|_| state.time as i64));
        if self.piece_count > 0 {
            mode.extend_from_slice(self.arrangements.get(state.pieces));
        }
        mode
    }

    pub fn bytes(&self) -> usize {
        self.modes.bytes() + self.arrangements.bytes() + size_of_val(&self.ranks[..]) + size_of_val(&self.places[..])
    }
}
