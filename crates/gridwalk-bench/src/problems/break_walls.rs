//! Through at most K walls.

use super::Family;
use super::budgets::{self, Search};
use crate::grid::{Grid, ORTHOGONAL, neighbours};
use crate::peer::{self, Graph, Successors};

pub const FAMILY: Family = Family {
    name: "break-walls",
    rules: |breaks| super::builtin("break-walls", breaks),
    cases: |is_full| budgets::cases(is_full, 10, |breaks| i32::from(breaks) + 1),
    peer: |case, patience| peer::best(&BreakWalls(&case.grid, case.budget), patience),
    expert,
};

struct BreakWalls<'a>(&'a Grid, u8);

impl Graph for BreakWalls<'_> {
    type State = (i16, i16, u8);
    const IS_UNWEIGHTED: bool = true;

    fn start(&self) -> Self::State {
        (0, 0, 0)
    }

    fn successors(&self, (row, col, used): Self::State, into: &mut Successors<Self::State>) {
        for (row, col) in ORTHOGONAL.map(|(dr, dc)| (i32::from(row) + dr, i32::from(col) + dc)) {
            let used = self.0.get(row, col).map(|cell| used + u8::from(cell == b'#')).filter(|&used| used <= self.1);
            into.extend(used.map(|used| ((row as i16, col as i16, used), 1)));
        }
    }

    fn is_goal(&self, state: Self::State) -> bool {
        self.bound(state) == Some(0)
    }

    fn bound(&self, (row, col, _): Self::State) -> Option<u32> {
        Some(self.0.left_to_go(row.into(), col.into()))
    }
}

fn expert(grid: &Grid, breaks: u8) -> Option<u32> {
    let ((best, width), (walls, _)) = (grid.padded(i8::MAX, |_| -1), grid.padded(0, |cell| i8::from(cell == b'#')));
    Search { best, next: Vec::new() }.run(grid.corners(), breaks, |search, place, left| {
        for place in neighbours(width).map(|step| place.wrapping_add(step)) {
            search.offer(place, left - walls[place]);
        }
    })
}
