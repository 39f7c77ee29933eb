//! From an LDtk level to a scene, with the names that the project defines.

use gridwalk::{Error, Result};
use rustc_hash::{FxHashMap, FxHashSet};

use super::model::{self, Definitions, Entity, Tile};
use crate::limits::{self, Allowance};
use crate::names::{EMPTY, Kind, Name, Names, Sort, printable, quote};
use crate::scene::{Block, Layer, Point, Scene, Shape, Thing, add};

type NamesById = FxHashMap<u32, Vec<Name>>;

pub struct Builder {
    pub names: Names,
    default_cell: f64,
    room: Allowance,
    values_by_layer: FxHashMap<String, NamesById>,
    /// Before LDtk 1.0, an entity in a level did not repeat its tags.
    tags_by_entity: FxHashMap<String, Vec<Name>>,
    tilesets: FxHashMap<i64, (String, NamesById)>,
}

impl Builder {
    /// All that the project defines may be named, though a level may not use it.
    pub fn new(definitions: Definitions, default_cell: f64) -> Builder {
        let mut names = Names::new();
        let mut values_by_layer = FxHashMap::default();
        for layer in definitions.layers {
            names.add(Sort::Layer, &layer.identifier);
            let groups: FxHashMap<_, _> =
                layer.int_grid_values_groups.into_iter().map(|group| (Some(group.uid), group.identifier)).collect();
            let values = layer.int_grid_values.into_iter().map(|value| {
                names.add(Sort::IntGridValue, &value.value.to_string());
                let own = value.identifier.iter().chain(groups.get(&value.group_uid).into_iter().flatten());
                (value.value, own.filter_map(|name| names.add(Sort::IntGridValue, name)).collect())
            });
            values_by_layer.insert(layer.identifier, values.collect());
        }
        let mut tags_by_entity = FxHashMap::default();
        for entity in definitions.entities {
            names.add(Sort::Entity, &entity.identifier);
            let tags = entity.tags.iter().filter_map(|tag| names.add(Sort::Tag, tag));
            tags_by_entity.insert(entity.identifier, tags.collect());
        }
        let mut tilesets = FxHashMap::default();
        for tileset in definitions.tilesets {
            let mut tags = NamesById::default();
            for tag in tileset.enum_tags {
                let name = names.add(Sort::Tag, &tag.enum_value_id);
                tag.tile_ids.into_iter().for_each(|id| tags.entry(id).or_default().extend(name.clone()));
            }
            tilesets.insert(tileset.uid, (printable(&tileset.identifier), tags));
        }
        let room = Allowance::new(limits::FILE_CELLS, "names of entities in a file");
        Builder { names, default_cell, room, values_by_layer, tags_by_entity, tilesets }
    }

    pub fn scene(&mut self, level: model::Level) -> Result<Scene> {
        let mut layers = Vec::new();
        for source in level.layer_instances.ok_or_else(|| Error::new("the level has no `layerInstances`"))? {
            let layer = self.layer(&source)?;
            if layer.is_decoration {
                let values = Layer::new(layer.names.clone(), layer.cell, layer.offset);
                layers.push(Layer { blocks: vec![self.int_grid(source)?], ..values });
            }
            layers.push(layer);
        }
        let cell = layers.last().map_or([self.default_cell; 2], |layer| layer.cell);
        Ok(Scene { size: Some([level.px_wid, level.px_hei].map(f64::from)), cell, layers })
    }

