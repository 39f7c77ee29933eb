//! A `[hazards.NAME]` section after loading.

use super::expr::Expr;
use super::model::DirsItem;

#[derive(Clone)]
pub(crate) struct HazardRule {
    pub name: String,
    pub at: Vec<char>,
    pub facing: Vec<DirsItem>,
    pub does: Act,
    pub every: Option<Expr>,
    pub sight: Option<Expr>,
    pub stopped_by: Vec<char>,
    pub contact: Contact,
    pub when: Option<Expr>,
}

impl HazardRule {
    /// Those that fix its timetable.
    pub fn timetable_exprs(&self) -> impl Iterator<Item = &Expr> {
        self.every.iter().chain(&self.sight).chain(self.facing.iter().filter_map(DirsItem::computed))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Act {
    Stand,
    Walk { blocked: Rebound },
    Turn { is_clockwise: bool },
    Spread,
}

/// What a walker does when the cell ahead is shut.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Rebound {
    Stop,
    Vanish,
    Reverse,
    Turn { is_clockwise: bool },
    Wrap,
}

/// What a covered cell is to a step that enters it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Contact {
    Deadly,
    Wall,
    None,
}
