//! Rules in which what a step costs and spends is fixed by the step and the class of the cell that it lands on.
//!
//! They have no state but, at most, one budget that is a plain sum: a route is legal just when its spends add up to
//! no more than there is at the start.

use super::{Board, Budget, ClassId, Sides};
use crate::Offset;
use crate::abort::{Abort, Decline};
use crate::cost::{Units, greatest_common_divisor};
use crate::feature::{Feature, Features};
use crate::meter::Meter;
use crate::rules::expr::{Binary, Expr, Node};
use crate::rules::model::{Clauses, Ground};
use crate::space::{Padded, Pos};
use crate::world::{Choice, Mode, Scene, Step, Way, World};

const MOST_FARES: usize = 1 << 24;

/// Hazards that move are no part of a fare. They are for the engine to see to.
fn accepts(features: &Features) -> Result<(), Decline> {
    use Feature::*;
    features.within(&[
        Variables,
        OpenSides,
        ExactMoves,
        FirstWord,
        Hexagons,
        Wrap,
        Floors,
        ThinWalls,
        Size,
        FixedHazards,
        Spreading,
        Patrols,
    ])
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Fare {
    pub cost: Units,
    pub spend: u64,
}

#[derive(Clone, Copy)]
pub(crate) struct FixedStep {
    pub choice: Choice,
    pub delta: i32,
    pub sides: Sides,
    /// Its place in `Tariff::fares`.
    pub row: usize,
}

pub(crate) struct Tariff {
    pub padded: Padded,
    pub steps: Vec<FixedStep>,
    /// Each row is by class, with `None` where the step is blocked or loses. Steps may share a row.
    pub fares: Vec<Vec<Option<Fare>>>,
    /// By class.
    pub grounds: Vec<Ground>,
    pub budget: Option<Budget>,
    /// It divides every cost and every spend.
    pub unit: Fare,
    pub cheapest: Units,
    pub dearest: Fare,
    /// Few cells can be entered at the cheapest cost, so a bound that counts on it is far too low.
    pub is_mostly_dear: bool,
}

impl Tariff {
    pub fn new(world: &World, budgets: &[Budget], board: &Board, meter: &mut Meter) -> Result<Tariff, Abort> {
        accepts(&world.features)?;
        let (file, budget) = (world.file(), budgets.first().copied());
        let is_summed = file.vars.len() == 1 && budget.is_some() && file.step_clauses().all(is_sum);
        Decline::NotOneSummedBudget.unless(file.vars.is_empty() || is_summed)?;
        Ok(Tariff { budget, ..Tariff::by(|scene, own| fare(scene, own, budget), world, board, meter)? })
    }

    /// With the fares that this function gives, for a caller that knows them to be fixed.
    pub fn by(
        fare: impl Fn(Scene, &Clauses) -> Result<Option<Fare>, Decline>,
        world: &World,
        board: &Board,
        meter: &mut Meter,
    ) -> Result<Tariff, Abort> {
        let (file, spots) = (world.file(), &board.classes.spots);
        let tells_steps_apart = file.exprs().any(Expr::reads_dir) || world.features.has(Feature::ThinWalls);
        let (mut steps, mut fares) = (Vec::<FixedStep>::new(), Vec::new());
        for (index, motion) in file.moves().iter().enumerate() {
            for aim in &world.aims[index] {
                let choice = aim.fixed(index).ok_or(Decline::StepsDependOnCells)?;
                if choice.way == Way::Step && world.space.comes_round(choice.dir) {
                    continue;
                }
                let is_alike = |last: &FixedStep| last.choice.motion == index as u32 && last.choice.dir != Offset::STAY;
                if tells_steps_apart || choice.dir == Offset::STAY || !steps.last().is_some_and(is_alike) {
                    Decline::TooVaried.unless(fares.len() * spots.len() < MOST_FARES)?;
                    meter.afford((fares.len() + 1) * spots.len() * size_of::<Option<Fare>>())?;
                    let of_class = |class| {
                        meter.tick()?;
                        Ok(fare(board.classes.onto(class, choice, Scene::unknown(world)), &motion.clauses)?)
                    };
                    fares.push((0..spots.len()).map(of_class).collect::<Result<Vec<_>, Abort>>()?);
                }
                steps.push(FixedStep {
                    choice,
                    delta: board.delta(choice),
                    sides: Sides::new(world, board, choice),
                    row: fares.len() - 1,
                });
            }
        }
        let (costs, spends) = (|| open(&fares).map(|fare| fare.cost), || open(&fares).map(|fare| fare.spend));
        let (cheapest, store) = (costs().min().unwrap_or(0), world.map.store());
        let cells_at = |most: Units| {
            let is_entered =
                |class: u32| fares.iter().any(|row| row[class as usize].is_some_and(|fare| fare.cost <= most));
            let ids = store.present().filter(|&id| is_entered(board.classes.of_tile[id as usize]));
            ids.map(|id| store.count(id)).sum::<usize>()
        };
        Ok(Tariff {
            is_mostly_dear: cells_at(cheapest) < cells_at(Units::MAX) / 4,
            grounds: spots.iter().map(|spot| world.tiles[spot.tile].ground).collect(),
            unit: Fare { cost: greatest_common_divisor(costs()), spend: greatest_common_divisor(spends()) },
            cheapest,
            dearest: Fare { cost: costs().max().unwrap_or(0), spend: spends().max().unwrap_or(0) },
            padded: board.padded,
            steps,
            fares,
            budget: None,
        })
    }

    /// The steps that go somewhere. Staying never helps, unless moves are counted.
    pub fn moving_steps(&self) -> impl Iterator<Item = &FixedStep> {
        self.steps.iter().filter(|step| step.choice.dir != Offset::STAY)
    }

    pub fn needs_sides(&self) -> bool {
        self.steps.iter().any(|step| step.sides.needed > 0)
    }

    /// Whether a step from here meets its `open_sides`.
    #[inline]
    pub fn has_room(&self, step: &FixedStep, grid: &[impl ClassId], from: Pos) -> bool {
        step.sides.allow(from, |side| self.grounds[grid[side.index()].index()] != Ground::Wall)
    }

    /// The fare of a step from a cell of the map, if it can be taken.
    #[inline]
    pub fn fare(&self, step: &FixedStep, grid: &[impl ClassId], from: Pos) -> Option<Fare> {
        self.fares[step.row][grid[from.plus(step.delta).index()].index()].filter(|_| self.has_room(step, grid, from))
    }

    /// Where a step that lands here comes from.
    #[inline]
    pub fn origin(&self, step: &FixedStep, to: Pos) -> Pos {
        self.padded.home(to.plus(-step.delta))
    }

    /// Where a step that lands here comes from, and its fare, if it can be taken.
    #[inline]
    pub fn arrival(&self, step: &FixedStep, grid: &[impl ClassId], to: Pos) -> Option<(Pos, Fare)> {
        let from = self.origin(step, to);
        let is_floor = self.grounds[grid[from.index()].index()] == Ground::Floor;
        Some((from, self.fare(step, grid, Some(from).filter(|_| is_floor)?)?))
    }
}

fn open(fares: &[Vec<Option<Fare>>]) -> impl Iterator<Item = &Fare> {
    fares.iter().flatten().flatten()
}

/// Whether each assignment adds to the one variable, or takes from it, an amount that does not depend on it.
fn is_sum(clauses: &Clauses) -> bool {
    let is_held = |expr: &Expr| matches!(expr.node, Node::Var(_));
    clauses.effects.iter().all(|effect| match &effect.value.node {
        Node::Binary(Binary::Add | Binary::Subtract, pair) => is_held(&pair[0]) && !pair[1].reads_var(0),
        _ => false,
    })
}

/// The budget's proof says that a step which is taken with some amount is taken with any more. So if it is taken with
/// just what it spends, its guards ask for nothing beyond that.
fn fare(scene: Scene, own: &Clauses, budget: Option<Budget>) -> Result<Option<Fare>, Decline> {
    let take = |rank: Option<u64>| {
        let mut mode = Mode::from_slice(&scene.world.first_mode);
        if let Some(budget) = budget {
            mode[budget.var] = budget.value(rank.unwrap_or(budget.top_rank()));
        }
        match scene.step(Some(own), &mode).map_err(|_| Decline::FaultyStep)? {
            Step::Taken { mode, cost } => {
                Ok(Some(Fare { cost, spend: budget.map_or(0, |budget| budget.top_rank() - budget.rank(&mode)) }))
            }
            Step::Blocked(_) | Step::Lost => Ok(None),
        }
    };
    match take(None)? {
        Some(fare) if budget.is_some() && take(Some(fare.spend))?.is_none() => Err(Decline::NotOneSummedBudget),
        fare => Ok(fare),
    }
}
