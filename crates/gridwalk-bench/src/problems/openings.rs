//! Cells that open at given times.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Case, Family};
use crate::grid::{Grid, ORTHOGONAL};

pub const FAMILY: Family = Family {
    name: "openings",
    rules: |_| super::parsed(include_str!("../../rules/openings.toml")),
    cases: |_| [1000, 100_000].map(|last| Case::alone(format!("316, up to {last}"), field(316, last, 1))).into(),
    peer: |_, _| None,
    expert,
};

/// The goal opens last, so that every cell must be searched.
pub fn field(side: i32, last: u32, seed: u64) -> Grid {
    let mut rng = fastrand::Rng::with_seed(seed);
    let time = |index| {
        if index < 2 {
            0
        } else if index == side * side - 1 {
            last
        } else {
            rng.u32(..=last)
        }
    };
    Grid { numbers: (0..side * side).map(time).collect(), ..Grid::scattered(side, 0, seed) }
}

/// Dijkstra's search, where a cell's parity fixes that of its times. The first to find a cell is the earliest.
fn expert(grid: &Grid, _: u8) -> Option<u32> {
    let (mut is_found, mut heap) = (vec![false; grid.cells.len()], BinaryHeap::from([Reverse(0u64)]));
    while let Some(Reverse(entry)) = heap.pop() {
        let (time, row, col) = ((entry >> 32) as u32, (entry >> 16) as u16 as i32, entry as u16 as i32);
        if grid.left_to_go(row, col) == 0 {
            return Some(time);
        }
        for (row, col) in ORTHOGONAL.map(|(down, right)| (row + down, col + right)) {
            if grid.get(row, col).is_some() && !std::mem::replace(&mut is_found[grid.index(row, col)], true) {
                let waited = grid.numbers[grid.index(row, col)].saturating_sub(time + 1).next_multiple_of(2);
                heap.push(Reverse(u64::from(time + 1 + waited) << 32 | (row as u64) << 16 | col as u64));
            }
        }
    }
    None
}
