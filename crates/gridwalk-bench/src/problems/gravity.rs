//! Fewest gravity flips.

use std::collections::VecDeque;

use gridwalk::Rules;

use super::{Case, Family};
use crate::grid::Grid;
use crate::peer::{self, Graph, Successors};

pub const FAMILY: Family = Family {
    name: "gravity",
    rules: |_| Rules::builtin("gravity").expect("these rules are built in"),
    cases,
    peer: |case, patience| peer::best(&Gravity(&case.grid), patience),
    expert,
};

/// Walled in, from the top left to the top right, so that no single fall gets there.
pub fn cave(side: i32, percent: u8, seed: u64) -> Grid {
    let mut grid = Grid::scattered(side, percent, seed);
    for (row, col) in (0..side).flat_map(|along| [(0, along), (side - 1, along), (along, 0), (along, side - 1)]) {
        grid.set(row, col, b'#');
    }
    grid.set(1, 1, b'C');
    grid.set(1, side - 2, b'D');
    grid
}

fn cases(_: bool) -> Vec<Case> {
    let sizes = [500, 3000].into_iter().flat_map(|side| [5, 15, 25].map(|percent| (side, percent)));
    let case = |(side, percent)| {
        Case::hard(
            format!("{side}, {percent}% walls"),
            super::solvable(&(FAMILY.rules)(0), |seed| cave(side, percent, seed)),
        )
    };
    sizes.map(case).collect()
}

/// The row where a fall ends: on the goal, or on a wall.
fn fall(grid: &Grid, mut row: i32, col: i32, gravity: i32) -> Option<i32> {
    while grid.cells[grid.index(row, col)] != b'D' && grid.get(row + gravity, col)? != b'#' {
        row += gravity;
    }
    Some(row)
}

/// Only resting states are nodes, which is far fewer than one for each cell of a fall.
struct Gravity<'a>(&'a Grid);

impl Graph for Gravity<'_> {
    type State = (i16, i16, i8);
    const IS_UNWEIGHTED: bool = false;

    fn start(&self) -> Self::State {
        let (row, col) = self.0.find(b'C');
        (fall(self.0, row, col, 1).expect("the cave is walled in") as i16, col as i16, 1)
    }

    fn successors(&self, (row, col, gravity): Self::State, into: &mut Successors<Self::State>) {
        for (col, gravity, cost) in [(col - 1, gravity, 0), (col + 1, gravity, 0), (col, -gravity, 1)] {
            if self.0.get(row.into(), col.into()).is_some_and(|cell| cell != b'#') {
                into.extend(
                    fall(self.0, row.into(), col.into(), gravity.into()).map(|row| ((row as i16, col, gravity), cost)),
                );
            }
        }
    }

    fn is_goal(&self, (row, col, _): Self::State) -> bool {
        self.0.get(row.into(), col.into()) == Some(b'D')
    }

    fn bound(&self, _: Self::State) -> Option<u32> {
        None
    }
}

/// The usual contest solution: 0-1 breadth-first search over resting states.
pub fn by_hand(grid: &Grid) -> Option<u32> {
    let state = |row, col, gravity: i32| grid.index(row, col) * 2 + usize::from(gravity > 0);
    let mut flips = vec![u32::MAX; grid.cells.len() * 2];
    let (row, col) = grid.find(b'C');
    let row = fall(grid, row, col, 1)?;
    let mut queue = VecDeque::from([(row, col, 1, 0)]);
    flips[state(row, col, 1)] = 0;
    while let Some((row, col, gravity, cost)) = queue.pop_front() {
        if grid.cells[grid.index(row, col)] == b'D' {
            return Some(cost);
        }
        if cost > flips[state(row, col, gravity)] {
            continue;
        }
        for (col, gravity, price) in [(col - 1, gravity, 0), (col + 1, gravity, 0), (col, -gravity, 1)] {
            let is_open = grid.get(row, col).is_some_and(|cell| cell != b'#');
            let Some(row) = is_open.then(|| fall(grid, row, col, gravity)).flatten() else { continue };
            if cost + price < flips[state(row, col, gravity)] {
                flips[state(row, col, gravity)] = cost + price;
                match price {
                    0 => queue.push_front((row, col, gravity, cost)),
                    _ => queue.push_back((row, col, gravity, cost + 1)),
                }
            }
        }
    }
    None
}

/// One byte a cell, and a fall that ends as soon as it joins an earlier one.
fn expert(grid: &Grid, _: u8) -> Option<u32> {
    const WALL: u8 = 4;
    let (mut seen, width) = grid.padded(3, |cell| if cell == b'#' { WALL | 3 } else { 0 });
    let [start, goal] = [b'C', b'D'].map(|end| grid.place(grid.find(end)));
    let (mut level, mut flipped, mut flips) = (vec![start as u32], Vec::new(), 0);
    while !level.is_empty() {
        let (bit, down) = [(1, width), (2, width.wrapping_neg())][flips as usize % 2];
        while let Some(mut place) = level.pop().map(|place| place as usize) {
            while seen[place] & bit == 0 {
                seen[place] |= bit;
                if seen[place.wrapping_add(down)] & WALL != 0 {
                    level.extend(
                        [place - 1, place + 1]
                            .into_iter()
                            .filter(|&side| seen[side] & bit == 0)
                            .map(|side| side as u32),
                    );
                    flipped.push(place as u32);
                }
                place = place.wrapping_add(down);
            }
            if seen[goal] != 0 {
                return Some(flips);
            }
        }
        std::mem::swap(&mut level, &mut flipped);
        flips += 1;
    }
    None
}
