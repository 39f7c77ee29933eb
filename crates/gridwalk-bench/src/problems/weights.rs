//! The least sum of the digits entered.

use super::{Case, Family};
use crate::grid::{Grid, ORTHOGONAL, neighbours};
use crate::peer::{self, Graph, Successors};

pub const FAMILY: Family = Family {
    name: "weights",
    rules: |_| super::parsed(include_str!("../../rules/weights.toml")),
    cases: |_| [1000, 2000].map(|side| Case::hard(side, Grid::digits(side, 1))).into(),
    peer: |case, patience| peer::best(&Weights(&case.grid), patience),
    expert,
};

struct Weights<'a>(&'a Grid);

impl Graph for Weights<'_> {
    type State = (i32, i32);
    const IS_UNWEIGHTED: bool = false;

    fn start(&self) -> Self::State {
        (0, 0)
    }

    fn successors(&self, (row, col): Self::State, into: &mut Successors<Self::State>) {
        for (row, col) in ORTHOGONAL.map(|(dr, dc)| (row + dr, col + dc)) {
            into.extend(self.0.get(row, col).map(|digit| ((row, col), u32::from(digit - b'0'))));
        }
    }

    fn is_goal(&self, (row, col): Self::State) -> bool {
        self.0.left_to_go(row, col) == 0
    }

    fn bound(&self, (row, col): Self::State) -> Option<u32> {
        Some(self.0.left_to_go(row, col))
    }
}

/// Dial's buckets. The first to find a cell is the cheapest, so its weight is wiped in place of a table of costs.
fn expert(grid: &Grid, _: u8) -> Option<u32> {
    let ((mut weights, width), [start, goal]) = (grid.padded(0, |cell| cell - b'0'), grid.corners());
    let mut ring = vec![Vec::new(); 16];
    (weights[start], ring[0]) = (0, vec![start as u32]);
    for now in 0..weights.len() * 9 {
        while let Some(from) = ring[now % 16].pop() {
            if from as usize == goal {
                return Some(now as u32);
            }
            for place in neighbours(width).map(|step| (from as usize).wrapping_add(step)) {
                if weights[place] != 0 {
                    ring[(now + usize::from(std::mem::take(&mut weights[place]))) % 16].push(place as u32);
                }
            }
        }
    }
    None
}
