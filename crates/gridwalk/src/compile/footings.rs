//! Thin walls and the agent's bulk, as a number on the cell where a step lands.

use crate::abort::{Abort, Decline};
use crate::feature::Feature;
use crate::geometry::{DIAGONAL, ORTHOGONAL};
use crate::meter::Meter;
use crate::rules::model::At;
use crate::space::Padded;
use crate::world::{BODY_FOOTINGS, Block, Choice, Footing, Region, Way, World};
use crate::{Cell, Offset};

/// What the number means.
#[derive(Clone, Copy)]
pub(crate) enum Footings {
    AllClear,
    /// One of [`BODY_FOOTINGS`].
    Body,
    /// A bit for each of the first so many neighbours, set if the step from there is walled.
    Walls(usize),
}

/// The neighbours, in the order of their bits.
fn neighbours() -> impl Iterator<Item = Offset> {
    ORTHOGONAL.into_iter().chain(DIAGONAL)
}

impl Footings {
    pub fn new(world: &World, steps: &[Vec<Offset>]) -> Result<Footings, Abort> {
        let (features, mut steps) = (&world.features, steps.iter().flatten());
        if features.has(Feature::ThinWalls) {
            let has_diagonals = steps.any(|step| DIAGONAL.contains(step));
            Decline::FootingUnknown.unless(!has_diagonals || !features.has(Feature::OpenSides))?;
            return Ok(Footings::Walls(if has_diagonals { 8 } else { 4 }));
        }
        // Only to these does it matter whether a step is blocked or lost.
        let must_know = features.has(Feature::Forced) || features.has(Feature::Far);
        Decline::FootingUnknown.unless(!must_know || !steps.any(|&step| world.may_overhang(step)))?;
        Ok(if world.body.is_some() { Footings::Body } else { Footings::AllClear })
    }

    /// How many numbers there are.
    pub fn count(self) -> usize {
        match self {
            Footings::AllClear => 1,
            Footings::Body => BODY_FOOTINGS.len(),
            Footings::Walls(neighbours) => 1 << neighbours,
        }
    }

    /// For a step onto a cell with this number.
    pub fn of(self, world: &World, choice: Choice, number: usize) -> Footing {
        let is_walled =
            || neighbours().position(|from| from == choice.dir.opposite()).is_some_and(|bit| number >> bit & 1 == 1);
        match (self, choice.way) {
            (_, Way::Step) if world.space.comes_round(choice.dir) => Footing::Blocked(Block::Round),
            (Footings::Walls(_), Way::Step) if is_walled() => Footing::Blocked(Block::ThinWall),
            (Footings::Body, _) => BODY_FOOTINGS[number],
            _ => Footing::Clear,
        }
    }

    /// Hands each place its number, in parts that are bits or else the whole.
    pub fn lay_out<C>(
        self,
        (world, padded): (&World, &Padded),
        grid: &mut [C],
        add: impl Fn(&mut C, u8),
        meter: &mut Meter,
    ) -> Result<(), Abort> {
        let numbers = world.body.as_ref().map(|body| body.footings(world)).or(world.map.thin_walls());
        for (line, numbers) in numbers.into_iter().flat_map(|numbers| padded.lines().map(move |line| (line, numbers))) {
            meter.work(line.places.len() / 64)?;
            line.zip(grid, numbers, &add);
        }
        let Footings::Walls(count) = self else { return Ok(()) };
        // The map's own bits leave out the diagonals, the walls on the far side of a wrapped edge, and the outside.
        let rest = if count == 4 { Region::at(&world.map, &At::Border) } else { Region::Everywhere };
        for from in rest.iter(&world.map) {
            meter.tick()?;
            for (bit, step) in neighbours().map(Offset::opposite).enumerate().take(count) {
                let to: Cell = world.space.step(from, step);
                if world.is_walled(from, step) && !world.map.has_thin_wall(to, step.opposite()) {
                    let beyond = padded.pos(from).plus(padded.delta(step));
                    add(&mut grid[world.map.index(to).map_or(beyond, |_| padded.pos(to)).index()], 1 << bit);
                }
            }
        }
        Ok(())
    }

    /// The steps that [`Footings::lay_out`] needs a margin for.
    pub fn steps(self) -> Vec<Offset> {
        if let Footings::Walls(count) = self { neighbours().take(count).collect() } else { Vec::new() }
    }
}
