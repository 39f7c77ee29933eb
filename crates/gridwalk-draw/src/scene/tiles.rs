//! The map itself: tiles, grid lines and symbols.

use std::collections::BTreeMap;

use gridwalk::{Cell, Content, Stopped, TileKind};
use rustc_hash::FxHashSet;

use super::Board;
use super::legend::Key;
use crate::content::{Mark, Panel};
use crate::palette::{self, Colour, DEADLY, DISTANT_WALL, FAINT_INK, FLOOR, GRID, INK, PICKUP, SOFTLOCK, WALL};
use crate::shape::{Block, CELL, Outline, Shape, add_block, centre, charge, point};
use crate::symbols::spelled;

impl Board<'_> {
    /// The first shape is the floor, under all the rest. Symbols make way for the route in the `crossed` cells.
    pub(super) fn tiles(&mut self, panel: &Panel, crossed: &FxHashSet<Cell>) -> Result<Vec<Shape>, Stopped> {
        let map = self.puzzle.map();
        let (rows, cols) = (map.rows() as u32, map.cols() as u32);
        let mut shapes = vec![Shape::Blocks(vec![Block { col: 0, row: 0, cols, rows }], FLOOR)];
        let mut blocks = self.coloured_blocks(panel.route.is_some())?;
        let walls = [WALL, DISTANT_WALL].map(|colour| blocks.remove(&colour).map(|walls| Shape::Blocks(walls, colour)));
        shapes.extend(blocks.into_iter().map(|(colour, blocks)| Shape::Blocks(blocks, colour)));
        for (_, cells) in panel.marks.iter().filter(|(mark, _)| *mark == Mark::Softlock) {
            let mut blocks = Vec::new();
            cells.iter().try_for_each(|&cell| add_block(&mut blocks, cell, 1, self.watch))?;
            shapes.push(Shape::Blocks(blocks, SOFTLOCK));
        }
        let (right, bottom) = (cols as f32 * CELL, rows as f32 * CELL);
        if self.layout.is_detailed() {
            let across = (1..rows).map(|row| row as f32 * CELL).map(|y| vec![point(0.0, y), point(right, y)]);
            let down = (1..cols).map(|col| col as f32 * CELL).map(|x| vec![point(x, 0.0), point(x, bottom)]);
            shapes.extend(across.chain(down).map(|line| Outline::Line(line).stroked(GRID, 0.8)));
        }
        shapes.extend(walls.into_iter().flatten());
        let frame = vec![point(0.0, 0.0), point(right, 0.0), point(right, bottom), point(0.0, bottom)];
        if self.layout.is_detailed() {
            shapes.push(Outline::Polygon(frame).stroked(DISTANT_WALL, self.layout.on_map(0.8)));
            let symbol = |cell| self.symbol(cell, crossed.contains(&cell) || self.is_marked_end(cell), None);
            shapes.extend(self.cells().filter_map(symbol));
        }
        charge(shapes.len(), self.watch)?;
        Ok(shapes)
    }

    /// The cells that are drawn, in reading order.
    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let (rows, cols, stride) = (self.puzzle.map().rows(), self.puzzle.map().cols(), self.layout.stride);
        (0..rows).step_by(stride).flat_map(move |row| (0..cols).step_by(stride).map(move |col| Cell::new(row, col)))
    }

    fn coloured_blocks(&mut self, has_route: bool) -> Result<BTreeMap<Colour, Vec<Block>>, Stopped> {
        let numbers = || self.puzzle.map().contents().filter_map(Content::to_f64);
        let (least, most) = (numbers().fold(f64::MAX, f64::min), numbers().fold(f64::MIN, f64::max));
        let share = |number: f64| (most > least).then(|| (number - least) / (most - least));
        let wall = if has_route && self.layout.is_distant() { DISTANT_WALL } else { WALL };
        let mut blocks: BTreeMap<Colour, Vec<Block>> = BTreeMap::new();
        for cell in self.cells() {
            self.watch.work(1)?;
            let (key, colour) = match self.puzzle.tile(cell) {
                TileKind::Wall => (Key::Wall(wall), wall),
                TileKind::Deadly => (Key::Deadly, DEADLY),
                TileKind::Pickup => (Key::Pickup, PICKUP),
                TileKind::Special => match self.symbols.telling(cell) {
                    Some(symbol) => (Key::Special, palette::special(symbol.to_f64().and_then(share).unwrap_or(0.5))),
                    None => continue,
                },
                _ => continue,
            };
            let blocks = blocks.entry(colour).or_insert_with(|| {
                self.legend.add(key);
                Vec::new()
            });
            add_block(blocks, cell, self.layout.stride, self.watch)?;
        }
        Ok(blocks)
    }

    /// A cell's symbol, in its middle or else small in its corner.
    pub(super) fn symbol(&self, cell: Cell, is_aside: bool, colour: Option<Colour>) -> Option<Shape> {
        let kind = self.puzzle.tile(cell);
        let symbol = self.symbols.telling(cell).filter(|_| kind != TileKind::Wall);
        let text = symbol.map(spelled).or((kind == TileKind::Deadly).then(|| "×".to_owned()))?;
        let colour = colour.unwrap_or(if kind == TileKind::Floor { FAINT_INK } else { INK });
        // A start's or a goal's mark shows its letter.
        if self.is_marked_end(cell) && self.symbols.letter(cell).is_some() {
            None
        } else if !is_aside {
            Some(Shape::label(&text, centre(cell), 17.0, 34.0, colour))
        } else if text.chars().count() == 1 {
            Some(Shape::label(&text, centre(cell) + point(-13.0, -12.5), 12.0, 12.0, colour))
        } else if text.contains('.') {
            // In the middle, the route would hide the point.
            Some(Shape::label(&text, centre(cell) + point(-11.0, -13.5), 9.5, 16.0, colour))
        } else {
            Some(Shape::label(&text, centre(cell) + point(0.0, -13.5), 9.5, 34.0, colour))
        }
    }
}
