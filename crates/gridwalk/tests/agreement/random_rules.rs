//! Random rule files. Each style leans towards what one engine takes, and strays just past it now and then.

use crate::writer::Writer;

pub const STYLES: &[fn(&mut Writer)] = &[
    anything,
    anything,
    budgets,
    uneven_budgets,
    uneven_budgets,
    doubtful_budgets,
    falls,
    eight_ways,
    exact_walk,
    long_moves,
];

/// Every file gives a meaning to these. `.` and `#` are floor and wall.
pub const RARE_SYMBOLS: [char; 8] = ['a', 'b', 'A', '2', '3', '^', '*', '~'];

const STEPS: [&str; 14] = [
    "'orthogonal'",
    "'orthogonal'",
    "'orthogonal'",
    "'diagonal'",
    "'knight'",
    "'right'",
    "'down'",
    "'up_left'",
    "'stay'",
    "[0, 2]",
    "[-3, 1]",
    "[40, 0]",
    "'diamond(2)'",
    "'square(1)'",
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
        "'look(-1, -1) != none'",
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
        "'pose = high'",
        "['n -= 1', 'lit = n == 0']",
        "'pose = low'",
    ];
    let costs =
        ["0", "0", "1", "2", "3", "0.5", "'sqrt2'", "1500", "'n'", "'turn * 0.1'", "'abs(n - 2) + 1'", "'next.value'"];
    w.line("[state]\nn = { start = 2, max = 3 }\nlit = { start = false }\ng = { start = 'down' }");
    w.line("pose = { start = 'low', values = ['low', 'high'] }");
    let mut tiles: Vec<String> =
        ["'deadly'", "'wall'", "{ value = 0 }", "{ pickup = 'kind', value = 2 }"].map(String::from).into();
    for (key, options) in
        [("when", &guards[..]), ("do", &effects), ("cost", &costs[..11]), ("pickup = 'each', do", &effects)]
    {
        tiles.push(format!("{{ value = 2, {key} = {} }}", w.pick(options)));
    }
    w.tiles(&tiles.iter().map(String::as_str).collect::<Vec<_>>());
    let aimed = [&STEPS[..], &["'g'", "'heading'", "'anticlockwise(heading)'", "'twin'"]].concat();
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
            w.maybe(6, "distance", &["2", "[1, 3]", "[0, 50]", "['n', 'n + 1']"]);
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

fn budgets(w: &mut Writer) {
    let (counts_up, size, unit) = (w.one_in(3), w.rng.usize(0..5), [1, 1, 1, 50, 40_000][w.rng.usize(..5)]);
    let (start, spend, sign) = if counts_up { (0, "+=", "<") } else { (size * unit, "-=", ">") };
    w.line(&format!(
        "[state]\nn = {{ start = {start}, max = {} }}\nm = {{ start = 2 }}\nday = {{ start = true }}",
        size * unit
    ));
    let refill =
        if counts_up { format!("n = max(n - {unit}, 0)") } else { format!("n = min(n + {unit}, {})", size * unit) };
    let tiles = [
        format!("{{ do = 'n {spend} {unit}' }}"),
        format!("{{ do = 'n {spend} {unit} * next.value', value = 2 }}"),
        format!("{{ when = 'n {sign} {unit}' }}"),
        w.pick(&[
            "{ when = 'day' }",
            "{ do = 'm -= 1' }",
            "{ cost = 2 }",
            "{ pickup = 'kind' }",
            "'wall'",
            "'deadly'",
            "'wall'",
        ])
        .to_owned(),
        if w.one_in(3) { format!("{{ do = '{refill}' }}") } else { "'floor'".to_owned() },
    ];
    w.tiles(&tiles.each_ref().map(String::as_str));
    w.line("[moves.walk]");
    w.key("dirs", &["'orthogonal'", "'orthogonal'", "['right', 'down']", "['orthogonal', 'stay']", "'square(1)'"]);
    w.maybe(5, "do", &["'day = not day'"]);
    w.maybe(6, "cost", &["0", "2", "0.7"]);
    w.line("[moves.jump]");
    w.key("dirs", &["'knight'", "'knight'", "[[0, 3], [3, 0]]", "'diamond(2)'"]);
    w.line(&format!("do = 'n {spend} {unit}'"));
    w.maybe(6, "cost", &["0", "3"]);
    w.maybe(8, "distance", &["[1, 2]"]);
    let has_forced = w.one_in(6);
    if has_forced {
        w.line("[forced.slide]\ndirs = 'heading'\ncost = 1\nwhen = \"here in 'ab'\"");
    }
    w.ends(has_forced, &["'n == 0'", "'n != 0'", "'n < 2'", "'n >= 2'"]);
    w.is_light = true;
}

