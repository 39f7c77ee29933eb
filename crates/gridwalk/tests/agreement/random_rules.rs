//! Random rule files. Each style leans towards what one engine takes, and strays just past it now and then.

use crate::random_budgets::{budgets, doubtful_budgets, summed_budget, uneven_budgets};
use crate::random_traps::{false_budget, false_gate, false_sum};
use crate::writer::Writer;

pub const STYLES: &[fn(&mut Writer)] = &[
    anything, stateless, summed_budget, errands, anything, budgets, uneven_budgets, uneven_budgets, doubtful_budgets,
    false_budget, false_gate, false_sum, falls, eight_ways, land_and_water, exact_walk, long_moves,
];

/// Every file gives a meaning to these. `.` and `#` are floor and wall.
pub const RARE_SYMBOLS: [char; 8] = ['a', 'b', 'A', '2', '3', '^', '*', '~'];

const STEPS: [&str; 14] = [
    "'orthogonal'", "'orthogonal'", "'orthogonal'", "'diagonal'", "'knight'", "'right'", "'down'", "'up_left'",
    "'stay'", "[0, 2]", "[-3, 1]", "[40, 0]", "'diamond(2)'", "'square(1)'",
];

fn anything(w: &mut Writer) {
    let guards = [
        "'n > 0'",
        "'n != 2'",
        "'lit'",
        "'not lit or n == 1'",
        "'turn <= 90'",
        "'heading != up'",
        "'dir != opposite(g)'",
        "\"here != 'a'\"",
        "\"next in 'a-b' or n < 3\"",
        "'has(lower(next)) or lit'",
        "'not look(1, 0).wall'",
        "'look(0, n) != here'",
        "'pose == low'",
        "\"remaining('*ab') < 2\"",
        "'next == here'",
        "'if(lit, n // 2 > 0, next != here)'",
        "\"if(n > 1, next, look(0, 1)) != 'a'\"",
        "'look(-1, -1) != none'",
        "'not look(g).wall'",
        "\"look(clockwise(heading)) != 'a'\"",
        "\"near(next, 'ab#') < 2\"",
        "'next.value == none or next.value <= n'",
    ];
    let effects = [
        "'n -= 1'",
        "'n -= 1'",
        "'n += 1'",
        "'n = min(n + 2, 3)'",
        "'n = 0'",
        "'n = (n + 1) % 3'",
        "'lit = not lit'",
        "'lit = n > 1'",
        "'g = clockwise(g)'",
        "'g = opposite(g)'",
        "'g = dir'",
        "'g = if(lit, up_left, clockwise(g))'",
        "'n = if(lit, n // 2, n - 1)'",
        "'pose = high'",
        "['n -= 1', 'lit = n == 0']",
        "'pose = low'",
    ];
    let costs = [
        "0",
        "0",
        "1",
        "2",
        "3",
        "0.5",
        "'sqrt2'",
        "1500",
        "'n'",
        "'turn * 0.1'",
        "'abs(n - 2) + 1'",
        "'if(n > 1, 0.5, 3 + -n // 2)'",
        "'next.value'",
    ];
    w.line("[state]\nn = { start = 2, max = 3 }\nlit = { start = false }\ng = { start = 'down' }");
    w.line("pose = { start = 'low', values = ['low', 'high'] }");
    let mut tiles: Vec<String> =
        ["'deadly'", "'wall'", "{ value = 0 }", "{ pickup = 'kind', value = 2 }"].map(String::from).into();
    for (key, options) in
        [("when", &guards[..]), ("do", &effects), ("cost", &costs[..12]), ("pickup = 'each', do", &effects)]
    {
        tiles.push(format!("{{ value = 2, {key} = {} }}", w.pick(options)));
    }
    w.tiles(&tiles.iter().map(String::as_str).collect::<Vec<_>>());
    let aimed =
        [&STEPS[..], &["'g'", "'heading'", "'anticlockwise(heading)'", "'if(lit, down_right, opposite(g))'", "'twin'"]]
            .concat();
    for index in 0..w.rng.usize(1..=3) {
        w.line(&format!("[moves.m{index}]"));
        let items = [w.pick(if index == 0 { &STEPS[..3] } else { &aimed }), w.pick(&aimed)];
        let count = w.rng.usize(1..=2);
        w.labelled(&items[..count]);
        w.maybe(3, "when", &guards);
        w.maybe(2, "do", &effects);
        w.maybe(2, "cost", &costs);
        w.maybe(8, "open_sides", &["1", "2"]);
        if !items.contains(&"'twin'") && !w.text.ends_with("'next.value'\n") {
            w.maybe(6, "distance", &["2", "[1, 3]", "[0, 50]", "['n', 'n + 1']", "'far'"]);
        }
    }
    let forced = w.rng.usize(0..5).saturating_sub(2);
    for index in 0..forced {
        w.line(&format!("[forced.f{index}]"));
        w.key("dirs", &["'g'", "'heading'", "'down'", "['left', 'up']", "'twin'", "'stay'", "'clockwise(heading)'"]);
        w.maybe(1, "when", &[&guards[..], &["true", "\"here in 'ab23'\"", "\"here in 'ab23'\""]].concat());
        w.maybe(3, "do", &effects);
        w.maybe(3, "cost", &costs);
    }
    w.ends(
        forced > 0,
        &[
            "'n == 0'",
            "'n > 0'",
            "'lit'",
            "'heading == right'",
            "\"has('a')\"",
            "\"remaining('*') == 0\"",
            "'look(1, 0).wall'",
        ],
    );
    w.maybe(6, "exact_moves", &["0", "1", "4", "7"]);
    w.maybe(5, "ties", &["'alphabetical'"]);
}

