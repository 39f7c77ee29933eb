//! A mode in one word, and the part of it that a step reads or writes.

use crate::Cell;
use crate::abort::Decline;
use crate::engine::Input;
use crate::feature::{Feature, Features};
use crate::held::{Kind, NONE};
use crate::rules::expr::{Node, Place, Unary};
use crate::rules::model::{Clauses, Var};
use crate::world::{Aim, Mode, NO_BIT, Scene, Spot, Target, World};

pub(super) type Packed = u128;

/// With fewer modes than these bits hold, too few steps come again for remembering them to pay.
const LEAST_BITS: u32 = 6;

/// Where each aim gives at most one step, and all that a step reads is known from its expressions.
fn accepts(features: &Features) -> Result<(), Decline> {
    use Feature::*;
    features.within(&[
        Variables,
        Heading,
        Pickups,
        Consumables,
        Forced,
        OpenSides,
        Steering,
        Here,
        Looks,
        GoalGuard,
        ExactMoves,
        FirstWord,
        Hexagons,
        Wrap,
        ThinWalls,
        Size,
    ])
}

/// One of a mode's slots.
struct Slot {
    shift: u32,
    mask: Packed,
    /// `None` for a direction, which is held as its place in `Packing::directions`.
    least: Option<i64>,
}

pub(crate) struct Packing {
    /// About the logarithm of how many modes there can be.
    pub bits: u32,
    slots: Vec<Slot>,
    directions: Vec<i64>,
    heading_slot: usize,
}

impl Packing {
    pub fn new(Input { world, features, budgets, is_unaided, .. }: Input) -> Option<Packing> {
        let (file, tiles) = (world.file(), &world.tiles);
        accepts(features).ok().filter(|()| budgets.is_empty() && !is_unaided)?;
        // Every direction is one that is named, aimed or given, turned by some quarters or sixths.
        let sources = 10 + world.aims.iter().map(Vec::len).sum::<usize>() + file.params.len() + file.vars.len();
        let direction = (Some(4 * sources as u64).filter(|&count| count < 1024)?, None);
        let of_var = |(var, [min, max]): (&Var, &[i64; 2])| match var.kind {
            Kind::Whole | Kind::Flag => (max.abs_diff(*min), Some(*min)),
            Kind::Named => (file.value_names.len() as u64, Some(0)),
            Kind::Direction => direction,
        };
        let heading = if world.tracks_heading { direction } else { (0, None) };
        let pickups = (tiles.kinds.len() + tiles.consumables.len()) as u32;
        let words =
            (0..tiles.words() as u32).map(|word| (u64::MAX >> 64u32.saturating_sub(pickups - 64 * word), Some(0)));
        let mut packing =
            Packing { bits: 0, slots: Vec::new(), directions: vec![NONE], heading_slot: world.heading_slot() };
        for (greatest, least) in file.vars.iter().zip(&world.ranges).map(of_var).chain([heading]).chain(words) {
            let (shift, width) = (packing.bits, u64::BITS - greatest.leading_zeros());
            packing.bits = Some(shift + width).filter(|&bits| bits < Packed::BITS)?;
            packing.slots.push(Slot { shift, mask: ((1 << width) - 1) << shift, least });
        }
        // Few directions come up of those that there is room for.
        let spare = packing
            .slots
            .iter()
            .filter(|slot| slot.least.is_none())
            .map(|slot| slot.mask.count_ones().saturating_sub(2));
        packing.bits -= spare.sum::<u32>();
        (packing.bits >= LEAST_BITS).then_some(packing)
    }

    pub(super) fn pack(&mut self, mode: &[i64]) -> Packed {
        let mut packed = 0;
        for (slot, &held) in self.slots.iter().zip(mode) {
            let number = slot.least.map(|least| held.wrapping_sub(least) as u64).unwrap_or_else(|| {
                let known = self.directions.iter().position(|&known| known == held);
                self.directions.extend(known.is_none().then_some(held));
                known.unwrap_or(self.directions.len() - 1) as u64
            });
            packed |= Packed::from(number) << slot.shift;
        }
        packed
    }

    pub(super) fn unpack(&self, packed: Packed) -> Mode {
        let held = |slot: &Slot| {
            let number = ((packed & slot.mask) >> slot.shift) as i64;
            slot.least.map_or_else(|| self.directions[number as usize], |least| least.wrapping_add(number))
        };
        self.slots.iter().map(held).collect()
    }

    pub(super) fn heading(&self) -> Packed {
        self.slots[self.heading_slot].mask
    }

    fn all_pickups(&self) -> Packed {
        self.slots[self.heading_slot + 1..].iter().fold(0, |mask, slot| mask | slot.mask)
    }

    fn pickup(&self, bit: u32) -> Packed {
        if bit == NO_BIT { 0 } else { 1 << (self.slots[self.heading_slot + 1].shift + bit) }
    }

    /// All that a step of this aim from this cell may read or write, but for the heading that it sets.
    pub(super) fn touched_by(&self, world: &World, cell: Cell, motion: usize, aim: &Aim) -> Packed {
        let (file, mut mask) = (world.file(), 0);
        let tiles: Vec<&Clauses> = match aim.target {
            Target::Fixed(step) => {
                let Spot { tile, taken_bit } = world.spot(world.space.step(cell, step));
                mask |= self.pickup(taken_bit) | self.pickup(world.tiles[tile].has_bit);
                world.tiles[tile].rule.iter().map(|&rule| &file.tiles[rule as usize].clauses).collect()
            }
            _ => {
                mask |= self.all_pickups();
                file.tiles.iter().map(|tile| &tile.clauses).collect()
            }
        };
        let clauses = || tiles.iter().copied().chain([&file.motions[motion].clauses]);
        clauses().flat_map(|clauses| &clauses.effects).for_each(|effect| mask |= self.slots[effect.var].mask);
        for expr in clauses().flat_map(Clauses::exprs).chain(file.motions[motion].aim_exprs()) {
            expr.walk(&mut |node| mask |= self.read_by(node, world, cell));
        }
        mask
    }

    fn read_by(&self, node: &Node, world: &World, cell: Cell) -> Packed {
        match node {
            Node::Var(var) => self.slots[*var].mask,
            Node::Heading | Node::Turn => self.heading(),
            Node::Remaining(_) => self.all_pickups(),
            Node::Unary(Unary::Has, _) => {
                (0..world.tiles.kinds.len() as u32).fold(0, |mask, bit| mask | self.pickup(bit))
            }
            Node::Tile(Place::Next, _) => 0,
            Node::Tile(place, _) => match Scene::unknown(world).offset(place, &[]) {
                Ok(offset) => self.pickup(world.spot(world.space.step(cell, offset)).taken_bit),
                Err(_) => self.all_pickups(),
            },
            _ => 0,
        }
    }
}
