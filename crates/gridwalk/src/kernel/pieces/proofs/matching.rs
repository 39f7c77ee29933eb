//! The cheapest way to give each piece a target of its own (Kuhn, 1955), kept up as pieces move.

use super::alone::NO_WAY;
use crate::collections::bits::set_bits;

pub(super) const MOST_TARGETS: usize = 64;

/// What a target costs for a piece that cannot get there.
const FORBIDDEN: i64 = 1 << 40;

const NONE: usize = usize::MAX;

/// There is a row for each target. Those beyond the pieces are empty, and take any target for nothing.
#[derive(Default)]
pub(super) struct Matching {
    /// By row: the piece's cell, and its potential.
    rows: Vec<(Option<u32>, i64)>,
    /// By target: its row, and its potential.
    targets: Vec<(usize, i64)>,
    /// By target, while a row looks for one: how far it is, the target before it, and whether that is final.
    search: Vec<(i64, usize, bool)>,
}

impl Matching {
    pub fn new(targets: usize) -> Matching {
        Matching {
            rows: vec![(None, 0); targets],
            targets: (0..targets).map(|row| (row, 0)).collect(),
            search: Vec::new(),
        }
    }

    pub fn copy(&mut self, other: &Matching) {
        self.rows.clone_from(&other.rows);
        self.targets.clone_from(&other.targets);
    }

    /// The least total for pieces on these cells, which are sorted and no more than the targets; `None` if some would
    /// have no target. It takes O(targets²) for each piece that has moved. `costs` is by cell, then by target.
    pub fn solve(&mut self, cells: &[u32], costs: &[u32]) -> Option<u64> {
        let (mut has_row, mut freed) = (0u64, 0u64);
        for (row, (cell, _)) in self.rows[..cells.len()].iter().enumerate() {
            match cell.and_then(|cell| cells.binary_search(&cell).ok()) {
                Some(piece) => has_row |= 1 << piece,
                None => freed |= 1 << row,
            }
        }
        for (row, piece) in set_bits(freed).zip(set_bits(!has_row)) {
            self.rows[row] = (Some(cells[piece]), 0);
            self.assign(row, costs);
        }
        let total = self.rows.iter().map(|row| row.1).chain(self.targets.iter().map(|target| target.1)).sum::<i64>();
        (total < FORBIDDEN).then_some(total as u64)
    }

    /// Finds a target for a row that has changed, along the cheapest chain of exchanges. Only its old one is free.
    fn assign(&mut self, changed: usize, costs: &[u32]) {
        let Matching { rows, targets, search } = self;
        search.clear();
        search.resize(targets.len(), (i64::MAX, NONE, false));
        let (mut row, mut last, mut far) = (changed, NONE, 0);
        loop {
            let ((cell, potential), mut nearest) = (rows[row], (i64::MAX, NONE));
            let line = cell.map(|cell| &costs[cell as usize * targets.len()..][..targets.len()]);
            for (target, known) in search.iter_mut().enumerate().filter(|(_, known)| !known.2) {
                let cost = line.map_or(0, |line| if line[target] == NO_WAY { FORBIDDEN } else { line[target].into() });
                let way = far + cost - potential - targets[target].1;
                if way < known.0 {
                    (known.0, known.1) = (way, last);
                }
                nearest = if known.0 < nearest.0 { (known.0, target) } else { nearest };
            }
            (far, last) = nearest;
            (search[last].2, row) = (true, targets[last].0);
            if row == changed {
                break;
            }
        }
        for (&(way, ..), (row, potential)) in search.iter().zip(&mut *targets).filter(|(known, _)| known.2) {
            (rows[*row].1, *potential) = (rows[*row].1 + far - way, *potential - far + way);
        }
        rows[changed].1 = far;
        while last != NONE {
            let before = search[last].1;
            targets[last].0 = targets.get(before).map_or(changed, |target| target.0);
            last = before;
        }
        // Only sums of two potentials count, and left alone they would drift apart.
        let drift = targets.iter().map(|target| target.1).max().unwrap_or(0);
        rows.iter_mut().zip(targets).for_each(|(row, target)| (row.1, target.1) = (row.1 + drift, target.1 - drift));
    }
}
