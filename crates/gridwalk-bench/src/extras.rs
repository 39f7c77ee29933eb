//! Figures that need no contender: disguised rules, awkward shapes, growth, memory and reading.

use std::process::Command;

use cpu_time::ThreadTime;
use gridwalk::{Map, Rules};

use crate::grid::Grid;
use crate::problems::{Case, builtin, gravity, horse, parsed};
use crate::timing::{self, figure};

fn time(grid: &Grid, rules: &Rules) -> timing::Timed<(Option<u64>, String)> {
    let map = grid.map();
    timing::measure(|| timing::solve(&map, rules))
}

/// The same puzzles under rule files with other names, symbols and spellings.
pub fn copies() {
    let copies = [
        (horse::FAMILY, include_str!("../rules/horse-copy.toml"), false),
        (gravity::FAMILY, include_str!("../rules/gravity-copy.toml"), true),
    ];
    for (family, copy, transposed) in copies {
        let mut ratios = Vec::new();
        for Case { grid, .. } in (family.cases)(false).into_iter().filter(|case| case.has_peer) {
            let (original, copy) = (time(&grid, &(family.rules)(30)), time(&grid.disguised(transposed), &parsed(copy)));
            assert_eq!(original.answer.0, copy.answer.0, "the copy disagrees");
            ratios.push(copy.time.div_duration_f64(original.time));
        }
        let worst = ratios.iter().copied().fold(0.0, f64::max);
        println!("| {} | {} | {} |", family.name, figure(timing::geometric_mean(&ratios)), figure(worst));
    }
}

