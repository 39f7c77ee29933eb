//! Time and hazards: what is refused, and the questions other than the least cost.

mod common;

use common::{assert_refused, assert_resumes, brief_puzzle, cost, example, objection, outcomes};
use gridwalk::{Cell, Limit, Options, Outcome, Puzzle, Rules, Solver, State, limits};

const WALK: &str = "[moves.walk]; dirs = { l = 'left', r = 'right', w = 'stay' }";

#[test]
fn a_faulty_hazard_is_refused_at_its_line() {
    assert_refused(&[
        ("[hazards.h]; at = 'F'; does = 'spread'; facing = 'up'; !sight = 1", "`sight`"),
        ("[agent]; size = [2, 2]; ![hazards.h]; at = 'F'", "`size`"),
        ("; ![hazards.h]; does = 'stand'", "`at`"),
        ("; ![hazards.h]; at = 'F'; does = 'walk'", "`facing`"),
        ("; ![hazards.h]; at = 'F'; sight = 2", "`facing`"),
        ("[hazards.h]; at = 'F'; !facing = 'knight'", "one cell long"),
        ("[hazards.h]; at = 'F'; !facing = 'twin'", "one cell long"),
        ("[grid]; floors = true; [hazards.h]; at = 'F'; !facing = 'next_floor'", "one cell long"),
        ("[grid]; hex = 'odd-rows'; [moves.m]; dirs = 'left'; [hazards.h]; at = 'F'; !facing = 'up'", "`up`"),
        ("[state]; d = { start = 'up' }; [hazards.h]; at = 'F'; !facing = 'd'", "`d`"),
        ("[hazards.h]; at = 'F'; !does = 'chase'", "spread"),
        ("[hazards.h]; at = 'F'; !contact = 'soft'", "deadly"),
        ("[hazards.h]; at = 'F'; !every = 0", "`every`"),
        ("[hazards.h]; at = 'F'; facing = 'up'; !sight = -1", "`sight`"),
        ("[hazards.h]; at = 'F'; !when = 'next.wall'", "`next`"),
        ("[hazards.h]; at = 'F'; !speed = 2", "`speed`"),
    ]);
}

#[test]
fn time_is_only_divided_or_compared() {
    let misuses = [
        "cost = 'time'",
        "do = 'n = time'",
        "when = 'time * 2 > 3'",
        "when = 'time // 2 == 1'",
        "when = 'min(time, 5) == 5'",
        "when = 'time % n == 0'",
        "when = 'time < time + 1'",
        "when = 'time > time % 2'",
        "when = 'if(n == 1, time, 0) > 2'",
        "distance = 'time + 1'",
    ]
    .map(|line| format!("[state]; n = {{ start = 2 }}; [moves.m]; dirs = 'right'; !{line}"));
    assert_refused(&misuses.each_ref().map(|lines| (lines.as_str(), "`time`")));
    assert_refused(&[
        ("[objective]; !limit = 'time % 2'", "`time`"),
        ("[hazards.h]; at = 'F'; !every = 'time % 2'", "`time`"),
    ]);
}

#[test]
fn a_users_own_time_wins() {
    let parameter = "[params]; time = 4; [moves.m]; dirs = 'right'; cost = 'time * 2'";
    let variable = "[state]; time = { start = 3 }; [moves.m]; dirs = 'right'; cost = 'time'; do = 'time -= 1'";
    assert_eq!([parameter, variable].map(|lines| cost(&brief_puzzle(lines, "S.G")).unwrap()), ["16", "5"]);
}

#[test]
fn verify_says_which_hazard_catches_the_agent_where_and_when() {
    let guarded = |contact: &str| {
        brief_puzzle(
            &format!("[hazards.dog]; at = 'D'; facing = 'left'; does = 'walk'; contact = '{contact}'; {WALK}"),
            "S..DG",
        )
    };
    assert_eq!(objection(&guarded("deadly"), "rr"), "2: `dog` catches the agent as it steps onto (0, 2) at time 1");
    assert_eq!(objection(&guarded("wall"), "rr"), "2: `walk` right from (0, 1) is blocked: `dog` covers (0, 2)");
    assert_eq!(objection(&guarded("none"), "rrrr"), "wins");
    assert_eq!(objection(&guarded("none"), "rw"), "2: `dog` catches the agent on (0, 1) at time 2");
    let watched = brief_puzzle("[hazards.eye]; at = 'G'; facing = 'left'; sight = 'endless'", "S.G");
    assert_eq!(objection(&watched, "r"), "0: `eye` catches the agent on (0, 0) at time 0");
}

