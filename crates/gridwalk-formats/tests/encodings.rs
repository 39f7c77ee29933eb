//! JPEG, GIF, PGM and ROS maps; and files that are not read.

mod common;

use std::fs;

use common::*;
use gridwalk::Rules;
use gridwalk_formats::Reader;

/// 24 by 16 pixels: `#..` over `##.`.
const JPEG: &[u8] = include_bytes!("data/steps.jpg");

fn greys(file: &[u8]) -> String {
    first(Reader::new().shades().read(file, None, None))
}

#[test]
fn a_jpeg_is_read_as_it_is_shown_and_never_in_part() {
    let cells = |file: &[u8]| first(reader("").cell_size(8).read(file, None, None));
    let turned = |turn: u8| {
        let exif = b"\xFF\xE1\0\x22Exif\0\0MM\0\x2A\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0";
        cells(&[&JPEG[..2], exif, &[turn, 0, 0, 0, 0, 0, 0], &JPEG[2..]].concat())
    };
    assert_eq!(cells(JPEG), "#.. ##.");
    assert_eq!([3, 6, 8].map(turned), [".## ..#", "## #. ..", ".. .# ##"]);
    for length in 3..JPEG.len() {
        let read = cells(&JPEG[..length]);
        assert!(read.contains("cannot be read") || read == "#.. ##.", "{length}: {read}");
    }
}

#[test]
fn an_animated_gif_gives_its_first_frame_if_that_is_asked_for() {
    let mut file = Vec::new();
    let mut encoder = gif::Encoder::new(&mut file, 3, 2, &[0, 0, 0, 255, 0, 0, 1, 1, 1]).unwrap();
    let frame = gif::Frame { left: 1, ..gif::Frame::from_indexed_pixels(2, 2, [0, 1, 2, 0], Some(2)) };
    (0..2).for_each(|_| encoder.write_frame(&frame).unwrap());
    drop(encoder);
    assert_says(show(&file, "red=S"), "animated");
    assert_eq!(first(reader("red=S").level("1").read(&file, None, None)), ".#S ..#");
    file[6..10].fill(0xFF);
    assert_says(show(&file, ""), "past the limit");
}

#[test]
fn every_kind_of_netpbm_is_read() {
    let utf16: Vec<u8> = "\u{feff}P2\r\n3 1\r\n255\r\n0 255 0\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [
        &b"P1\n3 1\n101"[..],
        b"P2 # made by hand\n3 1 15\n0 15 # white\n0\n",
        b"P3 3 1 1 0 0 0 1 1 1 0 0 0",
        b"P4 3 1 \xA0",
        b"P5 3 1 255\n\0\xFF\0",
        b"P5\r\n3 1\r\n255\r\n\0\xFF\0",
        b"P6 3 1 255\n\0\0\0\xFF\xFF\xFF\0\0\0",
        &utf16,
    ] {
        assert_eq!(greys(file), "0 255 0", "{}", file.escape_ascii());
    }
    assert_eq!(greys(b"P5 2 1 65535\n\0\0\xFF\xFE"), "0 65534");
    assert_eq!(greys(b"P5 2 1 255\n\n#"), "10 35");
    assert_says(greys(b"P2 3 1 255 0 0"), "ends too soon");
    assert_says(greys(b"P2 1 1 255 0 0"), "more in it");
    assert_says(greys(b"P2 1 1 15 16"), "above that of white");
    assert_says(greys(b"P5 99999 99999 255 "), "past the limit");
}

#[test]
fn a_ros_map_is_free_only_where_its_thresholds_say() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a map.pgm"), "P2 4 1 255 0 205 254 10").unwrap();
    let read = |rest: &str, legend| {
        let yaml =
            format!("---\r\nimage: 'a map.pgm' # saved today\r\norigin:\r\n- 0\r\noccupied_thresh: 0.65\r\n{rest}");
        reader(legend).read(yaml.as_bytes(), Some(&folder.path().join("map.yaml")), None)
    };
    assert_eq!(first(read("free_thresh: 0.196", "")), "##.#");
    assert_eq!(first(read("free_thresh: 0.196", "unknown=?")), "#?.#");
    assert_eq!(first(read("free_thresh: 0.196\nnegate: 1", "")), ".##.");
    assert_eq!(first(read("free_thresh: 0.05\nmode: raw", "occupied=x")), ".###");
    assert_says(first(read("free_thresh: 0.25", "")), "unknown space");
    assert_eq!(first(read("free_thresh: 0.25", "unknown=?")), "#?.#");
    assert_eq!(first(read("free_thresh: 0.1\nmode: scale", "unknown=?")), "#..#");
    assert_eq!(first(read("free_thresh: 0.1\nmode: scale", "partial=~")), "#~.#");
    assert_says(first(read("free_thresh: 0.1\nfree_thresh: 0.2", "")), "given twice");
    assert_says(first(read("free_thresh: [0.1", "")), "this YAML cannot be read");
    assert_says(first(read("", "")), "`free_thresh:`");
    assert_says(first(read("free_thresh: 25", "")), "from 0 to 1");
}

