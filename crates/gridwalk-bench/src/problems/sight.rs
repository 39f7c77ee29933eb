//! Past cameras that never move.

use super::{Case, Family};
use crate::grid::{Grid, neighbours};

pub const FAMILY: Family = Family {
    name: "sight",
    rules: |_| super::parsed(include_str!("../../rules/sight.toml")),
    cases: |_| {
        let case = |(percent, cameras)| {
            let grid = super::solvable(&(FAMILY.rules)(0), |seed| museum(2000, percent, cameras, seed));
            Case::alone(format!("2000, {percent}% walls, {cameras} cameras"), grid)
        };
        [(5, 2000), (20, 20_000)].map(case).into()
    },
    peer: |_, _| None,
    expert,
};

pub fn museum(side: i32, percent: u8, cameras: usize, seed: u64) -> Grid {
    Grid::scattered(side, percent, seed).sprinkled(b"C", cameras, seed)
}

/// Marks all that is seen, and then searches breadth-first.
fn expert(grid: &Grid, _: u8) -> Option<u32> {
    const WALL: u8 = 2;
    let ((mut marks, width), [start, goal]) =
        (grid.padded(WALL, |cell| if cell == b'#' { WALL } else { 0 }), grid.corners());
    let steps = neighbours(width);
    for index in memchr::memchr_iter(b'C', &grid.cells) {
        for step in steps {
            let mut place = grid.place((index as i32 / grid.cols, index as i32 % grid.cols));
            while marks[place] != WALL {
                (marks[place], place) = (1, place.wrapping_add(step));
            }
        }
    }
    let (mut level, mut next) = (Vec::from_iter((marks[start] == 0).then_some(start as u32)), Vec::new());
    let goal = Some(goal).filter(|&goal| marks[goal] == 0)?;
    for moves in 1.. {
        for to in level.drain(..).flat_map(|from| steps.map(|step| (from as usize).wrapping_add(step))) {
            if marks[to] == 0 {
                marks[to] = 1;
                next.push(to as u32);
            }
        }
        if marks[goal] != 0 {
            return Some(moves);
        }
        std::mem::swap(&mut level, &mut next);
        level.first()?;
    }
    None
}
