//! Spaces for floor, spreadsheets, numbers from numpy and pandas, legends, titles and packs.

use gridwalk::{Content, Map, Remedy, Rules, TextLevel, TextReader};

fn builtin(name: &str) -> Rules {
    Rules::builtin(name).unwrap()
}

fn floors(symbols: &str) -> Rules {
    format!("[tiles]\n'{symbols}' = 'floor'\n[moves.walk]\ndirs = 'orthogonal'").parse().unwrap()
}

/// The levels with `/` between rows and ` | ` between levels. Every line end must give the same.
#[track_caller]
fn read(reader: &TextReader, text: &str) -> String {
    let shown = |level: &TextLevel| match &level.map {
        Ok(map) => map.to_string().trim_end_matches('\n').replace('\n', "/"),
        Err(error) => format!("error: {}", error.message()),
    };
    let all = |text: String| match reader.read(text.as_bytes()) {
        Ok(levels) => levels.iter().map(shown).collect::<Vec<_>>().join(" | "),
        Err(error) => format!("error: {}", error.message()),
    };
    for ending in ["\r\n", "\r"] {
        assert_eq!(all(format!("\u{FEFF}{}{ending}", text.replace('\n', ending))), all(text.to_owned()), "{text:?}");
    }
    all(text.to_owned())
}

