//! One search for a run of queries with the same start, or the same goal. Each takes it up where the last left off.

use std::sync::{Arc, Weak};

use super::{Outset, Quest, Search};
use crate::Cell;
use crate::abort::{Abort, Decline};
use crate::engine::parts::Goals;
use crate::engine::{Answer, Engine, Input, Method, SharedEnd, Solve, Workshop};
use crate::meter::Meter;
use crate::world::World;

pub(crate) const SHARED: Method<Solve> = Method {
    engine: Engine::Field,
    merit: "the queries before it have the same start or goal, so one search serves them all",
    accepts,
    run,
};

fn accepts(input: Input, meter: &mut Meter) -> Result<(), Abort> {
    input.only_if_ahead(input.history.shared_end.is_some())?;
    super::accepts(input, meter)?;
    Decline::FreeStep.unless(input.compiled.tariff(meter)?.cheapest > 0 || !input.needs_route)
}

#[derive(Default)]
struct Memory {
    search: Search,
    /// What the search has been going from.
    source: Option<(Weak<World>, SharedEnd, Cell)>,
}

fn run(input: Input, workshop: &mut Workshop, meter: &mut Meter) -> Result<Answer, Abort> {
    let (Some(end), Some([start, goal])) = (input.history.shared_end, input.puzzle.only_ends()) else {
        return Err(Decline::NotAhead.into());
    };
    let (outset, Memory { search, source }) = (Outset::new(input, meter)?, workshop.scratch.get());
    if outset.starts.is_empty() {
        return Ok(Answer::NoRoute(None));
    }
    let ([from, to], padded) =
        (if end == SharedEnd::Goal { [goal, start] } else { [start, goal] }, outset.board.padded);
    let world = Arc::downgrade(&input.puzzle.world);
    // A search that is cut short is in no state to be taken up again.
    if !source.take().is_some_and(|(known, known_end, cell)| known.ptr_eq(&world) && (known_end, cell) == (end, from)) {
        let quest = if end == SharedEnd::Goal { Quest::CostsTo } else { Quest::CostsFrom };
        search.reset(outset.tariff, padded.size, &[padded.pos(from)], quest);
    }
    let found = outset.spread(search, &Goals::One(padded.pos(to)), meter)?;
    *source = Some((world, end, from));
    Ok(outset.answer(search, found))
}
