//! Thin walls, the agent's bulk and fixed hazards, as a number on the cell where a step lands.

use super::ClassId;
use crate::Offset;
use crate::abort::{Abort, Decline};
use crate::feature::Feature;
use crate::geometry::{DIAGONAL, ORTHOGONAL};
use crate::meter::Meter;
use crate::rules::hazard::{Act, Contact};
use crate::rules::model::{At, Ground};
use crate::space::Padded;
use crate::world::{Block, Choice, Footing, GRADES, Region, Scene, Way, World, severity};

/// What the number means.
#[derive(Clone, Copy)]
pub(crate) struct Footings {
    /// It has a bit for each of the first so many neighbours, set if the step from there is walled.
    wall_bits: usize,
    /// Above those, it is one of [`GRADES`].
    pub is_graded: bool,
}

/// The neighbours, in the order of their bits.
fn neighbours() -> impl Iterator<Item = Offset> {
    ORTHOGONAL.into_iter().chain(DIAGONAL)
}

impl Footings {
    pub fn new(world: &World, steps: &[Offset]) -> Result<Footings, Abort> {
        let has = |feature| world.features.has(feature);
        let wall_bits = match (has(Feature::ThinWalls), steps.iter().any(|step| DIAGONAL.contains(step))) {
            (false, _) => 0,
            (true, false) => 4,
            (true, true) => Decline::FootingUnknown.unless(!has(Feature::OpenSides)).map(|()| 8)?,
        };
        // Only to forced and far moves does it matter whether a step is blocked or lost.
        let must_know = has(Feature::Forced) || has(Feature::Far);
        Decline::FootingUnknown.unless(!must_know || !steps.iter().any(|&step| world.may_overhang(step)))?;
        Ok(Footings { wall_bits, is_graded: has(Feature::Size) || has(Feature::FixedHazards) })
    }

    /// How many numbers there are.
    pub fn count(self) -> usize {
        (if self.is_graded { GRADES.len() } else { 1 }) << self.wall_bits
    }

    /// Whether a step within a floor cannot come to a cell with this number, whoever takes it.
    pub fn bars(self, world: &World, step: Offset, number: usize) -> Option<Block> {
        let bit = neighbours().take(self.wall_bits).position(|from| from == step.opposite());
        let wall = bit.filter(|bit| number >> bit & 1 == 1).map(|_| Block::ThinWall);
        world.space.comes_round(step).then_some(Block::Round).or(wall)
    }

    /// For the agent's step onto a cell with this number.
    pub fn of(self, world: &World, choice: Choice, number: usize) -> Footing {
        let bar = self.bars(world, choice.dir, number).filter(|_| choice.way == Way::Step);
        bar.map_or(GRADES[number >> self.wall_bits], Footing::Blocked)
    }

    /// The steps that [`Footings::lay_out`] needs a margin for.
    pub fn steps(self) -> impl Iterator<Item = Offset> {
        neighbours().take(self.wall_bits)
    }

    /// Adds its number to the class of each place.
    pub fn lay_out<C: ClassId>(
        self,
        world: &World,
        padded: &Padded,
        grid: &mut [C],
        meter: &mut Meter,
    ) -> Result<(), Abort> {
        let numbers = world.body.as_ref().map(|body| body.grades(world)).or(world.map.thin_walls());
        for (line, numbers) in numbers.into_iter().flat_map(|numbers| padded.lines().map(move |line| (line, numbers))) {
            meter.work(line.places.len() / 64)?;
            line.zip(grid, numbers, |class, number| *class = C::of(class.index() + usize::from(number)));
        }
        self.add_other_walls(world, padded, grid, meter)?;
        self.add_fixed_hazards(world, padded, grid, meter)
    }

    /// The map's own bits leave out the diagonals, the walls on the far side of a wrapped edge, and the outside.
    fn add_other_walls<C: ClassId>(
        self,
        world: &World,
        padded: &Padded,
        grid: &mut [C],
        meter: &mut Meter,
    ) -> Result<(), Abort> {
        let cells = match self.wall_bits {
            0 => return Ok(()),
            4 => Region::at(&world.map, &At::Border),
            _ => Region::Everywhere,
        };
        for from in cells.iter(&world.map) {
            meter.tick()?;
            for (bit, step) in
                self.steps().map(Offset::opposite).enumerate().filter(|&(_, step)| world.is_walled(from, step))
            {
                let (to, beyond) = (world.space.step(from, step), padded.pos(from).plus(padded.delta(step)));
                let class = &mut grid[world.map.index(to).map_or(beyond, |_| padded.pos(to)).index()];
                *class = C::of(class.index() | 1 << bit);
            }
        }
        Ok(())
    }

    /// A cell that is always covered is deadly or shut, as a tile may be.
    fn add_fixed_hazards<C: ClassId>(
        self,
        world: &World,
        padded: &Padded,
        grid: &mut [C],
        meter: &mut Meter,
    ) -> Result<(), Abort> {
        let hazards = world.menaces.iter().zip(&world.file().hazards);
        for (menace, rule) in hazards.filter(|(menace, _)| menace.does == Act::Stand) {
            let grade =
                usize::from(severity(if menace.contact == Contact::Wall { Ground::Wall } else { Ground::Deadly }));
            menace.each_watched(world, meter, |cell| {
                let is_armed =
                    |_| Scene::at(world, cell).holds(rule.when.as_ref(), &[]).map_err(|_| Decline::FootingUnknown);
                let is_asked = |_: &_| world.tiles[world.spot(cell).tile].ground != Ground::Wall;
                if rule.when.as_ref().filter(is_asked).map_or(Ok(true), is_armed)? {
                    let class = &mut grid[padded.pos(cell).index()];
                    let known = (class.index() >> self.wall_bits) % GRADES.len();
                    *class = C::of(class.index() + ((grade.max(known) - known) << self.wall_bits));
                }
                Ok(())
            })?;
        }
        Ok(())
    }
}
