//! What the rules and the legend make of a text's characters.

use rustc_hash::FxHashMap;

use super::source::is_unseen;
use crate::content::number;
use crate::rules::model::{At, Ground};
use crate::{Content, Grid, Map, Rules, Symbol};

#[derive(Clone, Debug)]
pub(super) struct Alphabet<'a> {
    pub rules: Option<&'a Rules>,
    /// Whether the text may use spaces for floor though nothing lists them.
    pub space_may_be_floor: bool,
    legend: FxHashMap<Content, Symbol>,
    words: FxHashMap<String, Content>,
}

impl<'a> Alphabet<'a> {
    pub fn new(rules: Option<&'a Rules>) -> Self {
        let space_may_be_floor = rules.is_none_or(|rules| rules.file.has_plain_dot());
        Alphabet { rules, space_may_be_floor, legend: FxHashMap::default(), words: FxHashMap::default() }
    }

    pub fn add(&mut self, from: &str, to: Symbol) {
        // Until the legend is applied, a word is held as a number from the far end of the range.
        let unused = Symbol::Number(i64::MIN + self.words.len() as i64).into();
        let content = parse_cell(from).unwrap_or_else(|| *self.words.entry(from.to_owned()).or_insert(unused));
        self.legend.insert(content, to);
    }

    pub fn has_legend(&self) -> bool {
        !self.legend.is_empty()
    }

    /// A cell of a separated row or of a list.
    pub fn cell(&self, token: &str) -> Option<Content> {
        parse_cell(token).or_else(|| self.words.get(token).copied())
    }

    /// What a cell holds once the legend is applied. Under rules that know no space, it stands for `.`.
    fn meaning(&self, content: Content) -> Content {
        let is_dot = || self.space_may_be_floor && self.rules.is_some_and(|rules| !rules.lists(' '));
        match self.legend.get(&content) {
            Some(&symbol) => symbol.into(),
            None if content == ' '.into() && is_dot() => '.'.into(),
            None => content,
        }
    }

    pub fn apply(&self, map: Map) -> Map {
        let is_changed = map.contents().any(|content| self.meaning(content) != content);
        if is_changed { map.changed(|content| self.meaning(content)) } else { map }
    }

    /// Whether the rules' file or the legend names it.
    pub fn lists(&self, c: char) -> bool {
        let lists = |rules: &Rules| rules.lists(c) && !(c == ' ' && rules.file.takes_space_for_dot);
        self.rules.is_some_and(lists) || self.legend.contains_key(&c.into())
    }

    /// Whether it is listed, or falls under `other`.
    pub fn has_meaning(&self, c: char) -> bool {
        self.lists(c) || self.rules.is_some_and(|rules| rules.knows(c))
    }

    /// Whether a map may hold it. Without rules, anything passes.
    pub fn admits(&self, content: impl Into<Content>) -> bool {
        self.rules.is_none_or(|rules| rules.admits(self.meaning(content.into())))
    }

    pub fn has_other(&self) -> bool {
        self.rules.is_some_and(|rules| rules.file.other.is_some())
    }

    pub fn grid(&self) -> Grid {
        self.rules.map(Rules::grid).unwrap_or_default()
    }

    pub fn is_wall(&self, content: impl Into<Content>) -> bool {
        let meant = self.meaning(content.into());
        let Some(rules) = self.rules else { return matches!(meant.to_char(), Some('#' | '1')) };
        rules.file.tile_rule(meant.symbol()).is_some_and(|(rule, _)| rules.file.tiles[rule].ground == Ground::Wall)
    }

    /// Whether this is floor that is written out, so that the map has no need of blanks for it.
    pub fn is_floor(&self, content: impl Into<Content>) -> bool {
        let content = content.into();
        match (self.meaning(content).to_char(), self.rules) {
            _ if content == ' '.into() => false,
            (None | Some('.'), _) => true,
            (Some(c), Some(rules)) => rules.file.is_plain_floor(c),
            (Some(c), None) => !"#1SCGED@+$".contains(c),
        }
    }

    /// What a spreadsheet's blank cell is read as, if the rules have a floor for it.
    pub fn blank(&self) -> Option<char> {
        let is_free = |&c: &char| {
            let ground = |rules: &Rules| rules.file.listed.get(&c).map(|&(rule, _)| rules.file.tiles[rule].ground);
            !self.legend.contains_key(&c.into()) && self.rules.is_none_or(|rules| ground(rules) == Some(Ground::Floor))
        };
        if self.lists(' ') { Some(' ') } else { ['.', ' ', '0'].into_iter().find(is_free) }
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
        let renamed = self.legend.keys().filter_map(|content| content.to_char());
        marks.iter().copied().chain(renamed).filter(is_mark).collect()
    }
}

/// One character, a number, or a boolean.
fn parse_cell(token: &str) -> Option<Content> {
    let token = token.trim_matches(is_unseen);
    if let Ok(only) = token.parse::<char>() {
        return Some(only.into());
    }
    match token {
        "true" | "True" | "TRUE" => Some('1'.into()),
        "false" | "False" | "FALSE" => Some('0'.into()),
        _ => number(token).filter(|_| !is_cut_short(token)),
    }
}

/// A spreadsheet saves a long whole number as it shows it: `1.23E+11`.
fn is_cut_short(token: &str) -> bool {
    token.split_once('E').is_some_and(|(digits, exponent)| {
        let decimals = digits.split_once('.').map_or(0, |(_, fraction)| fraction.len());
        exponent.parse().is_ok_and(|exponent: usize| exponent > 10 && exponent > decimals)
    })
}
