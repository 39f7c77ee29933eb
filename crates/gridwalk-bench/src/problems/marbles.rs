//! Two marbles on a board that is tilted.

use super::{Case, Family};
use crate::grid::{Grid, neighbours};

pub const FAMILY: Family = Family {
    name: "marbles",
    rules: |_| super::parsed(include_str!("../../rules/marbles.toml")),
    cases: |_| {
        let longest = |percent| (0..300).map(|seed| board(percent, seed)).max_by_key(|grid| expert(grid, 0));
        [15, 30]
            .into_iter()
            .filter_map(|percent| Some(Case::alone(format!("10, {percent}% walls"), longest(percent)?)))
            .collect()
    },
    peer: |_, _| None,
    expert,
};

const SIDE: usize = 10;

pub fn board(percent: u8, seed: u64) -> Grid {
    let (mut rng, side) = (fastrand::Rng::with_seed(seed), SIDE as i32);
    let is_edge = |line: i32| line % (side - 1) == 0;
    let grid =
        Grid::from_fn(
            side,
            side,
            |row, col| if is_edge(row) || is_edge(col) || rng.u8(..100) < percent { b'#' } else { b'.' },
        );
    grid.sprinkled(b"R", 1, seed).sprinkled(b"B", 1, seed).sprinkled(b"O", 1, seed)
}

/// Breadth-first search over the two places, with a bit for each pair.
fn expert(grid: &Grid, _: u8) -> Option<u32> {
    let [red, blue, hole] = [b'R', b'B', b'O'].map(|symbol| grid.find(symbol)).map(|(row, col)| grid.index(row, col));
    let roll = |mut place: usize, step: usize| {
        while place != hole && grid.cells[place.wrapping_add(step)] != b'#' {
            place = place.wrapping_add(step);
        }
        place
    };
    let (mut seen, mut queue, mut taken) = ([0u128; SIDE * SIDE], vec![(red, blue, 0)], 0);
    while let Some(&(red, blue, tilts)) = queue.get(taken).filter(|state| state.2 < 10) {
        taken += 1;
        for step in neighbours(SIDE) {
            let mut ends = [red, blue].map(|marble| roll(marble, step));
            match ends.map(|end| end == hole) {
                [_, true] => continue,
                [true, false] => return Some(tilts + 1),
                _ if ends[0] == ends[1] => {
                    let behind = usize::from(blue.abs_diff(ends[1]) > red.abs_diff(ends[0]));
                    ends[behind] = ends[behind].wrapping_sub(step);
                }
                _ => {}
            }
            if seen[ends[0]] >> ends[1] & 1 == 0 {
                seen[ends[0]] |= 1 << ends[1];
                queue.push((ends[0], ends[1], tilts + 1));
            }
        }
    }
    None
}