type Shape = (&'static str, [i32; 2], fn(i32) -> (Grid, Rules));

fn with_ends(mut grid: Grid) -> Grid {
    grid.set(0, 0, b'S');
    grid.set(grid.rows - 1, grid.cols - 1, b'G');
    grid
}

fn maze_rules() -> Rules {
    Rules::builtin("maze").expect("these rules are built in")
}

fn strokes() -> Rules {
    let text = format!("{}\n[start]\nat = 'S'\n[goal]\nat = 'G'", include_str!("../rules/strokes.toml"));
    parsed(&text).with("K", 1_000_000).expect("the file has K")
}

fn cave_with_goal_shut_in(side: i32) -> Grid {
    let mut grid = gravity::cave(side, 15, 1).with_room(side / 10, 2);
    grid.set(1, side - 2, b'.');
    grid.set(side - 2, side - 2, b'D');
    grid
}

/// Two rows between walls, with a step that must be flipped past every three cells.
fn zigzag(length: i32) -> Grid {
    let is_wall = |row: i32, col: i32| row % 3 == 0 || col % 6 == [0, 5, 2, 0][row as usize];
    let mut grid = Grid::from_fn(4, length, |row, col| if is_wall(row, col) { b'#' } else { b'.' });
    grid.set(1, 0, b'C');
    grid.set(1, length - 2, b'D');
    grid
}

/// The first few take seconds, and run once where the others give the median of three.
const SLOW_SHAPES: usize = 2;

/// Each at two sizes, the second with ten times the cells. With the goal shut in, all must be searched.
const SHAPES: [Shape; 10] = [
    ("horse, maze", [1295, 4095], |side| (Grid::maze(side, 1), builtin("horse", 30))),
    ("horse, 40% walls", [1295, 4096], |side| (Grid::scattered(side, 40, 1), builtin("horse", 30))),
    ("horse, goal shut in", [1295, 4096], |side| {
        (Grid::scattered(side, 20, 1).with_room(side / 10, 2), builtin("horse", 30))
    }),
    ("gravity, goal shut in", [1295, 4096], |side| (cave_with_goal_shut_in(side), (gravity::FAMILY.rules)(0))),
    ("gravity, a flip every three cells", [30_000, 300_000], |length| (zigzag(length), (gravity::FAMILY.rules)(0))),
    ("maze", [633, 2001], |side| (Grid::maze(side, 1), maze_rules())),
    ("plain steps, goal shut in", [1295, 4096], |side| {
        (Grid::scattered(side, 20, 1).with_room(side / 10, 2), maze_rules())
    }),
    ("corridor", [100_000, 1_000_000], |length| (Grid::from_fn(length, 1, |_, _| b'.'), maze_rules())),
    ("equal portals everywhere, goal shut in", [316, 1000], |side| {
        let mut grid = with_ends(Grid::from_fn(side, side, |_, _| b'a').with_room(side / 10, 2));
        (1..=side / 10)
            .flat_map(|up| (1..=side / 10).map(move |left| (up, left)))
            .skip(1)
            .for_each(|(up, left)| grid.set(side - up, side - left, b'.'));
        (grid, parsed(include_str!("../rules/portals.toml")))
    }),
    ("strokes of up to a million cells, goal shut in", [316, 1000], |side| {
        let grid = Grid::scattered(side, 1, 1).with_room(side / 10, 2);
        (
            with_ends(Grid::from_fn(side, side, |row, col| if grid.get(row, col) == Some(b'#') { b'@' } else { b'.' })),
            strokes(),
        )
    }),
];

/// Each size runs in a process of its own, so that both pay for fresh memory and the peak is theirs alone.
pub fn growth() {
    for (shape, (name, sizes, _)) in SHAPES.iter().enumerate() {
        let run = |size: i32| {
            let program = std::env::current_exe().expect("the benchmark can find itself");
            let child = Command::new(program).args(["--shape", &shape.to_string(), &size.to_string()]).output();
            let printed = String::from_utf8(child.expect("it can start itself").stdout).expect("it prints text");
            let [cells, method, millis, mebibytes] = printed.split_whitespace().collect::<Vec<_>>()[..] else {
                panic!("the run failed")
            };
            let number = |text: &str| text.parse().unwrap_or(f64::NAN);
            (format!("{cells} | {method}"), number(millis), number(mebibytes))
        };
        let median = |size: i32| {
            let mut runs: Vec<_> = (0..if shape < SLOW_SHAPES { 1 } else { 3 }).map(|_| run(size)).collect();
            runs.sort_by(|a, b| a.1.total_cmp(&b.1));
            runs.swap_remove(runs.len() / 2)
        };
        let [(_, small_time, small_peak), (what, time, peak)] = sizes.map(median);
        println!(
            "| {name} | {what} | {} |",
            [time, time / small_time, peak, peak / small_peak].map(figure).join(" | ")
        );
    }
}

/// Solves one shape, and prints the cells, the method, the time and the process's peak memory if the system tells it.
pub fn solve_shape(shape: usize, size: i32) {
    let (grid, rules) = SHAPES[shape].2(size);
    let (map, cells) = (grid.map(), grid.cells.len());
    drop(grid);
    let began = ThreadTime::now();
    let (_, method) = timing::solve(&map, &rules);
    let (time, status) = (began.elapsed(), std::fs::read_to_string("/proc/self/status").unwrap_or_default());
    let kibibytes = status.split_once("VmHWM:").and_then(|(_, rest)| rest.split_whitespace().next()?.parse().ok());
    println!("{cells} {method} {} {}", time.as_secs_f64() * 1e3, kibibytes.unwrap_or(f64::NAN) / 1024.0);
}

pub fn reading() {
    let (packed, rules) = (Grid::scattered(4096, 20, 1).map().to_string(), builtin("horse", 30));
    let spaced: String = packed.chars().flat_map(|c| [c, ' ']).collect();
    let mut rng = fastrand::Rng::with_seed(1);
    let numbers = Map::from_fn(2000, 2000, |_| gridwalk::Symbol::number(rng.i64(0..100_000)))
        .expect("the size is allowed")
        .to_string();
    for (name, text, rules) in [
        ("packed", packed, Some(&rules)),
        ("spaced", spaced, Some(&rules)),
        ("spaced numbers up to 100,000", numbers, None),
    ] {
        let read = timing::measure(|| Map::read(text.as_bytes(), rules).expect("the text is sound").rows());
        println!("| {name} | {} |", figure(text.len() as f64 / 1e6 / read.time.as_secs_f64()));
    }
}