#[track_caller]
fn assert_reads(rules: Option<&Rules>, cases: &[(&str, &str)]) {
    let is_wrong =
        |read: &str, expected: &str| read != expected && !(expected.starts_with("error") && read.starts_with(expected));
    let results = cases.iter().map(|&(text, expected)| (text, read(&TextReader::new(rules), text), expected));
    let wrong: Vec<_> = results.filter(|(_, read, expected)| is_wrong(read, expected)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn spaces_are_floor_under_the_built_in_rules_or_none() {
    let cases = [
        ("#######\n#S# #E#\n# # # #\n#     #\n#######", "#######/#S# #E#/# # # #/#     #/#######"),
        ("####\nS  #\n#\n####", "####/S  #/#   /####"),
        ("  ####  \n  S  #  \n  #     \n  ####  ", "####/S  #/#   /####"),
        ("S # #\n  #\n    G", "S # #/  #  /    G"),
        ("S  \n## \nG  ", "S  /## /G  "),
        ("S#E\n   \n###", "S#E/   /###"),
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
    assert_reads(Some(&builtin("maze")), &[("11 11\n1   1\n1 111", "11 11/1   1/1 111")]);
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
fn an_edited_copy_of_built_in_rules_takes_spaces_for_dots() {
    let edited = |name| Rules::parse(&format!("{}\n# mine\n", builtin(name).source())).unwrap();
    for name in Rules::builtin_names().filter(|&name| name != "sokoban" && name != "moving-ai") {
        assert_reads(Some(&edited(name)), &[("#####\n#S  #\n###", "#####/#S..#/###..")]);
    }
    assert_reads(
        Some(&edited("maze")),
        &[
            (r##"["#S  ", "#  G"]"##, "#S../#..G"),
            ("#S #\n# G#\n\n#S#\n# G", "#S.#/#.G# | #S#/#.G"),
            ("#S  #\n#X G#", "error: `X` is not in the rules"),
            ("S . #\n. .\n. . G", "error: line 2 has 2 cells"),
            ("S . #\n. . G", "S.#/..G"),
            ("S#E\n   \n###", "S#E/.../###"),
            (r#"["S G"]"#, "S.G"),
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
        ("S,,G\n\n#,,#\n#,,#", "S.G/#.#/#.#"),
        ("\"S\",\"\",\"#\"\n\"\",\"#\",\"G\"", "S.#/.#G"),
        (",,,\nS,.,#,G", "S.#G"),
        ("S,,#,G\n#,#", "error: line 2 has 2 cells"),
    ];
    for (delimiter, (text, expected)) in [",", ";", "\t"].into_iter().flat_map(|mark| cases.map(|case| (mark, case))) {
        assert_reads(Some(&builtin("maze")), &[(&text.replace(',', delimiter), expected)]);
    }
    assert_reads(Some(&builtin("maze")), &[("1,,1", "1.1"), ("0,,1", "error: a blank cell among numbers")]);
    assert_reads(Some(&floors("ab")), &[("a,,b", "error: this cell is empty")]);
    assert_reads(
        Some(&builtin("terrain")),
        &[("1,,5", "error: a blank cell among numbers"), ("1.0,,1.0", "error: a blank cell among numbers")],
    );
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
        "name;left;right\ntop;1;2\nbottom;3;4",
        "\"V1\",\"V2\"\n\"1\",1,2\n\"2\",3,4",
        "Costs,,\n,,\n1,2,\n3,4,",
        ",0.0,1.0\n0.0,1,2\n1.0,3,4",
        "left,right\n1,2\n3,4",
        "sep=;\nleft;right\n1;2\n\n3;4",
        "   0  1\n0  1  2\n1  3  4",
        "# saved by hand\n1.0 2.0\n3.0 4.0",
    ];
    assert_reads(Some(&builtin("weights")), &labelled.map(|text| (text, "12/34")));
    assert_reads(
        Some(&builtin("weights")),
        &[
            ("True False\nTRUE true", "10/11"),
            (",0,1\n0,1.0,\n1,3.5,4.0", "1 nan/3.5 4"),
            ("[[1 --]\n [2 3]]", "1 nan/2 3"),
            ("1 1e-12", "1 0.000000001"),
            ("1e-12 3e-12", "error: these numbers are too small"),
            ("1,250;2", "error: the comma in `1,250` could mark"),
            ("[[1 2 ... 3]\n [1 2 ... 3]]", "error: `...` stands for cells"),
            ("1,2,\"a\nnote\"\n4,5,6", "error"),
            ("1,abc,3\n4,5,6", "error: `abc` is neither"),
            ("1,2,about 4,5 or 6\n4,5,6", "error: `about 4` is neither"),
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
    assert_eq!(with(&[("X", '#')], "S.G"), "S.G");
}

#[test]
fn a_title_is_no_row_and_a_row_is_no_title() {
    let titled =
        ["My maze", "Maze", "# level 3", "미로 1", "Cellar,,,"].map(|title| format!("{title}\nS,.,#,.\n.,.,.,G"));
    assert_reads(Some(&builtin("maze")), &titled.each_ref().map(|text| (&text[..], "S.#./...G")));
    assert_reads(
        Some(&builtin("maze")),
        &[
            ("Level\nS.#.\n...G", "S.#./...G"),
            ("level\nS.#.\n...G", "S.#./...G"),
            ("=== Level 2 ===\n\nS.#.\n...G\nMade by hand", "S.#./...G"),
            ("; one\nS.#.G", "S.#.G"),
            ("2 3\n\nS.G\n...", "S.G/..."),
            ("; 12\nTitle: x\n'a name'\nS.\n.G\n// below", "S./.G"),
            ("; 12\nS;.\n.;G", "S./.G"),
            ("Title: x\n[[0, 1]]", "01"),
            ("abc.\nS..G", "error: line 1 could be a row"),
            ("SFFF\nFHFG", "error: `F` is not in the rules"),
            ("maze = [  # top\n  [0, 1],  # first [row\n  // more\n  [0, 0],\n]", "01/00"),
            ("[[S, #],\n [#, G]]", "S#/#G"),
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
        ("S.\n.G\n-----\nS#\n.G", "S./.G | S#/.G"),
        ("#####\n#S.G#\n\n#...#\n#####", "#####/#S.G#/#...#/#####"),
        ("S.G\n\n.#.\n\n...", "S.G/.#./..."),
        ("S.G\n\nS#G", "S.G | S#G"),
        ("1\n###\nS E\n\n2\n###\nS#E", "###/S E | ###/S#E"),
        ("; a\n00\n10\n\n; b\n01\n00", "00/10 | 01/00"),
        ("[\"S.\", \".G\"]\n\n[\"S#\", \".G\"]", "S./.G | S#/.G"),
        ("S.\n.G\n\nS.\n.\n.G", "S./.G | error: line 5 has 1 cell where the others have 2"),
        ("S.\n..\n\n.G", "S./../.G"),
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

/// Each text is refused as it stands. The error names each format that is listed, and that format gives that reading.
#[test]
fn a_text_with_two_readings_is_refused_until_a_format_decides() {
    type Readings = &'static [(&'static str, &'static str)];
    let cases: &[(&str, &str, Readings)] = &[
        ("maze", "S   G", &[("packed", "S   G"), ("spaced", "SG")]),
        ("maze", "S #\n# G", &[("packed", "S #/# G"), ("spaced", "S#/#G")]),
        ("maze", "S. .\n...G", &[("packed", "S. ./...G")]),
        ("maze", "S.#\n   \n..G", &[("packed", "S.#/   /..G")]),
        ("maze", "   \nS#E", &[("packed", "   /S#E")]),
        ("weights", "1.5\n2.5", &[("packed", "1.5/2.5"), ("spaced", "[[1.5],/ [2.5]]")]),
        ("weights", "2 2\n1 2\n3 4", &[("header", "12/34"), ("no-header", "22/12/34")]),
        ("weights", "0,1,2\n1,1,1", &[("header", "111"), ("no-header", "012/111")]),
        ("weights", "id,left,right\n0,5,6\n1,7,8", &[("header", "056/178"), ("labels", "56/78")]),
        ("weights", "Level\n12345", &[("header", "12345"), ("no-header", "Level/12345")]),
        ("weights", "1.250;2", &[("csv", "1.25 2")]),
        ("maze", "Maze\nS.#.\n...G", &[("header", "S.#./...G")]),
        ("maze", "maze\nS.#.\n...G", &[("header", "S.#./...G")]),
        ("maze", "My maze\nS..#..G", &[("header", "S..#..G")]),
        ("maze", ",,\nS,#,G", &[("csv", ".../S#G")]),
        ("maze", ",S,#\n,#,G", &[("csv", ".S#/.#G")]),
        ("maze", "S.G\n\n.#G", &[("one-map", "S.G/.#G"), ("pack", "S.G | .#G")]),
        ("maze", "S.\n..\n\n.#\n.G", &[("one-map", "S./../.#/.G")]),
        ("maze", "S.G\n\n.#.", &[("one-map", "S.G/.#."), ("pack", "S.G | .#.")]),
        ("maze", "S..\n\n#.#\n\nS.G", &[("one-map", "S../#.#/S.G"), ("pack", "S.. | #.# | S.G")]),
        ("maze", "00\n01\n\n10\n00", &[("one-map", "00/01/10/00"), ("pack", "00/01 | 10/00")]),
        ("maze", "S.\n// middle\n.G", &[("one-map", "S./.G"), ("pack", "S. | .G")]),
        ("maze", "S,G\n,\nS,G", &[("one-map", "SG/../SG"), ("pack", "SG | SG")]),
        ("maze", "S ##\n\n#  E", &[("one-map", "S ##/#  E")]),
        ("floors", "; a\nS.\n\n.G\n; b\n..\n\n.G", &[("pack", "S.//.G | ..//.G")]),
    ];
    for &(rules, text, readings) in cases {
        let rules = builtin(rules);
        let error = Map::read(text.as_bytes(), Some(&rules)).expect_err(text);
        let Some((_, Remedy::Format(named))) = error.remedy() else { panic!("{text:?}: {error}") };
        for (format, expected) in readings {
            assert!(named.contains(format), "{text:?}: {named:?}");
            assert_eq!(
                read(&TextReader::new(Some(&rules)).format(format.parse().unwrap()), text),
                *expected,
                "{text:?}"
            );
        }
    }
}

#[test]
fn a_format_has_one_answer_to_each_question() {
    let parsed = |words: &str| words.parse::<gridwalk::TextFormat>().map_err(|error| error.to_string());
    assert_eq!(parsed("spaced, header").unwrap(), parsed("header,Spaced").unwrap());
    assert!(parsed("packed,csv").unwrap_err().contains("clashes"));
    assert!(parsed("paked").unwrap_err().contains("did you mean `packed`"));
}

#[test]
fn a_row_that_begins_like_a_comment_is_never_dropped() {
    for row in [";####", ";##", "; #.#", "//###", "::...", ";1010", ";wall"] {
        for (text, line) in
            [(format!("{row}\nS...G"), 1), (format!("S....\n{row}\n....G"), 2), (format!("S...G\n{row}"), 2)]
        {
            let error = Map::read(text.as_bytes(), Some(&builtin("maze"))).expect_err(&text);
            assert_eq!(error.line(), Some(line), "{text:?}: {error}");
        }
    }
    assert_reads(Some(&builtin("maze")), &[(";S\n#;G", ".S/#G"), ("S; #\n; G", "S#/.G")]);
}

#[test]
fn a_board_in_another_alphabet_is_an_error_of_its_level() {
    for (rules, good) in [("maze", "#####\n#S.G#\n#####"), ("sokoban", "#####\n#@$.#\n#####")] {
        for other in
            ["XXXXX\nX@.$X\nXXXXX", "WWWWW\nWPBTW\nWWWWW", "wpbt\nwfftw", "█████\n█☺ ○█\n█████", "22222\n23452\n22222"]
        {
            for gap in ["\n\n", "\n\n; next\n"] {
                let (rules, text) = (builtin(rules), ["; first\n", good, gap, other, gap, good].concat());
                let levels = TextReader::new(Some(&rules)).read(text.as_bytes()).unwrap();
                assert!(levels.iter().map(|level| level.map.is_ok()).eq([true, false, true]), "{text}: {levels:?}");
            }
        }
    }
}

#[test]
fn a_stray_byte_harms_only_a_row() {
    let read = |bytes: &[u8]| Map::read(bytes, None).map(|map| map.to_string()).map_err(|error| error.to_string());
    assert_eq!(read(b"; Zo\xE9\nAuthor: Ren\xE9e\nS.G").unwrap(), "S.G\n");
    assert!(read(b"S\xE9G").unwrap_err().contains("not UTF-8 text\n --> (line 1, column 2)"));
    assert!(read(b"S\0.\0G\0").unwrap_err().contains("zero byte"));
}

#[test]
fn a_setting_is_used_or_is_an_error_of_its_level() {
    let horse = builtin("horse");
    let level = |comment: &str| {
        let text = format!("; one\nS.G\n\n; two\n{comment}\nS#G");
        let levels = TextReader::new(Some(&horse)).read(text.as_bytes()).unwrap();
        assert!(levels[0].map.is_ok() && levels[0].par.is_none() && levels[0].settings.is_empty(), "{comment}");
        levels[1].clone()
    };
    for par in ["; par 2..4", ";Par: 2..4", "// PAR=2..4", "par 2..4", "Par: 2..4"] {
        assert_eq!(level(par).par, "2..4".parse().ok(), "{par}");
    }
    for set in ["; set K=2", "; Set: K = 2", "set K=2"] {
        assert_eq!(level(set).settings, [("K".to_owned(), "2".to_owned())], "{set}");
    }
    let pars = [
        "par 2-3",
        "par <=3",
        "par is 3",
        "par three",
        "par",
        "par 3 moves",
        "parr 3",
        "pra 3",
        "oar 3",
        "Cellar (par 3)",
        "Cellar, set K=0",
        "par 1\n; par 1",
    ];
    let sets = [
        "set k=0",
        "set K 0",
        "set K:0",
        "set K to 0",
        "set K=0 (no jumps)",
        "set K=many",
        "sett K=0",
        "setK=0",
        "K=0",
    ];
    for slip in pars.iter().chain(&sets) {
        let error = level(&format!("; {slip}")).map.expect_err(slip);
        assert!(error.message().contains("cannot be used") && error.line() >= Some(5), "{slip}: {error}");
    }
    for remark in ["set the box down first", "Set 1", "Part 2", "Park 3", "par for the course", "solved with K=3"] {
        let level = level(&format!("; {remark}"));
        assert!(level.map.is_ok() && level.par.is_none() && level.settings.is_empty(), "{remark}");
    }
    for text in ["S.G\n\n; par 9", "[['S', 'G']]  # par 9", "; par 9\n\n; Title\nS.G"] {
        assert_eq!(TextReader::new(None).read(text.as_bytes()).unwrap()[0].par, "9".parse().ok(), "{text}");
    }
}

#[test]
fn any_mix_of_pieces_gives_levels_or_an_error_and_the_same_under_each_line_end() {
    let pieces = "S G # ## . 1 2 12 2.5 , ; ' \" [ ] ( ) // - + | +-+ ┌─┐ └─┘ @$ word é Title: par set K= \t \u{A0} \\";
    let pieces: Vec<&str> = pieces.split(' ').chain([" ", "  ", "\n", "\n", "\n", "\n", "\n\n"]).collect();
    let rules = ["maze", "weights", "sokoban", "floors"].map(builtin);
    let formats = ["packed", "spaced", "csv", "header", "labels", "no-header", "one-map", "pack"];
    let (mut rng, mut maps) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..20_000 {
        let few: Vec<&str> = (0..rng.usize(2..7)).map(|_| pieces[rng.usize(..pieces.len())]).chain(["\n"]).collect();
        let text: String = (0..rng.usize(1..20)).map(|_| few[rng.usize(..few.len())]).collect();
        let format = formats.get(rng.usize(..24)).map(|word| word.parse().unwrap()).unwrap_or_default();
        let reader = TextReader::new(rules.get(rng.usize(..5))).format(format);
        let read =
            |text: &str| Some(Vec::from_iter(reader.read(text.as_bytes()).ok()?.into_iter().map(|it| it.map.ok())));
        assert_eq!(read(&text), read(&text.replace('\n', "\r\n")), "{text:?}");
        maps += read(&text).iter().flatten().flatten().count();
    }
    assert!(maps > 1000, "{maps}");
}
