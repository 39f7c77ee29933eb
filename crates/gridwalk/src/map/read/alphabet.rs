//! What the rules and the legend make of a text's characters.

use gridwalk_text::quote;
use rustc_hash::FxHashMap;

use super::cell::parse_cell;
use crate::rules::model::{At, Ground};
use crate::{Content, Error, Grid, Map, Rules, Symbol};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spaces {
    /// The rules or the legend list the space.
    Cells,
    Separators,
    /// The text decides: under rules that guess, or none.
    Either,
}

#[derive(Clone, Debug)]
pub(super) struct Alphabet<'a> {
    pub rules: Option<&'a Rules>,
    pub spaces: Spaces,
    legend: FxHashMap<Content, Symbol>,
    /// The legend's names in order, with what the text holds for each.
    names: Vec<(String, Content)>,
    words: FxHashMap<String, Content>,
}

impl<'a> Alphabet<'a> {
    pub fn new(rules: Option<&'a Rules>) -> Self {
        let spaces = match rules.filter(|rules| !rules.file.guesses_spaces) {
            None => Spaces::Either,
            Some(rules) if rules.lists(' ') => Spaces::Cells,
            Some(_) => Spaces::Separators,
        };
        Alphabet { rules, spaces, legend: FxHashMap::default(), names: Vec::new(), words: FxHashMap::default() }
    }

    /// The same legend, under rules that guess whether spaces are floor.
    pub fn guessing_under<'r>(&self, rules: &'r Rules) -> Alphabet<'r>
    where
        'a: 'r,
    {
        Alphabet { rules: Some(rules), spaces: Spaces::Either, ..self.clone() }
    }

    /// Whether spaces separate cells where they can, and may be floor where they cannot.
    pub fn may_fall_back_on_spaces(&self) -> bool {
        self.spaces == Spaces::Separators && self.rules.is_some_and(|rules| rules.file.may_take_space_for_dot())
    }

    pub fn add(&mut self, from: &str, to: Symbol) {
        // Until the legend is applied, a word is held as a number from the far end of the range.
        let unused = Symbol::Number(i64::MIN + self.words.len() as i64).into();
        let content = parse_cell(from).unwrap_or_else(|| *self.words.entry(from.to_owned()).or_insert(unused));
        if self.legend.insert(content, to).is_none() {
            self.names.push((from.to_owned(), content));
        }
        if from == " " {
            self.spaces = Spaces::Cells;
        }
    }

    /// A cell of a separated row or of a list.
    pub fn cell(&self, token: &str) -> Option<Content> {
        parse_cell(token).or_else(|| self.words.get(token).copied())
    }

    /// What a cell holds once the legend is applied.
    pub fn meaning(&self, content: Content) -> Content {
        self.legend.get(&content).map_or(content, |&symbol| symbol.into())
    }

    /// The map with the legend applied, and what that replaced.
    pub fn apply(&self, map: Map) -> (Map, Vec<Content>) {
        let used: Vec<Content> = match self.legend.is_empty() {
            true => Vec::new(),
            false => map.contents().filter(|content| self.legend.contains_key(content)).collect(),
        };
        if used.is_empty() {
            return (map, used);
        }
        (map.changed(|content| self.meaning(content)), used)
    }

    /// A note on the legend's names that no level has used.
    pub fn unused<'u>(&self, used: impl Iterator<Item = &'u Vec<Content>>) -> Option<Error> {
        let used: rustc_hash::FxHashSet<&Content> = used.flatten().collect();
        let unused = self.names.iter().filter(|(_, content)| !used.contains(content));
        let names: Vec<String> = unused.take(8).map(|(name, _)| quote(name)).collect();
        (!names.is_empty()).then(|| Error::new(format!("no cell holds the legend's {}", names.join(" or "))))
    }

    pub fn has_legend(&self) -> bool {
        !self.legend.is_empty()
    }

    pub fn lists(&self, c: char) -> bool {
        self.rules.is_some_and(|rules| rules.lists(c)) || self.legend.contains_key(&c.into())
    }

    /// Whether it is listed, or falls under `other`.
    pub fn has_meaning(&self, c: char) -> bool {
        self.lists(c) || self.rules.is_some_and(|rules| rules.knows(c))
    }

    pub fn grid(&self) -> Grid {
        self.rules.map(Rules::grid).unwrap_or_default()
    }

    pub fn could_be_cell(&self, content: Content) -> bool {
        self.rules.is_none_or(|rules| rules.admits(self.meaning(content)))
    }

    /// Whether this is ground that is written out, so that the map has no need of spaces for it.
    pub fn is_ground(&self, c: char) -> bool {
        self.meaning(c.into()).to_char().is_none_or(|meant| meant == '.' || meant.is_ascii_digit())
    }

    /// Whether a map has only walls, starts and goals. Then its floor is likely to have been lost in the reading.
    pub fn is_bare(&self, map: &Map) -> bool {
        let ends = [self.starts(), self.goals()].concat();
        let is_end = |content: Content| content.to_char().is_some_and(|c| ends.contains(&c));
        map.contents().all(|content| self.meaning(content) == '#'.into() || is_end(content))
    }

    pub fn has_guessing_rules(&self) -> bool {
        self.spaces == Spaces::Either && self.rules.is_some()
    }

    /// What a spreadsheet's blank cell is read as, if the rules have a floor for it.
    pub fn blank(&self) -> Option<char> {
        let is_floor = |c: char| {
            let ground = |rules: &Rules| rules.file.listed.get(&c).map(|&(rule, _)| rules.file.tiles[rule].ground);
            !self.legend.contains_key(&c.into()) && self.rules.is_none_or(|rules| ground(rules) == Some(Ground::Floor))
        };
        if self.spaces == Spaces::Cells { Some(' ') } else { ['.', ' ', '0'].into_iter().find(|&c| is_floor(c)) }
    }

    /// The characters that mark a start. Without rules, the usual ones.
    pub fn starts(&self) -> Vec<char> {
        self.marks(self.rules.map(|rules| &rules.file.start_at[..]), "SC@+")
    }

    pub fn goals(&self) -> Vec<char> {
        self.marks(self.rules.map(|rules| &rules.file.goal_at[..]), "GED$")
    }

    fn marks(&self, places: Option<&[At]>, usual: &str) -> Vec<char> {
        let marks: Vec<char> = places
            .map_or_else(|| usual.chars().collect(), |places| places.iter().flat_map(At::symbols).copied().collect());
        let is_mark = |c: &char| self.meaning((*c).into()).to_char().is_some_and(|meant| marks.contains(&meant));
        let renamed = self.names.iter().filter_map(|(_, content)| content.to_char());
        marks.iter().copied().chain(renamed).filter(is_mark).collect()
    }
}
