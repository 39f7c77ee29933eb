//! Puts into words why there is no route, as far as that is cheap to know.

use gridwalk_text::count;

use crate::Puzzle;
use crate::cost::TOO_DEAR;
use crate::meter::Meter;
use crate::relax::pocket;
use crate::search::task::{Aids, Answer, Task};
use crate::world::Ending;

/// `known` is the method's own reason. What is wrong at the very start or goal comes before it.
pub(super) fn why_not(puzzle: &Puzzle, known: Option<String>, meter: &mut Meter) -> String {
    let (world, map) = (&*puzzle.world, puzzle.map());
    if let Some(reason) = lost_at_once(puzzle, meter) {
        return reason;
    }
    if puzzle.goals().all(|goal| !world.may_stand_on(goal)) {
        return match puzzle.goals.only(map) {
            Some(goal) => world.describe_ground("goal", goal),
            None => "no goal can be stood on".to_owned(),
        };
    }
    let in_pocket = || match pocket::solve(Task::new(puzzle, Aids::Proofs), meter) {
        Ok(Answer::NoRoute(reason)) => reason,
        _ => None,
    };
    if let Some(reason) = known.or_else(in_pocket) {
        return reason;
    }
    let limit = world.file().scale.cost(world.limit);
    match world.exact_moves {
        _ if world.limit < TOO_DEAR => {
            format!("no route reaches the goal within the limit, at a cost of {limit} or less")
        }
        Some(moves) => format!("no route reaches the goal in exactly {}", count(moves, "move")),
        None if world.file().goal_when.is_some() => {
            "no route reaches the goal in a state where its `when` holds".to_owned()
        }
        None if !world.hazards.is_empty() => "no route reaches the goal without being caught".to_owned(),
        None if !puzzle.compiled.budgets().is_empty() => {
            let var = puzzle.compiled.budgets()[0].var;
            let (name, value) = (&world.file().vars[var].name, world.first_mode[var]);
            format!("the goal is cut off: no sequence of legal moves reaches it, starting with {name} = {value}")
        }
        None => "the goal is cut off: no sequence of legal moves reaches it".to_owned(),
    }
}

fn lost_at_once(puzzle: &Puzzle, meter: &mut Meter) -> Option<String> {
    let (world, start) = (&puzzle.world, puzzle.starts.only(puzzle.map())?);
    let Ending::Lost(loss) = world.open(start, puzzle.goals_after(0), meter, |_, _| {}).ok()? else { return None };
    let when = if world.enter(start).ok()?.is_ok() { "lost before the first move: " } else { "" };
    Some(format!("{when}{}", world.describe_loss(start, 0, loss)))
}
