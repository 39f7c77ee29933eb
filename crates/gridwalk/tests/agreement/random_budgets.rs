//! Random rule files with a budget, or with something that looks like one.

use crate::writer::Writer;

pub fn budgets(w: &mut Writer) {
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
    w.maybe(8, "distance", &["[1, 2]", "'far'"]);
    let has_forced = w.one_in(6);
    if has_forced {
        w.line("[forced.slide]\ndirs = 'heading'\ncost = 1\nwhen = \"here in 'ab'\"");
    }
    w.ends(has_forced, &["'n == 0'", "'n != 0'", "'n < 2'", "'n >= 2'"]);
    w.is_light = true;
}

/// Amounts that do not divide the budget, so that some steps fit it only when it is nearly full, and some never.
pub fn uneven_budgets(w: &mut Writer) {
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
pub fn doubtful_budgets(w: &mut Writer) {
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

/// Steps that only take from one budget, but for a clause now and then that asks for more than it takes.
pub fn summed_budget(w: &mut Writer) {
    let (size, unit) = (w.rng.usize(0..9), [1, 1, 3][w.rng.usize(..3)]);
    let (start, spend, has) = if w.one_in(3) {
        (0, "+=", format!("'n < {}'", size * unit))
    } else {
        (size * unit, "-=", "'n > 0'".to_owned())
    };
    let spare = w.rng.usize(..2);
    w.line(&format!("[state]\nn = {{ start = {start}, max = {} }}", size * unit + spare));
    let [one, two] = [1, 2].map(|times| format!("'n {spend} {}'", times * unit));
    let tiles = [
        format!("{{ do = {one} }}"),
        format!("{{ do = {two} }}"),
        format!("{{ cost = 3, do = {one} }}"),
        format!("{{ when = {has} }}"),
    ];
    let (first, second) = (&tiles[w.rng.usize(..3)], &tiles[w.rng.usize(..4)]);
    w.tiles(&[first, first, second, "'wall'", "'deadly'"]);
    w.line("[moves.walk]");
    w.key("dirs", &["'orthogonal'", "'orthogonal'", "['right', 'down', 'stay']"]);
    w.maybe(3, "cost", &["0", "2", "5", "0.5"]);
    if w.one_in(2) {
        w.line("[moves.jump]");
        w.key("dirs", &["'knight'", "'diagonal'", "[[0, 3], [3, 0], [0, -4]]"]);
        w.key("do", &[&one, &two]);
        w.maybe(4, "when", &[&has, "'dir != up_left'"]);
    }
    w.ends(false, &[]);
    w.is_light = true;
}
