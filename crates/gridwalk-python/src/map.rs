//! Maps, and their bytes for pickling.

use std::collections::HashMap;

use gridwalk::{Cell, Content, Error, Offset, Symbol};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::convert::Result;

/// A cell's thin walls are a byte, with a bit for each of these. `SIDES` in `_layers.py` names them.
const SIDES: [Offset; 4] = [Offset::new(-1, 0), Offset::new(1, 0), Offset::new(0, -1), Offset::new(0, 1)];

#[pyclass(frozen, module = "gridwalk._native")]
pub struct Map(pub gridwalk::Map);

#[derive(Clone, Copy, FromPyObject, IntoPyObject)]
pub enum Token {
    Char(char),
    Number(i64),
}

/// What a cell holds. Older pickles have a number as such.
#[derive(FromPyObject)]
enum Packed {
    Number(i64),
    Text(String),
}

#[pymethods]
impl Map {
    #[staticmethod]
    fn check_size(rows: usize, cols: usize) -> Result<()> {
        Ok(gridwalk::Map::check_size(rows, cols)?)
    }

    /// The reverse of `pack`.
    #[staticmethod]
    fn unpack(rows: usize, cols: usize, symbols: Vec<Packed>, indices: &[u8]) -> Result<Map> {
        gridwalk::Map::check_size(rows, cols)?;
        let width = index_width(symbols.len());
        let index = |bytes: &[u8]| bytes.iter().rfold(0, |high, &byte| high << 8 | usize::from(byte));
        if indices.len() != rows * cols * width || indices.chunks(width).any(|bytes| index(bytes) >= symbols.len()) {
            return Err(Error::new("this pickled map is damaged").into());
        }
        let content = |packed: Packed| match packed {
            Packed::Number(number) => Ok(Symbol::number(number).into()),
            Packed::Text(text) => text.parse(),
        };
        let contents: Vec<Content> = symbols.into_iter().map(content).collect::<gridwalk::Result<_>>()?;
        let content = |cell: Cell| Ok(contents[index(&indices[(cell.row * cols + cell.col) * width..][..width])]);
        Ok(Map(gridwalk::Map::from_contents(rows, cols, content)?))
    }

    /// The size, the distinct contents, and each cell's index among them.
    fn pack<'py>(&self, py: Python<'py>) -> (usize, usize, Vec<String>, Bound<'py, PyBytes>) {
        let (rows, cols) = self.shape();
        let index_of: HashMap<Content, usize> = self.0.contents().zip(0..).collect();
        let width = index_width(index_of.len());
        let cells = (0..rows).flat_map(|row| (0..cols).filter_map(move |col| self.0.content((row, col))));
        let indices: Vec<u8> =
            cells.flat_map(|content| index_of[&content].to_le_bytes().into_iter().take(width)).collect();
        let texts = self.0.contents().map(|content| content.to_string());
        (rows, cols, texts.collect(), PyBytes::new(py, &indices))
    }

    fn floors(&self) -> usize {
        self.0.floors()
    }

    fn thin_walls(&self) -> Option<Vec<u8>> {
        let walls = |cell| (0..4).map(|bit| u8::from(self.0.has_thin_wall(cell, SIDES[bit])) << bit).sum();
        let cells = (0..self.0.rows()).flat_map(|row| (0..self.0.cols()).map(move |col| (row, col)));
        self.0.has_thin_walls().then(|| cells.map(walls).collect())
    }

    /// The same cells with floors, and with more thin walls.
    fn with_layers(&self, floors: usize, thin_walls: Option<&[u8]>) -> Result<Map> {
        let map = self.0.clone().with_floors(floors)?;
        let Some(walls) = thin_walls else { return Ok(Map(map)) };
        Ok(Map(map.with_thin_walls(|cell, side| {
            let byte = walls.get(cell.row * self.0.cols() + cell.col).copied().unwrap_or(0);
            self.0.has_thin_wall(cell, side) || (0..4).any(|bit| SIDES[bit] == side && byte >> bit & 1 == 1)
        })))
    }

    fn shape(&self) -> (usize, usize) {
        (self.0.rows(), self.0.cols())
    }

    fn text(&self) -> String {
        self.0.to_string()
    }
}

fn index_width(symbols: usize) -> usize {
    if symbols <= 256 { 1 } else { 4 }
}
