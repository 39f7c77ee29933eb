//! Which symbols the rules know, and the error for one that they do not.

use gridwalk_text::quote;

use crate::{Cell, Content, Error, Remedy, Rules, Symbol};

impl Rules {
    /// Whether a map may hold this symbol.
    pub fn knows(&self, symbol: impl Into<Symbol>) -> bool {
        self.file.tile_rule(symbol.into().normal()).is_some()
    }

    /// Whether the file names this symbol itself, rather than through `other`. For `gridwalk-judge`; not a stable API.
    #[doc(hidden)]
    pub fn lists(&self, symbol: char) -> bool {
        self.file.listed.contains_key(&symbol)
    }

    /// As [`Rules::knows`]. A decimal falls under `other`, and any rules take `inf` and `nan`.
    pub(crate) fn admits(&self, content: Content) -> bool {
        if content.is_symbol() { self.knows(content.symbol()) } else { content.is_wall() || self.file.other.is_some() }
    }

    pub(crate) fn unknown_symbol(&self, content: Content, cell: Option<Cell>) -> Error {
        let symbol = content.symbol();
        let place = cell.map_or_else(String::new, |cell| format!(" in cell {cell}"));
        let error = Error::new(format!("{}{place} is not in the rules", content.quoted()));
        let other_case = match symbol {
            Symbol::Char(c) => c.to_uppercase().chain(c.to_lowercase()).find(|&c| self.lists(c)),
            Symbol::Number(_) => None,
        };
        if let Some(near) = other_case {
            return error.with_help(format!("did you mean `{near}`?"));
        }
        let is_unquoted_key = |line: &str| {
            line.split_once('=')
                .is_some_and(|(key, value)| key.trim() == "#" && value.trim_start().starts_with(['"', '\'', '{']))
        };
        if symbol == Symbol::Char('#') && self.file.text.lines().any(is_unquoted_key) {
            return error.with_help("a line of the rules that begins with # is a comment; write \"#\" = in quotes");
        }
        let mut listed: Vec<char> = self.file.listed.keys().copied().collect();
        listed.sort_unstable();
        let listed = quote(&String::from_iter(listed));
        let rules = self.file.name.as_deref().unwrap_or("the rule file");
        let help = "choose other rules, add the symbol or `other` to [tiles], or say in a legend what it stands for";
        // A space is nearly always floor. Any other symbol could be anything, and a guess would mislead.
        let entry = (symbol == Symbol::Char(' ')).then(|| (" ".to_owned(), ".".to_owned()));
        error.with_remedy(format!("{rules} knows {listed}; {help}"), Remedy::Legend(Vec::from_iter(entry)))
    }
}
