//! Floors and drawings of thin walls, as text.

mod common;

use gridwalk::{Cell, Map, Puzzle, Rules, TextReader};

fn rules(grid: &str, tiles: &str) -> Rules {
    let ends = "[start]\nat = ['S', 'top-left']\n[goal]\nat = ['G', 'bottom-right']";
    format!("[grid]\n{grid}\n[tiles]\n{tiles}\n[moves.walk]\ndirs = 'orthogonal'\n{ends}").parse().unwrap()
}

fn maze() -> Rules {
    Rules::builtin("maze").unwrap()
}

fn tower() -> Rules {
    rules("floors = true", "'.#0123456789' = 'floor'")
}

/// `/` ends a line. Every line end must give the same.
#[track_caller]
fn read(text: &str, rules: &Rules) -> Map {
    let read =
        |end| Map::read(text.replace('/', end).as_bytes(), Some(rules)).unwrap_or_else(|e| panic!("{text}: {e}"));
    assert_eq!(read("\r\n"), read("\n"));
    read("\n")
}

#[track_caller]
fn assert_refuses(text: &str, rules: &Rules, line: usize, cause: &str) {
    let error = Map::read(text.replace('/', "\n").as_bytes(), Some(rules)).unwrap_err();
    assert!(error.message().contains(cause) && error.line() == Some(line), "{text}: {error}");
}

fn shown(text: &str, rules: &Rules) -> String {
    read(text, rules).to_string().trim_end_matches('\n').replace('\n', "/")
}

#[test]
fn a_floor_may_have_any_form() {
    for text in [
        "S./#0//.1/.G",
        "//S./#0/ ///.1/.G//",
        "S ./# 0//. 1/. G",
        "S,./#,0/,/.,1/.,G",
        "Ground floor/S./#0//Attic/.1/.G",
        "['S.', '#0']//['.1', '.G']",
        "['S', '.']/['#', 0]//['.', 1]/['.', 'G']",
        "['S.', '#0', '', '.1', '.G']",
        "[['S.', '#0'], ['.1', '.G']]",
        "array([[['S', '.'],/ ['#', 0]],// [['.', 1],/ ['.', 'G']]])",
    ] {
        assert_eq!(shown(text, &tower()), "S./#0//.1/.G", "{text}");
    }
    assert_eq!(shown("[['00', '01'], ['10', '11']]", &tower()), "00/01//10/11");
    assert_eq!("[[[0, 1]], [[1, 0]]]".parse::<Map>().unwrap().floors(), 2);
}

#[test]
fn listed_spaces_fill_out_floors_and_make_rows() {
    let rules = rules("floors = true", "' #' = 'floor'");
    assert_eq!(shown("S #/   / /#/ G", &rules), "S #/   //#  / G ");
}

#[test]
fn floors_of_different_sizes_are_refused_where_they_begin() {
    assert_refuses("S./..//.G", &tower(), 4, "1 row where the first has 2");
    assert_refuses("S./..//.../..G", &tower(), 4, "3 columns where the first has 2");
    assert_refuses("[[[0], [0]],/ [[0]]]", &tower(), 2, "1 row where the first has 2");
    assert_refuses("S./..//../?G", &tower(), 5, "`?`");
    assert_refuses("S.//#0////.1//.G", &tower(), 3, "double-spaced");
    assert_refuses("S//+-+/|G|/+-+", &tower(), 3, "all floors are drawings");
}

#[test]
fn titles_part_levels_of_floors() {
    let rules = tower();
    let levels = TextReader::new(Some(&rules)).legend("X", '#').read(b"; One\nSX\n\n.G\n\n; Two\nS\n\n.\n\nG").unwrap();
    assert!(levels.iter().map(|level| level.map.as_ref().unwrap().floors()).eq([2, 3]));
}

#[test]
fn every_style_of_drawing_gives_the_same_walls() {
    let expected = read("+-+-+-+/|   | |/+-+ + +/|     |/+-+-+-+", &maze());
    assert_eq!(expected.to_string(), "+---+---+---+\n| .   . | . |\n+---+   +   +\n| .   .   . |\n+---+---+---+\n");
    for text in [
        "+--+--+--+/|     |  |/+--+  +  +/|        |/+--+--+--+",
        "A maze/  o---o---o---o/  |       |   |/  o---o   o   o/  |           |/  o---o---o---o",
        "3 2/+---+-+/|   | |/+-+ + |/|     |/+-----+",
        "+-+-+-+//|   | |//+-+ + +//|     |//+-+-+-+",
        "['+-+-+-+', '|   | |', '+-+ + +', '|     |', '+-+-+-+']",
        "┌───────┬───┐/│       │   │/├───╴   ╵   │/│           │/└───────────┘",
        "╔═══════╦═══╗/║       ║   ║/╠════   ║   ║/║           ║/╚═══════════╝",
        "┌───────┬───┐//│       │   │/├───╴   ╵   │/│           │/└───────────┘",
        "┏━━━┳━┓/┣━╸ ╹ ┃/┗━━━━━┛",
        "[['+','-','+','-','+','-','+'], '|   | |', '+-+ + +', '|     |', '+-+-+-+']",
        "╭─┬╮/├╴╵│/╰──╯",
    ] {
        assert_eq!(read(text, &maze()), expected, "{text}");
    }
}

