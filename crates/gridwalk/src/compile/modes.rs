//! Numbers modes as a search meets them.

use std::hash::{BuildHasher, Hasher};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::Budget;

/// Modes that differ only in their budgets form a family, within which one can stand in for another.
pub(crate) struct Modes {
    budgets: Vec<Budget>,
    /// All the modes, one after another.
    slots: Vec<i64>,
    width: usize,
    numbers: HashTable<u32>,
    /// By mode.
    families: Vec<u32>,
    /// The first mode of each family.
    founders: HashTable<u32>,
}

fn hash(slots: impl Iterator<Item = i64>) -> u64 {
    let mut hasher = FxBuildHasher.build_hasher();
    slots.for_each(|slot| hasher.write_i64(slot));
    hasher.finish()
}

fn without<'a>(budgets: &'a [Budget], mode: &'a [i64]) -> impl Iterator<Item = i64> + 'a {
    let mut skipped = budgets.iter().map(|budget| budget.var).peekable();
    mode.iter().enumerate().filter(move |(slot, _)| skipped.next_if_eq(slot).is_none()).map(|(_, &held)| held)
}

impl Modes {
    /// The budgets are in the order of their variables.
    pub fn new(budgets: &[Budget]) -> Modes {
        let (slots, width, numbers, families, founders) = Default::default();
        Modes { budgets: budgets.to_vec(), slots, width, numbers, families, founders }
    }

    /// All modes must be of one length.
    pub fn number(&mut self, mode: &[i64]) -> u32 {
        let own_hash = hash(mode.iter().copied());
        if let Some(&number) = self.numbers.find(own_hash, |&known| self.get(known) == mode) {
            return number;
        }
        let (number, width, budgets) = (self.families.len() as u32, mode.len(), &self.budgets);
        self.width = width;
        self.slots.extend_from_slice(mode);
        let get = |known: &u32| &self.slots[*known as usize * width..][..width];
        self.numbers.insert_unique(own_hash, number, |known| hash(get(known).iter().copied()));
        let mut family = number;
        if !budgets.is_empty() {
            let (fresh, key) = (self.founders.len() as u32, |known: &u32| without(budgets, get(known)));
            let founder =
                self.founders.entry(hash(key(&number)), |known| key(known).eq(key(&number)), |known| hash(key(known)));
            family = self.families.get(*founder.or_insert(number).get() as usize).copied().unwrap_or(fresh);
        }
        self.families.push(family);
        number
    }

    #[inline]
    pub fn get(&self, number: u32) -> &[i64] {
        &self.slots[number as usize * self.width..][..self.width]
    }

    #[inline]
    pub fn family(&self, number: u32) -> u32 {
        self.families[number as usize]
    }

    /// The number of a mode that has been met.
    pub fn find(&self, mode: &[i64]) -> Option<u32> {
        self.numbers.find(hash(mode.iter().copied()), |&known| self.get(known) == mode).copied()
    }

    pub fn len(&self) -> usize {
        self.families.len()
    }

    pub fn bytes(&self) -> usize {
        // A hash table holds its old and its new array while it grows.
        size_of_val(&self.slots[..])
            + 4 * self.families.len()
            + 10 * (self.numbers.capacity() + self.founders.capacity())
    }
}
