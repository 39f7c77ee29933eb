//! At most K knight jumps.

use super::Family;
use super::budgets::{self, Search};
use crate::grid::{Grid, ORTHOGONAL, neighbours};
use crate::peer::{self, Graph, Successors};

const KNIGHT: [(i32, i32); 8] = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

pub const FAMILY: Family = Family {
    name: "horse",
    rules: |jumps| super::builtin("horse", jumps),
    cases: |is_full| budgets::cases(is_full, 30, |_| 2),
    peer: |case, patience| peer::best(&Horse(&case.grid, case.budget), patience),
    expert,
};

struct Horse<'a>(&'a Grid, u8);

impl Graph for Horse<'_> {
    type State = (i16, i16, u8);
    const IS_UNWEIGHTED: bool = true;

    fn start(&self) -> Self::State {
        (0, 0, self.1)
    }

    fn successors(&self, (row, col, jumps): Self::State, into: &mut Successors<Self::State>) {
        let mut try_step = |&(dr, dc): &(i32, i32), jumps| {
            let (row, col) = (i32::from(row) + dr, i32::from(col) + dc);
            if self.0.get(row, col) == Some(b'.') {
                into.push(((row as i16, col as i16, jumps), 1));
            }
        };
        ORTHOGONAL.iter().for_each(|step| try_step(step, jumps));
        KNIGHT.iter().filter(|_| jumps > 0).for_each(|step| try_step(step, jumps - 1));
    }

    fn is_goal(&self, (row, col, _): Self::State) -> bool {
        self.0.left_to_go(row.into(), col.into()) == 0
    }

    /// A jump covers three steps.
    fn bound(&self, (row, col, jumps): Self::State) -> Option<u32> {
        let distance = self.0.left_to_go(row.into(), col.into());
        Some(distance.saturating_sub(2 * u32::from(jumps)).max(distance.div_ceil(3)))
    }
}

fn expert(grid: &Grid, jumps: u8) -> Option<u32> {
    let (best, width) = grid.padded(i8::MAX, |cell| if cell == b'#' { i8::MAX } else { -1 });
    let knight = KNIGHT.map(|(rows, cols)| (rows * width as i32 + cols) as usize);
    Search { best, next: Vec::new() }.run(grid.corners(), jumps, |search, place, left| {
        neighbours(width).into_iter().for_each(|step| search.offer(place.wrapping_add(step), left));
        if left > 0 {
            knight.into_iter().for_each(|step| search.offer(place.wrapping_add(step), left - 1));
        }
    })
}
