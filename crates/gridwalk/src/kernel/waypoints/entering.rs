//! What entering a point does to the state. The interpreter is asked once for each thing that the tile can tell apart.

use rustc_hash::FxHashMap;

use crate::compile::Modes;
use crate::cost::Units;
use crate::error::abort::Abort;
use crate::rules::expr::{Node, Unary};
use crate::rules::model::Clauses;
use crate::world::{Mode, NO_BIT, Scene, Spot, Step, World};

/// A mode: the number of its variables' values, and its pickups.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Load {
    setting: u32,
    pub bits: u64,
}

type Entered = Option<(Load, Units)>;

#[derive(Clone, Copy)]
pub(super) struct Passage {
    pub needs: u64,
    pub toll: Units,
    /// Without those pickups it is shut.
    pub is_mere_door: bool,
}

#[derive(Clone, Copy)]
struct Point {
    spot: Spot,
    /// The pickups that its tile reads.
    reads: u64,
    /// Most points tell only two loads apart, so those need no hashing.
    first_two: [Option<(Load, Entered)>; 2],
}

pub(super) struct Entering<'a> {
    world: &'a World,
    settings: Modes,
    points: Vec<Point>,
    others: FxHashMap<(u32, Load), Entered>,
}

pub(super) fn bit(number: u32) -> u64 {
    if number == NO_BIT { 0 } else { 1 << number }
}

/// The pickups that `has` or `remaining` asks about.
pub(super) fn asked_by(node: &Node, scene: Scene) -> u64 {
    let tiles = &scene.world.tiles;
    match node {
        Node::Remaining(set) => tiles.remaining_masks.get(*set).map_or(0, |mask| mask[0] as u64),
        Node::Unary(Unary::Has, symbol) => match scene.eval(symbol, &[]) {
            Ok(code) => i64::try_from(code).ok().and_then(|code| tiles.has_bit(code)).map_or(0, bit),
            Err(_) => u64::MAX,
        },
        _ => 0,
    }
}

impl<'a> Entering<'a> {
    pub fn new(world: &'a World, spots: impl Iterator<Item = Spot>) -> Self {
        let point = |spot: Spot| {
            let scene = Scene { next: Some(Spot::of(spot.tile)), ..Scene::unknown(world) };
            let mut reads = bit(spot.taken_bit);
            let exprs =
                world.tiles[spot.tile].rule.iter().flat_map(|&rule| world.file().tiles[rule as usize].clauses.exprs());
            exprs.for_each(|expr| expr.walk(&mut |node| reads |= asked_by(node, scene)));
            Point { spot, reads, first_two: [None; 2] }
        };
        Entering { world, settings: Modes::new(&[]), points: spots.map(point).collect(), others: FxHashMap::default() }
    }

    pub fn load(&mut self, mut mode: Mode) -> Load {
        let bits = mode.get_mut(self.world.heading_slot() + 1).map_or(0, std::mem::take) as u64;
        Load { setting: self.settings.number(&mode), bits }
    }

    pub fn mode(&self, load: Load) -> Mode {
        let mut mode = Mode::from(self.settings.get(load.setting));
        mode.iter_mut().skip(self.world.heading_slot() + 1).for_each(|word| *word = load.bits as i64);
        mode
    }

    /// The load afterwards and the tile's cost, unless the step is blocked.
    #[inline]
    pub fn enter(&mut self, point: u32, load: Load) -> Result<Entered, Abort> {
        let Point { reads, first_two, .. } = &self.points[point as usize];
        let seen = Load { bits: load.bits & reads, ..load };
        let entered = match first_two[usize::from(seen.bits != 0)] {
            Some((known, entered)) if known == seen => entered,
            _ => self.look_up(point, seen)?,
        };
        Ok(entered.map(|(after, cost)| (Load { bits: load.bits | after.bits, ..after }, cost)))
    }

    fn look_up(&mut self, point: u32, seen: Load) -> Result<Entered, Abort> {
        if let Some(&entered) = self.others.get(&(point, seen)) {
            return Ok(entered);
        }
        let scene = Scene { next: Some(self.points[point as usize].spot), ..Scene::unknown(self.world) };
        let entered = match scene.step(None, &self.mode(seen)).map_err(|fault| self.world.abort(fault))? {
            Step::Taken { mode, cost } => Some((self.load(mode), cost)),
            Step::Blocked(_) | Step::Lost => None,
        };
        self.points[point as usize].first_two[usize::from(seen.bits != 0)].get_or_insert((seen, entered));
        self.others.insert((point, seen), entered);
        Ok(entered)
    }

    /// The pickups with which a point is only passed through, whatever else the state is, and its toll then.
    pub fn passage(&mut self, point: u32) -> Option<Passage> {
        let (world, Point { spot, reads, .. }) = (self.world, self.points[point as usize]);
        let (tile, file) = (&world.tiles[spot.tile], world.file());
        let clauses = tile.rule.map(|rule| &file.tiles[rule as usize].clauses);
        let has_variable = |clauses: &Clauses| {
            !clauses.effects.is_empty() || clauses.exprs().any(|expr| expr.any(|node| matches!(node, Node::Var(_))))
        };
        let needs = Some(reads | bit(tile.has_bit)).filter(|_| !clauses.is_some_and(has_variable))?;
        let load = self.load(world.first_mode.clone());
        let (_, toll) = self.enter(point, Load { bits: needs, ..load }).ok()??;
        let is_mere_door = needs.count_ones() == 1 && self.enter(point, Load { bits: 0, ..load }).ok()?.is_none();
        Some(Passage { needs, toll, is_mere_door })
    }

    pub fn bytes(&self) -> usize {
        self.settings.bytes() + self.others.capacity() * 64
    }
}
