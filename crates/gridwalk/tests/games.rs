//! The calls that a game makes: building and changing a map, tracing a route, and going on from mid-game.

mod common;

use common::{cost, outcomes, puzzle};
use gridwalk::{Cause, Cell, Cost, Map, Offset, Puzzle, Rules, Solver, State, Symbol};

fn builtin(name: &str) -> Rules {
    Rules::builtin(name).unwrap()
}

#[test]
fn a_map_from_a_function_is_the_map_from_text() {
    let symbols = [['S', '벽', '.'], ['.', '7', 'G']];
    assert_eq!(Map::from_fn(2, 3, |cell| symbols[cell.row][cell.col]), "S벽.\n.7G".parse());
    assert_eq!(Map::from_fn(1, 3, |cell| Symbol::number(cell.col as i64 * 6)), "[[0, 6, 12]]".parse());
    for (rows, cols) in [(0, 5), (1_000_000_000, 1_000_000_000), (usize::MAX, 2)] {
        assert!(Map::from_fn(rows, cols, |_| -> char { panic!("no cell is asked for") }).is_err());
    }
}

#[test]
fn changing_cells_is_like_reading_the_map_again() {
    let (rules, mut rng, mut solver) = (builtin("horse"), fastrand::Rng::with_seed(1), Solver::default());
    let mut level = puzzle(&rules, &".........\n".repeat(9));
    let untouched = level.clone();
    for _ in 0..300 {
        level.set((rng.usize(..9), rng.usize(..9)), rng.choice(['#', '#', '.', '.', '0', 'G']).unwrap()).unwrap();
        let found = solver.solve(&level).outcome.route().map(|route| route.cost().to_string());
        assert_eq!(found, cost(&puzzle(&rules, &level.map().to_string())), "{level:?}");
    }
    assert_eq!(cost(&untouched).as_deref(), Some("14"));
}

#[test]
fn a_change_that_fails_changes_nothing() {
    let mut level = puzzle(&builtin("keys"), "S.G");
    for (cell, symbol) in [((0, 3), '.'), ((0, 1), '?'), ((0, 2), '.')] {
        assert!(level.set(cell, symbol).is_err());
        assert_eq!((level.map().to_string().as_str(), cost(&level).as_deref()), ("S.G\n", Some("2")));
    }
}

#[test]
fn a_change_keeps_the_ends_and_the_state() {
    let (map, holding) = ("S.a#.G".parse().unwrap(), State::default().holding('b'));
    let mut level = Puzzle::builder(&map, &builtin("keys")).start((0, 1)).goal((0, 4)).resume(holding).build().unwrap();
    level.set((0, 3), 'B').unwrap();
    assert_eq!(cost(&level).as_deref(), Some("3"));
}

#[test]
fn a_trace_has_every_cell_of_a_fall() {
    let level = puzzle(&builtin("gravity"), "#\nD\nC\n.\n#").between((3, 0), (1, 0)).unwrap();
    let mut frames = Vec::new();
    let route = level.solve().into_route().unwrap().unwrap();
    let note = |frame: gridwalk::Frame| frames.push((frame.cell.row, frame.cause, frame.moves, frame.changes_state));
    level.trace(&route, note).unwrap();
    let (start, flip) = ((3, Cause::Start, 0, false), (3, Cause::Chosen, 1, true));
    assert_eq!(frames, [start, flip, (2, Cause::Forced, 1, false), (1, Cause::Forced, 1, false)]);
}

#[test]
fn a_route_that_does_not_fit_is_not_traced() {
    let route = puzzle(&builtin("maze"), "S..G").solve().into_route().unwrap().unwrap();
    for (rules, map) in [("maze", "S#.G"), ("maze", "SG"), ("ice", "S..G")] {
        assert!(puzzle(&builtin(rules), map).trace(&route, |_| {}).is_err(), "{rules} {map}");
    }
}

#[test]
fn from_every_frame_the_rest_of_the_route_is_the_best() {
    let levels = [
        (builtin("gravity"), "#########\n#...#..G#\n#.#.#.###\n#S#......\n######.##"),
        (builtin("horse").with("K", 2).unwrap(), "S.#...#.\n..#...#.\n..#...#G"),
        (builtin("break-walls").with("K", 2).unwrap(), "S#.#.#G\n.#...#."),
        (builtin("keys"), "bAS.B.G\n###a###"),
        (builtin("ice"), "S...#\n#....\n..G#."),
        (builtin("turns"), "S..#.\n.#...\n...#G"),
        (builtin("platformer"), "......\n....HG\n..#.H#\nS.#.H.\n######"),
        (builtin("terrain"), "Sr9~\nrr3G"),
        (common::rules("spent-keys"), "kkSD.DG"),
        (common::rules("belts"), "S>>v#\n###>G"),
    ];
    for (rules, map) in levels {
        let level = puzzle(&rules, map);
        let route = level.solve().into_route().unwrap().unwrap_or_else(|| panic!("{level:?}"));
        let mut frames: Vec<(Cell, State, Cost)> = Vec::new();
        level.trace(&route, |frame| frames.push((frame.cell, frame.state(), frame.cost))).unwrap();
        assert!(frames.len() > route.len());
        for (cell, state, paid) in frames {
            let rest = Puzzle::builder(level.map(), &rules).start(cell).resume(state.clone()).build().unwrap();
            for (method, outcome) in outcomes(&rest) {
                let total = outcome.route().map(|rest| paid + rest.cost());
                assert_eq!(total, Some(route.cost()), "{method:?} from {cell} with {state:?} on {level:?}");
            }
        }
    }
}

#[test]
fn a_state_is_built_by_hand() {
    let resumed = |rules: &Rules, map: &str, state| Puzzle::builder(&map.parse()?, rules).resume(state).build();
    let cost_from = |rules: &Rules, map, state| cost(&resumed(rules, map, state).unwrap());
    let (horse, spent, none) = (builtin("horse"), common::rules("spent-keys"), State::default);
    assert_eq!(cost_from(&horse, "S#.\n##G", none().with("jumps", 0)), None);
    assert_eq!(cost_from(&builtin("gravity"), "G\nS", none().with("gravity", "up")).as_deref(), Some("0"));
    assert_eq!(cost_from(&builtin("turns"), "SG", none().with_heading(Offset::new(1, 0))).as_deref(), Some("11"));
    assert_eq!(cost_from(&spent, "SDG", none().having_taken((0, 1))).as_deref(), Some("2"));
    for (rules, state, complaint) in [
        (&horse, none().with("jumps", 2), "cannot hold"),
        (&horse, none().with("jumps", true), "cannot hold"),
        (&horse, none().with("jump", 0), "no variable"),
        (&spent, none().holding('G'), "not a pickup"),
        (&spent, none().having_taken((0, 1)), "no tile with pickup"),
        (&spent, none().having_taken((5, 5)), "off the map"),
    ] {
        let error = resumed(rules, "S.G", state).unwrap_err();
        assert!(error.message().contains(complaint), "{error}");
    }
}
