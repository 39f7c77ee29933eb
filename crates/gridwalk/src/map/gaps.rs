//! The ends of a maze that marks none: the gaps in its outer wall.

use super::Map;
use crate::geometry::ORTHOGONAL;
use crate::rules::model::{At, RuleFile};
use crate::{Cell, Grid};

impl Map {
    /// A start and a goal, for those that the rules look for by a symbol which a map of thin walls lacks. They are the
    /// first gap and the last; or if the other end is marked, the one gap that is not at its cell.
    pub(crate) fn ends_at_gaps(&self, rules: &RuleFile) -> [Option<Cell>; 2] {
        if !self.has_thin_walls() {
            return [None; 2];
        }
        let [starts, goals] = [&rules.start_at, &rules.goal_at].map(|places| {
            let sets = places.iter().map_while(|place| if let At::Symbols(set) = place { Some(set) } else { None });
            sets.flatten().copied().collect::<Vec<char>>()
        });
        let is_lacking =
            |marks: &[char]| !marks.is_empty() && marks.iter().all(|&c| self.store.find(c.into()).is_none());
        let only_other = |marks: &[char]| {
            let mut gaps = self.gaps(rules.grid);
            gaps.retain(|&cell| marks.iter().all(|&c| self.get(cell) != Some(c.into())));
            gaps.first().copied().filter(|&first| !marks.is_empty() && gaps.iter().all(|&gap| gap == first))
        };
        match (is_lacking(&starts), is_lacking(&goals)) {
            (false, false) => [None; 2],
            (true, false) => [only_other(&goals), None],
            (false, true) => [None, only_other(&starts)],
            (true, true) => match self.gaps(rules.grid)[..] {
                [first, .., last] => [Some(first), Some(last)],
                _ => [None; 2],
            },
        }
    }

    /// The cell behind each gap, in the order in which a drawing shows them. A wrapped edge has none.
    fn gaps(&self, grid: Grid) -> Vec<Cell> {
        let ([up, down, left, right], height) = (ORTHOGONAL, self.rows / self.floors);
        let along = |row, side| (0..self.cols).map(move |col| (Cell::new(row, col), side));
        let outline = (0..self.rows).step_by(height).flat_map(|top| {
            let sides =
                (top..top + height).flat_map(|row| [(Cell::new(row, 0), left), (Cell::new(row, self.cols - 1), right)]);
            along(top, up).chain(sides).chain(along(top + height - 1, down))
        });
        let edges =
            outline.filter(|(_, side)| if side.rows == 0 { !grid.wraps_left_right } else { !grid.wraps_up_down });
        edges.filter(|&(cell, side)| !self.has_thin_wall(cell, side)).map(|(cell, _)| cell).collect()
    }
}
