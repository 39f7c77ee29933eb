//! A tariff in the form that [`Levels`](super::Levels) takes it.

use crate::abort::{Abort, Decline};
use crate::compile::{Fare, Tariff, translate};
use crate::space::Padded;

const MOST_FARES: usize = 6;

/// Steps that are taken together, with no branch between them.
pub(super) const BUNDLE: usize = 4;

/// Marks a ghost among the bits of a place.
pub(super) const GHOST: u8 = 0x80;

/// The steps of a tariff by their fare.
pub(crate) struct Stencil {
    pub(super) groups: Vec<(Fare, Vec<Bundle>)>,
    /// By class, a bit for each set of classes that it is in. A step enters the cells that have its bit.
    admits: [u8; 256],
    classes: usize,
    pub(super) padded: Padded,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Bundle {
    pub deltas: [i32; BUNDLE],
    pub bits: [u8; BUNDLE],
}

impl Stencil {
    pub fn new(tariff: &Tariff) -> Result<Stencil, Abort> {
        Decline::TooVaried.unless(tariff.grounds.len() <= 256 && tariff.steps.len() <= 256)?;
        let mut fares: Vec<Fare> = tariff.fares.iter().flatten().flatten().copied().collect();
        fares.sort_unstable();
        fares.dedup();
        Decline::UnevenCosts.unless(fares.len() <= MOST_FARES)?;
        let (mut stencil, mut sets) = (
            Stencil { groups: Vec::new(), admits: [0; 256], classes: tariff.grounds.len(), padded: tariff.padded },
            Vec::new(),
        );
        for fare in fares {
            let mut steps = Vec::new();
            for step in tariff.moving_steps().filter(|step| tariff.fares[step.row].contains(&Some(fare))) {
                let set: Vec<bool> = tariff.fares[step.row].iter().map(|&other| other == Some(fare)).collect();
                let number = sets.iter().position(|known| *known == set).unwrap_or(sets.len());
                Decline::TooVaried.unless(number < 7 && step.open_sides == 0)?;
                stencil.admits.iter_mut().zip(&set).for_each(|(bits, &is_in)| *bits |= u8::from(is_in) << number);
                sets.extend((number == sets.len()).then_some(set));
                steps.push((step.delta, 1 << number));
            }
            let bundle = |steps: &[(i32, u8)]| {
                let step = |index: usize| steps.get(index).copied().unwrap_or_default();
                Bundle { deltas: std::array::from_fn(|at| step(at).0), bits: std::array::from_fn(|at| step(at).1) }
            };
            stencil.groups.push((fare, steps.chunks(BUNDLE).map(bundle).collect()));
        }
        Ok(stencil)
    }

    /// The bits of each place.
    pub(super) fn lay_out(&self, grid: &[u8], bits: &mut Vec<u8>) {
        bits.resize(grid.len(), 0);
        match self.classes {
            ..=4 => translate(grid, [0, 1, 2, 3].map(|class| [class, self.admits[usize::from(class)]]), bits),
            _ => bits.iter_mut().zip(grid).for_each(|(bits, &class)| *bits = self.admits[usize::from(class)]),
        }
        self.padded.ghosts().for_each(|ghost| bits[ghost.index()] |= GHOST);
    }
}
