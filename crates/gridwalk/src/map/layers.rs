//! What a map has beside its symbols: floors, and thin walls between cells.

use std::sync::Arc;

use super::Map;
use crate::space::geometry::ORTHOGONAL;
use crate::{Cell, Error, Offset, Result};

impl Map {
    /// The same rows as a stack of floors of one height, the first on top. The rules must have `floors = true`.
    ///
    /// # Errors
    /// If the rows cannot be shared out evenly.
    pub fn with_floors(self, floors: usize) -> Result<Map> {
        if !self.rows.is_multiple_of(floors) {
            let rows = gridwalk_text::count(self.rows, "row");
            return Err(Error::new(format!("{rows} cannot be shared out among {floors} floors of one size")));
        }
        Ok(Map { floors, ..self })
    }

    /// How many floors the rows are shared among; 1 for a flat map.
    pub fn floors(&self) -> usize {
        self.floors
    }

    /// The same cells with thin walls. `has_wall` is asked about each cell and the step up, down, left and right from
    /// it. A wall between two cells stands if either has it, and one on a floor's edge is part of its outer wall, so
    /// call [`Map::with_floors`] first.
    ///
    /// ```
    /// use gridwalk::{Map, Offset};
    ///
    /// let (left, right) = (Offset::new(0, -1), Offset::new(0, 1));
    /// let map = "SG\n..".parse::<Map>()?.with_thin_walls(|cell, side| (cell, side) == ((0, 0).into(), right));
    /// assert!(map.has_thin_wall((0, 1), left));
    /// # Ok::<(), gridwalk::Error>(())
    /// ```
    #[must_use]
    pub fn with_thin_walls(self, mut has_wall: impl FnMut(Cell, Offset) -> bool) -> Map {
        let (mut walls, height) = (vec![0u8; self.len()], self.rows / self.floors);
        for row in 0..self.rows {
            for col in 0..self.cols {
                let (cell, index) = (Cell::new(row, col), row * self.cols + col);
                for (bit, side) in ORTHOGONAL.into_iter().enumerate().filter(|&(_, side)| has_wall(cell, side)) {
                    walls[index] |= 1 << bit;
                    let beyond = cell.plus(side);
                    if let Some(other) = self.index(beyond).filter(|_| beyond.row / height == row / height) {
                        walls[other] |= 1 << (bit ^ 1);
                    }
                }
            }
        }
        Map { thin_walls: Some(Arc::new(walls)), ..self }
    }

    /// Whether this is a map of thin walls, as a drawing of posts and bars is.
    pub fn has_thin_walls(&self) -> bool {
        self.thin_walls.is_some()
    }

    /// Whether a thin wall stands on the side of a cell that this step up, down, left or right would cross.
    pub fn has_thin_wall(&self, cell: impl Into<Cell>, side: Offset) -> bool {
        let place = self.index(cell.into()).zip(ORTHOGONAL.iter().position(|&known| known == side));
        self.thin_walls().zip(place).is_some_and(|(walls, (index, bit))| walls[index] >> bit & 1 == 1)
    }

    /// For each cell, a bit for each of its [`ORTHOGONAL`] sides that has a wall.
    pub(crate) fn thin_walls(&self) -> Option<&[u8]> {
        self.thin_walls.as_deref().map(Vec::as_slice)
    }
}
