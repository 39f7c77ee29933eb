//! The padded array against the interpreter's steps, on every shape of grid.

use super::*;
use crate::{Grid, Hex, Map};

#[test]
fn every_step_leads_where_the_interpreter_says() {
    for (hex, bits, [height, cols]) in [None].into_iter().chain(Hex::ALL.map(Some)).flat_map(|hex| {
        (0..8).flat_map(move |bits| [[2, 2], [4, 6], [1, 3], [3, 1], [5, 4]].map(|size| (hex, bits, size)))
    }) {
        let [wraps_up_down, wraps_left_right, floors] = [1, 2, 4].map(|bit| bits & bit != 0);
        let is_odd = |hex: Hex| match hex.shifts_rows() {
            true => wraps_up_down && height % 2 == 1,
            false => wraps_left_right && cols % 2 == 1,
        };
        if hex.is_some_and(is_odd) {
            continue;
        }
        let count = if floors { 3 } else { 1 };
        let map = Map::from_fn(height * count, cols, |_| '.').unwrap().with_floors(count).unwrap();
        let space = Space::new(&map, Grid { hex, wraps_up_down, wraps_left_right, floors, thin_walls: false });
        let squares = [(0, 1), (-1, -1), (2, -1), (-7, 0), (1, 9)].map(|(rows, cols)| Offset::new(rows, cols));
        let steps = hex.map_or(&squares[..], |hex| hex.directions());
        let padded = Padded::new(space, steps.iter().copied()).unwrap();
        let mut cells = vec![None; padded.size];
        let indices: Vec<usize> = (0..map.len()).collect();
        padded.lines().for_each(|line| line.zip(&mut cells, &indices, |cell, index| *cell = Some(map.cell(index))));
        padded.ghosts().for_each(|ghost| cells[ghost.index()] = cells[padded.home(ghost).index()]);
        for (from, &step) in indices.iter().flat_map(|&index| steps.iter().map(move |step| (index, step))) {
            let (pos, to) = (padded.pos(map.cell(from)), space.step(map.cell(from), step));
            let landing = pos.plus(padded.delta(step));
            assert_eq!(padded.cell(pos), map.cell(from));
            assert_eq!(cells[landing.index()], map.index(to).map(|_| to), "{:?} {from} {step}", space.grid);
            assert_eq!(cells[padded.home(landing).index()], cells[landing.index()]);
        }
    }
}
