//! Pictures of mazes as people have them: in margins, smoothed, and scaled.

mod common;

use common::*;
use gridwalk::{Cell, Cost, Rules};
use gridwalk_formats::{Ends, Level, Reader};

const MAZE: &str = "#.##### #.....# #####.# #.....# #.##### #.....# #####.#";

/// A picture whose pixels have these greys.
fn pgm(rows: usize, cols: usize, grey: impl Fn(usize, usize) -> u8) -> Vec<u8> {
    let pixels = (0..rows * cols).map(|index| grey(index / cols, index % cols));
    format!("P5 {cols} {rows} 255\n").bytes().chain(pixels).collect()
}

fn is_wall(row: usize, col: usize) -> bool {
    MAZE.split(' ').nth(row).and_then(|line| line.as_bytes().get(col)) == Some(&b'#')
}

fn read(reader: Reader, file: &[u8]) -> Level {
    reader.read(file, None, Some(&Rules::builtin("maze").unwrap())).unwrap().remove(0)
}

fn cost(level: &Level, starts: &[Cell], goals: &[Cell]) -> Option<u64> {
    let puzzle = level.puzzle(&Rules::builtin("maze").unwrap(), starts, goals, Ends::StartAndGoal).unwrap();
    puzzle.solve().route().map(|route| route.cost()).and_then(Cost::to_whole)
}

#[test]
fn a_margin_on_any_side_is_no_way_round() {
    for [top, left, bottom, right] in [[2, 2, 2, 2], [0, 0, 3, 3], [1, 0, 0, 0], [0, 1, 1, 0], [9, 30, 1, 2]] {
        let is_speck = |row, col| top > 5 && row == 2 && col % 5 < 2;
        let is_ink =
            |row: usize, col: usize| is_speck(row, col) || is_wall(row.wrapping_sub(top), col.wrapping_sub(left));
        let level =
            read(reader(""), &pgm(top + 7 + bottom, left + 7 + right, |row, col| 255 * u8::from(!is_ink(row, col))));
        assert_eq!(level.openings, Some([Cell::new(top, left + 1), Cell::new(top + 6, left + 5)]));
        assert_eq!(cost(&level, &[], &[]), Some(18));
        assert_says(level.notes[0].to_string(), "margin");
    }
}

#[test]
fn a_margin_is_floor_for_an_end_that_lies_in_it() {
    let level =
        read(reader(""), &pgm(9, 9, |row, col| 255 * u8::from(!is_wall(row.wrapping_sub(1), col.wrapping_sub(1)))));
    assert_eq!(cost(&level, &[Cell::new(1, 2)], &[Cell::new(7, 6)]), Some(18));
    assert_eq!(cost(&level, &[Cell::new(0, 0)], &[Cell::new(8, 8)]), Some(16));
}

#[test]
fn a_round_maze_has_gates_too() {
    let ring = |row: usize, col: usize| {
        let (y, x) = (row as f64 - 40.0, col as f64 - 40.0);
        let is_rim = (30.0..33.0).contains(&y.hypot(x)) && x.abs() > 3.0;
        255 * u8::from(!(is_rim || (y.abs() < 1.0 && (-31.0..20.0).contains(&x))))
    };
    let level = read(reader(""), &pgm(81, 81, ring));
    let [start, goal] = level.openings.unwrap();
    assert!(start.row < 12 && goal.row > 68 && start.col.abs_diff(40) <= 3 && goal.col.abs_diff(40) <= 3);
    assert!(cost(&level, &[], &[]) > Some(90));
}

#[test]
fn an_open_field_keeps_its_corners_and_a_maze_with_other_gates_asks_for_ends() {
    let field = read(reader(""), &png("...... .##... .##.#. ....#. ......", 3));
    assert!(field.openings.is_none() && field.no_start.is_none() && field.notes.is_empty());
    let shut = read(reader(""), &png("....... .#####. .#...#. .#.#.#. .#...#. .##.##. .......", 1));
    assert_says(shut.no_start.unwrap().to_string(), "but has 1");
}

#[test]
fn pale_walls_hold_unless_a_threshold_is_given() {
    let faint = pgm(7, 7, |row, col| if is_wall(row, col) { 190 } else { 250 });
    let dim = pgm(7, 7, |row, col| if is_wall(row, col) { 10 } else { 90 });
    // The inner walls are as pale as scaling down leaves them, and no two of their pixels are alike.
    let smoothed = pgm(7, 7, |row, col| match (is_wall(row, col), row % 6 * (col % 6)) {
        (false, _) => 255 - (row + col) as u8,
        (true, 0) => 60 + (row * 7 + col) as u8,
        (true, _) => 140 + (row * 7 + col) as u8,
    });
    for file in [&faint, &dim, &smoothed] {
        let level = read(reader(""), file);
        assert_eq!(rows(&level), MAZE);
        assert_says(level.notes[0].to_string(), "are taken for walls");
    }
    let given = read(reader("").threshold(190), &faint);
    assert!(!rows(&given).contains('#') && given.notes.is_empty());
    assert_eq!(rows(&read(reader("").threshold(191), &faint)), MAZE);
}

#[test]
fn no_cell_size_is_offered_that_loses_walls() {
    // Walls of 2 pixels and corridors of 10.
    let block = |at: usize| at / 12 * 2 + usize::from(at % 12 >= 2);
    let file = pgm(38, 38, |row, col| 255 * u8::from(!is_wall(block(row), block(col))));
    assert!(first(reader("").cell_size(3).read(&file, None, None)).ends_with("that fit are 1, 2"));
    assert!(read(reader("").cell_size(2), &file).notes.is_empty());
    assert_says(read(reader("").cell_size(19), &file).notes[0].to_string(), "lose walls");
}

#[test]
fn shades_are_numbers() {
    let file = pgm(1, 4, |_, col| [0, 7, 140, 255][col]);
    let shown = |reader: Reader| first(reader.shades().read(&file, None, None));
    assert_eq!(shown(reader("")), "0 7 140 255");
    assert_eq!(shown(reader("255=# 140=1")), "071#");
    assert_eq!(shown(reader("").threshold(8)), "# # 140 255");
    assert_eq!(reader("").shades().default_rules(&file, None), "terrain");
    assert_says(first(reader("").shades().read(b"S.G", None, None)), "for pictures");
}
