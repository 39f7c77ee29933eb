//! Why an expression has no value.

use gridwalk_text::quote;

use super::World;
use crate::Error;
use crate::rules::expr::{Expr, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// It reads something that the scene leaves open. Only analyses make such scenes.
    Unknown,
    /// The rule file's mistake, at these bytes of it.
    Flaw { mistake: Mistake, span: [u32; 2], tile: Option<u32> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mistake {
    NoValue,
    Decimal,
    NegativeCost,
    DivisionByZero,
    RemainderByZero,
    Overflow,
}

impl Fault {
    pub(super) fn flaw(mistake: Mistake, expr: &Expr, tile: Option<u32>) -> Fault {
        Fault::Flaw { mistake, span: [expr.span.start as u32, expr.span.end as u32], tile }
    }
}

impl World {
    pub fn explain(&self, fault: Fault) -> Error {
        let Fault::Flaw { mistake, span: [start, end], tile } = fault else {
            return self.file().error("an expression reads something that is not known here");
        };
        let span = start as usize..end as usize;
        let rule = self.owner(&span);
        let tile = tile.map(|tile| self.tile_name(tile));
        let on_tile = tile.as_ref().map_or_else(String::new, |tile| format!(" on {tile}"));
        let message = match mistake {
            Mistake::NoValue => format!("{rule} needs a number, but the value of {} is none", tile.unwrap_or_default()),
            Mistake::Decimal => format!("{rule} needs a whole number, but {} is a decimal", tile.unwrap_or_default()),
            Mistake::NegativeCost => format!("the cost of {rule} is negative{on_tile}"),
            Mistake::DivisionByZero => format!("{rule} divides by zero{on_tile}"),
            Mistake::RemainderByZero => format!("{rule} takes a remainder by zero{on_tile}"),
            Mistake::Overflow => format!("a number in {rule} is too large{on_tile}"),
        };
        let error = self.file().error_at(message, &span);
        match mistake {
            Mistake::NoValue => error.with_help("give the tile a `value` under [tiles], or test for `none` first"),
            Mistake::Decimal => {
                error.with_help("the value of a decimal may be used in costs only, and not with `//` or `time`")
            }
            _ => error,
        }
    }

    pub fn tile_name(&self, tile: u32) -> String {
        match tile {
            _ if tile == self.tiles.outside.tile => "the outside".to_owned(),
            _ if tile == self.tiles.taken.tile => "a used-up cell".to_owned(),
            _ => format!("tile {}", self.map.store().content(tile).quoted()),
        }
    }

    fn owner(&self, span: &Span) -> String {
        let file = self.file();
        let holds = |expr: &Expr| expr.span.start <= span.start && span.end <= expr.span.end;
        match file.motions.iter().position(|motion| motion.exprs().any(holds)) {
            Some(index) if index < file.move_count => format!("move {}", quote(&file.motions[index].name)),
            Some(index) => format!("forced move {}", quote(&file.motions[index].name)),
            None if file.start.exprs().any(holds) => "[start]".to_owned(),
            None if file.goal_when.iter().any(holds) => "[goal]".to_owned(),
            None if file.tiles.iter().any(|tile| tile.clauses.exprs().any(holds)) => "a rule in [tiles]".to_owned(),
            None => match file.hazards.iter().find(|hazard| hazard.when.iter().any(holds)) {
                Some(hazard) => format!("hazard {}", quote(&hazard.name)),
                None => "this expression".to_owned(),
            },
        }
    }
}
