//! The fewest steps on other grids, of about a million cells: plain, and with a budget of jumps.

use gridwalk::Rules;

use super::{Case, Family};
use crate::grid::{Grid, ORTHOGONAL, neighbours};

const KNIGHT: [(isize, isize); 8] = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];
const JUMPS: u8 = 10;
const BODY: usize = 3;

/// What the experts keep for each cell: the most jumps left on arriving there.
const UNSEEN: i8 = -1;
const CLOSED: i8 = i8::MAX;

pub const HEXAGONS: Family = Family {
    name: "hexagons",
    // Hexagons have no knight, so the budget is of walls to break.
    rules: |budget| {
        let wall = if budget == 0 { "'wall'" } else { "{ do = 'jumps -= 1' }" };
        rules(budget, &format!("'#' = {wall}\n[grid]\nhex = 'odd-rows'\n[moves.walk]\ndirs = 'around'"))
    },
    cases: |_| cases(&HEXAGONS, [20, 45], |percent, seed| Grid::scattered(1000, percent, seed)),
    peer: |_, _| None,
    expert: hexagons,
};

pub const WRAP: Family = Family {
    name: "wrap",
    rules: |budget| jumping(budget, "[grid]\nwrap = 'both'"),
    cases: |_| cases(&WRAP, [20, 38], |percent, seed| torus(1000, percent, seed)),
    peer: |_, _| None,
    expert: wrap,
};

pub const FLOORS: Family = Family {
    name: "floors",
    rules: |budget| jumping(budget, "[grid]\nfloors = true\n[moves.climb]\ndirs = ['next_floor', 'previous_floor']"),
    cases: |_| cases(&FLOORS, [20, 62], |percent, seed| cube(100, percent, seed)),
    peer: |_, _| None,
    expert: floors,
};

pub const THIN_WALLS: Family = Family {
    name: "thin-walls",
    rules: |budget| jumping(budget, ""),
    cases: |_| cases(&THIN_WALLS, [20, 47], |percent, seed| partitioned(1000, percent, seed)),
    peer: |_, _| None,
    expert: thin_walls,
};

pub const LARGE_AGENT: Family = Family {
    name: "large-agent",
    rules: |budget| jumping(budget, &format!("[agent]\nsize = [{BODY}, {BODY}]")),
    cases: |_| cases(&LARGE_AGENT, [2, 7], |percent, seed| hall(1000, percent, seed)),
    peer: |_, _| None,
    expert: large_agent,
};

fn rules(budget: u8, rest: &str) -> Rules {
    let state = if budget == 0 { String::new() } else { format!("[state]\njumps = {{ start = {budget} }}") };
    let ends = "[start]\nat = 'top-left'\n[goal]\nat = ['G', 'bottom-right']";
    super::parsed(&format!("{ends}\n{state}\n[tiles]\n'.' = 'floor'\n{rest}"))
}

fn jumping(budget: u8, rest: &str) -> Rules {
    let jump = if budget == 0 { "" } else { "[moves.jump]\ndirs = 'knight'\ndo = 'jumps -= 1'" };
    rules(budget, &format!("'#' = 'wall'\n[moves.walk]\ndirs = 'orthogonal'\n{jump}\n{rest}"))
}

fn cases(family: &Family, percents: [u8; 2], generate: fn(u8, u64) -> Grid) -> Vec<Case> {
    let grids = percents.map(|percent| super::solvable(&(family.rules)(0), |seed| generate(percent, seed)));
    let case = |(dense, budget): (usize, u8)| Case {
        name: format!("{}% walls, K = {budget}", percents[dense]),
        grid: grids[dense].clone(),
        budget,
        is_hard: dense == 1,
        has_peer: false,
    };
    [(0, 0), (1, 0), (0, JUMPS), (1, JUMPS)].map(case).into()
}

/// The goal is in the middle, which is the farthest cell.
pub fn torus(side: i32, percent: u8, seed: u64) -> Grid {
    let mut grid = Grid::scattered(side, percent, seed);
    grid.set(side / 2, side / 2, b'G');
    grid
}

