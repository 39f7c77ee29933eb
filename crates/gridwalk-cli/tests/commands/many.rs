//! Many answers from one command: `--queries`, `--sweep`, and the ranking of exit codes.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::Stdio;

use serde_json::json;

use crate::{Ran, assert_has, desk};

const ARENA: &str = "type octile\nheight 2\nwidth 4\nmap\n..@.\n..@.\n";

#[test]
fn bad_input_outranks_stopped_which_outranks_no() {
    // Checking this visits every set of keys, which no run does within the memory given.
    let rules = "tiles = { '.' = 'floor', '#' = 'wall', a-z = { pickup = 'kind' } }
        moves.walk.dirs = 'square(5)'\nstart.at = 'S'\ngoal.at = 'G'";
    let desk = desk()
        .with("leap.toml", rules)
        .with("far.txt", "S######G")
        .with("vast.txt", "Sabcdef\nghijklm\nnopqrst\nuvwxyzG");
    for (maps, code) in [
        ("bend.txt bend.txt", 0),
        ("far.txt bend.txt", 1),
        ("bend.txt vast.txt far.txt", 3),
        ("ragged.txt vast.txt far.txt", 2),
        ("vast.txt ragged.txt", 2),
    ] {
        let mut command = desk.command(&format!("check {maps} --rules leap.toml --find lost --max-memory 4M --json"));
        let ran = Ran::of(command.env("RAYON_NUM_THREADS", "2"), code);
        assert_eq!(ran.column("file"), json!(maps.split(' ').collect::<Vec<_>>()));
    }
}

#[test]
fn queries_are_answered_in_order() {
    let goals: Vec<usize> = (0..500).map(|query| query * 37 % 100).collect();
    let queries: String = goals.iter().map(|goal| format!("0,0,0,{goal}\n")).collect();
    let desk = desk().with("row.txt", &".".repeat(100)).with("q.csv", &queries);
    assert_eq!(desk.run("solve row.txt --queries q.csv", 0).column("cost"), json!(goals));
}

#[test]
fn queries_are_read_as_spreadsheets_save_them() {
    for text in ["0,0,1,2", "\u{FEFF}from row;from col;to row;to col\r\n0;0;1;2\r\n", "x1,y1,x2,y2\n# note\n0,0,2,1\n"]
    {
        assert_eq!(desk().feed(text, "solve bend.txt --queries -", 0).column("cost"), json!([3]), "{text:?}");
    }
}

#[test]
fn one_query_without_a_route_makes_a_no_and_a_bad_one_stops_all() {
    let desk =
        desk().with("q.csv", "0,0,0,2\n0,0,0,0\n").with("off.csv", "0,0,0,0\n0,0,7,7\n").with("few.csv", "0,0,1\n");
    assert_eq!(desk.run("solve shut.txt --queries q.csv", 1).column("status"), json!(["impossible", "solved"]));
    desk.refuses("solve shut.txt --queries off.csv", "off.csv:2:");
    desk.refuses("solve shut.txt --queries few.csv", "four whole numbers");
}

#[test]
fn scenarios_give_x_first_and_are_held_to_their_lengths() {
    let scenario = |fields: &str| format!("version 1\n0\tarena.map\t{}\n", fields.replace(' ', "\t"));
    let desk = desk().with("arena.map", ARENA);
    let line = "solve arena.map --queries -";
    let right = desk.feed(&scenario("4 2 1 0 0 1 1.41"), line, 0);
    assert_has(&right.object(), &json!({"start": [0, 1], "moves": [{"to": [1, 0]}], "matches_stated": true}));
    let wrong = desk.feed(&scenario("4 2 1 0 0 1 1.43"), line, 1);
    assert!(wrong.object()["matches_stated"] == false && wrong.err.contains(":2: the length differs"), "{wrong:?}");
    assert!(desk.feed(&scenario("2 4 1 0 0 1 1.41"), line, 2).err.contains("2 wide and 4 high"));
}

