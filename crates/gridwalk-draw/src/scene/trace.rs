//! A route painted cell by cell, for when it is too long or its cells too small for lines.

use gridwalk::{Cell, Halt, Map, Route, Stopped, Watch};

use super::Board;
use super::legend::Key;
use crate::palette::{self, CHANGE, GLOW};
use crate::shape::{Shape, add_block};
use crate::trail::{Motion, follow};

const MOTIONS: [Motion; 3] = [Motion::Move, Motion::Jump, Motion::Forced];
const CHANGED: u8 = MOTIONS.len() as u8 + 1;

/// The width, in the picture's units, of the tint that lets a thin route be found from afar.
const GLOW_WIDTH: f32 = 4.0;

/// A value for each square of `side` by `side` cells; 0 is unpainted.
struct Coat {
    side: usize,
    cols: usize,
    values: Vec<u8>,
}

impl Coat {
    fn new(map: &Map, side: usize, watch: &mut Watch) -> Result<Coat, Stopped> {
        let (rows, cols) = (map.rows().div_ceil(side), map.cols().div_ceil(side));
        watch.reserve(rows * cols)?;
        Ok(Coat { side, cols, values: vec![0; rows * cols] })
    }

    fn paint(&mut self, cell: Cell, value: u8) {
        let old = &mut self.values[cell.row / self.side * self.cols + cell.col / self.side];
        *old = value.max(*old);
    }

    fn blocks(&self, value: u8, colour: palette::Colour, watch: &mut Watch) -> Result<Option<Shape>, Stopped> {
        let mut blocks = Vec::new();
        for (row, values) in self.values.chunks(self.cols).enumerate() {
            watch.work(self.cols)?;
            for (col, _) in values.iter().enumerate().filter(|(_, held)| **held == value) {
                add_block(&mut blocks, Cell::new(row * self.side, col * self.side), self.side, watch)?;
            }
        }
        Ok((!blocks.is_empty()).then_some(Shape::Blocks(blocks, colour)))
    }
}

impl Board<'_> {
    /// Adds the route to the shapes of the tiles.
    pub(super) fn trace(&mut self, route: &Route, tiles: &mut Vec<Shape>) -> Result<(), Halt> {
        let mut coat = Coat::new(self.puzzle.map(), self.layout.stride, self.watch)?;
        let mut glow = Coat::new(self.puzzle.map(), (GLOW_WIDTH / self.layout.cell).ceil() as usize, self.watch)?;
        let (mut from, mut steps, mut changes) = (route.start(), 0, Vec::new());
        follow(self.puzzle, route, self.watch, |frame, watch| {
            let value = Motion::of(from, &frame) as u8 + 1;
            for cell in between(std::mem::replace(&mut from, frame.cell), frame.cell) {
                coat.paint(cell, value);
                glow.paint(cell, 1);
            }
            steps += 1;
            if frame.changes_state && changes.len() < coat.values.len() {
                watch.reserve(size_of::<Cell>())?;
                changes.push(frame.cell);
            }
            Ok(())
        })?;
        // Where most steps change something, marking them would hide the route.
        if changes.len() * 2 < steps {
            changes.into_iter().for_each(|cell| coat.paint(cell, CHANGED));
        }
        tiles.splice(1..1, glow.blocks(1, GLOW, self.watch)?);
        let motions = MOTIONS.map(|motion| (motion as u8 + 1, palette::of_motion(motion), Key::Painted(Some(motion))));
        for (value, colour, key) in motions.into_iter().chain([(CHANGED, CHANGE, Key::Painted(None))]) {
            tiles.extend(coat.blocks(value, colour, self.watch)?.inspect(|_| self.legend.add(key)));
        }
        Ok(())
    }
}

/// The cells of a straight line, after its first.
fn between(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let step = to - from;
    let length = i64::from(step.rows.abs().max(step.cols.abs()).max(1));
    let along = move |start: usize, whole: i32, part: i64| (start as i64 + i64::from(whole) * part / length) as usize;
    (1..=length).map(move |part| Cell::new(along(from.row, step.rows, part), along(from.col, step.cols, part)))
}