#[test]
fn a_game_resumes_at_its_time() {
    ["fire", "guards"].into_iter().for_each(|name| assert_resumes(&example(name)));
    let gate = brief_puzzle(&format!("[tiles]; 'D' = {{ when = 'time % 5 == 4' }}; {WALK}"), "SDG");
    assert_resumes(&gate);
    let at = |time| Puzzle::builder(gate.map(), gate.rules()).resume(State::default().at_time(time)).build();
    assert_eq!([4, limits::TIME - 2].map(|time| cost(&at(time).unwrap()).unwrap()), ["2", "3"]);
    assert!(at(limits::TIME + 1).is_err());
}

#[test]
fn the_guards_example_needs_a_wait() {
    let puzzle = example("guards");
    let restless = Rules::parse(&puzzle.rules().source().replace("\"stay\"", "\"none\"")).unwrap();
    assert_eq!(cost(&Puzzle::new(puzzle.map(), &restless).unwrap()), None);
}

#[test]
fn check_finds_a_softlock_that_comes_of_being_late() {
    let check = |when: &str| {
        let puzzle = brief_puzzle(&format!("[tiles]; '.' = 'floor'; 'D' = {{ when = '{when}' }}; {WALK}"), "S.DG");
        Solver::default().check(&puzzle).unwrap()
    };
    let closing = check("time < 3");
    assert_eq!(closing.softlock.map(|route| (route.len(), route.end())), Some((2, Cell::new(0, 0))));
    assert_eq!(closing.softlock_cells, [Cell::new(0, 0), Cell::new(0, 1)]);
    assert_eq!(check("time % 3 == 0").softlock, None);
}

#[test]
fn a_period_too_long_to_finish_is_stopped_and_a_short_one_is_a_proof() {
    // The gate needs an odd time and an even one at once.
    let outcome = |period: u64| {
        let gate =
            format!("[tiles]; '.' = 'floor'; 'D' = {{ when = 'time % {period} == 1 and time % 2 == 0' }}; {WALK}");
        Solver::new(Options::default().max_memory(1 << 20)).solve(&brief_puzzle(&gate, "S.DG")).outcome
    };
    assert!(matches!(outcome(100), Outcome::Impossible(_)));
    assert!(matches!(outcome(1_000_000_000_000), Outcome::Stopped(stopped) if stopped.limit == Limit::Memory));
}

#[test]
fn time_is_passed_before_a_step_that_cannot_be_taken_back() {
    let lines = "[tiles]; '.S' = 'floor'; '#' = 'wall'; 'G' = { when = 'time >= 9' }; \
        [moves.walk]; dirs = ['right', 'down', 'up']";
    assert_eq!(common::cost(&common::brief_puzzle(lines, "S.G\n.##")).as_deref(), Some("10"));
}

#[test]
fn a_cell_that_is_never_entered_needs_no_value() {
    let weights = "[tiles]; '0-9' = 'floor'; x = 'floor'; [start]; at = 'top-left'; [goal]; at = 'bottom-right'";
    let occupants = [
        ("[hazards.h]; at = 'F'", "12F\n345"),
        ("[hazards.h]; at = 'F'; contact = 'wall'", "12F\n345"),
        ("[hazards.h]; at = 'F'; does = 'spread'; facing = 'up'", "12F\n345"),
        ("[hazards.h]; at = 'F'; facing = 'left'; sight = 1", "1xF\n245"),
        ("[pieces.rock]; at = 'F'", "12F\n345"),
    ];
    for (occupant, map) in occupants {
        for (value, least) in [("next.value", 11), ("here.value", 7)] {
            let lines = format!("{weights}; {occupant}; [moves.walk]; dirs = 'orthogonal'; cost = '{value}'");
            for (method, outcome) in outcomes(&brief_puzzle(&lines, map)) {
                assert_eq!(outcome.into_route().unwrap().unwrap().cost(), least.into(), "{method:?}: {lines}");
            }
        }
    }
    assert_refused(&[("[hazards.h]; at = 'F'; [moves.m]; dirs = 'right'; !cost = 'next.value'", "is none")]);
}
