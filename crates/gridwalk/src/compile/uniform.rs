//! Rules with no state at all: every cell is open or closed, and each step has one cost.

use std::sync::OnceLock;

use super::{BitRows, Board};
use crate::Offset;
use crate::abort::{Abort, Decline};
use crate::cost::Units;
use crate::feature::{Feature, Features};
use crate::meter::Meter;
use crate::world::{Choice, Scene, Step, Target, World};

const MOST_CLASSES: usize = 256;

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

fn accepts(features: &Features) -> Result<(), Decline> {
    use Feature::*;
    features.within(&[OpenSides, ExactMoves, FirstWord])
}

impl Uniform {
    pub fn new(world: &World, board: &Board, meter: &mut Meter) -> Result<Uniform, Abort> {
        accepts(&world.features)?;
        let (file, spots, varies) = (world.file(), &board.classes.spots, Decline::StepsDependOnCells);
        Decline::TooVaried.unless(spots.len() <= MOST_CLASSES)?;
        let (mut steps, mut shared) = (Vec::new(), None);
        for (index, motion) in file.moves().iter().enumerate() {
            for aim in &world.aims[index] {
                let Target::Fixed(dir) = aim.target else { return Err(varies.into()) };
                meter.work(spots.len())?;
                let price = |&spot| match (Scene { next: Some(spot), dir: Some(dir.pack()), ..Scene::unknown(world) })
                    .step(Some(&motion.clauses), &world.first_mode)
                {
                    Ok(Step::Taken { cost, .. }) => Ok(Some(cost)),
                    refused => refused.map(|_| None).map_err(|_| varies),
                };
                let prices: Vec<Option<Units>> = spots.iter().map(price).collect::<Result<_, _>>()?;
                let Some(&cost) = prices.iter().flatten().next() else { continue };
                let is_open: Vec<bool> = prices.iter().map(Option::is_some).collect();
                let fits = if dir == Offset::STAY {
                    !is_open.contains(&false)
                } else {
                    *shared.get_or_insert(is_open.clone()) == is_open
                };
                varies.unless(fits && prices.iter().flatten().all(|&other| other == cost))?;
                let choice = Choice { motion: index as u32, label: aim.label, dir, count: 1, is_twin: false };
                steps.push(UniformStep {
                    choice,
                    cost,
                    open_sides: if world.space.sides(dir).is_some() { motion.open_sides } else { 0 },
                });
            }
        }
        Ok(Uniform { steps, is_open: shared.ok_or(varies)?, views: OnceLock::new() })
    }

    pub fn views(&self, world: &World, class_of_tile: &[u32]) -> &[BitRows; 4] {
        self.views.get_or_init(|| {
            let is_open = |id: u32| self.is_open[class_of_tile[id as usize] as usize];
            let [rightward, downward] = [false, true].map(|transposed| BitRows::of(&world.map, is_open, transposed));
            let (leftward, upward) = (rightward.mirrored(), downward.mirrored());
            [rightward, leftward, downward, upward]
        })
    }
}
