//! Every step of every mode, worked out before the search.

use super::State;
use crate::abort::{Abort, Decline};
use crate::compile::{Action, Board, Ranking, Shape, Sides, Tables};
use crate::cost::{TOO_DEAR, Units};
use crate::engine::Input;
use crate::engine::parts::Goals;
use crate::feature::Feature;
use crate::meter::Meter;
use crate::rules::model::Ground;
use crate::space::Pos;
use crate::world::Mode;

/// Past this, most states of a layer are never reached. It is less where a budget lets the explorer skip them.
const MOST_MODES: usize = 32;
const MOST_BUCKETS: u64 = 1 << 14;

/// The cost of a step that cannot be taken.
const BLOCKED: Units = Units::MAX;

/// With dearer steps, a route's cost may not fit in four bytes.
const NARROW_STEP: Units = 1 << 12;

#[derive(Clone, Copy)]
struct Fare {
    cost: Units,
    /// After the step.
    mode: u32,
}

#[derive(Clone)]
struct Step {
    /// Before it.
    mode: u32,
    delta: i32,
    /// Where its fares begin, one for each class.
    fares: usize,
    sides: Sides,
}

pub(super) struct Plan<'a> {
    pub board: &'a Board,
    grid: &'a [u8],
    pub goals: Goals,
    /// Those that it was given come first, each once.
    pub modes: Vec<Mode>,
    /// How many were given.
    pub given: usize,
    /// By mode.
    leaving: Vec<Vec<Step>>,
    entering: Vec<Vec<Step>>,
    pub may_win: Vec<bool>,
    fares: Vec<Fare>,
    /// By class.
    floors: Vec<bool>,
    pub mode_bits: u32,
    pub cheapest: Units,
    pub bucket_shift: u32,
    pub buckets: usize,
    pub is_narrow: bool,
    /// From a state, or into one.
    pub most_steps: usize,
}

pub(super) fn accepts(input: Input) -> Result<(), Decline> {
    use Feature::*;
    input.features.within(&[
        Variables,
        Heading,
        Pickups,
        Consumables,
        OpenSides,
        Steering,
        GoalGuard,
        Hexagons,
        Wrap,
        Floors,
        ThinWalls,
        Size,
        FixedHazards,
    ])
}

