//! Rules laid over a map, and the interpreter that defines what they mean there.
//!
//! `eval` works out an expression, `step` takes one step, and `play` makes whole moves. Nothing here searches.

mod bind;
mod choice;
mod eval;
mod fault;
mod footing;
mod looking;
mod loops;
mod play;
mod precheck;
mod region;
mod shape;
mod state;
mod step;
mod terrain;
mod tiles;

use smallvec::SmallVec;

pub(crate) use bind::{Aim, Target};
pub(crate) use choice::{Choice, Way};
pub(crate) use eval::{Around, Scene};
pub(crate) use fault::Fault;
pub(crate) use footing::{BODY_FOOTINGS, Body, Footing};
pub(crate) use loops::LoopWatch;
pub(crate) use play::{Agent, Ending, Landing, Loss};
pub(crate) use region::Region;
pub use state::State;
pub(crate) use step::{Block, Part, Step};
pub(crate) use tiles::{NO_BIT, Spot, Tiles};

use crate::cost::Units;
use crate::feature::{Feature, Features};
use crate::rules::expr::{self, Expr};
use crate::rules::model::{Ground, Motion, RuleFile};
use crate::space::Space;
use crate::{Map, Offset, Result, Rules};

/// All of a state but its cell: the variables, then the heading, then one bit for each pickup.
pub(crate) type Mode = SmallVec<[i64; 4]>;

pub(crate) struct World {
    pub rules: Rules,
    pub map: Map,
    pub space: Space,
    pub tiles: Tiles,
    pub body: Option<Body>,
    pub features: Features,
    /// The least and greatest value of each variable that holds a number.
    pub ranges: Vec<[i64; 2]>,
    /// The steps of each move and forced move, with groups spelled out.
    pub aims: Vec<Vec<Aim>>,
    pub limit: Units,
    pub exact_moves: Option<u32>,
    /// A heading that nothing reads stays `none`, so that it multiplies no states.
    pub tracks_heading: bool,
    pub first_mode: Mode,
    /// The most bytes of expressions and of a mode that one step deals with.
    pub step_bytes: usize,
    /// The mid-game state that play goes on from, in place of `[start]`'s clauses.
    pub resumed: Option<State>,
}

impl World {
    pub fn new(map: &Map, rules: &Rules, resumed: Option<State>) -> Result<World> {
        if let Some((cell, symbol)) = map.first_unknown(rules) {
            return Err(rules.unknown_symbol(symbol, Some(cell)));
        }
        let rules = &rules.fitted_to(map)?;
        let features = rules.file.features();
        let mut world = World {
            rules: rules.clone(),
            map: map.clone(),
            space: Space::new(map, rules.file.grid),
            body: None,
            tiles: Tiles::new(map, &rules.file, resumed.as_ref().map_or(&[], State::held)),
            ranges: Vec::new(),
            aims: Vec::new(),
            limit: 0,
            exact_moves: None,
            tracks_heading: features.has(Feature::Heading),
            features,
            first_mode: Mode::new(),
            step_bytes: 0,
            resumed: None,
        };
        world.check_shape()?;
        world.bind()?;
        world.features.add(Feature::ThinWalls, map.has_thin_walls());
        world.features.add(Feature::Size, world.body.is_some());
        let is_steered = world.aims.iter().flatten().any(|aim| matches!(aim.target, Target::Computed(_)));
        world.features.add(Feature::Steering, is_steered);
        world.features.add(Feature::Pickups, world.tiles.words() > 0);
        world.features.add(Feature::Consumables, !world.tiles.consumables.is_empty());
        if let Some(state) = &resumed {
            world.first_mode = state.encode(&world)?;
        }
        Ok(World { resumed, step_bytes: world.heaviest_step(), ..world })
    }

    pub fn file(&self) -> &RuleFile {
        &self.rules.file
    }

    fn heaviest_step(&self) -> usize {
        let file = self.file();
        let motion = file.motions.iter().map(|motion| expr::bytes(motion.exprs())).max();
        let tile = file.tiles.iter().map(|tile| expr::bytes(tile.clauses.exprs())).max();
        let ends = expr::bytes(file.start.exprs().chain(&file.goal_when));
        let may_overhang = self.body.as_ref().filter(|_| file.outside == Ground::Deadly);
        let body = may_overhang.map_or(0, |body| body.rows.min(self.space.height) * body.cols.min(self.space.cols));
        body + motion.unwrap_or(0) + tile.unwrap_or(0) + ends + size_of_val(&self.first_mode[..])
    }

    /// Whether only forced moves read the heading, and every move sets it before they do.
    pub fn is_heading_spent_at_rest(&self) -> bool {
        let file = self.file();
        let of_tiles = file.tiles.iter().flat_map(|tile| tile.clauses.exprs());
        let mut exprs = file.moves().iter().flat_map(Motion::exprs).chain(of_tiles).chain(&file.goal_when);
        let sets_it = |aim: &Aim| matches!(aim.target, Target::Fixed(step) if step != Offset::STAY);
        self.aims[..file.move_count].iter().flatten().all(sets_it) && !exprs.any(Expr::reads_heading)
    }

    pub fn heading_slot(&self) -> usize {
        self.file().vars.len()
    }

    pub fn has_bit(&self, mode: &[i64], bit: u32) -> bool {
        mode[self.heading_slot() + 1 + bit as usize / 64] >> (bit % 64) & 1 == 1
    }

    pub fn set_bit(&self, mode: &mut [i64], bit: u32) {
        mode[self.heading_slot() + 1 + bit as usize / 64] |= 1 << (bit % 64);
    }
}
