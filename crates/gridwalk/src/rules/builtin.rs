//! The rule files that ship inside the library.

use gridwalk_text::quote;

use crate::{Error, Result, Rules};

macro_rules! embed {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../rules/", $name, ".toml")))),*] };
}

const FILES: [(&str, &str); 19] = embed!(
    "maze", "gravity", "horse", "exact-walk", "break-walls", "keys", "ice", "turns", "octile", "platformer", "terrain",
    "weights", "moving-ai", "hex", "floors", "fire", "guards", "sokoban", "robots"
);

/// Whether this is the text of a built-in file.
pub(super) fn is_builtin(text: &str) -> bool {
    FILES.iter().any(|&(_, builtin)| builtin == text)
}

impl Rules {
    /// One of the rule files that ship with gridwalk.
    ///
    /// # Errors
    /// If the name is not one of [`Rules::builtin_names`].
    pub fn builtin(name: &str) -> Result<Rules> {
        let (_, text) = FILES.iter().find(|(known, _)| *known == name).ok_or_else(|| {
            Error::new(format!("there are no built-in rules {}", quote(name)))
                .with_suggestion(name, Rules::builtin_names())
        })?;
        Rules::load(text, Some(name))
    }

    /// The names that [`Rules::builtin`] takes.
    pub fn builtin_names() -> impl Iterator<Item = &'static str> {
        FILES.iter().map(|&(name, _)| name)
    }
}
