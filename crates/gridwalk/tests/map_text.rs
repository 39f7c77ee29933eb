//! Text maps in every form that people have them, and those that must be refused.

use gridwalk::{Map, Rules, Symbol};

fn tiles(tiles: &str) -> Rules {
    format!("[tiles]\n{tiles}\n[moves.walk]\ndirs = 'orthogonal'").parse().unwrap()
}

fn floors(symbols: &str) -> Rules {
    tiles(&format!("'{symbols}' = 'floor'"))
}

fn any_symbol() -> Rules {
    tiles("other = 'floor'")
}

fn show(text: &str, rules: Option<&Rules>) -> String {
    Map::read(text.as_bytes(), rules).map_or_else(|error| error.to_string(), |map| map.to_string())
}

type Grid<'a> = &'a [&'a [&'a str]];

/// The grid's lines in each layout that can hold it.
fn layouts(grid: Grid, has_space: bool) -> Vec<Vec<String>> {
    let rows = |cell: &dyn Fn(&str) -> String, gap: &str, [open, close]: [&str; 2]| -> Vec<String> {
        let row = |row: &[&str]| row.iter().map(|text| cell(text)).collect::<Vec<_>>().join(gap);
        grid.iter().map(|cells| format!("{open}{}{close}", row(cells))).collect()
    };
    let (bare, quoted) = (|cell: &str| cell.to_owned(), |cell: &str| format!("\"{cell}\""));
    let is_packable = grid.concat().iter().all(|cell| !matches!(cell.parse(), Ok(..0 | 10..)));
    let mut plain = vec![rows(&quoted, ",", ["", ""]), rows(&bare, ",", ["", ","])];
    plain.extend([",", ";", ", "].map(|gap| rows(&bare, gap, ["", ""])));
    if !has_space {
        plain.extend([" ", "\t", "   ", "\u{A0}", "\u{3000}"].map(|gap| rows(&bare, gap, ["", ""])));
    }
    let mut lists = vec![rows(&quoted, ", ", ["[", "],"]), rows(&|cell| format!("'{cell}'"), ",", ["(", "),"])];
    if is_packable {
        plain.push(rows(&bare, "", ["", ""]));
        lists.extend([["\"", "\","], ["'", "',"], ["“", "”,"]].map(|quotes| rows(&bare, "", quotes)));
    }
    let under = |top: String, lines: &[String]| [&[top], lines].concat();
    let mut all = plain.clone();
    all.extend(plain.iter().map(|lines| under(format!("{} {}", grid.len(), grid[0].len()), lines)));
    all.extend(plain.iter().map(|lines| under(format!("{} {}", grid[0].len(), grid.len()), lines)));
    for [open, close] in [["[", "]"], ["grid = [", "]"], ["const grid=[", "];"], ["char[][] grid = {", "};"]] {
        all.extend(lists.iter().map(|lines| [under(open.to_owned(), lines), vec![close.to_owned()]].concat()));
    }
    all.push(rows(&quoted, ", ", ["[", "]"]));
    all
}

/// The lines as a file, with each combination of what editors and pasting add.
fn files(lines: &[String], has_space: bool) -> Vec<Vec<u8>> {
    let mut files = Vec::new();
    for choices in 0..64 {
        let has = |bit: u32| choices >> bit & 1 == 1;
        let margin = if has(0) && !has_space { " \t " } else { "" };
        let mut lines: Vec<String> = lines.iter().map(|line| format!("{margin}{line}{margin}")).collect();
        if has(1) {
            lines = [vec!["```text".to_owned()], lines, vec!["```".to_owned()]].concat();
        }
        let ending = if has(2) { "\r\n" } else { "\n" }.repeat(if has(3) { 2 } else { 1 });
        let text =
            if has(4) { format!("\u{FEFF}{ending}{}{ending}", lines.join(&ending)) } else { lines.join(&ending) };
        let units = || std::iter::once(0xFEFF).chain(text.trim_start_matches('\u{FEFF}').encode_utf16());
        files.push(if has(5) { units().flat_map(u16::to_le_bytes).collect() } else { text.clone().into_bytes() });
    }
    files
}

fn assert_all_forms(grid: Grid, rules: &[Option<&Rules>]) {
    let symbol = |text: &str| text.parse().map_or_else(|_| text.chars().next().unwrap().into(), Symbol::number);
    let expected = Map::from_fn(grid.len(), grid[0].len(), |cell| symbol(grid[cell.row][cell.col])).unwrap();
    let has_space = grid.concat().contains(&" ");
    for file in layouts(grid, has_space).iter().flat_map(|lines| files(lines, has_space)) {
        for &rules in rules {
            assert_eq!(Map::read(&file, rules).as_ref(), Ok(&expected), "{:?}", gridwalk::decode_text(&file));
        }
    }
    assert_eq!(Map::read(expected.to_string().as_bytes(), rules[0]), Ok(expected), "what is shown reads back");
}

#[test]
fn every_combination_of_forms_reads_alike() {
    let any = any_symbol();
    assert_all_forms(&[&["S", ".", "#"], &[".", "0", "G"]], &[Some(&floors("S.#0G")), Some(&any), None]);
    assert_all_forms(&[&["1", "250", "-3"], &["40", "5", "12345678901"]], &[Some(&any), None]);
    assert_all_forms(&[&["0", "1"], &["1", "1"], &["0", "0"]], &[Some(&floors("01"))]);
    assert_all_forms(
        &[&["🧱", "❤\u{FE0F}", "벽"], &["⬜", "é", "."]],
        &[Some(&floors("🧱❤\u{FE0F}벽⬜\u{FE0F}é.")), None],
    );
    assert_all_forms(&[&["#", " ", "S", "#"], &["#", " ", " ", "G"]], &[Some(&floors("# SG"))]);
}

