//! Merges the symbols that the rules cannot tell apart.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::contexts::MOST_PAIRS;
use super::footings::Footings;
use crate::abort::{Abort, Decline};
use crate::held::NONE;
use crate::meter::Meter;
use crate::rules::expr::{Binary, Expr, NOTHING, Node, Unary};
use crate::rules::model::{Ground, Pickup};
use crate::world::{Choice, Scene, Spot, World};

/// The class of all that lies beyond the edge.
pub(crate) const OUTSIDE: u32 = 0;

pub(crate) struct Classes {
    /// One cell of each class. A cell that can be used up is a class of its own; these come last, in reading order.
    /// Each stands once for every number of its footings.
    pub spots: Vec<Spot>,
    pub footings: Footings,
    pub is_wall: Vec<bool>,
    /// By the map's symbol id, where the footing is clear.
    pub of_tile: Vec<u32>,
}

/// What expressions ask about symbols.
#[derive(Default)]
struct Questions {
    tells_all_apart: bool,
    codes: FxHashSet<i64>,
    /// By a symbol's code, the sets that hold it.
    sets: FxHashMap<i64, SmallVec<[u32; 4]>>,
}

impl Classes {
    pub fn new(world: &World, footings: Footings, meter: &mut Meter) -> Result<Classes, Abort> {
        let (file, tiles) = (world.file(), &world.tiles);
        let reads_value = file.exprs().any(Expr::reads_value);
        let questions = Questions::of(world);
        let mut classes = Classes {
            spots: Vec::new(),
            footings,
            is_wall: Vec::new(),
            of_tile: vec![OUTSIDE; tiles.outside.tile as usize + 1],
        };
        let most = (world.map.store().id_count() + tiles.consumables.len()).saturating_mul(footings.count());
        Decline::TooVaried.unless(footings.count() == 1 || most <= MOST_PAIRS)?;
        let mut numbers = FxHashMap::default();
        numbers.reserve(world.map.store().present().take(1024).count());
        for id in [tiles.outside.tile].into_iter().chain(world.map.store().present()) {
            let tile = &tiles[id];
            if tile.pickup != Some(Pickup::Each) {
                let is_itself = questions.tells_all_apart
                    || tile.pickup.is_some()
                    || questions.codes.contains(&tile.code)
                    || world.moving_menaces().any(|menace| menace.sources.iter().any(|source| source.0 == id));
                let looks = (
                    is_itself.then_some(tile.code),
                    reads_value.then_some((tile.value, tile.billionths)),
                    questions.sets.get(&tile.code),
                    world.moving_menaces().map(|menace| menace.is_shut[id as usize]).collect::<SmallVec<[bool; 8]>>(),
                );
                let class =
                    numbers.entry((tile.ground, tile.rule, looks)).or_insert_with(|| classes.add(world, Spot::of(id)));
                classes.of_tile[id as usize] = *class;
            }
            meter.weigh(|| numbers.capacity() * 96)?;
        }
        for &index in &tiles.consumables {
            classes.add(world, world.spot(world.map.cell(index as usize)));
        }
        Ok(classes)
    }

    fn add(&mut self, world: &World, spot: Spot) -> u32 {
        let (first, count) = (self.len(), self.footings.count());
        self.spots.resize(first + count, spot);
        self.is_wall.resize(first + count, world.tiles[spot.tile].ground == Ground::Wall);
        first as u32
    }

    /// The scene of a step from `from` onto a cell of this class.
    pub fn onto<'a>(&self, class: usize, choice: Choice, from: Scene<'a>) -> Scene<'a> {
        let footing = self.footings.of(from.world, choice, class % self.footings.count());
        Scene { next: Some(self.spots[class]), dir: Some(choice.packed_dir()), footing, ..from }
    }

    pub fn len(&self) -> usize {
        self.spots.len()
    }
}

impl Questions {
    fn of(world: &World) -> Self {
        let (mut questions, mut asked) = (Questions::default(), FxHashSet::default());
        let mut note = |node: &Node| match node {
            Node::Unary(Unary::In(set), _) if asked.insert(*set) => {
                for &symbol in &world.file().sets[*set] {
                    questions.sets.entry(u32::from(symbol).into()).or_default().push(*set as u32);
                }
            }
            Node::Unary(Unary::Lower, _) => questions.tells_all_apart = true,
            Node::Binary(Binary::SameSymbol, pair) => match pair.iter().find_map(|side| world.constant(side)) {
                Some(code) => _ = questions.codes.insert(if code == NOTHING { NONE } else { code as i64 }),
                None => questions.tells_all_apart = true,
            },
            _ => {}
        };
        world.file().exprs().for_each(|expr| expr.walk(&mut note));
        questions
    }
}
