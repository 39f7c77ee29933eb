//! The engine that reads the rules directly. With budgets to skip states by, it is the general engine.
//!
//! Needs: nothing.
//! Exact because: it is Dijkstra's search, and every move is the interpreter's.
//! Cost: a hash lookup and the expressions of a move for each move tried; about 100 bytes a state.

use super::explorer::{BestRoutes, Explorer, Packing, Purpose};
use super::{Answer, Engine, Input, Method, Solve, Tally, Wander, flat};
use crate::Route;
use crate::abort::{Abort, Decline};
use crate::meter::Meter;

const BYTES_A_STATE: u64 = 100;

const MERIT: &str = "no faster engine takes these rules";

pub(crate) const GENERAL: Method<Solve> = Method {
    engine: Engine::General,
    merit: MERIT,
    accepts: |_, _| Ok(()),
    run: |input, _, meter| search(input, meter),
};

/// With many variables nearly every state has a mode of its own, and tables by mode would only be in the way.
pub(crate) const BEFORE_TABLES: Method<Solve> = Method {
    merit: "there are many variables, too many for a table of their combinations",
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

/// Whether `general` is sure to reach the memory limit, given that this engine has reached it after so many states.
/// `pieces` visits no more states than `general` and holds less for each, but cannot skip any by a budget.
pub(crate) fn would_run_out_too(input: Input, engine: Engine, states: u64, meter: &Meter) -> bool {
    match engine {
        Engine::General => true,
        Engine::Pieces => input.budgets.is_empty() && states.saturating_mul(BYTES_A_STATE) > meter.max_memory() as u64,
        _ => false,
    }
}

fn search(input: Input, meter: &mut Meter) -> Result<Answer, Abort> {
    let is_alphabetical = input.world.file().alphabetical;
    let purpose = if is_alphabetical { Purpose::AllBestRoutes } else { Purpose::AnyBestRoute };
    let route = explore(input, purpose, meter, |explorer, meter| match is_alphabetical {
        true => Ok(BestRoutes::find(explorer, meter)?.and_then(|routes| routes.first_word())),
        false => any_best_route(explorer, meter),
    })?;
    Ok(route.map_or(Answer::NoRoute(None), Answer::Route))
}

/// Where `flat` accepts, it has just given up on the tables, so they are not tried again.
fn explore<'a, T>(
    input: Input<'a>,
    purpose: Purpose,
    meter: &mut Meter,
    mut work: impl FnMut(Explorer<'a>, &mut Meter) -> Result<T, Abort>,
) -> Result<T, Abort> {
    match (flat::WHOLE.accepts)(input, meter) {
        Ok(()) => work(Explorer::interpreting(input, purpose, meter)?, meter),
        Err(_) => Explorer::run(input, purpose, meter, work),
    }
}

fn any_best_route(mut explorer: Explorer, meter: &mut Meter) -> Result<Option<Route>, Abort> {
    while let Some(number) = explorer.pop(meter)? {
        meter.lower_bound = meter.lower_bound.max(explorer.record(number).cost);
        if explorer.record(number).is_won {
            return Ok(Some(explorer.route_to(number)));
        }
        explorer.expand(number, meter)?;
    }
    Ok(None)
}

fn wander(input: Input, meter: &mut Meter, tally: &mut Tally) -> Result<(), Abort> {
    explore(input, Purpose::Wander { is_exact: false }, meter, |mut explorer, meter| {
        while let Some(number) = explorer.pop(meter)? {
            let record = explorer.record(number);
            tally.note(record.cell as usize, &explorer.mode(number), record.cost, meter)?;
            explorer.expand(number, meter)?;
        }
        Ok(())
    })
}
