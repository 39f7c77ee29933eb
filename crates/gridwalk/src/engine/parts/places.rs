//! One byte for each place: which steps may still enter it, or else which one did.

use super::stencil::{GHOST, Prong, SOURCE, Stencil, UNSEEN};
use crate::bits::{gather, set_bits};
use crate::compile::{Fare, FixedStep, Tariff, look_up};
use crate::space::{Padded, Pos};

#[derive(Default)]
pub(crate) struct Places(Vec<u8>);

impl Places {
    /// Starts over, with none entered but the sources.
    pub fn lay_out(&mut self, stencil: &Stencil, grid: &[u8], sources: &[Pos]) {
        self.0.resize(grid.len(), 0);
        look_up(grid, &stencil.unseen, &mut self.0);
        stencil.padded.ghosts().for_each(|ghost| self.0[ghost.index()] |= GHOST);
        sources.iter().for_each(|source| self.0[source.index()] = SOURCE);
    }

    /// Lets no step enter a cell from now on.
    #[inline]
    pub fn close(&mut self, pos: Pos) {
        let place = &mut self.0[pos.index()];
        *place = if *place & UNSEEN == 0 { *place } else { SOURCE };
    }

    /// Enters the cells that these steps lead to from those of `from`, lists them in `fresh`, and tells how many.
    #[inline]
    pub(super) fn enter(&mut self, (padded, prongs): (&Padded, &[Prong]), from: &[Pos], fresh: &mut [Pos]) -> usize {
        let (places, mut count) = (&mut self.0[..], 0);
        for cells in from.chunks(64) {
            for &Prong { delta, needs, number } in prongs {
                let is_open = |from: &Pos| !places[from.plus(delta).index()] & needs == 0;
                for index in set_bits(gather(cells, is_open)) {
                    let mut to = cells[index].plus(delta);
                    if std::mem::replace(&mut places[to.index()], number) & GHOST != 0 {
                        to = padded.home(to);
                        if places[to.index()] & UNSEEN == 0 {
                            continue;
                        }
                        places[to.index()] = number;
                    }
                    fresh[count] = to;
                    count += 1;
                }
            }
        }
        count
    }

    /// The steps of the way to a cell that was entered, from the last to the first, and where it starts.
    pub fn way_back<'a>(
        &self,
        (tariff, grid): (&'a Tariff, &[u8]),
        mut pos: Pos,
        mut each: impl FnMut(&'a FixedStep, Fare),
    ) -> Pos {
        while self.0[pos.index()] != SOURCE
            && let Some(step) = tariff.steps.get(usize::from(self.0[pos.index()]))
            && let Some(fare) = tariff.fares[step.row][usize::from(grid[pos.index()])]
        {
            each(step, fare);
            pos = tariff.origin(step, pos);
        }
        pos
    }
}

/// A breadth-first search that goes on by one step at a time.
pub(crate) struct Ripple {
    stencil: Stencil,
    pub places: Places,
    /// The cells that the last step entered come first in the first.
    lists: [Vec<Pos>; 2],
    length: usize,
}

impl Ripple {
    /// The stencil's fares play no part.
    pub fn new(stencil: Stencil, grid: &[u8], sources: Vec<Pos>) -> Ripple {
        let mut places = Places::default();
        places.lay_out(&stencil, grid, &sources);
        Ripple { stencil, places, length: sources.len(), lists: [sources, Vec::new()] }
    }

    pub fn rim(&self) -> &[Pos] {
        &self.lists[0][..self.length]
    }

    pub fn advance(&mut self) {
        let ([rim, next], mut length) = (&mut self.lists, 0);
        for (_, prongs) in &self.stencil.groups {
            for cells in rim[..self.length].chunks(1024) {
                next.resize(next.len().max(length + prongs.len() * cells.len()), Pos::default());
                length += self.places.enter((&self.stencil.padded, prongs), cells, &mut next[length..]);
            }
        }
        self.lists.swap(0, 1);
        self.length = length;
    }

    pub fn bytes(&self) -> usize {
        self.places.0.len() + size_of::<Pos>() * (self.lists[0].len() + self.lists[1].len())
    }
}
