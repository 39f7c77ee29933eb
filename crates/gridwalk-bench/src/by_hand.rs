//! Gravity against the usual contest solution: in one process, and as whole processes that read a judge's input.

use std::io;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use crate::grid::Grid;
use crate::problems::gravity;
use crate::timing::{self, figure, millis};

const RUNS: usize = 11;

pub fn run(command: Option<&Path>) -> io::Result<()> {
    let (folder, rules) = (tempfile::tempdir()?, (gravity::FAMILY.rules)(0));
    for case in (gravity::FAMILY.cases)(false) {
        let map = case.grid.map();
        let (times, how) = if case.grid.rows <= 500 {
            let (ours, theirs) =
                (timing::measure(|| timing::solve(&map, &rules).0), timing::measure(|| gravity::by_hand(&case.grid)));
            assert_eq!(ours.answer, theirs.answer.map(u64::from), "the usual solution disagrees");
            ([ours.time, theirs.time], "in process")
        } else if let Some(command) = command {
            let input = folder.path().join("input");
            std::fs::write(&input, format!("{} {}\n{map}", map.rows(), map.cols()))?;
            let mut contenders = [Command::new(command), Command::new(std::env::current_exe()?)];
            contenders[0].args(["judge", "boj-5827"]).arg(&input);
            contenders[1].arg("--by-hand").arg(&input);
            let (mut times, mut answers) = ([Vec::new(), Vec::new()], Vec::new());
            for turn in 0..2 * RUNS {
                let began = Instant::now();
                answers.push(contenders[turn % 2].output()?.stdout);
                times[turn % 2].push(began.elapsed());
            }
            assert!(
                answers.iter().all(|answer| !answer.is_empty() && *answer == answers[0]),
                "the usual solution disagrees"
            );
            (times.map(|mut times| *times.select_nth_unstable(RUNS / 2).1), "whole process")
        } else {
            continue;
        };
        let ratio = figure(times[1].div_duration_f64(times[0]));
        println!("| {}, {how} | {} | {ratio} |", case.name, times.map(millis).join(" | "));
    }
    Ok(())
}

/// The usual solution as a program.
pub fn answer(input: &Path) -> io::Result<()> {
    let text = std::fs::read_to_string(input)?;
    let rows: Vec<&[u8]> = text.lines().skip(1).map(str::as_bytes).collect();
    let grid = Grid::of(rows.len() as i32, rows[0].len() as i32, rows.concat());
    println!("{}", gravity::by_hand(&grid).map_or(-1, i64::from));
    Ok(())
}
