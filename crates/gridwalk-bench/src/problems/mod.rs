//! Each problem: its cases, its graph for the `pathfinding` crate, and an expert's search for it.

mod blizzards;
pub mod break_walls;
mod budgets;
mod fire;
pub mod gravity;
pub mod horse;
mod items;
mod keys;
mod marbles;
mod openings;
mod patrols;
mod robots;
mod run_limits;
mod shapes;
mod sight;
mod slides;
mod vault;
mod weights;

use std::time::Duration;

use gridwalk::Rules;

use crate::grid::Grid;
use crate::timing::Timed;

pub struct Family {
    pub name: &'static str,
    /// For a case's budget, if it has one.
    pub rules: fn(u8) -> Rules,
    /// The slowest are left out unless the run is a full one.
    pub cases: fn(bool) -> Vec<Case>,
    pub peer: fn(&Case, Duration) -> Option<(Timed, &'static str)>,
    /// Gives the cost only.
    pub expert: fn(&Grid, u8) -> Option<u32>,
}

pub struct Case {
    pub name: String,
    pub grid: Grid,
    pub budget: u8,
    /// Whether the distance to the goal says little about the cost.
    pub is_hard: bool,
    /// The crate is too slow to be run on every case.
    pub has_peer: bool,
}

impl Case {
    /// A hard case that the crate is not run on.
    pub fn alone(name: impl ToString, grid: Grid) -> Case {
        Case { has_peer: false, ..Case::hard(name, grid) }
    }

    pub fn hard(name: impl ToString, grid: Grid) -> Case {
        Case { name: name.to_string(), grid, budget: 0, is_hard: true, has_peer: true }
    }
}

pub const FAMILIES: [Family; 21] = [
    horse::FAMILY,
    break_walls::FAMILY,
    gravity::FAMILY,
    slides::FAMILY,
    keys::FAMILY,
    vault::FAMILY,
    items::FAMILY,
    run_limits::FAMILY,
    weights::FAMILY,
    shapes::HEXAGONS,
    shapes::WRAP,
    shapes::FLOORS,
    shapes::THIN_WALLS,
    shapes::LARGE_AGENT,
    fire::FAMILY,
    blizzards::FAMILY,
    sight::FAMILY,
    patrols::FAMILY,
    openings::FAMILY,
    marbles::FAMILY,
    robots::FAMILY,
];

pub fn builtin(name: &str, budget: u8) -> Rules {
    Rules::builtin(name).and_then(|rules| rules.with("K", u32::from(budget))).expect("these rules are built in")
}

pub fn parsed(text: &str) -> Rules {
    Rules::parse(text).expect("the benchmark's rule files are sound")
}

/// The first of the maps from seed 1 on that has a route.
pub fn solvable(rules: &Rules, generate: impl Fn(u64) -> Grid) -> Grid {
    let has_route = |grid: &Grid| crate::timing::solve(&grid.map(), rules).0.is_some();
    (1..1000).map(generate).find(has_route).expect("some seed gives a route")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::timing;

    #[test]
    fn the_experts_agree_with_gridwalk() {
        let small: [fn(u64) -> Grid; FAMILIES.len()] = [
            |seed| Grid::scattered(30, 55, seed),
            |seed| Grid::scattered(30, 55, seed),
            |seed| gravity::cave(20, 15, seed),
            |seed| slides::dream(12, seed),
            |seed| keys::dungeon(21, seed),
            |seed| vault::vault(15, 7, seed),
            |seed| items::room(20, 6, seed),
            |seed| Grid::digits(12, seed),
            |seed| Grid::digits(20, seed),
            |seed| Grid::scattered(30, 55, seed),
            |seed| shapes::torus(30, 45, seed),
            |seed| shapes::cube(8, 65, seed),
            |seed| shapes::partitioned(20, 45, seed),
            |seed| shapes::hall(30, 6, seed),
            |seed| fire::building(Grid::scattered(20, 25, seed), 2, seed),
            |seed| blizzards::valley(6, [9, 140][seed as usize % 2], seed),
            |seed| sight::museum(30, 20, 8, seed),
            |seed| {
                solvable(&(patrols::FAMILY.rules)(0), |next| {
                    patrols::yard(Grid::scattered(20, 20, next), 6, seed + next)
                })
            },
            |seed| openings::field(9, 200, seed),
            |seed| marbles::board(20, seed),
            |seed| robots::board(6, seed),
        ];
        for (family, generate) in FAMILIES.iter().zip(small) {
            for (grid, budget) in (0..20).map(|seed| (generate(seed), seed as u8 / 2)) {
                let expected = timing::solve(&grid.map(), &(family.rules)(budget)).0;
                assert_eq!((family.expert)(&grid, budget).map(u64::from), expected, "{}: {}", family.name, grid.map());
            }
        }
    }
}
