//! Cases whose answers come from a separate implementation of the rule language, on every engine.

mod common;

use std::path::Path;

use gridwalk::{Map, Puzzle};
use serde_json::Value;

fn puzzle(case: &Value) -> Puzzle {
    let mut rules = common::rules(case["rules"].as_str().unwrap());
    for (name, value) in case["params"].as_object().into_iter().flatten() {
        rules = rules.with(name, value.to_string().trim_matches('"')).unwrap();
    }
    let rows: Vec<&str> = case["map"].as_array().unwrap().iter().map(|row| row.as_str().unwrap()).collect();
    let mut builder = Puzzle::builder(&Map::read(rows.join("\n").as_bytes(), Some(&rules)).unwrap(), &rules);
    let cell = |key: &str| serde_json::from_value::<(usize, usize)>(case[key].clone()).ok();
    builder = cell("from").into_iter().fold(builder, |builder, start| builder.start(start));
    builder = cell("to").into_iter().fold(builder, |builder, goal| builder.goal(goal));
    builder.build().unwrap_or_else(|error| panic!("{error}\n{case}"))
}

/// The topics that the language has. A case without one is about the first release.
const TOPICS: [&str; 3] = ["grid", "hazards", "pieces"];

fn run(file: &Path) -> usize {
    let (text, mut count) = (std::fs::read_to_string(file).unwrap(), 0);
    for line in text.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        if case["topic"].as_str().is_some_and(|topic| !TOPICS.contains(&topic)) {
            continue;
        }
        count += 1;
        for (engine, outcome) in common::outcomes(&puzzle(&case)) {
            let route = outcome.into_route().unwrap_or_else(|halt| panic!("{engine:?}: {halt}\n{line}"));
            let rounded = |cost: f64| format!("{cost:.6}");
            let found = route.as_ref().map(|route| rounded(route.cost().to_f64()));
            assert_eq!(found, case["cost"].as_f64().map(rounded), "{engine:?}: {line}");
            if let Some(word) = case["word"].as_str() {
                assert_eq!(route.and_then(|route| route.word()).as_deref(), Some(word), "{engine:?}: {line}");
            }
        }
    }
    count
}

#[test]
fn traps_and_generated_cases() {
    assert!(run(&common::data("cases.jsonl")) > 700);
    assert!(run(&common::data("additions.jsonl")) > 700);
}

#[test]
#[ignore = "needs GRIDWALK_SHARED"]
fn official_samples_too() {
    assert!(run(&common::shared("cases/cases.jsonl")) > 800);
    assert!(run(&common::shared("cases/additions.jsonl")) > 700);
}
