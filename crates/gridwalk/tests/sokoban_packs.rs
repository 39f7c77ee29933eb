//! The .xsb and .sok formats.

use gridwalk::{Map, Rules, TextReader};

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
        ("#@$0.#", "no cells"),
        ("#@$999(999(999.))#", "limit"),
        ("#@$99999999999999999999999.#", "limit"),
    ] {
        let read = levels(&format!("{BOARD}\n\n#####\n{row}\n#####\n\n{BOARD}"));
        assert!(read.len() == 3 && read[1].starts_with("6: ") && read[1].contains(complaint), "{row}: {read:?}");
    }
}

#[test]
fn a_board_need_not_be_walled_in() {
    let map = Map::read(b"@$.\n   \n $.", Some(&Rules::builtin("sokoban").unwrap())).unwrap();
    assert_eq!(map.to_string(), "@$.\n   \n $.\n");
}
