//! Weighted cells, with 4 to 10 steps between turns.

use super::{Case, Family};
use crate::grid::{Grid, ORTHOGONAL};
use crate::peer::{self, Graph, Successors};

const SHORTEST: u8 = 4;
const LONGEST: u8 = 10;

pub const FAMILY: Family = Family {
    name: "run-limits",
    rules: |_| {
        let rules = super::parsed(include_str!("../../rules/run-limits.toml"));
        rules
            .with("MIN", u32::from(SHORTEST))
            .and_then(|rules| rules.with("MAX", u32::from(LONGEST)))
            .expect("the file has both")
    },
    cases: |_| [170, 400].map(|side| Case::hard(side, Grid::digits(side, 1))).into(),
    peer: |case, patience| peer::best(&RunLimits(&case.grid), patience),
    expert,
};

/// Row, column, direction, and steps since the last turn; 0 before the first.
type State = (i16, i16, u8, u8);

#[inline]
fn each_step(grid: &Grid, (row, col, heading, run): State, mut take: impl FnMut(State, u32)) {
    for (direction, (dr, dc)) in (0..).zip(ORTHOGONAL) {
        let run = match run {
            0 => 1,
            _ if direction == heading && run < LONGEST => run + 1,
            _ if direction / 2 != heading / 2 && run >= SHORTEST => 1,
            _ => continue,
        };
        let (row, col) = (row + dr as i16, col + dc as i16);
        if let Some(digit) = grid.get(row.into(), col.into()) {
            take((row, col, direction, run), u32::from(digit - b'0'));
        }
    }
}

struct RunLimits<'a>(&'a Grid);

impl Graph for RunLimits<'_> {
    type State = State;
    const IS_UNWEIGHTED: bool = false;

    fn start(&self) -> State {
        (0, 0, 0, 0)
    }

    fn successors(&self, state: State, into: &mut Successors<State>) {
        each_step(self.0, state, |next, cost| into.push((next, cost)));
    }

    fn is_goal(&self, state: State) -> bool {
        self.bound(state) == Some(0) && state.3 >= SHORTEST
    }

    fn bound(&self, (row, col, ..): State) -> Option<u32> {
        Some(self.0.left_to_go(row.into(), col.into()))
    }
}

/// Dial's buckets over (cell, axis), with a whole run as one edge.
fn expert(grid: &Grid, _: u8) -> Option<u32> {
    let ((weights, width), [start, goal]) = (grid.padded(0, |cell| cell - b'0'), grid.corners());
    let (mut costs, mut ring) = (vec![[u32::MAX; 2]; weights.len()], vec![Vec::new(); 128]);
    (costs[start], ring[0]) = ([0; 2], vec![(start as u32, 0), (start as u32, 1)]);
    for now in 0..weights.len() as u32 * 18 {
        while let Some((from, axis)) = ring[now as usize % 128].pop() {
            if from as usize == goal {
                return Some(now);
            } else if costs[from as usize][axis] < now {
                continue;
            }
            for step in [[1, usize::MAX], [width, width.wrapping_neg()]][axis] {
                let (mut place, mut cost) = (from as usize, now);
                for run in 1..=LONGEST {
                    place = place.wrapping_add(step);
                    if weights[place] == 0 {
                        break;
                    }
                    cost += u32::from(weights[place]);
                    if run >= SHORTEST && cost < costs[place][1 - axis] {
                        costs[place][1 - axis] = cost;
                        ring[cost as usize % 128].push((place as u32, 1 - axis));
                    }
                }
            }
        }
    }
    None
}
