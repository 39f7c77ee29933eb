//! The shapes of cells, alone and in blocks.

use gridwalk::{Cell, Hex};

use super::{Geometry, HEXAGON};
use crate::shape::{Block, CELL, Outline, Point, point};

/// From a hexagon's centre to a side, and to a tip.
const TO_SIDE: f32 = CELL * HEXAGON / 2.0;
const TO_TIP: f32 = CELL * 2.0 / 3.0;

/// A part of a [`Block`].
#[derive(Clone, Copy)]
pub enum Patch {
    /// By its top left and bottom right corners.
    Box([Point; 2]),
    /// By its centre.
    Hexagon(Hex, Point),
}

impl Geometry {
    /// Hexagons in a block of several rows are too small to tell apart, so that is a box.
    pub fn patches(&self, block: Block) -> impl Iterator<Item = Patch> {
        let [row, col, rows, cols] = [block.row, block.col, block.rows, block.cols].map(|number| number as usize);
        let hex = self.grid.hex.filter(|_| rows == 1);
        (col..col + if hex.is_some() { cols } else { 1 }).map(move |col| {
            let first = Cell::new(row, col);
            if let Some(hex) = hex {
                return Patch::Hexagon(hex, self.centre(first));
            }
            let (floor, row) = (self.floor(first), row % self.height);
            // A block of sampled cells may overrun its floor, and must not reach the next.
            let within = |end: usize, side: usize| if self.floors > 1 { end.min(side) } else { end };
            let end = point(within(col + cols, self.cols) as f32, within(row + rows, self.height) as f32);
            Patch::Box([self.corner(floor, row, col), self.at(floor, end + self.overhang())])
        })
    }

    /// The corners of every patch are whole multiples of this.
    pub fn grain(&self) -> Point {
        self.by_lines(point(CELL, CELL), point(TO_SIDE, TO_TIP / 2.0))
    }
}

/// A cell's outline, that far inside its sides.
pub fn outline(hex: Option<Hex>, centre: Point, inset: f32) -> Outline {
    let Some(hex) = hex else { return Outline::Square { centre, half: CELL / 2.0 - inset, corner: 2.0 } };
    let corners = [(0.0, -1.0), (1.0, -0.5), (1.0, 0.5), (0.0, 1.0), (-1.0, 0.5), (-1.0, -0.5)].map(|(side, tip)| {
        let (side, tip) = (side * TO_SIDE, tip * TO_TIP);
        centre + if hex.shifts_rows() { point(side, tip) } else { point(tip, side) } * (1.0 - inset / TO_SIDE)
    });
    Outline::Polygon(corners.to_vec())
}

/// Half of a hexagon's width that far above or below its centre; nothing past its top and bottom.
pub fn half_width(hex: Hex, away: f32) -> f32 {
    let slope = 2.0 * TO_SIDE / TO_TIP;
    match hex.shifts_rows() {
        true => ((TO_TIP - away) * slope).clamp(0.0, TO_SIDE),
        false if away <= TO_SIDE => TO_TIP - away / slope,
        false => 0.0,
    }
}
