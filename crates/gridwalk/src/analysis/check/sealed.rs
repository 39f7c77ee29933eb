//! Floor that can never be entered.

use super::survey::Survey;
use crate::analysis::best::cells_where;
use crate::rules::model::Ground;
use crate::space::Pos;
use crate::space::geometry::ORTHOGONAL;
use crate::{Cell, Offset, Puzzle};

pub(super) fn cells(puzzle: &Puzzle, survey: &Survey) -> Vec<Cell> {
    let (world, map, search) = (&*puzzle.world, puzzle.map(), &survey.search);
    let mut is_entered = survey.passed();
    search.graph.openings.iter().for_each(|opened| is_entered[opened.start as usize] = true);
    spread_over_body(puzzle, &mut is_entered);
    let numbering = search.numbering();
    let pieces = (0..numbering.arrangements.len() as u32).flat_map(|pieces| numbering.places(pieces));
    pieces.filter(|&&pos| pos != Pos::NOWHERE).for_each(|&pos| is_entered[search.index(pos)] = true);
    let is_floor = |index: usize| world.tile(map.cell(index), &world.first_mode).ground == Ground::Floor;
    let mut is_sealed: Vec<bool> = (0..map.len()).map(|index| !is_entered[index] && is_floor(index)).collect();
    clear_margin(puzzle, &mut is_sealed);
    cells_where(map, &is_sealed)
}

/// From the top left cells of a large agent to all that it covers.
fn spread_over_body(puzzle: &Puzzle, is_entered: &mut [bool]) {
    let ((rows, cols), world, map) = (puzzle.agent_size(), &puzzle.world, puzzle.map());
    for (step, length) in [(Offset::new(1, 0), rows), (Offset::new(0, 1), cols)] {
        let mut rim = cells_where(map, if length > 1 { is_entered } else { &[] });
        for _ in 1..length.min(map.len()) {
            let onward = rim.iter().filter_map(|&cell| map.index(world.space.step(cell, step)));
            rim = onward
                .filter(|&index| !std::mem::replace(&mut is_entered[index], true))
                .map(|index| map.cell(index))
                .collect();
        }
    }
}

/// Spaces round a level are floor to rules that list them, but no part of the level.
fn clear_margin(puzzle: &Puzzle, is_sealed: &mut [bool]) {
    let map = puzzle.map();
    let is_edge =
        |cell: &Cell| cell.row == 0 || cell.col == 0 || cell.row + 1 == map.rows() || cell.col + 1 == map.cols();
    let mut waiting: Vec<Cell> = cells_where(map, is_sealed).into_iter().filter(is_edge).collect();
    while let Some(cell) = waiting.pop() {
        if map.get(cell) == Some(' '.into()) && std::mem::take(&mut is_sealed[map.index_within(cell)]) {
            waiting.extend(ORTHOGONAL.map(|step| cell.plus(step)));
        }
    }
}
