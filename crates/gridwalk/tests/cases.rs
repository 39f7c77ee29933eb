//! Cases whose answers come from a separate implementation of the rule language, by every method.

mod common;

use std::path::Path;

use gridwalk::{Engine, Map, Options, Puzzle, ReachOptions, Solver};
use serde_json::{Value, json};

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

/// The puzzle with the least or most of a parameter, where the case asks for that; `None` if no value will do.
fn at_extreme(puzzle: Puzzle, case: &Value) -> Option<Puzzle> {
    let Some((name, range)) = case["range"].as_str().and_then(|range| range.split_once('=')) else {
        return Some(puzzle);
    };
    let (first, last) = range.split_once("..").unwrap();
    let (range, mut solver) = (first.parse().unwrap()..=last.parse().unwrap(), Solver::default());
    let (found, expected) = match case.get("least") {
        Some(least) => (solver.least(&puzzle, name, range).unwrap(), least),
        None => (solver.most(&puzzle, name, range).unwrap(), &case["most"]),
    };
    let answer = found.as_ref().map(|found| (found.value, found.route.cost().to_f64()));
    assert_eq!(answer, expected.as_i64().zip(case["cost"].as_f64()), "{case}");
    found.map(|found| found.puzzle)
}

fn ask(puzzle: &Puzzle, case: &Value, engine: Engine) {
    let solver = &mut Solver::new(Options::default().engine(engine));
    let exact = ReachOptions::default().exact(true);
    for (question, expected) in case.as_object().unwrap() {
        let answer = match question.as_str() {
            "routes" => json!(solver.count(puzzle).unwrap().to_string()),
            "cells" => {
                let cells: Vec<_> = solver.cells(puzzle).unwrap().iter().map(|cell| [cell.row, cell.col]).collect();
                if expected.is_number() { json!(cells.len()) } else { json!(cells) }
            }
            "reach" => json!(solver.reach_with(puzzle, &exact).unwrap().count()),
            "passing" => json!(solver.reach_with(puzzle, &exact.clone().passing(true)).unwrap().count()),
            _ => continue,
        };
        assert_eq!(&answer, expected, "{question} by {engine:?}: {case}");
    }
}

fn run(file: &Path) -> usize {
    let (text, mut count) = (std::fs::read_to_string(file).unwrap(), 0);
    for line in text.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        count += 1;
        let Some(puzzle) = at_extreme(puzzle(&case), &case) else { continue };
        if case["topic"] == "questions" {
            [Engine::Auto, Engine::Reference].into_iter().for_each(|engine| ask(&puzzle, &case, engine));
        }
        for (engine, outcome) in common::outcomes(&puzzle) {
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
