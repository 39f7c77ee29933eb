//! What the names in an expression stand for, and which are in reach where.

use gridwalk_text::quote;
use rustc_hash::FxHashMap;

use super::lexer::{is_name_part, is_name_start};
use super::{Field, NOTHING, Node, Place, TimeRead, Type};
use crate::space::geometry::NAMED_DIRECTIONS;
use crate::{Error, Grid, Offset, Result};

/// How much an expression may read. Each level includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Scope {
    Parameters,
    /// Those and `here`.
    Placing,
    Standing,
    Stepping,
}

const COMPASS: [(&str, &str); 4] = [("north", "up"), ("south", "down"), ("west", "left"), ("east", "right")];
const SQRT2_BILLIONTHS: i128 = 1_414_213_562;

const VALUES: [&str; 9] = ["sqrt2", "true", "false", "none", "here", "next", "dir", "heading", "turn"];
pub(super) const FUNCTIONS: [&str; 10] =
    ["abs", "min", "max", "opposite", "clockwise", "anticlockwise", "lower", "has", "remaining", "look"];
const GROUPS: [&str; 6] = ["orthogonal", "diagonal", "knight", "square", "diamond", "twin"];
pub(super) const LATER_FUNCTIONS: [&str; 4] = ["if", "near", "count", "placed"];
const LATER_GROUPS: [&str; 3] = ["around", "next_floor", "previous_floor"];
const OPERATORS: [&str; 4] = ["and", "or", "not", "in"];

/// The names of version 1. A built-in added later must not be listed here, so that it gives way to a user's name.
fn is_reserved(name: &str) -> bool {
    Offset::named(name).is_some()
        || [&VALUES[..], &FUNCTIONS, &GROUPS, &OPERATORS].iter().any(|all| all.contains(&name))
}

/// The names that a file declares, and what its expressions have collected so far.
#[derive(Default)]
pub(crate) struct Names {
    declared: FxHashMap<String, (Node, Type)>,
    pub sets: Vec<Vec<char>>,
    set_numbers: FxHashMap<Vec<char>, usize>,
    pub values_are_directions: bool,
    pub grid: Grid,
    pub time_reads: Vec<TimeRead>,
}

impl Names {
    pub fn declare(&mut self, name: &str, node: Node, ty: Type) -> Result<()> {
        let quoted = quote(name);
        if !name.starts_with(is_name_start) || !name.chars().all(is_name_part) {
            return Err(Error::new(format!("{quoted} cannot be used in an expression"))
                .with_help("a name is made of letters, digits and `_`, and does not begin with a digit"));
        }
        if is_reserved(name) {
            return Err(Error::new(format!("{quoted} is a built-in name")).with_help("choose another"));
        }
        match self.declared.insert(name.to_owned(), (node, ty)) {
            Some(_) => Err(Error::new(format!("{quoted} is declared twice"))
                .with_help("parameters, variables, named values and kinds of piece must differ from each other")),
            None => Ok(()),
        }
    }

    pub fn get(&self, name: &str) -> Option<&(Node, Type)> {
        self.declared.get(name)
    }

    /// Whether this is a word that stands alone as an item of `dirs`.
    pub(super) fn is_group(&self, name: &str) -> bool {
        GROUPS.contains(&name) || (LATER_GROUPS.contains(&name) && self.get(name).is_none())
    }

    pub(super) fn value(&self, name: &str, scope: Scope) -> Result<(Node, Type)> {
        let (node, ty) = match name {
            "sqrt2" => (Node::Const(SQRT2_BILLIONTHS), Type::Decimal(9)),
            "true" | "false" => (Node::Const((name == "true").into()), Type::FLAG),
            "none" => (Node::Const(NOTHING), Type::None),
            "here" => (Node::Tile(Place::Here, Field::Symbol), Type::Tile),
            "next" => (Node::Tile(Place::Next, Field::Symbol), Type::Tile),
            "dir" => (Node::Dir, Type::DIRECTION),
            "heading" => (Node::Heading, Type::DIRECTION),
            "turn" => (Node::Turn, Type::WHOLE),
            "time" if self.get(name).is_none() => (Node::Time, Type::WHOLE),
            _ => match Offset::named(name) {
                Some(step) => (Node::Const(self.grid.check_direction(step)?.pack().into()), Type::DIRECTION),
                None => self.get(name).cloned().ok_or_else(|| self.unknown(name))?,
            },
        };
        let needed = match node {
            Node::Tile(Place::Next, _) | Node::Dir | Node::Turn => Scope::Stepping,
            Node::Heading | Node::Time | Node::Var(_) => Scope::Standing,
            Node::Tile(..) => Scope::Placing,
            _ => Scope::Parameters,
        };
        scope.allow(name, needed).map(|()| (node, ty))
    }

    fn unknown(&self, name: &str) -> Error {
        let quoted = quote(name);
        if FUNCTIONS.contains(&name) || LATER_FUNCTIONS.contains(&name) {
            return Error::new(format!("{quoted} is a function")).with_help(format!("write `{name}(...)`"));
        }
        if self.is_group(name) {
            return Error::new(format!("{quoted} stands alone, as one item of `dirs`"))
                .with_help("several items go in a list: dirs = [\"orthogonal\", \"diagonal\"]");
        }
        let mut known: Vec<&str> = self.declared.keys().map(String::as_str).collect();
        known.sort_unstable();
        known.extend(
            NAMED_DIRECTIONS
                .iter()
                .map(|(name, _)| name)
                .chain(&VALUES)
                .chain(&GROUPS)
                .chain(&LATER_GROUPS)
                .chain(&["time"]),
        );
        let bearing = COMPASS.iter().find(|(point, _)| name.eq_ignore_ascii_case(point)).map(|&(_, step)| step);
        Error::new(format!("unknown name {quoted}")).with_help(match bearing.or(gridwalk_text::nearest(name, &known)) {
            Some(near) => format!("did you mean `{near}`?"),
            None => "declare it under [state] or [params]; a map's symbol goes in single quotes".to_owned(),
        })
    }

    pub(super) fn set_number(&mut self, set: Vec<char>) -> usize {
        *self.set_numbers.entry(set).or_insert_with_key(|set| {
            self.sets.push(set.clone());
            self.sets.len() - 1
        })
    }
}

impl Scope {
    pub(super) fn allow(self, name: &str, needed: Scope) -> Result<()> {
        let help = match self {
            _ if self >= needed => return Ok(()),
            Scope::Parameters => "this is worked out before there is a map, from parameters alone",
            Scope::Placing => "a hazard's `facing` is read once, from parameters and `here`",
            _ => "`next`, `dir` and `turn` belong to a step: the `when`, `do` or `cost` of a tile, move or forced move",
        };
        Err(Error::new(format!("{} is out of reach here", quote(name))).with_help(help))
    }
}
