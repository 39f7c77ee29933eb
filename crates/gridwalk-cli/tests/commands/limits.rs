//! Time, memory and size.

use serde_json::json;

use crate::{assert_has, desk};

const HORSE: &str = "1\n5 2\n0 0 0 1 0\n0 0 1 1 0\n";

#[test]
fn every_command_that_searches_stops_at_either_limit() {
    let desk = desk().with("horse.in", HORSE).with("q.csv", "0,0,0,2\n");
    for (limit, word) in [("--timeout 0", "time"), ("--max-memory 1", "memory")] {
        for line in [
            "solve bend.txt",
            "solve bend.txt --queries q.csv",
            "solve bend.txt --rules horse --sweep K=0..1",
            "verify bend.txt --route drru",
            "reach bend.txt",
            "reach bend.txt --rules horse --by jumps",
            "check bend.txt",
            "check bend.txt pit.txt",
            "judge horse horse.in",
            "gen horse --size max --shape scatter --count 4 --out tests",
            "stress horse -- SELF judge horse",
        ] {
            let (words, tail) = line.split_once(" -- SELF").map_or((line, None), |(words, tail)| (words, Some(tail)));
            let mut command = desk.command(&format!("{words} {limit}"));
            if let Some(tail) = tail {
                command.args(["--", env!("CARGO_BIN_EXE_gridwalk")]).args(tail.split_whitespace());
            }
            let ran = crate::Ran::of(&mut command, 3);
            let said = ran.out + &ran.err;
            assert!(said.contains(word) && !said.contains("impossible"), "{line} {limit}: {said}");
        }
    }
}

#[test]
fn a_stop_is_told_in_json_too() {
    let desk = desk().with("long.txt", &"du".repeat(10_000));
    for line in ["solve bend.txt", "reach bend.txt", "check bend.txt", "verify bend.txt --route long.txt"] {
        let object = desk.run(&format!("{line} --timeout 0 --json"), 3).object();
        assert_has(&object, &json!({"status": "stopped", "lower_bound": 0}));
    }
    let replayed = desk.run("verify bend.txt --route drru --timeout 0 --json", 3).object();
    assert_has(&replayed, &json!({"status": "legal", "cost": 4, "best_cost": null, "is_best": null}));
}

const ENDLESS: &str = "tiles.'.' = 'floor'\nstate.n = { start = 0, max = 1000000000000 }
        moves.count = { dirs = 'stay', do = 'n += 1' }
        start.at = 'top-left'\ngoal = { at = 'anywhere', when = 'n * n == 999999999999999999' }";

