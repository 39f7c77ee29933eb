//! The ends of a maze that marks none: the gaps in its outer wall.

use super::Map;
use crate::rules::model::{At, Ground, RuleFile};
use crate::space::geometry::ORTHOGONAL;
use crate::{Cell, Grid};

impl Map {
    /// A start and a goal, for those that the rules look for by a symbol which the map lacks. They are the first gap
    /// and the last; or if the other end is marked, the one gap that is not at its cell. `is_one_given` says that the
    /// caller has chosen an end.
    pub(crate) fn ends_at_gaps(&self, rules: &RuleFile, is_one_given: bool) -> [Option<Cell>; 2] {
        let [starts, goals] = [&rules.start_at, &rules.goal_at].map(|places| {
            let sets = places.iter().map_while(|place| if let At::Symbols(set) = place { Some(set) } else { None });
            sets.flatten().copied().collect::<Vec<char>>()
        });
        let is_lacking =
            |marks: &[char]| !marks.is_empty() && marks.iter().all(|&c| self.store.find(c.into()).is_none());
        let lacks = (is_lacking(&starts), is_lacking(&goals));
        let gaps = match lacks {
            (false, false) => Vec::new(),
            _ if self.has_thin_walls() => self.thin_gaps(rules.grid),
            _ if is_one_given => Vec::new(),
            _ => self.gaps_between_walls(rules),
        };
        let only_other = |marks: &[char]| {
            let mut others =
                gaps.iter().copied().filter(|&cell| marks.iter().all(|&c| self.get(cell) != Some(c.into())));
            others.next().filter(|&first| !marks.is_empty() && others.all(|gap| gap == first))
        };
        match (lacks, &gaps[..]) {
            ((true, false), _) => [only_other(&goals), None],
            ((false, true), _) => [None, only_other(&starts)],
            (_, &[first, .., last]) => [Some(first), Some(last)],
            _ => [None; 2],
        }
    }

    /// The cell behind each gap, in the order in which a drawing shows them. A wrapped edge has none.
    fn thin_gaps(&self, grid: Grid) -> Vec<Cell> {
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

    /// The one or two gaps of a flat maze whose walls are cells, where the rules would fall back on a corner and all four
    /// are walls. A wide gap counts as its middle cell.
    fn gaps_between_walls(&self, rules: &RuleFile) -> Vec<Cell> {
        let is_wall = |cell: Cell| {
            let rule = self.get(cell).and_then(|symbol| rules.tile_rule(symbol));
            rule.is_some_and(|(rule, _)| rules.tiles[rule].ground == Ground::Wall)
        };
        let (bottom, right) = (self.rows - 1, self.cols - 1);
        let is_walled = [(0, 0), (0, right), (bottom, 0), (bottom, right)].into_iter().map(Cell::from).all(is_wall);
        let has_corners =
            [&rules.start_at, &rules.goal_at].iter().all(|at| matches!(at.last(), Some(At::Corner { .. })));
        if !is_walled || !has_corners || rules.grid != Grid::default() || bottom < 2 || right < 2 {
            return Vec::new();
        }
        let mut ring: Vec<Cell> = (0..right).map(|col| Cell::new(0, col)).collect();
        ring.extend((0..bottom).map(|row| Cell::new(row, right)));
        ring.extend((1..=right).rev().map(|col| Cell::new(bottom, col)));
        ring.extend((1..=bottom).rev().map(|row| Cell::new(row, 0)));
        let runs = ring.split(|&cell| is_wall(cell)).filter(|run| !run.is_empty());
        let mut gaps: Vec<Cell> = runs.map(|run| run[run.len() / 2]).collect();
        gaps.sort_unstable();
        if gaps.len() > 2 { Vec::new() } else { gaps }
    }
}