pub fn stateless(w: &mut Writer) {
    let tiles = [
        "{ cost = 1 }",
        "{ cost = 7 }",
        "{ cost = 2500 }",
        "{ cost = 0.25 }",
        "{ when = 'dir != left' }",
        "'deadly'",
        "'floor'",
    ];
    let kinds = w.rng.usize(1..=tiles.len());
    w.tiles(&tiles[..kinds]);
    for index in 0..w.rng.usize(1..=2) {
        w.line(&format!("[moves.m{index}]"));
        let dirs = w.pick(if index == 0 { &STEPS[..3] } else { &STEPS });
        w.line(&format!("dirs = [{dirs}]"));
        w.maybe(2, "cost", &["0", "2", "40", "'sqrt2'"]);
        w.maybe(4, "open_sides", &["1", "2"]);
    }
    w.ends(false, &[]);
    w.is_light = true;
}

/// Keys, doors and things to collect, among plain moves.
fn errands(w: &mut Writer) {
    w.line("[state]\nn = { start = 0, max = 2 }\n[tiles]\n'.SG' = 'floor'\n'#' = 'wall'");
    w.key("'ab'", &["{ pickup = 'kind' }", "{ pickup = 'kind', cost = 2 }", "{ pickup = 'each', do = 'n += 1' }"]);
    w.key(
        "'A'",
        &[
            "{ when = 'has(lower(next))' }",
            "{ when = \"has('a') and has('b')\", cost = 1 }",
            "{ do = 'n -= 1', pickup = 'each' }",
        ],
    );
    w.key(
        "'2-3'",
        &["{ pickup = 'kind' }", "{ cost = 'next.value' }", "{ when = \"not has('a')\" }", "{ when = \"has('b')\" }"],
    );
    w.key("'^'", &["'deadly'", "{ do = 'n = (n + 1) % 3' }", "{ cost = \"remaining('ab')\" }", "{ when = 'n == 1' }"]);
    w.key("'*'", &["{ pickup = 'each' }", "{ pickup = 'each', cost = 3 }"]);
    w.key(
        "'~'",
        &[
            "{ pickup = 'kind' }",
            "{ when = \"remaining('*') < 2\" }",
            "{ when = \"remaining('*') == 0\" }",
            "{ cost = 2 }",
        ],
    );
    w.line("[moves.walk]");
    w.key("dirs", &["'orthogonal'", "'orthogonal'", "['right', 'down', 'up_left']", "['orthogonal', 'knight']"]);
    w.maybe(4, "cost", &["2", "0.5"]);
    let all = "\"remaining('*ab23~') == 0\"";
    w.line("[start]");
    w.key("at", &["'S'", "'S'", "'top-left'", "'S2'"]);
    w.line("[goal]");
    w.key("at", &["'G'", "'G3'", "'anywhere'"]);
    w.key(
        "when",
        &[all, all, "\"has('a') and remaining('*') < 1\"", "\"has('b') or remaining('*') <= 1\"", "'n == 0'", "true"],
    );
    w.line("[objective]");
    w.maybe(8, "limit", &["7", "20"]);
}

