//! Budgets as the fast engines compare them.

use super::Budget;
use crate::abort::Decline;
use crate::feature::{Feature, Features};
use crate::world::Mode;

/// Packs the ranks of several budgets into one word, so that one subtraction compares them all.
///
/// Each field holds its rank plus one, under a spare bit that catches a borrow. No mode's rank is 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ranking {
    pub budgets: Vec<Budget>,
    spare_bits: u64,
    /// Ranks are not compared, which is sound for as long as no budget has blocked anything.
    pub is_slack: bool,
}

impl Ranking {
    /// Budgets that do not fit in the word are left out, which costs time but no answer.
    pub fn of(budgets: &[Budget]) -> Ranking {
        let (mut ranking, mut used) = (Ranking::default(), 0);
        for budget in budgets {
            if used + width(budget) <= u64::BITS {
                used += width(budget);
                ranking.spare_bits |= 1 << (used - 1);
                ranking.budgets.push(*budget);
            }
        }
        ranking
    }

    /// The ranking that treats the budgets as endless, if one is generous enough for that to be worth a try.
    pub fn slack(&self, features: &Features) -> Option<Ranking> {
        let is_generous = self.budgets.iter().any(Budget::is_generous);
        (is_generous && accepts_slack(features).is_ok()).then(|| Ranking { is_slack: true, ..self.clone() })
    }

    /// The budgets whose ranks are compared.
    pub fn compared(&self) -> &[Budget] {
        if self.is_slack { &[] } else { &self.budgets }
    }

    pub fn rank(&self, mode: &[i64]) -> u64 {
        self.compared()
            .iter()
            .rev()
            .fold(0, |packed: u64, budget| packed.unbounded_shl(width(budget)) | (budget.rank(mode) + 1))
            .max(1)
    }

    /// The bits of a packed rank that belong to the first budget.
    pub fn first_field(&self) -> u64 {
        (self.spare_bits & self.spare_bits.wrapping_neg()).wrapping_sub(1)
    }

    /// A test of whether one packed rank is no worse than another in any budget.
    pub fn covers(&self) -> impl Fn(u64, u64) -> bool + Copy + use<> {
        let spare_bits = self.spare_bits;
        move |first, second| ((first | spare_bits) - second) & spare_bits == spare_bits
    }

    /// The mode with every budget at its best.
    pub fn topped_up(&self, mode: &[i64]) -> Mode {
        let mut mode = Mode::from_slice(mode);
        self.budgets.iter().for_each(|budget| mode[budget.var] = budget.best);
        mode
    }
}

/// Where the tables notice every step that a fuller budget would have allowed.
fn accepts_slack(features: &Features) -> Result<(), Decline> {
    use Feature::*;
    features.within(&[
        Variables,
        Heading,
        Pickups,
        Consumables,
        Forced,
        Distances,
        Twins,
        OpenSides,
        Steering,
        Here,
        Looks,
        GoalGuard,
        Far,
        Hexagons,
        Wrap,
        Floors,
        ThinWalls,
        Size,
        FixedHazards,
    ])
}

fn width(budget: &Budget) -> u32 {
    (budget.top_rank() + 1).ilog2() + 2
}
