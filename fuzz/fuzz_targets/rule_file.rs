//! A rule file, then `%%` and a map. The planner must agree with the reference engine, on the route and on one other question.
#![no_main]

use gridwalk::{Attempt, CheckOptions, Engine, Map, Puzzle, ReachOptions, Route, Rules, Solver, Verdict};
use gridwalk_fuzz::{accepted, halves, hasty_options, hasty_solver};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (rules, map) = halves(bytes);
    let Some(rules) = accepted(Rules::read(rules, "rules.toml")) else { return };
    let Ok(map) = Map::read(map, Some(&rules)).or_else(|_| known_symbols(&rules)) else { return };
    let cornered = || Puzzle::builder(&map, &rules).start((0, 0)).goal((map.rows() - 1, map.cols() - 1)).build();
    let Some(puzzle) = accepted(Puzzle::new(&map, &rules)).or_else(|| accepted(cornered())) else { return };
    let mut solver = hasty_solver();
    let Some(found) = accepted(solver.solve(&puzzle).outcome.into_route()) else { return };
    let mut reference = Solver::new(hasty_options().engine(Engine::Reference));
    if let Some(expected) = accepted(reference.solve(&puzzle).outcome.into_route()) {
        let answer = |route: &Route| (route.cost(), route.word().filter(|_| rules.has_alphabetical_ties()));
        assert_eq!(found.as_ref().map(answer), expected.as_ref().map(answer), "the reference engine disagrees");
        let ask = |solver| other_answer(solver, &puzzle, bytes.len());
        if let Some((found, expected)) = ask(&mut solver).zip(ask(&mut reference)) {
            assert_eq!(found, expected, "the reference engine disagrees");
        }
    }
    let Some(route) = found.filter(|route| route.len() <= 1000) else { return };
    let verdict = accepted(solver.verify(&puzzle, &Attempt::from(&route)));
    assert!(!matches!(verdict, Some(Verdict::Fails { .. })), "the route found is not legal: {verdict:?}");
});

fn known_symbols(rules: &Rules) -> gridwalk::Result<Map> {
    let known: Vec<char> = ('!'..='~').filter(|&symbol| rules.knows(symbol)).collect();
    Map::from_fn(known.len().min(4), 5, |cell| known[(cell.row * 5 + cell.col) * 7 % known.len()])
}

/// The answer to the question that `choice` picks, without the routes, which may differ.
fn other_answer(solver: &mut Solver, puzzle: &Puzzle, choice: usize) -> Option<String> {
    let mut reach = |options: ReachOptions| accepted(solver.reach_with(puzzle, &options));
    Some(match choice % 6 {
        0 => format!("{:?}", Vec::from_iter(reach(ReachOptions::default().passing(true))?.iter())),
        1 => format!("{:?}", Vec::from_iter(reach(ReachOptions::default().to_goal(true))?.iter())),
        2 => format!("{:?}", accepted(solver.count(puzzle))?),
        3 => format!("{:?}", accepted(solver.cells(puzzle))?),
        4 => format!("{:?}", accepted(solver.nearest(puzzle))?.map(|route| route.cost())),
        _ => {
            let check = accepted(solver.check_with(puzzle, CheckOptions::default().unneeded(true).sealed(true)))?;
            check
                .stopped
                .is_none()
                .then(|| format!("{:?}", (check.softlock_cells, check.sealed_cells, check.unneeded)))?
        }
    })
}
