//! Thin walls, the agent's bulk, fixed hazards and the counts of `near`, as a number that refines a cell's class.

use super::board::ClassId;
use crate::Offset;
use crate::error::abort::{Abort, Decline};
use crate::meter::Meter;
use crate::rules::expr::{Field, Node};
use crate::rules::feature::Feature;
use crate::rules::hazard::Contact;
use crate::rules::model::{At, Ground};
use crate::space::Padded;
use crate::space::geometry::{DIAGONAL, ORTHOGONAL};
use crate::world::{Block, Choice, Footing, GRADES, Region, Scene, Way, World, severity};

/// What the number means.
#[derive(Clone, Copy)]
pub(crate) struct Footings {
    /// It has a bit for each of the first so many neighbours, set if the step from there is walled.
    wall_bits: usize,
    /// Above those, it is one of [`GRADES`].
    is_graded: bool,
    /// Above that, it has a digit for each of these sets: how many neighbours have one of its symbols.
    pub near_sets: [Option<usize>; 2],
    near_base: usize,
}

/// The neighbours, in the order of their bits.
fn neighbours() -> impl Iterator<Item = Offset> {
    ORTHOGONAL.into_iter().chain(DIAGONAL)
}

/// The first sets that `near` asks about, of those that have no symbol which can be used up.
fn near_sets(world: &World) -> [Option<usize>; 2] {
    let mut sets = Vec::new();
    for expr in world.file().exprs().filter(|_| world.features.has(Feature::Near)) {
        expr.walk(&mut |node| match *node {
            Node::Tile(_, Field::Near(set)) if sets.len() < 2 && !sets.contains(&set) => {
                let mut tiles = world.map.store().present().map(|id| &world.tiles[id]);
                if !tiles.any(|tile| tile.is_consumable() && tile.is_among(&world.file().sets[set])) {
                    sets.push(set);
                }
            }
            _ => {}
        });
    }
    [0, 1].map(|nth| sets.get(nth).copied())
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
        let is_graded = has(Feature::Size) || has(Feature::FixedHazards);
        Ok(Footings {
            wall_bits,
            is_graded,
            near_sets: near_sets(world),
            near_base: world.space.neighbours().len() + 1,
        })
    }

    /// How many numbers there are.
    pub fn count(self) -> usize {
        self.near_unit(self.near_sets.iter().flatten().count())
    }

    fn near_unit(self, digit: usize) -> usize {
        (self.near_base.pow(digit as u32) * if self.is_graded { GRADES.len() } else { 1 }) << self.wall_bits
    }

    /// Which of [`GRADES`] a number has.
    pub fn grade(self, number: usize) -> usize {
        if self.is_graded { (number >> self.wall_bits) % GRADES.len() } else { 0 }
    }

    /// Each set of `near`, with its count at a cell of this class.
    pub fn near(self, class: usize) -> [Option<(usize, u8)>; 2] {
        [0, 1].map(|digit| Some((self.near_sets[digit]?, (class / self.near_unit(digit) % self.near_base) as u8)))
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
        bar.map_or(GRADES[self.grade(number)], Footing::Blocked)
    }

    /// The steps that [`Footings::lay_out`] needs a margin for.
    pub fn steps(self) -> impl Iterator<Item = Offset> {
        neighbours().take(self.wall_bits)
    }

    /// Adds its number to the class of each place.
    pub(super) fn lay_out<C: ClassId>(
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
        self.add_fixed_hazards(world, padded, grid, meter)?;
        self.add_near_counts(world, padded, grid, meter)
    }

    fn add_near_counts<C: ClassId>(
        self,
        world: &World,
        padded: &Padded,
        grid: &mut [C],
        meter: &mut Meter,
    ) -> Result<(), Abort> {
        let (map, store) = (&world.map, world.map.store());
        for (digit, set) in self.near_sets.into_iter().flatten().enumerate() {
            let unit = self.near_unit(digit);
            let members = store.present().filter(|&id| world.tiles[id].is_among(&world.file().sets[set]));
            for member in members.flat_map(|id| store.positions(id)).map(|index| map.cell(index)) {
                meter.tick()?;
                let neighbours = world.space.neighbours().iter().map(|&step| world.space.step(member, step));
                for cell in neighbours.filter(|&cell| map.index(cell).is_some()) {
                    let class = &mut grid[padded.pos(cell).index()];
                    *class = C::of(class.index() + unit);
                }
            }
        }
        Ok(())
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
        let hazards = world.hazards.iter().zip(&world.file().hazards);
        for (group, rule) in hazards.filter(|(_, rule)| world.file().hazard_feature(rule) == Feature::FixedHazards) {
            let grade =
                usize::from(severity(if group.contact == Contact::Wall { Ground::Wall } else { Ground::Deadly }));
            group.each_watched(world, meter, |cell| {
                let is_armed =
                    |_| Scene::at(world, cell).holds(rule.when.as_ref(), &[]).map_err(|_| Decline::FootingUnknown);
                let tile = &world.tiles[world.spot(cell).tile];
                let is_asked = |_: &_| tile.ground != Ground::Wall || tile.is_fillable;
                if rule.when.as_ref().filter(is_asked).map_or(Ok(true), is_armed)? {
                    let class = &mut grid[padded.pos(cell).index()];
                    let known = self.grade(class.index());
                    *class = C::of(class.index() + ((grade.max(known) - known) << self.wall_bits));
                }
                Ok(())
            })?;
        }
        Ok(())
    }
}
