//! Spaces for floor, spreadsheets, numbers from numpy and pandas, legends, titles and packs.

use gridwalk::{Content, Map, Rules, TextLevel, TextReader};

fn builtin(name: &str) -> Rules {
    Rules::builtin(name).unwrap()
}

fn floors(symbols: &str) -> Rules {
    format!("[tiles]\n'{symbols}' = 'floor'\n[moves.walk]\ndirs = 'orthogonal'").parse().unwrap()
}

/// The levels with `/` between rows, ` | ` between levels, and `!` after one that has a note. Every line end must
/// give the same.
#[track_caller]
fn read(reader: &TextReader, text: &str) -> String {
    let shown = |level: &TextLevel| match &level.map {
        Ok(map) => {
            map.to_string().trim_end_matches('\n').replace('\n', "/") + ["!", ""][level.notes.is_empty() as usize]
        }
        Err(error) => format!("error: {}", error.message()),
    };
    let all = |text: String| reader.read(text.as_bytes()).unwrap().iter().map(shown).collect::<Vec<_>>().join(" | ");
    for ending in ["\r\n", "\r"] {
        assert_eq!(all(format!("\u{FEFF}{}{ending}", text.replace('\n', ending))), all(text.to_owned()), "{text:?}");
    }
    all(text.to_owned())
}

#[track_caller]
fn assert_reads(rules: Option<&Rules>, cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        let read = read(&TextReader::new(rules), text);
        assert!(
            read == *expected || (expected.starts_with("error") && read.starts_with(expected)),
            "{text:?}: {read:?}"
        );
    }
}

