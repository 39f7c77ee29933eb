//! A* over states with pieces, packed into one table.
//!
//! Needs: no `exact_moves` or alphabetical ties, and costs that fit in 32 bits.
//! Exact because: any route is a series of strolls and other moves, and only the states after the others are kept.
//! The bounds never overestimate, and what `proofs` rules out can be left out of some cheapest route.
//! Cost: a flood of the agent's part of the map for each state; at most 64 bytes a state for 16 pieces on 255 × 256 cells.

mod game;
mod links;
mod open;
mod position;
mod proofs;
mod quick;
mod sites;
mod states;
mod table;

use std::collections::BTreeMap;

use game::Game;
use open::{Due, Open};
use proofs::Proofs;
use sites::{Deed, Site};
use states::States;

use super::{Answer, Engine, Input, Method, Solve, Workshop};
use crate::Cell;
use crate::abort::{Abort, Decline};
use crate::cost::{self, Units};
use crate::feature::Feature;
use crate::meter::Meter;
use crate::route::{Leg, Legs, Opening};

/// Two costs up to this add up in 32 bits.
const DEAREST: Units = (1 << 31) - 1;

pub(crate) const WHOLE: Method<Solve> = Method {
    engine: Engine::Pieces,
    merit: "there are pieces, so states are packed into one table and pruned by what the rules prove",
    accepts,
    run,
};

fn accepts(input: Input, _: &mut Meter) -> Result<(), Abort> {
    use Feature::*;
    input.only_if_ahead(input.features.has(Pieces))?;
    input.features.within(&[
        Variables,
        Heading,
        Pickups,
        Consumables,
        Forced,
        Distances,
        Far,
        Twins,
        OpenSides,
        Steering,
        Here,
        Looks,
        Near,
        GoalGuard,
        Hexagons,
        Wrap,
        Floors,
        ThinWalls,
        Time,
        FixedHazards,
        Spreading,
        Patrols,
        FickleHazards,
        Pieces,
    ])?;
    Decline::NoPieces.unless(input.features.has(Pieces))
}

struct Search<'a> {
    game: Game<'a>,
    proofs: Proofs,
    open: Open,
}

fn run(input: Input, _: &mut Workshop, meter: &mut Meter) -> Result<Answer, Abort> {
    let (world, goals) = (input.world, &input.puzzle.goals);
    meter.afford(world.map.len().saturating_mul(32))?;
    world.wind_up(meter)?;
    let mut game = Game::new(world, goals);
    let (mut proofs, count) = (Proofs::new(input, &game.translator, meter)?, world.all_piece_slots().len());
    let states = States::new(world.map.len(), count, game.translator.has_rest(), game.sites.stroll_cost == Some(0));
    let (mut open, mut starts) = (Open::new(states, input.limit), BTreeMap::new());
    for start in input.puzzle.starts() {
        if let Some((agent, is_won)) = world.open(start, Some(goals), meter, |_, _| {})?.survivor() {
            let (cost, position) = (agent.cost, game.translator.position(agent));
            open.states.make_room(1, || 64 * starts.len(), meter)?;
            let number = open.offer((position.view(), is_won), cost, None, || proofs.bound(position.view()))?;
            starts.extend(number.map(|number| (number, start)));
        }
        meter.tick()?;
    }
    let mut search = Search { game, proofs, open };
    while let Some(due @ Due { number, bound, .. }) = search.open.pop() {
        meter.lower_bound = meter.lower_bound.max(bound);
        if search.open.states.is_won(number) {
            return if input.needs_route { search.answer(number, &starts, meter) } else { Ok(Answer::Cost(bound)) };
        }
        search.expand(due, meter)?;
    }
    Ok(Answer::NoRoute(None))
}

