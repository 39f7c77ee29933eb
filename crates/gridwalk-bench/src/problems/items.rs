//! Every one of 14 to 18 items, among scattered walls.

use super::{Case, Family};
use crate::grid::Grid;
use crate::points::Floor;

pub const FAMILY: Family = Family {
    name: "items",
    rules: |_| super::parsed(include_str!("../../rules/items.toml")),
    cases: |_| {
        let solvable = |items| super::solvable(&(FAMILY.rules)(0), |seed| room(300, items, seed));
        [14, 16, 18]
            .map(|items| Case { has_peer: false, ..Case::hard(format!("300, {items} items"), solvable(items)) })
            .into()
    },
    peer: |_, _| None,
    expert,
};

pub fn room(side: i32, items: usize, seed: u64) -> Grid {
    let (mut grid, mut rng) = (Grid::scattered(side, 25, seed), fastrand::Rng::with_seed(!seed));
    let places = rng.choose_multiple(1..grid.cells.len(), items);
    places.into_iter().for_each(|place| grid.cells[place] = b'*');
    grid.set(0, 0, b'@');
    grid
}

/// Held and Karp's table over (items taken, last item).
fn expert(grid: &Grid, _: u8) -> Option<u32> {
    const FAR: u32 = u32::MAX / 2;
    let mut floor = Floor::new(grid);
    let items = floor.places(|cell| cell == b'*');
    let count = items.len();
    let from = |&place: &usize| {
        let mut steps_to = vec![FAR; count + 1];
        floor.spread(place, |place, _, steps, _| {
            steps_to[items.binary_search(&place).unwrap_or(count)] = steps;
            Some(0)
        });
        steps_to
    };
    let steps: Vec<Vec<u32>> = items.iter().map(from).collect();
    let mut least = vec![FAR; count << count];
    for taken in 1..1usize << count {
        for last in (0..count).filter(|last| taken >> last & 1 == 1) {
            least[taken * count + last] = match taken ^ 1 << last {
                0 => steps[last][count],
                before => {
                    least[before * count..][..count].iter().zip(&steps[last]).fold(FAR, |best, (a, b)| best.min(a + b))
                }
            };
        }
    }
    least[least.len() - count..].iter().copied().min().filter(|&steps| steps < FAR)
}
