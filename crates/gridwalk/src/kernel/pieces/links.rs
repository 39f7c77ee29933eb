//! What the map alone says of each step, worked out by the interpreter the first time that it is needed.

use super::DEAREST;
use crate::rules::model::Ground;
use crate::world::{Aim, Choice, NO_BIT, Path, Scene, Step, Way, World};
use crate::{Cell, Offset};

/// Where a step leads if nobody is in the way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Link {
    To {
        cell: u32,
        cost: u32,
    },
    Blocked,
    /// The agent is lost, or the piece vanishes.
    Ends,
    /// That depends on the state, so it is for the interpreter to say.
    Unsure,
}

/// The links of one direction, by cell. Each is found when it is first needed.
#[derive(Default)]
pub(super) struct Track(Vec<Option<Link>>);

impl Track {
    #[inline(always)]
    fn get(&mut self, from: u32, world: &World, find: impl FnOnce(Cell) -> Link) -> Link {
        match self.0.get(from as usize) {
            Some(&Some(link)) => link,
            _ => self.add(from, world, find),
        }
    }

    #[cold]
    #[inline(never)]
    fn add(&mut self, from: u32, world: &World, find: impl FnOnce(Cell) -> Link) -> Link {
        self.0.resize(world.map.len(), None);
        *self.0[from as usize].insert(find(world.map.cell(from as usize)))
    }

    /// A step of the agent to which only the tile's clauses apply. The move has no `open_sides`.
    #[inline(always)]
    pub fn onward(&mut self, world: &World, from: u32, choice: Choice) -> Link {
        self.get(from, world, |cell| of_agent(world, cell, Choice { count: 2, ..choice }))
    }

    #[inline(always)]
    pub fn of_piece(&mut self, world: &World, kind: usize, from: u32, step: Offset) -> Link {
        self.get(from, world, |cell| match world.path(kind, cell, step, &world.first_mode) {
            _ if world.spot(world.space.step(cell, step)).taken_bit != NO_BIT => Link::Unsure,
            Path::To(to) => Link::To { cell: world.map.index_within(to) as u32, cost: 0 },
            Path::Shut => Link::Blocked,
            Path::Vanishes(_) => Link::Ends,
        })
    }
}

/// A track for each direction of one cell: of the agent, and then of each kind of piece.
pub(super) struct Links(Vec<[Track; 9]>);

impl Links {
    pub fn new(world: &World) -> Links {
        Links((0..=world.piece_slots.len()).map(|_| Default::default()).collect())
    }

    /// `kind` is `None` for the agent.
    #[inline]
    pub fn track(&mut self, kind: Option<usize>, step: Offset) -> &mut Track {
        &mut self.0[kind.map_or(0, |kind| kind + 1)][(3 * step.rows + step.cols + 4) as usize]
    }

    pub fn bytes(&self) -> usize {
        self.0.iter().flatten().map(|track| size_of_val(&track.0[..])).sum()
    }
}

/// The `count`-th step of a choice, with pieces left aside.
pub(super) fn of_agent(world: &World, from: Cell, choice: Choice) -> Link {
    let own = (choice.count == 1).then(|| &world.file().motions[choice.motion as usize].clauses);
    let to = world.target(from, choice);
    let beside = |side| world.spot(world.space.step(from, side));
    let is_open =
        |side| world.tiles[beside(side).tile].ground != Ground::Wall && !world.is_corner_walled(from, choice.dir, side);
    let may_be_filled = |side| world.tiles[beside(side).tile].is_fillable;
    if !world.space.has_room(choice.dir, world.open_sides(choice), is_open) {
        let may_open = world.space.sides(choice.dir).is_some_and(|sides| sides.into_iter().any(may_be_filled));
        return if may_open { Link::Unsure } else { Link::Blocked };
    }
    match (Scene::stepping(world, from, choice).step(own, &[]), world.map.index(to)) {
        (Ok(Step::Blocked(_)), _) => Link::Blocked,
        (Ok(Step::Lost), _) => Link::Ends,
        (Ok(Step::Taken { cost: cost @ ..=DEAREST, .. }), Some(index))
            if world.tiles[world.spot(to).tile].pickup.is_none() =>
        {
            Link::To { cell: index as u32, cost: cost as u32 }
        }
        _ => Link::Unsure,
    }
}

/// The own clauses of a move with `by` or `with`, as a link to the cell itself.
pub(super) fn of_order(world: &World, from: Cell, choice: Choice) -> Link {
    let scene = Scene::stepping(world, from, Choice { dir: Offset::STAY, ..choice });
    let scene = Scene { dir: Some(choice.dir.pack()), ..scene };
    let own = &world.file().motions[choice.motion as usize].clauses;
    match (scene.holds(own.when.as_ref(), &[]), scene.cost(own.cost.as_ref(), &[])) {
        (Ok(false), _) => Link::Blocked,
        (Ok(true), Ok(cost @ ..=DEAREST)) if own.effects.is_empty() => {
            Link::To { cell: world.map.index_within(from) as u32, cost: cost as u32 }
        }
        _ => Link::Unsure,
    }
}

/// Whether no forced step is ever taken from a cell.
pub(super) fn is_calm(world: &World, index: u32) -> bool {
    (world.file().move_count..world.aims.len()).all(|motion| {
        let cell = world.map.cell(index as usize);
        let (scene, when) = (Scene::at(world, cell), world.file().motions[motion].clauses.when.as_ref());
        let is_blocked = |aim: &Aim| match aim.aimed(motion, &scene, &[]) {
            Ok(Some(choice)) => choice.way != Way::Twin && of_agent(world, cell, choice) == Link::Blocked,
            other => other.is_ok(),
        };
        scene.holds(when, &[]) == Ok(false) || world.aims[motion].iter().all(is_blocked)
    })
}
