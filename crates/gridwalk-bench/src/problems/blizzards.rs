//! Across a valley full of storms.

use super::{Case, Family};
use crate::grid::Grid;

pub const FAMILY: Family = Family {
    name: "blizzards",
    rules: |_| super::parsed(include_str!("../../rules/blizzards.toml")),
    cases: |_| {
        [(25, 120), (200, 600)]
            .map(|(rows, cols)| Case::alone(format!("{rows} by {cols}"), valley(rows, cols, 1)))
            .into()
    },
    peer: |_, _| None,
    expert,
};

/// So many rows and columns inside its walls. No storm leaves by the two gaps.
pub fn valley(rows: i32, cols: i32, seed: u64) -> Grid {
    let mut rng = fastrand::Rng::with_seed(seed);
    Grid::from_fn(rows + 2, cols + 2, |row, col| match (row, col) {
        (0, 1) => b'S',
        _ if (row, col) == (rows + 1, cols) => b'G',
        _ if row % (rows + 1) == 0 || col % (cols + 1) == 0 => b'#',
        _ if col == 1 || col == cols => b"..<>"[rng.usize(..4)],
        _ => b".<>^v<>^v"[rng.usize(..9)],
    })
}

fn expert(grid: &Grid, _: u8) -> Option<u32> {
    match grid.cols - 2 {
        ..=128 => cross::<2>(grid),
        _ => cross::<10>(grid),
    }
}

/// Each row is a few words. Storms along a row are rotated, and those along a column are read from another row.
fn cross<const WORDS: usize>(grid: &Grid) -> Option<u32> {
    let (rows, cols) = (grid.rows as usize - 2, grid.cols as usize - 2);
    let (mut storms, mut inside) = ([(); 4].map(|()| vec![[0u64; WORDS]; rows]), [0u64; WORDS]);
    for (row, cells) in grid.cells.chunks(cols + 2).skip(1).take(rows).enumerate() {
        for (storm, symbol) in storms.iter_mut().zip(*b"<>^v") {
            for (word, cells) in storm[row].iter_mut().zip(cells[1..=cols].chunks(64)) {
                *word = cells.iter().rfold(0, |bits, &cell| 2 * bits + u64::from(cell == symbol));
            }
        }
    }
    (0..cols).for_each(|col| inside[col / 64] |= 1 << (col % 64));
    let (last_word, last_bit, [left, right, up, down]) = ((cols - 1) / 64, (cols - 1) % 64, &mut storms);
    let lower = |row: &[u64; WORDS]| -> [u64; WORDS] {
        std::array::from_fn(|at| row[at] >> 1 | row.get(at + 1).map_or(0, |next| next << 63))
    };
    let higher = |row: &[u64; WORDS]| -> [u64; WORDS] {
        std::array::from_fn(|at| row[at] << 1 | if at > 0 { row[at - 1] >> 63 } else { 0 })
    };
    let mut agent = vec![[0u64; WORDS]; rows + 1];
    for minute in 1..=(rows * cols * 4) {
        if agent[rows - 1][last_word] >> last_bit & 1 == 1 {
            return Some(minute as u32);
        }
        let (mut above, mut rising, mut sinking) =
            (std::array::from_fn(|at| u64::from(at == 0)), minute % rows, (rows - minute % rows) % rows);
        for row in 0..rows {
            let ends = (left[row][0] & 1, right[row][last_word] >> last_bit & 1);
            (left[row], right[row]) = (lower(&left[row]), higher(&right[row]));
            left[row][last_word] |= ends.0 << last_bit;
            right[row][0] |= ends.1;
            let own = agent[row];
            let (west, east) = (lower(&own), higher(&own));
            agent[row] = std::array::from_fn(|at| {
                let stormy = left[row][at] | right[row][at] | up[rising][at] | down[sinking][at];
                (own[at] | west[at] | east[at] | above[at] | agent[row + 1][at]) & inside[at] & !stormy
            });
            above = own;
            [rising, sinking] = [rising, sinking].map(|row| if row + 1 == rows { 0 } else { row + 1 });
        }
    }
    None
}
