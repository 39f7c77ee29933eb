//! Pieces: what is refused, and the questions other than the least cost.

mod common;

use common::{assert_refused, assert_resumes, brief_puzzle, cost, example, objection};
use gridwalk::{Attempt, Cause, Cell, Map, Offset, Puzzle, Rules, Solver, State, Verdict};

fn sokoban(map: &str) -> Puzzle {
    let rules = Rules::builtin("sokoban").unwrap();
    Puzzle::new(&Map::read(map.as_bytes(), Some(&rules)).unwrap(), &rules).unwrap()
}

#[test]
fn a_faulty_kind_is_refused_at_its_line() {
    assert_refused(&[
        ("[pieces.p]; at = 'B'; slides = true; !chain = true", "`chain`"),
        ("[agent]; size = [1, 2]; ![pieces.p]; at = 'B'", "`size`"),
        ("[pieces.p]; at = 'AB'; [pieces.q]; !at = 'BC'", "`B`"),
        ("; ![pieces.p]; slides = true", "`at`"),
        ("[params]; p = 1; ![pieces.p]; at = 'B'", "`p`"),
        ("[pieces.p]; at = 'B'; !falls = 'if(here.wall, up, down)'", "`falls`"),
        ("[pieces.p]; at = 'B'; [goal]; at = 'G'; !when = 'count(q) == 0'", "`q`"),
        ("[pieces.p]; at = 'B'; [objective]; !limit = 'count(p)'", "`count`"),
    ]);
}

#[test]
fn a_faulty_move_is_refused_at_its_line() {
    let table = [
        ("dirs = 'up'; push = 'p'; !by = 'p'", "at most one of `push`"),
        ("dirs = 'up'; by = 'p'; !with = 'p'", "at most one of `push`"),
        ("dirs = 'up'; !push = 'q'", "no kind of piece `q`"),
        ("!dirs = 'knight'; push = 'p'", "one cell long"),
        ("!dirs = [[0, 2]]; by = 'p'", "one cell long"),
        ("!dirs = 'twin'; with = 'p'", "one cell long"),
        ("!dirs = 'stay'; push = 'p'", "one cell long"),
        ("dirs = 'up'; by = 'p'; !distance = 2", "`distance`"),
        ("dirs = 'up'; by = 'p'; !distance = 'far'", "`distance`"),
        ("dirs = 'up'; with = 'p'; !distance = [1, 2]", "`distance`"),
        ("dirs = 'up'; !with = 'p'; [grid]; wrap = 'left-right'", "`with`"),
        ("dirs = 'up'; [forced.f]; dirs = 'up'; !by = 'p'", "`by`"),
    ]
    .map(|(lines, cause)| (format!("[pieces.p]; at = 'B'; [moves.m]; {lines}"), cause));
    assert_refused(&table.each_ref().map(|(lines, cause)| (lines.as_str(), *cause)));
}

#[test]
fn a_users_own_names_win() {
    let names = "[params]; count = 2; placed = 3; far = 2; [moves.m]; dirs = 'right'; distance = 'far'; cost = 'count * placed'";
    assert_eq!(cost(&brief_puzzle(names, "S...G.")).unwrap(), "12");
}

#[test]
fn verify_says_what_is_in_the_way() {
    let level = sokoban("#@$$..#");
    assert_eq!(objection(&level, "r"), "1: `walk` right from (0, 1) is blocked: a `box` stands on (0, 2)");
    assert_eq!(objection(&level, "R"), "1: `push` right from (0, 1) is blocked: what it would move is stuck");
    assert_eq!(objection(&sokoban("#@ $.#"), "R"), "1: `push` right from (0, 1) is blocked: there is no `box` to push");
    assert_eq!(objection(&sokoban("#@ $.#"), "r"), "0: it ends at (0, 2), and the goal's `when` does not hold");
    let ring =
        "[grid]; wrap = 'left-right'; [pieces.p]; at = 'B'; slides = true; [moves.m]; dirs = { r = 'right' }; by = 'p'";
    assert_eq!(objection(&brief_puzzle(ring, "SG\nB."), "r"), "1: a `p` goes round for ever");
}