/// Runs the command in 200 MB of address space, where a search that overshoots its limit would abort.
#[cfg(target_os = "linux")]
fn assert_stops_in_little_memory(desk: &crate::Desk, arguments: &str) {
    let script = format!("ulimit -v 200000; exec \"$0\" {arguments}");
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_gridwalk")]).current_dir(desk.path("."));
    let ran = crate::Ran::of(&mut shell, 3);
    assert!((ran.out + &ran.err).contains("memory"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_memory_limit_above_the_address_space_still_ends_in_a_stop() {
    let desk = desk().with("count.toml", ENDLESS).with("dot.txt", ".");
    assert_stops_in_little_memory(&desk, "solve dot.txt --rules count.toml --max-memory 2G");
}

#[test]
#[cfg(target_os = "linux")]
fn the_moves_from_one_state_count_as_memory() {
    let rules = "tiles.'.' = 'floor'\npieces.robot.at = 'b'\nmoves.send = { dirs = 'orthogonal', by = 'robot' }
        start.at = 'top-left'\ngoal = { at = 'anywhere', when = \"placed(robot, 'b') == 0\" }";
    let desk = desk().with("crowd.toml", rules).with("crowd.txt", &(".b".repeat(100) + "\n").repeat(100));
    assert_stops_in_little_memory(&desk, "solve crowd.txt --rules crowd.toml --max-memory 20M");
}

#[test]
fn a_search_without_end_is_stopped_in_its_course() {
    let desk = desk().with("count.toml", ENDLESS).with("dot.txt", ".");
    for limit in ["--timeout 0.2", "--max-memory 8M"] {
        let stopped = desk.run(&format!("solve dot.txt --rules count.toml --json {limit}"), 3).object();
        assert_eq!(stopped["status"], "stopped");
    }
}

#[test]
fn a_header_that_promises_too_much_is_refused_by_name() {
    let desk = desk()
        .with("sized.txt", "1000000000 1000000000\n..\n..\n")
        .with("moving.map", "type octile\nheight 1000000000\nwidth 1000000000\nmap\n..\n");
    for line in ["solve sized.txt", "reach moving.map", "show moving.map", "judge gravity sized.txt"] {
        desk.refuses(line, "past the limit of 536870912 map cells");
    }
    desk.refuses("solve bend.txt --rules exact-walk --set k=100000001", "past the limit of 100000000");
}

#[test]
fn a_budget_of_a_billion_is_simply_answered() {
    let desk = desk().with("open.txt", "000\n000\n000\n");
    let answer = |command| {
        desk.run(&format!("{command} open.txt --rules horse --set K=1000000000 --json --max-memory 32M"), 0).object()
    };
    assert_eq!(answer("solve")["cost"], 2);
    assert_eq!(answer("reach")["count"], 9);
    assert_has(&answer("check"), &json!({"cost": 2, "softlock": null}));
}

#[test]
fn a_board_given_by_its_size_alone_counts_as_memory() {
    let desk = desk().with("vast.in", "1\n23000\n0 0\n1 2\n");
    for command in ["judge knight", "solve --problem knight", "reach --problem knight", "check --problem knight"] {
        let ran = desk.run(&format!("{command} vast.in --max-memory 50M"), 3);
        assert!((ran.out + &ran.err).contains("memory limit"));
    }
    assert_eq!(desk.run("solve --problem knight vast.in --max-memory 50M --json", 3).field("status"), "stopped");
}

#[test]
fn a_picture_that_does_not_fit_in_memory_is_not_drawn() {
    let desk = desk().with("field.txt", &("12".repeat(36) + "\n").repeat(40));
    let files = desk.files();
    for format in ["png", "gif", "svg", "html"] {
        for command in ["solve", "reach"] {
            let ran = desk.run(&format!("{command} field.txt --draw a.{format} --max-memory 500K --rules terrain"), 3);
            assert!(ran.err.contains("memory limit was reached, so a.") && !ran.out.contains("stopped"), "{ran:?}");
        }
    }
    assert!(desk.run("check bend.txt pit.txt --draw a.png --max-memory 1M", 3).err.contains("so a-pit.png is not"));
    assert_eq!(desk.files(), files);
}

#[test]
fn a_sweep_and_the_drawing_of_a_pack_end_at_the_deadline() {
    let desk = desk().with("pack.txt", &"; A level\nS.\n.G\n\n".repeat(50));
    let swept = desk.run("solve bend.txt --rules horse --sweep K=0..99999 --timeout 0", 3);
    assert!(swept.out.lines().count() == 1 && swept.err.contains("ends at K = 0"), "{swept:?}");
    assert_eq!(desk.run("check bend.txt pack.txt --json --timeout 0", 3).objects().len(), 2);
    let drawn = desk.run("check pack.txt --draw a.png --timeout 0", 3);
    assert!(drawn.err.lines().count() == 1 && drawn.err.contains("49 pictures after it"), "{drawn:?}");
}

#[test]
fn input_counts_as_memory() {
    let tiles = "<layer name='L'><data encoding='base64' compression='zlib'>eA==</data></layer>";
    let desk = desk()
        .with("wide.txt", &(".".repeat(2000) + "\n").repeat(2000))
        .with("wide.pbm", &format!("P4 4000 1000 {}", "a".repeat(500_000)))
        .with("wide.tmx", &format!("<map width='4000' height='4000' tilewidth='1' tileheight='1'>{tiles}</map>"))
        .with("many.in", &format!("100000\n{}", "4\n0 0\n1 2\n".repeat(100_000)))
        .with("many.csv", &"0,0,0,1\n".repeat(100_000));
    for line in [
        "solve wide.txt --from 0,0 --to 0,1",
        "check wide.txt",
        "reach wide.pbm",
        "solve wide.tmx --legend L=#",
        "judge knight many.in",
        "check --problem knight many.in",
        "solve bend.txt --queries many.csv",
    ] {
        for limit in ["2M", "6M"] {
            let ran = desk.run(&format!("{line} --max-memory {limit}"), 3);
            assert!((ran.out + &ran.err).contains("memory limit"), "{line}");
        }
    }
    desk.run("judge knight many.in --max-memory 40M", 0);
}
