//! The Moving AI scenarios, against the `pathfinding` crate's A*.

use std::path::Path;

use arrayvec::ArrayVec;
use cpu_time::ThreadTime;
use gridwalk::{Map, Puzzle, Rules, Solver};

use crate::grid::Grid;
use crate::timing::{figure, geometric_mean, millis};

const STRAIGHT: u64 = 1_000_000_000;
const DIAGONAL: u64 = 1_414_213_562;

/// The crate is given one in this many scenarios, and its time is scaled up.
const PEER_SHARE: usize = 20;

type Place = (i32, i32);

/// Runs every scenario of each map in the folder. Preparing a map counts once towards gridwalk's time.
pub fn run(folder: &Path, with_peer: bool) {
    let mut files: Vec<_> = std::fs::read_dir(folder)
        .expect("the folder of maps can be read")
        .flatten()
        .map(|entry| entry.path())
        .collect();
    files.retain(|file| file.extension().is_some_and(|extension| extension == "map"));
    files.sort();
    let (rules, mut ratios) = (Rules::builtin("octile").expect("these rules are built in"), Vec::new());
    for file in files {
        let map =
            Map::read(&std::fs::read(&file).expect("the map can be read"), Some(&rules)).expect("the map is sound");
        let queries = scenarios(&file.with_extension("map.scen"));
        let began = ThreadTime::now();
        let (puzzle, mut solver) =
            (Puzzle::builder(&map, &rules).start((0, 0)).build().expect("the map fits"), Solver::default());
        let mut solve = |&[from, to]: &[Place; 2]| {
            let query =
                puzzle.between((from.0 as usize, from.1 as usize), (to.0 as usize, to.1 as usize)).expect("on the map");
            solver.solve(&query).outcome.route().map(|route| (route.cost().to_f64() * 1e9).round() as u64)
        };
        let (costs, ours) = (queries.iter().map(&mut solve).collect::<Vec<_>>(), began.elapsed());
        print!("| {} | {} | {} |", file.file_stem().unwrap_or_default().display(), queries.len(), millis(ours));
        if with_peer {
            let grid = Grid::from_fn(map.rows() as i32, map.cols() as i32, |row, col| {
                u8::from(map.get((row as usize, col as usize)) == Some('.'.into()))
            });
            let began = ThreadTime::now();
            let (expected, theirs) = (
                queries.iter().step_by(PEER_SHARE).map(|&[from, to]| peer(&grid, from, to)).collect::<Vec<_>>(),
                began.elapsed(),
            );
            let theirs = theirs.mul_f64(queries.len() as f64 / expected.len() as f64);
            assert!(costs.iter().step_by(PEER_SHARE).eq(&expected), "the pathfinding crate disagrees");
            ratios.push(theirs.div_duration_f64(ours));
            print!(" {} | {} |", millis(theirs), figure(theirs.div_duration_f64(ours)));
        }
        println!();
    }
    if with_peer {
        println!("| **octile** | | | | **{}** |", figure(geometric_mean(&ratios)));
    }
}

fn scenarios(file: &Path) -> Vec<[Place; 2]> {
    let text = std::fs::read_to_string(file).expect("each map has its scenarios");
    let query = |line: &str| {
        let numbers: Vec<i32> = line.split_whitespace().skip(4).take(4).map_while(|field| field.parse().ok()).collect();
        let [x, y, goal_x, goal_y] = numbers.try_into().ok()?;
        Some([(y, x), (goal_y, goal_x)])
    };
    text.lines().filter_map(query).collect()
}

fn peer(grid: &Grid, from: Place, to: Place) -> Option<u64> {
    let is_open = |row, col| grid.get(row, col) == Some(1);
    let successors = |&(row, col): &Place| {
        let mut all = ArrayVec::<_, 8>::new();
        for (dr, dc) in [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)] {
            let is_straight = dr == 0 || dc == 0;
            if is_open(row + dr, col + dc) && (is_straight || (is_open(row + dr, col) && is_open(row, col + dc))) {
                all.push(((row + dr, col + dc), if is_straight { STRAIGHT } else { DIAGONAL }));
            }
        }
        all
    };
    let bound = |&(row, col): &Place| {
        let (rows, cols) = (u64::from(row.abs_diff(to.0)), u64::from(col.abs_diff(to.1)));
        rows.min(cols) * DIAGONAL + rows.abs_diff(cols) * STRAIGHT
    };
    pathfinding::prelude::astar(&from, successors, bound, |&place| place == to).map(|(_, cost)| cost)
}
