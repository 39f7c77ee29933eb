//! The walls of a picture, apart from what they mean.

use gridwalk::Cell;

/// Whether each cell of a picture is a wall, in reading order.
pub struct Walls {
    pub cols: usize,
    pub cells: Vec<bool>,
}

impl Walls {
    pub fn rows(&self) -> usize {
        self.cells.len() / self.cols
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.cells[cell.row * self.cols + cell.col]
    }

    /// How thick the walls are: a row crosses many of them, and runs along few.
    pub fn thickness(&self) -> usize {
        let rows = self.cells.chunks(self.cols).step_by(self.rows().div_ceil(256) | 1);
        let mut runs: Vec<usize> =
            rows.flat_map(|row| row.split(|&wall| !wall)).map(<[bool]>::len).filter(|&run| run > 0).collect();
        runs.sort_unstable();
        runs.get(runs.len() / 4).copied().unwrap_or(0)
    }

    /// The corners of the box round each group of walls that touch. Specks are left out.
    pub fn groups(&self) -> Vec<[Cell; 2]> {
        let (mut unseen, mut groups, mut due) = (self.cells.clone(), Vec::new(), Vec::new());
        let (rows, cols) = (self.rows(), self.cols);
        for first in 0..unseen.len() {
            if !std::mem::take(&mut unseen[first]) {
                continue;
            }
            due.push(first as u32);
            let mut group = [Cell::new(first / cols, first % cols); 2];
            while let Some(index) = due.pop() {
                let cell = Cell::new(index as usize / cols, index as usize % cols);
                group = joined(group, [cell; 2]);
                let near = around(cell)
                    .filter(|near| near.row < rows && near.col < cols)
                    .map(|near| near.row * cols + near.col);
                due.extend(near.filter(|&near| std::mem::take(&mut unseen[near])).map(|near| near as u32));
            }
            groups.extend((span(&group) >= 2).then_some(group));
        }
        groups
    }
}

/// The cell and its eight neighbours, of which some may be off the map.
pub fn around(Cell { row, col }: Cell) -> impl Iterator<Item = Cell> {
    (row.saturating_sub(1)..=row + 1)
        .flat_map(move |row| (col.saturating_sub(1)..=col + 1).map(move |col| Cell::new(row, col)))
}

/// The box round two boxes.
pub fn joined([a, b]: [Cell; 2], [c, d]: [Cell; 2]) -> [Cell; 2] {
    [Cell::new(a.row.min(c.row), a.col.min(c.col)), Cell::new(b.row.max(d.row), b.col.max(d.col))]
}

/// A box's longer side, less one.
pub fn span([first, last]: &[Cell; 2]) -> usize {
    (last.row - first.row).max(last.col - first.col)
}
