//! Slippery tiles (4), and water (3) that needs the smell of oranges (2).

use super::{Case, Family};
use crate::grid::{Grid, ORTHOGONAL, neighbours};
use crate::peer::{self, Graph, Successors};

pub const FAMILY: Family = Family {
    name: "slides",
    rules: |_| super::parsed(include_str!("../../rules/slides.toml")),
    cases: |_| {
        let solvable = |side, tiles| super::solvable(&(FAMILY.rules)(0), |seed| of_tiles(side, tiles, seed));
        let (easy, hard) = (|side| Case::hard(side, solvable(side, FEW_WALLS)), |side| solvable(side, MANY_WALLS));
        let pair =
            |side| [Case { is_hard: false, ..easy(side) }, Case::hard(format!("{side}, more walls"), hard(side))];
        [1000, 2000].into_iter().flat_map(pair).collect()
    },
    peer: |case, patience| peer::best(&Slides(&case.grid), patience),
    expert,
};

const FEW_WALLS: &[u8; 20] = b"00001111111223334444";
const MANY_WALLS: &[u8; 20] = b"00000011111223334444";

#[cfg(test)]
pub fn dream(side: i32, seed: u64) -> Grid {
    of_tiles(side, FEW_WALLS, seed)
}

fn of_tiles(side: i32, tiles: &[u8; 20], seed: u64) -> Grid {
    let mut rng = fastrand::Rng::with_seed(seed);
    let is_corner = |row, col| row == col && (row == 0 || row == side - 1);
    Grid::from_fn(side, side, |row, col| if is_corner(row, col) { b'1' } else { tiles[rng.usize(..20)] })
}

/// Row, column, smell, and the direction of a slide under way or [`AT_REST`].
type State = (i16, i16, bool, u8);
const AT_REST: u8 = 4;

#[inline]
fn step(grid: &Grid, (row, col, smelly, _): State, direction: u8) -> Option<State> {
    let (dr, dc) = ORTHOGONAL[usize::from(direction)];
    let (row, col) = (row + dr as i16, col + dc as i16);
    match grid.get(row.into(), col.into())? {
        b'1' => Some((row, col, smelly, AT_REST)),
        b'2' => Some((row, col, true, AT_REST)),
        b'3' if smelly => Some((row, col, true, AT_REST)),
        b'4' => Some((row, col, false, direction)),
        _ => None,
    }
}

#[inline]
fn each_step(grid: &Grid, state: State, mut take: impl FnMut(State)) {
    match (state.3 != AT_REST).then(|| step(grid, state, state.3)).flatten() {
        Some(slid) => take(slid),
        None => (0..4).filter_map(|direction| step(grid, state, direction)).for_each(take),
    }
}

struct Slides<'a>(&'a Grid);

impl Graph for Slides<'_> {
    type State = State;
    const IS_UNWEIGHTED: bool = true;

    fn start(&self) -> State {
        (0, 0, false, AT_REST)
    }

    fn successors(&self, state: State, into: &mut Successors<State>) {
        each_step(self.0, state, |next| into.push((next, 1)));
    }

    fn is_goal(&self, state: State) -> bool {
        self.bound(state) == Some(0)
    }

    fn bound(&self, (row, col, ..): State) -> Option<u32> {
        Some(self.0.left_to_go(row.into(), col.into()))
    }
}

/// Breadth-first search with one byte of marks a cell. A slide that is blocked counts as at rest at once.
fn expert(grid: &Grid, _: u8) -> Option<u32> {
    const SMELLY: u8 = AT_REST + 1;
    let ((tiles, width), [start, goal]) = (grid.padded(0, |cell| cell - b'0'), grid.corners());
    let (steps, mut seen) = (neighbours(width), vec![0u8; tiles.len()]);
    let (mut level, mut next, mut moves) = (vec![(start as u32, AT_REST)], Vec::new(), 0);
    while seen[goal] == 0 {
        for &(from, state) in &level {
            let mut go = |direction: u8| {
                let place = (from as usize).wrapping_add(steps[usize::from(direction)]);
                let state = match tiles[place] {
                    1 => state.max(AT_REST),
                    2 => SMELLY,
                    3 if state == SMELLY => SMELLY,
                    4 if matches!(tiles[place.wrapping_add(steps[usize::from(direction)])], 0 | 3) => AT_REST,
                    4 => direction,
                    _ => return,
                };
                if seen[place] >> state & 1 == 0 {
                    seen[place] |= 1 << state;
                    next.push((place as u32, state));
                }
            };
            if state < AT_REST { go(state) } else { (0..4).for_each(go) }
        }
        (level, next, moves) = (next, level, moves + 1);
        next.clear();
        level.first()?;
    }
    Some(moves)
}
