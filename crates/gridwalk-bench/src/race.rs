//! One family's cases, with all three contenders.

use std::time::Duration;

use crate::problems::Family;
use crate::timing::{self, figure, geometric_mean, least, millis};

/// Prints a row for each case, and returns the family's row of the summary. Without `patience` the crate is not run.
pub fn run(family: &Family, is_full: bool, patience: Option<Duration>, only: &str) -> String {
    let (mut against_expert, mut on_hard, mut against_peer, mut over_all) = (Vec::new(), Vec::new(), Vec::new(), "");
    for case in (family.cases)(is_full).into_iter().filter(|case| case.name.contains(only)) {
        let (map, rules) = (case.grid.map(), (family.rules)(case.budget));
        let ours = timing::measure(|| timing::solve(&map, &rules));
        let expert = timing::measure(|| (family.expert)(&case.grid, case.budget).map(u64::from));
        let ((cost, method), ratio) = (ours.answer, expert.time.div_duration_f64(ours.time));
        assert_eq!(expert.answer, cost, "the expert disagrees");
        let shown = cost.map_or("none".to_owned(), |cost| cost.to_string());
        let times = [millis(ours.time), millis(expert.time), figure(ratio)].join(" | ");
        print!("| {} {} | {shown} | {method} | {times} |", family.name, case.name);
        against_expert.push(ratio);
        on_hard.extend(case.is_hard.then_some(ratio));
        let Some(patience) = patience.filter(|_| case.has_peer) else {
            println!(" |");
            continue;
        };
        let peer = (family.peer)(&case, patience);
        assert!(peer.iter().all(|(peer, _)| peer.answer == cost), "the pathfinding crate disagrees");
        let (time, search, over) = peer.map_or((patience, "all", "over "), |(peer, search)| (peer.time, search, ""));
        println!(" {over}{} ({search}) |", figure(time.div_duration_f64(ours.time)));
        against_peer.push(time.div_duration_f64(ours.time));
        over_all = over_all.max(over);
    }
    let expert = [geometric_mean(&against_expert), geometric_mean(&on_hard), least(&against_expert)].map(figure);
    let peer = match against_peer[..] {
        [] => "|".to_owned(),
        _ => format!("{over_all}{} | {}", figure(geometric_mean(&against_peer)), figure(least(&against_peer))),
    };
    format!("| {} | {} | {peer} |", family.name, expert.join(" | "))
}