/// Amounts that do not divide the budget, so that some steps fit it only when it is nearly full, and some never.
fn uneven_budgets(w: &mut Writer) {
    let (size, counts_up) = ([5, 9, 64, 100, 100, 250, 1000][w.rng.usize(..7)], w.one_in(3));
    let start = if w.one_in(4) { w.rng.usize(..=size) } else { size };
    let held = if counts_up { size - start } else { start };
    w.line(&format!("[state]\nn = {{ start = {held}, max = {size} }}\nday = {{ start = true }}"));
    let mut amount = || size * [1, 2, 3, 5, 5, 6, 7, 11][w.rng.usize(..8)] / 10;
    let spend = |amount: usize| format!("'n {} {amount}'", if counts_up { "+=" } else { "-=" });
    let has = |amount: usize| if counts_up { format!("'n + {amount} <= {size}'") } else { format!("'n >= {amount}'") };
    let refill = |amount| {
        if counts_up { format!("'n = max(n - {amount}, 0)'") } else { format!("'n = min(n + {amount}, {size})'") }
    };
    let (spends, needs, refill) = ([(); 5].map(|()| spend(amount())), has(amount()), refill(amount()));
    let mut tiles =
        vec![format!("{{ do = {} }}", spends[0]), format!("{{ do = {} }}", spends[1]), "'floor'".to_owned()];
    for rare in [format!("{{ do = {refill} }}"), format!("{{ when = {needs} }}"), "{ cost = 2 }".to_owned()] {
        tiles.extend(w.one_in(3).then_some(rare));
    }
    for rare in ["{ when = 'dir != down' }", "{ when = \"here != 'a'\" }", "{ when = 'day' }", "{ pickup = 'each' }"] {
        tiles.extend(w.one_in(8).then(|| rare.to_owned()));
    }
    w.tiles(&tiles.iter().map(String::as_str).collect::<Vec<_>>());
    w.line("[moves.walk]");
    w.key("dirs", &["'orthogonal'", "'orthogonal'", "['right', 'down']", "['orthogonal', 'stay']"]);
    w.maybe(6, "do", &["'day = not day'", &spend(size / 10)]);
    w.maybe(6, "cost", &["2", "3"]);
    for (index, spend) in spends[2..w.rng.usize(3..=4)].iter().enumerate() {
        w.line(&format!("[moves.jump{index}]\ndo = {spend}"));
        w.key("dirs", &["'knight'", "'diamond(2)'", "[[0, 2], [2, 0], [0, -2], [-2, 0]]", "'square(1)'"]);
        w.maybe(
            2,
            "when",
            &["\"here == 'S'\"", "\"here in 'Sab23'\"", "\"here != '.'\"", "\"next != '.'\"", "'day'", &needs],
        );
        w.maybe(5, "cost", &["0", "2"]);
    }
    w.ends(false, &["true", "true", &needs]);
    w.is_light = w.one_in(6);
}

/// A budget but for one clause, after which more of it may be worse.
fn doubtful_budgets(w: &mut Writer) {
    w.line("[state]\nn = { start = 3, max = 3 }\nlow = { start = false }");
    let doubt = w.pick(&[
        "when = 'n != 2'",
        "when = 'n == 1'",
        "when = 'n < 2'",
        "when = '1 - n >= 0'",
        "when = 'n * (0 - next.value) > -3'",
        "when = 'n > 2 or n < 1'",
        "when = 'abs(n - 2) > 0'",
        "when = 'low'",
        "do = 'n += 2'",
        "do = 'n = 3 - n'",
        "cost = '3 * n'",
        "cost = 1",
    ]);
    let tile = format!("{{ value = 2, {doubt} }}");
    w.tiles(&[&tile, &tile, "{ do = 'n -= 1' }"]);
    w.line("[moves.walk]\ndirs = 'orthogonal'");
    w.maybe(4, "do", &["'low = n < 2'"]);
    w.maybe(8, "distance", &["'max(n, 1)'"]);
    w.line("[moves.jump]\ndo = 'n -= 1'");
    w.key("dirs", &["'knight'", "'stay'", "'orthogonal'"]);
    let has_forced = w.one_in(4);
    if has_forced {
        w.line("[forced.drift]");
        w.key("dirs", &["'down'", "'left'"]);
        w.key("when", &["'n > 1'", "\"next != '.'\""]);
    }
    w.ends(has_forced, &["'n < 2'", "'n == 0'"]);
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
    w.key("open_sides", &["0", "1", "2"]);
    w.line("[start]\nat = 'S'\n[goal]\nat = 'G'\n[objective]");
    w.maybe(8, "limit", &["10"]);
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
    w.key("distance", &["[1, 3]", "[1, 1000000]", "[1, 20]", "[2, 5]", "[1, 'n + 1']"]);
    w.maybe(3, "cost", &["0", "3", "'n'"]);
    w.maybe(6, "open_sides", &["1", "2"]);
    w.line("[moves.portal]\ndirs = 'twin'");
    w.key("when", &["\"here in 'ab23'\"", "\"here in 'ab23*~'\"", "false"]);
    w.maybe(3, "cost", &["0", "4"]);
    w.maybe(4, "do", &["'n -= 1'"]);
    w.ends(false, &["'n > 0'"]);
}
