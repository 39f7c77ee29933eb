//! The choice between the planner and the reference.

use std::fmt;
use std::str::FromStr;

use crate::Error;

/// A way to search. Both give the same costs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// Chooses the method, the heuristic and the pruning that suit the rules.
    #[default]
    Auto,
    /// Reads the rules directly and uses no proof. It defines the meaning.
    Reference,
}

impl Engine {
    /// Every engine.
    pub const ALL: &[Engine] = &[Engine::Auto, Engine::Reference];

    /// The name that `--engine` takes.
    pub fn name(self) -> &'static str {
        match self {
            Engine::Auto => "auto",
            Engine::Reference => "reference",
        }
    }
}

impl FromStr for Engine {
    type Err = Error;

    fn from_str(name: &str) -> Result<Engine, Error> {
        let unknown = || Error::new(format!("there is no engine {}", gridwalk_text::quote(name)));
        let found = Engine::ALL.iter().copied().find(|engine| engine.name() == name);
        found.ok_or_else(|| unknown().with_help("leave it out to let gridwalk choose, or name `reference`"))
    }
}

impl fmt::Display for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
