//! Random rule files in which time passes.

use fastrand::Rng;

use crate::writer::Writer;

pub const STYLES: &[fn(&mut Writer)] = &[fires, patrols, patrols, openings];

const WHENS: [&str; 7] = [
    "'time > 0'",
    "'time < 3'",
    "'time % 2 == 0'",
    "\"here != '.'\"",
    "\"here != 'G'\"",
    "\"not has('a')\"",
    "'heading != down'",
];

fn hazard(w: &mut Writer, at: &str, acts: &[&str], one_in_for_when: u32) {
    let does = w.pick(acts);
    w.line(&format!("[hazards.'{at}']\nat = '{at}'\ndoes = '{does}'"));
    w.key(
        "facing",
        &["'orthogonal'", "'right'", "'down'", "'up_left'", "['left', 'up']", "\"if(here == '^', up, none)\""],
    );
    w.key("blocked", &["'stop'", "'vanish'", "'reverse'", "'clockwise'", "'anticlockwise'", "'wrap'"]);
    w.maybe(3, "every", &["2", "3"]);
    w.maybe(3, "stopped_by", &["'G'", "'SG'", "'ab23'"]);
    w.maybe(2, "contact", &["'wall'", "'none'"]);
    if does != "spread" {
        w.maybe(3, "sight", &["1", "2", "'endless'"]);
    }
    w.maybe(one_in_for_when, "when", &WHENS);
}

/// Any rule file, with hazards or a guard on the time.
pub fn with_time(rng: &mut Rng, text: &str) -> String {
    let mut w = Writer::after(rng, text);
    for at in ["^", "~*"] {
        if w.rng.bool() {
            hazard(
                &mut w,
                at,
                &["stand", "stand", "spread", "spread", "walk", "walk", "clockwise", "anticlockwise"],
                3,
            );
        }
    }
    if w.one_in(3) {
        w.line("[moves.late]\ndirs = { 8 = 'stay', 9 = 'down_right' }");
        w.key("when", &["'time >= 3'", "'time < 2'", "'4 - time > 0'", "'(time + 1) % 3 == 0'", "'time != 1'"]);
    }
    w.text
}

fn plain_moves(w: &mut Writer, when: &[&str]) {
    w.line("[moves.walk]");
    w.key(
        "dirs",
        &[
            "'orthogonal'",
            "['orthogonal', 'stay']",
            "['square(1)', 'stay']",
            "['right', 'down']",
            "['right', 'down', 'up']",
            "'knight'",
        ],
    );
    w.maybe(4, "cost", &["0", "2"]);
    if !when.is_empty() {
        w.maybe(2, "when", when);
    }
    w.ends(false, &[]);
    if w.one_in(8) && !w.text.contains("in_passing") {
        w.text = w.text.replace("[goal]\n", "[goal]\nin_passing = true\n");
    }
}

fn fires(w: &mut Writer) {
    w.tiles(&["'floor'", "'floor'", "'floor'", "'wall'", "'deadly'", "{ when = 'dir != left' }"]);
    plain_moves(w, &[]);
    hazard(w, "^~", &["spread"], 20);
    if w.one_in(2) {
        hazard(w, "*", &["spread", "stand"], 4);
    }
    w.is_light = true;
}

fn patrols(w: &mut Writer) {
    w.tiles(&["'floor'", "'floor'", "'floor'", "'wall'", "'deadly'", "{ when = 'dir != left' }"]);
    plain_moves(w, &[]);
    hazard(w, "^~", &["walk", "walk", "walk", "clockwise"], 20);
    if w.one_in(2) {
        hazard(w, "*", &["spread", "stand", "walk"], 20);
    }
    w.is_light = w.one_in(4);
}

fn openings(w: &mut Writer) {
    w.line("[tiles]\n'.' = { value = 0 }\n'#' = 'wall'");
    for symbols in ["'S'", "'G'", "'ab'", "'A^'", "'2-3'", "'*~'"] {
        let (value, sign) = (w.rng.usize(..14), w.pick(&[">=", ">=", ">=", ">=", ">=", ">", ">", ">", "!="]));
        w.key(symbols, &[&format!("{{ value = {value} }}"), &format!("{{ value = 1, when = 'time {sign} {value}' }}")]);
    }
    plain_moves(w, &["'time + 1 >= next.value'", "'time - next.value > -2'", "'dir != left or time + time >= 5'"]);
}
