//! Tiled maps.

mod common;

use std::fs;

use common::*;
use serde_json::json;

fn objects(size: usize, objects: &str) -> String {
    show(tmx(size, size, &format!("<objectgroup name='O'>{objects}</objectgroup>")), "O=#")
}

fn infinite(chunks: &[(i32, i32)]) -> String {
    let chunk = |(x, y): &(i32, i32)| format!("<chunk x='{x}' y='{y}' width='2' height='2'>0,0,0,1</chunk>");
    tmx(9, 9, &csv_layer("L", &chunks.iter().map(chunk).collect::<String>())).replace("<map", "<map infinite='1'")
}

#[test]
fn every_encoding_reads_alike_and_flips_do_not_count() {
    let ids = [1, 0, 2, 0, 0x8000_0002, 0xF000_0001];
    let as_json = |data, compression| {
        let layer = json!({"type": "tilelayer", "name": "L", "data": data, "compression": compression});
        json!({"width": 3, "height": 2, "tilewidth": 8, "tileheight": 8, "layers": [layer]}).to_string()
    };
    let tiles: String =
        ids.iter().map(|&id| if id == 0 { "<tile/>".into() } else { format!("<tile gid='{id}'/>") }).collect();
    let mut files = vec![
        tmx(3, 2, &csv_layer("L", &ids.map(|id| id.to_string()).join(",\r\n"))),
        tmx(3, 2, &format!("<layer name='L'><data>{tiles}</data></layer>")),
        as_json(json!(ids), ""),
    ];
    for compression in ["", "zlib", "gzip", "zstd"] {
        files.push(tmx(3, 2, &packed_layer(&ids, compression)));
        files.push(as_json(json!(packed(&ids, compression)), compression));
    }
    for file in files {
        assert_eq!(show(&file, "L=# 2=x"), "#.x .x#", "{file}");
        let utf16: Vec<u8> = format!("\u{feff}{file}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(show(utf16, "L=# 2=x"), "#.x .x#");
    }
}

#[test]
fn later_entries_win_whatever_the_order_of_layers() {
    let file = tmx(3, 1, &(csv_layer("A", "1,1,0") + &csv_layer("B&amp;C", "0,1,1")));
    assert_eq!(show(&file, "A=a B&C=b"), "abb");
    assert_eq!(show(&file, "B&C=b A=a"), "aab");
    assert_eq!(show(&file, "1=x A/1=12"), "12 12 x");
}

#[test]
fn a_group_names_and_moves_its_layers() {
    let inner = format!("<group name='In' offsetx='10'>{}</group>", csv_layer("L", "1,0,0"));
    let file = tmx(3, 1, &format!("<group name='Out' offsetx='10' visible='0'>{inner}</group>"));
    for legend in ["Out=#", "In=#", "L=#", "Out/L=#"] {
        assert_eq!(show(&file, legend), "..#");
    }
}

#[test]
fn only_classes_need_the_tileset() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("map.tmx");
    let file = tmx(3, 1, &format!("<tileset firstgid='5' source='cave.tsx'/>{}", csv_layer("L", "5,6,0")));
    assert_eq!(show_at(&file, &path, "L=# 6=x cave:0=y"), "yx.");
    assert_says(show_at(&file, &path, "Lava=x"), "cave.tsx: cannot be read");
    for tileset in [
        "<tileset name='cave'><image source='none.png'/><tile id='1' class='Lava'/></tileset>",
        r#"{"tiles": [{"id": 1, "type": "Lava"}]}"#,
        r#"{"tiles": {"1": {"type": "Lava"}}}"#,
    ] {
        fs::write(folder.path().join("cave.tsx"), tileset).unwrap();
        assert_eq!(show_at(&file, &path, "Lava=x"), ".x.");
    }
}

#[test]
fn objects_cover_the_cells_whose_centres_they_hold() {
    assert_eq!(objects(3, "<object x='10' y='20'><point/></object>"), "... ... .#.");
    assert_eq!(objects(3, "<object x='-1' y='9' width='22' height='12'/>"), "... ##. ...");
    assert_eq!(objects(3, "<object x='0' y='10' width='30' height='2'/>"), "... ### ...");
    assert_eq!(objects(3, "<object gid='1' x='10' y='10' width='10' height='10'/>"), ".#. ... ...");
    assert_eq!(objects(3, "<object x='10' y='0' width='30' height='10' rotation='90'/>"), "#.. #.. #..");
    assert_eq!(objects(4, "<object width='40' height='40'><ellipse/></object>"), ".##. #### #### .##.");
    assert_eq!(objects(3, "<object><polygon points='0,0 32,0 0,32'/></object>"), "### ##. #..");
    assert_eq!(objects(3, "<object x='5' y='5'><polyline points='0,0 20,0 20,20'/></object>"), "### ..# ..#");
    assert_eq!(objects(2, "<object x='-1e300' y='-1e300' width='1e301' height='1e301'/>"), "## ##");
}

