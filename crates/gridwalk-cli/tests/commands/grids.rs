//! Floors and drawn mazes.

use super::Desk;

fn desk() -> Desk {
    Desk::new()
        .with("tower.txt", "S#\n.#\n\n#G\n..\n")
        .with("starts.txt", "S.\n..\n\nS.\n.G\n")
        .with("cube.json", "[[[0, 1], [0, 1]], [[1, 1], [0, 0]]]")
        .with("box.txt", "┌─┬─┐\n╵ ╵ ╵\n╶───╴\n")
}

#[track_caller]
fn assert_prints(line: &str, code: i32, part: &str) {
    let ran = desk().run(line, code);
    assert!(ran.out.contains(part) || ran.err.contains(part), "{line}: {ran:?}");
}

#[test]
fn people_are_told_the_floor() {
    assert_prints("solve tower.txt --rules floors", 0, "climb to the next floor  to (3, 0) on floor 1,");
    assert_prints("solve tower.txt --rules floors --json", 0, r#""step":[2,0],"to":[3,0]"#);
    assert_prints("verify tower.txt --rules floors --route dnu", 1, "on floor 1");
    assert_prints("verify tower.txt --rules floors --route dnru", 0, "from (0, 0) on floor 0 to (2, 1) on floor 1");
    assert_prints("check tower.txt --rules floors --set STAIRS=true", 1, "on floor 0");
    assert_prints("reach tower.txt --rules floors", 0, "floor 0\n0 #\n1 #\n\nfloor 1\n# 4\n2 3\n");
    assert_prints("reach tower.txt --rules floors --csv", 0, "0,\n1,\n\n,4\n2,3\n");
}

#[test]
fn floors_under_flat_rules_get_a_hint() {
    assert_prints("solve starts.txt", 2, "`--rules floors`");
    assert_prints("solve tower.txt", 1, "`floors = true`");
}

#[test]
fn lists_of_floors_and_drawings_need_no_options() {
    assert_prints("solve cube.json", 0, "cost 3 ");
    assert_prints("show cube.json", 0, "01\n01\n\n11\n00\n");
    assert_prints("solve box.txt", 0, "from (1, 0)\n  walk right  to (1, 1)");
    assert_prints("show box.txt", 0, "+---+---+\n| . | . |\n+   +   +\n  .   .  \n+---+---+\n");
}
