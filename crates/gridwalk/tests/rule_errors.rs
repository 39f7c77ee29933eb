//! Each mistake in a rule file: its span, which the tables mark with «», its cause and its hint.

mod common;

use gridwalk::{Error, Map, Outcome, Puzzle, Rules};

/// A plain file, with `lines` in place of the sections that they name. `@` is a move, and `;` ends a line.
fn file(lines: &str) -> String {
    let mut text = lines.replace('@', "[moves.m];dirs = 'right';").replace("; ", "\n").replace(';', "\n");
    for (section, content) in [
        ("[tiles]", "]\n'.12' = 'floor'"),
        ("[moves", ".m]\ndirs = 'right'"),
        ("[state]", "]\nn = { start = 1 }"),
        ("[start]", "]\nat = 'S'"),
        ("[goal]", "]\nat = 'G'"),
    ] {
        if !text.replace(['«', '»'], "").contains(section) {
            text += &format!("\n{}{content}", section.trim_end_matches(']'));
        }
    }
    text
}

fn puzzle(text: &str) -> Result<Puzzle, Error> {
    let rules = Rules::parse(text)?;
    Puzzle::new(&Map::read(b"S.12G", Some(&rules))?, &rules)
}

fn assert_errors(error_of: fn(&str) -> Option<Error>, table: &[(&str, &str, &str)]) {
    let mut wrong = Vec::new();
    for (lines, cause, hint) in table {
        let marked = file(lines);
        let (before, rest) = marked.split_once('«').unwrap();
        let length = rest.split_once('»').unwrap().0.chars().count().max(1);
        let place = (before.matches('\n').count() + 1, before.chars().rev().take_while(|&c| c != '\n').count() + 1);
        // Neither a byte order mark nor CRLF moves the place.
        let plain = marked.replace(['«', '»'], "");
        for text in [format!("\u{FEFF}{}", plain.replace('\n', "\r\n")), plain] {
            let error = error_of(&text);
            let is_right = error.as_ref().is_some_and(|error| {
                let shown = error.to_string();
                let help = shown.split_once("= help: ").map_or("", |(_, help)| help);
                error.line().zip(error.column()) == Some(place)
                    && shown.matches('^').count() == length
                    && error.message().contains(cause)
                    && help.contains(hint)
            });
            wrong.extend((!is_right).then(|| format!("{lines}\n{error:?}")));
        }
    }
    wrong.dedup();
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

fn on_loading(text: &str) -> Option<Error> {
    Rules::parse(text).err()
}

#[test]
#[rustfmt::skip]
fn sections() {
    assert_errors(on_loading, &[
        ("version = «2»; novelty = 1", "has version 2", "install a newer"),
        ("«descripton» = ''", "unknown key `descripton`", "`description`"),
        ("[«tile»]", "unknown key `tile`", "`tiles`"),
        ("@«if» = 'n > 0'", "unknown key `if`", "did you mean `when`"),
        ("@«cots» = 1", "unknown key `cots`", "`cost`"),
        ("[start]; «when» = true", "unknown key `when`", "at, cost, do"),
        ("[forced.f]; dirs = 'down'; «distance» = 2", "unknown key `distance`", ""),
        ("[forced.f]; dirs = 'down'; [«goal»]", "must state `in_passing`", "in_passing = true"),
        ("[goal]; in_passing = «'yes'»", "true or false", ""),
        ("[params]; K = «1.5»", "a whole number", ""),
        ("[params]; K = «'3'»", "a whole number", "without quotes"),
        ("[params]; K = «'dwon'»", "a direction's name", "`down`"),
        ("[params]; «turn» = 1", "built-in name", "choose another"),
        ("[params]; «'a-b'» = 1", "cannot be used in an expression", "letters"),
        ("[params]; n = 1; [state]; «n» = { start = 1 }", "declared twice", "must differ"),
        ("[params]; a = 1; [state]; v = { start = 'a', values = [«'a'»] }", "declared twice", "must differ"),
        ("[state]; v = { start = 'a', values = ['a', «'a'»] }", "declared twice", ""),
        ("[state]; v = { start = «'up'», values = ['a'] }", "one of this variable's `values`", ""),
        ("[state]; v = «3»", "a table", "v = { start"),
        ("[state]; «v» = { max = 3 }", "needs a `start`", "v = { start"),
        ("[state]; v = { start = false, «max» = 1 }", "only a whole number", ""),
        ("@do = '«n += 1»'", "needs a `max`", "max = "),
        ("[objective]; ties = «'alphabetic'»", "alphabetical", "`alphabetical`"),
        ("[objective]; ties = 'alphabetical'; [moves.m]; dirs = «'up'»", "a label on every move", "as a table"),
    ]);
}

#[test]
#[rustfmt::skip]
fn symbols_and_tiles() {
    assert_errors(on_loading, &[
        ("[tiles]; a = «'wal'»", "\"floor\" or \"wall\" or \"deadly\"", "`wall`"),
        ("[tiles]; a-f = 'wall'; «c» = 'floor'", "`c` is listed twice", ""),
        ("[tiles]; «a-zA-Z» = 'wall'", "`-` is listed twice", "its own line"),
        ("[tiles]; «f-a» = 'wall'", "runs backwards", "`a-f`"),
        ("[tiles]; «''» = 'wall'", "no symbols", ""),
        ("[tiles]; outside = «'floor'»", "\"wall\" or \"deadly\"", ""),
        ("[tiles]; «outsde» = 'wall'", "misspelt keyword", "`outside`"),
        ("[start]; at = «'top_left'»", "misspelt keyword", "`top-left`"),
        ("[start]; at = [«0», 0]", "symbols or a keyword", "by number"),
        ("[tiles]; a = { value = «'indx'» }", "a whole number, a direction", "`index`"),
        ("[tiles]; a = { value = 1 }; b = { value = «'up'» }", "all numbers or all directions", ""),
        ("[tiles]; a = { pickup = «'eahc'» }", "\"kind\" or \"each\"", "`each`"),
        ("[tiles]; a = { «wen» = true }", "unknown key", "`when`"),
    ]);
}

#[test]
#[rustfmt::skip]
fn moves() {
    assert_errors(on_loading, &[
        ("[moves.«m»]; cost = 1", "has no `dirs`", "orthogonal"),
        ("[moves]; «dirs» = 'up'", "a section with its name", "[moves.NAME]"),
        ("[moves.m]; dirs = '«ortogonal»'", "unknown name", "`orthogonal`"),
        ("[moves.m]; dirs = 'up«,» down'", "expected an operator", "in a list"),
        ("[moves.m]; dirs = [«1», 2]", "or an offset", "[[1, 2]]"),
        ("[moves.m]; dirs = [«[1, 2, 3]»]", "two whole numbers", ""),
        ("[moves.m]; dirs = '«n»'", "expected a direction", ""),
        ("[moves.m]; dirs = { «up» = 'up' }", "one visible character", ""),
        ("[moves.a]; dirs = { u = 'up' }; [moves.b]; dirs = { «u» = 'up' }", "used twice", ""),
        ("[moves.m]; dirs = 'twin'; «distance» = 2", "`twin` step cannot have a `distance`", ""),
        ("@distance = 2; cost = '«next.value»'", "cannot read `next`", "on the tiles"),
        ("@distance = «[1, 2, 3]»", "[min, max]", ""),
        ("@open_sides = «3»", "0, 1 or 2", ""),
        ("@cost = «-1»", "never negative", ""),
        ("@cost = «-0.5»", "never negative", ""),
        ("@cost = «1e-10»", "nine decimals", ""),
        ("@cost = «inf»", "not a finite number", ""),
        ("@do = 'n «==» 1'", "`=`, `+=` or `-=`", ""),
        ("[params]; K = 1; @do = '«K» = 2'", "only a variable", "[state]"),
        ("[state]; v = { start = 'a', values = ['a'] }; w = { start = 'b', values = ['b'] }; @do = 'v = «b»'", "values of `v`", ""),
    ]);
}

#[test]
#[rustfmt::skip]
fn expressions() {
    assert_errors(on_loading, &[
        ("[state]; jumps = { start = 1 }; @do = '«jump» -= 1'", "unknown name `jump`", "`jumps`"),
        ("@when = 'n > 0 and «fuel» > 0'", "unknown name `fuel`", "declare it"),
        ("@when = '''; n > 0 and;   «fuel» > 0'''", "unknown name `fuel`", "declare it"),
        ("@when = '«oposite»(dir) == up'", "unknown function", "`opposite`"),
        ("@when = '0 < n «<» 2'", "do not chain", "`and`"),
        ("@when = 'n «=» 1'", "expected an operator", "`==`"),
        ("[moves.m]; dirs = ['«north»']", "unknown name `north`", "`up`"),
        ("@do = 'n«-»-'", "expected `=`", "`-= 1`"),
        ("@when = 'true «&&» true'", "expected an operator", "`and`"),
        ("@cost = '«1.5» // 2'", "expected a whole number", ""),
        ("@cost = 'if(«n», 1, 2)'", "found a whole number", ""),
        ("@cost = 'if(n > 0, 1, «left»)'", "expected a whole number", ""),
        ("@cost = 'n «/» 2'", "expected an operator", "`//` divides"),
        ("@cost = '(n + 1«»'", "expected `)`", ""),
        ("@cost = 'abs«(1, 2)»'", "takes 1 argument", ""),
        ("@cost = '«0.0000000001»'", "nine decimals", ""),
        ("@when = '«n + 1»'", "expected true or false", ""),
        ("@when = 'next == «#»'", "has no meaning", ""),
        ("@when = \"next == «'ab'»\"", "one character", "`in`"),
        ("@when = 'next.«walls»'", "`value`, `wall` or `piece`", ""),
        ("@cost = '«next» + 1'", "found a tile", "`.value`"),
        ("@cost = '1 + «none»'", "found `none`", ""),
        ("@when = 'n < «none»'", "found `none`", ""),
        ("@when = '«up» < down'", "found a direction", ""),
        ("@when = 'n < «0.5»'", "found a decimal", "costs and `limit` only"),
        ("@do = 'n = «sqrt2»'", "found a decimal", "costs and `limit` only"),
        ("@distance = «1.5»", "found a decimal", "costs and `limit` only"),
        ("[state]; a = { start = 1 }; b = { start = '«a»' }", "out of reach", "parameters alone"),
        ("[objective]; limit = '«n»'", "out of reach", "parameters alone"),
        ("[objective]; exact_moves = '«here».value'", "out of reach", "parameters alone"),
        ("[moves.m]; dirs = 'square(«n»)'", "out of reach", "parameters alone"),
        ("[moves.m]; dirs = '«dir»'", "out of reach", "belong to a step"),
        ("@distance = '«next».value'", "out of reach", "belong to a step"),
        ("[start]; cost = '«turn»'", "out of reach", "belong to a step"),
        ("[goal]; when = '«next».wall'", "out of reach", "belong to a step"),
    ]);
}

#[test]
#[rustfmt::skip]
fn before_the_search() {
    assert_errors(|text| puzzle(text).err(), &[
        ("[state]; v = { start = «4», max = 3 }", "`v` starts at 4, above its `max` of 3", ""),
        ("[params]; K = -1; [state]; v = { start = '«K»' }", "below its `min` of 0", ""),
        ("[objective]; limit = «-1»", "`limit` is negative", ""),
        ("[objective]; exact_moves = «1000000000»", "past the limit", ""),
        ("[moves.m]; dirs = «'square(200)'»", "directions in a move", ""),
        ("@cost = '1 + «next.value»'", "move `m` needs a number, but the value of tile `G` is none", "`value`"),
        ("@when = '«here.value» > 0'", "the value of tile `.` is none", "`none`"),
        ("[tiles]; '.' = 'floor'; 12 = { cost = '«1 - next.value»' }", "negative on tile `2`", ""),
        ("[goal]; at = 'G'; when = '«here.value» > 0'", "[goal] needs a number", ""),
        ("[objective]; ties = 'alphabetical'; [moves.«m»]; dirs = { r = 'right' }; cost = 0", "is free", "exact_moves"),
    ]);
}

#[test]
#[rustfmt::skip]
fn during_the_search() {
    let failure = |text: &str| match puzzle(text).ok()?.solve() {
        Outcome::Failed(error) => Some(error),
        _ => None,
    };
    assert_errors(failure, &[
        ("@cost = '«n - 2»'", "the cost of move `m` is negative on tile `.`", ""),
        ("@cost = '«1 % (n - 1)»'", "remainder by zero", ""),
        ("@cost = '«1 // (n - 1)»'", "divides by zero", ""),
        ("@cost = 'if(n > 0, «look(9, 9).value», 1) + 1'", "is none", "test for `none`"),
        ("[start]; at = 'S'; cost = '«here.value»'", "[start] needs a number", ""),
    ]);
    assert!(failure(&file("@cost = 250000000000000001")).unwrap().message().contains("limit"));
}

#[test]
fn the_map_and_the_parameters() {
    for (lines, cause) in [
        ("[tiles]; '.1' = 'floor'", "`2` is not in the rules"),
        ("[start]; at = 'T'; [goal]; at = 'SG'", "no start cell `T`"),
        ("[start]; at = 'SG'; [goal]", "no goal cell is given"),
        ("[tiles]; '🧑\u{200D}🚀' = 'wall'", "several characters joined"),
    ] {
        let error = puzzle(&file(lines)).unwrap_err();
        assert!(error.message().contains(cause), "{error}");
    }
    let horse = || Rules::builtin("horse").unwrap();
    assert!(horse().with("k", 1).unwrap_err().to_string().contains("did you mean `K`?"));
    assert!(horse().with("K", true).unwrap_err().message().contains("takes a whole number"));
}

#[test]
fn toml_that_was_typed_or_pasted_wrongly() {
    for (text, hint) in [
        ("[moves.m]\ndirs = “up”", "straight quotes"),
        ("[moves.m]\ndirs\u{A0}= 'up'", "no-break space"),
        ("[moves.m]\rdirs = 'up'\r", "LF or CRLF"),
        ("[tiles]\n. = 'floor'", "symbols go in quotes"),
    ] {
        let error = Rules::parse(text).unwrap_err();
        assert!(error.line().is_some() && error.to_string().contains(hint), "{error}");
    }
}

#[test]
fn a_name_in_a_message_is_short_and_harmless() {
    let name = format!("\"\\u001B{}\"", "a".repeat(5000));
    for lines in [format!("[state]; {name} = 1"), format!("[moves.{name}]; dirs = 'right'; cost = 'next.value'")] {
        let shown = puzzle(&file(&lines)).unwrap_err().to_string();
        assert!(shown.len() < 500 && !shown.contains('\u{1B}'), "{shown}");
    }
}

#[test]
fn what_is_allowed_gives_its_cost() {
    for (lines, cost) in [
        ("version = 1; description = ''; [params]; [forced]; [objective]", "4"),
        ("@cost = 250000000000000000", "1000000000000000000"),
        ("@cost = 1_0.2_5e-1", "4.1"),
        ("@cost = 0x10; when = true; do = []", "64"),
        ("@cost = '0.123456789 * 0.5'", "0.246913576"),
        ("@cost = '-7 % 3 + -2 * -3 - abs(-1) + min(1, 2, 0) + max(0, sqrt2)'", "33.656854248"),
        ("@when = 'not n == 0 and (true or 1 % 0 == 0)'", "4"),
        ("@when = 'next.value == none or next.value > 0'", "4"),
        ("@when = \"next not in 'a-f' and look(-1, 0) == none and look(-1, 0).wall and lower(here) != 'S'\"", "4"),
        ("@when = \"opposite(none) == none and not has('k') and remaining('a-z') == 0 and turn == 0\"", "4"),
        ("@when = \"next != '❤\u{FE0F}' and next != '''\"", "4"),
        ("@distance = [0, 'n * 4']; open_sides = 2; cost = 'n'", "1"),
        ("[moves.turn]; dirs = { '→' = [0, 2], t = 'twin', s = 'diamond(0)' }", "2"),
        ("[params]; d = 'right'; on = true; [moves.m]; dirs = ['d', 'heading']; when = 'on'", "4"),
        ("[state]; d = { start = 'none' }; @do = ['d = dir', 'd = none']", "4"),
        ("[state]; v = { start = -1, min = -9, max = 0 }; @do = 'v += -2'", "4"),
        ("[state]; v = { start = 'a', values = ['a', 'b'] }; w = { start = 'b', values = ['b'] }; @do = 'v = w'", "4"),
        ("[state]; value = { start = 1 }; '연료' = { start = 4 }; @do = '연료 -= value'", "4"),
        ("[tiles]; '+-|' = 'wall'; other = 'floor'", "4"),
        ("[tiles]; '.-2' = 'floor'; 1 = { value = 7, cost = 'next.value' }; out = 'wall'", "11"),
        ("[tiles]; '.' = 'floor'; 21 = { value = 'index', cost = 'next.value', pickup = 'each' }", "5"),
        ("[tiles]; '.' = { value = 'right' }; other = 'floor'; @when = \"here != '1' or here.value == none\"", "4"),
        ("[start]; at = ['T', 'S1']; cost = 0.5; do = 'n = 0'; [goal]; at = 'G'; when = 'n == 0'", "2.5"),
        ("[tiles]; other = 'floor'; [start]; at = 'anywhere'; [goal]; at = 'border'", "0"),
        ("[moves]; [forced.f]; dirs = 'right'; [goal]; at = 'G'; in_passing = false", "0"),
        (
            "[objective]; limit = '3 * sqrt2'; exact_moves = 4; ties = 'alphabetical'; [moves.m]; dirs.r = 'right'; cost = 0",
            "0",
        ),
    ] {
        let found = puzzle(&file(lines)).unwrap_or_else(|error| panic!("{lines}: {error}")).solve().into_route();
        assert_eq!(found.unwrap().map(|route| route.cost().to_string()).as_deref(), Some(cost), "{lines}");
    }
}

#[test]
fn two_assignments_in_one_string_are_told_to_be_a_list() {
    let error = on_loading(&file("@do = 'n -= 1, n = 0'").replace(", n = 0", "; n = 0")).unwrap();
    assert!(error.to_string().contains("go in a list"), "{error}");
}

#[test]
fn a_wall_that_became_a_comment_is_explained() {
    let rules = Rules::parse(&file("[tiles]; '.' = 'floor'; # = 'wall'")).unwrap();
    let error = Map::read(b"S#G", Some(&rules)).unwrap_err();
    assert!(error.to_string().contains("is a comment"), "{error}");
    let banner = Rules::parse(&file("# ==== tiles ====; [tiles]; '.' = 'floor'")).unwrap();
    assert!(Map::read(b"S#G", Some(&banner)).unwrap_err().to_string().contains("add the symbol"));
}

#[test]
fn a_cost_may_compare_decimals() {
    let table = [
        ("if(next.value > here.value, next.value - here.value, 0)", "1.5 2.75 0.5 3", "3.75"),
        ("if(next.value == none, 7, next.value)", "S 1.5 G", "8.5"),
        ("if(next.value != 2 and not next.value * 2 <= 1, 10, 1)", "1 0.5 2 2.5 0.75", "22"),
        ("if(next.value > 1, 8, 2) // 2", "1 1.5 0.5", "5"),
        ("if(if(next.value < 1, next.value, 0) + here.value > 2, 10, 1)", "1.5 0.75 1.5", "11"),
        ("if(next.value > 0.5, 10, 1)", "1 0.5 0.51 2", "21"),
        ("if(next.value + 1 >= 2.5, 10, 1)", "1 1 2", "11"),
        ("if(0.5 == next.value, 10, 1)", "S 0.5 G", "11"),
        ("if(0.5 == next.value, 10, 1)", "S 1 G", "2"),
    ];
    for (cost, map, least) in table {
        let ends = "[start]; at = 'top-left'; [goal]; at = 'top-right'";
        let lines = format!("[tiles]; other = 'floor'; {ends}; [moves.m]; dirs = 'right'; cost = '{cost}'");
        for (engine, outcome) in common::outcomes(&common::brief_puzzle(&lines, map)) {
            assert_eq!(outcome.into_route().unwrap().unwrap().cost().to_string(), least, "{engine:?}: {cost}");
        }
    }
}
