//! `--draw` in every command, and pictures on the terminal.

mod common;

use std::path::Path;
use std::{env, fs};

use common::{Desk, Ran};

const PIT: &str = "G.S.\n###.\n###.\n###.\n####\n";

/// A file of the project.
fn read(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)).unwrap()
}

#[test]
fn the_extension_chooses_the_format_and_the_answer_stays_the_same() {
    let desk = Desk::new().with("open.txt", "S.G").with("shut.txt", "S#G");
    for (line, code) in
        [("solve open.txt", 0), ("solve shut.txt --json", 1), ("reach open.txt", 0), ("check shut.txt", 1)]
    {
        for (extension, beginning) in
            [("svg", "<svg"), ("png", "\u{FFFD}PNG"), ("gif", "GIF89a"), ("html", "<!doctype")]
        {
            let name = format!("{}{code}.{extension}", &line[..5]);
            let run = desk.run(&format!("{line} --draw {name}"), code);
            assert_eq!((run.out, run.err), (desk.run(line, code).out, String::new()));
            assert!(desk.read(&name).starts_with(beginning), "{name}");
        }
    }
}

#[test]
fn what_cannot_be_drawn_is_refused_before_the_search() {
    let large = format!("S{}G", ".".repeat(1 << 20));
    let desk = Desk::new().with("map.txt", "S.G").with("map.svg", "S.G").with("large.txt", &large);
    for (line, cause) in [
        ("solve map.txt --draw a.jpg", ".svg, .png, .gif or .html"),
        ("reach map.txt --draw lost/a.png", "no folder lost"),
        ("check map.txt map.svg --draw a", "no extension"),
        ("solve map.svg --draw ./map.svg", "would replace it"),
        ("solve large.txt --draw a.svg", "draw a .png"),
        ("solve map.txt --draw a.svg --sweep K=0..1", "cannot be used with"),
        ("solve map.txt --draw a.svg --queries map.txt", "cannot be used with"),
    ] {
        desk.refuses(line, cause);
    }
    assert_eq!(desk.files(), ["large.txt", "map.svg", "map.txt"]);
    assert_eq!(desk.read("map.svg"), "S.G");
}

#[test]
fn a_stopped_search_leaves_the_old_picture_and_says_so() {
    let desk = Desk::new().with("map.txt", "S..\n..G").with("a.svg", "old");
    let run = desk.run("solve map.txt --timeout 0 --draw a.svg", 3);
    assert_eq!(run.err, "a.svg is not drawn, since the search was stopped\n");
    assert_eq!(desk.read("a.svg"), "old");
}

#[test]
fn each_level_of_a_check_gets_a_file() {
    let desk = Desk::new().with("pit.txt", PIT).with("pit.csv", "SG\n##").with("bad.txt", "S?G");
    let run = desk.run("check pit.txt bad.txt pit.csv --rules platformer --draw out.svg", 2);
    assert!(run.err.contains("out-bad.svg is not drawn"), "{}", run.err);
    assert!(desk.read("out-pit.svg").contains("softlock on 3 cells"));
    assert!(desk.read("out-pit-2.svg").contains(">pit: cost 1 in 1 move<"));
    assert_eq!(desk.files().len(), 5);
}

#[test]
fn reach_by_draws_a_heat_map_for_each_value() {
    let desk = Desk::new().with("map.txt", "S..\n..G");
    desk.run("reach map.txt --rules horse --by jumps --draw a.svg", 0);
    assert!([">jumps = 0<", ">jumps = 1<"].iter().all(|caption| desk.read("a.svg").contains(caption)));
}

#[test]
fn a_closed_pipe_does_not_cancel_the_picture() {
    let desk = Desk::new().with("map.txt", "S.G");
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let status = desk.command("solve map.txt --draw a.svg").stdout(writer).status().unwrap();
    assert!(status.success() && desk.read("a.svg").ends_with("</svg>\n"));
}