impl Search<'_> {
    fn expand(&mut self, Due { number, bound, is_again }: Due, meter: &mut Meter) -> Result<(), Abort> {
        let Search { game, proofs, open } = self;
        game.set(|position| open.states.load(number, position));
        let strolls_freely = game.sites.stroll_cost == Some(0) && !game.sites.has_one_way;
        if strolls_freely && !is_again && open.states.siblings(number).any(|agent| game.table.reaches(agent)) {
            return meter.work(game.table.reach.len());
        }
        game.bytes_elsewhere = open.bytes() + proofs.bytes();
        if proofs.may_win(&game.table) {
            game.add_win()?;
        }
        let (paid, mut later, mut fresh) = (Units::from(open.states.cost(number)), None, 0);
        // Most sequels with a higher bound are never needed, and finding them again takes less time than keeping them.
        let is_partial = proofs.are_quick() && game.table.reach.len() == 1;
        let mut is_due = |cost: Units, left: Option<Units>| {
            let Some(left) = left else { return false };
            if cost + left > bound {
                later = later.into_iter().chain([(cost + left, left)]).min();
            }
            cost + left == bound || (!is_again && cost + left < bound)
        };
        if is_partial {
            // The agent stays where it is while it sends a piece, so that bound is known before the move is made.
            let left = proofs.bound(game.table.position.view());
            let is_wanted =
                |site: &Site| !matches!(site.deed, Deed::By(_)) || is_due(paid + Units::from(site.cost), left);
            game.add_moves(is_wanted, meter)?;
        } else {
            let corral = proofs.corral(&game.table);
            game.add_moves(|site| corral.is_none_or(|pieces| pieces.contains(&site.to)), meter)?;
        }
        proofs.take_up(&game.table);
        let queued = open.queue_bytes();
        open.states.make_room(game.sequels.len(), || game.bytes() + proofs.bytes() + queued, meter)?;
        for (index, sequel) in game.sequels.iter().enumerate() {
            let (position, cost) = (game.position(index), cost::add(paid, game.cost(sequel)));
            if is_partial && !is_due(cost, sequel.is_won.then_some(0).or_else(|| proofs.bound(position))) {
                continue;
            }
            if sequel.is_won || !proofs.is_hopeless(position, &game.table.position.pieces) {
                fresh += open
                    .offer((position, sequel.is_won), cost, Some(number), || proofs.bound(position))?
                    .map_or(0, |_| 1);
                meter.weigh(|| open.bytes() + game.bytes() + proofs.bytes())?;
            }
        }
        later.into_iter().for_each(|later| open.put_off(number, later));
        meter.visit_many(fresh, || open.bytes() + game.bytes() + proofs.bytes())
    }

    /// Makes each move to a win again, since no state keeps the one that led to it.
    fn answer(&mut self, mut number: u32, starts: &BTreeMap<u32, Cell>, meter: &mut Meter) -> Result<Answer, Abort> {
        let (game, states) = (&mut self.game, &self.open.states);
        let (world, mut after) = (game.world, game.table.position.clone());
        let (mut legs, mut order, cell) = (Legs::default(), Vec::new(), |index: u32| world.map.cell(index as usize));
        states.load(number, &mut after);
        while let Some(parent) = states.parent(number) {
            game.set(|position| states.load(parent, position));
            let (is_won, cost) = (states.is_won(number), Units::from(states.cost(number) - states.cost(parent)));
            if is_won {
                game.add_win()?;
            }
            game.add_moves(|_| true, meter)?;
            let leads_on = |&index: &usize| {
                let sequel = &game.sequels[index];
                (sequel.is_won, game.cost(sequel)) == (is_won, cost) && game.position(index) == after.view()
            };
            let sequel = game.sequels[(0..game.sequels.len()).find(leads_on).expect("this move has been made before")];
            let last =
                sequel.choice.map(|choice| (choice, [game.table.reach[sequel.stop].cell, sequel.agent], sequel.cost));
            let stroll = |(choice, ends)| (choice, ends, game.sites.stroll_cost.map_or(0, Units::from));
            for (choice, [from, to], cost) in
                last.into_iter().chain(game.table.way_back(&game.sites, sequel.stop).map(stroll))
            {
                order.push(legs.number(Leg { choice, travel: cell(to) - cell(from), cost }));
            }
            number = parent;
            after.clone_from(&game.table.position);
        }
        order.reverse();
        let opening = Opening { start: starts[&number], rest: cell(after.agent), cost: states.cost(number).into() };
        Ok(Answer::Route(legs.route(world, opening, order)))
    }
}
