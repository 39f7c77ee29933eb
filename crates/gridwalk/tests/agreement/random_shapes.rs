//! Moves a random rule file and its map onto another grid.

use fastrand::Rng;
use gridwalk::{Map, Rules};

/// The file with a `[grid]`, and with whatever that grid lacks said in another way.
pub fn reshaped(rng: &mut Rng, text: &str) -> String {
    let (mut text, mut grid) = (text.to_owned(), String::from("[grid]\n"));
    match rng.u8(..4) {
        0 => {
            let layout = ["odd-rows", "even-rows", "odd-columns", "even-columns"][rng.usize(..4)];
            grid += &format!("hex = '{layout}'\n");
            text = for_hexagons(&text, layout.ends_with("rows"));
        }
        1 => grid += "thin_walls = true\n",
        2 => text += &format!("[agent]\nsize = [{}, {}]\n", rng.u8(1..=2), rng.u8(1..=3)),
        _ => {}
    }
    if rng.bool() {
        grid += &format!("wrap = '{}'\n", ["left-right", "up-down", "both"][rng.usize(..3)]);
    }
    if rng.u8(..3) == 0 {
        grid += "floors = true\n";
        let more =
            ["", "", "cost = 2", "distance = [1, 2]", "distance = 'far'", "when = \"here != '.'\""][rng.usize(..6)];
        text += &format!("[moves.stairs]\ndirs = {{ 0 = 'next_floor', 1 = 'previous_floor' }}\n{more}\n");
        if text.contains("in_passing") && rng.bool() {
            text += "[forced.trapdoor]\ndirs = 'next_floor'\nwhen = \"here in 'a2'\"\n";
        }
    }
    text + &grid
}

fn for_hexagons(text: &str, shifts_rows: bool) -> String {
    let groups = ["'orthogonal'", "'diagonal'", "'knight'", "'diamond(2)'", "'square(1)'"];
    let offsets = ["[0, 2]", "[-3, 1]", "[40, 0]", "[0, 3]", "[3, 0]", "[0, -4]", "[2, 0]", "[0, -2]", "[-2, 0]"];
    let mut text = groups.iter().fold(text.to_owned(), |text, group| text.replace(group, "'around'"));
    text = offsets.iter().fold(text, |text, offset| text.replace(offset, "'down_left'"));
    text =
        ["1, 0", "0, 1", "-1, -1"].iter().fold(text, |text, at| text.replace(&format!("look({at})"), "look(up_right)"));
    let missing = if shifts_rows { ["up", "down"] } else { ["left", "right"] };
    let word = |piece: &str| {
        let word = piece.trim_end_matches(|c: char| !c.is_alphabetic());
        match missing.iter().position(|&name| name == word) {
            Some(nth) => piece.replace(word, ["up_left", "down_right"][nth]),
            None => piece.to_owned(),
        }
    };
    let lines = text.split_inclusive('\n').filter(|line| !line.starts_with("open_sides"));
    lines.flat_map(|line| line.split_inclusive(|c: char| !c.is_alphabetic() && !"_-".contains(c))).map(word).collect()
}

/// The map with the floors and thin walls that the rules ask for.
pub fn fitted(rng: &mut Rng, map: Map, rules: &Rules) -> Map {
    let is_even = |floors: &usize| map.rows().is_multiple_of(*floors);
    let floors = (1..=rng.usize(1..=4)).rfind(is_even).filter(|_| rules.grid().floors);
    let (map, share) = (map.with_floors(floors.unwrap_or(1)).unwrap(), rng.f64() * 0.25);
    if rules.grid().thin_walls { map.with_thin_walls(|_, _| rng.f64() < share) } else { map }
}
