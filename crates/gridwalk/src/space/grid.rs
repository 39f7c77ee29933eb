//! The shape that a rule file gives the grid.

use std::fmt;

use crate::space::geometry::offsets;
use crate::{Error, Offset, Result};

/// A rule file's `[grid]`. The default is one flat sheet of squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Grid {
    /// How the cells lie, if they are hexagons.
    pub hex: Option<Hex>,
    /// Whether the bottom row lies past the top one.
    pub wraps_up_down: bool,
    /// Whether the last column lies past the first.
    pub wraps_left_right: bool,
    /// Whether the map is a stack of floors.
    pub floors: bool,
    /// Whether a text map is always read as a drawing of posts and bars.
    pub thin_walls: bool,
}

/// Which lines of hexagons are shifted by half a cell, to the right or down. Each floor counts its rows from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Hex {
    /// Rows 1, 3, 5 and so on.
    OddRows,
    /// Rows 0, 2, 4 and so on.
    EvenRows,
    /// Columns 1, 3, 5 and so on.
    OddColumns,
    /// Columns 0, 2, 4 and so on.
    EvenColumns,
}

impl Hex {
    pub(crate) const ALL: [Hex; 4] = [Hex::OddRows, Hex::EvenRows, Hex::OddColumns, Hex::EvenColumns];
    pub(crate) const NAMES: [&str; 4] = ["odd-rows", "even-rows", "odd-columns", "even-columns"];

    /// Whether it is rows that are shifted, so that the hexagons stand on a point.
    pub fn shifts_rows(self) -> bool {
        matches!(self, Hex::OddRows | Hex::EvenRows)
    }

    /// Whether this row of a floor, or this column, is a shifted one.
    pub fn shifts(self, line: usize) -> bool {
        line.is_multiple_of(2) == matches!(self, Hex::EvenRows | Hex::EvenColumns)
    }

    /// The six directions, clockwise.
    pub(crate) fn directions(self) -> &'static [Offset; 6] {
        match self.shifts_rows() {
            true => &const { offsets([(-1, 1), (0, 1), (1, 1), (1, -1), (0, -1), (-1, -1)]) },
            false => &const { offsets([(-1, 0), (-1, 1), (1, 1), (1, 0), (1, -1), (-1, -1)]) },
        }
    }
}

impl Grid {
    /// Refuses a direction that hexagons do not have.
    pub(crate) fn check_direction(self, step: Offset) -> Result<Offset> {
        match self.hex.filter(|hex| step != Offset::STAY && !hex.directions().contains(&step)) {
            None => Ok(step),
            Some(hex) => {
                let straight = if hex.shifts_rows() { "`left` and `right`" } else { "`up` and `down`" };
                Err(Error::new(format!("`{step}` is no direction with `hex = \"{hex}\"`"))
                    .with_help(format!("these hexagons have the four diagonals, {straight}; `around` gives all six")))
            }
        }
    }

    /// Refuses a word of the language that is about squares.
    pub(crate) fn check_squares(self, word: &str) -> Result<()> {
        self.hex.map_or(Ok(()), |_| Err(Error::new(format!("{word} cannot be used with `hex`"))))
    }
}

/// As a rule file spells it: `odd-rows`.
impl fmt::Display for Hex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Hex::NAMES[*self as usize])
    }
}