    /// The tiles and entities of a layer.
    fn layer(&mut self, source: &model::Layer) -> Result<Layer> {
        let cell = [f64::from(source.grid.get()); 2];
        let names = Vec::from_iter(self.names.add(Sort::Layer, &source.name));
        let mut layer = Layer::new(names, cell, [source.offset_x, source.offset_y]);
        // An IntGrid's automatic tiles may spill into empty cells, so only their own names cover them.
        layer.is_decoration = source.sort == "IntGrid";
        let values = self.values_by_layer.get(&source.name).into_iter().flat_map(|values| values.values().flatten());
        let taken: FxHashSet<Name> = values.cloned().collect();
        let mut kinds = FxHashMap::default();
        for &Tile { px, id } in source.grid_tiles.iter().chain(&source.auto_layer_tiles) {
            let kind = remembered(&mut kinds, id, || self.tile(source.tileset, id, &taken))?;
            layer.loose_tiles.push((kind, px));
        }
        layer.objects =
            source.entity_instances.iter().map(|entity| self.entity(entity, cell)).collect::<Result<_>>()?;
        Ok(layer)
    }

    fn int_grid(&mut self, source: model::Layer) -> Result<Block> {
        let model::Layer { name, width, height, int_grid_csv: mut cells, .. } = source;
        if width.checked_mul(height) != Some(cells.len()) {
            let (name, found) = (quote(&name), cells.len());
            return Err(Error::new(format!(
                "the layer {name} has {found} values in `intGridCsv` for {height} by {width}"
            )));
        }
        let defined = self.values_by_layer.get(&name);
        let mut kinds = FxHashMap::from_iter([(0, EMPTY)]);
        for cell in &mut cells {
            let value = *cell;
            *cell = remembered(&mut kinds, value, || {
                let mut own = defined.and_then(|values| values.get(&value)).cloned().unwrap_or_default();
                own.extend(self.names.add(Sort::IntGridValue, &value.to_string()));
                self.names.kind(own)
            })?;
        }
        Ok(Block { corner: [0.0; 2], width, kinds: cells })
    }

    /// `taken` are the names of the layer's values, which mean those and no tag of the same name.
    fn tile(&mut self, tileset: Option<i64>, id: u32, taken: &FxHashSet<Name>) -> Result<Kind> {
        let mut own = Vec::new();
        if let Some((name, tags)) = tileset.and_then(|uid| self.tilesets.get(&uid)) {
            own.extend(self.names.add(Sort::TileInTileset, &format!("{name}:{id}")));
            own.extend(tags.get(&id).into_iter().flatten().filter(|tag| !taken.contains(*tag)).cloned());
        }
        self.names.kind(own)
    }

    fn entity(&mut self, entity: &Entity, cell: Point) -> Result<Thing> {
        let mut own = Vec::from_iter(self.names.add(Sort::Entity, &entity.name));
        match &entity.tags {
            Some(tags) => own.extend(tags.iter().filter_map(|tag| self.names.add(Sort::Tag, tag))),
            None => own.extend(self.tags_by_entity.get(&entity.name).into_iter().flatten().cloned()),
        }
        self.room.spend(own.len())?;
        let foot = entity.cell.map(|place| [0, 1].map(|axis| (place[axis] + 0.5) * cell[axis]));
        let size = [entity.width, entity.height];
        // Sprites often overhang their cell a little, and are still meant to stand in one.
        let fits_a_cell = size[0] <= 1.5 * cell[0] && size[1] <= 1.5 * cell[1];
        let corners = match (foot, entity.px) {
            (Some(foot), px) if fits_a_cell || px.is_none() => [foot; 2],
            (_, Some(px)) => {
                let corner = [0, 1].map(|axis| px[axis] - entity.pivot[axis] * size[axis]);
                [corner, add(corner, size)]
            }
            _ => return Err(Error::new(format!("the entity {} has no position", quote(&entity.name)))),
        };
        Ok(Thing { kind: self.names.kind(own)?, shape: Shape::Box(corners), foot })
    }
}

fn remembered(kinds: &mut FxHashMap<u32, Kind>, id: u32, make: impl FnOnce() -> Result<Kind>) -> Result<Kind> {
    match kinds.get(&id) {
        Some(&kind) => Ok(kind),
        None => make().inspect(|&kind| _ = kinds.insert(id, kind)),
    }
}
