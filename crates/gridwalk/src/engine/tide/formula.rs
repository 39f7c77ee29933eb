//! Arithmetic on the values of `here` and `next`, in one machine word.
//!
//! A map of heights has too many pairs of values for a table, and the interpreter takes ten times as long as this.

use crate::abort::Decline;
use crate::cost::BILLION;
use crate::rules::expr::{Binary, Expr, Field, Node, Place, Unary};
use crate::world::World;

/// No part of a formula is further from zero, so nothing overflows.
const LARGEST: u128 = 1 << 61;

pub(super) enum Formula {
    Line(Line),
    Scaled(i64, Box<Formula>),
    Abs(Box<Formula>),
    Binary(Binary, Box<[Formula; 2]>),
}

/// Most costs are a sum of multiples, or its absolute value, and need no tree. The arithmetic wraps, which is exact
/// since the result fits.
#[derive(Clone, Copy)]
pub(super) struct Line {
    /// Of `here`, of `next`, and of 1.
    factors: [i64; 3],
    is_abs: bool,
}

impl Formula {
    fn line(factors: [i64; 3]) -> Formula {
        Formula::Line(Line { factors, is_abs: false })
    }

    /// `values` is the field that will be handed in. Every tile that can be stood on must have it.
    pub fn new(world: &World, expr: &Expr, values: Field) -> Result<Formula, Decline> {
        use Binary::*;
        let of = |operand: &Expr| Formula::new(world, operand, values);
        let formula = match (world.constant(expr), &expr.node) {
            (Some(number), _) if number.unsigned_abs() <= LARGEST => return Ok(Formula::line([0, 0, number as i64])),
            (_, Node::Tile(Place::Here, field)) if *field == values => Formula::line([1, 0, 0]),
            (_, Node::Tile(Place::Next, field)) if *field == values => Formula::line([0, 1, 0]),
            (_, Node::Unary(Unary::ToBillionths, whole)) => of(whole)?.times(BILLION as i64),
            (_, Node::Unary(Unary::Negate, operand)) => of(operand)?.times(-1),
            (_, Node::Unary(Unary::Abs, operand)) => match of(operand)? {
                Formula::Line(line) => Formula::Line(Line { is_abs: true, ..line }),
                tree => Formula::Abs(Box::new(tree)),
            },
            (_, Node::Binary(Add, pair)) => of(&pair[0])?.plus(of(&pair[1])?),
            (_, Node::Binary(Subtract, pair)) => of(&pair[0])?.plus(of(&pair[1])?.times(-1)),
            (_, Node::Binary(op @ (Multiply | Min | Max), pair)) => {
                Formula::Binary(*op, Box::new([of(&pair[0])?, of(&pair[1])?]))
            }
            (_, Node::Binary(op @ (Less | AtMost | Equal | NotEqual | And | Or), pair)) => {
                return Ok(Formula::Binary(*op, Box::new([of(&pair[0])?, of(&pair[1])?])));
            }
            _ => return Err(Decline::NoFormula),
        };
        if world.interval(expr).magnitude().unsigned_abs() <= LARGEST { Ok(formula) } else { Err(Decline::NoFormula) }
    }

    fn times(self, factor: i64) -> Formula {
        match self {
            Formula::Line(line) if factor > 0 || !line.is_abs => {
                Formula::Line(Line { factors: line.factors.map(|own| own.wrapping_mul(factor)), ..line })
            }
            tree => Formula::Scaled(factor, Box::new(tree)),
        }
    }

    fn plus(self, other: Formula) -> Formula {
        match [self, other] {
            [Formula::Line(a), Formula::Line(b)] if !a.is_abs && !b.is_abs => {
                Formula::line([0, 1, 2].map(|nth| a.factors[nth].wrapping_add(b.factors[nth])))
            }
            pair => Formula::Binary(Binary::Add, Box::new(pair)),
        }
    }

    #[inline(always)]
    pub fn of(&self, values @ [here, next]: [i64; 2]) -> i64 {
        let Formula::Line(Line { factors, is_abs }) = self else { return self.of_tree(values) };
        let sum = factors[0].wrapping_mul(here).wrapping_add(factors[1].wrapping_mul(next)).wrapping_add(factors[2]);
        if *is_abs { sum.abs() } else { sum }
    }

    fn of_tree(&self, values: [i64; 2]) -> i64 {
        match self {
            Formula::Line(_) => self.of(values),
            Formula::Scaled(factor, operand) => factor * operand.of(values),
            Formula::Abs(operand) => operand.of(values).abs(),
            Formula::Binary(op, pair) => apply(*op, pair[0].of(values), pair[1].of(values)),
        }
    }
}

#[inline(always)]
fn apply(op: Binary, a: i64, b: i64) -> i64 {
    match op {
        Binary::Add => a + b,
        Binary::Multiply => a * b,
        Binary::Min | Binary::And => a.min(b),
        Binary::Max | Binary::Or => a.max(b),
        Binary::Less => (a < b).into(),
        Binary::AtMost => (a <= b).into(),
        Binary::Equal => (a == b).into(),
        _ => (a != b).into(),
    }
}