#[test]
fn numbers_as_programs_print_them() {
    for text in [
        "[[ 1. 20.]\n [ 3. 40.]]",
        "[1, 20]\n[3, 40]\n",
        "[\"1 20\", \"3 40\"]",
        "1.0,20.00\n3.0,40.00",
        "1.000000e+00 2.000000e+01\n3.000000e+00 4.000000e+01",
        "1E+00,2.0E+01\n3,40",
        "01  020\n 3   40",
    ] {
        assert_eq!(show(text, Some(&any_symbol())), "1 20\n3 40\n", "{text}");
    }
}

#[test]
fn numbers_of_every_length_and_separator() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut number = |_| {
        let digits = rng.u32(1..10);
        Symbol::number(rng.i64(0..10i64.pow(digits)))
    };
    let map = Map::from_fn(2000, 3, &mut number).unwrap();
    for gap in [" ", "  ", "\t", ",", ", ", " ,", ";"] {
        assert_eq!(map.to_string().replace(' ', gap).parse().as_ref(), Ok(&map), "{gap:?}");
    }
}

#[test]
fn two_columns_of_numbers_and_a_size_line() {
    for (text, expected) in [
        ("5 7\n1 2\n3 4", "57\n12\n34\n"),
        ("0 0\n1 2", "00\n12\n"),
        ("2 2\n12\n34", "12\n34\n"),
        ("2 2\n1 2\n3 4", "this line could be the map's size or its first row"),
        ("3 2\n12\n34", "the size line promises 3 rows, and 2 follow"),
        ("[[2, 2], [1, 2], [3, 4]]", "22\n12\n34\n"),
    ] {
        let shown = show(text, Some(&any_symbol()));
        assert!(shown.starts_with(expected), "{text}: {shown}");
    }
}

#[test]
fn an_empty_fence_or_list_is_no_map_of_its_marks() {
    assert_eq!(show("```\n```", None), "the map is empty");
    assert_eq!(show("[]", None), "the map is empty");
}

#[test]
fn a_row_of_spaces_is_a_row() {
    let rules = floors("❤ ");
    for text in ["❤ \n  \n ❤", "❤\u{FE0F} \n\u{A0}\u{A0}\n ❤\u{FE0F}", "[\"❤\u{A0}\", \"  \", \" ❤\"]"] {
        assert_eq!(show(text, Some(&rules)), "❤ \n  \n ❤\n", "{text}");
    }
    assert!(show("# #\n###", Some(&floors("#"))).contains("unless the rules' [tiles] list it"));
    let (map, _) = Map::read_rows("❤ \n\u{A0}\u{A0}\n ❤", 0, 3, 2, &rules).unwrap();
    assert_eq!(map.to_string(), "❤ \n  \n ❤\n");
    assert_eq!(show("❤,❤\n,\n❤,❤", Some(&rules)), "❤❤\n  \n❤❤\n");
}

#[test]
fn what_is_broken_or_ambiguous_is_refused_with_its_place() {
    for (text, place, cause) in [
        ("...\n..\n...", (2, 1), "line 2 has 2 cells where the others have 3"),
        ("1,2,3,\n4,5,\n7,8,9,", (2, 1), "line 2 has 2 cells where the others have 3"),
        ("7 1.5.2", (1, 3), "`1.5.2` is neither one symbol nor a number"),
        ("7;12.000", (1, 3), "the point in `12.000` could mark decimals or thousands"),
        ("7,1.23E+11", (1, 3), "`1.23E+11` may have lost digits"),
        ("7 99999999999999999999", (1, 3), "`99999999999999999999` is past the limit"),
        ("2 3 1\n010\n000", (1, 1), "this line is written unlike the rows"),
        ("[[1, 2], [3, 4]", (1, 16), "the list is cut short"),
        ("[\"..\", \"..", (1, 8), "this string is not closed"),
        ("[\"..\", \".\"]", (1, 8), "row 2 of the list has 1 cell"),
        (".🧑\u{200D}🚀\n.🧑\u{200D}🚀", (1, 3), "U+200D does not show as a cell of its own"),
        ("👍\u{1F3FD}.", (1, 2), "U+1F3FD does not show"),
        ("[\"e\u{301}.\"]", (1, 4), "U+0301 does not show"),
        ("\u{1B}[1m#.", (1, 1), "U+001B is a control character"),
        ("0 1\u{2028}1 0", (1, 3), "`1\u{2028}1` is neither"),
        ("1000000000 1000000000\n...", (1, 1), "a map of 1000000000 by 1000000000 is past the limit"),
    ] {
        for rules in [None, Some(&any_symbol())] {
            let error = Map::read(text.as_bytes(), rules).unwrap_err();
            assert!(error.message().starts_with(cause), "{text}: {error}");
            assert_eq!(error.line().zip(error.column()), Some(place), "{error}");
        }
    }
}

#[test]
fn an_empty_cell_between_tabs_does_not_shift_its_row() {
    assert_eq!(show("S\t\t#\t#\n#\t#\t\tG\n", None), "S.##\n##.G\n");
    assert!(show("1\t\t5\t\t1\n", None).starts_with("a blank cell among numbers"));
    assert!(show("S\t\t.\t\tG\n", None).contains("could be floor or nothing"));
}

#[test]
fn a_column_of_numbers_reads_back_as_it_is_shown() {
    let column: Map = r#"[[10], [2], ["S"], [-30]]"#.parse().unwrap();
    assert_eq!((column.cols(), column.to_string().parse::<Map>().unwrap()), (1, column));
}
