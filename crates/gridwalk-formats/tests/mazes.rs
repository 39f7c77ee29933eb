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
        assert!(level.notes.is_empty());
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
fn corners_are_no_ends_where_a_route_would_go_round_everything() {
    let island = read(reader(""), &png("...... .##... .##.#. ....#. ......", 3));
    assert_says(island.no_start.unwrap().to_string(), "no outer wall");
    let field = read(reader(""), &png("..#... ..#... ....#. ....#. ....#.", 3));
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
    assert_says(first(reader("").cell_size(19).read(&file, None, None)), "lose walls");
    assert_says(first(reader("").cell_size(3).read(&png("##.### ##.### ##.###", 1), None, None)), "lose gaps");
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

/// Two rooms of 60 by 30 in a margin, whose walls zigzag by `wobble`. The route bends round the wall between them.
fn wobbly(wobble: usize, has_door: bool) -> Vec<u8> {
    let wave = |along: usize| (along % (2 * wobble)).abs_diff(wobble);
    pgm(90, 90, |row, col| {
        let (y, x) = (row.wrapping_sub(10 + wave(col)), col.wrapping_sub(10 + wave(row)));
        let is_across = |at: usize, gap: std::ops::Range<usize>| (at..at + 3).contains(&y) && !gap.contains(&col);
        let is_line =
            is_across(0, 22..30) || is_across(30, if has_door { 55..63 } else { 0..0 }) || is_across(60, 22..30);
        255 * u8::from(!(y < 63 && x < 63 && (is_line || !(3..60).contains(&x))))
    })
}

#[test]
fn an_outer_wall_may_wobble() {
    for wobble in 1..=6 {
        let level = read(reader(""), &wobbly(wobble, true));
        let [start, goal] = level.openings.unwrap();
        assert!(start.row <= 18 && goal.row >= 70 && [start, goal].iter().all(|gap| (22..30).contains(&gap.col)));
        assert!((110..135).contains(&cost(&level, &[], &[]).unwrap()), "{wobble}");
        assert_eq!(cost(&read(reader(""), &wobbly(wobble, false)), &[], &[]), None);
    }
}

#[test]
fn a_mark_outside_a_maze_asks_for_the_cell() {
    let rows = "..r...... .#.#####. .#.....#. .#####.#. .#.....#. .#.#####. .#.....#. .#####.#. .........";
    let level = read(reader("red=S"), &png(rows, 1));
    assert_says(level.no_start.clone().unwrap().to_string(), "outside the maze");
    assert_eq!(cost(&level, &[Cell::new(0, 2)], &[Cell::new(2, 2)]), Some(2));
    assert_says(level.no_goal.unwrap().to_string(), "only the other end is marked");
}

#[test]
fn greys_that_are_alike_are_a_mask_or_are_refused() {
    assert_eq!(show("P2 3 1 255 1 0 1", ""), ".#.");
    assert_eq!(show("P2 3 1 65535 1 0 1", ""), ".#.");
    assert_says(show("P2 3 1 255 0 1 2", ""), "too alike");
    assert_says(show("P2 3 1 255 255 240 255", ""), "too alike");
    assert_eq!(show("P2 4 1 255 254 205 254 0", ""), ".#.#");
}

#[test]
fn shades_keep_all_sixteen_bits() {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 3, 1);
    encoder.set_depth(png::BitDepth::Sixteen);
    encoder.write_header().unwrap().write_image_data(&[100u16, 1100, 65535].map(u16::to_be_bytes).concat()).unwrap();
    assert_eq!(first(reader("").shades().read(&file, None, None)), "100 1100 65535");
    assert_eq!(first(reader("1100=#").shades().read(b"P2 3 1 4095 100 1100 4095", None, None)), "100 # 4095");
    assert_eq!(show(&file, ""), "##.");
}
