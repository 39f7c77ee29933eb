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
    floors: usize,
    /// Of all floors together.
    rows: usize,
    cols: usize,
}

pub fn has_floors(bytes: &[u8]) -> bool {
    Header::read(bytes).is_ok_and(|(header, _)| header.shape.len() == 3)
}

pub fn read(bytes: &[u8], text: Text) -> Result<Vec<Level>> {
    let (header, items) = Header::read(bytes)?;
    let is_text = matches!(header.kind, 'S' | 'U');
    let (floors, rows, cols) = match header.shape[..] {
        [floors, rows, cols] => (floors, rows.saturating_mul(floors), cols),
        [rows, cols] => (1, rows, cols),
        [rows] if is_text => (1, rows, 1),
        _ => {
            let sides: Vec<String> = header.shape.iter().take(8).map(usize::to_string).collect();
            return Err(Error::new(format!(
                "a grid has 2 dimensions, or 3 with floors, and this array has the shape ({})",
                sides.join(", ")
            )));
        }
    };
    Map::check_size(rows, cols)?;
    let promised = (rows * cols) as u128 * header.item_bytes as u128;
    if items.len() as u128 != promised {
        return Err(Error::new(format!("this array's header promises {promised} bytes, and {} follow", items.len())));
    }
    let array = Array { header, items, floors, rows, cols };
    if is_text {
        return text.read(array.as_list()?.as_bytes());
    }
    let map = array.numbers()?.with_floors(floors)?;
    let is_foreign = |symbol| symbol != '∞'.into() && text.rules.is_some_and(|rules| !rules.knows(symbol));
    let may_be_picture = floors > 1 && matches!(cols, 3 | 4) && text.legend.entries.is_empty();
    if may_be_picture && map.symbols().any(is_foreign) {
        return Err(Error::new(
            "this array holds numbers that the rules do not know, and has a colour picture's shape",
        )
        .with_help("a 3-D array is a stack of floors; give a picture as an image, or as one of its channels"));
    }
    text.adopt(map)
}

impl Array<'_> {
    #[inline]
    fn index(&self, Cell { row, col }: Cell) -> usize {
        if !self.header.is_by_columns {
            return row * self.cols + col;
        }
        let height = self.rows / self.floors;
        (col * height + row % height) * self.floors + row / height
    }

    /// Strings as a JSON list: of rows if there is one column, and else of lists of cells, floor by floor.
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
            Ok(if self.cols == 1 && self.floors == 1 { cells } else { format!("[{cells}]") })
        };
        let rows = (0..self.rows).map(row).collect::<Result<Vec<_>>>()?;
        let list = |items: &[String]| format!("[{}]", items.join(",\n "));
        Ok(if self.floors == 1 {
            list(&rows)
        } else {
            list(&Vec::from_iter(rows.chunks(self.rows / self.floors).map(list)))
        })
    }
}
