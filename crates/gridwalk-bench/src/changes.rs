//! What one small change to a fast rule file costs, and what a small level costs. The tests pin the numbers of states.

use gridwalk::{Cell, Map, Puzzle, Rules, Solver};

use crate::problems::parsed;
use crate::timing::{self, figure, millis};

/// A puzzle of one kind: its name, the side of its map, what it adds to the rules, and how it marks the map.
type Base = (&'static str, usize, &'static str, &'static [(char, usize)]);

/// `WALK` stands for the keys that a change gives to the moves that walk.
const BASES: [Base; 7] = [
    (
        "guards",
        256,
        "tiles.'>' = { value = 'right' }\ntiles.v = { value = 'down' }\nmoves.rest.dirs = 'stay'\n\
         hazards.guard = { at = '>v', facing = 'here.value', does = 'walk', blocked = 'reverse', sight = 2 }",
        &[('>', 20), ('v', 20)],
    ),
    ("fire", 500, "hazards.fire = { at = 'F', does = 'spread', facing = 'orthogonal', every = 4 }", &[('F', 1)]),
    ("opening times", 300, "tiles.'1-9' = { when = 'time >= 100 * next.value' }", &[('3', 9000), ('9', 9000)]),
    ("14 coins", 200, "tiles.c = { pickup = 'each' }\ngoal.when = \"remaining('c') == 0\"", &[('c', 14)]),
    ("horse", 500, "state.k = { start = 30 }\nmoves.jump = { dirs = { j = [2, 1], k = [1, 2] }, do = 'k -= 1' }", &[]),
    ("exact walk", 50, "objective = { exact_moves = 2500, ties = 'alphabetical' }", &[]),
    (
        "bottleneck",
        300,
        "tiles.'1-9' = { cost = 'next.value' }\nobjective.combine = 'max'",
        &[('3', 20_000), ('9', 9000)],
    ),
];

const OPEN_DOOR: &str = "tiles.a = 'floor'\ntiles.A = 'floor'";

/// Each with the lines that it adds, and the keys that it gives to walking.
const CHANGES: [(&str, &str, &str); 7] = [
    ("none", "", ""),
    ("a key", "tiles.a = { pickup = 'kind' }\ntiles.A = { when = \"has('a')\" }", ""),
    ("wrap", "grid.wrap = 'left-right'", ""),
    ("diagonals", "moves.slant.dirs = { w = 'up_left', x = 'up_right', y = 'down_left', z = 'down_right' }", ""),
    ("a dear wait", "moves.wait = { dirs = { s = 'stay' }, cost = 5 }", ""),
    ("near", "", ", when = \"near(next, '#') < 3\""),
    ("if in a cost", "", ", cost = 'if(dir == up, 3, 1)'"),
];

fn rules((.., lines, _): Base, (_, more, of_walk): (&str, &str, &str)) -> Rules {
    let door = if more.contains("tiles.a") { "" } else { OPEN_DOOR };
    parsed(&format!(
        "tiles.'.' = 'floor'\ntiles.'#' = 'wall'\nstart.at = 'S'\ngoal.at = 'G'\n{lines}\n{more}\n{door}\n\
         moves.walk = {{ dirs = {{ d = 'down', l = 'left', r = 'right', u = 'up' }}{of_walk} }}"
    ))
}

/// A tenth is wall. A thick wall across the middle has one door, whose key lies off the way.
fn map((_, side, _, marks): Base) -> Map {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut map = Map::from_fn(side, side, |_| if rng.u8(..10) == 0 { '#' } else { '.' }).expect("the size is allowed");
    let mut set = |cell: Cell, symbol| map.set(cell, symbol).expect("the cell is on the map");
    for &(symbol, count) in marks {
        for _ in 0..count {
            set(
                if symbol == 'F' { Cell::new(0, side / 2) } else { Cell::new(rng.usize(..side), rng.usize(..side)) },
                symbol,
            );
        }
    }
    for (row, col) in (side / 2..side / 2 + 2).flat_map(|row| (0..side).map(move |col| (row, col))) {
        set(Cell::new(row, col), if col == side / 2 { 'A' } else { '#' });
    }
    let spots = [
        (1, 1, 'S'),
        (side / 4, 1, 'a'),
        (side - 3, side - 3, 'G'),
        (side / 2 - 2, side / 2, '.'),
        (side / 2 + 3, side / 2, '.'),
    ];
    for (row, col, symbol) in spots {
        (0..9)
            .for_each(|nth| set(Cell::new(row + nth / 3 - 1, col + nth % 3 - 1), if nth == 4 { symbol } else { '.' }));
    }
    map
}

/// Prints the time with no change, and then how many times as long each change takes.
pub fn run() {
    for base in BASES {
        let map = map(base);
        let times =
            CHANGES.map(|change| rules(base, change)).map(|rules| timing::measure(|| timing::solve(&map, &rules)));
        assert!(times.iter().all(|timed| timed.answer.0.is_some()), "{} has no route", base.0);
        let ratios: Vec<_> =
            times[1..].iter().map(|timed| figure(timed.time.div_duration_f64(times[0].time))).collect();
        println!("| {} | {} | {} |", base.0, millis(times[0].time), ratios.join(" | "));
    }
}

pub fn heading() -> Vec<&'static str> {
    ["rules", "ms"].into_iter().chain(CHANGES[1..].iter().map(|change| change.0)).collect()
}

/// Prints the mean time to prepare and solve one of many levels of 10 by 10, under rules that are loaded already.
pub fn small_levels() {
    const LEVELS: u64 = 200;
    for (name, marks) in
        [("maze", "SG"), ("horse", "SG"), ("gravity", "SG"), ("keys", "SGaAbB"), ("guards", "SG>v"), ("sokoban", "@$.")]
    {
        let rules = Rules::builtin(name).expect("it is built in");
        let level = |seed| {
            let (mut rng, floor) = (fastrand::Rng::with_seed(seed), if name == "sokoban" { '-' } else { '.' });
            let mut symbols: Vec<char> =
                marks.chars().chain(['#'; 20]).chain(std::iter::repeat(floor)).take(100).collect();
            rng.shuffle(&mut symbols);
            Map::from_fn(10, 10, |cell| symbols[cell.row * 10 + cell.col]).expect("the size is allowed")
        };
        let (levels, mut solver) = ((0..LEVELS).map(level).collect::<Vec<_>>(), Solver::default());
        let mut solve = |map| solver.solve(&Puzzle::new(map, &rules).expect("the level fits the rules")).states;
        let timed = timing::measure(|| levels.iter().map(&mut solve).sum::<u64>());
        println!("| {name} | {} | {} |", timed.answer / LEVELS, figure(timed.time.as_secs_f64() * 1e6 / LEVELS as f64));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A blind search of these puzzles visits from tens to thousands of states for each cell.
    #[test]
    fn no_small_change_is_a_cliff() {
        for (base, change) in BASES.into_iter().flat_map(|base| CHANGES.map(|change| (base, change))) {
            let map = map(base);
            let report = Solver::default().solve(&Puzzle::new(&map, &rules(base, change)).unwrap());
            let per_cell = report.states / (map.rows() * map.cols()) as u64;
            let most = if base.0 == "14 coins" { 64 } else { 12 };
            assert!(report.outcome.route().is_some() && per_cell < most, "{} with {}: {per_cell}", base.0, change.0);
        }
    }
}
