//! One state, laid out on the map: who stands where, and where the agent can walk.

use super::position::{Position, Translator};
use super::sites::Sites;
use crate::world::Choice;

pub(super) struct Table {
    pub position: Position,
    /// By cell, and one more for a piece that has vanished: 1 more than the kind of piece there, or 0.
    pub occupants: Vec<u32>,
    /// The cells within a walk, nearest first.
    pub reach: Vec<Stop>,
    /// By cell: the last `round` in which it was in reach or under a piece.
    rounds: Vec<u64>,
    round: u64,
}

#[derive(Clone, Copy)]
pub(super) struct Stop {
    pub cell: u32,
    pub walks: u32,
    /// The stop before it, and the walk from there.
    before: u32,
    walk: u32,
}

impl Table {
    pub fn new(cells: usize, pieces: usize) -> Table {
        let position = Position { agent: 0, rest: 0, pieces: vec![cells as u32; pieces] };
        Table { position, occupants: vec![0; cells + 1], reach: Vec::new(), rounds: vec![0; cells + 1], round: 0 }
    }

    /// Lays out the position that `load` gives.
    #[inline]
    pub fn set(&mut self, translator: &Translator, sites: &mut Sites, load: impl FnOnce(&mut Position)) {
        let Table { position, occupants, reach, rounds, round } = self;
        position.pieces.iter().for_each(|&piece| occupants[piece as usize] = 0);
        load(position);
        *round += 1;
        for (occupant, slots) in (1..).zip(&translator.kinds) {
            for &piece in &position.pieces[slots.clone()] {
                (occupants[piece as usize], rounds[piece as usize]) = (occupant, *round);
            }
        }
        (occupants[translator.gone as usize], rounds[position.agent as usize]) = (0, *round);
        reach.clear();
        reach.push(Stop { cell: position.agent, walks: 0, before: 0, walk: 0 });
        let mut before = 0;
        while let Some(&Stop { cell, walks, .. }) = reach.get(before as usize) {
            for walk in sites.line(cell).walks {
                let cell = sites.walks[walk as usize];
                if std::mem::replace(&mut rounds[cell as usize], *round) != *round {
                    reach.push(Stop { cell, walks: walks + 1, before, walk });
                }
            }
            before += 1;
        }
    }

    #[inline]
    pub fn has_piece(&self, cell: u32) -> bool {
        self.occupants[cell as usize] != 0
    }

    #[inline]
    pub fn reaches(&self, cell: u32) -> bool {
        self.rounds[cell as usize] == self.round && !self.has_piece(cell)
    }

    /// The walks to a stop from the last to the first, each with the cells that it leaves and enters.
    pub fn way_back<'a>(&'a self, sites: &'a Sites, stop: usize) -> impl Iterator<Item = (Choice, [u32; 2])> + 'a {
        let stops = std::iter::successors(Some(self.reach[stop]), |stop| Some(self.reach[stop.before as usize]));
        let walk =
            |stop: Stop| (sites.walk_choices[stop.walk as usize], [self.reach[stop.before as usize].cell, stop.cell]);
        stops.take_while(|stop| stop.walks > 0).map(walk)
    }

    pub fn bytes(&self) -> usize {
        12 * self.occupants.len() + size_of_val(&self.reach[..])
    }
}
