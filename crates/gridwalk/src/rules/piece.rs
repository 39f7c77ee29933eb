//! A `[pieces.NAME]` section after loading.

use super::expr::Expr;

#[derive(Clone)]
pub(crate) struct PieceRule {
    pub name: String,
    pub at: Vec<char>,
    pub stopped_by: Vec<char>,
    pub sinks: Vec<char>,
    pub fills: bool,
    pub slides: bool,
    pub chain: bool,
    pub falls: Option<Expr>,
}

/// How a move bears on the pieces of one kind.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Handling {
    pub grip: Grip,
    pub kind: usize,
}

/// The key of the move that says so.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Grip {
    Push,
    By,
    With,
}
