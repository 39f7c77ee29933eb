//! Steps from many states at once: the inner loop of the wave and of the flood.
//!
//! States that share a row of the tables take each of its steps together. Whether a step leads anywhere new is hard
//! to predict, so a loop that writes nothing gathers 64 answers as bits, and a second acts on the bits that are set.

use super::arrivals::Arrival;
use super::ends::Start;
use super::{Marks, NO_PARENT};
use crate::abort::Abort;
use crate::bits::{gather, set_bits};
use crate::compile::{ClassId, Entry, Mover, Tag};
use crate::meter::Meter;
use crate::rules::model::Ground;
use crate::space::Pos;

pub(crate) struct Front<'a, C, M> {
    pub mover: Mover<'a, C>,
    pub marks: &'a mut M,
    /// Whether arrivals are marked as they are found. Otherwise that is left to the caller.
    pub marks_at_once: bool,
}

impl<C: ClassId, M: Marks> Front<'_, C, M> {
    /// To be called when the tables may have grown.
    pub fn catch_up(&mut self, meter: &Meter) -> Result<(), Abort> {
        self.mover.tables.check_gates()?;
        self.mover.tables.check_worth(meter.states)?;
        self.marks.cover(self.mover.tables.families, self.mover.board.padded.size, meter)?;
        meter.afford(self.bytes())
    }

    /// A start is never marked: coming back to it enters its tile, which starting does not.
    pub fn starts(&self, starts: &[Start]) -> Vec<Arrival> {
        let arrival = |(action, start): (u32, &Start)| Arrival {
            pos: self.mover.board.padded.pos(start.cell),
            mode: start.tag.mode,
            parent: NO_PARENT,
            action,
        };
        (0..).zip(starts).map(arrival).collect()
    }

    /// What comes of an action that lands here.
    #[inline]
    pub fn entry(&self, action: u32, pos: Pos) -> &Entry {
        &self.mover.tables.entries[self.mover.tables.actions[action as usize].entries as usize + self.mover.class(pos)]
    }

    /// The slot and rank that an arrival is known by.
    #[inline]
    pub fn mark_of(&self, arrival: &Arrival) -> (u32, u8) {
        match self.mover.tables.gates.get(arrival.action as usize) {
            Some(gate) => {
                (gate.slot(arrival.pos.plus(-self.mover.tables.actions[arrival.action as usize].delta)), gate.rank)
            }
            None => mark_of_tag(
                self.mover.tables.tags[arrival.mode as usize],
                arrival.pos,
                self.mover.board.padded.size as u32,
            ),
        }
    }

    /// Marks an arrival, and tells whether it is the best so far.
    #[inline]
    pub fn claim(&mut self, arrival: &Arrival) -> bool {
        let (slot, rank) = self.mark_of(arrival);
        let is_best = self.marks.is_below(slot, rank);
        if is_best {
            self.marks.raise(slot, rank);
        }
        is_best
    }

    /// Moves the arrivals on ghosts to their homes. A ghost keeps marks of its own, so a cell at a wrapped edge may be
    /// expanded once more for each.
    pub fn send_home(&self, arrivals: &mut [Arrival]) {
        let padded = &self.mover.board.padded;
        if padded.space.wraps() {
            arrivals.iter_mut().for_each(|arrival| arrival.pos = padded.home(arrival.pos));
        }
    }

    /// The number of a state's row in the tables.
    #[inline]
    pub fn row_of(&self, arrival: &Arrival) -> usize {
        arrival.mode as usize * self.mover.tables.contexts + self.mover.context(arrival.pos)
    }

    /// Hands `found` the moves from these resting states that beat the marks. Parents are numbered from `first`.
    /// It is fastest if states with the same row stand together.
    #[inline]
    pub fn expand(
        &mut self,
        mut arrivals: &[Arrival],
        mut first: usize,
        meter: &mut Meter,
        mut found: impl FnMut(Arrival, &Entry),
    ) -> Result<(), Abort> {
        while let Some(head) = arrivals.first() {
            let (row, known_actions) = (self.row_of(head), self.mover.tables.actions.len());
            let (group, rest) =
                arrivals.split_at(arrivals.iter().take(64).take_while(|arrival| self.row_of(arrival) == row).count());
            let actions = self.mover.actions(head.mode, head.pos)?;
            if self.mover.tables.actions.len() > known_actions {
                self.catch_up(meter)?;
            }
            meter.work(actions.len())?;
            for action in actions {
                let mut done = 0;
                while let Err((index, class)) = self.take(action, &group[done..], first + done, &mut found) {
                    done += index;
                    self.mover.tables.entry(action, class)?;
                    self.catch_up(meter)?;
                }
            }
            (arrivals, first) = (rest, first + group.len());
        }
        Ok(())
    }

    /// One step from up to 64 states. It stops at the first for whose next class the tables lack a line.
    #[inline]
    fn take(
        &mut self,
        action: usize,
        group: &[Arrival],
        first: usize,
        found: &mut impl FnMut(Arrival, &Entry),
    ) -> Result<(), (usize, usize)> {
        let (grid, size, gate) =
            (self.mover.grid, self.mover.board.padded.size as u32, self.mover.tables.gates.get(action).copied());
        let (delta, entries) = (
            self.mover.tables.actions[action].delta,
            &self.mover.tables.entries[self.mover.tables.actions[action].entries as usize..],
        );
        let class_after = |from: &Arrival| grid[from.pos.plus(delta).index()].index();
        let mark_after = |from: &Arrival| match gate {
            Some(gate) => (gate.slot(from.pos), gate.rank),
            None => mark_of_tag(entries[class_after(from)].tag, from.pos.plus(delta), size),
        };
        let promising = match gate {
            Some(gate) => gather(group, |from| self.marks.is_below(gate.slot(from.pos), gate.rank)),
            None => gather(group, |from| {
                let (slot, rank) = mark_after(from);
                self.marks.is_below(slot, rank) | entries[class_after(from)].is_unknown()
            }),
        };
        for index in set_bits(promising) {
            let from = &group[index];
            let (class, (slot, rank)) = (class_after(from), mark_after(from));
            match &entries[class] {
                entry if entry.is_unknown() => return Err((index, class)),
                // The same state may stand in a group twice.
                _ if !self.marks.is_below(slot, rank) => {}
                entry if entry.is_taken() => {
                    if self.marks_at_once {
                        self.marks.raise(slot, rank);
                    }
                    found(
                        Arrival {
                            pos: from.pos.plus(delta),
                            mode: entry.tag.mode,
                            parent: (first + index) as u32,
                            action: action as u32,
                        },
                        entry,
                    );
                }
                _ if !self.is_floor(class) => self.marks.close(slot),
                // A rank that is blocked here rules out the lower ones. Under a slack ranking all ranks look alike.
                _ if !self.mover.tables.ranking.is_slack => self.marks.raise(slot, rank),
                _ => {}
            }
        }
        Ok(())
    }

    fn is_floor(&self, class: usize) -> bool {
        self.mover.world.tiles[self.mover.board.classes.spots[class].tile].ground == Ground::Floor
    }

    pub fn bytes(&self) -> usize {
        self.mover.bytes() + self.marks.bytes()
    }
}

#[inline]
fn mark_of_tag(tag: Tag, pos: Pos, cells: u32) -> (u32, u8) {
    (tag.family * cells + pos.index() as u32, tag.rank as u8)
}
