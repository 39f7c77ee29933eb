//! A move or a forced step, told exactly enough to make it again.

use super::{Aim, Fault, Scene, Target, World};
use crate::rules::held::NONE;
use crate::{Cell, Offset};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Choice {
    pub motion: u32,
    pub label: Option<char>,
    pub dir: Offset,
    /// How many times the agent takes the step.
    pub count: u32,
    pub way: Way,
}

/// How a step gets to where it lands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Way {
    /// Across its floor, in a direction.
    Step,
    Twin,
    Stairs,
    /// The piece at this position takes the step, and the agent stays.
    By(u32),
}

impl Choice {
    /// `dir` as expressions see it.
    pub fn packed_dir(self) -> i64 {
        if let Way::Twin | Way::Stairs = self.way { NONE } else { self.dir.pack() }
    }
}

impl Aim {
    /// Its one step, if that depends on nothing.
    pub fn fixed(&self, motion: usize) -> Option<Choice> {
        match self.target {
            Target::Fixed(dir) => Some(self.choice(motion, dir, Way::Step)),
            Target::Stairs(dir) => Some(self.choice(motion, dir, Way::Stairs)),
            Target::Computed(_) | Target::Twin => None,
        }
    }

    /// Where it points, if anywhere. Which twin it leads to is left open.
    pub fn aimed(&self, motion: usize, scene: &Scene, mode: &[i64]) -> Result<Option<Choice>, Fault> {
        Ok(match &self.target {
            Target::Computed(expr) => scene.direction(expr, mode)?.map(|dir| self.choice(motion, dir, Way::Step)),
            Target::Twin => Some(self.choice(motion, Offset::STAY, Way::Twin)),
            Target::Fixed(_) | Target::Stairs(_) => self.fixed(motion),
        })
    }

    pub fn choice(&self, motion: usize, dir: Offset, way: Way) -> Choice {
        Choice { motion: motion as u32, label: self.label, dir, count: 1, way }
    }
}

impl World {
    /// Where one step of a choice leads.
    #[inline]
    pub fn target(&self, from: Cell, choice: Choice) -> Cell {
        match choice.way {
            Way::Step => self.space.step(from, choice.dir),
            Way::Twin | Way::Stairs => from.plus(choice.dir),
            Way::By(_) => from,
        }
    }

    /// The cells that the steps of a choice land on.
    pub fn targets_of(&self, from: Cell, choice: Choice) -> impl Iterator<Item = Cell> + '_ {
        (0..choice.count).scan(from, move |cell, _| {
            *cell = self.target(*cell, choice);
            Some(*cell)
        })
    }

    /// How many of the cells beside a choice's step must be open.
    pub fn open_sides(&self, choice: Choice) -> u8 {
        let has_sides = choice.way == Way::Step && self.space.sides(choice.dir).is_some();
        if has_sides { self.file().motions[choice.motion as usize].open_sides } else { 0 }
    }
}
