//! Naming the floor of a cell, for people. Rows are numbered on through the stack, which alone does not tell them.

use gridwalk::{Cell, Map, Offset};

/// How a map's rows are shared among floors. They are counted from 0, as rows are.
#[derive(Clone, Copy, Default)]
pub struct Floors {
    /// Rows in each, if there are several.
    height: Option<usize>,
}

impl Floors {
    pub fn of(map: &Map) -> Floors {
        Floors { height: (map.floors() > 1).then(|| map.rows() / map.floors()) }
    }

    /// The floor whose first row this is.
    pub fn begun_by(self, row: usize) -> Option<usize> {
        self.height.filter(|&height| row.is_multiple_of(height)).map(|height| row / height)
    }

    pub fn cell(self, cell: Cell) -> String {
        self.height.map_or_else(|| cell.to_string(), |height| format!("{cell} on floor {}", cell.row / height))
    }

    pub fn step(self, step: Offset) -> String {
        let rows = step.rows.unsigned_abs() as usize;
        match (self.begun_by(rows).filter(|_| step.cols == 0), step.rows > 0) {
            (None | Some(0), _) => step.to_string(),
            (Some(1), true) => "to the next floor".to_owned(),
            (Some(1), false) => "to the previous floor".to_owned(),
            (Some(floors), is_on) => format!("{floors} floors {}", if is_on { "on" } else { "back" }),
        }
    }

    /// One of the library's reasons, with the floor after each `(row, column)` in it.
    pub fn named_in(self, reason: &str) -> String {
        let with_floor = |part: &str| {
            let (before, pair) = part.strip_suffix(')')?.rsplit_once('(')?;
            let (row, col) = pair.split_once(", ")?;
            Some(format!("{before}{}", self.cell(Cell::new(row.parse().ok()?, col.parse().ok()?))))
        };
        reason.split_inclusive(')').map(|part| with_floor(part).unwrap_or_else(|| part.to_owned())).collect()
    }
}
