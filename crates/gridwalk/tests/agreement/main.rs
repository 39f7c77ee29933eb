//! Every engine agrees with the reference on random rule files and maps, and every route replays.
//!
//! For a long run: `GRIDWALK_CASES=1000000 cargo test --release -p gridwalk --test agreement random_rule_files`.

#[path = "../common/mod.rs"]
mod common;
mod decimals;
mod plain;
mod queries;
mod questions;
mod random_budgets;
mod random_hazards;
mod random_pieces;
mod random_rules;
mod random_shapes;
mod random_traps;
mod warehouses;
mod writer;

use std::collections::HashMap;

use fastrand::Rng;
use gridwalk::{Cell, Engine, Map, Options, Outcome, Puzzle, Rules, Solver};

type Tally = HashMap<Engine, usize>;

/// Sides on both sides of a byte, a word and a vector.
const SIDES: [usize; 13] = [1, 2, 7, 8, 9, 17, 56, 57, 63, 64, 65, 130, 258];

/// Those for one agent in a world that stands still.
const STILL_WORLD_ENGINES: &[Engine] = {
    use Engine::*;
    &[Reference, General, Flat, Wave, Planes, Jump, Walk, Flood, Field, Priced, Points, Corners]
};

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

fn modest_reference() -> Options {
    Options::default().engine(Engine::Reference).max_memory(2 << 20)
}

fn random_map(
    rng: &mut Rng,
    (rows, cols): (usize, usize),
    rare: &[char],
    [floor, wall, start, goal]: [char; 4],
) -> Map {
    let (walls, others) = (
        rng.f64() * rng.f64() * 0.6,
        if rare.is_empty() { 0.0 } else { rng.f64() * 0.6 * [1.0, rng.f64()][rng.usize(..2)] },
    );
    let symbol = |_| match rng.f64() {
        roll if roll < walls => wall,
        roll if roll < walls + others => rare[rng.usize(..rare.len())],
        _ => floor,
    };
    let mut map = Map::from_fn(rows, cols, symbol).unwrap();
    for end in [start, goal] {
        map.set((rng.usize(..rows), rng.usize(..cols)), end).unwrap();
    }
    map
}

fn random_size(rng: &mut Rng, is_wide: bool) -> (usize, usize) {
    let (long, short) = if is_wide {
        (SIDES[rng.usize(..SIDES.len())], rng.usize(1..=10))
    } else {
        (rng.usize(1..=7), rng.usize(1..=5))
    };
    if rng.bool() { (long, short) } else { (short, long) }
}

fn assert_agreement(puzzle: &Puzzle, seed: u64, tally: &mut Tally) {
    let context = || format!("seed {seed}: {puzzle:?}\n{}", puzzle.rules().source());
    let (failures, outcomes): (Vec<_>, Vec<_>) =
        common::outcomes(puzzle).into_iter().partition(|(_, outcome)| matches!(outcome, Outcome::Failed(_)));
    // A mistake in the rules stops only the engines that meet it. It must be a real one, which a full survey meets too.
    if let Some((engine, failure)) = failures.first() {
        let surveyed = Solver::new(Options::default().engine(Engine::Reference)).check(puzzle);
        assert!(surveyed.is_err(), "{engine:?} alone gave {failure:?}\n{}", context());
    }
    let answer = |outcome: &Outcome| {
        let route = outcome.clone().into_route().unwrap();
        route.map(|route| (route.cost(), route.word().filter(|_| puzzle.rules().has_alphabetical_ties())))
    };
    for (engine, outcome) in &outcomes {
        let (first, expected) = &outcomes[0];
        assert_eq!(answer(outcome), answer(expected), "{engine:?} against {first:?}\n{}", context());
        engine.inspect(|&engine| *tally.entry(engine).or_default() += 1);
    }
}

