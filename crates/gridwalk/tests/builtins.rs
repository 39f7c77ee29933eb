//! Each built-in rule file, with its example map and with the other usual spellings of a map.

mod common;

use gridwalk::{Cell, Map, Puzzle, Rules};

const COSTS: [(&str, &str); 19] = [
    ("maze", "18"),
    ("gravity", "5"),
    ("horse", "17"),
    ("exact-walk", "9"),
    ("break-walls", "16"),
    ("keys", "32"),
    ("ice", "5"),
    ("turns", "54"),
    ("octile", "18.656854248"),
    ("platformer", "13"),
    ("terrain", "11.25"),
    ("weights", "12.75"),
    ("moving-ai", "6.828427124"),
    ("hex", "13"),
    ("floors", "20"),
    ("fire", "16"),
    ("guards", "15"),
    ("sokoban", "8"),
    ("robots", "9"),
];

fn example(name: &str) -> String {
    std::fs::read_to_string(format!("{}/../../examples/{name}.txt", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[track_caller]
fn assert_costs(name: &str, map: &str, cost: &str) {
    let rules = Rules::builtin(name).unwrap();
    let map = Map::read(map.as_bytes(), Some(&rules)).unwrap();
    for (method, outcome) in common::outcomes(&Puzzle::new(&map, &rules).unwrap()) {
        assert_eq!(outcome.route().map(|route| route.cost().to_string()).as_deref(), Some(cost), "{name} {method:?}");
    }
}

#[test]
fn each_solves_its_example() {
    assert!(Rules::builtin_names().eq(COSTS.map(|(name, _)| name)));
    COSTS.iter().for_each(|(name, cost)| assert_costs(name, &example(name), cost));
}

#[test]
fn zero_and_one_are_floor_and_wall_unless_they_are_costs() {
    for (name, cost) in
        COSTS.into_iter().filter(|(name, _)| !["terrain", "weights", "moving-ai", "sokoban"].contains(name))
    {
        assert_costs(name, &example(name).replace('.', "0").replace('#', "1"), cost);
    }
}

#[test]
fn each_takes_s_and_g() {
    assert_costs("gravity", &example("gravity").replace('C', "S").replace('D', "G"), "5");
    assert_costs("exact-walk", &example("exact-walk").replace('E', "G"), "9");
    for (name, _) in COSTS.into_iter().filter(|(name, _)| !["moving-ai", "sokoban"].contains(name)) {
        let level = common::puzzle(&Rules::builtin(name).unwrap(), ".G.\n.S.");
        assert!(level.starts().eq([(1, 1).into()]) && level.goals().eq([(0, 1).into()]), "{name}");
    }
}

#[test]
fn an_unmarked_map_runs_from_corner_to_corner() {
    for (name, cost) in COSTS.into_iter().filter(|(name, _)| ["maze", "horse", "break-walls", "turns"].contains(name)) {
        assert_costs(name, &example(name).replace(['S', 'G'], "."), cost);
    }
}

#[test]
fn floors_are_joined_anywhere_or_only_by_stairs() {
    let cost = |stairs: bool| {
        let rules = Rules::builtin("floors").unwrap().with("STAIRS", stairs).unwrap();
        common::cost(&Puzzle::new(&Map::read(b"SH.H\n\nG..H", Some(&rules)).unwrap(), &rules).unwrap()).unwrap()
    };
    assert_eq!([cost(false), cost(true)], ["1", "7"]);
}

#[test]
fn from_land_the_water_of_moving_ai_is_the_wall_of_octile() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..200 {
        let symbol =
            |cell: Cell| if cell == Cell::new(0, 0) { '.' } else { rng.choice(['.', '.', '.', 'W', '@']).unwrap() };
        let map = Map::from_fn(4, 5, symbol).unwrap();
        let cost = |name| common::cost(&Puzzle::new(&map, &Rules::builtin(name).unwrap()).unwrap());
        assert_eq!(cost("moving-ai"), cost("octile"), "{map}");
    }
}
