//! The .xsb and .sok formats.

mod common;

use gridwalk::{Attempt, Map, Options, Outcome, Puzzle, Rules, Solver, TextReader, Verdict};

/// Each level as `title=rows`, or its error's line and message.
fn levels(text: &str) -> Vec<String> {
    let rules = Rules::builtin("sokoban").unwrap();
    let shown = |level: gridwalk::TextLevel| match level.map {
        Ok(map) => {
            format!("{}={}", level.title.unwrap_or_default(), map.to_string().trim_end_matches('\n').replace('\n', "/"))
        }
        Err(error) => format!("{}: {}", error.line().unwrap_or(0), error.message()),
    };
    let read = |text: &str| {
        Vec::from_iter(TextReader::new(Some(&rules)).read(text.as_bytes()).unwrap().into_iter().map(shown))
    };
    assert_eq!(read(text), read(&format!("\u{FEFF}{}", text.replace('\n', " \r\n"))));
    read(text)
}

const BOARD: &str = "#####\n#@$.#\n#####";

#[test]
fn every_spelling_gives_the_same_board() {
    for text in [
        " #####\n##@$.#\n# *  #\n######",
        "_#####\n##@$.#\n#-*--#\n######",
        "  # # # # #\n# # @ $ . #\n# - *     #\n# # # # # #",
        "-5#|2#pb.#|#-B2-#|6#|",
        "-5#\n2#@$.#|#-*2(-)#\n3(2#)",
    ] {
        assert_eq!(levels(text), ["= #####/##@$.#/# *  #/######"], "{text}");
    }
}

#[test]
fn titles_stand_above_or_are_stated_below() {
    for layout in [
        "; A set\n; by someone\n\n; One\n\nB\n\n; Two\n\nB",
        "Title: A set\nAuthor: X\n\nB\nTitle: One\nAuthor: X\n\nB\nAuthor: X\nTitle: Two",
        "Title: One\nB\n\nTitle: Two\nB",
        "One\nB\nTwo\nB",
        "One\nB\n-----\nTwo\nB\n=====",
        ":: Board: # @ $ ::\n\nOne\n\nB\nAuthor: X\n\nSolution\nrrUUdl\n3(lR)\n\nTwo\n\nB\nBest: 12",
        "############\n# Some set #\n############\n\nOne\nB\nComment:\nlike this:\n#@$#\n...\nComment-End:\n\n-----\n\nTwo\nB",
    ] {
        let text = layout.replace("\nB\n", &format!("\n{BOARD}\n"));
        let text = text.strip_suffix("\nB").map_or(text.clone(), |rest| format!("{rest}\n{BOARD}"));
        assert_eq!(levels(&text), ["One=#####/#@$.#/#####", "Two=#####/#@$.#/#####"], "{layout}");
    }
}

#[test]
fn a_slip_in_a_board_is_refused_and_hides_no_other() {
    for (row, complaint) in [
        ("#@$x#", "`x`"),
        ("#@$.x", "`x`"),
        ("x@$.#", "`x`"),
        ("#@$2(.#", "not finished"),
        ("#@$.)#", "ends no group"),
        ("#@$0.#", "is empty"),
        ("#@$999(999(999.))#", "limit"),
        ("#@$99999999999999999999999.#", "limit"),
    ] {
        let read = levels(&format!("{BOARD}\n\n#####\n{row}\n#####\n\n{BOARD}"));
        assert!(read.len() == 3 && read[1].starts_with("6: ") && read[1].contains(complaint), "{row}: {read:?}");
    }
}

#[test]
fn a_board_with_no_player_is_a_level_of_its_own() {
    assert_eq!(levels(&format!("{BOARD}\n\n#####\n# $.#\n#####")), ["=#####/#@$.#/#####", "=#####/# $.#/#####"]);
}

#[test]
fn a_line_of_dashes_parts_boards() {
    for rule in ["-----", "--------", "________", "********"] {
        assert_eq!(levels(&format!("{BOARD}\n{rule}\n{BOARD}\n{rule}")), ["=#####/#@$.#/#####"; 2], "{rule}");
    }
}

#[test]
fn a_board_that_lacks_a_box_does_not_pass_a_check() {
    let rules = Rules::builtin("sokoban").unwrap();
    let check = |row: &str| Solver::default().check(&Puzzle::new(&Map::read(row.as_bytes(), Some(&rules))?, &rules)?);
    assert!(check("#@$.#").is_ok() && check("#@*#").is_ok());
    for (row, cause) in
        [("#@ .#", "1 target and 0 boxes"), ("#+ #", "1 target and 0"), ("#@$..#", "2 targets and 1 box")]
    {
        assert!(check(row).unwrap_err().to_string().contains(cause), "{row}");
    }
}

#[test]
fn a_route_may_have_run_lengths() {
    let rules = Rules::builtin("sokoban").unwrap();
    let puzzle = Puzzle::new(&Map::read(b"#@ $ .#", Some(&rules)).unwrap(), &rules).unwrap();
    let verdict = |word: &str| Solver::default().verify(&puzzle, &Attempt::word(word)).unwrap();
    assert!(matches!(verdict("r2R"), Verdict::Wins(route) if route.len() == 3));
    assert!(matches!(verdict("2(rl)r2R"), Verdict::Wins(route) if route.len() == 7));
    for broken in ["r2", "r2(R", "0r", "99999999999r"] {
        assert!(matches!(verdict(broken), Verdict::Fails { at_move: None, .. }), "{broken}");
    }
}

#[test]
fn a_board_need_not_be_walled_in() {
    let map = Map::read(b"@$.\n   \n $.", Some(&Rules::builtin("sokoban").unwrap())).unwrap();
    assert_eq!(map.to_string(), "@$.\n   \n $.\n");
    assert_eq!(levels(" ***\n*@$.*\n ***"), ["= *** /*@$.*/ *** "]);
}

#[test]
#[ignore = "needs Microban in GRIDWALK_SHARED"]
fn microban_takes_the_published_pushes() {
    let read = |name: &str| std::fs::read_to_string(common::shared(&format!("public/sokoban/{name}"))).unwrap();
    let (rules, table) = (Rules::builtin("sokoban").unwrap(), read("microban.tsv"));
    let levels = TextReader::new(Some(&rules)).read(read("microban.xsb").as_bytes()).unwrap();
    let mut solved = 0;
    for (number, pushes) in table.lines().skip(1).map(|line| line.split_once('\t').unwrap()) {
        let Ok(pushes) = pushes.parse::<u64>() else { continue };
        let map = levels[number.parse::<usize>().unwrap() - 1].map.as_ref().unwrap();
        let puzzle = Puzzle::new(map, &rules).unwrap();
        match Solver::new(Options::default().max_memory(16 << 20)).solve(&puzzle).outcome {
            Outcome::Solved(route) => {
                assert_eq!(route.cost().to_whole(), Some(pushes), "level {number}");
                common::assert_replays(&puzzle, &route, "auto");
                solved += 1;
            }
            Outcome::Stopped(stopped) => {
                assert!(stopped.progress.lower_bound.to_whole() <= Some(pushes), "level {number}")
            }
            outcome => panic!("level {number}: {outcome:?}"),
        }
    }
    assert!(solved >= 148, "only {solved} were solved");
}
