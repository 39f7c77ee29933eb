//! Time, hazards and pieces.

use serde_json::json;

use super::Desk;

const PACK: &str = include_str!("../../../../examples/levels/boxes.sok");

const TIDE: &str = "[tiles]\n'.' = 'floor'\n'D' = { when = 'time < 2' }\n[moves.walk]\ndirs = 'right'\n\
    [moves.wait]\ndirs = 'stay'\n[start]\nat = 'S'\n[goal]\nat = 'G'";

const ESCAPE: &str = "[tiles]\n'.' = 'floor'\n'#' = 'wall'\n[hazards.fire]\nat = 'F'\ndoes = 'spread'\nfacing = 'orthogonal'\n\
    [pieces.box]\nat = 'B'\n[moves.walk]\ndirs = 'orthogonal'\n[moves.push]\ndirs = 'orthogonal'\npush = 'box'\n\
    [start]\nat = 'J'\n[goal]\nat = 'G'\n[judge]\ninput = ['rows cols', 'map']\nno_route = 'NO'\n\
    limits = { rows = [1, 5], cols = [4, 6] }\nmap = { symbols = '.#', count = { JG = [1, 1], FB = [0, 1] } }";

fn desk() -> Desk {
    Desk::new()
        .with("pack.sok", PACK)
        .with("corner.txt", "#####\n#.  #\n# $ #\n#  @#\n#####\n")
        .with("buffer.txt", "R.T..\n...b.\n")
        .with("guards.txt", include_str!("../../../../examples/guards.txt"))
        .with("fire.txt", include_str!("../../../../examples/fire.txt"))
        .with("tide.toml", TIDE)
        .with("tide.txt", "S.DG\n")
        .with("escape.toml", ESCAPE)
}

#[test]
fn lines_tell_of_the_pieces_and_the_time() {
    desk().prints(
        "solve pack.sok --level 1",
        0,
        "word RR\n\nfrom (1, 1)\n  push right x2  to (1, 3), box from (1, 2) to (1, 4), cost 1 each\n",
    );
    desk().prints("solve buffer.txt --rules robots", 0, "  send up      robot from (1, 3) to (0, 3), cost 1\n");
    desk().prints("solve tide.txt --rules tide.toml", 0, "walk right x3  to (0, 3), cost 1 each, time 3\n");
}

#[test]
fn a_saved_route_names_its_piece() {
    let saved = desk().run("solve buffer.txt --rules robots --json", 0);
    assert_eq!(
        saved.object()["moves"][0],
        json!({"name": "send", "step": [-1, 0], "piece": [1, 3], "to": [0, 0], "cost": 1})
    );
    desk().feed(&saved.out, "verify buffer.txt --rules robots --route -", 0);
    let wrong = desk().feed(&saved.out.replace("[1,3]", "[1,2]"), "verify buffer.txt --rules robots --route -", 1);
    assert!(wrong.out.contains("for a piece on (1, 2)"), "{wrong:?}");
}

#[test]
fn words_have_pushes_in_capitals() {
    desk().prints("verify corner.txt --route lUruL", 0, "legal: cost 2 in 5 moves\nit is the best");
    desk().prints("verify corner.txt --route lUruL --set MOVES=true", 0, "legal: cost 5 in 5 moves\nit is the best");
    desk().prints(
        "verify corner.txt --route luruL",
        1,
        "move 2: `walk` up from (3, 2) is blocked: a `box` stands on (2, 2)",
    );
}

#[test]
fn a_pack_with_pieces_is_solved_whole() {
    desk().prints("solve pack.sok", 0, "Corridor  cost 2 in 2 moves: RR\n");
    desk().prints("solve pack.sok --costs-only", 0, "Pair      cost 2\n3 of 3 levels solved\n");
    desk().prints("check pack.sok", 0, "3 of 3 levels passed");
    desk().prints("solve pack.sok --draw out.svg", 2, "--level");
    let desk = desk().with("mixed.xsb", &format!("{PACK}\n#####\n#$@.#\n#####\n\n#####\n#@$x#\n#####\n"));
    let ran = desk.run("solve mixed.xsb --json", 2);
    assert_eq!(ran.column("status"), json!(["solved", "solved", "solved", "impossible", "error"]));
    assert_eq!(ran.column("level"), json!(["Corridor", "Corner", "Pair", "4", "5"]));
}

#[test]
fn the_hazard_that_catches_is_named() {
    desk().prints(
        "verify fire.txt --rules fire --route rrrrrr",
        1,
        "move 4: `fire` catches the agent on (1, 8) at time 4",
    );
}

#[test]
fn check_names_the_move_that_loses() {
    desk().prints("check tide.txt --rules tide.toml", 0, "move 1 loses the level: wait to (0, 0), at time 1\n");
    let desk = desk().with("one.xsb", "#######\n# $@ .#\n# ### #\n#     #\n#######\n");
    let ran = desk.run("check one.xsb --deny softlock", 1);
    assert!(ran.out.contains("move 1 loses the level: push left, box from (1, 2) to (1, 1)\n"), "{ran:?}");
}

#[test]
fn a_level_that_is_too_hard_is_stopped() {
    let rows = [
        "#@             #",
        "# $ $ $ $ $ $  #",
        "#              #",
        "#  $ $ $ $ $ $ #",
        "# ############ #",
        "#   ....       #",
        "#  ........    #",
    ];
    let desk = desk().with("hard.xsb", &format!("{0}\n{1}\n{0}\n", "#".repeat(16), rows.join("\n")));
    let stopped = desk.run("solve hard.xsb --set MOVES=true --engine reference --max-memory 200K --json", 3).object();
    assert!(stopped["status"] == "stopped" && stopped["lower_bound"].as_u64() > Some(0), "{stopped}");
}

#[test]
fn a_map_with_their_symbols_points_to_the_rules() {
    for name in ["guards", "fire"] {
        desk().refuses(&format!("solve {name}.txt"), &format!("`--rules {name}`"));
    }
    desk().refuses("solve buffer.txt", "`--rules robots`");
}

#[test]
fn reach_queries_and_judges_take_them() {
    desk().prints("reach tide.txt --rules tide.toml --csv", 0, "0,1,2,3\n");
    assert_eq!(
        desk().run("reach pack.sok --level 1 --json", 0).object()["costs"][1],
        json!([null, 0, 1, 2, null, null])
    );
    let queries = desk().feed("1,4,5,10\n1,4,1,10\n", "solve fire.txt --rules fire --queries -", 1);
    assert_eq!(queries.column("status"), json!(["solved", "impossible"]));
    assert_eq!(desk().feed("1 6\nF.JBG.\n", "judge escape.toml -", 0).out, "2\n");
    assert_eq!(desk().feed("1 6\nF.JBG#\n", "judge escape.toml -", 0).out, "NO\n");
    let made = desk().run("gen escape.toml --seed 1", 0);
    desk().feed(&made.out, "judge escape.toml -", 0);
}
