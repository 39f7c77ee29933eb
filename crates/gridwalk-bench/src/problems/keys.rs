//! Six keys and their doors.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Case, Family};
use crate::grid::{Grid, ORTHOGONAL};
use crate::peer::{self, Graph, Successors};
use crate::points::Floor;

pub const FAMILY: Family = Family {
    name: "keys",
    rules: |_| super::parsed(include_str!("../../rules/keys.toml")),
    cases: |_| {
        [250, 500].map(|side| Case::hard(side, super::solvable(&(FAMILY.rules)(0), |seed| dungeon(side, seed)))).into()
    },
    peer: |Case { grid, .. }, patience| peer::best(&Keys { grid, exit: grid.find(b'1') }, patience),
    expert,
};

/// Scattered walls and keys, and an exit behind all six doors.
pub fn dungeon(side: i32, seed: u64) -> Grid {
    let (mut grid, mut rng) = (Grid::scattered(side, 25, seed), fastrand::Rng::with_seed(!seed));
    for (along, door) in (side - 7..).zip(*b"ABCDEF1") {
        grid.set(rng.i32(1..side - 2), rng.i32(0..side), if door == b'1' { b'.' } else { door.to_ascii_lowercase() });
        grid.set(side - 2, along, b'#');
        grid.set(side - 1, along, door);
    }
    grid.set(0, 0, b'0');
    grid
}

/// The keys held after entering a cell, if it can be entered.
#[inline]
fn keys_after(cell: u8, keys: u8) -> Option<u8> {
    match cell {
        b'#' => None,
        key @ b'a'..=b'f' => Some(keys | 1 << (key - b'a')),
        door @ b'A'..=b'F' if keys >> (door - b'A') & 1 == 0 => None,
        _ => Some(keys),
    }
}

struct Keys<'a> {
    grid: &'a Grid,
    exit: (i32, i32),
}

impl Graph for Keys<'_> {
    type State = (i16, i16, u8);
    const IS_UNWEIGHTED: bool = true;

    fn start(&self) -> Self::State {
        (0, 0, 0)
    }

    fn successors(&self, (row, col, keys): Self::State, into: &mut Successors<Self::State>) {
        for (row, col) in ORTHOGONAL.map(|(dr, dc)| (i32::from(row) + dr, i32::from(col) + dc)) {
            let keys = self.grid.get(row, col).and_then(|cell| keys_after(cell, keys));
            into.extend(keys.map(|keys| ((row as i16, col as i16, keys), 1)));
        }
    }

    fn is_goal(&self, state: Self::State) -> bool {
        self.bound(state) == Some(0)
    }

    fn bound(&self, (row, col, _): Self::State) -> Option<u32> {
        Some(self.exit.0.abs_diff(row.into()) + self.exit.1.abs_diff(col.into()))
    }
}

/// Dijkstra's search over (point, keys), where doors are points too.
fn expert(grid: &Grid, _: u8) -> Option<u32> {
    let mut floor = Floor::new(grid);
    let points = floor.places(|cell| cell != b'.' && cell != b'#');
    let mut ways = vec![Vec::new(); points.len()];
    for (ways, &from) in ways.iter_mut().zip(&points) {
        floor.spread(from, |place, cell, steps, _| {
            ways.push((points.binary_search(&place).ok()?, cell, steps));
            None
        });
    }
    let (mut is_done, mut heap) = (vec![false; points.len() * 64], BinaryHeap::from([Reverse((0, 0, 0u8))]));
    while let Some(Reverse((steps, point, keys))) = heap.pop() {
        if floor.cells[points[point]] == b'1' {
            return Some(steps);
        }
        if !std::mem::replace(&mut is_done[point * 64 + usize::from(keys)], true) {
            let onward = |&(point, cell, more)| Some(Reverse((steps + more, point, keys_after(cell, keys)?)));
            heap.extend(ways[point].iter().filter_map(onward));
        }
    }
    None
}
