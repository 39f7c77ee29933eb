//! Judges whether a probe is worth going on with.
//!
//! Other engines take a state several times faster than this one, so A* pays only where its bound is nearly exact.

use crate::abort::{Abort, Decline};
use crate::cost::Units;
use crate::engine::Input;
use crate::meter::Meter;

/// The engines that come next take about this many cells in the time of one state here: the wave, and those that
/// search by a tariff.
const ADVANTAGES: [u64; 2] = [16, 96];

pub(super) struct Headway {
    cells: u64,
    advantage: u64,
    cheapest_step: Units,
    states_before: u64,
    /// The distance to the goal and the bound on the whole route, at the start.
    outset: Option<(i64, Units)>,
    least_distance: i64,
    states_at_last_gain: u64,
}

impl Headway {
    pub fn new(Input { world, compiled, .. }: Input, meter: &mut Meter) -> Headway {
        let states_before = meter.states;
        let cheapest_step = compiled.spacing(meter).map_or(1, |spacing| spacing.cheapest.max(1));
        Headway {
            cells: world.map.len() as u64,
            advantage: ADVANTAGES[usize::from(compiled.tariff(meter).is_ok())],
            cheapest_step,
            states_before,
            outset: None,
            least_distance: i64::MAX,
            states_at_last_gain: states_before,
        }
    }

    #[inline]
    pub fn keep(&mut self, [rows, cols]: [i64; 2], bound: Units, states: u64) -> Result<(), Abort> {
        let (distance, first_bound) = *self.outset.get_or_insert((rows + cols, bound));
        if rows + cols < self.least_distance {
            (self.least_distance, self.states_at_last_gain) = (rows + cols, states);
        }
        let (covered, distance) = ((distance - self.least_distance) as u64, distance as u64);
        let is_bound_near = bound - first_bound <= self.cheapest_step.saturating_mul(12 + covered / 64);
        let allowance = 2 * distance + self.cells.min(2 * distance * distance) / self.advantage;
        let is_stalled = states - self.states_at_last_gain > 64 + allowance / 4;
        Decline::BoundTooLoose.unless(is_bound_near && !is_stalled && states - self.states_before <= allowance)
    }
}
