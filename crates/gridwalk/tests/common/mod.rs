//! What the test files share.
#![allow(dead_code, reason = "each test file uses its own part")]

use std::path::{Path, PathBuf};

use gridwalk::{Attempt, Cost, Engine, Options, Outcome, Puzzle, Route, Rules, Solver, Verdict};

pub fn data(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(name)
}

/// A file in the folder of public data that `GRIDWALK_SHARED` names.
pub fn shared(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("GRIDWALK_SHARED").expect("GRIDWALK_SHARED names the data folder")).join(name)
}

pub fn rules(name: &str) -> Rules {
    Rules::read(&std::fs::read(data(&format!("rules/{name}.toml"))).unwrap(), name).unwrap()
}

pub fn puzzle(rules: &Rules, map: &str) -> Puzzle {
    Puzzle::new(&map.parse().unwrap(), rules).unwrap()
}

pub fn cost(puzzle: &Puzzle) -> Option<String> {
    puzzle.solve().into_route().unwrap().map(|route| route.cost().to_string())
}

/// The outcome from the planner (`None`) and from every engine that accepts the puzzle, with each route replayed.
pub fn outcomes(puzzle: &Puzzle) -> Vec<(Option<Engine>, Outcome)> {
    let engines = Engine::ALL.iter().copied().map(Some).chain([None]);
    let solve = |engine: Option<Engine>| {
        let solver = || Solver::new(engine.into_iter().fold(Options::default(), Options::engine));
        let outcome = solver().solve(puzzle).outcome;
        if !matches!((engine, &outcome), (Some(Engine::Reference | Engine::General), _) | (_, Outcome::Failed(_))) {
            assert_eq!(solver().cost(puzzle).outcome, (&outcome).into(), "{engine:?}, the cost alone: {puzzle:?}");
        }
        outcome.route().inspect(|route| assert_replays(puzzle, route, engine));
        let declined = matches!(&outcome, Outcome::Failed(error) if engine.is_some() && error.message().contains("engine declines"));
        (!declined).then_some((engine, outcome))
    };
    engines.filter_map(solve).collect()
}

pub fn assert_replays(puzzle: &Puzzle, route: &Route, engine: Option<Engine>) {
    let context = || format!("{engine:?} gave {route:?} for {puzzle:?}\n{}", puzzle.rules().source());
    match Solver::default().verify(puzzle, &Attempt::from(route)) {
        Ok(Verdict::Wins(replayed)) => {
            let answer =
                |route: &Route| (route.cost(), route.word().filter(|_| puzzle.rules().has_alphabetical_ties()));
            assert_eq!(answer(&replayed), answer(route), "{}", context());
        }
        verdict => panic!("{verdict:?}: {}", context()),
    }
    // Each move's own cost is what is paid between its first step and the next move's.
    let mut paid = vec![Cost::ZERO; route.len() + 1];
    puzzle.trace(route, |frame| paid[frame.moves] = frame.cost).unwrap_or_else(|_| panic!("{}", context()));
    let traced = paid.windows(2).map(|pair| pair[1].saturating_sub(pair[0]));
    assert!(traced.eq(route.moves().map(|made| made.cost)), "{}", context());
}
