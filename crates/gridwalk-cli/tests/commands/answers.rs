//! Exit codes, and the JSON that is promised for good.

use serde_json::json;

use crate::{assert_has, desk};

#[test]
fn solve_says_yes_no_bad_input_or_stopped() {
    let desk = desk();
    assert!(desk.run("solve bend.txt", 0).out.starts_with("cost 4 in 4 moves\nword drru\n"));
    assert!(desk.run("solve shut.txt", 1).out.starts_with("impossible: "));
    assert!(desk.run("solve bend.txt --timeout 0", 3).out.starts_with("stopped: "));
    desk.refuses("solve ragged.txt --json", "line 2 has 2 cells");
    desk.refuses("solve absent.txt", "absent.txt: cannot be read");
    desk.refuses("solve bend.txt --rules gravty", "did you mean `gravity`");
    desk.refuses("solve bend.txt --rules horse --set k=1", "did you mean `K`");
    desk.refuses("solve bend.txt --from 2,0", "swap them for (0, 2)");
    desk.refuses("solve bend.txt --timeout soon", "write seconds");
    desk.refuses("solve", "<MAP>");
}

#[test]
fn a_move_has_the_chosen_step_and_the_end_of_its_fall() {
    let desk = desk().with("drop.txt", "###\n#D#\n#C#\n#.#\n###\n");
    let flip = json!({"name": "flip", "step": [0, 0], "to": [1, 1], "cost": 1});
    let solved = desk.run("solve drop.txt --rules gravity --json", 0).object();
    assert_eq!((&solved["start"], &solved["cost"], solved.get("word")), (&json!([2, 1]), &json!(1), None));
    assert_has(solved["moves"].as_array().unwrap().last().unwrap(), &flip);

    let slide = json!({"name": "push", "step": [0, 1], "to": [0, 3], "cost": 1});
    assert_has(
        &desk.feed("S..G", "solve - --rules ice --json", 0).object(),
        &json!({"version": 1, "status": "solved", "cost": 1, "start": [0, 0], "moves": [slide], "word": "r"}),
    );
}

