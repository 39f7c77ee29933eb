//! Rules with no state at all: every cell is open or closed, and each step has one cost.

use std::sync::OnceLock;

use super::{BitRows, Tariff};
use crate::Offset;
use crate::abort::{Abort, Decline};
use crate::cost::Units;
use crate::meter::Meter;
use crate::world::{Choice, World};

pub(crate) struct Uniform {
    pub steps: Vec<UniformStep>,
    /// By class.
    pub is_open: Vec<bool>,
    /// The open cells as seen by a walker heading right, left, down and up.
    views: OnceLock<[BitRows; 4]>,
}

#[derive(Clone, Copy)]
pub(crate) struct UniformStep {
    pub choice: Choice,
    pub cost: Units,
    pub open_sides: u8,
}

impl Uniform {
    /// For a tariff without a budget.
    pub fn new(tariff: &Tariff) -> Result<Uniform, Abort> {
        let (mut steps, mut shared, varies) = (Vec::new(), None, Decline::StepsDependOnCells);
        Decline::TooVaried.unless(tariff.grounds.len() <= 256)?;
        for step in &tariff.steps {
            let fares = &tariff.fares[step.row];
            let Some(fare) = fares.iter().flatten().next() else { continue };
            let is_open = || fares.iter().map(Option::is_some);
            let fits = match step.choice.dir {
                Offset::STAY => is_open().all(|is_open| is_open),
                _ => is_open().eq(shared.get_or_insert_with(|| Vec::from_iter(is_open())).iter().copied()),
            };
            varies.unless(fits && fares.iter().flatten().all(|other| other == fare))?;
            steps.push(UniformStep { choice: step.choice, cost: fare.cost, open_sides: step.open_sides });
        }
        Ok(Uniform { steps, is_open: shared.ok_or(varies)?, views: OnceLock::new() })
    }

    /// Each is read towards higher addresses.
    pub fn views(&self, world: &World, class_of_tile: &[u32], meter: &Meter) -> Result<&[BitRows; 4], Abort> {
        meter.afford((world.map.rows() + 64).saturating_mul(world.map.cols() + 64) / 2)?;
        Ok(self.views.get_or_init(|| {
            let is_open = |id: u32| self.is_open[class_of_tile[id as usize] as usize];
            let [rightward, downward] = [false, true].map(|transposed| BitRows::of(&world.map, is_open, transposed));
            let (leftward, upward) = (rightward.mirrored(), downward.mirrored());
            [rightward, leftward, downward, upward]
        }))
    }
}
