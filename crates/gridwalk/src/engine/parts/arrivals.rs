//! Lists of arrivals, and passes over them that do not branch on each one.

use super::Linked;
use crate::bits::{gather, set_bits};
use crate::space::Pos;

/// States expanded at a time, so that their results stay in the nearest cache.
pub(crate) const BATCH: usize = 256;

#[derive(Clone, Copy, Default)]
pub(crate) struct Arrival {
    pub pos: Pos,
    pub mode: u32,
    pub parent: u32,
    /// For a start, its number among the starts.
    pub action: u32,
}

impl Linked for Arrival {
    fn parent(&mut self) -> &mut u32 {
        &mut self.parent
    }
}

/// Keeps the arrivals that pass.
#[inline]
pub(crate) fn sift(arrivals: &mut Vec<Arrival>, mut passes: impl FnMut(&Arrival) -> bool) {
    let (all, mut kept) = (&mut arrivals[..], 0);
    for first in (0..all.len()).step_by(64) {
        for index in set_bits(gather(&all[first..all.len().min(first + 64)], &mut passes)) {
            all[kept] = all[first + index];
            kept += 1;
        }
    }
    arrivals.truncate(kept);
}

/// A counting sort, with its memory.
#[derive(Default)]
pub(crate) struct Sorter {
    places: Vec<u32>,
    sorted: Vec<Arrival>,
}

impl Sorter {
    /// Brings arrivals with the same key together, unless they mostly are already or it would not pay.
    #[inline]
    pub fn group(&mut self, arrivals: &mut Vec<Arrival>, keys: usize, key: impl Fn(&Arrival) -> usize) {
        if keys == 1
            || keys > 2 * arrivals.len()
            || 24 * arrivals.windows(2).filter(|pair| key(&pair[0]) != key(&pair[1])).count() < arrivals.len()
        {
            return;
        }
        self.places.clear();
        self.places.resize(keys, 0);
        arrivals.iter().for_each(|arrival| self.places[key(arrival)] += 1);
        self.places.iter_mut().fold(0, |before, place| before + std::mem::replace(place, before));
        self.sorted.resize(arrivals.len(), Arrival::default());
        let (places, sorted) = (&mut self.places[..], &mut self.sorted[..]);
        for arrival in arrivals.iter() {
            let place = &mut places[key(arrival)];
            sorted[*place as usize] = *arrival;
            *place += 1;
        }
        std::mem::swap(arrivals, &mut self.sorted);
    }
}
