//! Why a step is blocked or a route is lost, and how that is put into words.

use gridwalk_text::clipped;

use super::World;
use crate::Cell;
use crate::rules::model::Ground;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Block {
    Wall,
    ThinWall,
    /// The rest of a large agent would cover a wall.
    Bulk,
    /// The step wraps round to its own cell.
    Round,
    Sides,
    /// The hazards of this section cover the cell.
    Hazard(u32),
    /// A piece of this kind stands there.
    Piece(u32),
    NothingToPush(u32),
    /// What was to be moved cannot move.
    Stuck,
    Guard(Part),
    Range {
        var: usize,
    },
}

/// Whose key it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Move,
    Tile,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Loss {
    BadStart,
    UnderPiece {
        kind: usize,
    },
    StartOutOfRange {
        var: usize,
    },
    Deadly {
        motion: usize,
        cell: Cell,
    },
    Loop {
        motion: usize,
        cell: Cell,
    },
    PieceLoop {
        kind: usize,
    },
    /// By a hazard: at the tick, or else on stepping into its cell.
    Caught {
        hazard: usize,
        cell: Cell,
        is_at_tick: bool,
    },
}

impl World {
    /// Why the agent cannot stand on a cell that has this role.
    pub fn describe_ground(&self, role: &str, cell: Cell) -> String {
        match (self.tile(cell, &self.first_mode).ground, self.first_ground(cell)) {
            (Ground::Wall, _) => format!("the {role} {cell} is a wall"),
            (Ground::Deadly, _) => format!("the {role} {cell} is deadly"),
            (_, Ground::Wall) => format!("the agent does not fit on the {role} {cell}"),
            _ => format!("on the {role} {cell} the agent covers something deadly"),
        }
    }

    /// `moves` is how many have been begun.
    pub fn describe_loss(&self, start: Cell, moves: usize, loss: Loss) -> String {
        let (file, time) = (self.file(), self.first_time() + moves as u64);
        let carries = |motion: usize| format!("`{}` carries the agent", file.motions[motion].name);
        match loss {
            Loss::BadStart => self.describe_ground("start", start),
            Loss::UnderPiece { kind } => format!("a `{}` stands on the start {start}", file.pieces[kind].name),
            Loss::StartOutOfRange { var } => format!("`{}` leaves its range at the start", file.vars[var].name),
            Loss::Deadly { motion, cell } if self.map.index(cell).is_none() => {
                format!("{} off the map", carries(motion))
            }
            Loss::Deadly { motion, cell } if self.body.is_some() => {
                format!("{} to {cell}, where it covers something deadly", carries(motion))
            }
            Loss::Deadly { motion, cell } => format!("{} onto the deadly cell {cell}", carries(motion)),
            Loss::Loop { motion, cell } => format!("{} round a loop through {cell} for ever", carries(motion)),
            Loss::PieceLoop { kind } => format!("a `{}` goes round for ever", file.pieces[kind].name),
            Loss::Caught { hazard, cell, is_at_tick } => {
                let (how, time) = if is_at_tick { ("on", time) } else { ("as it steps onto", time.saturating_sub(1)) };
                format!("`{}` catches the agent {how} {cell} at time {time}", clipped(&file.hazards[hazard].name))
            }
        }
    }

    pub fn describe_block(&self, block: Block, target: Cell) -> String {
        match block {
            Block::Wall if self.map.index(target).is_none() => "it would leave the map".to_owned(),
            Block::Wall => format!("{target} is a wall"),
            Block::ThinWall => "a thin wall is in the way".to_owned(),
            Block::Bulk => "the agent would not fit there".to_owned(),
            Block::Round => "it would come round to the same cell".to_owned(),
            Block::Hazard(hazard) => {
                format!("`{}` covers {target}", clipped(&self.file().hazards[hazard as usize].name))
            }
            Block::Piece(kind) => format!("a `{}` stands on {target}", self.file().pieces[kind as usize].name),
            Block::NothingToPush(kind) => format!("there is no `{}` to push", self.file().pieces[kind as usize].name),
            Block::Stuck => "what it would move is stuck".to_owned(),
            Block::Sides => "walls stand beside the diagonal step".to_owned(),
            Block::Guard(Part::Move) => "its `when` does not hold".to_owned(),
            Block::Guard(Part::Tile) => format!("the `when` of the tile at {target} does not hold"),
            Block::Range { var } => format!("`{}` would leave its range", self.file().vars[var].name),
        }
    }
}