#[test]
fn any_yaml_is_read_and_a_threshold_itself_counts() {
    for yaml in [
        "{image: a.png, occupied_thresh: 1.0,\n free_thresh: 0}",
        r#"{"image": "a.png", "occupied_thresh": 1, "free_thresh": 0.0}"#,
        "# 지도\nother:\n  image: b.png\nimage:\n  a.png\noccupied_thresh: 1\nfree_thresh: 0e0 # none",
    ] {
        let reader = reader("unknown=? occupied=x").linked_file("a.png", &png(".g#_", 1));
        assert_eq!(first(reader.read(yaml.as_bytes(), None, None)), ".?x?", "{yaml}");
    }
}

#[test]
fn a_jpeg_has_colours_that_are_near_to_their_names() {
    let map = show(include_bytes!("data/marks.jpg"), "lime=S red=G");
    let count = |symbol| map.matches(symbol).count();
    assert!((64..=100).contains(&count('S')) && (64..=100).contains(&count('G')), "{map}");
    assert_eq!(count('#'), show(include_bytes!("data/marks.jpg"), "").matches('#').count() - 64);
    assert_says(show(include_bytes!("data/marks.jpg"), "blue=S"), "is not in this picture");
}

#[test]
fn an_array_that_may_be_a_picture_is_a_stack_only_under_rules_with_floors() {
    let npy = |shape: &str, items: &[u8]| {
        let header = format!("{{'descr': '|u1', 'fortran_order': False, 'shape': ({shape})}}");
        [b"\x93NUMPY\x01\0", &[header.len() as u8, 0][..], header.as_bytes(), items].concat()
    };
    let read = |file: &[u8], rules| first(reader("").read(file, None, Some(&Rules::builtin(rules).unwrap())));
    for file in [npy("5, 1, 3", &[0; 15]), npy("2, 1, 3", &[0, 0, 0, 1, 1, 1]), npy("3, 1, 2", &[0, 1, 0, 1, 0, 1])] {
        assert_says(read(&file, reader("").default_rules(&file, None)), "colour picture");
        assert!(read(&file, "floors").starts_with('0'));
    }
    assert_eq!(reader("").default_rules(&npy("2, 1, 3", &[0, 1, 0, 0, 0, 0]), None), "floors");
}

#[test]
fn a_sokoban_pack_in_xml_has_its_levels_and_their_names() {
    let level =
        |id: &str, row: &str| format!("<Level Id='{id}' Height='3'><L> ####</L><L>{row}</L><L>#####</L></Level>");
    let pack = |levels: &str| format!("<SokobanLevels><LevelCollection>{levels}</LevelCollection></SokobanLevels>");
    let file = pack(&(level("One", "#@$.#") + &level("A &amp; B", "#.$&#64;#")));
    let rules = Rules::builtin(reader("").default_rules(file.as_bytes(), None)).unwrap();
    let read = |reader: Reader, file: &str| first(reader.read(file.as_bytes(), None, Some(&rules)));
    assert_eq!(read(reader(""), &file), " #### #@$.# #####");
    assert_eq!(read(reader("").level("A & B"), &file), " #### #.$@# #####");
    assert_says(read(reader(""), &file.replace("<L>#####</L>", "")), "2 of its 3 rows");
    assert_says(read(reader(""), &pack("")), "no levels");
}

#[test]
fn a_binary_file_is_named_whatever_its_extension() {
    for (file, kind, advice) in [
        (&b"PK\x03\x04\x14\0\x08\xE0arr_0.npy"[..], ".zip", "numpy.save"),
        (b"RIFF\x10\0\0\0WEBPVP8 ", ".webp", "PNG"),
        (b"II*\0\x08\0\0\0\0\0\0\0", ".tif", "PNG"),
        (b"<svg></svg>", "SVG", "PNG"),
    ] {
        for name in ["map.txt", "map.png"] {
            let error = show_at(file, name.as_ref(), "");
            assert!(error.contains(kind) && error.contains(advice), "{error}");
        }
    }
    assert_eq!(show("BM\nMZ", ""), "BM MZ");
}
