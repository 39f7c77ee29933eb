//! The rule files that ship inside the library.

use gridwalk_text::quote;

use super::model::RuleFile;
use crate::{Error, Result, Rules};

macro_rules! embed {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../rules/", $name, ".toml")))),*] };
}

const FILES: [(&str, &str); 19] = embed!(
    "maze",
    "gravity",
    "horse",
    "exact-walk",
    "break-walls",
    "keys",
    "ice",
    "turns",
    "octile",
    "platformer",
    "terrain",
    "weights",
    "moving-ai",
    "hex",
    "floors",
    "fire",
    "guards",
    "sokoban",
    "robots"
);

/// In `sokoban` a space is always a cell, so it reads maps as a user's file does.
fn is_builtin(text: &str) -> bool {
    FILES.iter().any(|&(name, builtin)| builtin == text && name != "sokoban")
}

/// The built-in files take a space for `.`. They cannot list it, or it would no longer separate cells.
pub(super) fn with_spaces(mut file: RuleFile) -> RuleFile {
    if let Some(&floor) = file.listed.get(&'.').filter(|_| is_builtin(&file.text)) {
        file.listed.insert(' ', floor);
    }
    file
}

impl Rules {
    /// Whether this is a built-in file that leaves spaces to the text, or an unchanged copy of one.
    pub(crate) fn is_builtin(&self) -> bool {
        is_builtin(self.source())
    }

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
