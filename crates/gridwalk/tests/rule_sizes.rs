//! Rule files at the limits of size and depth. Work that grew with the square of their size would take minutes.

use gridwalk::{Options, Puzzle, Result, Rules, Solver, limits};

const ENDS: &str = "tiles.other = 'floor'\nstart.at = 'top-left'\ngoal.at = 'bottom-right'\n";
const WALK: &str = "[moves.walk]\ndirs = 'orthogonal'\n";

/// As many parts as fit in this share of a file.
fn fill(share: usize, part: impl Fn(usize) -> String) -> String {
    let (mut text, room) = (String::new(), (limits::RULE_FILE_BYTES - 1000) / share);
    (0..).map(part).find(|part| {
        text += part;
        text.len() > room
    });
    text
}

fn puzzle(sections: &str) -> Result<Puzzle> {
    Puzzle::new(&"1234\n5678".parse()?, &format!("{ENDS}{sections}").parse()?)
}

fn cause(sections: &str) -> String {
    puzzle(sections).unwrap_err().message().to_owned()
}

#[test]
fn many_of_each_thing() {
    let values = fill(3, |n| format!("'v{n}',"));
    let shares_values =
        format!("a = {{ start = 'v0', values = [{values}] }}\nb = {{ start = 'v0', values = [{values}] }}");
    let (walk, by_value) = (Some(4), Some(8 + 1));
    for (sections, cost) in [
        (format!("{WALK}[params]\n{}", fill(1, |n| format!("p{n} = 1\n"))), walk),
        (format!("{WALK}[state]\n{}", fill(1, |n| format!("v{n}.start = 1\n"))), walk),
        (format!("{WALK}do = [{}]\n[state]\n{shares_values}", fill(3, |n| format!("'a=v{n}',"))), walk),
        (format!("state.f.start = true\n{WALK}do = [{}]", fill(1, |n| format!("\"f=here in'{n}'\","))), walk),
        // On two rows a knight comes only to the even columns.
        (fill(1, |n| format!("moves.m{n}={{dirs='knight',cost='next.value'}}\n")), None),
        (format!("[moves.far]\ndirs = 'square(127)'\ncost = 'next.value{}'", " ".repeat(1_000_000) + "+ 1"), by_value),
    ] {
        let found = Solver::default().cost(&puzzle(&sections).unwrap()).outcome.into_cost().unwrap();
        assert_eq!(found.and_then(|cost| cost.to_whole()), cost, "{}", &sections[..60]);
    }
}

#[test]
fn past_a_limit() {
    assert!(cause(&fill(1, |n| format!("moves.m{n}.dirs = 'square(127)'\n"))).contains("directions in a rule file"));
    assert!(cause(&"#".repeat(limits::RULE_FILE_BYTES)).contains("bytes in a rule file"));
}

#[test]
fn a_symbol_named_many_times_counts_once() {
    let rules: Rules = format!("start.at = '{}'\ngoal.at = 'S'\n{WALK}", "S".repeat(1_000_000)).parse().unwrap();
    let map = gridwalk::Map::from_fn(100, 100, |_| 'S').unwrap();
    assert_eq!(Puzzle::new(&map, &rules).unwrap().starts().count(), 10_000);
}

#[test]
fn nesting_fits_a_small_stack() {
    let check = || {
        for (open, close) in
            [("(", ")"), ("-", ""), ("abs(", ")"), ("min(1,", ")"), ("1+", ""), ("look(0,0*", ").value")]
        {
            let nested = |depth| format!("{WALK}when = '{}1{} != 99'", open.repeat(depth), close.repeat(depth));
            assert!(cause(&nested(50_000)).contains("levels of depth"), "{open}");
            let deepest = (0..limits::EXPRESSION_DEPTH).rev().find_map(|depth| puzzle(&nested(depth)).ok()).unwrap();
            assert!(Solver::new(Options::default()).solve(&deepest).outcome.route().is_some(), "{open}");
        }
        for nested in
            ["a = ".to_owned() + &"[".repeat(300_000), "a = {".repeat(100_000), "a.".repeat(300_000) + "a = 1"]
        {
            assert!(cause(&nested).contains("TOML"));
        }
    };
    std::thread::Builder::new().stack_size(2 << 20).spawn(check).unwrap().join().unwrap();
}
