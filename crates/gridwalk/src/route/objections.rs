//! Why a proposed route fails, where no step is blocked and nothing is lost.

use gridwalk_text::{count, quote};

use super::attempt::Wish;
use crate::rules::model::At;
use crate::world::World;
use crate::{Cell, Puzzle};

pub(super) fn no_such_move(world: &World, wish: Wish, cell: Cell) -> String {
    let moves = world.file().moves();
    match wish {
        Wish::Label(label) if moves.iter().flat_map(|rule| &rule.dirs).any(|item| item.label == Some(label)) => {
            format!("`{label}` gives no step from {cell}")
        }
        Wish::Label(label) => format!("no move has the label {}", crate::Symbol::Char(label).quoted()),
        Wish::Named { name, step, piece, .. } if moves.iter().any(|rule| rule.name == name) => match piece {
            Some(piece) => format!("`{name}` has no step {step} for a piece on {piece}"),
            None => format!("`{name}` has no step {step} from {cell}"),
        },
        Wish::Named { name, .. } => format!("there is no move {}", quote(name)),
    }
}

/// For a route of `made` moves that leaves the agent at rest on `end`.
pub(super) fn not_won(puzzle: &Puzzle, end: Cell, made: usize) -> String {
    let is_goal = puzzle.world.map.index(end).is_some_and(|index| puzzle.goals.contains(index));
    match puzzle.world.exact_moves {
        Some(exact) if exact as usize != made => {
            format!("it has {}, and the rules ask for exactly {exact}", count(made, "move"))
        }
        _ if matches!(puzzle.goal_place(), Some(At::Anywhere)) => {
            format!("it ends at {end}, and the goal's `when` does not hold")
        }
        _ if is_goal => format!("it ends on the goal {end}, but the goal's `when` does not hold"),
        _ => format!("it ends at {end}, which is not a goal"),
    }
}
