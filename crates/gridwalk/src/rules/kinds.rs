//! What a rule file says of its hazards and pieces, for `gridwalk-draw`. None of it is a stable API.

use super::expr::Node;
use super::hazard::Act;
use crate::Rules;

/// One `[hazards.NAME]`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
#[non_exhaustive]
pub struct HazardKind<'a> {
    /// Its name.
    pub name: &'a str,
    /// The symbols that they start on.
    pub at: &'a [char],
    /// Whether they neither walk, turn nor spread.
    pub stands: bool,
    /// Whether they spread.
    pub spreads: bool,
    /// Whether a `when` may make them harmless.
    pub has_condition: bool,
}

/// One `[pieces.NAME]`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
#[non_exhaustive]
pub struct PieceKind<'a> {
    /// Its name.
    pub name: &'a str,
    /// The symbols that they start on.
    pub at: &'a [char],
    /// The symbols on which they vanish.
    pub sinks: &'a [char],
    /// The symbols that some `placed` asks about.
    pub targets: Vec<char>,
    /// Whether they slide.
    pub slides: bool,
}

impl Rules {
    /// The kinds of hazard, in the order of the file.
    #[doc(hidden)]
    pub fn hazard_kinds(&self) -> impl Iterator<Item = HazardKind<'_>> {
        self.file.hazards.iter().map(|rule| HazardKind {
            name: &rule.name,
            at: &rule.at,
            stands: rule.does == Act::Stand,
            spreads: rule.does == Act::Spread,
            has_condition: rule.when.is_some(),
        })
    }

    /// The kinds of piece, in the order of the file.
    #[doc(hidden)]
    pub fn piece_kinds(&self) -> impl Iterator<Item = PieceKind<'_>> {
        self.file.pieces.iter().enumerate().map(|(number, rule)| {
            let mut targets = Vec::new();
            let mut note = |node: &Node| match *node {
                Node::Pieces { kind, on: Some(set) } if kind == number => targets.extend(&self.file.sets[set]),
                _ => {}
            };
            self.file.exprs().for_each(|expr| expr.walk(&mut note));
            targets.sort_unstable();
            targets.dedup();
            PieceKind { name: &rule.name, at: &rule.at, sinks: &rule.sinks, targets, slides: rule.slides }
        })
    }
}
