//! Tiled's objects, templates and properties, as its manual has them.

mod common;

use std::fs;

use common::*;
use gridwalk::Rules;
use serde_json::json;

fn objects(tileset: &str, objects: &str) -> String {
    tmx(
        4,
        3,
        &format!(
            "<tileset firstgid='1' name='t' tilewidth='10' tileheight='10' {tileset}</tileset><objectgroup name='O'>{objects}</objectgroup>"
        ),
    )
}

#[test]
fn a_tile_object_has_its_own_size_and_its_tilesets_offset() {
    let tall = "><tile id='0'><image width='10' height='20'/></tile>";
    assert_eq!(show(objects(tall, "<object gid='1' x='10' y='30'/>"), "O=#"), ".... .#.. .#..");
    let moved = "><tileoffset x='10' y='0'/>";
    assert_eq!(show(objects(moved, "<object gid='1' x='0' y='10'/>"), "O=#"), ".#.. .... ....");
    assert_eq!(show(objects(moved, "<object gid='1' x='0' y='10' width='20'/>"), "O=#"), "..## .... ....");
}

#[test]
fn an_isometric_object_stands_on_its_cell_under_every_alignment() {
    for (alignment, x, y) in
        [("unspecified", 20, 20), ("top", 10, 10), ("center", 15, 15), ("left", 10, 20), ("bottomright", 25, 15)]
    {
        let file = objects(&format!("objectalignment='{alignment}'>"), &format!("<object gid='1' x='{x}' y='{y}'/>"));
        let file = file
            .replace("orthogonal", "isometric")
            .replace("tilewidth=\"10", "tilewidth=\"20")
            .replace("tilewidth='10", "tilewidth='20");
        assert_eq!(show(file, "O=#"), ".... .#.. ....", "{alignment}");
    }
}

#[test]
fn a_capsule_has_round_ends_and_straight_sides() {
    let file = tmx(8, 4, "<objectgroup name='O'><object width='80' height='40'><capsule/></object></objectgroup>");
    assert_eq!(show(file, "O=#"), ".######. ######## ######## .######.");
}

#[test]
fn an_old_layer_is_moved_by_whole_tiles() {
    let layer = "<layer name='L' x='1' y='1' width='2' height='1'><data encoding='csv'>1,1</data></layer>";
    assert_eq!(show(tmx(3, 2, layer), "L=#"), "... .##");
}

#[test]
fn an_objects_class_and_properties_replace_its_tiles() {
    let solid = |value| format!("<properties><property name='solid' type='bool' value='{value}'/></properties>");
    let file = objects(
        &format!("><tile id='0' type='Wall'>{}</tile>", solid(true)),
        &format!(
            "<object gid='1' y='10'/><object gid='1' x='10' y='10' type='Fake'/><object gid='1' x='20' y='10'>{}</object>",
            solid(false)
        ),
    );
    assert_eq!(show(&file, "Wall=#"), "#.#. .... ....");
    assert_eq!(show(&file, "solid=#"), "##.. .... ....");
    assert_eq!(show(&file, "solid=false=x"), "..x. .... ....");
}

#[test]
fn properties_are_read_from_new_and_old_json() {
    let new = json!({"tiles": [{"id": 1, "properties": [{"name": "cost", "type": "int", "value": 5}]}]});
    for mut tileset in [new, json!({"tileproperties": {"1": {"cost": "5"}}})] {
        tileset["firstgid"] = json!(1);
        let layers = json!([{"type": "tilelayer", "name": "L", "data": [1, 2]}]);
        let file =
            json!({"width": 2, "height": 1, "tilewidth": 8, "tileheight": 8, "layers": layers, "tilesets": [tileset]});
        assert_eq!(show(file.to_string(), "cost=5=~"), ".~");
    }
}

#[test]
fn a_template_finds_its_tileset_from_its_own_folder() {
    let folder = tempfile::tempdir().unwrap();
    for class in ["Wall", "Coin"] {
        let inner = folder.path().join(class);
        fs::create_dir(&inner).unwrap();
        fs::write(inner.join("set.tsx"), format!("<tileset><tile id='0' type='{class}'/></tileset>")).unwrap();
        fs::write(inner.join("a.tx"), "<template><tileset firstgid='1' source='set.tsx'/><object gid='1'/></template>")
            .unwrap();
    }
    let things =
        "<objectgroup><object template='Wall/a.tx' y='10'/><object template='Coin/a.tx' x='10' y='10'/></objectgroup>";
    let file = tmx(2, 1, &format!("<tileset firstgid='7' source='./Coin/../Wall/set.tsx'/>{things}"));
    assert_eq!(show_at(&file, &folder.path().join("map.tmx"), "Wall=# Coin=c"), "#c");
    assert_eq!(show_at(&file, &folder.path().join("map.tmx"), "7=#"), "#.");
}

#[test]
fn a_large_start_is_one_start_under_the_rules_own_symbol() {
    assert_eq!(show(objects(">", "<object width='30' height='30'/>"), "O=S"), ".... .S.. ....");
    let sprite = objects(">", "<object gid='1' y='30' width='30' height='30'/>");
    let gravity = Rules::builtin("gravity").unwrap();
    assert_eq!(first(reader("O=C").read(sprite.as_bytes(), None, Some(&gravity))), ".... .... .C..");
    assert_eq!(show(&sprite, "O=G"), "GGG. GGG. GGG.");
}

#[test]
fn a_name_may_cover_no_cell() {
    let file = objects("><tile id='0' type='Unused'/>", "<object name='Here'/><object name='Away' x='900'/>");
    assert_eq!(show(&file, "Unused=x Here=a Away=c"), show(&file, "Here=a"));
}