pub fn cube(side: i32, percent: u8, seed: u64) -> Grid {
    let mut rng = fastrand::Rng::with_seed(seed);
    let symbol = |row: i32, col: i32| {
        let is_corner = !(6..3 * side - 8).contains(&(row / side + row % side + col));
        if rng.u8(..100) < percent && !is_corner { b'#' } else { b'.' }
    };
    Grid { floors: side, ..Grid::from_fn(side * side, side, symbol) }
}

pub fn partitioned(side: i32, percent: u8, seed: u64) -> Grid {
    let (mut rng, grid) = (fastrand::Rng::with_seed(seed), Grid::scattered(side, 0, seed));
    let mut thin_walls = vec![0; grid.cells.len()];
    for (row, col, bit) in (0..side * side).flat_map(|index| [1, 3].map(|bit| (index / side, index % side, bit))) {
        let (other_row, other_col) = (row + ORTHOGONAL[bit].0, col + ORTHOGONAL[bit].1);
        if grid.get(other_row, other_col).is_some() && rng.u8(..100) < percent {
            thin_walls[grid.index(row, col)] |= 1 << bit;
            thin_walls[grid.index(other_row, other_col)] |= 1 << (bit - 1);
        }
    }
    Grid { thin_walls, ..grid }
}

pub fn hall(side: i32, percent: u8, seed: u64) -> Grid {
    let mut grid = Grid::scattered(side, percent, seed);
    grid.set(side - BODY as i32, side - BODY as i32, b'G');
    grid
}

/// Breadth-first search that enters a cell again only with more budget left.
#[inline(always)]
fn search<const WALKS: usize, const LEAPS: usize>(
    mut best: Vec<i8>,
    [start, goal]: [usize; 2],
    budget: u8,
    walks: impl Fn(usize) -> [usize; WALKS],
    leaps: impl Fn(usize) -> [usize; LEAPS],
    toll: impl Fn(usize) -> i8,
) -> Option<u32> {
    let (mut level, mut next, mut moves) = (vec![(start as u32, budget as i8)], Vec::new(), 0);
    best[start] = budget as i8;
    while best[goal] == UNSEEN {
        for &(from, left) in &level {
            let mut enter = |place: usize, left: i8| {
                if best[place] < left {
                    best[place] = left;
                    next.push((place as u32, left));
                }
            };
            walks(from as usize).into_iter().for_each(|place| enter(place, left - toll(place)));
            if left > 0 {
                leaps(from as usize).into_iter().for_each(|place| enter(place, left - 1));
            }
        }
        (level, next, moves) = (next, level, moves + 1);
        next.clear();
        level.first()?;
    }
    Some(moves)
}

fn mark(cell: u8) -> i8 {
    if cell == b'#' { CLOSED } else { UNSEEN }
}

fn plus<const N: usize>(steps: [usize; N]) -> impl Fn(usize) -> [usize; N] {
    move |place| steps.map(|step| place.wrapping_add(step))
}

fn knight(width: usize) -> impl Fn(usize) -> [usize; 8] {
    plus(KNIGHT.map(|(rows, cols)| (rows * width as isize + cols) as usize))
}

/// Each second row is stored one place further left, so that the six steps are the same everywhere.
fn hexagons(grid: &Grid, budget: u8) -> Option<u32> {
    let (cols, width) = (grid.cols as usize, grid.cols as usize + 2);
    let place = |row: usize, col: usize| (row + 1) * width - row / 2 + col + 1;
    let size = place(grid.rows as usize + 1, cols);
    let (mut best, mut tolls) = (vec![CLOSED; size], vec![0; if budget == 0 { 0 } else { size }]);
    for (row, cells) in grid.cells.chunks(cols).enumerate() {
        let open = |cell| if budget == 0 { mark(cell) } else { UNSEEN };
        best[place(row, 0)..].iter_mut().zip(cells).for_each(|(best, &cell)| *best = open(cell));
        tolls.iter_mut().skip(place(row, 0)).zip(cells).for_each(|(toll, &cell)| *toll = i8::from(cell == b'#'));
    }
    let ends = [place(0, 0), place(grid.rows as usize - 1, cols - 1)];
    let walks = plus([1, width - 1, width, usize::MAX, (width - 1).wrapping_neg(), width.wrapping_neg()]);
    match budget {
        0 => search(best, ends, 0, walks, |_| [], |_| 0),
        _ => search(best, ends, budget, walks, |_| [], |place| tolls[place]),
    }
}

