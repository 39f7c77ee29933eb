//! Out of a burning building.

use super::{Case, Family};
use crate::grid::{Grid, neighbours};

pub const FAMILY: Family = Family {
    name: "fire",
    rules: |_| super::parsed(include_str!("../../rules/fire.toml")),
    cases: |_| {
        let solvable =
            |generate: fn(u64) -> Grid| super::solvable(&(FAMILY.rules)(0), |seed| building(generate(seed), 3, seed));
        let mut shut = building(Grid::scattered(1000, 20, 1), 3, 1);
        shut.set(999, 998, b'#');
        vec![
            Case::alone("1000, 20% walls", solvable(|seed| Grid::scattered(1000, 20, seed))),
            Case::alone("1000, 35% walls", solvable(|seed| Grid::scattered(1000, 35, seed))),
            Case::alone("1000, no way out", shut),
        ]
    },
    peer: |_, _| None,
    expert,
};

/// Walled in but for the bottom right corner. The fires begin in the top left, behind the agent.
pub fn building(mut grid: Grid, fires: i32, seed: u64) -> Grid {
    let (side, mut rng) = (grid.rows, fastrand::Rng::with_seed(seed));
    for (row, col) in (0..side).flat_map(|along| [(0, along), (side - 1, along), (along, 0), (along, side - 1)]) {
        grid.set(row, col, b'#');
    }
    (0..fires).for_each(|_| grid.set(rng.i32(1..side / 5), rng.i32(1..side / 5), b'F'));
    grid.set(side / 5, side / 5, b'J');
    grid.set(side - 1, side - 2, b'.');
    grid
}

/// Two breadth-first searches by turns, with a bit for each in one byte a cell.
fn expert(grid: &Grid, _: u8) -> Option<u32> {
    const VISITED: u8 = 1;
    const BURNT: u8 = 2;
    const OUTSIDE: u8 = 4;
    let (mut marks, width) =
        grid.padded(OUTSIDE | BURNT, |cell| if cell == b'#' || cell == b'F' { VISITED | BURNT } else { 0 });
    let fires = grid.cells.iter().enumerate().filter(|(_, cell)| **cell == b'F');
    let mut fire: Vec<u32> =
        fires.map(|(index, _)| grid.place((index as i32 / grid.cols, index as i32 % grid.cols)) as u32).collect();
    let (steps, mut agent, mut next) = (neighbours(width), vec![grid.place(grid.find(b'J')) as u32], Vec::new());
    for minutes in 1.. {
        for to in fire.drain(..).flat_map(|from| steps.map(|step| (from as usize).wrapping_add(step))) {
            if marks[to] & BURNT == 0 {
                marks[to] = VISITED | BURNT;
                next.push(to as u32);
            }
        }
        std::mem::swap(&mut fire, &mut next);
        for to in agent.drain(..).flat_map(|from| steps.map(|step| (from as usize).wrapping_add(step))) {
            if marks[to] & VISITED == 0 {
                if marks[to] & OUTSIDE != 0 {
                    return Some(minutes);
                }
                marks[to] = VISITED;
                next.push(to as u32);
            }
        }
        std::mem::swap(&mut agent, &mut next);
        agent.first()?;
    }
    None
}