#[test]
fn a_step_is_the_whole_distance_and_costs_are_exact() {
    let rules = r#"
        tiles."." = { cost = 0.1 }
        moves.'long "dash"' = { dirs = "right", distance = 3, cost = 0 }
        start = { at = "top-left", cost = "123456789.000000001" }
        goal.at = "top-right""#;
    let ran = desk().with("dash.toml", rules).feed("....", "solve - --rules dash.toml --json", 0);
    assert_has(&ran.object()["moves"], &json!([{"name": "long \"dash\"", "step": [0, 3], "cost": 0.3}]));
    assert!(ran.out.contains(r#""cost":123456789.300000001,"#), "{ran:?}");
}

#[test]
fn without_a_route_there_is_a_reason_and_no_cost() {
    for (line, code, status) in [("shut.txt", 1, "impossible"), ("shut.txt --timeout 0", 3, "stopped")] {
        let object = desk().run(&format!("solve --json {line}"), code).object();
        assert!(object["status"] == status && object["reason"].is_string() && object.get("cost").is_none(), "{object}");
    }
}

#[test]
fn check_gives_an_object_for_each_level_whatever_becomes_of_it() {
    let ran = desk().run("check pit.txt ragged.txt shut.txt bend.txt --rules platformer --json", 2);
    let fall = json!({"start": [0, 2], "moves": [{"name": "walk", "step": [0, 1], "to": [3, 3], "cost": 1}]});
    let expected = json!([
        {"file": "pit.txt", "level": null, "status": "solved", "cost": 2, "softlock": fall},
        {"file": "ragged.txt", "level": null, "status": "error"},
        {"file": "shut.txt", "status": "impossible", "cost": null, "softlock": null},
        {"file": "bend.txt", "status": "impossible"},
    ]);
    assert_has(&ran.objects().into(), &expected);
    assert!(ran.objects()[1]["message"].as_str().unwrap().contains("line 2"));
}

#[test]
fn par_and_deny_fail_a_level_that_can_be_won() {
    let desk = desk().with("spare.txt", "S.G#a\n");
    for (options, code) in [
        ("bend.txt --par 4", 0),
        ("bend.txt --par 3", 1),
        ("bend.txt --par 5", 1),
        ("bend.txt --deny softlock,unreachable", 0),
        ("pit.txt --rules platformer --deny unreachable", 0),
        ("pit.txt --rules platformer --deny softlock", 1),
        ("spare.txt --rules keys --deny softlock", 0),
        ("spare.txt --rules keys --deny softlock --deny unreachable", 1),
    ] {
        let object = desk.run(&format!("check {options} --json"), code).object();
        assert_has(&object, &json!({"status": "solved", "passed": code == 0}));
    }
    desk.refuses("check bend.txt --deny typo", "softlock");
}

#[test]
fn verify_tells_legal_from_illegal_and_best_from_worse() {
    let desk = desk();
    for (word, code, expected) in [
        ("drru", 0, json!({"status": "legal", "cost": 4, "best_cost": 4, "is_best": true})),
        ("dudrru", 0, json!({"status": "legal", "cost": 6, "best_cost": 4, "is_best": false})),
        ("dru", 1, json!({"status": "illegal", "move": 3})),
        ("drr", 1, json!({"status": "illegal", "move": null})),
    ] {
        assert_has(&desk.run(&format!("verify bend.txt --json --route {word}"), code).object(), &expected);
    }
    let later = desk.feed("S.\n.G", "verify - --rules exact-walk --set k=2 --route rd", 0);
    assert!(later.out.contains("the first word is dr"), "{later:?}");
}

#[test]
fn verify_explains_a_route_that_it_cannot_read() {
    let desk = desk().with("cut.json", "{\"moves\": [").with("none.json", r#"{"status":"impossible"}"#);
    desk.refuses("verify bend.txt --route DRRU", "the labels of the moves are `udlr`");
    desk.refuses("verify fall.txt --rules gravity --route rr", "these rules label no moves");
    desk.refuses("verify bend.txt --route cut.json", "this is not a saved route");
    desk.refuses("verify bend.txt --route none.json", "this holds no route");
}

#[test]
fn costs_come_without_their_routes() {
    let desk = desk();
    assert_eq!(desk.run("solve fall.txt --rules gravity --costs-only", 0).out, "cost 1\n");
    let ran = desk.run("solve fall.txt --rules gravity --costs-only --json", 0);
    assert_eq!(ran.out, "{\"version\":1,\"status\":\"solved\",\"cost\":1}\n");
}

#[test]
fn explain_tells_the_reference_from_the_planner() {
    let desk = desk();
    for (engine, moves) in [("reference", "the interpreter"), ("auto", "the transition table")] {
        let ran = desk.run(&format!("solve fall.txt --rules gravity --json --explain --engine {engine}"), 0);
        assert!(
            ran.object()["cost"] == 1 && ran.err.contains(&format!("\nmoves: {moves}\nheuristic: none\n")),
            "{ran:?}"
        );
    }
    desk.refuses("solve bend.txt --engine planes", "leave it out to let gridwalk choose, or name `reference`");
}

#[test]
fn explain_adds_only_to_standard_error() {
    let desk = desk();
    let all = ["method: ", "pruning: ", "states visited: ", "time: "];
    for (line, parts) in [
        ("solve bend.txt", &all[..]),
        ("verify bend.txt --route drru", &all),
        ("reach bend.txt", &["time: "]),
        ("check bend.txt", &["time: "]),
    ] {
        let (plain, explained) = (desk.run(line, 0), desk.run(&format!("{line} --explain"), 0));
        assert_eq!((&*plain.out, &*plain.err), (&*explained.out, ""));
        assert!(parts.iter().all(|part| explained.err.contains(part)), "{explained:?}");
    }
}

#[test]
fn a_move_that_also_steps_says_when_it_stays() {
    let rules = "tiles.G.when = 'time > 1'\nmoves.walk.dirs = ['right', 'stay']\nstart.at = 'S'\ngoal.at = 'G'";
    let desk = desk().with("late.toml", rules).with("late.txt", "SG");
    desk.prints("solve late.txt --rules late.toml", 0, "walk in place x2");
    desk.prints("solve fall.txt --rules gravity", 0, "  flip  ");
}

#[test]
fn all_findings_are_those_that_apply_to_the_rules() {
    let rules =
        "tiles.'.' = 'floor'\nmoves.walk.dirs = 'right'\nstart.at = 'S'\ngoal.at = 'G'\nobjective.combine = 'max'";
    let desk = desk().with("max.toml", rules).with("sealed.txt", ".SG");
    desk.prints("check sealed.txt --rules max.toml --find all --json", 0, r#""sealed_cells":[[0,0]]"#);
    desk.prints("check sealed.txt --rules max.toml --find all,unique", 2, "not counted or compared");
}