#[test]
fn piped_output_is_plain_and_leaves_out_a_large_map() {
    let desk = Desk::new().with("small.txt", "S.G").with("tall.txt", &format!("S\n{}G\n", ".\n".repeat(200)));
    assert!(desk.run("solve small.txt", 0).out.ends_with("\nS→→ G\n\n→ move\n"));
    assert!(desk.run("solve tall.txt", 0).out.ends_with("cost 1 each\n"));
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs script, from util-linux"]
fn a_terminal_gets_colour_unless_it_asks_for_none() {
    let desk = Desk::new().with("pit.txt", PIT);
    let on_terminal = |command: &str, rows: u8, no_color: &str| {
        let line = format!(r#"stty rows {rows} cols 80; "$GRIDWALK" {command} pit.txt --rules platformer"#);
        let mut script = std::process::Command::new("script");
        script.args(["-qec", &line, "/dev/null"]).current_dir(desk.path("."));
        script.env("GRIDWALK", env!("CARGO_BIN_EXE_gridwalk"));
        script.envs([("NO_COLOR", no_color), ("TERM", "xterm"), ("SHELL", "/bin/sh")]);
        String::from_utf8(script.output().unwrap().stdout).unwrap()
    };
    for command in ["solve", "reach", "check"] {
        assert!(on_terminal(command, 24, "").contains("\x1b[38;5;"), "{command}");
        let plain = on_terminal(command, 24, "1");
        assert!(plain.contains("# # # #") && !plain.contains("\x1b[38"), "{plain}");
        let small = on_terminal(command, 3, "1");
        assert!(small.contains("too large for the screen") && !small.contains('#'), "{small}");
    }
}

#[test]
#[ignore = "needs the shared folder"]
fn a_maze_of_2001_cells_a_side_is_solved_and_drawn() {
    let maze = Path::new(&env::var_os("GRIDWALK_SHARED").unwrap()).join("public/levels/maze-png/perfect2k.png");
    let desk = Desk::new();
    assert!(Ran::of(desk.command("solve --draw route.png").arg(maze), 0).out.starts_with("cost 24668 in"));
    let png = fs::read(desk.path("route.png")).unwrap();
    let width = u32::from_be_bytes(png[16..20].try_into().unwrap());
    assert!(width > 2 * 2001 && png.len() < 4 << 20, "{width} pixels wide, {} bytes", png.len());
}

#[test]
fn hazards_and_pieces_are_drawn_by_every_command() {
    for (name, meaning) in [("fire", "fire starts"), ("guards", "guard"), ("sokoban", "box"), ("robots", "robot")] {
        let desk = Desk::new().with("map.txt", &read(&format!("examples/{name}.txt")));
        for (command, file) in [("solve", "a.html"), ("reach", "b.svg"), ("check", "c.html")] {
            desk.run(&format!("{command} map.txt --rules {name} --draw {file}"), 0);
            let (picture, before) =
                (desk.read(file), if command == "reach" { r##"fill="#5a6372">"## } else { r#""meaning":""# });
            assert!(picture.contains(&format!("{before}{meaning}")), "{command} {name}");
            assert_eq!(picture.contains(r#""figures":"#), name != "fire" && command != "reach", "{command} {name}");
        }
    }
}

#[test]
fn the_manual_shows_floors_as_the_command_draws_them() {
    let desk = Desk::new().with("map.txt", &read("examples/floors.txt"));
    let run = desk.run("solve map.txt --rules floors --draw floors.svg", 0);
    assert!(run.out.contains("floor 0           floor 1           floor 2\nS→"), "{}", run.out);
    assert!(
        desk.read("floors.svg") == read("docs/images/floors.svg").replace("\r\n", "\n"),
        "draw it again: gridwalk solve examples/floors.txt --rules floors --draw docs/images/floors.svg"
    );
}

#[test]
fn a_level_that_fails_is_not_drawn_as_a_pass() {
    let desk = Desk::new().with("pit.txt", &read("examples/levels/pit.txt"));
    desk.run("check pit.txt --rules platformer --draw a.svg", 0);
    assert!(!desk.read("a.svg").contains("FAILED"));
    desk.run("check pit.txt --rules platformer --par 3 --deny softlock --draw a.html", 1);
    assert!(desk.read("a.html").contains(r#""failure":"par is 3; softlock is denied""#));
}

#[test]
fn no_picture_replaces_a_file_that_was_read() {
    let ros = "image: room.png\nresolution: 1\nfree_thresh: 0.2\noccupied_thresh: 0.6\n";
    let tmx = "<map width='2' height='1' tilewidth='8' tileheight='8'><tileset firstgid='1' source='set.svg'/>\
        <layer name='L'><data encoding='csv'>0,1</data></layer></map>";
    let rules = read("examples/tutorial/1-maze.toml");
    let files = [
        ("map.svg", "S.G"),
        ("map.txt", "S..G"),
        ("room.yaml", ros),
        ("room.png", "P1 2 1 0 0"),
        ("map.tmx", tmx),
        ("set.svg", "<tileset name='set'/>"),
        ("rules.svg", &rules),
        ("legend.svg", "G=G"),
        ("costs.svg", "0,,,"),
        ("out-map.svg", "S...G"),
    ];
    let desk = files.iter().fold(Desk::new(), |desk, (name, text)| desk.with(name, text));
    fs::hard_link(desk.path("map.svg"), desk.path("hard.svg")).unwrap();
    for line in [
        "solve room.yaml --from 0,0 --to 0,1 --draw ./room.png",
        "reach map.tmx --legend L=S --draw set.svg",
        "solve map.txt --rules rules.svg --draw rules.svg",
        "solve map.txt --legend-file legend.svg --draw legend.svg",
        "reach map.txt --start-costs costs.svg --draw costs.svg",
        "solve map.svg --draw hard.svg",
    ] {
        desk.refuses(line, "would replace it");
    }
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("room.png", desk.path("soft.png")).unwrap();
        desk.refuses("reach room.yaml --from 0,0 --draw soft.png", "would replace it");
    }
    for line in ["check room.yaml --from 0,0 --to 0,1 --draw room.png", "check map.txt out-map.svg --draw out.svg"] {
        assert!(desk.run(line, 2).err.contains("would replace it"), "{line}");
    }
    assert!(desk.feed("S.G", "solve - --draw map.svg", 2).err.contains("would replace it"));
    assert!(files.iter().all(|(name, text)| desk.read(name) == *text));
    desk.feed("G.S", "solve - --draw map.svg", 0);
}
