//! What is known of each state: the arrivals that no other beats.

use crate::compile::Tag;
use crate::cost::Units;
use crate::engine::parts::Pages;
use crate::space::Pos;

pub(super) trait Labels {
    /// Records an arrival, unless an earlier one is as good. Tells whether it brings more budget than any before.
    fn admit(&mut self, tag: Tag, pos: Pos, cost: Units) -> Option<bool>;
    /// Whether some arrival, with no worse a rank, costs at most this.
    fn has_within(&self, tag: Tag, pos: Pos, cost: Units) -> bool;
    /// Whether an arrival that was admitted has not been beaten since.
    fn stands(&self, tag: Tag, pos: Pos, cost: Units) -> bool;
    fn bytes(&self, families: usize) -> usize;
}

/// Without budgets: the least cost.
pub(super) struct Cheapest<'a>(pub &'a mut Pages);

impl Labels for Cheapest<'_> {
    #[inline]
    fn admit(&mut self, tag: Tag, pos: Pos, cost: Units) -> Option<bool> {
        let is_better = cost < self.0.get(tag.family, pos.index());
        if is_better {
            self.0.set(tag.family, pos.index(), cost);
        }
        is_better.then_some(true)
    }

    #[inline]
    fn has_within(&self, tag: Tag, pos: Pos, cost: Units) -> bool {
        self.0.get(tag.family, pos.index()) <= cost
    }

    #[inline]
    fn stands(&self, tag: Tag, pos: Pos, cost: Units) -> bool {
        self.0.get(tag.family, pos.index()) == cost
    }

    fn bytes(&self, families: usize) -> usize {
        self.0.bytes() + self.0.index_bytes(families)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Label {
    cost: Units,
    rank: u64,
    next: u64,
}

/// With budgets: a list of the arrivals that trade cost against rank, newest first.
pub(super) struct TradeOffs<'a, F> {
    pub heads: &'a mut Pages,
    pub labels: &'a mut Vec<Label>,
    pub covers: F,
}

impl<F: Fn(u64, u64) -> bool> TradeOffs<'_, F> {
    #[inline]
    fn any(&self, tag: Tag, pos: Pos, test: impl Fn(&Label) -> bool) -> bool {
        let label = |number: u64| self.labels.get(number as usize);
        std::iter::successors(label(self.heads.get(tag.family, pos.index())), |known| label(known.next)).any(test)
    }
}

impl<F: Fn(u64, u64) -> bool> Labels for TradeOffs<'_, F> {
    #[inline]
    fn admit(&mut self, tag: Tag, pos: Pos, cost: Units) -> Option<bool> {
        if self.has_within(tag, pos, cost) {
            return None;
        }
        let head = self.heads.get(tag.family, pos.index());
        let mut kept = self.labels.len();
        self.heads.set(tag.family, pos.index(), kept as u64);
        self.labels.push(Label { cost, rank: tag.rank, next: head });
        let mut is_novel = true;
        while let Some(&older) = self.labels.get(self.labels[kept].next as usize) {
            is_novel &= older.rank == tag.rank || !(self.covers)(older.rank, tag.rank);
            match cost <= older.cost && (self.covers)(tag.rank, older.rank) {
                true => self.labels[kept].next = older.next,
                false => kept = self.labels[kept].next as usize,
            }
        }
        Some(is_novel)
    }

    #[inline]
    fn has_within(&self, tag: Tag, pos: Pos, cost: Units) -> bool {
        self.any(tag, pos, |known| (known.cost <= cost) & (self.covers)(known.rank, tag.rank))
    }

    #[inline]
    fn stands(&self, tag: Tag, pos: Pos, cost: Units) -> bool {
        self.any(tag, pos, |known| (known.cost == cost) & (known.rank == tag.rank))
    }

    fn bytes(&self, families: usize) -> usize {
        self.heads.bytes() + self.heads.index_bytes(families) + self.labels.len() * size_of::<Label>()
    }
}
