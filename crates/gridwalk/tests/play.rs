//! Playing a level move by move.

use gridwalk::{Attempt, Game, Map, Puzzle, Rules, Solver, Verdict};

fn puzzle(map: &str, rules: &str, objective: &str) -> Puzzle {
    let rules: Rules = format!("{}\n{objective}", Rules::builtin(rules).unwrap().source()).parse().unwrap();
    Puzzle::new(&Map::read(map.as_bytes(), Some(&rules)).unwrap(), &rules).unwrap()
}

fn play<'a>(puzzle: &'a Puzzle, word: &str) -> Game<'a> {
    word.chars().fold(Game::begin(puzzle, puzzle.starts().next().unwrap()).unwrap(), |game, label| {
        let ends_with_it = |next: &Game| next.route().moves().last().unwrap().label == Some(label);
        game.after_each_move().unwrap().into_iter().find(ends_with_it).unwrap()
    })
}

#[test]
fn following_the_hints_wins_each_example_at_the_least_cost() {
    for name in Rules::builtin_names().filter(|&name| name != "moving-ai") {
        let map = std::fs::read_to_string(format!("{}/../../examples/{name}.txt", env!("CARGO_MANIFEST_DIR")));
        let level = puzzle(&map.unwrap(), name, "");
        let best = level.solve().into_route().unwrap().unwrap();
        let mut game = Game::begin(&level, best.start()).unwrap();
        for made in best.moves() {
            let left = game.remainder().unwrap().unwrap().solve().into_route().unwrap().unwrap();
            assert_eq!(game.route().cost() + left.cost(), best.cost(), "{name}");
            let is_that_move = |next: &Game| next.route().moves().last() == Some(made);
            game = game.after_each_move().unwrap().into_iter().find(is_that_move).unwrap();
        }
        assert!(game.is_won() && game.after_each_move().unwrap().is_empty(), "{name}");
        let verdict = Solver::default().verify(&level, &Attempt::from(&game.route())).unwrap();
        assert_eq!(verdict, Verdict::Wins(best), "{name}");
    }
}

#[test]
fn a_move_that_kills_is_offered_and_says_why() {
    let level = puzzle("S.G\n#.#", "gravity", "");
    let losses: Vec<_> = play(&level, "").after_each_move().unwrap();
    let losses: Vec<_> = losses.iter().map(Game::loss).collect();
    let (walk, fall) = ("`walk` carries the agent off the map", "`fall` carries the agent off the map");
    assert_eq!(losses, [Some(walk), Some(fall), Some(fall)]);
    assert!(Game::begin(&level, (0, 1)).unwrap_err().message().contains("not a start"));
}

#[test]
fn a_bottleneck_is_not_added_up() {
    let level = puzzle("S32G", "weights", "[objective]\ncombine = 'max'\nlimit = 3");
    let mut game = Game::begin(&level, (0, 0)).unwrap();
    for _ in 0..2 {
        game = game.after_each_move().unwrap().pop().unwrap();
    }
    assert_eq!((game.route().cost().to_whole(), game.loss()), (Some(3), None));
    assert!(game.remainder().unwrap().unwrap().solve().route().is_some());
}

#[test]
fn the_limit_and_the_exact_moves_run_down() {
    let level = puzzle("S.G", "maze", "[objective]\nlimit = 3");
    assert!(play(&level, "r").remainder().unwrap().unwrap().solve().route().is_some());
    assert!(play(&level, "rl").remainder().unwrap().unwrap().solve().route().is_none());
    assert_eq!(play(&level, "rlrr").loss(), Some("it costs more than the limit of 3"));

    let level = puzzle("S.G", "maze", "[objective]\nexact_moves = 4");
    assert_eq!(play(&level, "rr").remainder().unwrap().unwrap().solve().route().unwrap().len(), 2);
    assert_eq!(play(&level, "rrll").loss(), Some("the rules ask for exactly 4 moves"));
    assert!(play(&level, "rrlr").is_won());
}

#[test]
fn what_is_used_up_stays_so_in_a_later_game_and_under_other_values() {
    let level = puzzle("S..G", "maze", "[params]\nmost = 5\n[objective]\nlimit = 'most'");
    let can_win = |puzzle: &Puzzle| puzzle.solve().route().is_some();
    let mut left = play(&level, "rl").remainder().unwrap().unwrap();
    assert!(can_win(&left) && !can_win(&left.with("most", 4).unwrap()));
    assert!(!can_win(&play(&left, "rl").remainder().unwrap().unwrap()));
    assert_eq!(Solver::default().least(&left, "most", 0..=9).unwrap().map(|least| least.value), Some(5));
    left = left.between((0, 0), (0, 3)).unwrap().with("most", 4).unwrap();
    left.set((0, 1), '.').unwrap();
    assert!(!can_win(&left));
}

#[test]
fn a_refill_that_may_overflow_does_not_give_back_the_moves_made() {
    let rules = "[tiles]\n'.' = 'floor'\n'+' = { do = 'fuel += 5' }\n[state]\nfuel = { start = 50, max = 100 }\n\
        [moves.walk]\ndirs = { l = 'left', r = 'right' }\ndo = 'fuel -= 1'\n\
        [start]\nat = 'S'\n[goal]\nat = 'G'\n[objective]\nexact_moves = 3";
    let level = Puzzle::new(&"S.+G".parse().unwrap(), &rules.parse().unwrap()).unwrap();
    let left = play(&level, "r").remainder().unwrap().unwrap().solve();
    assert_eq!(left.route().and_then(|route| route.word()).as_deref(), Some("rr"));
}
