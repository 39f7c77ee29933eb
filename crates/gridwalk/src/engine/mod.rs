//! The engines. Each states what it needs, and declines the rest.

pub(crate) mod explorer;
mod flat;
mod flood;
mod jump;
mod parts;
mod planes;
mod reasons;
mod reference;
mod scratch;
mod walk;
mod wave;

use std::fmt;
use std::str::FromStr;

pub(crate) use reasons::why_not;
pub(crate) use scratch::{Run, Scratch};
pub(crate) use wave::spacing as wave_spacing;

use crate::cost::Units;
use crate::meter::{Abort, Meter};
use crate::{Error, Route};

/// A way to search. All that accept a puzzle give the same cost; the planner picks the one that should be fastest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// Reads the rules directly, accepts every puzzle, and defines the meaning.
    Reference,
    /// As the reference, but skips states that have less of a budget than another.
    General,
    /// A* over tables and flat arrays, with a bucket queue.
    Flat,
    /// Search level by level, where steps cost the same or little, with at most one budget.
    Wave,
    /// Floods 256 cells at a time, where there are few modes and one cost besides zero.
    Planes,
    /// Jump point search, for plain movement in eight directions.
    Jump,
    /// The first word of an exact length, for steps that can be taken back.
    Walk,
    /// Proves quickly that there is no route, or else declines.
    Flood,
}

pub(crate) enum Answer {
    Route(Route),
    /// With the reason, if the engine knows a particular one.
    NoRoute(Option<String>),
}

/// Is shown a resting state: its cell's position in reading order, its mode and its cost.
pub(crate) type Visitor<'a> = &'a mut dyn FnMut(usize, &[i64], Units, &mut Meter) -> Result<(), Abort>;

impl Engine {
    /// Every engine.
    pub const ALL: &[Engine] = &[
        Engine::Reference,
        Engine::General,
        Engine::Flat,
        Engine::Wave,
        Engine::Planes,
        Engine::Jump,
        Engine::Walk,
        Engine::Flood,
    ];

    /// The name that `--engine` takes.
    pub fn name(self) -> &'static str {
        match self {
            Engine::Reference => "reference",
            Engine::General => "general",
            Engine::Flat => "flat",
            Engine::Wave => "wave",
            Engine::Planes => "planes",
            Engine::Jump => "jump",
            Engine::Walk => "walk",
            Engine::Flood => "flood",
        }
    }
}

impl FromStr for Engine {
    type Err = Error;

    fn from_str(name: &str) -> Result<Engine, Error> {
        let unknown = || Error::new(format!("there is no engine {}", gridwalk_text::quote(name)));
        let found = Engine::ALL.iter().copied().find(|engine| engine.name() == name);
        found.ok_or_else(|| unknown().with_suggestion(name, Engine::ALL.iter().map(|engine| engine.name())))
    }
}

impl fmt::Display for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
