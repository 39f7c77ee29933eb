//! numpy's `.npy` files. The Python package hands its arrays over in this form too.

mod header;
mod numbers;

use gridwalk::{Cell, Error, Map, Result};

use crate::Level;
use crate::text::Text;
use header::Header;

/// The items of an array, with the way to each cell's.
struct Array<'a> {
    header: Header,
    items: &'a [u8],
    rows: usize,
    cols: usize,
}

pub fn read(bytes: &[u8], text: Text) -> Result<Vec<Level>> {
    let (header, items) = Header::read(bytes)?;
    let is_text = matches!(header.kind, 'S' | 'U');
    let (rows, cols) = match header.shape[..] {
        [rows, cols] => (rows, cols),
        [rows] if is_text => (rows, 1),
        _ => {
            let sides: Vec<String> = header.shape.iter().take(8).map(usize::to_string).collect();
            return Err(Error::new(format!(
                "a grid has 2 dimensions, and this array has the shape ({})",
                sides.join(", ")
            )));
        }
    };
    Map::check_size(rows, cols)?;
    let promised = (rows * cols) as u128 * header.item_bytes as u128;
    if items.len() as u128 != promised {
        return Err(Error::new(format!("this array's header promises {promised} bytes, and {} follow", items.len())));
    }
    let array = Array { header, items, rows, cols };
    if is_text { text.read(array.as_list()?.as_bytes()) } else { text.adopt(array.numbers()?) }
}

impl Array<'_> {
    #[inline]
    fn index(&self, Cell { row, col }: Cell) -> usize {
        if self.header.is_by_columns { col * self.rows + row } else { row * self.cols + col }
    }

    /// Strings as a JSON list: of rows if there is one column, and else of lists of cells.
    fn as_list(&self) -> Result<String> {
        let Header { kind, item_bytes, is_big_endian, .. } = self.header;
        let string = |cell: Cell| {
            let item = &self.items[self.index(cell) * item_bytes..][..item_bytes];
            let decode = if is_big_endian { u32::from_be_bytes } else { u32::from_le_bytes };
            let string: Option<String> = match kind {
                'S' => String::from_utf8(item.to_vec()).ok(),
                _ => item.as_chunks().0.iter().map(|&code| char::from_u32(decode(code))).collect(),
            };
            let string = string.ok_or_else(|| Error::new(format!("the cell {cell} holds no text")))?;
            Ok(serde_json::Value::from(string.trim_end_matches('\0')).to_string())
        };
        let row = |row| {
            let cells = (0..self.cols).map(|col| string(Cell::new(row, col))).collect::<Result<Vec<_>>>()?.join(",");
            Ok(if self.cols == 1 { cells } else { format!("[{cells}]") })
        };
        Ok(format!("[{}]", (0..self.rows).map(row).collect::<Result<Vec<_>>>()?.join(",\n ")))
    }
}
