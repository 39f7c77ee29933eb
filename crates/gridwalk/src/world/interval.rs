//! The least and greatest value that a numeric expression can have on this map.

use super::World;
use crate::cost::BILLION;
use crate::rules::expr::{Binary, Expr, Field, Node, Place, Unary};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Interval {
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

    pub fn magnitude(self) -> i128 {
        self.min.abs().max(self.max.abs())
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

impl World {
    /// Takes time in proportion to the expression's length.
    pub fn interval(&self, expr: &Expr) -> Interval {
        match &expr.node {
            Node::Const(_) | Node::Param(_) => Interval::around(self.constant(expr)),
            Node::Var(var) => Interval::around(self.ranges[*var].map(i128::from)),
            Node::Turn => Interval::around([0, 180]),
            Node::Tile(_, Field::Near(_)) => Interval::around([0, 6]),
            Node::Time => Interval::around([0, i64::MAX.into()]),
            Node::Remaining(_) | Node::Pieces { .. } => Interval::around([0, self.map.len() as i128]),
            Node::Tile(place, field @ (Field::Value | Field::Billionths)) => {
                let ends = if let Place::Here | Place::Next = place {
                    self.tiles.open_value_range
                } else {
                    self.tiles.value_range
                };
                let unit = if *field == Field::Value { BILLION } else { 1 };
                Interval::around(ends.unwrap_or_default().map(|billionths| billionths / unit))
            }
            Node::Unary(op @ (Unary::Negate | Unary::Abs | Unary::ToBillionths), operand) => {
                unary(*op, self.interval(operand))
            }
            Node::Binary(op, pair) if op.is_arithmetic() => {
                binary(*op, self.interval(&pair[0]), self.interval(&pair[1]))
            }
            Node::If(parts) => Interval::around(
                parts[1..].iter().map(|side| self.interval(side)).flat_map(|side| [side.min, side.max]),
            ),
            _ => Interval::ANY,
        }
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
    let is_huge = |side: Interval| side.magnitude() > 1 << 120;
    match op {
        Binary::Min => a.combine(b, i128::min),
        Binary::Max => a.combine(b, i128::max),
        Binary::Remainder if a.min == a.max && b.min == b.max => Interval::around(a.min.checked_rem_euclid(b.min)),
        Binary::Remainder => Interval::around([0, b.magnitude() - 1]),
        _ if is_huge(a) || is_huge(b) => Interval::ANY,
        Binary::Divide if b.min > 0 => a.combine(b, i128::div_euclid),
        Binary::Divide => Interval::around([-a.magnitude(), a.magnitude()]),
        Binary::Add => a.combine(b, |a, b| a + b),
        Binary::Subtract => a.combine(b, |a, b| a - b),
        Binary::Multiply => a.combine(b, i128::saturating_mul),
        Binary::MultiplyDecimals => {
            a.combine(b, |a, b| a.checked_mul(b).map_or(a.saturating_mul(b), |product| product / BILLION))
        }
        _ => Interval::ANY,
    }
}
