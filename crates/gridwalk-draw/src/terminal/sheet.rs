//! Cells set out as characters: shifted lines for hexagons, posts and bars, wrapped edges, and floors side by side.

use gridwalk::{Cell, Offset, Puzzle};
use rustc_hash::FxHashMap;
use unicode_width::UnicodeWidthStr;

use super::fragments::Fragments;
use super::glyphs::{Glyph, WRAPPED_EDGE};
use super::{GREY, Terminal};
use crate::geometry::Geometry;
use crate::palette::{Colour, WRAP};

/// Columns between floors.
const GAP: usize = 3;

/// The glyph on the edge that lies in some direction from a cell.
pub type Crossings = FxHashMap<(Cell, Offset), Glyph>;

/// Pairs are lines, then columns of characters.
pub struct Sheet<'a> {
    puzzle: &'a Puzzle,
    geometry: Geometry,
    terminal: Terminal,
    /// The characters in a cell.
    field: usize,
    pitch: [usize; 2],
    /// Before a floor's first cell.
    rim: [usize; 2],
    /// Of one floor, with its edges.
    size: [usize; 2],
    /// From one floor to the next, with its name.
    spacing: [usize; 2],
    across: usize,
}

impl<'a> Sheet<'a> {
    /// `None` if cells of so many characters do not fit.
    pub fn new(puzzle: &'a Puzzle, field: usize, terminal: Terminal) -> Option<Self> {
        let geometry = Geometry::new(puzzle);
        let Geometry { grid, floors, height, cols, .. } = geometry;
        let wraps = [usize::from(grid.wraps_up_down), usize::from(grid.wraps_left_right)];
        let (pitch, shift) = match grid.hex.map(|hex| hex.shifts_rows()) {
            Some(true) => ([1, field.next_multiple_of(2)], [0, field.div_ceil(2)]),
            Some(false) => ([2, field + 1], [1, 0]),
            None if puzzle.map().has_thin_walls() => ([2, field + 1], [0, 0]),
            None => ([1, field], [0, 0]),
        };
        let (rim, end) =
            if puzzle.map().has_thin_walls() { ([1, 1], [1, 1]) } else { ([wraps[0], 2 * wraps[1]], wraps) };
        let size = [
            rim[0] + (height - 1) * pitch[0] + 1 + shift[0] + end[0],
            rim[1] + (cols - 1) * pitch[1] + field + shift[1] + end[1],
        ];
        let (name_lines, name_width) = if floors > 1 { (1, name(floors - 1).len()) } else { (0, 0) };
        let spacing = [name_lines + size[0] + 1, size[1].max(name_width) + GAP];
        let across = (terminal.columns.saturating_add(GAP) / spacing[1]).min(floors);
        let fits = across > 0 && floors.div_ceil(across) * spacing[0] - 1 <= terminal.rows;
        fits.then_some(Sheet { puzzle, geometry, terminal, field, pitch, rim, size, spacing, across })
    }

    /// `field` writes the characters of one cell.
    pub fn write(&self, text: &mut String, crossings: &Crossings, mut field: impl FnMut(&mut String, Cell)) {
        let mut all = Fragments::default();
        let (fragments, geometry) = (&mut all, self.geometry);
        for (&(cell, edge), glyph) in crossings {
            let (corner, mut at) = (self.corner(geometry.floor(cell)), self.place(cell));
            let axis = usize::from(edge.rows == 0);
            at[axis] = corner[axis] + if edge.rows + edge.cols < 0 { 0 } else { self.size[axis] - 1 };
            self.put(fragments, at, &glyph.text.to_string(), Some(glyph.colour));
        }
        for floor in 0..geometry.floors {
            if geometry.floors > 1 {
                let [line, column] = self.corner(floor);
                self.put(fragments, [line - 1, column], &name(floor), None);
            }
            for cell in geometry.rows_of(floor).flat_map(|row| (0..geometry.cols).map(move |col| Cell::new(row, col))) {
                fragments.put(self.place(cell), self.field, |text| field(text, cell));
            }
            if self.puzzle.map().has_thin_walls() {
                self.put_thin_walls(fragments, floor);
            }
            self.put_wrapped_edges(fragments, floor);
        }
        all.write(text);
    }

    fn put_thin_walls(&self, fragments: &mut Fragments, floor: usize) {
        let ([top, left], Geometry { height, cols, .. }) = (self.corner(floor), self.geometry);
        for (row, col) in (0..=height).flat_map(|row| (0..=cols).map(move |col| (row, col))) {
            let has_wall = |is_across| self.geometry.has_thin_wall(self.puzzle.map(), floor, (row, col), is_across);
            let [line, column] = [top + row * self.pitch[0], left + col * self.pitch[1]];
            let bar = "-".repeat(if col < cols && has_wall(true) { self.field } else { 0 });
            self.put(fragments, [line, column], &format!("+{bar}"), Some(GREY));
            if row < height && has_wall(false) {
                self.put(fragments, [line + 1, column], "|", Some(GREY));
            }
        }
    }

    fn put_wrapped_edges(&self, fragments: &mut Fragments, floor: usize) {
        let ([top, left], [lines, columns], grid) = (self.corner(floor), self.size, self.geometry.grid);
        for line in [top, top + lines - 1].into_iter().filter(|_| grid.wraps_up_down) {
            (left..left + columns).for_each(|column| self.put(fragments, [line, column], "┄", Some(WRAP)));
        }
        for column in [left, left + columns - 1].into_iter().filter(|_| grid.wraps_left_right) {
            let dots = WRAPPED_EDGE.text.to_string();
            (top..top + lines).for_each(|line| self.put(fragments, [line, column], &dots, Some(WRAP)));
        }
    }

    fn put(&self, fragments: &mut Fragments, at: [usize; 2], fragment: &str, ink: Option<Colour>) {
        fragments.put(at, fragment.width(), |text| self.terminal.paint(text, fragment, ink, None));
    }

    /// A floor's top left character, under its name.
    fn corner(&self, floor: usize) -> [usize; 2] {
        let name_lines = usize::from(self.geometry.floors > 1);
        [floor / self.across * self.spacing[0] + name_lines, floor % self.across * self.spacing[1]]
    }

    fn place(&self, cell: Cell) -> [usize; 2] {
        let (corner, halves) = (self.corner(self.geometry.floor(cell)), self.geometry.halves(cell));
        [0, 1].map(|axis| corner[axis] + self.rim[axis] + halves[axis] * self.pitch[axis] / 2)
    }
}

fn name(floor: usize) -> String {
    format!("floor {floor}")
}
