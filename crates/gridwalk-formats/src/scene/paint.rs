//! Turning a scene into a map, by a legend.

use gridwalk::{Error, Map, Result, Rules, Symbol};
use rustc_hash::FxHashSet;

use super::canvas::{Brush, Canvas, covered};
use super::ranks::{Ranked, Ranks};
use super::{Point, Scene, Shape, add, bounds};
use crate::Legend;
use crate::level::End;
use crate::limits::{self, Allowance, Room};
use crate::names::Names;

/// Paints the levels of one file.
pub struct Painter<'a> {
    legend: &'a Legend,
    ranks: Ranks<'a>,
    /// The legend's symbols that mark a start.
    starts: FxHashSet<Symbol>,
    room: Room,
    cells: Allowance,
    work: Allowance,
    /// The column and the row of its scene at which the last map begins.
    pub origin: Point,
}

impl<'a> Painter<'a> {
    pub fn new(legend: &'a Legend, names: &'a Names, rules: Option<&Rules>, room: Room) -> Result<Painter<'a>> {
        names.check(legend)?;
        let symbols = || legend.entries.iter().map(|&(_, symbol)| symbol);
        let mut starts: FxHashSet<Symbol> = symbols().collect();
        starts.retain(|&symbol| End::Start.is_marked_by(symbol, symbols(), rules));
        let cells = Allowance::new(limits::FILE_CELLS, "cells in a file's levels");
        let work = Allowance::new(limits::COVERED_CELLS, "cells covered by tiles and objects");
        Ok(Painter { legend, ranks: Ranks::new(legend, names), starts, room, cells, work, origin: [0.0; 2] })
    }

    pub fn paint(&mut self, scene: &Scene) -> Result<Map> {
        let layers: Vec<Ranked> = scene.layers.iter().map(|layer| self.ranks.rank(layer)).collect();
        let cell = finest_cell(&layers).unwrap_or(scene.cell);
        let [origin, end] = match scene.size {
            Some(size) => [[0.0; 2], [0, 1].map(|axis| (size[axis] / cell[axis]).ceil())],
            None => extent(&layers, cell),
        };
        self.origin = origin;
        let [cols, rows] = [0, 1].map(|axis| (end[axis] - origin[axis]) as usize);
        if rows.saturating_mul(cols) > limits::LEVEL_CELLS {
            let limit = limits::LEVEL_CELLS;
            return Err(Error::new(format!("a level of {rows} by {cols} is past the limit of {limit} cells")));
        }
        Map::check_size(rows, cols)?;
        self.cells.spend(rows * cols)?;
        self.room.afford(rows * cols, 3)?;
        self.room = self.room.less(rows * cols, 1)?;
        let (ranks, brush) = (vec![0; rows * cols], Brush::Paint);
        let mut canvas = Canvas { rows, cols, origin, cell, ranks, work: &mut self.work, brush };
        let symbol = |rank| self.legend.symbol(rank).unwrap_or(Symbol::Char('.'));
        for ranked in layers.iter().filter(|ranked| ranked.shows_anything()) {
            for (kind, corners) in ranked.layer.tiles().filter(|(kind, _)| ranked.ranks[kind] > 0) {
                canvas.draw(&Shape::Box(corners), [0.0; 2], ranked.ranks[&kind])?;
            }
            for (thing, rank) in ranked.named_objects() {
                // Several starts would let the player choose the best, and even begin beyond a wall.
                match self.starts.contains(&symbol(rank)) {
                    true => canvas.place(thing, ranked.layer.offset, rank)?,
                    false => canvas.draw(&thing.shape, ranked.layer.offset, rank)?,
                }
            }
        }
        Map::from_fn(rows, cols, |cell| symbol(canvas.ranks[cell.row * cols + cell.col]))
    }
}

/// Layers may differ in their grids. The finest that the legend uses loses nothing; tiles count before objects.
fn finest_cell(layers: &[Ranked]) -> Option<Point> {
    let used = layers.iter().filter(|ranked| ranked.shows_anything());
    let finest =
        used.min_by(|a, b| b.shows_tiles.cmp(&a.shows_tiles).then(a.layer.cell[0].total_cmp(&b.layer.cell[0])));
    finest.map(|ranked| ranked.layer.cell)
}

/// The box, in cells, around every tile and the objects that the legend names.
fn extent(layers: &[Ranked], cell: Point) -> [Point; 2] {
    let tiles = layers.iter().flat_map(|ranked| ranked.layer.tiles().map(|(_, corners)| corners));
    let objects = layers.iter().flat_map(|ranked| {
        let corners = |shape: &Shape| bounds(shape.points().iter().map(|&point| add(point, ranked.layer.offset)));
        ranked.named_objects().map(move |(thing, _)| corners(&thing.shape))
    });
    bounds(tiles.chain(objects).flat_map(|[low, high]| {
        let [across, down] = [0, 1].map(|axis| covered(low[axis] / cell[axis], high[axis] / cell[axis]));
        [[across[0], down[0]], [across[1], down[1]]]
    }))
}