#[test]
#[ignore = "needs the Moving AI maps in GRIDWALK_SHARED"]
fn every_published_scenario_has_its_length() {
    let folder = PathBuf::from(std::env::var_os("GRIDWALK_SHARED").unwrap()).join("public/movingai");
    let files = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let scenarios: Vec<_> = files.filter(|path| path.extension().is_some_and(|end| end == "scen")).collect();
    assert!(!scenarios.is_empty());
    let desk = desk();
    for path in scenarios {
        let mut command = desk.command("solve --queries");
        let mut child = command.args([&path, &path.with_extension("")]).stdout(Stdio::piped()).spawn().unwrap();
        // The routes run to gigabytes, so they are read as they come and only the cost is parsed.
        let costs = BufReader::new(child.stdout.take().unwrap())
            .lines()
            .map(|line| line.unwrap().split_once("\"cost\":").unwrap().1.split_once(',').unwrap().0.parse().unwrap());
        let (costs, text): (Vec<f64>, _) = (costs.collect(), std::fs::read_to_string(&path).unwrap());
        let lengths: Vec<f64> =
            text.lines().skip(1).filter_map(|line| Some(line.split_whitespace().last()?.parse().unwrap())).collect();
        assert!(child.wait().unwrap().success() && costs.len() == lengths.len(), "{path:?}");
        for (cost, length) in costs.iter().zip(lengths) {
            assert!((cost - length).abs() < 0.01, "{path:?}: {cost} is not {length}");
        }
    }
}

#[test]
fn a_sweep_gives_each_value_with_both_ends() {
    let desk = desk();
    let ran = desk.run("solve leap.txt --rules horse --sweep K=0..2 --json", 1);
    assert_eq!((ran.column("value"), ran.column("cost")), (json!([0, 1, 2]), json!([null, 1, 1])));
    assert_eq!(ran.column("parameter"), json!(["K", "K", "K"]));
    assert_eq!(desk.run("solve leap.txt --rules horse --sweep K=1..1", 0).out, "K = 1: cost 1 in 1 move\n");
    desk.refuses("solve leap.txt --rules horse --sweep K=2..1", "the smaller number first");
    desk.refuses("solve leap.txt --rules horse --sweep J=0..1", "no parameter `J`");
    desk.refuses("solve leap.txt --rules horse --sweep K=0..1000000", "past the limit");
}

#[test]
fn a_header_says_which_columns_hold_a_query() {
    let desk = desk().with("open.txt", "....\n....\n....\n");
    for text in [
        "from_row,from_col,to_row,to_col,note\n0,1,2,3,\"a, b\nand 5\"\n",
        "Queries of 2024\n\nid;goalX;goalY;startX;startY;max\n7;3;2;1;0;9\n;;;;;\n",
        ",x1,x2,y1,y2\n0,1,3,0,2\n",
        "to\tfrom\n(2, 3)\t(0, 1)\n",
        "from,to\n(0,1),(2,3)\n",
        "# x y x y\n1.0e+00,0.0e+00,3.0e+00,2.0e+00\n",
        "sx  sy  gx  gy\r 1   0   3   2\r",
        "```csv\n0,1,,2,3\n```\n",
        "sep=;\n0;1;2;3;\n",
    ] {
        let query = desk.feed(text, "solve open.txt --queries -", 0).object();
        assert_eq!([&query["start"], &query["moves"][3]["to"]], [&json!([0, 1]), &json!([2, 3])], "{text:?}");
    }
    for (text, cause) in [
        ("0,1,2,3,4\n", "four whole numbers"),
        ("0,,2,3\n", "four whole numbers"),
        ("0;1;2.000;3\n", "`2.000` is not a whole"),
        ("#N/A,1,2,3\n", "`#N/A` is not a whole"),
        ("id,x1,y1,x2,y2\na,0,0,1,1\nTotal,0,0,1,1\n", "totals"),
        ("eins,zwei,drei,vier\n0,1,2,3\n", "does not say which columns"),
        ("x1,y1,x2,y2,id\n0,1,0,1,2,3\n", "6 fields"),
        ("x1,y1,x2,y2,note\n0,0,1,1,\"open\n0,0,2,2,next\n", "never closed"),
    ] {
        assert!(desk.feed(text, "solve open.txt --queries -", 2).err.contains(cause), "{text:?}");
    }
}
