//! A lower bound on what it costs to reach the goal: the largest that a few slopes give.

use super::Ranking;
use super::slopes::{PLACES, Slope, Slopes};
use crate::Cell;
use crate::cost::Units;
use crate::world::{Region, World};

const MOST_SLOPES: usize = 4;

pub(crate) struct Bound {
    slopes: Vec<Slope>,
    rank_field: u64,
    /// The way that one unit of the budget must last, if it is to last to the goal.
    way_per_rank: i64,
    /// The corners of the box round the goals.
    first: Cell,
    last: Cell,
}

impl Bound {
    /// `None` if the moves allow no bound above zero.
    pub fn new(world: &World, slopes: &Slopes, starts: &Region, goals: &Region, ranking: &Ranking) -> Option<Bound> {
        let Slopes { plain, budgeted, budget } = slopes;
        let is_budgeted = ranking.compared().first() == budget.as_ref();
        let slopes: Vec<Slope> =
            budgeted.iter().filter(|_| is_budgeted).chain(plain).copied().take(MOST_SLOPES).collect();
        if slopes.is_empty() || goals.len(&world.map) == world.map.len() {
            return None;
        }
        let corner = |pick: fn(usize, usize) -> usize| {
            goals.iter(&world.map).reduce(|a, b| Cell::new(pick(a.row, b.row), pick(a.col, b.col)))
        };
        let (first, last) = (corner(usize::min)?, corner(usize::max)?);
        let bound = Bound { slopes, rank_field: ranking.first_field(), way_per_rank: 0, first, last };
        let whole_way = way(bound.distance(starts.iter(&world.map).next()?)) as u64;
        let way_per_rank = ranking.compared().first().map_or(0, |budget| whole_way / budget.top_rank().max(1));
        Some(Bound { way_per_rank: way_per_rank as i64, ..bound })
    }

    /// Ranks states that the bound cannot tell apart; lower is better. It keeps to the straight line, where there is
    /// room to dodge on both sides, and spends the budget evenly along the way.
    #[inline]
    pub fn guess(&self, distance: [i64; 2], rank: u64) -> i64 {
        let (way, lasts) = (way(distance), self.way_per_rank * ((rank & self.rank_field) as i64 - 1));
        // Budget beyond what the way needs earns nothing, or it would be hoarded where the bound says to spend it.
        5 * way - 4 * lasts.min(way + way / 5)
    }

    /// Rows and columns to the box round the goals.
    #[inline]
    pub fn distance(&self, cell: Cell) -> [i64; 2] {
        let gap = |at: usize, first: usize, last: usize| (first as i64 - at as i64).max(at as i64 - last as i64).max(0);
        [gap(cell.row, self.first.row, self.last.row), gap(cell.col, self.first.col, self.last.col)]
    }

    #[inline]
    pub fn at(&self, [rows, cols]: [i64; 2], rank: u64) -> Units {
        let in_hand = (rank & self.rank_field) as i64 - 1;
        let price =
            |slope: &Slope| slope.per_row * rows + slope.per_col * cols - slope.per_rank.saturating_mul(in_hand);
        // Costs are whole units, so the bound may be rounded up.
        (self.slopes.iter().map(price).fold(0, i64::max) as Units).div_ceil(1 << PLACES)
    }
}

/// A distance that is least along the diagonal.
#[inline]
fn way([rows, cols]: [i64; 2]) -> i64 {
    rows + cols + rows.max(cols)
}
