//! The least and greatest value that a numeric expression can have on this map.

use crate::Offset;
use crate::cost::{self, BILLION, Units};
use crate::rules::expr::{Binary, Expr, Field, Node, Place, Unary};
use crate::rules::model::{Clauses, Ground, Pickup};
use crate::world::World;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Interval {
    pub min: i128,
    pub max: i128,
}

impl Interval {
    const ANY: Interval = Interval { min: -i128::MAX, max: i128::MAX };

    fn around(values: impl IntoIterator<Item = i128>) -> Interval {
        let point = |value: i128| Interval { min: value.max(-i128::MAX), max: value.max(-i128::MAX) };
        let join = |a: Interval, b: Interval| Interval { min: a.min.min(b.min), max: a.max.max(b.max) };
        values.into_iter().map(point).reduce(join).unwrap_or(Interval::ANY)
    }

    /// For an operation whose extremes lie at the ends of its operands.
    fn combine(self, other: Interval, op: impl Fn(i128, i128) -> i128) -> Interval {
        Interval::around([
            op(self.min, other.min),
            op(self.min, other.max),
            op(self.max, other.min),
            op(self.max, other.max),
        ])
    }
}

/// Takes time in proportion to the expression's length.
pub(super) fn of(world: &World, expr: &Expr) -> Interval {
    match &expr.node {
        Node::Const(_) | Node::Param(_) => Interval::around(world.constant(expr)),
        Node::Var(var) => Interval::around(world.ranges[*var].map(i128::from)),
        Node::Turn => Interval::around([0, 180]),
        Node::Tile(_, Field::Near(_)) => Interval::around([0, 6]),
        Node::Remaining(_) => Interval::around([0, world.map.len() as i128]),
        Node::Tile(place, field @ (Field::Value | Field::Billionths)) => {
            let ends = if let Place::Here | Place::Next = place {
                world.tiles.open_value_range
            } else {
                world.tiles.value_range
            };
            let unit = if *field == Field::Value { BILLION } else { 1 };
            Interval::around(ends.into_iter().flatten().map(|billionths| billionths / unit))
        }
        Node::Unary(op @ (Unary::Negate | Unary::Abs | Unary::ToBillionths), operand) => unary(*op, of(world, operand)),
        Node::Binary(op, pair) if op.is_arithmetic() => binary(*op, of(world, &pair[0]), of(world, &pair[1])),
        Node::If(parts) => {
            Interval::around(parts[1..].iter().map(|side| of(world, side)).flat_map(|side| [side.min, side.max]))
        }
        _ => Interval::ANY,
    }
}

fn unary(op: Unary, Interval { min, max }: Interval) -> Interval {
    match op {
        Unary::Negate => Interval::around([-min, -max]),
        Unary::Abs => Interval::around([0.clamp(min, max).abs(), min.abs(), max.abs()]),
        Unary::ToBillionths => Interval::around([min, max].map(|whole| whole.saturating_mul(BILLION))),
        _ => Interval::ANY,
    }
}

fn binary(op: Binary, a: Interval, b: Interval) -> Interval {
    // Saturated ends stand for "unbounded", and arithmetic must not bring them back into range.
    let is_huge = |side: Interval| side.min.abs().max(side.max.abs()) > 1 << 120;
    match op {
        Binary::Min => a.combine(b, i128::min),
        Binary::Max => a.combine(b, i128::max),
        Binary::Remainder if a.min == a.max && b.min == b.max => Interval::around(a.min.checked_rem_euclid(b.min)),
        Binary::Remainder => Interval::around([0, b.min.abs().max(b.max.abs()) - 1]),
        _ if is_huge(a) || is_huge(b) => Interval::ANY,
        Binary::Divide if b.min > 0 => a.combine(b, i128::div_euclid),
        Binary::Add => a.combine(b, |a, b| a + b),
        Binary::Subtract => a.combine(b, |a, b| a - b),
        Binary::Multiply => a.combine(b, i128::saturating_mul),
        Binary::MultiplyDecimals => {
            a.combine(b, |a, b| a.checked_mul(b).map_or(a.saturating_mul(b), |product| product / BILLION))
        }
        _ => Interval::ANY,
    }
}

/// The least and most that a move's or a tile's own clauses can charge.
pub(super) fn charge(world: &World, clauses: &Clauses) -> [Units; 2] {
    let Interval { min, max } = clauses.cost.as_ref().map_or(Interval::around([0]), |cost| of(world, cost));
    [min, max].map(|billionths| world.file().scale.units(billionths))
}

/// The least and most that entering a cell of this map can cost.
pub(super) fn toll(world: &World) -> [Units; 2] {
    let floors = world.map.store().present().map(|id| &world.tiles[id]).filter(|tile| tile.ground == Ground::Floor);
    // A cell that is used up is free from then on.
    let mut rules: Vec<Option<u32>> =
        floors.flat_map(|tile| [tile.rule, tile.rule.filter(|_| tile.pickup != Some(Pickup::Each))]).collect();
    rules.sort_unstable();
    rules.dedup();
    widest(
        rules.iter().map(|rule| rule.map_or([0, 0], |rule| charge(world, &world.file().tiles[rule as usize].clauses))),
    )
}

/// The least and most that one step can cost.
pub(super) fn step_costs(world: &World, steps: &[Vec<Offset>]) -> [Units; 2] {
    let [least_toll, most_toll] = toll(world);
    widest(world.file().motions.iter().zip(steps).map(|(motion, steps)| {
        let [least, most] = charge(world, &motion.clauses);
        [cost::add(least, if steps.contains(&Offset::STAY) { 0 } else { least_toll }), cost::add(most, most_toll)]
    }))
}

fn widest(ranges: impl Iterator<Item = [Units; 2]>) -> [Units; 2] {
    ranges.reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]).unwrap_or_default()
}
