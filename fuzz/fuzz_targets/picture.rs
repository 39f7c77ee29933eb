//! A PNG, JPEG, GIF or PGM, under the settings that the last byte chooses; and the same bytes as a ROS map's YAML.
#![no_main]

use std::path::Path;
use std::sync::LazyLock;

use gridwalk::Rules;
use gridwalk_formats::{Ends, Legend, Reader};
use gridwalk_fuzz::accepted;

static MAZE: LazyLock<Rules> = LazyLock::new(|| Rules::builtin("maze").unwrap());

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&choice, file)) = input.split_last() else { return };
    let reader = match choice % 8 {
        0 => Reader::new().shades(),
        1 => Reader::new().threshold(choice),
        2 => Reader::new().cell_size(usize::from(choice / 8)),
        3 => Reader::new().legend(Legend::new().with("black", 'S').unwrap()),
        _ => Reader::new(),
    };
    // A ROS map may name a picture among the seeds, and no file elsewhere.
    let path = Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/seeds/picture/ros"));
    let path = (!file.iter().any(|byte| b"/\\".contains(byte))).then_some(path);
    for level in accepted(reader.read(file, path, Some(&MAZE))).into_iter().flatten() {
        level.notes.iter().for_each(|note| _ = accepted(Err::<(), _>(note)));
        if let (Ok(map), Some(gates)) = (&level.map, level.openings) {
            assert!(gates[0] != gates[1] && gates.iter().all(|&gate| map.get(gate).is_some_and(|it| it != '#'.into())));
        }
        accepted(level.puzzle(&MAZE, &[], &[], Ends::StartAndGoal));
    }
});