#[test]
fn a_move_by_a_piece_says_which() {
    let puzzle = common::puzzle(&Rules::builtin("robots").unwrap(), "R.T..\n...bb");
    let route = puzzle.solve().into_route().unwrap().unwrap();
    assert!(route.moves().map(|made| made.piece).eq([Some(Cell::new(1, 3)), None]));
    let wins = |piece: (usize, usize)| {
        let mut attempt = Attempt::default();
        attempt.push_by("send", Offset::new(-1, 0), piece.into(), None);
        attempt.push("slide", Offset::new(0, 1), None);
        matches!(Solver::default().verify(&puzzle, &attempt), Ok(Verdict::Wins(_)))
    };
    assert_eq!([(1, 3), (1, 4), (1, 0), (9, 9)].map(wins), [true, false, false, false]);
}

#[test]
fn a_game_resumes_with_its_pieces() {
    assert_resumes(&sokoban("######\n#@   #\n# $$ #\n# .. #\n######"));
    assert_resumes(&example("robots"));
    let pit = "[tiles]; '.' = 'floor'; 'o' = 'deadly'; [pieces.p]; at = 'B'; sinks = 'o'; fills = true; \
        [moves.walk]; dirs = 'right'; [moves.push]; dirs = 'right'; push = 'p'";
    assert_resumes(&brief_puzzle(pit, "SB.oG"));
}

#[test]
fn a_state_whose_pieces_do_not_fit_is_refused() {
    let level = sokoban("#@$$..#");
    let complaint = |kind, cells: &[(usize, usize)]| {
        let state = State::default().with_pieces(kind, cells.iter().copied());
        Puzzle::builder(level.map(), level.rules()).resume(state).build().unwrap_err().message().to_owned()
    };
    assert!(complaint("crate", &[]).contains("no kind of piece `crate`"));
    assert!(complaint("box", &[(0, 2), (0, 2)]).contains("two pieces stand on (0, 2)"));
    assert!(complaint("box", &[(5, 5)]).contains("(5, 5)"));
}

#[test]
fn a_falling_piece_has_frames_of_its_own() {
    let puzzle = brief_puzzle("[pieces.rock]; at = 'B'; falls = 'down'", "BSG\n...\n...");
    let mut falls = Vec::new();
    let note = |frame: gridwalk::Frame| {
        let rock = frame.state().pieces().next().unwrap().1[0];
        falls.extend((frame.cause == Cause::Fall).then(|| (frame.name.to_owned(), rock.row)));
    };
    puzzle.trace(puzzle.solve().route().unwrap(), note).unwrap();
    assert_eq!(falls, [("rock".to_owned(), 1), ("rock".to_owned(), 2)]);
}

#[test]
fn check_ends_its_softlock_with_the_push_that_loses() {
    let check = |map| Solver::default().check(&sokoban(map)).unwrap();
    let softlock = check("#######\n# $  .#\n# ###@#\n#     #\n#######").softlock.unwrap();
    assert_eq!(softlock.word().as_deref(), Some("ullL"));
    assert_eq!(check("#@$.#").softlock, None);
}

#[test]
fn only_a_piece_fills_a_cell() {
    let lines = "[tiles]; '.oSG' = 'floor'; [pieces.box]; at = 'B'; sinks = 'o'; fills = true; \
        [moves.walk]; dirs = 'orthogonal'; [goal]; at = 'G'; when = \"look(0, -1) == 'o'\"";
    assert_eq!(cost(&brief_puzzle(lines, "SoGB")).as_deref(), Some("2"));
}

#[test]
fn a_trace_that_breaks_plays_no_more_of_a_fall() {
    let rules = "[params]\nN = 1\n[tiles]\n'.' = 'floor'\n[pieces.box]\nat = 'B'\n\
        falls = \"if(6 // (placed(box, 'x') - N) < 0, down, down)\"\n[moves.walk]\ndirs = 'down'\n\
        [start]\nat = 'Sx'\n[goal]\nat = 'S'";
    let rules = Rules::parse(rules).unwrap();
    let build = |n: i64| {
        let (map, rules) = ("SB\n..\n..\n.x".parse().unwrap(), rules.clone().with("N", n).unwrap());
        Puzzle::builder(&map, &rules).start((0, 0)).build().unwrap()
    };
    // With N = 1 the rules divide by zero once the box has landed, which shows whether the fall is played to its end.
    let (outcome, faulty) = (build(2).solve(), build(1));
    let route = outcome.route().unwrap();
    assert!(faulty.trace(route, |_| {}).is_err());
    assert_eq!(faulty.trace_until(route, |_| std::ops::ControlFlow::Break(())), Ok(()));
}
