//! The steps of a tariff grouped by their fare, with the classes that each enters as bits of one byte.

use crate::abort::{Abort, Decline};
use crate::compile::{Fare, FixedStep, Tariff};
use crate::cost::Units;
use crate::feature::Feature;
use crate::space::Padded;

const MOST_FARES: usize = 6;

// A place is one byte. Until it is entered that is `UNSEEN`, with a bit for each set of classes that it is in, and
// `GHOST` on a ghost. From then on it is the number of the step that entered it, or `SOURCE`. One that no step enters is 0.
pub(super) const UNSEEN: u8 = 0x80;
pub(super) const GHOST: u8 = 0x40;
pub(super) const SOURCE: u8 = UNSEEN - 1;
const MOST_SETS: usize = 6;

/// The steps of a tariff by their fare.
pub(crate) struct Stencil {
    pub(super) groups: Vec<(Fare, Vec<Prong>)>,
    /// By class, the byte of a place that has not been entered.
    pub(super) unseen: [u8; 256],
    pub(super) padded: Padded,
}

/// One step at one fare.
#[derive(Clone, Copy)]
pub(super) struct Prong {
    pub delta: i32,
    /// It enters the places that have all these bits.
    pub needs: u8,
    /// Its place among the tariff's steps.
    pub number: u8,
}

impl Stencil {
    pub fn new(tariff: &Tariff) -> Result<Stencil, Abort> {
        let mut fares: Vec<Fare> = tariff.fares.iter().flatten().flatten().copied().collect();
        fares.sort_unstable();
        fares.dedup();
        Decline::UnevenCosts.unless(fares.len() <= MOST_FARES)?;
        Decline::Unsupported(Feature::OpenSides).unless(!tariff.needs_sides())?;
        let lanes = |fare: Fare| {
            let lane =
                move |step: &FixedStep| tariff.fares[step.row].iter().map(|&other| other == Some(fare)).collect();
            (fare, tariff.steps.iter().map(move |step| (step.delta, lane(step))))
        };
        Stencil::of_lanes(tariff.padded, fares.into_iter().map(lanes))
    }

    /// For each fare, all the steps: what each adds to a place, and by class whether it enters a cell at that fare.
    pub fn of_lanes(
        padded: Padded,
        fares: impl Iterator<Item = (Fare, impl Iterator<Item = (i32, Vec<bool>)>)>,
    ) -> Result<Stencil, Abort> {
        let (mut groups, mut unseen, mut sets) = (Vec::new(), [0; 256], Vec::new());
        for (fare, lanes) in fares {
            let mut prongs = Vec::new();
            for (number, (delta, set)) in
                lanes.enumerate().filter(|(_, (delta, set))| *delta != 0 && set.contains(&true))
            {
                let bit = sets.iter().position(|known| *known == set).unwrap_or(sets.len());
                Decline::TooVaried.unless(bit < MOST_SETS && set.len() <= unseen.len() && number < SOURCE.into())?;
                let needs = UNSEEN | 1 << bit;
                unseen.iter_mut().zip(&set).for_each(|(bits, &is_in)| *bits |= u8::from(is_in) * needs);
                sets.extend((bit == sets.len()).then_some(set));
                prongs.push(Prong { delta, needs, number: number as u8 });
            }
            groups.extend((!prongs.is_empty()).then_some((fare, prongs)));
        }
        Ok(Stencil { groups, unseen, padded })
    }

    /// What every step costs, if there is no more than one fare.
    pub fn only_cost(&self) -> Option<Units> {
        (self.groups.len() <= 1).then(|| self.groups.first().map_or(0, |(fare, _)| fare.cost))
    }
}