/// Rows are a power of two long, so that a place splits into its row and column at no cost.
fn wrap(grid: &Grid, budget: u8) -> Option<u32> {
    let (rows, cols, shift) = (grid.rows as isize, grid.cols as isize, (grid.cols as u32).next_power_of_two().ilog2());
    let mut best = vec![CLOSED; (rows as usize) << shift];
    for (row, cells) in best.chunks_mut(1 << shift).zip(grid.cells.chunks(cols as usize)) {
        row.iter_mut().zip(cells).for_each(|(best, &cell)| *best = mark(cell));
    }
    let round = |at: isize, side: isize| (at + side * (isize::from(at < 0) - isize::from(at >= side))) as usize;
    let moved = |place: usize, (down, right): (isize, isize)| {
        round((place >> shift) as isize + down, rows) << shift | round((place % (1 << shift)) as isize + right, cols)
    };
    let walks = |place| [(-1, 0), (1, 0), (0, -1), (0, 1)].map(|step| moved(place, step));
    search(
        best,
        [0, moved(0, (rows / 2, cols / 2))],
        budget,
        walks,
        |place| KNIGHT.map(|step| moved(place, step)),
        |_| 0,
    )
}

fn floors(grid: &Grid, budget: u8) -> Option<u32> {
    let (cols, height) = (grid.cols as usize, (grid.rows / grid.floors) as usize);
    let (width, floor) = (cols + 2, (cols + 2) * (height + 2));
    let place = |row: usize, col: usize| (row / height + 1) * floor + row % height * width + col;
    let mut best = vec![CLOSED; floor * (grid.floors as usize + 2)];
    for (row, cells) in grid.cells.chunks(cols).enumerate() {
        best[place(row, 0)..].iter_mut().zip(cells).for_each(|(best, &cell)| *best = mark(cell));
    }
    let ([up, down, left, right], ends) = (neighbours(width), [place(0, 0), place(grid.rows as usize - 1, cols - 1)]);
    search(best, ends, budget, plus([up, down, left, right, floor, floor.wrapping_neg()]), knight(width), |_| 0)
}

/// A step into a wall leads back to its own cell, which spares a branch.
fn thin_walls(grid: &Grid, budget: u8) -> Option<u32> {
    let (walls, width) = Grid::of(grid.rows, grid.cols, grid.thin_walls.clone()).padded(0, |bits| bits);
    let steps = neighbours(width);
    let walks = |place: usize| {
        [0, 1, 2, 3].map(|side| place.wrapping_add(steps[side] * usize::from(walls[place] >> side & 1 == 0)))
    };
    search(grid.padded(CLOSED, mark).0, grid.corners(), budget, walks, knight(width), |_| 0)
}

/// Walls are first grown up and to the left, by the size of the body.
fn large_agent(grid: &Grid, budget: u8) -> Option<u32> {
    let (mut best, width) = grid.padded(CLOSED, mark);
    for stride in [1, width] {
        let walls = best.clone();
        for ahead in 1..BODY {
            best.iter_mut().zip(&walls[ahead * stride..]).for_each(|(best, &wall)| *best = wall.max(*best));
        }
    }
    let ends = [(0, 0), (grid.rows - BODY as i32, grid.cols - BODY as i32)].map(|cell| grid.place(cell));
    search(best, ends, budget, plus(neighbours(width)), knight(width), |_| 0)
}
