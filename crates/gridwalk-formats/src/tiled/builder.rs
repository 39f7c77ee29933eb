//! From Tiled's layers and objects to those of a scene.

use gridwalk::{Error, Result};
use rustc_hash::FxHashMap;

use super::model::{self, Chunk, Object, Template};
use super::tilesets::{TileRef, Tilesets};
use super::{data, parse_either, tmx};
use crate::limits::{self, Allowance};
use crate::linked::Links;
use crate::names::{Name, Names, Sort, quote};
use crate::scene::{Block, Layer, Point, Thing, add};

pub struct Builder {
    pub tilesets: Tilesets,
    pub links: Links,
    pub names: Names,
    pub templates: FxHashMap<String, (Object, Option<TileRef>)>,
    pub room: Allowance,
    pub size: Option<[u32; 2]>,
    pub cell: Point,
    /// Only an isometric map has one.
    pub slant: Option<f64>,
    pub layers: Vec<Layer>,
}

impl Builder {
    pub fn add_layer(&mut self, source: model::Layer, groups: &[Name], offset: Point) -> Result<()> {
        if source.sort == "imagelayer" {
            return Ok(());
        }
        let own = [&source.name, &source.class].map(|name| self.names.add(Sort::Layer, name));
        let names = groups
            .iter()
            .cloned()
            .chain(own.into_iter().flatten())
            .chain(source.properties.names(&mut self.names))
            .collect();
        // On an isometric map an offset lifts a layer on the screen, and leaves it in its cells.
        let offset = if self.slant.is_some() { offset } else { add(offset, [source.offsetx, source.offsety]) };
        let mut layer = Layer::new(names, self.cell, add(offset, [source.x * self.cell[0], source.y * self.cell[1]]));
        let fault = |cause: &str| Error::new(format!("the layer {} cannot be read: {cause}", quote(&source.name)));
        let mut chunks = source.chunks;
        match (source.data, self.size) {
            (Some(data), size) => {
                let [width, height] = size.unwrap_or_default();
                let (width, height) = (source.width.unwrap_or(width), source.height.unwrap_or(height));
                chunks.push(Chunk { x: 0, y: 0, width, height, data });
            }
            (None, Some(_)) if source.sort == "tilelayer" && chunks.is_empty() => return Err(fault("it has no data")),
            (None, _) => {}
        }
        for chunk in chunks {
            let cells = (chunk.width as usize).saturating_mul(chunk.height as usize).min(limits::LEVEL_CELLS);
            // Its ids are held twice while they are unpacked.
            self.links.room.afford(cells, 8)?;
            self.links.room = self.links.room.less(cells, 4)?;
            layer.blocks.push(self.block(chunk, &source.compression).map_err(|error| fault(error.message()))?);
        }
        layer.objects = source.objects.into_iter().map(|object| self.object(object)).collect::<Result<_>>()?;
        source.layers.into_iter().try_for_each(|inner| self.add_layer(inner, &layer.names, offset))?;
        self.layers.push(layer);
        Ok(())
    }

    fn block(&mut self, chunk: Chunk, compression: &str) -> Result<Block> {
        let (width, height) = (chunk.width as usize, chunk.height as usize);
        Allowance::new(limits::LEVEL_CELLS, "cells in a level").spend(width.saturating_mul(height))?;
        self.room.spend(width * height)?;
        let mut kinds = data::ids(chunk.data, compression, width * height)?;
        for id in &mut kinds {
            *id = self.tilesets.kind(*id, &mut self.names)?;
        }
        Ok(Block { corner: [chunk.x, chunk.y].map(f64::from), width, kinds })
    }

    fn object(&mut self, mut object: Object) -> Result<Thing> {
        let mut place = object.gid.and_then(|id| self.tilesets.find(id));
        if let Some(link) = object.template.take() {
            let (template, its_tile) = self.template(link)?;
            place = if object.gid.is_some() { place } else { *its_tile };
            object = object.based_on(template);
        }
        let sprite = place.map(|place| self.tilesets.get(place));
        let (mut names, tile) =
            (self.tilesets.ids(object.gid, place, &mut self.names), sprite.and_then(|(_, tile)| tile));
        // What an object says of itself replaces what its tile says.
        let class = [&object.class, &object.type_name]
            .into_iter()
            .flatten()
            .find_map(|name| self.names.add(Sort::Object, name));
        names.extend(class.or_else(|| tile?.class_name(&mut self.names)));
        names.extend(object.name.as_ref().and_then(|name| self.names.add(Sort::Object, name)));
        let properties =
            tile.iter().fold(std::mem::take(&mut object.properties), |own, tile| own.over(&tile.properties));
        // A cell takes four bytes, and a corner sixteen.
        self.room.spend(4 * object.vertex_count() + properties.bytes() / 4)?;
        names.extend(properties.names(&mut self.names));
        let (shape, foot) = object.shape(sprite, self.cell, self.slant);
        Ok(Thing { kind: self.names.kind(names)?, shape, foot })
    }

    fn template(&mut self, link: String) -> Result<&(Object, Option<TileRef>)> {
        if !self.templates.contains_key(&link) {
            let Template { tileset, mut object } = self.links.read(&link, |text| parse_either(text, tmx::template))?;
            let adopt = |(id, set)| self.tilesets.adopt(id, set, &link, &mut self.links, &mut self.names);
            let (place, id) = object.gid.zip(tileset).and_then(adopt).unzip();
            // A tile that the map has no id for still stands as a tile does.
            object.gid = object.gid.map(|_| id.unwrap_or(0));
            self.templates.insert(link.clone(), (object, place));
        }
        Ok(&self.templates[&link])
    }
}
