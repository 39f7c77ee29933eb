//! Budgets as dominance pruning compares them.

use super::Budget;

/// Packs the ranks of several budgets into one word, so that one subtraction compares them all. Each field holds a
/// rank, under a spare bit that catches a borrow.
#[derive(Clone, Default)]
pub(crate) struct Ranking {
    pub budgets: Vec<Budget>,
    spare_bits: u64,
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

    pub fn rank(&self, mode: &[i64]) -> u64 {
        self.budgets.iter().rfold(0, |packed: u64, budget| packed.unbounded_shl(width(budget)) | budget.rank(mode))
    }

    /// Whether one packed rank is no worse than another in any budget.
    #[inline]
    pub fn dominates(&self, first: u64, second: u64) -> bool {
        ((first | self.spare_bits) - second) & self.spare_bits == self.spare_bits
    }
}

fn width(budget: &Budget) -> u32 {
    u64::BITS - budget.top_rank().leading_zeros() + 1
}
