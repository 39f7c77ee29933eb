//! How large the cells are, and how the panels are arranged.

use crate::Format;
use crate::geometry::Geometry;
use crate::shape::{CELL, Place, Point, point};

/// The longer side of all the maps together, in the picture's units. Text keeps its size in these.
const SPAN: f32 = 896.0;
const LARGEST_CELL: f32 = 72.0;
const GAP: f32 = 24.0;
const CAPTION_HEIGHT: f32 = 26.0;
const FLOOR_NAME_HEIGHT: f32 = 22.0;

#[derive(Clone, Copy)]
pub struct Layout {
    pub geometry: Geometry,
    /// The side of a cell in the picture's units.
    pub cell: f32,
    /// Pixels to each of the picture's units.
    pub scale: f32,
    /// Only every so many rows and columns are drawn, when there are more than pixels.
    pub stride: usize,
    pub map_size: Point,
    /// Not where a cell is a single pixel.
    pub shows_thin_walls: bool,
    /// Between a panel's caption and its map, for the names of floors.
    pub headroom: f32,
    across: usize,
    down: usize,
    caption_height: f32,
}

impl Layout {
    pub fn new(geometry: Geometry, panels: usize, has_captions: bool, format: Format) -> Layout {
        // A page must fit a screen, which is wider than it is tall.
        let height = if format == Format::Html { SPAN * 0.6 } else { SPAN };
        let geometry = geometry.arranged(point(SPAN, height) * (1.0 / (panels as f32).sqrt()));
        let size = geometry.size();
        let cells = |across: usize| (size.x * across as f32, size.y * panels.div_ceil(across) as f32);
        let fit = |across: usize| (SPAN / cells(across).0).min(height / cells(across).1);
        let across = (1..=panels).max_by(|&one, &other| fit(one).total_cmp(&fit(other))).unwrap_or(1);
        let (side, cell) = (cells(across).0.max(cells(across).1), fit(across).min(LARGEST_CELL));
        let cell = if cell >= 8.0 { cell.floor() } else { cell };
        let (most_pixels, sharpness) = match format {
            Format::Png => (4096.0, 2.0),
            Format::Gif => (1200.0, 1.0),
            Format::Svg | Format::Html => (2400.0, 2.0),
        };
        // An odd stride meets both the walls and the corridors of a maze.
        let stride = if format == Format::Png { (side / most_pixels).ceil() as usize | 1 } else { 1 };
        let wanted = (cell * sharpness).max(24.0).min(most_pixels / side);
        let pixels = wanted.floor().max(1.0) / stride as f32;
        let headroom = if geometry.floors > 1 { FLOOR_NAME_HEIGHT } else { 0.0 };
        Layout {
            geometry,
            cell,
            scale: pixels / cell,
            stride,
            map_size: size * cell,
            shows_thin_walls: pixels >= 2.0 || matches!(format, Format::Svg | Format::Html),
            headroom,
            across,
            down: panels.div_ceil(across),
            caption_height: headroom + if has_captions { CAPTION_HEIGHT } else { 0.0 },
        }
    }

    pub fn cell_pixels(&self) -> f32 {
        (self.cell * self.scale).round()
    }

    /// Whether cells are small when the picture is seen whole, so that the route needs help to stand out.
    pub fn is_distant(&self) -> bool {
        self.cell < 20.0
    }

    /// Whether a route has room for lanes and arrows.
    pub fn has_fine_lines(&self) -> bool {
        self.is_detailed() && self.cell >= 7.0
    }

    /// Whether there is room for symbols and numbers.
    pub fn is_detailed(&self) -> bool {
        self.cell_pixels() >= 16.0
    }

    /// A length in the picture's units as one on the map.
    pub fn on_map(&self, length: f32) -> f32 {
        length * CELL / self.cell
    }

    /// How far on the map a wrapped step and its edge stand out from a floor.
    pub fn beyond_edge(&self) -> f32 {
        let gap = self.geometry.gap() * CELL;
        self.on_map(7.0).min(if self.geometry.floors > 1 { gap.x.min(gap.y) * 0.25 } else { f32::MAX })
    }

    fn pitch(&self) -> Point {
        self.map_size + point(GAP, GAP / 2.0 + self.caption_height)
    }

    pub fn size(&self) -> Point {
        point(self.pitch().x * self.across as f32 - GAP, self.pitch().y * self.down as f32 - GAP / 2.0)
    }

    /// Where a panel's map stands, on a whole pixel, if the panels begin at `corner`.
    pub fn place(&self, panel: usize, corner: Point) -> Place {
        let (col, row) = ((panel % self.across) as f32, (panel / self.across) as f32);
        let origin = corner + point(col * self.pitch().x, row * self.pitch().y + self.caption_height);
        let snap = |length: f32| (length * self.scale).round() / self.scale;
        Place { origin: point(snap(origin.x), snap(origin.y)), zoom: self.cell / CELL }
    }
}
