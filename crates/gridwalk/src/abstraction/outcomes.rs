//! All that one step can come to, when only a part of the state is known. It mirrors `Scene::step`.

use smallvec::{SmallVec, smallvec};

use super::Pattern;
use crate::cost::{self, Units};
use crate::error::abort::Decline;
use crate::rules::held::{Kind, NONE};
use crate::rules::model::{Assignment, Clauses, Ground, Pickup};
use crate::world::{Footing, Mode, NO_BIT, Partial, Spot, held};

/// A kept variable may be given this many values at once. A pattern that needs more is declined.
const MOST_VALUES: i128 = 8;

#[derive(Clone, PartialEq)]
pub(super) struct Taken {
    pub mode: Mode,
    pub cost: Units,
    pub spend: u64,
}

#[derive(Default)]
pub(super) struct Outcomes {
    pub taken: SmallVec<[Taken; 1]>,
    pub may_be_blocked: bool,
    may_be_lost: bool,
    has_open_amount: bool,
}

impl Outcomes {
    pub fn is_certain(&self) -> bool {
        !self.has_open_amount
            && self.taken.len() + usize::from(self.may_be_blocked) + usize::from(self.may_be_lost) <= 1
    }

    /// Adds those of a step onto the scene's `next`, which is a form of `entered`; or of one that enters no cell.
    /// `own` are the move's clauses.
    pub fn add(
        &mut self,
        before: &Partial,
        pattern: &Pattern,
        own: Option<&Clauses>,
        entered: Option<Spot>,
    ) -> Result<(), Decline> {
        let (world, scene) = (before.scene.world, &before.scene);
        let is_stay = entered.is_none();
        let tile = &world.tiles[scene.next.filter(|_| !is_stay).unwrap_or(world.tiles.taken).tile];
        if tile.ground == Ground::Wall || matches!(scene.footing, Footing::Blocked(_)) {
            self.may_be_blocked = true;
            return Ok(());
        }
        let parts = || own.into_iter().chain(tile.rule.map(|rule| &world.file().tiles[rule as usize].clauses));
        for holds in parts().map(|clauses| before.holds(clauses.when.as_ref())) {
            self.may_be_blocked |= holds != Some(true);
            if holds == Some(false) {
                return Ok(());
            }
        }
        let mut ways: SmallVec<[Taken; 1]> =
            smallvec![Taken { mode: Mode::from_slice(before.mode), cost: 0, spend: 0 }];
        for effect in parts().flat_map(|clauses| &clauses.effects) {
            for way in std::mem::take(&mut ways) {
                self.assign(before, pattern, effect, way, &mut ways)?;
            }
        }
        if tile.ground == Ground::Deadly || scene.footing == Footing::Deadly {
            self.may_be_lost |= !ways.is_empty();
            return Ok(());
        }

        let mut cost = 0;
        let costs = parts().filter_map(|clauses| clauses.cost.as_ref());
        for range in costs.filter(|cost| !(pattern.has_tolls && cost.reads_value())).map(|cost| before.number(cost)) {
            self.has_open_amount |= range.only().is_none() && !ways.is_empty();
            cost = cost::add(cost, world.file().scale.units(range.min));
        }
        let taken_bit = entered.filter(|_| tile.pickup == Some(Pickup::Each)).map_or(NO_BIT, |spot| spot.taken_bit);
        let bits = [tile.has_bit, taken_bit].into_iter().filter(|&bit| bit != NO_BIT && before.bit(bit).is_some());
        for mut way in ways {
            bits.clone().for_each(|bit| world.set_bit(&mut way.mode, bit));
            if let Some(dir) = scene.dir.filter(|&dir| world.tracks_heading && !is_stay && dir != NONE) {
                way.mode[world.heading_slot()] = dir;
            }
            way.cost = cost;
            if !self.taken.contains(&way) {
                self.taken.push(way);
            }
        }
        Ok(())
    }

    fn assign(
        &mut self,
        before: &Partial,
        pattern: &Pattern,
        Assignment { var, value }: &Assignment,
        mut way: Taken,
        ways: &mut SmallVec<[Taken; 1]>,
    ) -> Result<(), Decline> {
        let (world, now) = (before.scene.world, Partial { mode: &way.mode, ..before.clone() });
        if let Some((amount, is_negated)) =
            pattern.priced.filter(|budget| budget.var == *var).and_then(|budget| budget.amount(value))
        {
            let amount = now.number(amount);
            self.has_open_amount |= amount.only().is_none();
            let least = if is_negated { -amount.max } else { amount.min };
            way.spend = (way.spend + least.clamp(0, 1 << 62) as u64).min(1 << 62);
            ways.push(way);
            return Ok(());
        }
        let (declared, [min, max], range) = (&world.file().vars[*var], world.ranges[*var], now.of(value));
        let fits = |held: &i64| match declared.kind {
            Kind::Whole => (min..=max).contains(held),
            Kind::Named => declared.values.contains(held),
            Kind::Flag | Kind::Direction => true,
        };
        let is_number = matches!(declared.kind, Kind::Whole | Kind::Flag);
        let [first, last] =
            if is_number { [range.min.max(min.into()), range.max.min(max.into())] } else { [range.min, range.max] };
        self.may_be_blocked |= match declared.kind {
            Kind::Whole => [first, last] != [range.min, range.max],
            Kind::Named => range.only().and_then(held).is_none_or(|held| !fits(&held)),
            Kind::Flag | Kind::Direction => false,
        };
        if !pattern.vars.contains(var) {
            ways.extend((first <= last).then_some(way));
            return Ok(());
        }
        if range.only().is_none() && !(is_number && last - first < MOST_VALUES) {
            return Err(Decline::TooManyModes);
        }
        for held in (first..=last).filter_map(held).filter(fits) {
            way.mode[*var] = held;
            ways.push(way.clone());
        }
        Ok(())
    }
}
