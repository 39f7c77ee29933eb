//! What stands in the way of a step besides the tile that it lands on: a thin wall, or the agent's own bulk.

use std::sync::OnceLock;

use super::{Block, Choice, Way, World};
use crate::rules::model::Ground;
use crate::space::geometry::ORTHOGONAL;
use crate::{Cell, Offset};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Footing {
    Clear,
    Deadly,
    Blocked(Block),
}

/// Footings from the best to the worst. A body has the worst of any cell that it covers.
pub(crate) const GRADES: [Footing; 3] = [Footing::Clear, Footing::Deadly, Footing::Blocked(Block::Bulk)];

/// An agent that covers more than one cell.
pub(crate) struct Body {
    pub rows: usize,
    pub cols: usize,
    grades: OnceLock<Vec<u8>>,
}

impl Body {
    pub fn new(rows: usize, cols: usize) -> Body {
        Body { rows, cols, grades: OnceLock::new() }
    }

    /// For each cell, which of [`GRADES`] the body has with its top left there.
    pub fn grades(&self, world: &World) -> &[u8] {
        self.grades.get_or_init(|| {
            let (space, severity) = (world.space, |tile| severity(world.tiles[tile].ground));
            let mut cells = world.map.store().bytes_by_id(severity);
            let beyond = |wraps: bool| (!wraps).then(|| severity(world.tiles.outside.tile));
            let spare = &mut Vec::new();
            for row in cells.chunks_mut(space.cols) {
                take_worst_ahead(row, 1, self.cols, beyond(space.grid.wraps_left_right), spare);
            }
            for floor in cells.chunks_mut(space.height * space.cols) {
                take_worst_ahead(floor, space.cols, self.rows, beyond(space.grid.wraps_up_down), spare);
            }
            cells
        })
    }
}

/// Which of [`GRADES`] stands for this ground.
pub(crate) fn severity(ground: Ground) -> u8 {
    match ground {
        Ground::Floor => 0,
        Ground::Deadly => 1,
        Ground::Wall => 2,
    }
}

/// Gives each cell the greatest of `span` cells, `stride` apart, from it on. Past the end lies `beyond`, or else the
/// beginning again. The reach doubles with each pass.
fn take_worst_ahead(cells: &mut [u8], stride: usize, span: usize, beyond: Option<u8>, spare: &mut Vec<u8>) {
    let (span, mut reach) = (span.min(cells.len() / stride + 1), 1);
    while reach < span {
        let ahead = reach.min(span - reach);
        let (first, rest) = cells.split_at(ahead * stride);
        spare.clear();
        spare.extend_from_slice(rest);
        match beyond {
            Some(beyond) => spare.resize(cells.len(), beyond),
            None => spare.extend_from_slice(first),
        }
        cells.iter_mut().zip(&*spare).for_each(|(cell, &other)| *cell = other.max(*cell));
        reach += ahead;
    }
}

impl World {
    /// For one step of a choice.
    #[inline]
    pub fn footing(&self, from: Cell, choice: Choice) -> Footing {
        match (choice.way, &self.body) {
            (Way::Step, _) if self.space.comes_round(choice.dir) => Footing::Blocked(Block::Round),
            (Way::Step, _) if self.is_walled(from, choice.dir) => Footing::Blocked(Block::ThinWall),
            (_, None) => Footing::Clear,
            (way, Some(body)) => match self.map.index(self.target(from, choice)) {
                Some(index) => GRADES[usize::from(body.grades(self)[index])],
                None if way == Way::Step && self.may_overhang(choice.dir) => self.overhanging(body, from, choice.dir),
                None => Footing::Clear,
            },
        }
    }

    /// The footing of an agent that stands on a cell of the map.
    pub fn standing_footing(&self, index: usize) -> Footing {
        self.body.as_ref().map_or(Footing::Clear, |body| GRADES[usize::from(body.grades(self)[index])])
    }

    /// Whether a step that takes the agent's cell off a deadly edge might be blocked by what the rest of it covers.
    /// One cell in a straight line covers nothing new on the map.
    pub fn may_overhang(&self, step: Offset) -> bool {
        self.body.is_some() && self.file().outside == Ground::Deadly && step.rows.abs() + step.cols.abs() > 1
    }

    fn overhanging(&self, body: &Body, from: Cell, step: Offset) -> Footing {
        // An agent that has stood anywhere is no larger than the map, but where that wraps.
        let [rows, cols] = [body.rows.min(self.space.height), body.cols.min(self.space.cols)].map(|side| side as i32);
        let mut parts =
            (0..rows).flat_map(|row| (0..cols).map(move |col| Offset::new(step.rows + row, step.cols + col)));
        let is_wall = |part| self.tiles[self.spot(self.space.step(from, part)).tile].ground == Ground::Wall;
        if parts.any(is_wall) { Footing::Blocked(Block::Bulk) } else { Footing::Clear }
    }

    /// Whether thin walls stop a step from a cell of the map.
    #[inline]
    pub fn is_walled(&self, from: Cell, step: Offset) -> bool {
        self.map.has_thin_walls()
            && match self.space.sides(step) {
                Some(sides) => sides.into_iter().all(|side| self.is_corner_walled(from, step, side)),
                None => ORTHOGONAL.contains(&step) && self.crosses_wall(from, step),
            }
    }

    /// Whether the way round the corner of a diagonal step, by this side of it, crosses a thin wall.
    pub fn is_corner_walled(&self, from: Cell, step: Offset, side: Offset) -> bool {
        let onward = Offset::new(step.rows - side.rows, step.cols - side.cols);
        self.crosses_wall(from, side) || self.crosses_wall(self.space.step(from, side), onward)
    }

    fn crosses_wall(&self, from: Cell, side: Offset) -> bool {
        self.map.has_thin_wall(from, side)
            || (self.space.wraps() && self.map.has_thin_wall(self.space.step(from, side), side.opposite()))
    }
}
