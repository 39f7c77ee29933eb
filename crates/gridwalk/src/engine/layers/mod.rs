//! A layer of costs for each of a few modes, for questions about all the cheapest routes and about every start.
//!
//! Needs: single steps whose outcome is fixed by the mode and the cell that they land on.
//! Exact because: it is Dijkstra's search, with buckets no wider than the cheapest step. The same steps are then
//! followed backwards, so no graph is kept.
//! Cost: O(cells × modes × moves), with four bytes a state; eight where costs have many decimals.

mod plan;
mod questions;
mod stateless;

use plan::Plan;
pub(crate) use questions::{Sheets, Wanted, cells, count, to_goal};

use crate::abort::{Abort, Decline};
use crate::cost::Units;
use crate::engine::Input;
use crate::meter::Meter;

/// A state is its place, shifted left, plus its mode.
type State = u32;

/// States whose steps are all tried before any is followed up.
const BATCH: usize = 256;

/// Holds how far a cost is below `TOP`, so that 0 is a state not found and fresh memory needs no filling.
trait Headroom: Copy + Default + Into<u64> {
    const TOP: u64;
    fn of(headroom: u64) -> Self;
}

impl Headroom for u32 {
    const TOP: u64 = u32::MAX as u64;

    #[inline(always)]
    fn of(headroom: u64) -> u32 {
        headroom as u32
    }
}

impl Headroom for u64 {
    const TOP: u64 = 1 << 62;

    #[inline(always)]
    fn of(headroom: u64) -> u64 {
        headroom
    }
}

struct Layers<'a, M> {
    plan: &'a Plan<'a>,
    /// By state.
    headroom: Vec<M>,
    /// The cheapest wins, in a search towards them.
    wins: Vec<State>,
}

impl<'a, M: Headroom> Layers<'a, M> {
    /// Goes on until every state that costs at most `most` is final; forwards, no further than the cheapest wins.
    fn new<const FORWARDS: bool>(
        input: Input,
        plan: &'a Plan<'a>,
        sources: &[State],
        most: Units,
        meter: &mut Meter,
    ) -> Result<Self, Abort> {
        match Layers::by_levels::<FORWARDS>(input, plan, sources, most, meter) {
            Err(Abort::Declined(_)) => Layers::spread::<FORWARDS>(plan, sources, most, meter),
            layers => layers,
        }
    }

    fn spread<const FORWARDS: bool>(
        plan: &'a Plan<'a>,
        sources: &[State],
        mut most: Units,
        meter: &mut Meter,
    ) -> Result<Self, Abort> {
        let mut layers = Layers { plan, headroom: vec![M::default(); plan.states()], wins: Vec::new() };
        sources.iter().for_each(|&source| layers.headroom[source as usize] = M::of(M::TOP));
        let (mut ring, mut present, mut improved) =
            (vec![Vec::new(); plan.buckets], Vec::new(), vec![0; BATCH * plan.most_steps + 1]);
        ring[0] = sources.to_vec();
        let (shift, last, mut now, mut waiting) = (plan.bucket_shift, plan.buckets - 1, 0, sources.len());
        while waiting > 0 && now << shift <= most {
            if ring[now as usize & last].is_empty() {
                now += 1;
                meter.tick()?;
                continue;
            }
            Decline::UnevenCosts.unless((now + 2 * plan.buckets as u64) << shift < M::TOP)?;
            std::mem::swap(&mut present, &mut ring[now as usize & last]);
            waiting -= present.len();
            meter.visit_many(present.len(), || size_of_val(&layers.headroom[..]) + 8 * waiting)?;
            if FORWARDS {
                most = layers.note_wins(&present, most);
            }
            for batch in present.chunks(BATCH) {
                let count = layers.relax::<FORWARDS>(batch, M::TOP - (now << shift), &mut improved);
                for &state in &improved[..count] {
                    ring[((M::TOP - layers.headroom[state as usize].into()) >> shift) as usize & last].push(state);
                }
                waiting += count;
            }
            present.clear();
        }
        Ok(layers)
    }

    /// Returns the least cost of a win so far, or else `most`.
    #[inline]
    fn note_wins(&mut self, states: &[State], mut most: Units) -> Units {
        for &win in states.iter().filter(|&&state| self.plan.is_won(state)) {
            let cost = M::TOP - self.headroom[win as usize].into();
            if cost < most {
                self.wins.clear();
            }
            self.wins.extend((cost <= most).then_some(win));
            most = most.min(cost);
        }
        most
    }

    /// Lists the states that a step makes cheaper, and tells how many. No branch depends on whether it does, which
    /// cannot be predicted. States with more than the `widest` headroom have been expanded before.
    #[inline(always)]
    fn relax<const FORWARDS: bool>(&mut self, states: &[State], widest: u64, improved: &mut [State]) -> usize {
        let (headroom, mut count) = (&mut self.headroom[..], 0);
        for &state in states {
            let own: u64 = headroom[state as usize].into();
            if own > widest {
                continue;
            }
            let offer = |other: State, cost: Units| {
                let (offered, known) = (own.saturating_sub(cost), headroom[other as usize].into());
                (headroom[other as usize], improved[count]) = (M::of(offered.max(known)), other);
                count += usize::from(offered > known);
            };
            if FORWARDS { self.plan.each_after(state, offer) } else { self.plan.each_before::<true>(state, offer) }
        }
        count
    }

    #[inline]
    fn cost(&self, state: State) -> Option<Units> {
        Some(M::TOP - self.headroom[state as usize].into()).filter(|&cost| cost < M::TOP)
    }
}
