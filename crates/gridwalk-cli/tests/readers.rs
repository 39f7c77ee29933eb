//! Text maps, saved routes and files of queries, as people write and save them.

mod common;

use common::Desk;

/// A small maze in `map.txt`, and this text in `file`.
fn desk(text: &str) -> Desk {
    Desk::new().with("map.txt", "S...\n....\n....\n...G\n").with("file", text)
}

#[test]
fn a_header_tells_the_order_of_a_query() {
    let answer = |text| desk(text).run("solve map.txt --queries file", 0);
    let expected = answer("0,1,2,3").out;
    for text in [
        "Sandbox\n0,1,2,3",
        "sr,sc,er,ec\n0,1,2,3",
        "x1,y1,x2,y2\n1,0,3,2",
        "c1;r1;c2;r2\r\n1;0;3;2\r\n",
        "# x1 y1 x2 y2\n1 0 3 2",
        "x1,x2,y1,y2\n1,3,0,2",
        "y2,x2,y1,x1\n2,3,0,1",
        "gx,gy,sx,sy\n3,2,1,0",
        "to row,to column,from row,from column\n2,3,0,1",
        "start_x,goal_x,start_y,goal_y\n1,3,0,2",
        "source (x, y), target (x, y)\n(1, 0), (3, 2)",
    ] {
        let ran = answer(text);
        assert!(ran.out == expected && ran.err.is_empty(), "{text}: {ran:?}");
    }
}

#[test]
fn a_broken_query_is_not_passed_over() {
    for text in ["0,1,2,3\n#N/A,1,2,3", "version 1\n0 a.map 4 4 0 0 1 1 inf"] {
        desk(text).refuses("solve map.txt --queries file", "file:2:1");
    }
}

#[test]
fn json_with_text_around_it_is_not_taken_for_a_word() {
    desk("my route: {\"word\": \"dddrrr\"}").refuses("verify map.txt --route file", "not a saved route");
}

#[test]
fn a_query_goes_round_a_maze_only_from_its_margin() {
    let maze = "P1 9 9 000000000 010111110 010000010 011111010 010000010 010111110 010000010 011111010 000000000";
    let ran = desk("1,2,7,6\n0,0,8,8").with("maze.pbm", maze).run("solve maze.pbm --queries file", 0);
    assert_eq!(ran.column("cost"), serde_json::json!([18, 16]));
}

#[test]
fn scenarios_of_both_versions_keep_to_land_or_leave_the_water() {
    let map = "type octile\nheight 3\nwidth 3\nmap\n.WW\nS.W\n..G\n";
    let ends = ["0 0 1 1 2", "1 0 2 1 1.41", "2 0 0 2 2.83", "0 1 2 2 2.41"];
    for (top, size) in [("version 1\n", "3 3"), ("version 0\n", ""), ("", "")] {
        let lines = String::from_iter(ends.map(|ends| format!("0 my map.map {size} {ends}\n")));
        let ran = desk(&format!("{top}{lines}")).with("a.map", map).run("solve a.map --queries file", 0);
        assert_eq!(ran.out.matches(r#""matches_stated":true"#).count(), 4, "{ran:?}");
    }
    desk("0,0,0,1").with("a.map", map).run("solve a.map --queries file", 1);
    desk("version 1\n0 a.map 0 0 1 1 2").refuses("solve map.txt --queries file", "its width and height");
}

#[test]
fn a_refusal_names_the_formats_that_decide() {
    let desk = desk("S   G\n");
    desk.refuses("solve file", "with --format packed or --format spaced");
    assert!(desk.run("solve file --format packed", 0).out.starts_with("cost 4"));
    assert!(desk.run("solve file --format spaced", 0).out.starts_with("cost 1"));
    desk.refuses("solve file --format paked", "did you mean `packed`");
}

#[test]
fn check_passes_nothing_that_it_did_not_understand() {
    for (text, complaint) in [
        ("; set k=0\nS#.\n##G", "there is no parameter `k`"),
        ("; par <=3\nS....G", "cannot be used"),
        ("; one\nS.G\n; two\n.#G", "no start"),
        ("S.G\n\n.#G", "--format one-map or --format pack"),
        ("S....\n;####\n....G", "`;` stands among packed cells"),
    ] {
        let ran = desk(text).run("check file --rules horse", 2);
        assert!(ran.err.contains(complaint), "{text}: {ran:?}");
    }
}

#[test]
fn a_title_that_is_a_number_names_its_level() {
    let desk = desk("; 0\n#####\n#@$.#\n#####\n\n; 1\n######\n#@$ .#\n######\n");
    assert_eq!(desk.run("solve file --json", 0).column("level"), serde_json::json!(["0", "1"]));
    assert!(desk.run("verify file --level 1 --route 2R", 0).out.starts_with("legal: cost 2"));
    assert!(desk.run("solve file --level #1", 0).out.starts_with("cost 1"));
}
