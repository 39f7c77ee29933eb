//! The successors of one state, and the places that their moves pass.

use crate::cost::Units;
use crate::search::State;
use crate::space::Pos;
use crate::world::Choice;

/// Marks an action that is not the table's, but stands in `List::choices`.
const TOLD: u32 = 1 << 31;

#[derive(Clone, Copy)]
pub(crate) struct Successor {
    pub state: State,
    /// Of this move alone.
    pub cost: Units,
    pub(super) action: u32,
    /// How many times the agent took its step.
    pub(super) count: u32,
}

pub(crate) struct List {
    pub moves: Vec<Successor>,
    choices: Vec<Choice>,
    pub lists_passes: bool,
    /// The places that steps land on, move after move; and where those of each move end.
    passed: Vec<Pos>,
    ends: Vec<usize>,
    places: usize,
}

impl List {
    pub fn new(places: usize) -> List {
        let (moves, choices, passed, ends) = Default::default();
        List { moves, choices, lists_passes: false, passed, ends, places }
    }

    #[inline]
    pub(super) fn clear(&mut self) {
        self.truncate(0);
        self.choices.clear();
    }

    /// Keeps only the first so many moves.
    #[inline]
    pub(super) fn truncate(&mut self, moves: usize) {
        self.moves.truncate(moves);
        self.ends.truncate(moves);
        self.drop_under_way();
    }

    /// Notes a place of the move that is under way.
    #[inline(always)]
    pub fn pass(&mut self, pos: Pos) {
        if self.lists_passes {
            self.note(pos);
        }
    }

    fn note(&mut self, pos: Pos) {
        self.passed.push(pos);
        // A move can be far longer than the map is large.
        if self.passed.len() - self.kept() > 2 * self.places + 64 {
            let mut own = self.passed.split_off(self.kept());
            own.sort_unstable();
            own.dedup();
            self.passed.append(&mut own);
        }
    }

    /// Ends the move that is under way.
    #[inline]
    pub(super) fn keep(&mut self, state: State, cost: Units, action: u32, count: u32) {
        self.moves.push(Successor { state, cost, action, count });
        if self.lists_passes {
            self.ends.push(self.passed.len());
        }
    }

    #[inline]
    pub(super) fn drop_under_way(&mut self) {
        self.passed.truncate(self.kept());
    }

    /// The places noted since the last move that was kept.
    pub fn under_way(&self) -> &[Pos] {
        &self.passed[self.kept()..]
    }

    #[inline]
    fn kept(&self) -> usize {
        self.ends.last().copied().unwrap_or(0)
    }

    /// An action for a choice that the table does not have.
    pub(super) fn tell(&mut self, choice: Choice) -> u32 {
        self.choices.push(choice);
        TOLD | (self.choices.len() as u32 - 1)
    }

    pub(super) fn told(&self, successor: Successor) -> Option<Choice> {
        self.choices.get((successor.action ^ TOLD) as usize).copied()
    }

    /// Each move with its places, which are none unless they are listed.
    pub fn with_passes(&self) -> impl Iterator<Item = (&Successor, &[Pos])> {
        let end = |nth: usize| self.ends.get(nth).copied().unwrap_or(0);
        self.moves.iter().enumerate().map(move |(nth, made)| (made, &self.passed[end(nth.wrapping_sub(1))..end(nth)]))
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.moves[..]) + size_of_val(&self.choices[..]) + size_of_val(&self.passed[..])
    }
}
