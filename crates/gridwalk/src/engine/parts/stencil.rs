//! A tariff in the form that [`Levels`](super::Levels) takes it.

use crate::abort::{Abort, Decline};
use crate::compile::{Fare, Tariff, translate};
use crate::space::Padded;

const MOST_FARES: usize = 6;

// A place is one byte. Until it is entered that is `UNSEEN`, with a bit for each set of classes that it is in, and
// `GHOST` on a ghost. From then on it is the number of the step that entered it, or `SOURCE`.
pub(super) const UNSEEN: u8 = 0x80;
pub(super) const GHOST: u8 = 0x40;
pub(super) const SOURCE: u8 = UNSEEN - 1;
const MOST_SETS: usize = 6;

/// The steps of a tariff by their fare.
pub(crate) struct Stencil {
    pub(super) groups: Vec<(Fare, Vec<Prong>)>,
    /// By class, the byte of a place that has not been entered.
    unseen: [u8; 256],
    classes: usize,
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
        Decline::TooVaried.unless(tariff.grounds.len() <= 256 && tariff.steps.len() <= SOURCE.into())?;
        let mut fares: Vec<Fare> = tariff.fares.iter().flatten().flatten().copied().collect();
        fares.sort_unstable();
        fares.dedup();
        Decline::UnevenCosts.unless(fares.len() <= MOST_FARES)?;
        let (mut groups, mut unseen, mut sets) = (Vec::new(), [UNSEEN; 256], Vec::new());
        for fare in fares {
            let mut prongs = Vec::new();
            for (number, step) in (0..).zip(&tariff.steps) {
                let set: Vec<bool> = tariff.fares[step.row].iter().map(|&other| other == Some(fare)).collect();
                if step.delta == 0 || !set.contains(&true) {
                    continue;
                }
                let bit = sets.iter().position(|known| *known == set).unwrap_or(sets.len());
                Decline::TooVaried.unless(bit < MOST_SETS && step.open_sides == 0)?;
                unseen.iter_mut().zip(&set).for_each(|(bits, &is_in)| *bits |= u8::from(is_in) << bit);
                sets.extend((bit == sets.len()).then_some(set));
                prongs.push(Prong { delta: step.delta, needs: UNSEEN | 1 << bit, number });
            }
            groups.push((fare, prongs));
        }
        Ok(Stencil { groups, unseen, classes: tariff.grounds.len(), padded: tariff.padded })
    }

    /// The byte of each place, with none entered.
    pub(super) fn lay_out(&self, grid: &[u8], places: &mut Vec<u8>) {
        places.resize(grid.len(), 0);
        match self.classes {
            ..=4 => translate(grid, [0, 1, 2, 3].map(|class| [class, self.unseen[usize::from(class)]]), places),
            _ => places.iter_mut().zip(grid).for_each(|(place, &class)| *place = self.unseen[usize::from(class)]),
        }
        self.padded.ghosts().for_each(|ghost| places[ghost.index()] |= GHOST);
    }
}
