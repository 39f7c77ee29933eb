//! Whether an expression rises or falls with one variable, or with the time.

use crate::rules::expr::{Binary, Expr, Node, Unary};
use crate::world::World;

/// How an expression answers when the variable grows. False is less than true.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Trend {
    Flat,
    Rising,
    Falling,
    Unknown,
}

impl Trend {
    fn reversed(self) -> Trend {
        match self {
            Trend::Rising => Trend::Falling,
            Trend::Falling => Trend::Rising,
            same => same,
        }
    }

    fn and(self, other: Trend) -> Trend {
        match (self, other) {
            (Trend::Flat, trend) | (trend, Trend::Flat) => trend,
            _ if self == other => self,
            _ => Trend::Unknown,
        }
    }
}

/// The slot of a mode that is taken to grow.
#[derive(Clone, Copy)]
pub(super) struct Subject<'a> {
    pub world: &'a World,
    pub slot: usize,
}

impl Subject<'_> {
    fn is(&self, node: &Node) -> bool {
        match node {
            Node::Var(var) => *var == self.slot,
            Node::Time => self.world.time_slot == Some(self.slot),
            _ => false,
        }
    }

    /// Times are compared only at the same point of every period, so `time % n` does not count.
    pub fn is_read_by(&self, expr: &Expr) -> bool {
        match &expr.node {
            Node::Binary(Binary::Remainder, pair) if self.is(&Node::Time) && pair[0].is_sum_with_time() => {
                self.is_read_by_terms(&pair[0])
            }
            node => self.is(node) || expr.children().iter().any(|child| self.is_read_by(child)),
        }
    }

    fn is_read_by_terms(&self, sum: &Expr) -> bool {
        match sum.is_sum_with_time() {
            true => sum.children().iter().any(|term| self.is_read_by_terms(term)),
            false => self.is_read_by(sum),
        }
    }

    pub fn trend(&self, expr: &Expr) -> Trend {
        match &expr.node {
            node if self.is(node) => Trend::Rising,
            Node::Binary(Binary::Remainder, _) if !self.is_read_by(expr) => Trend::Flat,
            Node::Unary(Unary::Negate | Unary::Not, operand) => self.trend(operand).reversed(),
            Node::Binary(op, pair) => self.binary_trend(*op, pair),
            Node::If(parts) if !self.is_read_by(&parts[0]) => self.trend(&parts[1]).and(self.trend(&parts[2])),
            _ if self.is_read_by(expr) => Trend::Unknown,
            _ => Trend::Flat,
        }
    }

    fn binary_trend(&self, op: Binary, [left, right]: &[Expr; 2]) -> Trend {
        let (a, b) = (self.trend(left), self.trend(right));
        let (moving, trend, fixed) = if a == Trend::Flat { (right, b, left) } else { (left, a, right) };
        let is_one_sided = a == Trend::Flat || b == Trend::Flat;
        match op {
            _ if a == Trend::Flat && b == Trend::Flat => Trend::Flat,
            Binary::Add | Binary::Min | Binary::Max | Binary::And | Binary::Or => a.and(b),
            Binary::Subtract => a.and(b.reversed()),
            Binary::Less | Binary::AtMost => a.reversed().and(b),
            Binary::Multiply if is_one_sided && self.world.interval(fixed).min >= 0 => trend,
            Binary::Divide if b == Trend::Flat && self.world.interval(right).min > 0 => a,
            // `jumps != 0` says `jumps > 0` when 0 is the least that it can be.
            Binary::Equal | Binary::NotEqual if is_one_sided => {
                let range = self.world.interval(moving);
                let differs = match self.world.constant(fixed) {
                    Some(end) if end == range.min => trend,
                    Some(end) if end == range.max => trend.reversed(),
                    _ => Trend::Unknown,
                };
                if op == Binary::NotEqual { differs } else { differs.reversed() }
            }
            _ => Trend::Unknown,
        }
    }
}
