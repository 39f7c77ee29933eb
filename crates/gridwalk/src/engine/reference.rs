//! The engine that reads the rules directly. With budgets to skip states by, it is the general engine.
//!
//! Needs: nothing.
//! Exact because: it is Dijkstra's search, and every move is the interpreter's.
//! Cost: a hash lookup and the expressions of a move for each move tried; about 150 bytes a state.

use super::explorer::{Edge, Explorer, Packing, Purpose};
use super::{Answer, Engine, Input, Method, Solve, Tally, Wander};
use crate::Route;
use crate::abort::{Abort, Decline};
use crate::meter::Meter;

const MERIT: &str = "no faster engine takes these rules";

pub(crate) const GENERAL: Method<Solve> = Method {
    engine: Engine::General,
    merit: MERIT,
    accepts: |_, _| Ok(()),
    run: |input, _, meter| search(input, meter),
};

/// With many variables nearly every state has a mode of its own, and tables by mode would only be in the way.
pub(crate) const BEFORE_TABLES: Method<Solve> = Method {
    merit: "there are many variables, and a step is worked out once for those that it reads",
    accepts: |input, _| Decline::NotAhead.unless(has_many_modes(input) && !input.is_named),
    ..GENERAL
};

pub(crate) const WANDER_BEFORE_TABLES: Method<Wander> = Method { accepts: BEFORE_TABLES.accepts, ..GENERAL_WANDER };

fn has_many_modes(input: Input) -> bool {
    input.world.file().vars.len() >= 4 && Packing::new(input).is_some_and(|packing| packing.bits >= 24)
}

pub(crate) const GENERAL_WANDER: Method<Wander> = Method {
    engine: Engine::General,
    merit: MERIT,
    accepts: GENERAL.accepts,
    run: |input, _, meter, tally| wander(input, meter, tally),
};

pub(crate) const REFERENCE: Method<Solve> = Method {
    engine: Engine::Reference,
    merit: "it was asked for",
    accepts: |input, _| input.only_if_ahead(false),
    run: |input, _, meter| search(input.unaided(), meter),
};

pub(crate) const REFERENCE_WANDER: Method<Wander> = Method {
    engine: Engine::Reference,
    merit: REFERENCE.merit,
    accepts: REFERENCE.accepts,
    run: |input, _, meter, tally| wander(input.unaided(), meter, tally),
};

fn search(input: Input, meter: &mut Meter) -> Result<Answer, Abort> {
    let is_alphabetical = input.world.file().alphabetical;
    let purpose = if is_alphabetical { Purpose::AllBestRoutes } else { Purpose::AnyBestRoute };
    let mut explorer = Explorer::new(input, purpose, meter)?;
    let mut wins = Vec::new();
    while let Some(number) = explorer.pop(meter)? {
        let record = explorer.record(number);
        if wins.first().is_some_and(|&win| record.cost > explorer.record(win).cost) {
            break;
        }
        meter.lower_bound = meter.lower_bound.max(record.cost);
        match record.is_won {
            true if is_alphabetical => wins.push(number),
            true => return Ok(Answer::Route(explorer.route_to(number))),
            false => explorer.expand(number, meter)?,
        }
    }
    Ok(first_word(&mut explorer, wins).map_or(Answer::NoRoute(None), Answer::Route))
}

fn wander(input: Input, meter: &mut Meter, tally: &mut Tally) -> Result<(), Abort> {
    let mut explorer = Explorer::new(input, Purpose::Wander, meter)?;
    while let Some(number) = explorer.pop(meter)? {
        let record = explorer.record(number);
        tally.note(record.cell as usize, &explorer.mode(number), record.cost, meter)?;
        explorer.expand(number, meter)?;
    }
    Ok(())
}

/// Spells the first word letter by letter, following all the states that the letters so far can lead to.
fn first_word(explorer: &mut Explorer, wins: Vec<u32>) -> Option<Route> {
    let mut edges = std::mem::take(&mut explorer.edges);
    let cost = |number: u32| explorer.record(number).cost;
    edges.retain(|edge| cost(edge.from) + explorer.legs.get(edge.leg).cost == cost(edge.to));
    explorer.edges = edges;
    let leads_to_win = explorer.leading_to(wins);
    explorer.edges.retain(|edge| leads_to_win[edge.to as usize]);
    explorer.edges.sort_unstable_by_key(|edge| edge.from);
    let leaving = |from: u32| {
        let later = &explorer.edges[explorer.edges.partition_point(|edge| edge.from < from)..];
        later.iter().take_while(move |edge| edge.from == from)
    };
    let label = |edge: &Edge| explorer.legs.get(edge.leg).choice.label;

    let is_first = |&number: &u32| leads_to_win[number as usize] && explorer.record(number).start.is_some();
    let mut current: Vec<u32> = (0..explorer.records.len() as u32).filter(is_first).collect();
    let mut taken: Vec<Vec<Edge>> = Vec::new();
    let mut number = loop {
        if let Some(&win) = current.iter().find(|&&number| explorer.record(number).is_won) {
            break win;
        }
        let options = || current.iter().flat_map(|&from| leaving(from));
        let letter = options().map(label).min()?;
        let mut spelled: Vec<Edge> = options().filter(|edge| label(edge) == letter).copied().collect();
        spelled.sort_unstable_by_key(|edge| edge.to);
        spelled.dedup_by_key(|edge| edge.to);
        current = spelled.iter().map(|edge| edge.to).collect();
        taken.push(spelled);
    };
    let mut order = Vec::with_capacity(taken.len());
    for spelled in taken.iter().rev() {
        let edge = spelled.iter().find(|edge| edge.to == number)?;
        order.push(edge.leg);
        number = edge.from;
    }
    order.reverse();
    Some(explorer.route_from(number, order))
}
