//! What Tiled and LDtk levels have in common: layers of named tiles and objects, measured in pixels.

mod canvas;
mod paint;
mod ranks;

pub use paint::Painter;

use crate::names::{EMPTY, Kind, Name};

/// Across, then down.
pub type Point = [f64; 2];

pub struct Scene {
    /// `None` for a map without edges, which is cut to what it holds.
    pub size: Option<Point>,
    /// The cell size if no layer decides it.
    pub cell: Point,
    pub layers: Vec<Layer>,
}

pub struct Layer {
    /// Its own names, and those of the groups around it.
    pub names: Vec<Name>,
    pub cell: Point,
    pub offset: Point,
    pub blocks: Vec<Block>,
    /// Tiles that are listed one by one, each with its top left corner.
    pub loose_tiles: Vec<(Kind, Point)>,
    pub objects: Vec<Thing>,
    /// Whether it only decorates another layer, whose names it shares but is not covered by.
    pub is_decoration: bool,
}

pub struct Thing {
    pub kind: Kind,
    pub shape: Shape,
    /// Where it stands, if that is not its middle.
    pub foot: Option<Point>,
}

/// A rectangle of tiles, in reading order.
pub struct Block {
    /// Counted in tiles.
    pub corner: Point,
    pub width: usize,
    pub kinds: Vec<Kind>,
}

pub enum Shape {
    /// Two opposite corners, the top left first. They are the same for a point.
    Box([Point; 2]),
    Polygon(Vec<Point>),
    Line(Vec<Point>),
    /// The cells that hold these points.
    Spots(Vec<Point>),
}

impl Layer {
    pub fn new(names: Vec<Name>, cell: Point, offset: Point) -> Layer {
        Layer {
            names,
            cell,
            offset,
            blocks: Vec::new(),
            loose_tiles: Vec::new(),
            objects: Vec::new(),
            is_decoration: false,
        }
    }

    /// Each tile, with its corners.
    pub fn tiles(&self) -> impl Iterator<Item = (Kind, [Point; 2])> {
        let in_blocks = self.blocks.iter().flat_map(move |block| {
            block.kinds.iter().enumerate().filter(|&(_, &kind)| kind != EMPTY).map(move |(index, &kind)| {
                let place = add(block.corner, [(index % block.width) as f64, (index / block.width) as f64]);
                (kind, [place[0] * self.cell[0], place[1] * self.cell[1]])
            })
        });
        in_blocks.chain(self.loose_tiles.iter().copied()).map(|(kind, corner)| {
            let corner = add(corner, self.offset);
            (kind, [corner, add(corner, self.cell)])
        })
    }
}

impl Shape {
    pub fn points(&self) -> &[Point] {
        match self {
            Shape::Box(corners) => corners,
            Shape::Polygon(points) | Shape::Line(points) | Shape::Spots(points) => points,
        }
    }
}

pub fn add(a: Point, b: Point) -> Point {
    [a[0] + b[0], a[1] + b[1]]
}

/// The corners of the smallest box around the points.
pub fn bounds(points: impl IntoIterator<Item = Point>) -> [Point; 2] {
    points.into_iter().fold([[f64::INFINITY; 2], [f64::NEG_INFINITY; 2]], |[low, high], [x, y]| {
        [[low[0].min(x), low[1].min(y)], [high[0].max(x), high[1].max(y)]]
    })
}
