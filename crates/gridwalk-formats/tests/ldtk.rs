//! LDtk projects.

mod common;

use std::fs;

use common::*;
use gridwalk::Rules;
use serde_json::{Value, json};

fn entity(name: &str, col: u32, row: u32) -> Value {
    json!({"__identifier": name, "__grid": [col, row], "px": [16 * col, 16 * row], "width": 16, "height": 16})
}

fn one_level(entities: Value) -> Value {
    ldtk(json!([ldtk_level("A", [1, 0, 2, 0, 0, 1], entities)]))
}

#[test]
fn int_grid_values_answer_to_number_name_group_and_layer() {
    let file = one_level(json!([entity("Hero", 0, 1)])).to_string();
    for legend in ["Rock=# Ice=~", "1=# 2=~", "Solid=# Ground/2=~", "Ground=# Ground/Ice=~"] {
        assert_eq!(show(&file, &format!("{legend} Hero=S")), "#.~ S.#");
    }
    assert_says(show(&file, ""), "IntGrid values: 1, 2, Ice, Rock, Solid\n  entities: Exit, Hero");
}

#[test]
fn a_large_entity_covers_its_cells_and_an_overhanging_one_does_not() {
    let standing = |width, height, legend| {
        let mut entity = json!({"__identifier": "Hero", "__grid": [1, 1], "__pivot": [0.5, 1], "px": [24, 32]});
        (entity["width"], entity["height"]) = (json!(width), json!(height));
        show(one_level(json!([entity])).to_string(), legend)
    };
    assert_eq!(standing(24, 24, "Hero=x"), "... .x.");
    assert_eq!(standing(12, 32, "Hero=x"), ".x. .x.");
    assert_eq!(standing(48, 16, "Hero=x"), "... xxx");
    assert_eq!(standing(48, 32, "Hero=S"), "... .S.");
}

#[test]
fn the_finest_grid_in_use_sets_the_cells() {
    let mut file = one_level(json!([]));
    file["levels"][0]["layerInstances"][0] = json!({"__identifier": "Fine", "__type": "Tiles", "__cWid": 6, "__cHei": 4,
        "__gridSize": 8, "__tilesetDefUid": 9, "gridTiles": [{"px": [24, 8], "t": 4}]});
    assert_eq!(show(file.to_string(), "Rock=#"), "#.. ..#");
    for legend in ["Rock=# Sharp=^", "Rock=# Cave:4=^"] {
        assert_eq!(show(file.to_string(), legend), "##.... ##.^.. ....## ....##");
    }
}

#[test]
fn a_broken_or_missing_level_hides_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let linked =
        |name| json!({"identifier": name, "pxWid": 1, "pxHei": 1, "externalRelPath": format!("game/{name}.ldtkl")});
    let file = ldtk(json!([linked("A"), linked("B"), {"identifier": "C", "pxWid": "wide"}])).to_string();
    let (project, level) = (folder.path().join("game.ldtk"), folder.path().join("game/B.ldtkl"));
    fs::create_dir(folder.path().join("game")).unwrap();
    fs::write(&project, &file).unwrap();
    fs::write(&level, ldtk_level("B", [1, 0, 0, 0, 0, 0], json!([])).to_string()).unwrap();

    let levels = reader("Rock=#").read(file.as_bytes(), Some(&project), None).unwrap();
    assert_says(rows(&levels[0]), "A.ldtkl: cannot be read");
    assert_eq!(rows(&levels[1]), "#.. ...");
    assert_says(rows(&levels[2]), &format!("column {}", file.find("wide").unwrap() + 5));
    assert_says(show(&file, "Rock=#"), "without the map's path");
    assert_eq!(show_at(fs::read(&level).unwrap(), &level, "Rock=#"), "#.. ...");
}

#[test]
fn levels_are_chosen_by_name_in_any_world() {
    let world = |name, level, value| json!({"identifier": name, "levels": [ldtk_level(level, [value; 6], json!([]))]});
    let mut file = ldtk(json!([]));
    file["worlds"] = json!([world("Up", "A", 0), world("Down", "B", 1)]);
    let choose = |name| first(reader("Rock=#").level(name).read(file.to_string().as_bytes(), None, None));
    assert_eq!(choose("B"), "### ###");
    assert_eq!(choose("Up/A"), "... ...");
    assert_says(choose("C"), "the levels are Up/A, Down/B");
}

#[test]
fn a_level_says_which_of_its_marks_is_missing() {
    let file = one_level(json!([entity("Hero", 0, 1)])).to_string();
    let maze = Rules::builtin("maze").unwrap();
    let read = |legend| reader(legend).read(file.as_bytes(), None, Some(&maze)).unwrap().remove(0);
    let level = read("Hero=S Exit=G");
    assert!(level.no_start.is_none());
    assert_says(level.no_goal.unwrap().to_string(), "no goal: no cell of this level shows `Exit`");
    assert!(read("Hero=S Exit=#").no_goal.is_none());
    assert!(read("Hero=E Exit=G").no_goal.is_none());
}

#[test]
fn an_intgrids_automatic_tiles_answer_to_their_tags_but_not_to_the_layer() {
    let mut file = ldtk(json!([ldtk_level("A", [0, 0, 1, 0, 0, 0], json!([]))]));
    let ground = &mut file["levels"][0]["layerInstances"][1];
    (ground["__tilesetDefUid"], ground["autoLayerTiles"]) = (json!(9), json!([{"px": [16, 0], "t": 4}]));
    assert_eq!(show(file.to_string(), "Ground=#"), "..# ...");
    assert_eq!(show(file.to_string(), "Ground=# Ground/Sharp=^"), ".^# ...");
}

#[test]
fn an_entity_of_an_old_project_has_the_tags_of_its_definition() {
    let mut file = ldtk(json!([ldtk_level("A", [0; 6], json!([{"__identifier": "Hero", "__grid": [1, 0]}]))]));
    file["defs"]["entities"][0]["tags"] = json!(["actor"]);
    assert_eq!(show(file.to_string(), "actor=a"), ".a. ...");
}
