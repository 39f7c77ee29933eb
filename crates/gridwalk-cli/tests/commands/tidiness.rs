//! What a command leaves behind when it fails or is interrupted, and what it sends to a terminal.

use std::fs;

use crate::common::Ran;
use crate::desk;

#[test]
fn a_set_of_pairs_that_fails_part_way_is_taken_back() {
    let desk = desk();
    desk.run("gen horse --count 8 --out tests --max-memory 100K", 3);
    assert_eq!(fs::read_dir(desk.path("tests")).unwrap().count(), 0);
    desk.run("gen horse --count 8 --out tests", 0);
}

#[test]
fn control_characters_in_a_map_or_a_name_are_not_passed_on() {
    let desk = desk().with("plain.txt", "S.G");
    let shown = desk.run("show plain.txt --legend .=\u{202e}", 0);
    assert_eq!(shown.out, "S\u{fffd}G\n");
    assert!(shown.err.contains("control characters"));
    if cfg!(unix) {
        let ran = Ran::of(desk.command("gen horse --out").arg("a\u{1b}[2J"), 0);
        assert!(ran.out.contains("a\u{fffd}[2J"));
    }
}

#[test]
fn reach_says_that_it_has_no_use_for_a_goal() {
    assert!(desk().run("reach bend.txt --to 0,0", 0).err.contains("--to is ignored"));
    assert_eq!(desk().run("reach bend.txt", 0).err, "");
}

/// The compiler is a script that makes a temporary file, as real ones do, and then presses Ctrl-C.
#[test]
#[cfg(unix)]
fn an_interrupted_compiler_leaves_no_temporary_file() {
    use std::os::unix::fs::PermissionsExt;

    let desk =
        desk().with("a.cpp", "").with("g++", "#!/bin/sh\n: >\"$TMPDIR/cc.s\"\nkill -TERM $PPID\nwhile :; do :; done\n");
    fs::set_permissions(desk.path("g++"), fs::Permissions::from_mode(0o755)).unwrap();
    fs::create_dir(desk.path("tmp")).unwrap();
    let ran = Ran::of(desk.command("stress horse a.cpp").env("PATH", desk.path("")).env("TMPDIR", desk.path("tmp")), 3);
    assert!(ran.err.contains("interrupted"), "{ran:?}");
    assert_eq!(fs::read_dir(desk.path("tmp")).unwrap().count(), 0);
}
