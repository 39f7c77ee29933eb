//! From the steps of a tariff to the route that they spell.

use crate::Cell;
use crate::compile::FixedStep;
use crate::cost::Units;
use crate::engine::Answer;
use crate::route::{Leg, Legs, Opening};
use crate::world::World;

/// A step at a cost is looked up among this many recent ones first.
const RECENT: usize = 64;

pub(crate) struct Spelling {
    legs: Legs,
    order: Vec<u32>,
    recent: [Option<u32>; RECENT],
}

impl Default for Spelling {
    fn default() -> Self {
        Spelling { legs: Legs::default(), order: Vec::new(), recent: [None; RECENT] }
    }
}

impl Spelling {
    #[inline]
    pub fn push(&mut self, step: &FixedStep, cost: Units) {
        self.push_leg(Leg { choice: step.choice, travel: step.choice.dir, cost });
    }

    #[inline]
    fn push_leg(&mut self, leg: Leg) {
        let recent = &mut self.recent
            [(leg.travel.rows % 8 * 7 + leg.travel.cols % 8 + (leg.cost % 64) as i32 * 23) as usize % RECENT];
        let known = recent.filter(|&number| *self.legs.get(number) == leg);
        self.order.push(*recent.insert(known.unwrap_or_else(|| self.legs.number(leg))));
    }

    /// For steps that were pushed from the last to the first.
    pub fn reversed(mut self) -> Spelling {
        self.order.reverse();
        self
    }

    /// Between hexagons or past a wrapped edge, how far a step travels depends on where it is taken.
    fn walked(&self, world: &World, mut cell: Cell) -> Spelling {
        let mut walked = Spelling::default();
        for &leg in self.order.iter().map(|&number| self.legs.get(number)) {
            let from = cell;
            cell = world.target(from, leg.choice);
            walked.push_leg(Leg { travel: cell - from, ..leg });
        }
        walked
    }

    pub fn answer(mut self, world: &World, start: Cell, start_cost: Units) -> Answer {
        if !world.space.is_plain {
            self = self.walked(world, start);
        }
        Answer::Route(self.legs.route(world, Opening { start, rest: start, cost: start_cost }, self.order))
    }
}