#[test]
fn posts_and_bars_are_cells_where_they_have_a_meaning() {
    let text = "+-+-+/|S|G|/+-+-+";
    assert!(!read(text, &rules("", "'+-|' = 'wall'")).has_thin_walls());
    assert!(!read(text, &rules("", "other = 'wall'")).has_thin_walls());
    assert!(!text.replace('/', "\n").parse::<Map>().unwrap().has_thin_walls());
    assert_refuses(text, &rules("", "'|' = 'wall'"), 1, "`+` is not in the rules");
    assert_eq!(read("+-+-+/|+|-|/+-+-+", &rules("thin_walls = true", "'+-|' = 'floor'")).cols(), 2);
    assert_refuses("S.G", &rules("thin_walls = true", "'.' = 'floor'"), 1, "is a drawing");
}

#[test]
fn a_slip_in_a_drawing_is_refused() {
    for (text, line, cause) in [
        ("+--+--+/|SG   |/+--+--+", 2, "more than one symbol"),
        ("+--+--+/|S  |G|/+--+--+", 2, "more than one symbol"),
        ("+--+--+/|S| G |/+--+--+", 2, "more than one symbol"),
        ("+--+--+/|S x G|/+--+--+", 2, "between two posts"),
        ("+--+--+/|S   G| x/+--+--+", 2, "outside"),
        ("+--+--+/|S   G|/+--+", 3, "4 characters where the first has 7"),
        ("+--+--+/|S   G|/+-+---+", 3, "not under"),
        ("O..O/..../S..G", 1, "`O` is not in the rules"),
        ("+--+--+/|S   G|", 2, "cut short"),
        ("┌───────────┐/│           │/└───────────┘", 1, "too few walls"),
        ("+---+/| S |/+- -+", 3, "neither"),
        ("+--+--+/|S   ?|/+--+--+", 2, "`?` is not in the rules"),
    ] {
        assert_refuses(text, &maze(), line, cause);
    }
}

#[test]
fn an_unmarked_maze_runs_from_gap_to_gap() {
    for (text, start, goal) in [
        ("+-+ +-+/|     |/+ + + +/      |/+-+-+-+", (0, 1), (1, 0)),
        ("+-+ +-+/|     |/+ + + +/|     |/+-+-+-+", (0, 0), (1, 2)),
        ("+-+ +-+/|     |/+ + + +/|  S  |/+-+-+-+", (1, 1), (0, 1)),
        ("+-+G+-+/|     |/+ + + +/|     S/+-+-+-+", (1, 2), (0, 1)),
        ("#######/#   #/# # # #/  #   #/#######", (1, 6), (3, 0)),
        ("10111/10001/11101", (0, 1), (2, 3)),
        ("#...#/#.#.#/#S###/#####", (2, 1), (0, 2)),
        ("#.#.#/#...#/###.#", (0, 0), (2, 4)),
    ] {
        let puzzle = Puzzle::new(&read(text, &maze()), &maze()).unwrap();
        assert!(puzzle.starts().eq([Cell::from(start)]) && puzzle.goals().eq([Cell::from(goal)]), "{text}");
    }
}

#[test]
fn floors_and_thin_walls_read_back() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..300 {
        let (floors, rows, cols, is_drawn) = (rng.usize(1..4), rng.usize(1..4), rng.usize(1..4), rng.bool());
        let symbols = ['.'.into(), '#'.into(), '+'.into(), gridwalk::Symbol::number(if rng.bool() { 125 } else { 0 })];
        let map = Map::from_fn(floors * rows, cols, |_| symbols[rng.usize(..4)]).unwrap().with_floors(floors).unwrap();
        let map = if is_drawn { map.with_thin_walls(|_, _| rng.u8(..4) == 0) } else { map };
        let rules = rules(&format!("floors = true\nthin_walls = {is_drawn}"), "other = 'floor'");
        assert_eq!(read(&map.to_string(), &rules), map);
    }
}

#[test]
#[ignore = "needs the micromouse mazes in GRIDWALK_SHARED"]
fn micromouse_mazes_cost_what_a_flood_of_their_characters_finds() {
    let characters = rules("", "' ' = 'floor'\n'o-|' = 'wall'");
    let files: Vec<_> = std::fs::read_dir(common::shared("public/micromouse")).unwrap().map(Result::unwrap).collect();
    assert!(!files.is_empty());
    for file in files {
        // With every other column left out, a step between cells is two characters long either way.
        let text = std::fs::read_to_string(file.path()).unwrap();
        let narrow: Vec<String> = text.lines().map(|line| line.chars().step_by(2).collect()).collect();
        let cost = |text: &str, rules: &Rules| -> u32 {
            common::cost(&Puzzle::new(&read(text, rules), rules).unwrap()).unwrap().parse().unwrap()
        };
        assert_eq!(2 * cost(&text, &maze()), cost(&narrow.join("\n"), &characters), "{file:?}");
    }
}
