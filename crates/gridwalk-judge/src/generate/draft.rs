//! One random case: its size, its numbers, its ends and its markers.

use gridwalk::{Cell, Error, Halt, Map, Result, Solver, Stopped, Symbol, Watch};

use super::terrain::Terrain;
use super::{MOST_DRAFTS, Maker, Shape, Size};
use crate::Case;
use crate::input::SMALL_BOARD;
use crate::problem::{Bounds, Field, Fill};

const MOST_CELLS: i64 = 1 << 24;

impl Maker<'_> {
    /// A case that is likely to be valid, and the more so after many attempts.
    pub(super) fn draft(&mut self, shape: Shape, attempt: usize) -> Result<Case, Halt> {
        let spec = &self.problem.0;
        let shape = if attempt >= MOST_DRAFTS / 2 { Shape::Open } else { shape };
        let mut case = Case::blank(self.problem);
        (case.rows, case.cols) = self.dimensions(shape)?;
        let mut watch = self.make_room(&case)?;
        case.numbers = spec.limits.parameters.iter().map(|bounds| self.number(bounds, shape, &case)).collect();
        let ends = self.ends(shape, &case);
        case.start = Some(ends[0]).filter(|_| spec.layout.has(Field::StartRow));
        case.goal = Some(ends[1]).filter(|_| spec.layout.has(Field::GoalRow));
        if spec.layout.has(Field::Map) {
            case.map = Some(Terrain::draw(&mut self.dice, &case, shape, attempt, &mut watch)?);
            self.scatter_markers(&mut case, ends)?;
        }
        let puzzle = case.puzzle().map_err(|error| {
            Error::new(format!("[judge] gives an input that the rules refuse: {}", error.message()))
                .in_file(&spec.name)
                .with_help("symbols that every map needs, such as a start, go under `count` in [judge.map]")
        })?;
        if shape == Shape::NoRoute && !spec.limits.solvable && (self.size == Size::Max || self.dice.one_in(2)) {
            puzzle.goals().take(1).try_for_each(|goal| self.wall_in(goal, &mut case, attempt))?;
        }
        case.clear_ends()?;
        Ok(case)
    }

    /// Sets aside the memory of a large map, its walls, and the copies that are tried beside it.
    fn make_room(&mut self, case: &Case) -> Result<Watch, Stopped> {
        let (mut watch, cells) = (Watch::new(self.limits.clone()), case.rows * case.cols);
        if cells >= SMALL_BOARD {
            let cell_bytes = match case.spec().alphabet.fill {
                _ if !case.spec().layout.has(Field::Map) => 1,
                Fill::Sets(_) => 4,
                Fill::Numbers(_) => 12,
            };
            watch.reserve(cells * cell_bytes)?;
            (*self.solver, self.has_set_aside) = (Solver::new(watch.left()), true);
        }
        Ok(watch)
    }

    fn dimensions(&mut self, shape: Shape) -> Result<(usize, usize)> {
        let spec = &self.problem.0;
        let (rows, cols, cells) = (&spec.limits.rows, &spec.limits.cols, &spec.limits.cells);
        let markers = spec.alphabet.counts.iter().fold(0i64, |sum, (_, count)| sum.saturating_add(*count.start()));
        let fewest = markers.max(*cells.start()).max(1 + i64::from(spec.limits.distinct_ends));
        let most = MOST_CELLS.min(*cells.end());
        let (mut height, mut width) = (self.side(rows, shape, Shape::Row), self.side(cols, shape, Shape::Column));
        let is_square = spec.layout.has(Field::Side);
        width = if is_square { height } else { width };
        if height.saturating_mul(width) > most {
            let fair_share = most.isqrt().max(if is_square { 0 } else { most / width });
            height = height.min(fair_share).min(most / cols.start()).max(*rows.start());
            width = if is_square { height } else { width.min(most / height).max(*cols.start()) };
        }
        while height.saturating_mul(width) < fewest.min(most) && (height < *rows.end() || width < *cols.end()) {
            let is_taller = width == *cols.end() || (shape == Shape::Column && height < *rows.end());
            height += i64::from(is_taller || is_square);
            width += i64::from(!is_taller || is_square);
        }
        if !(fewest..=most).contains(&height.saturating_mul(width)) {
            let message = format!("no map was found that fits [judge] and the limit of {MOST_CELLS} generated cells");
            return Err(Error::new(message).in_file(&spec.name));
        }
        Ok((height as usize, width as usize))
    }

    fn side(&mut self, bounds: &Bounds, shape: Shape, flat: Shape) -> i64 {
        let (least, most) = bounds.clone().into_inner();
        let (low, high) = match self.size {
            _ if shape == flat || shape == Shape::Smallest => return least,
            Size::Tiny => (2, 5),
            Size::Small => (3, 10),
            Size::Medium => (8, 40),
            Size::Large => (least, most),
            Size::Max => (most, most),
        };
        self.dice.between(low.clamp(least, most), high.max(least + 1).min(most))
    }

    /// Mostly on the scale of the map, where a budget or a length decides something.
    fn number(&mut self, bounds: &Bounds, shape: Shape, case: &Case) -> i64 {
        let (least, most) = bounds.clone().into_inner();
        let across = (case.rows + case.cols) as i64;
        let range = match (shape, self.size) {
            (Shape::Smallest | Shape::NoBudget, _) => return least,
            (Shape::FullBudget, _) | (_, Size::Max) => return most,
            (Shape::Narrow, _) => return most.min(least + 2 * across),
            (_, Size::Tiny) => self.dice.pick(&[3, 3, across, across + 4]),
            (_, Size::Small) => self.dice.pick(&[3, across / 2, across, 2 * across]),
            _ => self.dice.pick(&[3, across, most - least]),
        };
        self.dice.between(least, most.min(least + range))
    }

    /// Two cells, for coordinates or for the first two markers. They differ if there is room and the judge asks it.
    fn ends(&mut self, shape: Shape, case: &Case) -> [Cell; 2] {
        let last = Cell::new(case.rows - 1, case.cols - 1);
        let is_far = match shape {
            Shape::Open if self.size == Size::Max => true,
            Shape::Maze | Shape::Winding | Shape::Barrier => !self.dice.one_in(4),
            _ => false,
        };
        let start = if is_far { Cell::default() } else { self.dice.cell(case) };
        let step = |at: usize, last: usize| if at < last { at + 1 } else { at.saturating_sub(1) };
        let beside = match case.cols == 1 || (case.rows > 1 && self.dice.one_in(2)) {
            true => Cell::new(step(start.row, last.row), start.col),
            false => Cell::new(start.row, step(start.col, last.col)),
        };
        let goal = if is_far { last } else { self.dice.cell(case) };
        let is_forbidden = goal == start && case.spec().limits.distinct_ends;
        [start, if shape == Shape::Adjacent || is_forbidden { beside } else { goal }]
    }

    fn scatter_markers(&mut self, case: &mut Case, ends: [Cell; 2]) -> Result<()> {
        let alphabet = &self.problem.0.alphabet;
        let cells = case.rows * case.cols;
        let mut markers: Vec<Symbol> = Vec::new();
        for (symbol, count) in &alphabet.counts {
            markers.extend((0..*count.start()).map(|_| *symbol));
        }
        for (symbol, count) in &alphabet.counts {
            let spare = (count.end() - count.start()).min(if *count.end() == i64::MAX { 2 } else { i64::MAX });
            let room = spare.min((cells - markers.len()).min(cells / 3) as i64);
            let extra = if self.size == Size::Max { room } else { self.dice.between(0, room) };
            markers.extend((0..extra).map(|_| *symbol));
        }
        let is_free = |map: &Map, cell| map.get(cell).is_some_and(|held| alphabet.fill.rank(held).is_some());
        // Where the judge says what the ends hold, the markers are something else.
        let (mut first_choices, frame) = (ends.into_iter().filter(|_| alphabet.ends.is_none()), case.clone());
        let Some(map) = &mut case.map else { return Ok(()) };
        for marker in markers {
            let mut cell = first_choices.next().unwrap_or_else(|| self.dice.cell(&frame));
            while !is_free(map, cell) {
                cell = self.dice.cell(&frame);
            }
            map.set(cell, marker)?;
        }
        Ok(())
    }

    /// Leaves the rest of the map to be searched in vain. Jumps and broken walls get through a thin ring.
    fn wall_in(&self, goal: Cell, case: &mut Case, attempt: usize) -> Result<()> {
        let fill = &self.problem.0.alphabet.fill;
        let radius = (case.rows.max(case.cols) / 40).max(2) + attempt;
        let is_near = |cell: &Cell| cell.row.abs_diff(goal.row).max(cell.col.abs_diff(goal.col)) <= radius;
        let ring: Vec<_> =
            case.cells().filter(is_near).filter(|&cell| fill.rank(case.symbol(cell)).is_some()).collect();
        let Some(map) = &mut case.map else { return Ok(()) };
        ring.into_iter().try_for_each(|cell| map.set(cell, fill.wall()))
    }
}