/// Things to collect, among the rules that a relaxed puzzle leaves out.
pub fn tours(w: &mut Writer) {
    w.line("[state]");
    w.key("n", &["{ start = 0 }", "{ start = 2 }", "{ start = 3 }"]);
    w.line("[tiles]\n'.SG' = 'floor'\n'#' = 'wall'\n'2*' = { pickup = 'each' }\n'ab' = { pickup = 'kind' }");
    w.key("'A'", &["{ when = \"has('a')\" }", "{ when = \"has('b')\" }", "{ pickup = 'kind' }"]);
    w.key("'3'", &["{ pickup = 'kind' }", "{ pickup = 'each', cost = 2 }", "{ when = \"has('a')\" }"]);
    w.key("'^'", &["{ cost = 3 }", "{ when = 'time % 3 > 0' }", "{ when = \"has('b')\" }"]);
    w.line("'~' = 'floor'\n[moves.walk]\ndirs = 'orthogonal'");
    w.maybe(3, "cost", &["2", "'1 + if(turn > 0, 1, 0)'"]);
    if w.one_in(2) {
        w.line("[moves.jump]\ndo = 'n -= 1'");
        w.key("dirs", &["'knight'", "'diagonal'"]);
    }
    let has_ice = w.one_in(3);
    if has_ice {
        w.line("[forced.slide]\ndirs = 'heading'\nwhen = \"here in '~*'\"");
    }
    w.line("[start]\nat = 'S'\n[goal]");
    w.key("at", &["'G'", "'G'", "'S'", "'anywhere'"]);
    w.key("when", &["\"remaining('2*') == 0\"", "\"remaining('2*3a') == 0\"", "\"has('2') and remaining('*b') < 1\""]);
    if has_ice {
        w.key("in_passing", &["true", "false"]);
    }
    w.line("[objective]");
}

fn falls(w: &mut Writer) {
    w.line("[state]");
    w.key("g", &["{ start = 'down' }", "{ start = 'up' }", "{ start = 'left' }", "{ start = 'down_right' }"]);
    w.tiles(&[
        "'floor'",
        "'floor'",
        "'wall'",
        "'deadly'",
        "{ when = 'dir != up' }",
        "{ do = 'g = opposite(g)' }",
        "{ cost = 1 }",
    ]);
    w.line("[moves.walk]");
    w.key(
        "dirs",
        &["['clockwise(g)', 'anticlockwise(g)']", "['left', 'right']", "'orthogonal'", "[[0, 5], [0, -3], [-2, 1]]"],
    );
    w.key("cost", &["0", "0", "0", "1"]);
    w.line("[moves.flip]\ndirs = 'stay'");
    w.key("do", &["'g = opposite(g)'", "'g = opposite(g)'", "'g = clockwise(g)'"]);
    w.line("[forced.fall]");
    w.key("dirs", &["'g'", "'g'", "'g'", "['g', 'right']", "'heading'"]);
    w.maybe(4, "when", &["\"here != 'a'\"", "\"next != 'b'\""]);
    w.maybe(6, "cost", &["1"]);
    w.ends(true, &["'g != down'"]);
    w.is_light = true;
}

fn eight_ways(w: &mut Writer) {
    w.tiles(&["'floor'", "'floor'", "'floor'", "'floor'", "'wall'", "'wall'", "'wall'", "'wall'", "'deadly'"]);
    w.line("[moves.straight]\ndirs = 'orthogonal'");
    w.maybe(6, "cost", &["1.5", "0.9"]);
    w.line("[moves.diagonal]\ndirs = 'diagonal'");
    w.key("cost", &["'sqrt2'", "'sqrt2'", "1", "1.5", "2", "1.01", "2.1"]);
    w.key("open_sides", &["0", "1", "2", "2"]);
    w.line("[start]\nat = 'S'\n[goal]\nat = 'G'\n[objective]");
    w.maybe(8, "limit", &["10"]);
    w.is_light = true;
}

