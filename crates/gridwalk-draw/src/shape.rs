//! The few shapes that every picture is made of, so that all formats look alike.

use std::ops::{Add, Mul, Sub};

use gridwalk::{Cell, Stopped, Watch};
use gridwalk_text::printable;

use crate::font;
use crate::palette::Colour;

/// The side of a cell, in the units of shapes that lie on a map.
pub const CELL: f32 = 40.0;

/// The opacity of the shapes in a veil.
pub const VEILED: f64 = 0.36;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    pub fn unit(self) -> Point {
        self * (1.0 / self.length().max(f32::EPSILON))
    }

    /// A quarter turn to the traveller's right.
    pub fn right(self) -> Point {
        point(-self.y, self.x)
    }

    /// Each coordinate times its own factor.
    pub fn scaled(self, by: Point) -> Point {
        point(self.x * by.x, self.y * by.y)
    }

    pub fn dot(self, other: Point) -> f32 {
        self.x * other.x + self.y * other.y
    }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Point;

    fn mul(self, factor: f32) -> Point {
        point(self.x * factor, self.y * factor)
    }
}

/// Where a group of shapes stands, and how large.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub origin: Point,
    pub zoom: f32,
}

impl Place {
    pub fn apply(self, inner: Point) -> Point {
        self.origin + inner * self.zoom
    }

    pub fn within(self, outer: Place) -> Place {
        Place { origin: outer.apply(self.origin), zoom: self.zoom * outer.zoom }
    }
}

#[derive(Clone, Debug)]
pub enum Outline {
    Line(Vec<Point>),
    /// From the first point to the last, drawn towards the middle one.
    Arc([Point; 3]),
    Polygon(Vec<Point>),
    /// A square by its centre and half its side; a circle once the corners are that round.
    Square {
        centre: Point,
        half: f32,
        corner: f32,
    },
}

impl Outline {
    pub fn circle(centre: Point, radius: f32) -> Outline {
        Outline::Square { centre, half: radius, corner: radius }
    }

    pub fn filled(self, colour: Colour) -> Shape {
        Shape::Fill(self, colour)
    }

    pub fn stroked(self, colour: Colour, width: f32) -> Shape {
        Shape::Stroke { outline: self, colour, width, dash: None }
    }
}

/// Whole cells of one floor: so many columns and rows from a top-left one.
#[derive(Clone, Copy, Debug)]
pub struct Block {
    pub col: u32,
    pub row: u32,
    pub cols: u32,
    pub rows: u32,
}

/// Adds a square of cells to blocks that are in reading order, joining it to the last if it can.
pub fn add_block(blocks: &mut Vec<Block>, cell: Cell, side: usize, watch: &mut Watch) -> Result<(), Stopped> {
    let (col, row, side) = (cell.col as u32, cell.row as u32, side as u32);
    match blocks.last_mut() {
        Some(last) if last.row == row && last.col + last.cols == col => last.cols += side,
        _ => {
            watch.reserve(size_of::<Block>())?;
            blocks.push(Block { col, row, cols: side, rows: side });
        }
    }
    Ok(())
}

/// Counts shapes that have just been made, other than blocks, against the limits.
pub fn charge(shapes: usize, watch: &mut Watch) -> Result<(), Stopped> {
    /// A shape's points or text, and its share of the room that vectors keep spare.
    const BESIDE: usize = 64;
    watch.reserve(shapes * (size_of::<Shape>() + BESIDE))?;
    watch.work(shapes * 64)
}

#[derive(Clone, Debug)]
pub enum Shape {
    Fill(Outline, Colour),
    /// `dash` is the length of a dash and its gap together.
    Stroke {
        outline: Outline,
        colour: Colour,
        width: f32,
        dash: Option<f32>,
    },
    Blocks(Vec<Block>, Colour),
    /// Lines that run right or down, with square ends. Like blocks, they come by the million.
    Bars {
        bars: Vec<[Point; 2]>,
        colour: Colour,
        width: f32,
    },
    /// `at` is halfway up a capital letter, at the text's middle or else its left end.
    Text {
        text: String,
        at: Point,
        size: f32,
        colour: Colour,
        is_centred: bool,
    },
    Group(Place, Vec<Shape>),
    /// Each of these hides only a part of what lies under it: [`VEILED`].
    Veil(Vec<Shape>),
}

impl Shape {
    pub fn text(text: &str, at: Point, size: f32, colour: Colour) -> Shape {
        Shape::Text { text: printable(text), at, size, colour, is_centred: false }
    }

    /// Centred text, made smaller if it would be wider than `room`.
    pub fn label(text: &str, at: Point, size: f32, room: f32, colour: Colour) -> Shape {
        let text = printable(text);
        Shape::Text {
            size: size.min(room / font::width(&text, 1.0).max(f32::EPSILON)),
            text,
            at,
            colour,
            is_centred: true,
        }
    }
}