#[test]
fn spaces_are_floor_under_the_built_in_rules_or_none() {
    let cases = [
        ("#######\n#S# #E#\n# # # #\n#     #\n#######", "#######/#S# #E#/# # # #/#     #/#######"),
        ("####\nS  #\n#\n####", "####/S  #/#   /####"),
        ("  ####  \n  S  #  \n  #     \n  ####  ", "####/S  #/#   /####"),
        ("S   G", "S   G!"),
        ("S # #\n  #\n    G", "S # #/  #  /    G"),
        ("S  \n## \nG  ", "S  /## /G  "),
        ("S#E\n   \n###", "S#E/   /###"),
        ("S#E\n  \n###", "S#E/###"),
        ("S #\n\n# #\n#  E", "S # /# # /#  E!"),
        ("   \nS#E", "S#E!"),
        ("11111\n1S  1\n111 E", "11111/1S  1/111 E"),
        ("#####\n#S. #\n#. G#", "#####/#S. #/#. G#"),
        ("2 4\n#S #\n# E", "#S #/# E "),
        (r######"["####", "#S E", "##"]"######, "####/#S E/##  "),
        (r###"["S  .", "##.G"]"###, "S  ./##.G"),
        (r#"["S G"]"#, "S G"),
    ];
    assert_reads(Some(&builtin("maze")), &cases);
    assert_reads(Some(&builtin("maze").source().parse().unwrap()), &cases);
    assert_reads(None, &cases);
}

#[test]
fn separated_and_indented_rows_and_their_slips_are_not_taken_for_drawings() {
    assert_reads(
        Some(&builtin("maze")),
        &[
            ("S . #\n     \n. . G", "S.#/..G"),
            ("S.#\n    ..G", "S.#/..G"),
            ("    S.#\n    \n    ..G", "S.#/..G"),
            (r#"["S # #", ". . G"]"#, "S##/..G"),
            ("S G", "SG!"),
            ("S . #\n. .\n. . G", "error: line 2 has 2 cells"),
            ("S . .#\n. . .\n. . G", "error: `.#` is neither"),
            ("S.#\n.. .\n..G", "error: `..` is neither"),
            ("S.#\n..\n..G", "error: line 2 has 2 cells"),
            (r#"["S . #", ". ."]"#, "error: row 2 of the list"),
        ],
    );
}

#[test]
fn rules_that_list_the_space_have_it_in_every_cell() {
    assert_reads(Some(&floors("#. SG")), &[("  ##\n \nS . G\n#", "  ## /S . G/#    "), (r##"["S", "#G"]"##, "S /#G")]);
    let (map, _) = Map::read_rows("#\n# G", 0, 2, 3, &floors("# G")).unwrap();
    assert_eq!(map.to_string(), "#  \n# G\n");
}

#[test]
fn an_edited_copy_of_built_in_rules_takes_spaces_for_floor_where_they_cannot_separate() {
    let edited = |name| Rules::parse(&format!("{}\n# mine\n", builtin(name).source())).unwrap();
    for name in Rules::builtin_names().filter(|&name| name != "sokoban") {
        assert_reads(Some(&edited(name)), &[("#####\n#S  #\n###", "#####/#S..#/###..")]);
    }
    assert_reads(
        Some(&edited("maze")),
        &[
            (r##"["#S  ", "#  G"]"##, "#S../#..G"),
            ("#S #\n# G#\n\n#S#\n# G", "#S.#/#.G# | #S#/#.G"),
            ("#S  #\n#X G#", "error: `X` is not in the rules"),
            ("S . #\n. .\n. . G", "error: line 2 has 2 cells"),
            // These can be read with the spaces dropped, so they are.
            ("S . #\n. . G", "S.#/..G"),
            ("S  #\n#  G", "S#/#G!"),
            ("S#E\n   \n###", "S#E/###!"),
            (r#"["S G"]"#, "SG!"),
        ],
    );
}

#[test]
fn a_space_does_not_stand_for_a_dot_that_has_a_meaning() {
    for dot in ["'.' = 'wall'", "'.' = { pickup = 'each' }", "'.' = 'floor'\n[goal]\nat = '.'", "'_' = 'floor'"] {
        let rules = format!("[moves.walk]\ndirs = 'orthogonal'\n[tiles]\n'#SG' = 'floor'\n{dot}").parse().unwrap();
        assert_reads(Some(&rules), &[("####\n#S G", "error: `#S` is neither")]);
    }
}

#[test]
fn blank_cells_and_inner_rows_are_floor() {
    let cases = [
        ("S,,#,G\n#,,#,\n#,,,", "S.#G/#.#./#..."),
        (",S,\n,,\n#,,G", ".S./.../#.G"),
        ("S,#,,\n,,,\nG,#,,\n,,,", "S#/../G#"),
        ("S,,#\n#,,G", "S.#/#.G"),
        ("\"S\",\"\",\"#\"\n\"\",\"#\",\"G\"", "S.#/.#G"),
        (",,\nS,#,G", "S#G!"),
        ("S,,#,G\n#,#", "error: line 2 has 2 cells"),
    ];
    for (delimiter, (text, expected)) in [",", ";", "\t"].into_iter().flat_map(|mark| cases.map(|case| (mark, case))) {
        assert_reads(Some(&builtin("maze")), &[(&text.replace(',', delimiter), expected)]);
    }
    assert_reads(Some(&floors("01")), &[("1,,1", "101")]);
    assert_reads(Some(&floors("ab")), &[("a,,b", "error: this cell is empty")]);
    assert_reads(Some(&builtin("terrain")), &[("1,,5", "1.5!")]);
}

#[test]
fn numbers_as_numpy_pandas_and_spreadsheets_write_them() {
    let same = [
        "1 2.5\ninf 4",
        "1.000e+00,2.500e+00\nInfinity,4.000e+00",
        "1;2,5\ninf;4",
        "1.000\t2.500\ninf\t4.000",
        "[[1.  2.5]\n [inf 4. ]]",
        "array([[1. , 2.5],\n       [inf, 4. ]], shape=(2, 2),\n      dtype=float32)",
        "costs = np.array([[True, 2.5], [np.inf, 4]])",
        "[[np.int64(1), np.float64(2.5)], [float('inf'), 4]]",
        "[array([1. , 2.5]), array([inf,  4.])]",
    ];
    assert_reads(Some(&builtin("weights")), &same.map(|text| (text, "1 2.5/inf 4")));
    let labelled = [
        ",0,1\n0,1,2\n1,3,4",
        "\t0\t1\n0\t1\t2\n1\t3\t4",
        ",a,b\nx,1,2\ny,3,4",
        "\"\",\"V1\",\"V2\"\n\"1\",1,2\n\"2\",3,4",
        "index;left;right\n0;1;2\n1;3;4",
        ",0.0,1.0\n0.0,1,2\n1.0,3,4",
        "left,right\n1,2\n3,4",
        "   0  1\n0  1  2\n1  3  4",
        "# saved by hand\n1.0 2.0\n3.0 4.0",
    ];
    assert_reads(Some(&builtin("weights")), &labelled.map(|text| (text, "12/34!")));
    assert_reads(
        Some(&builtin("weights")),
        &[
            ("True False\nTRUE true", "10/11"),
            (",0,1\n0,1.0,\n1,3.5,4.0", "1 nan/3.5 4!"),
            ("[[1 --]\n [2 3]]", "1 nan/2 3"),
            ("0,1,2\n1,1,1", "012/111!"),
            ("1 1e-12", "1 0.000000001!"),
            ("1.5\n2.5", "1.5/2.5!"),
            ("1,250;2", "error: the comma in `1,250` could mark"),
            ("[[1 2 ... 3]\n [1 2 ... 3]]", "error: `...` stands for cells"),
            ("1,abc,3\n4,5,6", "error: `abc` is neither"),
            ("1,2,about 4,5 or 6\n4,5,6", "error: line 2 has 3 cells"),
            ("1 1e30", "error: `1e30` is past the limit"),
        ],
    );
    assert_reads(Some(&builtin("maze")), &[("0 nan", "0 nan"), ("0 0.5", "error: `0.5` is not in the rules")]);
}

#[test]
fn a_float_is_its_spelling_rounded_to_nine_decimals() {
    for (text, expected) in [("0.30000000000000004", "0.3"), ("-.0000000015", "-0.000000002"), ("2.9999999996", "3")] {
        assert_eq!(text.parse::<Content>().unwrap().to_string(), expected);
    }
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..20_000 {
        let near_tie = (rng.i64(..) % 10i64.pow(rng.u32(1..17))) as f64 / 1e10;
        for float in [near_tie, rng.f64() * 10f64.powi(rng.i32(-14..15))] {
            assert_eq!(Content::try_from(float), float.to_string().parse(), "{float}");
        }
    }
}

#[test]
fn a_legend_renames_characters_numbers_and_words_at_once() {
    let maze = builtin("maze");
    let with = |entries: &[(&str, char)], text| {
        read(&entries.iter().fold(TextReader::new(Some(&maze)), |reader, &(from, to)| reader.legend(from, to)), text)
    };
    assert_eq!(with(&[("0", '1'), ("1", '0')], "[[1, 0]]"), "01");
    assert_eq!(with(&[("255", '#'), ("0.5", '.'), ("-1", 'S'), ("nan", 'G')], "-1 0.50\n255 nan"), "S./#G");
    assert_eq!(with(&[("wall", '#'), ("path", '.')], "path,wall\nwall,wall"), ".#/##");
    assert_eq!(with(&[("█", '#'), ("P", 'S')], "███\nP E\n\n███\nP█E"), "###/S E | ###/S#E");
    assert_eq!(with(&[(" ", '.')], "S G"), "S.G");
    assert_eq!(with(&[(" ", '#')], "S,,G"), "S#G");
    assert_eq!(with(&[(".", '#')], "S,,."), "S #");
    assert_eq!(with(&[("X", '#')], "S.G"), "S.G!");
}

#[test]
fn a_title_is_no_row_and_a_row_is_no_title() {
    let titled =
        ["My maze", "Maze", "# level 3", "미로 1", "Cellar,,,"].map(|title| format!("{title}\nS,.,#,.\n.,.,.,G"));
    assert_reads(Some(&builtin("maze")), &titled.each_ref().map(|text| (&text[..], "S.#./...G!")));
    assert_reads(
        Some(&builtin("maze")),
        &[
            ("Maze\nS.#.\n...G", "S.#./...G!"),
            ("; 12\nTitle: x\n'a name'\nS.\n// middle\n.G", "S./.G"),
            ("; 12\nS;.\n.;G", "S./.G"),
            ("Title: x\n[[0, 1]]", "01"),
            ("abc.\nS..G", "error: `a` is not in the rules"),
            ("XXX\nS.G\nXXX", "error: `X` is not in the rules"),
            ("S..\nsome words\n..G", "error"),
        ],
    );
    assert_reads(
        None,
        &[("1 4\nSGee", "SGee"), ("Sabqponm\nabcryxxl", "Sabqponm/abcryxxl"), ("::..\n//..\n....", "::..///../....")],
    );
}

#[test]
fn levels_have_their_own_start_or_title() {
    let cases = [
        ("S.\n.G\n\n\nS#.\n..G", "S./.G | S#./..G"),
        ("S.\n.G\n; 2\nS#\n.G", "S./.G | S#/.G"),
        ("S.\n\n.G\n\n\nS#\n\n#G", "S./.G | S#/#G"),
        ("S.G\n\nS#G", "S.G! | S#G"),
        ("1\n###\nS E\n\n2\n###\nS#E", "###/S E | ###/S#E"),
        ("; a\n00\n10\n\n; b\n01\n00", "00/10 | 01/00"),
        ("[\"S.\", \".G\"]\n\n[\"S#\", \".G\"]", "S./.G | S#/.G"),
        ("S.\n.G\n\nS.\n.\n.G", "S./.G | error: line 5 has 1 cell where the others have 2"),
        ("S..\n\n#.#\n\nS.G", "S../#.#/S.G"),
        ("S.\n..\n\n.#\n.G", "S./../.#/.G!"),
        ("S,G\n,\nS,G", "SG/../SG!"),
    ];
    assert_reads(Some(&builtin("maze")), &cases);
    assert_reads(None, &cases);
    assert!("S.\n.G\n\nS.\n.G".parse::<Map>().unwrap_err().message().contains("2 levels"));
    let too_many = TextReader::new(None).read("S\nG\n\n".repeat(gridwalk::limits::LEVELS + 1).as_bytes());
    assert!(too_many.unwrap_err().message().contains("past the limit"));
}

#[test]
fn titles_stand_above_or_below_their_levels() {
    let board = "#####\n#@$.#\n#####\n";
    for text in [
        format!("; A set\n; of two\n\n; One\n\n{board}\n; 2\n'Two'\n\n{board}"),
        format!("::::::\n:: notes ::\nCollection: a set\n\nOne\n{board}Author: me\n\nTwo\n{board}"),
        format!("{board}Title: One\nComment:\nPush it right.\nComment-End:\n\n{board}Title: Two\nAuthor: me"),
        format!("{board}\n; One\n\n{board}\n; Two"),
    ] {
        let levels = TextReader::new(None).read(text.as_bytes()).unwrap();
        assert!(levels.iter().map(|level| level.title.as_deref()).eq([Some("One"), Some("Two")]), "{levels:?}");
        assert!(levels.iter().all(|level| level.map == board.parse()), "{levels:?}");
    }
}