fn assert_same_reach(puzzle: &Puzzle, seed: u64) {
    let by = puzzle.rules().variables().next();
    let reach = |options: Options| {
        let mut solver = Solver::new(options);
        (solver.reach(puzzle, None).ok(), by.and_then(|by| solver.reach_by(puzzle, by, None).ok()))
    };
    let expected = reach(modest_reference());
    if expected.0.is_some() && expected.1.is_some() == by.is_some() {
        assert!(reach(Options::default()) == expected, "seed {seed}: {puzzle:?}\n{}", puzzle.rules().source());
    }
}

fn assert_same_check(puzzle: &Puzzle, seed: u64) {
    let findings = |options: Options| {
        let check = Solver::new(options.max_memory(4 << 20)).check(puzzle).ok()?;
        let costs = [check.outcome.route(), check.softlock.as_ref()].map(|route| route.map(|route| route.cost()));
        Some((costs, check.softlock_cells, check.unreachable_goals, check.unreachable_pickups))
    };
    if let Some((expected, found)) =
        findings(Options::default().engine(Engine::Reference)).zip(findings(Options::default()))
    {
        assert_eq!(found, expected, "seed {seed}: {puzzle:?}\n{}", puzzle.rules().source());
    }
}

/// From the end of any move of a cheapest route, the rest of it is a cheapest route too.
fn assert_resumes(puzzle: &Puzzle, seed: u64) {
    let rules = puzzle.rules();
    let Outcome::Solved(route) = puzzle.solve() else { return };
    if route.len() < 2 || rules.source().contains("exact_moves") {
        return;
    }
    let mut halfway = None;
    let keep = |frame: gridwalk::Frame| {
        halfway = (frame.moves == route.len() / 2).then(|| (frame.cell, frame.state(), frame.cost)).or(halfway.take())
    };
    puzzle.trace(&route, keep).unwrap();
    let (cell, state, paid) = halfway.unwrap();
    let rest = Puzzle::builder(puzzle.map(), rules).start(cell).resume(state).build().unwrap();
    assert_agreement(&rest, seed, &mut Tally::new());
    let total =
        rest.solve().route().map(|rest| if rules.is_bottleneck() { rest.cost().max(paid) } else { rest.cost() + paid });
    assert_eq!(total, Some(route.cost()), "seed {seed}: {puzzle:?}\n{}", rules.source());
}

/// Shows `each` random puzzles in these styles, with their seeds and whether they are wide; fewer where each takes
/// `effort` times as long. `change` may add to each file.
fn random_puzzles(
    effort: u64,
    styles: &[fn(&mut writer::Writer)],
    change: impl Fn(&mut Rng, String) -> String,
    mut each: impl FnMut(&Puzzle, u64, bool),
) {
    let (cases, mut compared) = (setting("GRIDWALK_CASES", 3000).div_ceil(effort), 0);
    for seed in setting("GRIDWALK_SEED", 0).. {
        let rng = &mut Rng::with_seed(seed);
        let (text, is_light) = writer::rule_file(rng, styles[seed as usize % styles.len()]);
        let is_wide = is_light && rng.u8(..3) == 0;
        let text = change(rng, text);
        let is_wide = is_wide && !text.contains("[pieces");
        let size = random_size(rng, is_wide);
        let map = random_map(rng, size, &random_rules::RARE_SYMBOLS, ['.', '#', 'S', 'G']);
        let puzzle = |rules| Puzzle::new(&random_shapes::fitted(rng, map, &rules), &rules);
        let Ok(puzzle) = Rules::parse(&text).and_then(puzzle) else { continue };
        // Now and then there are so many pickups, times or pieces that the reference would take minutes.
        if ["each", "[hazards", "[pieces"].iter().any(|part| text.contains(part))
            && matches!(Solver::new(modest_reference()).solve(&puzzle).outcome, Outcome::Stopped(_))
        {
            continue;
        }
        each(&puzzle, seed, is_wide);
        compared += 1;
        if compared == cases {
            break;
        }
    }
}

