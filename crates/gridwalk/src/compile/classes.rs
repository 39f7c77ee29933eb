//! Merges the symbols that the rules cannot tell apart.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use crate::abort::Abort;
use crate::held::NONE;
use crate::meter::Meter;
use crate::rules::expr::{Binary, Expr, NOTHING, Node, Unary};
use crate::rules::model::{Ground, Pickup};
use crate::world::{Spot, World};

/// The class of all that lies beyond the edge.
pub(crate) const OUTSIDE: u32 = 0;

pub(crate) struct Classes {
    /// One cell of each class. A cell that can be used up is a class of its own; these come last, in reading order.
    pub spots: Vec<Spot>,
    pub is_wall: Vec<bool>,
    /// By the map's symbol id.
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
    pub fn new(world: &World, meter: &mut Meter) -> Result<Classes, Abort> {
        let (file, tiles) = (world.file(), &world.tiles);
        let reads_value = file.exprs().any(Expr::reads_value);
        let questions = Questions::of(world);
        let mut classes =
            Classes { spots: Vec::new(), is_wall: Vec::new(), of_tile: vec![OUTSIDE; tiles.outside.tile as usize + 1] };
        let mut numbers = FxHashMap::default();
        numbers.reserve(world.map.store().present().take(1024).count());
        for id in [tiles.outside.tile].into_iter().chain(world.map.store().present()) {
            let tile = &tiles[id];
            if tile.pickup != Some(Pickup::Each) {
                let is_itself =
                    questions.tells_all_apart || tile.pickup.is_some() || questions.codes.contains(&tile.code);
                let looks = (
                    is_itself.then_some(tile.code),
                    reads_value.then_some((tile.value, tile.billionths)),
                    questions.sets.get(&tile.code),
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
        self.spots.push(spot);
        self.is_wall.push(world.tiles[spot.tile].ground == Ground::Wall);
        self.spots.len() as u32 - 1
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
