//! Rules with no state at all: every cell is open or closed, and each step from an open cell has one cost.

use rustc_hash::FxHashMap;

use crate::Offset;
use crate::compile::{BitRows, Board, Contexts};
use crate::cost::Units;
use crate::error::abort::{Abort, Decline};
use crate::meter::Meter;
use crate::rules::model::Ground;
use crate::space::{self, Line, Pos};
use crate::world::{Choice, Scene, Step, World};

pub(crate) struct Uniform {
    pub steps: Vec<UniformStep>,
    /// By class.
    is_open: Vec<bool>,
}

#[derive(Clone, Copy)]
pub(crate) struct UniformStep {
    pub choice: Choice,
    pub cost: Units,
    pub open_sides: u8,
}

impl Uniform {
    /// The guess is that bare floor is open, and every tile that has a rule is closed, as water is from land. It is then
    /// tested on each class; or, if the rules read `here` or look about, on each open cell of the map.
    pub fn new(world: &World, board: &Board, meter: &mut Meter) -> Result<Uniform, Abort> {
        let (varies, classes) = (Decline::StepsDependOnCells, &board.classes);
        varies.unless(!classes.hides_values && classes.len() <= 256)?;
        let tiles = classes.spots.iter().map(|spot| &world.tiles[spot.tile]);
        let is_open: Vec<bool> = tiles.map(|tile| tile.ground == Ground::Floor && tile.rule.is_none()).collect();
        let mut steps = Vec::new();
        for (motion, aim) in world.move_aims() {
            let (choice, clauses) = (aim.fixed(motion).ok_or(varies)?, &world.file().motions[motion].clauses);
            let cost = Scene::unknown(world).cost(clauses.cost.as_ref(), &[]).map_err(|_| varies)?;
            // Staying is part of no cheapest route.
            if choice.dir != Offset::STAY {
                steps.push(UniformStep { choice, cost, open_sides: world.open_sides(choice) });
            }
        }
        Decline::NotEightWays.unless(steps.len() == 8)?;
        let uniform = Uniform { steps, is_open };
        for step in &uniform.steps {
            if !uniform.holds_by_class(world, board, step) {
                uniform.confirm_by_cell(world, board, step, meter)?;
            }
        }
        Ok(uniform)
    }

    /// What a step costs under the rules, if it can be taken.
    fn ruled_cost(scene: Scene, step: &UniformStep) -> Result<Option<Units>, Decline> {
        match scene
            .step(Some(&scene.world.file().motions[step.choice.motion as usize].clauses), &scene.world.first_mode)
        {
            Ok(Step::Taken { cost, .. }) => Ok(Some(cost)),
            other => other.map(|_| None).map_err(|_| Decline::StepsDependOnCells),
        }
    }

    fn holds_by_class(&self, world: &World, board: &Board, step: &UniformStep) -> bool {
        let classes = &board.classes;
        let holds = |class: usize| {
            let scene =
                Scene { next: Some(classes.spots[class]), dir: Some(step.choice.dir.pack()), ..Scene::unknown(world) };
            Uniform::ruled_cost(scene, step) == Ok(self.is_open[class].then_some(step.cost))
        };
        let mut on_map = world.map.store().present().map(|id| classes.of_tile[id as usize] as usize);
        (0..classes.len()).all(holds)
            && (step.open_sides == 0 || on_map.all(|class| self.is_open[class] != classes.is_wall[class]))
    }

    /// Declines unless, from every open cell, the rules allow the step just where the guess does, and at its cost.
    fn confirm_by_cell(
        &self,
        world: &World,
        board: &Board,
        step: &UniformStep,
        meter: &mut Meter,
    ) -> Result<(), Abort> {
        let grid = &board.narrow_grid(world, meter)?[..];
        let contexts = board.contexts(world, meter)?;
        let padded = &board.padded;
        let is_captured = !world.file().exprs().any(|expr| expr.any(|node| !contexts.capture(world, board, node)));
        Decline::StepsDependOnCells.unless(is_captured && !matches!(contexts, Contexts::One))?;
        let sides = world.space.sides(step.choice.dir).unwrap_or_default().map(|side| padded.delta(side));
        let has_room = |is_free| space::has_room(step.open_sides, is_free);
        let (delta, mut costs) = (padded.delta(step.choice.dir), FxHashMap::default());
        let class = |pos: Pos| usize::from(grid[pos.index()]);
        for Line { places: row, .. } in padded.lines() {
            meter.work(row.len())?;
            let mut confirmed = None;
            for pos in row.map(Pos::at).filter(|&pos| self.is_open[class(pos)]) {
                let seen @ (context, next, sides) =
                    (contexts.at(pos, || class(pos)), class(pos.plus(delta)), sides.map(|side| class(pos.plus(side))));
                if confirmed.replace(seen) != Some(seen) {
                    let ruled_cost =
                        || Uniform::ruled_cost(Scene::stepping(world, padded.cell(pos), step.choice), step);
                    let cost = (*costs.entry((context, next)).or_insert_with(ruled_cost))?;
                    let ruled = cost.filter(|_| has_room(sides.map(|side| !board.classes.is_wall[side])));
                    let is_guessed = self.is_open[next] && has_room(sides.map(|side| self.is_open[side]));
                    Decline::StepsDependOnCells.unless(ruled == is_guessed.then_some(step.cost))?;
                }
            }
        }
        Ok(())
    }

    /// The open cells as seen by a walker heading right, left, down and up. Each is read towards higher addresses.
    pub fn views(&self, world: &World, board: &Board, meter: &Meter) -> Result<[BitRows; 4], Abort> {
        meter.afford((world.map.rows() + 64).saturating_mul(world.map.cols() + 64) / 2)?;
        let is_open = |id: u32| self.is_open[board.classes.of_tile[id as usize] as usize];
        let [rightward, downward] = [false, true].map(|transposed| BitRows::of(&world.map, is_open, transposed));
        let (leftward, upward) = (rightward.mirrored(), downward.mirrored());
        Ok([rightward, leftward, downward, upward])
    }
}