fn compare_random(
    effort: u64,
    styles: &[fn(&mut writer::Writer)],
    change: impl Fn(&mut Rng, String) -> String,
) -> Tally {
    let mut tally = Tally::new();
    random_puzzles(effort, styles, change, |puzzle, seed, is_wide| {
        assert_agreement(puzzle, seed, &mut tally);
        if seed % 7 == 0 {
            assert_resumes(puzzle, seed);
        }
        if seed % 5 == 0 {
            assert_same_reach(puzzle, seed);
        } else if seed % 5 == 1 && !is_wide {
            assert_same_check(puzzle, seed);
        }
    });
    println!("cases answered by each engine: {tally:?}");
    tally
}

fn assert_tried(engines: &[Engine], tally: &Tally) {
    let enough = tally[&Engine::Reference] / 200;
    for engine in engines {
        assert!(tally.get(engine).is_some_and(|&answered| answered > enough), "{engine} was hardly tried: {tally:?}");
    }
}

#[test]
fn random_rule_files() {
    assert_tried(STILL_WORLD_ENGINES, &compare_random(1, random_rules::STYLES, |_, text| text));
}

#[test]
fn random_rule_files_on_other_grids() {
    use Engine::*;
    let tally = compare_random(2, random_rules::STYLES, |rng, text| random_shapes::reshaped(rng, &text));
    assert_tried(&[Flat, Wave, Flood, Field, Priced, Points], &tally);
}

fn sometimes_reshaped(rng: &mut Rng, text: String) -> String {
    if rng.bool() { random_shapes::reshaped(rng, &text) } else { text }
}

#[test]
fn random_rule_files_with_hazards_and_time() {
    use Engine::*;
    let tally = compare_random(3, random_rules::STYLES, |rng, text| {
        let text = random_hazards::with_time(rng, &text);
        sometimes_reshaped(rng, text)
    });
    assert_tried(&[Flat, Wave, Flood, Field, Priced], &tally);
}

#[test]
fn random_timetables() {
    assert_tried(
        &[Engine::Escape, Engine::Ticks, Engine::Openings],
        &compare_random(1, random_hazards::STYLES, sometimes_reshaped),
    );
}

#[test]
fn random_rule_files_where_the_dearest_step_counts() {
    let styles = [random_rules::STYLES, &[random_rules::heights as fn(&mut writer::Writer); 4]].concat();
    let tally = compare_random(3, &styles, |rng, text| questions::dearest(&sometimes_reshaped(rng, text)));
    assert_tried(&[Engine::Tide], &tally);
}

#[test]
fn random_rule_files_with_pieces() {
    let tally = compare_random(10, random_rules::STYLES, |rng, text| {
        let text = random_pieces::with_pieces(rng, &text);
        let text = if rng.u8(..4) == 0 { random_hazards::with_time(rng, &text) } else { text };
        sometimes_reshaped(rng, text)
    });
    assert_tried(&[Engine::Pieces], &tally);
}

#[test]
fn random_budgets_with_pieces_and_hazards_on_other_grids() {
    use random_budgets::*;
    let tally = compare_random(20, &[budgets, uneven_budgets, doubtful_budgets, summed_budget], |rng, text| {
        let text = random_pieces::with_pieces(rng, &text);
        let text = random_hazards::with_time(rng, &text);
        let text = random_shapes::reshaped(rng, &text);
        if rng.u8(..6) == 0 { questions::dearest(&text) } else { text }
    });
    assert_tried(&[Engine::Pieces], &tally);
}

#[test]
fn random_puzzles_of_pieces() {
    assert_tried(&[Engine::Pieces], &compare_random(2, random_pieces::STYLES, sometimes_reshaped));
}