/// Eight ways, with tiles that are closed from bare floor, or nearly.
fn land_and_water(w: &mut Writer) {
    w.line("[tiles]\n'.SG23' = 'floor'\n'#A^*' = 'wall'");
    let from_water = "{ when = \"here in '~ab'\" }";
    w.key("'~ab'", &[from_water, from_water, from_water, "{ when = \"here != '.'\" }", "{ when = 'look(0, 1).wall' }"]);
    w.line("[moves.straight]\ndirs = 'orthogonal'\n[moves.diagonal]\ndirs = 'diagonal'\ncost = 'sqrt2'");
    w.key("open_sides", &["0", "1", "2", "2", "2"]);
    let cuts =
        |look: &str, [one, other]: [&str; 2]| format!("look({look}) in '~ab' and (dir == {one} or dir == {other})");
    let corners = [
        cuts("-1, 0", ["up_left", "up_right"]),
        cuts("1, 0", ["down_left", "down_right"]),
        cuts("0, -1", ["up_left", "down_left"]),
        cuts("0, 1", ["up_right", "down_right"]),
    ];
    let count = [1, 3, 4, 4, 4][w.rng.usize(..5)];
    w.maybe(1, "when", &[&format!("\"here in '~ab' or not ({})\"", corners[..count].join(" or "))]);
    w.line("[start]");
    w.key("at", &["'S'", "'S'", "'top-left'"]);
    w.line("[goal]");
    w.key("at", &["'G'", "'G'", "'bottom-right'"]);
    w.is_light = true;
}

fn exact_walk(w: &mut Writer) {
    w.tiles(&["'floor'", "'floor'", "'floor'", "'wall'", "'wall'", "'deadly'", "{ when = 'false' }"]);
    w.line("[moves.walk]");
    let extras: [&[&str]; 7] =
        [&[], &[], &[], &["'stay'"], &["'up_left'", "'down_right'"], &["[0, 2]"], &["'diagonal'"]];
    let extra = extras[w.rng.usize(..extras.len())];
    w.labelled(&[&["'up'", "'down'", "'left'", "'right'"], extra].concat());
    w.maybe(5, "cost", &["0", "0.5"]);
    w.ends(false, &[]);
    let length = w.rng.usize(0..25);
    w.line(&format!("exact_moves = {length}"));
    if !w.one_in(5) {
        w.line("ties = 'alphabetical'");
    }
}

fn long_moves(w: &mut Writer) {
    w.line("[state]\nn = { start = 2 }");
    w.tiles(&[
        "'floor'",
        "'floor'",
        "'floor'",
        "'wall'",
        "{ cost = 2 }",
        "{ do = 'n -= 1' }",
        "{ pickup = 'kind' }",
        "{ when = 'dir != left' }",
    ]);
    w.line("[moves.stroke]");
    w.key("dirs", &["'orthogonal'", "'orthogonal'", "'diagonal'", "'square(1)'"]);
    w.key("distance", &["[1, 3]", "[1, 300]", "[1, 20]", "[2, 5]", "[1, 'n + 1']", "'far'", "'far'"]);
    w.maybe(3, "cost", &["0", "3", "'n'"]);
    w.maybe(6, "open_sides", &["1", "2"]);
    w.line("[moves.portal]\ndirs = 'twin'");
    w.key("when", &["\"here in 'ab23'\"", "\"here in 'ab23*~'\"", "false"]);
    w.maybe(3, "cost", &["0", "4"]);
    w.maybe(4, "do", &["'n -= 1'"]);
    w.ends(false, &["'n > 0'"]);
}

/// Clauses that are arithmetic on values. Every symbol that can be stood on has one, but now and then `~`.
pub fn heights(w: &mut Writer) {
    let sums = [
        "'abs(next.value - here.value)'",
        "'max(next.value - here.value, 0) * 2'",
        "'min(next.value, 3) + 0.5'",
        "'next.value * here.value'",
        "'5 + -here.value'",
        "0",
        "2",
    ];
    let guards = [
        "'next.value <= here.value + 1'",
        "'next.value != 2 or here.value == 1'",
        "'here.value < 4 and next.value > 0'",
    ];
    w.line("[tiles]\n'.SG' = { value = 1 }\n'#' = 'wall'");
    for symbols in ["'ab'", "'A'", "'2-3'", "'^'", "'*'"] {
        let (value, cost, when) = (w.rng.u8(..6), w.pick(&sums), w.pick(&guards));
        let own = [format!("{{ value = {value}, cost = {cost} }}"), format!("{{ value = {value}, when = {when} }}")];
        w.key(symbols, &[&own[0], &own[1], &format!("{{ value = {value} }}"), "'wall'"]);
    }
    w.key("'~'", &["'wall'", "{ value = 4 }", "{ value = 0 }", "'deadly'"]);
    for name in ["[moves.walk]", "[moves.hop]"].into_iter().take(w.rng.usize(1..3)) {
        w.line(name);
        w.key("dirs", &["'orthogonal'", "'orthogonal'", "'around'", "'knight'", "['down', 'right', 'stay']"]);
        w.key("cost", &sums);
        w.maybe(3, "when", &guards);
    }
    w.ends(false, &[]);
    w.is_light = true;
}