#[test]
fn an_object_takes_its_template_and_its_tile_class() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("map.tmx");
    let inside =
        "<tileset firstgid='7' source='t.tsx'/><objectgroup><object template='key.tx' x='10' y='10'/></objectgroup>";
    let file = tmx(2, 2, inside);
    assert_says(show_at(&file, &path, "Key=a"), "key.tx: cannot be read");
    let template = "<template><tileset firstgid='1' source='t.tsx'/><object name='Key' gid='2'/></template>";
    fs::write(folder.path().join("key.tx"), template).unwrap();
    fs::write(folder.path().join("t.tsx"), "<tileset><tile id='1' type='Brass'/></tileset>").unwrap();
    for legend in ["Key=a", "Brass=a", "8=a"] {
        assert_eq!(show_at(&file, &path, legend), ".a ..");
    }
}

#[test]
fn an_isometric_map_is_read_along_its_own_axes() {
    let inside = "<objectgroup name='O'><object x='15' y='5'/><object gid='1' x='10' y='20'/></objectgroup>";
    let file = tmx(2, 2, inside).replace("orthogonal", "isometric").replace(r#"tilewidth="10""#, "tilewidth='20'");
    assert_eq!(show(file, "O=#"), ".# #.");
}

#[test]
fn an_infinite_map_is_cut_to_its_tiles() {
    assert_eq!(show(infinite(&[(-2, -2), (0, 0)]), "L=#"), "#.. ... ..#");
    assert_eq!(show(infinite(&[(2_000_000_000, -2_000_000_000)]), "L=#"), "#");
    assert_says(show(infinite(&[(0, 0), (20_000, 20_000)]), "L=#"), "20001 by 20001 is past the limit");
    assert_says(show(infinite(&[]), "L=#"), "the map is empty");
}

#[test]
fn a_missing_legend_or_name_lists_what_is_there() {
    let file = tmx(2, 1, &(csv_layer("Walls", "10,9") + "<objectgroup><object name='Ann' type='Hero'/></objectgroup>"));
    for legend in ["", "Wals=#"] {
        assert_says(show(&file, legend), "layers: Walls\n  objects: Ann, Hero\n  tile ids: 9, 10");
    }
    assert_says(show(&file, "Wals=#"), "did you mean `Walls`?");
}

#[test]
fn bad_files_are_refused_with_the_cause() {
    let layer = csv_layer("L", "1");
    for (file, cause) in [
        (tmx(1, 1, &layer).replace("orthogonal", "hexagonal\" staggeraxis=\"z"), "`staggeraxis` must be"),
        (tmx(1, 1, &layer).replace("orthogonal", "staggered"), "`staggered` maps cannot be read"),
        (tmx(2, 1, &layer), "1 tiles where its size promises 2"),
        (tmx(2, 1, &csv_layer("L", "1,\nx")), "line 2, column 1"),
        (tmx(1, 1, &layer).replace("</map>", ""), "ends too soon"),
        (tmx(1, 1, "\n<layer name='L' name='M'/>"), "line 2, column 17"),
        (tmx(1, 1, "<layer name='L'/>"), "it has no data"),
        (tmx(1, 1, &packed_layer(&[1; 100_000], "zlib")), "more tiles where its size promises 1"),
        (tmx(1, 1, &packed_layer(&[1], "lzma")), "compression `lzma`"),
        (tmx(100_000, 100_000, &packed_layer(&[1], "zstd")), "past the limit"),
        (tmx(1, 1, &("<group>".repeat(100_000) + &"</group>".repeat(100_000))), "nested elements"),
        (format!("{{\"layers\":[{}", "{\"layers\":[".repeat(100_000)), "this JSON cannot be read"),
        ("<?xml version='1.0'?><tileset/>".to_owned(), "a Tiled tileset, not a map"),
    ] {
        assert_says(show(file, "L=#"), cause);
    }
}
