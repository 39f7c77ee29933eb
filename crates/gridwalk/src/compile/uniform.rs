//! Rules with no state at all: every cell is open or closed, and each step from an open cell has one cost.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::{BitRows, Board, ClassId, Classes, Sides, Tariff};
use crate::Offset;
use crate::abort::{Abort, Decline};
use crate::cost::Units;
use crate::feature::Feature;
use crate::meter::Meter;
use crate::rules::model::Ground;
use crate::space::{self, Line, Pos};
use crate::world::{Choice, Scene, Step, World};

pub(crate) struct Uniform {
    pub steps: Vec<UniformStep>,
    /// By class.
    pub is_open: Vec<bool>,
    /// Whether a cell beside a diagonal step counts for `open_sides` just when it is open.
    pub are_sides_alike: bool,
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
    pub fn new(world: &World, classes: &Classes, tariff: &Tariff) -> Result<Uniform, Abort> {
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
            steps.push(UniformStep { choice: step.choice, cost: fare.cost, open_sides: step.sides.needed });
        }
        let is_open = shared.ok_or(varies)?;
        let mut on_map = world.map.store().present().map(|id| classes.of_tile[id as usize] as usize);
        let are_sides_alike = on_map.all(|class| is_open[class] != classes.is_wall[class]);
        Ok(Uniform { steps, is_open, are_sides_alike, views: OnceLock::new() })
    }

    /// For rules that read `here` or look about. The guess is that from bare floor they are uniform, with every tile
    /// that has a rule closed, as water is from land. It is then tested on each such cell of the map.
    pub fn on_bare_floor(world: &World, board: &Board, meter: &mut Meter) -> Result<Uniform, Abort> {
        world.features.within(&[Feature::OpenSides, Feature::Here, Feature::Looks])?;
        let varies = Decline::StepsDependOnCells;
        let grid = board.narrow_grid(world, meter)?;
        let tiles = board.classes.spots.iter().map(|spot| &world.tiles[spot.tile]);
        let is_open: Vec<bool> = tiles.map(|tile| tile.ground == Ground::Floor && tile.rule.is_none()).collect();
        let mut steps = Vec::new();
        for (index, motion) in world.file().moves().iter().enumerate() {
            for aim in &world.aims[index] {
                let choice = aim.fixed(index).filter(|choice| choice.dir != Offset::STAY).ok_or(varies)?;
                let cost = Scene::unknown(world).cost(motion.clauses.cost.as_ref(), &[]).map_err(|_| varies)?;
                let step = UniformStep { choice, cost, open_sides: world.open_sides(choice) };
                step.confirm(world, board, (grid, &is_open), meter)?;
                steps.push(step);
            }
        }
        Ok(Uniform { steps, is_open, are_sides_alike: true, views: OnceLock::new() })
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

impl UniformStep {
    /// Declines unless, from every open cell, the rules allow the step just where the guess does, and at its cost.
    fn confirm(
        &self,
        world: &World,
        board: &Board,
        (grid, is_open): (&[u8], &[bool]),
        meter: &mut Meter,
    ) -> Result<(), Abort> {
        let classes = &board.classes;
        let ruled_cost = |context: usize, next: usize| {
            let scene = classes.onto(next, self.choice, board.scene(world, context));
            match scene.step(Some(&world.file().motions[self.choice.motion as usize].clauses), &world.first_mode) {
                Ok(Step::Taken { cost, .. }) => Ok(Some(cost)),
                other => other.map(|_| None).map_err(|_| Decline::FaultyStep),
            }
        };
        let has_room = |is_free| space::has_room(self.open_sides, is_free);
        let sides = Sides::new(world, board, self.choice);
        let (delta, mut costs) = (board.padded.delta(self.choice.dir), FxHashMap::default());
        for Line { places: row, .. } in board.padded.lines() {
            meter.work(row.len())?;
            let mut confirmed = None;
            for pos in row.map(Pos::at).filter(|pos| is_open[grid[pos.index()].index()]) {
                let class = |pos: Pos| grid[pos.index()].index();
                let seen @ (context, next, sides) =
                    (board.context(grid, pos), class(pos.plus(delta)), sides.places(pos).map(class));
                if confirmed.replace(seen) != Some(seen) {
                    let cost = (*costs.entry((context, next)).or_insert_with(|| ruled_cost(context, next)))?;
                    let ruled = cost.filter(|_| has_room(sides.map(|side| !classes.is_wall[side])));
                    let is_guessed = is_open[next] && has_room(sides.map(|side| is_open[side]));
                    Decline::StepsDependOnCells.unless(ruled == is_guessed.then_some(self.cost))?;
                }
            }
        }
        Ok(())
    }
}
