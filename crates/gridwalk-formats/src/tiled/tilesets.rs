//! What tilesets say of a tile: its names, and how it stands as an object.

use std::path::Path;

use gridwalk::Result;
use rustc_hash::FxHashMap;

use super::model::{Tile, Tileset};
use super::{parse_either, tmx};
use crate::linked::{Links, resolve};
use crate::names::{EMPTY, Kind, Name, Names, Sort, printable};

/// The top four bits of an id flip and turn its tile.
const ID_BITS: u32 = 0x0FFF_FFFF;

pub struct Tilesets {
    /// The map's own by rising first id, and then those that only templates name.
    sets: Vec<Loaded>,
    listed: usize,
    kinds: FxHashMap<u32, Kind>,
}

struct Loaded {
    set: Tileset,
    tiles: FxHashMap<u32, Tile>,
}

/// A tile, by its tileset's place and its id there.
#[derive(Clone, Copy)]
pub struct TileRef {
    set: usize,
    id: u32,
}

impl Loaded {
    /// A tileset that cannot be read costs only what it says of its tiles.
    fn new(mut set: Tileset, links: &mut Links, names: &mut Names) -> Loaded {
        if let Some(source) = set.source.take() {
            let external = links.read(&source, |text| parse_either(text, tmx::tileset)).unwrap_or_else(|cause| {
                names.note_gap(&cause);
                let stem = Path::new(&source).file_stem().unwrap_or_default();
                Tileset { name: stem.to_string_lossy().into_owned(), ..Tileset::default() }
            });
            set = Tileset { firstgid: set.firstgid, source: Some(resolve("map", &source)), ..external };
        }
        set.name = printable(&set.name);
        let mut tiles: FxHashMap<u32, Tile> = set.tiles.drain(..).map(|tile| (tile.id, tile)).collect();
        for (id, properties) in std::mem::take(&mut set.tileproperties) {
            tiles.entry(id).or_default().properties = properties;
        }
        // A legend may name them, though the map does not use them.
        tiles.values().for_each(|tile| drop((tile.class_name(names), tile.properties.names(names))));
        Loaded { set, tiles }
    }
}

impl Tile {
    pub fn class_name(&self, names: &mut Names) -> Option<Name> {
        names.add(Sort::TileClass, self.class.as_ref().or(self.type_name.as_ref())?)
    }
}

impl Tilesets {
    pub fn load(listed: Vec<Tileset>, links: &mut Links, names: &mut Names) -> Tilesets {
        let mut sets: Vec<_> = listed.into_iter().map(|set| Loaded::new(set, links, names)).collect();
        sets.sort_by_key(|loaded| loaded.set.firstgid);
        Tilesets { listed: sets.len(), sets, kinds: FxHashMap::default() }
    }

    /// The kind of a tile in a layer.
    pub fn kind(&mut self, id: u32, names: &mut Names) -> Result<Kind> {
        let id = id & ID_BITS;
        if id == 0 {
            return Ok(EMPTY);
        }
        if let Some(&kind) = self.kinds.get(&id) {
            return Ok(kind);
        }
        let place = self.find(id);
        let mut own = self.ids(Some(id), place, names);
        if let Some(tile) = place.and_then(|place| self.get(place).1) {
            own.extend(tile.class_name(names).into_iter().chain(tile.properties.names(names)));
        }
        names.kind(own).inspect(|&kind| _ = self.kinds.insert(id, kind))
    }

    /// The names that a tile has by its id in the map, and by that in its tileset.
    pub fn ids(&self, id: Option<u32>, place: Option<TileRef>, names: &mut Names) -> Vec<Name> {
        let id =
            id.map(|id| id & ID_BITS).filter(|&id| id != 0).and_then(|id| names.add(Sort::TileId, &id.to_string()));
        let local = place.map(|TileRef { set, id }| format!("{}:{id}", self.sets[set].set.name));
        id.into_iter().chain(local.and_then(|name| names.add(Sort::TileInTileset, &name))).collect()
    }

    pub fn find(&self, id: u32) -> Option<TileRef> {
        let id = Some(id & ID_BITS).filter(|&id| id != 0)?;
        let set = self.sets[..self.listed].partition_point(|loaded| loaded.set.firstgid <= id).checked_sub(1)?;
        Some(TileRef { set, id: id - self.sets[set].set.firstgid })
    }

    pub fn get(&self, TileRef { set, id }: TileRef) -> (&Tileset, Option<&Tile>) {
        (&self.sets[set].set, self.sets[set].tiles.get(&id))
    }

    /// The tile that the template at `link` means by `id`, and the map's id for it, which is 0 if the map has none.
    pub fn adopt(
        &mut self,
        id: u32,
        mut copy: Tileset,
        link: &str,
        links: &mut Links,
        names: &mut Names,
    ) -> Option<(TileRef, u32)> {
        let id = (id & ID_BITS).checked_sub(copy.firstgid)?;
        copy.source = copy.source.map(|source| resolve(link, &source));
        let source = copy.source.as_deref().map(Path::new);
        let is_same = |loaded: &Loaded| source.is_some() && loaded.set.source.as_deref().map(Path::new) == source;
        // Files get moved, and a template's link is then stale where the map's is not.
        let is_stale = copy.source.as_ref().is_some_and(|source| !links.has(source));
        let is_namesake = |loaded: &Loaded| {
            is_stale
                && loaded.set.source.as_deref().and_then(|own| Path::new(own).file_name())
                    == source.and_then(Path::file_name)
        };
        let known = self.sets.iter().position(is_same).or_else(|| self.sets.iter().position(is_namesake));
        let set = known.unwrap_or_else(|| {
            self.sets.push(Loaded::new(copy, links, names));
            self.sets.len() - 1
        });
        Some((TileRef { set, id }, if set < self.listed { id.checked_add(self.sets[set].set.firstgid)? } else { 0 }))
    }
}
