//! Random rule files with pieces.

use fastrand::Rng;

use crate::writer::Writer;

pub const STYLES: &[fn(&mut Writer)] = &[warehouse, warehouse, odd_warehouse, sliders];

const PLACED: [&str; 9] = [
    "\"placed(box, '2-3') == count(box)\"",
    "\"placed(box, '23aG') == count(box)\"",
    "\"count(box) <= placed(box, '23~*')\"",
    "\"placed(box, '23G') > 0\"",
    "\"placed(box, '23*') >= 2 and count(box) == 2\"",
    "\"placed(box, '23') < count(box)\"",
    "\"placed(box, '.') == count(box) or count(box) == 1\"",
    "'count(box) == 0'",
    "'count(box) > 1'",
];

fn kind(w: &mut Writer, name: &str, at: &str, one_in: u32) {
    w.line(&format!("[pieces.{name}]\nat = '{at}'"));
    w.maybe(one_in, "stopped_by", &["'G'", "'~'", "'*A'"]);
    if w.one_in(one_in) {
        w.key("sinks", &["'~'", "'A'", "'*#'"]);
        w.maybe(2, "fills", &["true"]);
    }
    let key = w.pick(&["slides", "chain"]);
    w.maybe(one_in.div_ceil(2), key, &["true"]);
    w.maybe(2 * one_in, "falls", &["'down'", "\"if(count(box) > 1, down_left, none)\""]);
}

fn handling(w: &mut Writer, label: char, grip: &str) {
    w.line(&format!("[moves.handle{label}]\n{grip} = 'box'"));
    let dirs = w.pick(&["'orthogonal'", "'orthogonal'", "'square(1)'", "'right'", "'heading'"]);
    w.line(&format!("dirs = {{ {label} = {dirs} }}"));
    w.maybe(3, "cost", &["0", "2", "3"]);
    w.maybe(8, "when", &["\"here != '.'\"", "'dir != down'", "'look(dir).piece == none or count(box) < 3'"]);
    match grip {
        "push" => w.maybe(5, "distance", &["[1, 2]", "2", "'far'"]),
        "with" => w.maybe(2, "distance", &["'far'"]),
        _ => {}
    }
}

/// Any rule file, with a kind of piece and a move for it.
pub fn with_pieces(rng: &mut Rng, text: &str) -> String {
    let goal = format!("[goal]\nwhen = {}\n", PLACED[rng.usize(..PLACED.len())]);
    let has_guard = text.split("[goal]").nth(1).is_none_or(|goal| goal.contains("when"));
    let text = if has_guard || rng.bool() { text.to_owned() } else { text.replace("[goal]\n", &goal) };
    let mut w = Writer::after(rng, &text);
    kind(&mut w, "box", "b^", 3);
    let grip = w.pick(&["push", "push", "by", "with"]);
    handling(&mut w, '7', grip);
    if text.contains("in_passing") && w.one_in(3) {
        w.line("[forced.shunt]\ndirs = 'down'\npush = 'box'");
    }
    w.text
}

/// Free walks and single pushes, where every proof applies.
fn warehouse(w: &mut Writer) {
    w.line("[tiles]\n'.SG23A*' = 'floor'\n'#' = 'wall'");
    w.key("'~'", &["'floor'", "'floor'", "'wall'", "'deadly'"]);
    w.line("[pieces.box]\nat = 'ab^'");
    w.maybe(8, "stopped_by", &["'A'"]);
    w.line("[moves.walk]\ndirs = 'orthogonal'");
    w.key("cost", &["0", "0", "0", "1"]);
    w.line("[moves.push]\ndirs = 'orthogonal'\npush = 'box'\n[start]\nat = 'S'\n[goal]");
    w.key("at", &["'anywhere'", "'anywhere'", "'G'"]);
    w.key("when", &["\"placed(box, '23aG') == count(box)\"", "\"placed(box, '23a*AG') == count(box)\""]);
}

/// The same, but for a rule or two after which some proof may not hold.
fn odd_warehouse(w: &mut Writer) {
    let tiles = [
        "{ cost = 2 }",
        "{ pickup = 'kind' }",
        "{ pickup = 'each' }",
        "{ when = \"has('a')\" }",
        "{ when = 'dir != left' }",
    ];
    w.tiles(&[&["'floor'"; 8][..], &["'wall'", "'deadly'"], &tiles].concat());
    kind(w, "box", "b^", 4);
    if w.one_in(5) {
        kind(w, "keg", "*", 4);
        w.line("[moves.roll]\ndirs = 'orthogonal'\npush = 'keg'");
    }
    w.line("[moves.walk]");
    w.key(
        "dirs",
        &["'orthogonal'", "'orthogonal'", "'orthogonal'", "['right', 'down', 'left']", "['orthogonal', 'knight']"],
    );
    w.key("cost", &["0", "0", "1"]);
    handling(w, '7', "push");
    let is_icy = w.one_in(4);
    if is_icy {
        w.line("[forced.slide]\ndirs = 'heading'\nwhen = \"here in '~2'\"");
    }
    w.line("[start]\nat = 'S'\n[goal]\nat = 'anywhere'");
    w.key("when", &PLACED);
    w.maybe(if is_icy { 1 } else { 8 }, "in_passing", &["true", "false"]);
}

fn sliders(w: &mut Writer) {
    w.tiles(&["'floor'", "'floor'", "'floor'", "'wall'", "'deadly'", "{ cost = 2 }", "{ when = \"here != 'G'\" }"]);
    kind(w, "box", "b^", 2);
    let grip = w.pick(&["by", "with"]);
    handling(w, '7', grip);
    if grip == "by" || w.one_in(3) {
        w.line("[moves.slide]\ndirs = 'orthogonal'\ndistance = 'far'");
    }
    w.ends(false, &PLACED);
}
