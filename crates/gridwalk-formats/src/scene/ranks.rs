//! Which entries of a legend name the things in a layer.

use rustc_hash::FxHashMap;

use super::{Layer, Thing};
use crate::Legend;
use crate::names::{Kind, Name, Names};

type Table<'a> = FxHashMap<&'a str, u16>;

pub struct Ranks<'a> {
    names: &'a Names,
    /// The rank of the last entry with each name.
    of_name: Table<'a>,
    /// The entries written `LAYER/NAME`, by layer.
    within: FxHashMap<&'a str, Table<'a>>,
}

/// A layer, and the rank of the last entry that names each kind in it; 0 if none does.
pub struct Ranked<'a> {
    pub layer: &'a Layer,
    pub ranks: FxHashMap<Kind, u16>,
    pub shows_tiles: bool,
}

impl<'a> Ranks<'a> {
    pub fn new(legend: &'a Legend, names: &'a Names) -> Ranks<'a> {
        let mut within: FxHashMap<_, Table> = FxHashMap::default();
        for (name, rank) in legend.ranked_names() {
            for (at, _) in name.match_indices('/') {
                within.entry(&name[..at]).or_default().insert(&name[at + 1..], rank);
            }
        }
        Ranks { names, of_name: legend.ranked_names().collect(), within }
    }

    pub fn rank<'l>(&self, layer: &'l Layer) -> Ranked<'l> {
        let (tables, mut ranks) = (self.tables(layer), FxHashMap::default());
        let whole = matching(&tables, layer.own_names()).max().unwrap_or(0);
        let mut rank =
            |kind| *ranks.entry(kind).or_insert_with(|| matching(&tables, self.names.of(kind)).fold(whole, u16::max));
        let shows_tiles = layer.tiles().map(|(kind, _)| rank(kind)).max() > Some(0);
        for thing in &layer.objects {
            rank(thing.kind);
        }
        Ranked { layer, ranks, shows_tiles }
    }

    fn tables(&self, layer: &Layer) -> Vec<&Table<'a>> {
        layer.names.iter().filter_map(|name| self.within.get(&**name)).chain([&self.of_name]).collect()
    }
}

fn matching(tables: &[&Table], names: &[Name]) -> impl Iterator<Item = u16> {
    tables.iter().flat_map(|table| names.iter().filter_map(|name| table.get(&**name).copied()))
}

impl Layer {
    fn own_names(&self) -> &[Name] {
        if self.is_decoration { &[] } else { &self.names }
    }
}

impl Ranked<'_> {
    pub fn shows_anything(&self) -> bool {
        self.ranks.values().any(|&rank| rank > 0)
    }

    pub fn named_objects(&self) -> impl Iterator<Item = (&Thing, u16)> {
        self.layer.objects.iter().map(|thing| (thing, self.ranks[&thing.kind])).filter(|&(_, rank)| rank > 0)
    }
}