impl<'a> Plan<'a> {
    /// For all the modes that can follow from these.
    pub fn new(input: Input<'a>, modes: impl Iterator<Item = Mode>, meter: &mut Meter) -> Result<Plan<'a>, Abort> {
        accepts(input)?;
        let (world, board) = (input.world, &**input.compiled.board(meter)?);
        let (grid, mut tables) =
            (board.narrow_grid(world, meter)?, Tables::new(input.compiled, Ranking::default(), meter)?);
        for mode in modes {
            Decline::TooManyModes.unless((tables.unsettled(mode)?.mode as usize) < MOST_MODES)?;
        }
        let given = tables.tags.len();
        let most_modes = if input.budgets.is_empty() { MOST_MODES } else { MOST_MODES / 4 };
        let (mut leaving, mut may_win, mut fares) = (Vec::new(), Vec::new(), Vec::new());
        while leaving.len() < tables.tags.len() {
            Decline::TooManyModes.unless(tables.tags.len() <= most_modes)?;
            // The search may never come to this mode, so a mistake in the rules may not matter.
            let mode = leaving.len() as u32;
            leaving.push(steps(input, board, &mut tables, mode, &mut fares).map_err(Abort::excused)?);
            may_win.push(tables.wins(mode, 0).map_err(Abort::excused)?);
        }
        let enters = |step: &Step, mode| {
            fares[step.fares..][..board.classes.len()].iter().any(|fare| fare.mode == mode && fare.cost != BLOCKED)
        };
        let entering = |mode| leaving.iter().flatten().filter(|step| enters(step, mode)).cloned().collect();
        let entering: Vec<Vec<Step>> = (0..leaving.len() as u32).map(entering).collect();
        let costs = || fares.iter().map(|fare| fare.cost).filter(|&cost| cost != BLOCKED);
        let (cheapest, dearest) = (costs().min().unwrap_or(1), costs().max().unwrap_or(1));
        let (bucket_shift, mode_bits) = (cheapest.max(1).ilog2(), leaving.len().next_power_of_two().ilog2());
        let states = (board.padded.size as u64) << mode_bits;
        Decline::TooManyModes.unless(states <= i32::MAX as u64)?;
        // Then no sum can overflow.
        Decline::UnevenCosts
            .unless(dearest >> bucket_shift < MOST_BUCKETS && dearest.saturating_mul(states) < TOO_DEAR / 2)?;
        meter.afford((states as usize).saturating_mul(9))?;
        Ok(Plan {
            board,
            grid,
            goals: Goals::new(input.puzzle, board),
            modes: (0..leaving.len() as u32).map(|mode| Mode::from_slice(tables.mode(mode))).collect(),
            given,
            most_steps: leaving.iter().chain(&entering).map(Vec::len).max().unwrap_or(0),
            is_narrow: dearest <= NARROW_STEP,
            entering,
            leaving,
            may_win,
            floors: board.classes.spots.iter().map(|spot| world.tiles[spot.tile].ground == Ground::Floor).collect(),
            fares,
            mode_bits,
            cheapest,
            bucket_shift,
            buckets: ((dearest >> bucket_shift) + 2).next_power_of_two() as usize,
        })
    }

    pub fn states(&self) -> usize {
        self.grid.len() << self.mode_bits
    }

    #[inline]
    pub fn state(&self, pos: Pos, mode: u32) -> State {
        (pos.index() as u32) << self.mode_bits | mode
    }

    #[inline]
    fn parts(&self, state: State) -> (Pos, usize) {
        (Pos::at((state >> self.mode_bits) as usize), (state & ((1 << self.mode_bits) - 1)) as usize)
    }

    #[inline]
    pub fn is_won(&self, state: State) -> bool {
        let (pos, mode) = self.parts(state);
        self.goals.contains(pos) && self.may_win[mode]
    }

    #[inline]
    pub fn is_floor(&self, state: State) -> bool {
        self.floors[usize::from(self.grid[self.parts(state).0.index()])]
    }

    #[inline(always)]
    fn has_room(&self, step: &Step, from: Pos) -> bool {
        step.sides.allow(from, |side| !self.board.classes.is_wall[usize::from(self.grid[side.index()])])
    }

    /// Where each step leads and what it costs. One that cannot be taken costs more than any route.
    #[inline(always)]
    pub fn each_after(&self, state: State, mut each: impl FnMut(State, Units)) {
        let ((from, mode), padded) = (self.parts(state), &self.board.padded);
        let (wraps, grid, fares) = (padded.space.wraps(), self.grid, &self.fares[..]);
        for step in &self.leaving[mode] {
            let to = from.plus(step.delta);
            let Fare { cost, mode } = fares[step.fares + usize::from(grid[to.index()])];
            each(
                self.state(if wraps { padded.home(to) } else { to }, mode),
                if self.has_room(step, from) { cost } else { BLOCKED },
            );
        }
    }

    /// The same for the steps that lead here. Without `FROM_FLOOR`, some may come from where the agent cannot be.
    #[inline(always)]
    pub fn each_before<const FROM_FLOOR: bool>(&self, state: State, mut each: impl FnMut(State, Units)) {
        let ((to, mode), padded) = (self.parts(state), &self.board.padded);
        let (class, wraps, fares) = (usize::from(self.grid[to.index()]), padded.space.wraps(), &self.fares[..]);
        for step in &self.entering[mode] {
            let (fare, from) = (fares[step.fares + class], to.plus(-step.delta));
            let from = self.state(if wraps { padded.home(from) } else { from }, step.mode);
            let is_open = (fare.mode == mode as u32)
                & (!FROM_FLOOR || self.is_floor(from))
                & self.has_room(step, self.parts(from).0);
            each(from, if is_open { fare.cost } else { BLOCKED });
        }
    }
}

/// Each once, however often the file lists it.
fn steps(
    input: Input,
    board: &Board,
    tables: &mut Tables,
    mode: u32,
    fares: &mut Vec<Fare>,
) -> Result<Vec<Step>, Abort> {
    let mut actions: Vec<usize> = tables.row(mode, 0)?.collect();
    let told = |&action: &usize| {
        (tables.actions[action].choice.motion, tables.actions[action].choice.dir, tables.actions[action].delta)
    };
    actions.sort_by_key(told);
    actions.dedup_by_key(|action| told(action));
    let step = |action: usize| {
        let (Action { delta, shape, choice, .. }, first) = (tables.actions[action], fares.len());
        Decline::StepsDependOnCells.unless(shape == Shape::Step)?;
        for class in 0..board.classes.len() {
            let entry = tables.entry(action, class)?;
            fares.push(if entry.is_taken() {
                Fare { cost: entry.cost, mode: entry.tag.mode }
            } else {
                Fare { cost: BLOCKED, mode }
            });
        }
        Ok(Step { mode, delta, fares: first, sides: Sides::new(input.world, board, choice) })
    };
    actions.into_iter().map(step).collect()
}
