//! What the fast engines need, derived from a world: proofs about its variables, and tables in place of expressions.

mod bit_rows;
mod board;
mod bound;
mod budget;
mod capped;
mod charges;
mod classes;
mod compass;
mod contexts;
mod corners;
mod footings;
mod modes;
mod ranking;
mod sides;
mod slopes;
mod spacing;
mod steps;
mod tables;
mod tariff;
mod trend;
mod uniform;

use std::sync::{Arc, OnceLock};

pub(crate) use bit_rows::{BitRows, pack};
pub(crate) use board::{Board, ClassGrid, ClassId, look_up};
pub(crate) use bound::Bound;
pub(crate) use budget::{Budget, is_later_better, outlasts_start};
pub(crate) use charges::charge;
pub(crate) use classes::Classes;
pub(crate) use compass::Compass;
pub(crate) use corners::{Corners, Course, Waiting};
pub(crate) use modes::Modes;
pub(crate) use ranking::Ranking;
pub(crate) use sides::Sides;
pub(crate) use slopes::Slopes;
pub(crate) use spacing::Spacing;
pub(crate) use tables::{Action, Entry, Forced, Mover, Shape, Tables, Tag};
pub(crate) use tariff::{Fare, FixedStep, Tariff};
pub(crate) use uniform::{Uniform, UniformStep};

use self::contexts::Contexts;
use crate::Offset;
use crate::abort::Abort;
use crate::lazy::Lazy;
use crate::meter::Meter;
use crate::world::World;

/// The parts that all searches of a world share. Each is made when first needed, within that search's limits.
pub(crate) struct Compiled {
    pub world: Arc<World>,
    budgets: OnceLock<Vec<Budget>>,
    capped: OnceLock<Option<Arc<Compiled>>>,
    steps: OnceLock<Vec<Vec<Offset>>>,
    slopes: OnceLock<Slopes>,
    board: Lazy<Arc<Board>>,
    spacing: Lazy<Spacing>,
    tariff: Lazy<Tariff>,
    uniform: Lazy<Uniform>,
    compass: Lazy<Compass>,
    corner_count: OnceLock<usize>,
    corners: Lazy<Corners>,
}

impl Compiled {
    pub fn new(world: World) -> Compiled {
        Compiled {
            world: Arc::new(world),
            budgets: OnceLock::new(),
            capped: OnceLock::new(),
            steps: OnceLock::new(),
            slopes: OnceLock::new(),
            board: Lazy::default(),
            spacing: Lazy::default(),
            tariff: Lazy::default(),
            uniform: Lazy::default(),
            compass: Lazy::default(),
            corner_count: OnceLock::new(),
            corners: Lazy::default(),
        }
    }

    pub fn budgets(&self) -> &[Budget] {
        self.budgets.get_or_init(|| budget::prove(&self.world))
    }

    /// The same world with its refills capped, if that makes budgets of them.
    pub fn capped(&self) -> Option<&Arc<Compiled>> {
        self.capped.get_or_init(|| capped::of(self).map(Arc::new)).as_ref()
    }

    /// For each move and forced move, every step that it could ever take, twins and stairs aside.
    pub fn possible_steps(&self) -> &[Vec<Offset>] {
        self.steps.get_or_init(|| steps::possible(&self.world))
    }

    /// Every direction that a variable can come to hold, and maybe some more, in reading order.
    pub fn directions(&self) -> Vec<Offset> {
        steps::pool(&self.world)
    }

    pub fn slopes(&self) -> &Slopes {
        self.slopes.get_or_init(|| Slopes::new(&self.world, self.possible_steps(), self.budgets().first()))
    }

    pub fn board(&self, meter: &mut Meter) -> Result<&Arc<Board>, Abort> {
        self.board.get(|| Board::new(&self.world, self.possible_steps(), meter).map(Arc::new))
    }

    pub fn spacing(&self, meter: &mut Meter) -> Result<Spacing, Abort> {
        self.spacing.get(|| Spacing::new(&self.world, self.possible_steps(), self.board(meter)?, meter)).copied()
    }

    pub fn tariff(&self, meter: &mut Meter) -> Result<&Tariff, Abort> {
        self.tariff.get(|| Tariff::new(&self.world, self.budgets(), self.board(meter)?, meter))
    }

    pub fn compass(&self, meter: &mut Meter) -> Result<&Compass, Abort> {
        self.compass.get(|| Compass::new(self.uniform(meter)?))
    }

    /// `open` is the view of [`Uniform`] for a walker heading right.
    pub fn corner_count(&self, open: &BitRows) -> usize {
        *self.corner_count.get_or_init(|| corners::find(open).count())
    }

    pub fn corners(&self, views: &[BitRows; 4], compass: &Compass, meter: &mut Meter) -> Result<&Corners, Abort> {
        self.corners.get(|| Corners::new(views, compass, meter))
    }

    pub fn uniform(&self, meter: &mut Meter) -> Result<&Uniform, Abort> {
        self.uniform.get(|| {
            let (world, board) = (&self.world, self.board(meter)?);
            match board.contexts {
                Contexts::One => Uniform::new(world, &board.classes, self.tariff(meter)?),
                _ => Uniform::on_bare_floor(world, board, meter),
            }
        })
    }
}