#[test]
fn founding_problems_on_maps_whose_sides_straddle_words() {
    let mut tally = Tally::new();
    for seed in 0..200 {
        let rng = &mut Rng::with_seed(seed);
        let size = (SIDES[rng.usize(..11)], SIDES[rng.usize(..11)]);
        let rules = match seed % 4 {
            0 => Rules::builtin("horse").unwrap().with("K", rng.usize(..4)).unwrap(),
            1 => Rules::builtin("exact-walk").unwrap().with("k", rng.usize(..30)).unwrap(),
            2 => Rules::builtin("octile").unwrap(),
            _ => Rules::builtin("gravity").unwrap(),
        };
        if let Ok(puzzle) = Puzzle::new(&random_map(rng, size, &[], ['.', '#', 'S', 'G']), &rules) {
            assert_agreement(&puzzle, seed, &mut tally);
        }
    }
    assert!(
        [Engine::Planes, Engine::Wave, Engine::Walk, Engine::Jump].iter().all(|engine| tally[engine] > 30),
        "{tally:?}"
    );
}

#[test]
fn the_planner_agrees_where_it_probes_and_prices_the_budget() {
    let mut reasons = HashMap::new();
    for seed in 0..100 {
        let rng = &mut Rng::with_seed(seed);
        let rules =
            Rules::builtin(["horse", "break-walls"][seed as usize % 2]).unwrap().with("K", rng.usize(1..6)).unwrap();
        let walls = rng.f64() * 0.3 + 0.2;
        let symbol = |cell: Cell| if cell != Cell::new(0, 0) && rng.f64() < walls { '#' } else { '.' };
        let puzzle = Puzzle::new(&Map::from_fn(30, 40, symbol).unwrap(), &rules).unwrap();
        assert_agreement(&puzzle, seed, &mut Tally::new());
        let report = Solver::default().solve(&puzzle);
        *reasons.entry((report.engine, report.notes().last().unwrap().1.to_owned())).or_insert(0) += 1;
    }
    let ways = |engine| reasons.keys().filter(|(answered, _)| *answered == engine).count();
    assert_eq!([Engine::Flat, Engine::Priced, Engine::Flood].map(ways), [1, 1, 2], "{reasons:?}");
}

#[test]
fn pricing_a_budget_agrees_with_the_wave_on_maps_large_enough_to_sample() {
    for seed in 0..setting("GRIDWALK_CASES", 3000) / 100 {
        let rng = &mut Rng::with_seed(seed);
        let (walls, rules) =
            (rng.f64() * 0.25 + 0.3, Rules::builtin(["horse", "break-walls"][seed as usize % 2]).unwrap());
        let symbol =
            |cell: Cell| if (4..196).contains(&(cell.row + cell.col)) && rng.f64() < walls { '#' } else { '.' };
        let puzzle =
            Puzzle::new(&Map::from_fn(101, 100, symbol).unwrap(), &rules.with("K", rng.usize(1..25)).unwrap()).unwrap();
        let [priced, wave] = [Engine::Priced, Engine::Wave].map(|engine| {
            let route = Solver::new(Options::default().engine(engine)).solve(&puzzle).outcome.into_route().unwrap();
            route.inspect(|route| common::assert_replays(&puzzle, route, Some(engine))).map(|route| route.cost())
        });
        assert_eq!(priced, wave, "seed {seed}");
    }
}

#[test]
fn a_mistake_that_lies_past_the_best_route_does_not_fail_the_planner() {
    let text = "[tiles]\n'.' = 'floor'\n[state]\nk = { start = 0, max = 9 }\njumps = { start = 1 }\n\
        [moves.walk]\ndirs = 'right'\ndo = 'k = min(k + 1, 9)'\ncost = '3 - k'\n\
        [moves.jump]\ndirs = [[0, 5]]\ndo = 'jumps -= 1'\n[start]\nat = 'S'\n[goal]\nat = 'G'";
    assert_eq!(common::cost(&common::puzzle(&Rules::parse(text).unwrap(), "S....G")).as_deref(), Some("1"));
}
