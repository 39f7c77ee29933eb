//! Floors side by side, in as many rows as lets their cells be largest.

use super::Geometry;
use crate::shape::{Point, point};

// In the picture's units. Each gives way where floors are many.
const GAP: Point = point(24.0, 32.0);
const NAME_WIDTH: f32 = 56.0;
/// With cells this large, one more floor in a row is better than larger cells.
const AMPLE_CELL: f32 = 36.0;

/// More in a row than this would each be far narrower than a pixel.
const MOST_ACROSS: usize = 1 << 16;

impl Geometry {
    /// Sets the floors out to fill about that much room, in the picture's units.
    pub fn arranged(self, room: Point) -> Geometry {
        let floor = self.extent(self.height, self.cols);
        let share = |across: usize| point(room.x / across as f32, room.y / self.floors.div_ceil(across) as f32);
        let gap = |share: Point| point(GAP.x.min(share.x * 0.25), GAP.y.min(share.y * 0.3));
        let cell = |across: usize| {
            let inside = share(across) - gap(share(across));
            (inside.x / floor.x).min(inside.y / floor.y).min(AMPLE_CELL)
        };
        let best = (1..=self.floors.min(MOST_ACROSS)).max_by(|&one, &other| cell(one).total_cmp(&cell(other)));
        let across = self.floors.div_ceil(self.floors.div_ceil(best.unwrap_or(1)));
        let (cell, share) = (cell(across), share(across));
        let wanted = point(gap(share).x.max(NAME_WIDTH.min(share.x) - floor.x * cell), gap(share).y) * (1.0 / cell);
        // Whole cells keep every floor on whole pixels.
        let whole = |cells: f32, pitch: f32, overhang: f32| (cells / pitch + overhang).ceil() as usize;
        let (pitch, overhang) = (self.pitch(), self.overhang());
        Geometry { across, gap: (whole(wanted.y, pitch.y, overhang.y), whole(wanted.x, pitch.x, overhang.x)), ..self }
    }

    /// Of all the floors together, in cells.
    pub fn size(&self) -> Point {
        let (down, (rows, cols)) = (self.floors.div_ceil(self.across), self.gap);
        self.extent(down * (self.height + rows) - rows, self.across * (self.cols + cols) - cols)
    }

    /// The room between one floor and the next, in cells.
    pub fn gap(&self) -> Point {
        (point(self.gap.1 as f32, self.gap.0 as f32) - self.overhang()).scaled(self.pitch())
    }

    fn extent(&self, rows: usize, cols: usize) -> Point {
        (point(cols as f32, rows as f32) + self.overhang()).scaled(self.pitch())
    }
}
