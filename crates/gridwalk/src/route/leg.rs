//! Moves apart from where they are made.

use rustc_hash::FxHashMap;

use super::{Move, Opening, Route};
use crate::cost::Units;
use crate::rules::model::RuleFile;
use crate::world::{Choice, Way, World};
use crate::{Cell, Offset};

/// A leg is looked up among this many recent ones first.
const RECENT: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Leg {
    pub choice: Choice,
    /// With the forced steps after it.
    pub travel: Offset,
    pub cost: Units,
}

impl Leg {
    /// As the move that ends at `to`, on a map of so many columns.
    pub fn as_move<'a>(&self, file: &'a RuleFile, cols: usize, to: Cell) -> Move<'a> {
        let (motion, step, piece) = self.told(file);
        Move {
            name: &file.motions[motion as usize].name,
            label: self.choice.label,
            step,
            piece: piece.map(|piece| Cell::new(piece as usize / cols, piece as usize % cols)),
            to,
            cost: file.scale.cost(self.cost),
        }
    }

    /// What tells it from other moves in a route: its place in the file, its step and its piece.
    pub fn told(&self, file: &RuleFile) -> (u32, Offset, Option<u32>) {
        let Choice { motion, dir, count, way, .. } = self.choice;
        let step = if file.motions[motion as usize].is_told_by_direction() { dir } else { dir.times(count) };
        (motion, step, if let Way::By(piece) = way { Some(piece) } else { None })
    }
}

/// Numbers the distinct legs.
pub(crate) struct Legs {
    legs: Vec<Leg>,
    numbers: FxHashMap<Leg, u32>,
    recent: [u32; RECENT],
}

impl Default for Legs {
    fn default() -> Self {
        Legs { legs: Vec::new(), numbers: FxHashMap::default(), recent: [0; RECENT] }
    }
}

impl Legs {
    #[inline]
    pub fn number(&mut self, leg: Leg) -> u32 {
        let Offset { rows, cols } = leg.travel;
        let slot = (rows as u64).wrapping_mul(7).wrapping_add(cols as u64).wrapping_add(leg.cost.wrapping_mul(23));
        let slot = slot.wrapping_add(u64::from(leg.choice.motion) * 29) as usize % RECENT;
        if self.legs.get(self.recent[slot] as usize) != Some(&leg) {
            self.recent[slot] = self.look_up(leg);
        }
        self.recent[slot]
    }

    fn look_up(&mut self, leg: Leg) -> u32 {
        *self.numbers.entry(leg).or_insert_with(|| {
            self.legs.push(leg);
            self.legs.len() as u32 - 1
        })
    }

    #[inline]
    pub fn get(&self, number: u32) -> &Leg {
        &self.legs[number as usize]
    }

    /// The route of these single steps, after which nothing is forced.
    pub fn walk(world: &World, opening: Opening, steps: impl Iterator<Item = (Choice, Units)>) -> Route {
        let (mut legs, mut cell) = (Legs::default(), opening.rest);
        let number = |(choice, cost)| {
            let from = cell;
            cell = world.target(from, choice);
            legs.number(Leg { choice, travel: cell - from, cost })
        };
        let order = steps.map(number).collect();
        legs.route(world, opening, order)
    }

    pub fn bytes(&self) -> usize {
        self.legs.capacity() * size_of::<Leg>() * 3
    }

    pub fn route(&self, world: &World, opening: Opening, order: Vec<u32>) -> Route {
        let file = world.file();
        let total = order.iter().fold(opening.cost, |total, &leg| file.combine(total, self.get(leg).cost));
        Route::new(world, opening, self.legs.clone(), order, total)
    }
}
