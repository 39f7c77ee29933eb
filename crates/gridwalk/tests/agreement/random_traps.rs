//! Random rule files that put the one clause which a proof must not overlook on the goal, where no route avoids it.

use crate::writer::Writer;

fn with_goal_tile(w: &mut Writer, goal: &str, rare: &str) {
    w.line(&format!(
        "[tiles]\n'.S23^' = {{ value = 2 }}\n'#A' = 'wall'\nG = {{ value = 2, {goal} }}\n'ab*~' = {{ {rare} }}"
    ));
    w.line("[start]\nat = 'S'\n[goal]\nat = 'G'");
}

/// A budget that must be spent, though each clause but one says that more is better.
pub fn false_budget(w: &mut Writer) {
    w.line("[state]\nn = { start = 3, max = 3 }\nwas = { start = 3, max = 3 }");
    let (goal, walk) = [
        ("when = 'n * (0 - next.value) > -3'", ""),
        ("when = 'was < 2'", "do = 'was = n'"),
        ("when = 'n != 3'", ""),
        ("cost = 0", "distance = 'max(n, 1)'"),
    ][w.rng.usize(..4)];
    with_goal_tile(w, goal, "cost = 0");
    w.line(&format!("[moves.walk]\ndirs = 'orthogonal'\n{walk}\n[moves.spend]\ndirs = 'stay'\ndo = 'n -= 1'"));
}

/// A budget of which the goal asks for more than it takes.
pub fn false_sum(w: &mut Writer) {
    w.line("[state]\nn = { start = 1 }");
    with_goal_tile(w, "when = 'n > 0'", "do = 'n -= 1'");
    w.line("[moves.walk]\ndirs = 'orthogonal'\n[moves.jump]\ndirs = 'knight'\ndo = 'n -= 1'");
}

/// Two ways onto a cell that look alike halfway, of which the first to come is the worse.
pub fn false_gate(w: &mut Writer) {
    let size = [9, 64, 100][w.rng.usize(..3)];
    w.line(&format!("[state]\nn = {{ start = {size} }}\nday = {{ start = false }}\nlaps = {{ start = 0, max = 2 }}"));
    let [half, most] = [5, 6].map(|tenths| format!("do = 'n -= {}'", size * tenths / 10));
    let leap = format!("dirs = ['knight', 'diamond(2)']\nwhen = \"here == 'S'\"\n{most}");
    let (goal, rare, other) = [
        (&half[..], "cost = 0", &leap[..]),
        ("when = 'not day'", "do = 'day = false'", "dirs = 'knight'\ndo = 'day = true'"),
        ("when = 'laps == 2'", "do = 'laps = (laps + 1) % 3'", "dirs = 'stay'"),
        ("when = 'dir == up'", "cost = 0", "dirs = 'knight'"),
    ][w.rng.usize(..4)];
    with_goal_tile(w, goal, rare);
    w.line(&format!("[moves.other]\n{other}\n[moves.walk]\ndirs = 'orthogonal'"));
    if goal.contains("day") {
        w.line("do = 'day = true'");
    }
}
