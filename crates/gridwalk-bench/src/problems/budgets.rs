//! What horse and break-walls share: their maps, and the expert's search.

use super::Case;
use crate::grid::Grid;

/// Four kinds of map at each side and budget. The crate runs at the budget of the judge's problem.
pub fn cases(is_full: bool, usual_budget: u8, wall: impl Fn(u8) -> i32) -> Vec<Case> {
    let mut cases = Vec::new();
    for side in [199, 999, 2999] {
        for (seed, budget) in (1..).zip([10, 30, 100]).filter(|&(_, budget)| is_full || side < 2999 || budget == 10) {
            let dense = 37 + seed as u8;
            let maps = [
                ("maze".to_owned(), Grid::maze(side, seed), true),
                (format!("{dense}% walls"), Grid::scattered(side, dense, seed), true),
                // The room is too large for the flood from the goal, which would answer at once.
                ("sealed".to_owned(), Grid::scattered(side, 20, seed).with_room(side / 10, wall(budget)), false),
                ("20% walls".to_owned(), Grid::scattered(side, 20, seed), false),
            ];
            let has_peer = side < 2999 && budget == usual_budget;
            let case = |(kind, grid, is_hard)| Case {
                name: format!("{side}, {kind}, K = {budget}"),
                grid,
                budget,
                is_hard,
                has_peer,
            };
            cases.extend(maps.map(case));
        }
    }
    cases
}

/// Breadth-first search that enters a cell again only with more budget left.
pub struct Search {
    /// By place; -1 until the cell is entered, and the greatest number if it cannot be.
    pub best: Vec<i8>,
    pub next: Vec<(u32, i8)>,
}

impl Search {
    #[inline(always)]
    pub fn offer(&mut self, place: usize, left: i8) {
        if self.best[place] < left {
            self.best[place] = left;
            self.next.push((place as u32, left));
        }
    }

    #[inline(always)]
    pub fn run(
        mut self,
        [start, goal]: [usize; 2],
        budget: u8,
        expand: impl Fn(&mut Search, usize, i8),
    ) -> Option<u32> {
        let (mut level, mut moves) = (Vec::new(), 0);
        self.offer(start, budget as i8);
        while self.best[goal] < 0 {
            level.clear();
            std::mem::swap(&mut level, &mut self.next);
            if level.is_empty() {
                return None;
            }
            level.iter().for_each(|&(place, left)| expand(&mut self, place as usize, left));
            moves += 1;
        }
        Some(moves)
    }
}
