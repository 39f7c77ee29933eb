//! Every one of 26 keys, with their doors, in a maze.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::{Case, Family};
use crate::grid::{Grid, ORTHOGONAL};
use crate::points::Floor;

pub const FAMILY: Family = Family {
    name: "vault",
    rules: |_| super::parsed(include_str!("../../rules/vault.toml")),
    cases: |_| {
        (1..=6)
            .map(|seed| Case { has_peer: false, ..Case::hard(format!("81, seed {seed}"), vault(39, 26, seed)) })
            .collect()
    },
    peer: |_, _| None,
    expert,
};

/// Four mazes of this side that meet in the middle. Keys lie in dead ends, and each door is placed where its key can
/// be fetched first.
pub fn vault(quarter: i32, keys: u8, seed: u64) -> Grid {
    let (mut rng, middle) = (fastrand::Rng::with_seed(seed), quarter + 1);
    let mazes = [0, 1, 2, 3].map(|index| Grid::maze(quarter, 4 * seed + index));
    let mut grid = Grid::from_fn(2 * middle + 1, 2 * middle + 1, |row, col| {
        let maze = &mazes[usize::from(row < middle) * 2 + usize::from(col < middle)];
        maze.get((row - middle).abs() - 1, (col - middle).abs() - 1).unwrap_or(b'#')
    });
    ORTHOGONAL.iter().for_each(|(row, col)| grid.set(middle + row, middle + col, b'.'));
    grid.set(middle, middle, b'@');
    let exits =
        |grid: &Grid, row, col| ORTHOGONAL.iter().filter(|(dr, dc)| grid.get(row + dr, col + dc) != Some(b'#')).count();
    for (symbol, wanted) in (0..keys).map(|key| (b'a' + key, 1)).chain((0..keys).map(|door| (b'A' + door, 2))) {
        loop {
            let (row, col) = (rng.i32(1..2 * middle), rng.i32(1..2 * middle));
            if grid.get(row, col) == Some(b'.')
                && exits(&grid, row, col) == wanted
                && (row - middle).abs().max((col - middle).abs()) > 1
            {
                grid.set(row, col, symbol);
                if can_be_emptied(&grid) {
                    break;
                }
                grid.set(row, col, b'.');
            }
        }
    }
    grid
}

/// For each key and then the start: the other keys, with the steps to them and the keys needed or met on the way.
fn ways(grid: &Grid) -> Vec<Vec<(u32, u32, u32)>> {
    let mut floor = Floor::new(grid);
    let mut points = floor.places(|cell| cell.is_ascii_lowercase() || cell == b'@');
    points.sort_by_key(|&place| floor.cells[place].wrapping_sub(b'a'));
    let from = |place| {
        let mut ways = Vec::new();
        floor.spread(place, |_, cell, steps, needed| {
            ways.extend(cell.is_ascii_lowercase().then(|| (u32::from(cell - b'a'), steps, needed)));
            Some(if cell == b'@' { needed } else { needed | 1 << (cell.to_ascii_lowercase() - b'a') })
        });
        ways
    };
    points.into_iter().map(from).collect()
}

fn can_be_emptied(grid: &Grid) -> bool {
    let ways = ways(grid).pop().unwrap_or_default();
    let fetch = |held: u32, _| ways.iter().filter(|way| way.2 & !held == 0).fold(held, |held, way| held | 1 << way.0);
    ways.iter().fold(0, fetch).count_ones() as usize == ways.len()
}

/// Dijkstra's search over (last key, keys held). It counts on there being one way between two keys.
fn expert(grid: &Grid, _: u8) -> Option<u32> {
    let ways = ways(grid);
    let (keys, mut best) = (ways.len() as u32 - 1, FxHashMap::default());
    let mut heap = BinaryHeap::from([Reverse(u64::from(keys))]);
    while let Some(Reverse(entry)) = heap.pop() {
        let (steps, state) = ((entry >> 32) as u32, entry as u32);
        let held = state >> 5;
        if held.count_ones() == keys {
            return Some(steps);
        } else if best.get(&state).is_some_and(|&known| known < steps) {
            continue;
        }
        for &(key, more, _) in
            ways[state as usize % 32].iter().filter(|&&(key, _, needed)| (held >> key & 1) | (needed & !held) == 0)
        {
            let (state, steps) = ((held | 1 << key) << 5 | key, steps + more);
            let known = best.entry(state).or_insert(u32::MAX);
            if steps < *known {
                *known = steps;
                heap.push(Reverse(u64::from(steps) << 32 | u64::from(state)));
            }
        }
    }
    None
}
