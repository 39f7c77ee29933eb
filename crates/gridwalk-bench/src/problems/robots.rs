//! Four robots that slide between thin walls.

use rustc_hash::FxHashMap;

use super::{Case, Family, shapes};
use crate::grid::{Grid, ORTHOGONAL};

pub const FAMILY: Family = Family {
    name: "robots",
    rules: |_| super::parsed(include_str!("../../rules/robots.toml")),
    cases: |_| {
        let boards: Vec<_> = (0..40).map(|seed| board(16, seed)).map(|grid| (search(&grid, 13), grid)).collect();
        let taking = |moves| boards.iter().find(|(least, _)| *least == Some(moves));
        (7..=13)
            .step_by(2)
            .filter_map(|moves| Some(Case::alone(format!("16, {moves} moves"), taking(moves)?.1.clone())))
            .collect()
    },
    peer: |_, _| None,
    expert,
};

pub fn board(side: i32, seed: u64) -> Grid {
    shapes::partitioned(side, 9, seed).sprinkled(b"T", 1, seed).sprinkled(b"R", 1, seed).sprinkled(b"b", 3, seed)
}

fn expert(grid: &Grid, _: u8) -> Option<u32> {
    search(grid, 200)
}

/// A* over the four places in one word. The bound is the moves of a robot that could stop anywhere.
fn search(grid: &Grid, most: usize) -> Option<u32> {
    let deltas = ORTHOGONAL.map(|(down, right)| down * grid.cols + right);
    let ahead = |place: u8, side: usize| {
        let (row, col) =
            (i32::from(place) / grid.cols + ORTHOGONAL[side].0, i32::from(place) % grid.cols + ORTHOGONAL[side].1);
        grid.get(row, col)
            .filter(|_| grid.thin_walls[usize::from(place)] >> side & 1 == 0)
            .map(|_| grid.index(row, col) as u8)
    };
    let line = |place: u8, side: usize| std::iter::successors(Some(place), move |&place| ahead(place, side));
    let mut stops = [[0u8; 4]; 256];
    for (place, stops) in stops.iter_mut().enumerate().take(grid.cells.len()) {
        *stops = [0, 1, 2, 3].map(|side| line(place as u8, side).last().unwrap_or(0));
    }
    let places =
        |symbol: u8| (0..grid.cells.len()).filter(move |&place| grid.cells[place] == symbol).map(|place| place as u8);
    let (mut bounds, mut found, mut taken) = ([u8::MAX; 256], Vec::from_iter(places(b'T')), 0);
    bounds[usize::from(found[0])] = 0;
    while let Some(&from) = found.get(taken) {
        taken += 1;
        for place in (0..4).flat_map(|side| line(from, side)) {
            if bounds[usize::from(place)] == u8::MAX {
                bounds[usize::from(place)] = bounds[usize::from(from)] + 1;
                found.push(place);
            }
        }
    }
    let first: [u8; 4] = places(b'R').chain(places(b'b')).collect::<Vec<_>>().try_into().ok()?;
    let (mut best, mut buckets) = (FxHashMap::default(), vec![Vec::new(); most + 1]);
    buckets.get_mut(usize::from(bounds[usize::from(first[0])]))?.push((first, 0u8));
    for bound in 0..=most {
        while let Some((robots, moves)) = buckets[bound].pop() {
            if bounds[usize::from(robots[0])] == 0 {
                return Some(moves.into());
            } else if best.get(&u32::from_le_bytes(robots)).is_some_and(|&known| known < moves) {
                continue;
            }
            for (robot, side) in (0..4).flat_map(|robot| (0..4).map(move |side| (robot, side))) {
                let (from, delta) = (i32::from(robots[robot]), deltas[side]);
                let mut to = i32::from(stops[from as usize][side]);
                for other in robots.map(i32::from) {
                    let is_in_line = side > 1 || (other - from) % grid.cols == 0;
                    to = if (other - from) * delta > 0 && (to - other) * delta >= 0 && is_in_line {
                        other - delta
                    } else {
                        to
                    };
                }
                let mut next = robots;
                next[robot] = to as u8;
                next[1..].sort_unstable();
                let key = usize::from(moves + 1) + usize::from(bounds[usize::from(next[0])]);
                if to != from && key <= most {
                    let known = best.entry(u32::from_le_bytes(next)).or_insert(u8::MAX);
                    if moves + 1 < *known {
                        *known = moves + 1;
                        buckets[key].push((next, moves + 1));
                    }
                }
            }
        }
    }
    None
}
