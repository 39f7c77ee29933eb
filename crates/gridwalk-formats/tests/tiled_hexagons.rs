//! Tiled's hexagonal maps.

mod common;

use common::{assert_says, csv_layer, reader, show};
use gridwalk::{Hex, Puzzle, Result, Rules};
use gridwalk_formats::Ends;
use serde_json::json;

const LEGEND: &str = "1=# 2=S 3=G";

/// Hexagons in a box of 20 pixels, so that lines are 15 apart.
fn tmx(axis: &str, index: &str, size: &str, inside: &str) -> String {
    let stagger = format!("hexsidelength='10' staggeraxis='{axis}' staggerindex='{index}'");
    format!("<map orientation='hexagonal' {size} tilewidth='20' tileheight='20' {stagger}>{inside}</map>")
}

fn puzzle(file: &str, rules: Option<&Rules>) -> Result<Puzzle> {
    let reader = reader(LEGEND);
    let default = Rules::builtin(reader.default_rules(file.as_bytes(), None))?;
    let rules = rules.unwrap_or(&default);
    reader.read(file.as_bytes(), None, Some(rules))?[0].puzzle(rules, &[], &[], Ends::StartAndGoal)
}

#[test]
fn the_default_rules_follow_the_file() {
    for (axis, index, hex, touch) in [
        ("y", "odd", Hex::OddRows, false),
        ("y", "even", Hex::EvenRows, true),
        ("x", "odd", Hex::OddColumns, false),
        ("x", "even", Hex::EvenColumns, true),
    ] {
        let json = json!({"orientation": "hexagonal", "staggeraxis": axis, "staggerindex": index, "hexsidelength": 10,
            "width": 2, "height": 2, "tilewidth": 20, "tileheight": 20,
            "layers": [{"type": "tilelayer", "name": "L", "data": [2, 1, 1, 3]}]});
        for file in [tmx(axis, index, "width='2' height='2'", &csv_layer("L", "2,1,1,3")), json.to_string()] {
            let puzzle = puzzle(&file, None).unwrap();
            assert_eq!((puzzle.rules().grid().hex, puzzle.solve().route().is_some()), (Some(hex), touch));
        }
    }
}

#[test]
fn an_infinite_map_is_counted_from_where_it_is_cut() {
    let layer =
        "<layer name='L'><data encoding='csv'><chunk x='0' y='-1' width='2' height='2'>2,1,1,3</chunk></data></layer>";
    let puzzle = puzzle(&tmx("y", "odd", "width='9' height='9' infinite='1'", layer), None).unwrap();
    assert_eq!(puzzle.rules().grid().hex, Some(Hex::EvenRows));
}

#[test]
fn rules_that_disagree_with_the_file_are_not_taken_in_silence() {
    let (layer, hex) = (csv_layer("L", "2,1,1,3"), Rules::builtin("hex").unwrap());
    let file = tmx("x", "even", "width='2' height='2'", &layer);
    let own: Rules = format!("{}# Mine.", hex.source()).parse().unwrap();
    for rules in [own, Rules::builtin("maze").unwrap()] {
        assert_says(puzzle(&file, Some(&rules)).unwrap_err().to_string(), "`hex = \"even-columns\"` under [grid]");
    }
}

#[test]
fn objects_cover_the_hexagons_that_they_lie_in() {
    let covered = |axis, object: &str| {
        let layer = format!("<objectgroup name='O'><object {object}</object></objectgroup>");
        show(tmx(axis, "odd", "width='3' height='3'", &layer), "O=#")
    };
    assert_eq!(covered("y", "x='25' y='25'>"), "... #.. ...");
    assert_eq!(covered("x", "x='25' y='25'>"), ".#. ... ...");
    assert_eq!(covered("y", "gid='1' x='30' y='35' width='20' height='20'>"), "... .#. ...");
    assert_eq!(covered("y", "x='25' y='0' width='20' height='45'>"), ".#. .#. .#.");
    assert_eq!(covered("y", "x='10' y='10'><polyline points='0,0 20,30'/>"), "#.. #.. .#.");
    let lowered = "<layer name='O' offsetx='10' offsety='15'><data encoding='csv'>1,0,0,1,0,0,0,0,0</data></layer>";
    assert_eq!(show(tmx("y", "odd", "width='3' height='3'", lowered), "O=#"), "... #.. .#.");
}

#[test]
fn an_odd_size_is_laid_out_as_by_the_version_that_saved_it() {
    let row = |version: &str| {
        let size = "width='1' height='24' tilewidth='28' tileheight='33' hexsidelength='17'";
        let object = "<objectgroup name='O'><object x='20' y='516.5'/></objectgroup>";
        let map = show(format!("<map orientation='hexagonal' {version} {size}>{object}</map>"), "O=#");
        map.split(' ').position(|row| row == "#")
    };
    assert_eq!(["", "tiledversion='1.10.1'", "tiledversion='1.9.2'"].map(row), [Some(20), Some(20), Some(21)]);
}
