//! The fewest pushes for each level of a pack, beside the `soukoban` crate's push-optimal A*.

use std::path::Path;
use std::time::Duration;

use cpu_time::ThreadTime;
use gridwalk::{Map, Options, Puzzle, Rules, Solver, TextReader};

use crate::timing::{figure, millis};

const PATIENCE: Duration = Duration::from_secs(10);

/// The pushes and the time that they took to find, unless that was too long.
type Solved = Option<(u64, Duration)>;

pub fn run(pack: &Path, has_peer: bool) {
    let (rules, text) =
        (Rules::builtin("sokoban").expect("it is built in"), std::fs::read(pack).expect("the pack can be read"));
    let levels = TextReader::new(Some(&rules)).read(&text).expect("the pack is text");
    let (mut solved, mut totals, mut least) = ([0; 2], [Duration::ZERO; 2], f64::INFINITY);
    for (number, level) in (1..).zip(&levels) {
        let map = level.map.as_ref().expect("each level can be read");
        let both = [ours(map, &rules), has_peer.then(|| theirs(map)).flatten()];
        solved = [0, 1].map(|side| solved[side] + usize::from(both[side].is_some()));
        if let [Some((pushes, ours)), Some((their_pushes, theirs))] = both {
            assert_eq!(pushes, their_pushes, "the crate disagrees on level {number}");
            (totals, least) = ([totals[0] + ours, totals[1] + theirs], least.min(theirs.div_duration_f64(ours)));
        }
        if both.iter().take(1 + usize::from(has_peer)).any(|solved| solved.is_none_or(|(_, time)| time > PATIENCE / 50))
        {
            let [ours, theirs] = both.map(|solved| solved.map_or("none".to_owned(), |(_, time)| millis(time)));
            println!(
                "| level {number} | {} | {ours} | {theirs} |",
                both[0].or(both[1]).map_or(String::new(), |(pushes, _)| pushes.to_string())
            );
        }
    }
    println!("| levels solved, of {} | | {} | {} |", levels.len(), solved[0], solved[1]);
    println!("| all that both solve | | {} |", totals.map(millis).join(" | "));
    println!("\n× crate: {} in all, {} at worst", figure(totals[1].div_duration_f64(totals[0])), figure(least));
}

fn ours(map: &Map, rules: &Rules) -> Solved {
    let (began, mut solver) = (ThreadTime::now(), Solver::new(Options::default().timeout(PATIENCE)));
    let report = solver.solve(&Puzzle::new(map, rules).expect("the level fits the rules"));
    Some((report.outcome.route()?.cost().to_whole()?, began.elapsed()))
}

#[cfg(not(feature = "soukoban"))]
fn theirs(_: &Map) -> Solved {
    None
}

#[cfg(feature = "soukoban")]
fn theirs(map: &Map) -> Solved {
    use std::sync::mpsc;

    use soukoban::solver::{Algorithm, Strategy};

    let (map, began) = (map.to_string().parse().expect("the crate can read the level"), ThreadTime::now());
    let (solver, (finished, waiting)) =
        (&soukoban::solver::Solver::new(map, Strategy::PushOptimal), mpsc::channel::<()>());
    std::thread::scope(|scope| {
        scope.spawn(move || (waiting.recv_timeout(PATIENCE), solver.request_stop()));
        let actions = solver.search(Algorithm::AStar).ok();
        drop(finished);
        Some((actions?.shifts() as u64, began.elapsed()))
    })
}
