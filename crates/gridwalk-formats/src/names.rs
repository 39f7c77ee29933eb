//! The names that a file holds, and the error that lists them.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use gridwalk::{Error, Remedy, Result};
use rustc_hash::FxHashMap;

use crate::Legend;
use crate::limits::{self, Allowance};

pub type Name = Rc<str>;

/// Stands for all the names of a tile or an object.
pub type Kind = u32;

/// The kind of a cell that holds nothing.
pub const EMPTY: Kind = 0;

/// Names of one sort that a message shows.
const LISTED: usize = 100;

/// What a name belongs to, in the order of the listing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sort {
    Layer,
    IntGridValue,
    Entity,
    Object,
    Tag,
    TileClass,
    Property,
    TileId,
    TileInTileset,
}

impl Sort {
    fn heading(self) -> &'static str {
        match self {
            Sort::Layer => "layers",
            Sort::IntGridValue => "IntGrid values",
            Sort::Entity => "entities",
            Sort::Object => "objects",
            Sort::Tag => "tags",
            Sort::TileClass => "tile classes",
            Sort::Property => "properties",
            Sort::TileId => "tile ids",
            Sort::TileInTileset => "tiles by tileset",
        }
    }
}

pub struct Names {
    by_sort: BTreeMap<Sort, BTreeSet<Name>>,
    kinds: Vec<Vec<Name>>,
    kind_of: FxHashMap<Vec<Name>, Kind>,
    room: Allowance,
    /// Why some names may be missing.
    gaps: Vec<String>,
}

impl Names {
    pub fn new() -> Names {
        Names {
            by_sort: BTreeMap::new(),
            kinds: vec![Vec::new()],
            kind_of: FxHashMap::default(),
            room: Allowance::new(limits::KINDS, "different tiles and objects"),
            gaps: Vec::new(),
        }
    }

    /// Records a name, unless no legend could hold it.
    pub fn add(&mut self, sort: Sort, name: &str) -> Option<Name> {
        if name.len() > limits::NAME_BYTES || name.trim().is_empty() {
            return None;
        }
        let (names, name) = (self.by_sort.entry(sort).or_default(), name.trim());
        names.get(name).cloned().or_else(|| Some(Name::from(name)).inspect(|new| _ = names.insert(new.clone())))
    }

    pub fn note_gap(&mut self, cause: &Error) {
        if self.gaps.len() < 5 {
            self.gaps.push(cause.to_string());
        }
    }

    /// The kind that answers to exactly these names.
    pub fn kind(&mut self, names: Vec<Name>) -> Result<Kind> {
        if let Some(&kind) = self.kind_of.get(&names) {
            return Ok(kind);
        }
        self.room.spend(1)?;
        let kind = self.kinds.len() as Kind;
        self.kinds.push(names.clone());
        self.kind_of.insert(names, kind);
        Ok(kind)
    }

    pub fn of(&self, kind: Kind) -> &[Name] {
        &self.kinds[kind as usize]
    }

    /// Refuses a legend that is empty, or names something that is not here.
    pub fn check(&self, legend: &Legend) -> Result<()> {
        if legend.entries.is_empty() {
            let message = format!("a legend is needed to turn this file's names into symbols{}", self.listing());
            return Err(Error::new(message).with_remedy("give each that matters a symbol", Remedy::Legend(Vec::new())));
        }
        let Some((name, _)) = legend.ranked_names().find(|(name, _)| !self.holds(name)) else { return Ok(()) };
        let error = Error::new(format!("the legend's name {} is not in this file{}", quote(name), self.listing()));
        if name
            .split_once('=')
            .is_some_and(|(property, _)| !self.by_sort.get(&Sort::Property).is_some_and(|all| all.contains(property)))
        {
            return Err(error.with_remedy("give each name an entry of its own", Remedy::SeparateEntries));
        }
        let known: Vec<String> = self.by_sort.values().flatten().map(|name| printable(name)).collect();
        // The listing has shown the choices already, so only a near miss is worth a hint.
        let hinted = error.clone().with_suggestion(name, known);
        Err(if hinted.to_string().contains("did you mean") { hinted } else { error })
    }

    fn holds(&self, name: &str) -> bool {
        let is_layer = |name: &str| self.by_sort.get(&Sort::Layer).is_some_and(|layers| layers.contains(name));
        let is_any = |name: &str| self.by_sort.values().any(|names| names.contains(name));
        is_any(name) || name.match_indices('/').any(|(at, _)| is_layer(&name[..at]) && is_any(&name[at + 1..]))
    }

    fn listing(&self) -> String {
        let mut text = String::from(if self.by_sort.is_empty() { "; it holds no names" } else { "; it holds" });
        for (sort, names) in &self.by_sort {
            let mut names: Vec<&str> = names.iter().map(|name| &**name).collect();
            names.sort_by_key(|name| {
                let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
                (stem, name.len(), *name)
            });
            text += &format!("\n  {}: {}", sort.heading(), list(&names));
        }
        self.gaps.iter().fold(text, |text, gap| format!("{text}\n  and perhaps more, but {gap}"))
    }
}

/// Names for a message, cut short if there are very many.
pub fn list(names: &[impl AsRef<str>]) -> String {
    let shown: Vec<String> = names.iter().take(LISTED).map(|name| printable(name.as_ref())).collect();
    match names.len() - shown.len() {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}

/// A file's text for a message. A name is shown whole, since the legend needs it.
pub fn printable(text: &str) -> String {
    gridwalk_text::clipped_to(text, limits::NAME_BYTES)
}

pub fn quote(text: &str) -> String {
    format!("`{}`", printable(text))
}
