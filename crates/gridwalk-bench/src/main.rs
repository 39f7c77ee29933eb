//! The benchmark. It prints the Markdown tables of the manual's page on performance.

mod by_hand;
mod changes;
mod extras;
mod grid;
mod octile;
mod peer;
mod points;
mod problems;
mod questions;
mod race;
mod sokoban;
mod startup;
mod timing;

use std::path::PathBuf;
use std::time::Duration;

use clap::Parser;

/// Times gridwalk beside the pathfinding crate and experts' searches, on one thread, and checks every answer
#[derive(Parser)]
struct Args {
    /// Only these parts: a family's name, changes, small, questions, by-hand, octile, sokoban, copies, growth, reading or startup
    parts: Vec<String>,
    /// Give the crate longer, and run the slowest cases too
    #[arg(long)]
    full: bool,
    /// Leave the other crates out, as when profiling
    #[arg(long)]
    no_crate: bool,
    /// Only the cases whose name has this in it
    #[arg(long, value_name = "TEXT", default_value = "")]
    only: String,
    /// A folder of Moving AI .map and .map.scen files, for the octile part
    #[arg(long, value_name = "FOLDER")]
    scenarios: Option<PathBuf>,
    /// A pack of levels, for the sokoban part
    #[arg(long, value_name = "FILE")]
    sokoban: Option<PathBuf>,
    /// The gridwalk command, for the by-hand and startup parts
    #[arg(long, value_name = "FILE")]
    command: Option<PathBuf>,
    /// The growth part starts a process with this for each shape and size
    #[arg(long, hide = true, num_args = 2)]
    shape: Vec<usize>,
    /// The by-hand part starts a process with this for each input
    #[arg(long, hide = true)]
    by_hand: Option<PathBuf>,
}

fn heading(columns: &[&str]) {
    println!("\n| {} |\n|---|{}", columns.join(" | "), "--:|".repeat(columns.len() - 1));
}

fn main() {
    let args = Args::parse();
    if let [shape, size] = args.shape[..] {
        return extras::solve_shape(shape, size as i32);
    }
    if let Some(input) = &args.by_hand {
        return by_hand::answer(input).expect("the input can be read");
    }
    let is_wanted = |part: &str| args.parts.is_empty() || args.parts.iter().any(|wanted| wanted == part);
    let families: Vec<_> = problems::FAMILIES.iter().filter(|family| is_wanted(family.name)).collect();
    if !families.is_empty() {
        heading(&["case", "cost", "method", "gridwalk ms", "expert ms", "× expert", "× crate"]);
        let patience = (!args.no_crate).then_some(Duration::from_secs(if args.full { 5 } else { 1 }));
        let summary: Vec<_> =
            families.iter().map(|family| race::run(family, args.full, patience, &args.only)).collect();
        heading(&["family", "× expert", "on hard cases", "at worst", "× crate", "at worst"]);
        println!("{}", summary.join("\n"));
    }
    if is_wanted("changes") {
        heading(&changes::heading());
        changes::run();
    }
    if is_wanted("small") {
        heading(&["rules", "states", "µs a level"]);
        changes::small_levels();
    }
    if is_wanted("questions") {
        heading(&["question", "gridwalk ms", "expert ms", "× expert"]);
        questions::run(&args.only);
    }
    if is_wanted("by-hand") {
        heading(&["gravity", "gridwalk ms", "by hand ms", "× by hand"]);
        by_hand::run(args.command.as_deref()).expect("the command can be started");
    }
    if let Some(folder) = args.scenarios.as_ref().filter(|_| is_wanted("octile")) {
        heading(&["map", "queries", "gridwalk ms", "crate ms", "× crate"]);
        octile::run(folder, !args.no_crate);
    }
    if let Some(pack) = args.sokoban.as_ref().filter(|_| is_wanted("sokoban")) {
        heading(&["sokoban", "pushes", "gridwalk ms", "crate ms"]);
        sokoban::run(pack, cfg!(feature = "soukoban") && !args.no_crate);
    }
    if is_wanted("copies") {
        heading(&["copy of", "time over the original's", "worst case"]);
        extras::copies();
    }
    if is_wanted("growth") {
        heading(&["shape", "cells", "method", "ms", "× time of a tenth", "peak MiB", "× memory of a tenth"]);
        extras::growth();
    }
    if is_wanted("reading") {
        heading(&["text", "MB/s"]);
        extras::reading();
    }
    if let Some(command) = args.command.as_ref().filter(|_| is_wanted("startup")) {
        heading(&["process", "ms", "× empty"]);
        startup::run(command).expect("rustc and the command can be started");
    }
}
