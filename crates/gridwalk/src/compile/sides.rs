//! A step's `open_sides` on a board.

use super::Board;
use crate::space::{self, Pos};
use crate::world::{Choice, World};

/// The two cells beside a diagonal step, and how many of them must be open.
#[derive(Clone, Copy)]
pub(crate) struct Sides {
    /// 0 unless the step is a diagonal one.
    pub needed: u8,
    deltas: [i32; 2],
}

impl Sides {
    pub fn new(world: &World, board: &Board, choice: Choice) -> Sides {
        let deltas = world.space.sides(choice.dir).unwrap_or_default().map(|side| board.padded.delta(side));
        Sides { needed: world.open_sides(choice), deltas }
    }

    #[inline(always)]
    pub fn places(self, from: Pos) -> [Pos; 2] {
        self.deltas.map(|delta| from.plus(delta))
    }

    /// Whether the step from here has room.
    #[inline(always)]
    pub fn allow(self, from: Pos, is_open: impl Fn(Pos) -> bool) -> bool {
        self.needed == 0 || space::has_room(self.needed, self.places(from).map(is_open))
    }
}
