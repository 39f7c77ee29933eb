//! Seeded maps, in the form that the baselines read.

use fastrand::Rng;
use gridwalk::{Cell, Map, Offset, Symbol};

pub const ORTHOGONAL: [(i32, i32); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

/// What those steps add to a place in rows of this width, with wrapping.
pub fn neighbours(width: usize) -> [usize; 4] {
    [width.wrapping_neg(), width, usize::MAX, 1]
}

#[derive(Clone)]
pub struct Grid {
    pub rows: i32,
    pub cols: i32,
    pub cells: Vec<u8>,
    pub floors: i32,
    /// For each cell, a bit for each of its [`ORTHOGONAL`] sides that has a wall; or empty.
    pub thin_walls: Vec<u8>,
    /// What the cells hold in place of `cells`, unless it is empty.
    pub numbers: Vec<u32>,
}

impl Grid {
    pub fn from_fn(rows: i32, cols: i32, mut symbol: impl FnMut(i32, i32) -> u8) -> Grid {
        let cells = (0..rows * cols).map(|index| symbol(index / cols, index % cols)).collect();
        Grid::of(rows, cols, cells)
    }

    pub fn of(rows: i32, cols: i32, cells: Vec<u8>) -> Grid {
        Grid { rows, cols, cells, floors: 1, thin_walls: Vec::new(), numbers: Vec::new() }
    }

    /// Walls at random, with room to move in the two corners where routes begin and end.
    pub fn scattered(side: i32, percent: u8, seed: u64) -> Grid {
        let mut rng = Rng::with_seed(seed);
        let is_corner = |row: i32, col: i32| row.max(col) < 3 || row.min(col) >= side - 3;
        Grid::from_fn(side, side, |row, col| if rng.u8(..100) < percent && !is_corner(row, col) { b'#' } else { b'.' })
    }

    /// A depth-first maze with passages on the even rows and columns, so that `side` should be odd.
    pub fn maze(side: i32, seed: u64) -> Grid {
        let (mut rng, mut grid) = (Rng::with_seed(seed), Grid::from_fn(side, side, |_, _| b'#'));
        let mut path = vec![(0, 0)];
        grid.set(0, 0, b'.');
        while let Some(&(row, col)) = path.last() {
            let fresh: Vec<_> =
                ORTHOGONAL.iter().filter(|(dr, dc)| grid.get(row + 2 * dr, col + 2 * dc) == Some(b'#')).collect();
            let Some((dr, dc)) = rng.choice(fresh) else {
                path.pop();
                continue;
            };
            grid.set(row + dr, col + dc, b'.');
            grid.set(row + 2 * dr, col + 2 * dc, b'.');
            path.push((row + 2 * dr, col + 2 * dc));
        }
        grid
    }

    /// Shuts the bottom right corner in a room of this side, behind a wall of this thickness.
    pub fn with_room(mut self, room: i32, wall: i32) -> Grid {
        for (row, col) in (0..room + wall).flat_map(|row| (0..room + wall).map(move |col| (row, col))) {
            if row.max(col) >= room {
                self.set(self.rows - 1 - row, self.cols - 1 - col, b'#');
            }
        }
        self
    }

    /// Puts one of these symbols on so many floor cells at random, but not near the two corners.
    pub fn sprinkled(mut self, symbols: &[u8], count: usize, seed: u64) -> Grid {
        let (mut rng, mut left) = (Rng::with_seed(!seed), count);
        while left > 0 {
            let (row, col) = (rng.i32(0..self.rows), rng.i32(0..self.cols));
            if self.get(row, col) == Some(b'.') && row + col > 3 && self.left_to_go(row, col) > 3 {
                self.set(row, col, symbols[rng.usize(..symbols.len())]);
                left -= 1;
            }
        }
        self
    }

    pub fn digits(side: i32, seed: u64) -> Grid {
        let mut rng = Rng::with_seed(seed);
        Grid::from_fn(side, side, |_, _| rng.u8(b'1'..=b'9'))
    }

    #[inline]
    pub fn get(&self, row: i32, col: i32) -> Option<u8> {
        ((0..self.rows).contains(&row) && (0..self.cols).contains(&col)).then(|| self.cells[self.index(row, col)])
    }

    #[inline]
    pub fn index(&self, row: i32, col: i32) -> usize {
        (row * self.cols + col) as usize
    }

    pub fn set(&mut self, row: i32, col: i32, symbol: u8) {
        let index = self.index(row, col);
        self.cells[index] = symbol;
    }

    pub fn find(&self, symbol: u8) -> (i32, i32) {
        let index = self.cells.iter().position(|&cell| cell == symbol).expect("the generator placed it") as i32;
        (index / self.cols, index % self.cols)
    }

    /// Steps to the bottom right corner, walls aside.
    #[inline]
    pub fn left_to_go(&self, row: i32, col: i32) -> u32 {
        (self.rows - 1 - row + self.cols - 1 - col) as u32
    }

    /// The same walls and floor in other symbols, and on its side if `transposed`.
    pub fn disguised(&self, transposed: bool) -> Grid {
        Grid::from_fn(self.rows, self.cols, |row, col| {
            match self.cells[if transposed { self.index(col, row) } else { self.index(row, col) }] {
                b'.' => b'_',
                b'#' => b'X',
                other => other,
            }
        })
    }

    /// One value for each cell inside a margin two cells wide, and the length of a row with its margin.
    pub fn padded<T: Copy>(&self, outside: T, value: impl Fn(u8) -> T) -> (Vec<T>, usize) {
        let (cols, width) = (self.cols as usize, self.cols as usize + 2);
        let mut all = vec![outside; width * (self.rows as usize + 4) + 4];
        for (row, cells) in all[2 * width + 2..].chunks_mut(width).zip(self.cells.chunks(cols)) {
            row.iter_mut().zip(cells).for_each(|(to, &cell)| *to = value(cell));
        }
        (all, width)
    }

    /// A cell's place in such an array.
    pub fn place(&self, (row, col): (i32, i32)) -> usize {
        ((row + 2) * (self.cols + 2) + col + 2) as usize
    }

    /// The places of the top left and the bottom right cell.
    pub fn corners(&self) -> [usize; 2] {
        [(0, 0), (self.rows - 1, self.cols - 1)].map(|cell| self.place(cell))
    }

    pub fn map(&self) -> Map {
        let (rows, cols) = (self.rows as usize, self.cols as usize);
        let map = match self.numbers[..] {
            [] => Map::from_ascii(rows, cols, self.cells.clone()),
            _ => Map::from_fn(rows, cols, |cell| Symbol::number(self.numbers[cell.row * cols + cell.col].into())),
        };
        let map = map.and_then(|map| map.with_floors(self.floors as usize)).expect("generated maps are sound");
        let has_wall = |cell: Cell, side: Offset| {
            let bit = ORTHOGONAL.iter().take_while(|&&step| step != (side.rows, side.cols)).count();
            self.thin_walls[self.index(cell.row as i32, cell.col as i32)] >> bit & 1 == 1
        };
        if self.thin_walls.is_empty() { map } else { map.with_thin_walls(has_wall) }
    }
}
