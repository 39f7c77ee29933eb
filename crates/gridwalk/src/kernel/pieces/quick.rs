//! Moves made by links alone. Each gives `None` where it meets something that is for the interpreter to say.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::game::{FEW_PIECES, Game, Successor};
use super::links::{self, Link};
use super::sites::{Deed, Site};
use crate::Offset;
use crate::cost::Units;
use crate::world::{Choice, Way};

/// The agent in the course of a move.
#[derive(Clone, Copy)]
struct Walker {
    cell: u32,
    steps: u32,
    cost: Units,
    is_lost: bool,
}

impl Game<'_> {
    /// Adds the successors of a site. The cell of its first step holds what it needs.
    #[inline]
    pub(super) fn make_quickly(&mut self, stop: usize, site: Site) -> Option<()> {
        let (from, choice) = (self.table.reach[stop].cell, site.choice);
        let stayed = Walker { cell: from, steps: 0, cost: site.cost.into(), is_lost: false };
        let stepped = Walker { cell: site.to, steps: 1, ..stayed };
        match site.deed {
            Deed::Step => self.add(stop, choice, stepped, []),
            Deed::Far => {
                let walker = self.walk(stepped, choice, true)?;
                self.is_over(walker)?.then(|| self.add(stop, choice, walker, []));
            }
            Deed::Push(kind) => {
                let to = self.shove(kind, site.to, choice.dir, from)?;
                (to != site.to).then(|| self.add(stop, choice, stepped, [(kind, site.to, to)]));
            }
            Deed::By(kind) => {
                for slot in self.translator.kinds[kind].clone() {
                    let piece = self.table.position.pieces[slot];
                    let to =
                        if piece == self.translator.gone { piece } else { self.shove(kind, piece, choice.dir, from)? };
                    (to != piece)
                        .then(|| self.add(stop, Choice { way: Way::By(piece), ..choice }, stayed, [(kind, piece, to)]));
                }
            }
            // That can take long, and the interpreter heeds the limits as it goes.
            Deed::With { kind, .. } if self.translator.kinds[kind].len() > FEW_PIECES => return None,
            Deed::With { kind, is_far } => {
                let mut moved = SmallVec::new();
                let walker = self.go_together(kind, (choice, is_far), stayed, &mut moved);
                for &(_, from, to) in moved.iter().rev() {
                    self.relocate(kind, to, from);
                }
                let walker = walker?;
                (self.is_over(walker)? && walker.steps as usize + moved.len() > 0)
                    .then(|| self.add(stop, choice, walker, moved));
            }
            Deed::Unsure => return None,
        }
        Some(())
    }

    /// Whether the agent has come safely to rest.
    fn is_over(&self, walker: Walker) -> Option<bool> {
        (walker.is_lost || links::is_calm(self.world, walker.cell)).then_some(!walker.is_lost)
    }

    /// `moved` gives each piece's kind, and the cells that it leaves and comes to.
    #[inline]
    fn add(&mut self, stop: usize, choice: Choice, walker: Walker, moved: impl IntoIterator<Item = (usize, u32, u32)>) {
        let (position, first) = (&self.table.position, self.pieces.len());
        let (choice, cost) = (Some(Choice { count: walker.steps, ..choice }), walker.cost);
        self.successors.push(Successor { stop, choice, cost, is_won: false, agent: walker.cell, rest: position.rest });
        self.pieces.extend(position.pieces.iter().copied());
        for (kind, from, to) in moved {
            replace(&mut self.pieces[first..][self.translator.kinds[kind].clone()], from, to);
        }
    }

    /// Takes one more step, or all that are not blocked.
    #[inline]
    fn walk(&mut self, mut walker: Walker, choice: Choice, is_far: bool) -> Option<Walker> {
        let track = self.links.track(None, choice.dir);
        for _ in 0..self.translator.gone {
            match track.onward(self.world, walker.cell, choice) {
                Link::To { cell, cost } if !self.table.has_piece(cell) => {
                    walker = Walker { cell, steps: walker.steps + 1, cost: walker.cost + Units::from(cost), ..walker };
                }
                Link::To { .. } | Link::Blocked => return Some(walker),
                // A piece may stand on what is deadly, and then it blocks the step.
                Link::Ends => {
                    let to = self.world.target(self.world.map.cell(walker.cell as usize), choice);
                    let is_blocked = self.world.map.index(to).is_some_and(|to| self.table.has_piece(to as u32));
                    return Some(Walker { is_lost: !is_blocked, ..walker });
                }
                Link::Unsure => return None,
            }
            if !is_far {
                return Some(walker);
            }
        }
        None
    }

    /// Where a piece ends, which is where it is if it cannot move.
    #[inline]
    fn shove(&mut self, kind: usize, from: u32, step: Offset, agent: u32) -> Option<u32> {
        let (mut at, slides) = (from, self.world.file().pieces[kind].slides);
        let track = self.links.track(Some(kind), step);
        loop {
            match track.of_piece(self.world, kind, at, step) {
                Link::To { cell, .. } if cell == from => return None,
                Link::To { cell, .. } if cell != agent && !self.table.has_piece(cell) => at = cell,
                Link::To { .. } | Link::Blocked => return Some(at),
                Link::Ends => return Some(self.translator.gone),
                Link::Unsure => return None,
            }
            if !slides {
                return Some(at);
            }
        }
    }

    /// Moves the pieces on the table too, and notes them in `moved`, so that they can be put back.
    fn go_together(
        &mut self,
        kind: usize,
        (choice, is_far): (Choice, bool),
        mut walker: Walker,
        moved: &mut SmallVec<[(usize, u32, u32); 4]>,
    ) -> Option<Walker> {
        let (world, agent) = (self.world, walker.cell);
        let pieces = self.table.position.pieces[self.translator.kinds[kind].clone()].iter().copied();
        let turn = |body: u32| (Reverse(world.space.progress(world.map.cell(body as usize), choice.dir)), body);
        let mut bodies: SmallVec<[_; 4]> =
            pieces.filter(|&piece| piece != self.translator.gone).chain([agent]).map(turn).collect();
        bodies.sort_unstable();
        for (_, body) in bodies {
            if body == agent {
                walker = self.walk(walker, choice, is_far)?;
            } else if let Some(to) = Some(self.shove(kind, body, choice.dir, walker.cell)?).filter(|&to| to != body) {
                self.relocate(kind, body, to);
                moved.push((kind, body, to));
            }
        }
        Some(walker)
    }

    fn relocate(&mut self, kind: usize, from: u32, to: u32) {
        let occupants = &mut self.table.occupants;
        (occupants[to as usize], occupants[from as usize]) = (kind as u32 + 1, 0);
        occupants[self.translator.gone as usize] = 0;
    }
}

/// Keeps the cells sorted.
#[inline]
fn replace(cells: &mut [u32], old: u32, new: u32) {
    let mut at = cells.iter().filter(|&&cell| cell < old).count();
    while cells.get(at + 1).is_some_and(|&next| next < new) {
        (cells[at], at) = (cells[at + 1], at + 1);
    }
    while at > 0 && cells[at - 1] > new {
        (cells[at], at) = (cells[at - 1], at - 1);
    }
    cells[at] = new;
}
