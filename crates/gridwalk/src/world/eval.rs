//! Works out an expression.

use super::fault::Mistake;
use super::{Choice, Fault, Footing, Spot, World};
use crate::cost::{BILLION, Units};
use crate::rules::expr::{Binary, Expr, NOTHING, Node, Unary};
use crate::rules::held::NONE;
use crate::{Cell, Offset};

/// Far past any cost or variable, and small enough that sums cannot overflow.
pub(super) const LARGEST: u128 = 1 << 120;

/// What an expression can see besides the mode. Reading a part that is left open gives [`Fault::Unknown`], as does
/// reading an empty mode; analyses use that to learn what holds whatever the part is.
#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub world: &'a World,
    pub here: Option<Spot>,
    pub next: Option<Spot>,
    /// Packed; `none` for a step to a twin or to another floor.
    pub dir: Option<i64>,
    pub footing: Footing,
    /// The cells of `here` and `next`, from which `look` and `near` see.
    pub cells: [Option<Cell>; 2],
}

pub(crate) fn widen(held: i64) -> i128 {
    if held == NONE { NOTHING } else { held.into() }
}

/// The value as a mode holds it, if it fits.
pub(crate) fn held(value: i128) -> Option<i64> {
    if value == NOTHING { Some(NONE) } else { i64::try_from(value).ok().filter(|&held| held != NONE) }
}

pub(crate) fn direction(value: i128) -> Option<Offset> {
    held(value).and_then(Offset::unpack)
}

impl<'a> Scene<'a> {
    pub fn unknown(world: &'a World) -> Self {
        Scene { world, here: None, next: None, dir: None, footing: Footing::Clear, cells: [None; 2] }
    }

    pub fn at(world: &'a World, cell: Cell) -> Self {
        Scene { here: Some(world.spot(cell)), cells: [Some(cell), None], ..Scene::unknown(world) }
    }

    /// For one step of a choice from a cell.
    pub fn stepping(world: &'a World, here: Cell, choice: Choice) -> Self {
        let next = world.target(here, choice);
        Scene {
            world,
            here: Some(world.spot(here)),
            next: Some(world.spot(next)),
            dir: Some(choice.packed_dir()),
            footing: world.footing(here, choice),
            cells: [Some(here), Some(next)],
        }
    }

    pub fn holds(&self, when: Option<&Expr>, mode: &[i64]) -> Result<bool, Fault> {
        when.map_or(Ok(true), |when| Ok(self.eval(when, mode)? != 0))
    }

    pub fn direction(&self, expr: &Expr, mode: &[i64]) -> Result<Option<Offset>, Fault> {
        self.eval(expr, mode).map(direction)
    }

    pub fn cost(&self, cost: Option<&Expr>, mode: &[i64]) -> Result<Units, Fault> {
        let Some(cost) = cost else { return Ok(0) };
        match self.number(cost, mode)? {
            ..0 => Err(self.flaw(Mistake::NegativeCost, cost)),
            billionths => Ok(self.world.file().scale.units(billionths)),
        }
    }

    /// A value that must not be `none`.
    pub fn number(&self, expr: &Expr, mode: &[i64]) -> Result<i128, Fault> {
        match (self.eval(expr, mode)?, &expr.node) {
            (NOTHING, Node::Tile(place, _)) => {
                Err(Fault::flaw(Mistake::NoValue, expr, Some(self.place(place, mode)?.tile)))
            }
            (NOTHING, Node::If(parts)) => self.number(self.chosen(parts, mode)?, mode),
            (number, _) => Ok(number),
        }
    }

    pub fn eval(&self, expr: &Expr, mode: &[i64]) -> Result<i128, Fault> {
        let slot = |slot: usize| mode.get(slot).copied().ok_or(Fault::Unknown);
        let dir = || self.dir.ok_or(Fault::Unknown);
        Ok(match &expr.node {
            Node::Const(value) => *value,
            Node::Param(param) => self.world.rules.arguments[*param].into(),
            Node::Var(var) => widen(slot(*var)?),
            Node::Dir => widen(dir()?),
            Node::Heading => widen(slot(self.world.heading_slot())?),
            Node::Turn => {
                let steps = Offset::unpack(dir()?).zip(Offset::unpack(slot(self.world.heading_slot())?));
                steps.map_or(0, |(dir, heading)| self.world.space.angle(dir, heading).into())
            }
            Node::Time => self.world.time_slot.map_or(Ok(0), slot)?.into(),
            Node::Pieces { .. } if mode.is_empty() => return Err(Fault::Unknown),
            Node::Pieces { kind, on } => {
                let (world, set) = (self.world, on.map(|set| &self.world.file().sets[set]));
                let counts = |cell: &Cell| set.is_none_or(|set| world.tile(*cell, mode).is_among(set));
                world.pieces(*kind, mode).filter(counts).count() as i128
            }
            Node::Tile(place, field) => self.read(expr, place, *field, mode)?,
            Node::Remaining(set) => {
                let mask = self.world.tiles.remaining_masks.get(*set).map_or(&[][..], Vec::as_slice);
                let bits = mode.get(self.world.heading_slot() + 1..).ok_or(Fault::Unknown)?;
                mask.iter().zip(bits).map(|(mask, bits)| i128::from((mask & !bits).count_ones())).sum()
            }
            Node::Unary(op, operand) => self.unary(expr, *op, operand, mode)?,
            Node::Binary(op, operands) => self.binary(expr, *op, operands, mode)?,
            Node::If(parts) => self.eval(self.chosen(parts, mode)?, mode)?,
        })
    }

    fn chosen<'e>(&self, [condition, yes, no]: &'e [Expr; 3], mode: &[i64]) -> Result<&'e Expr, Fault> {
        Ok(if self.eval(condition, mode)? != 0 { yes } else { no })
    }

    fn unary(&self, expr: &Expr, op: Unary, operand: &Expr, mode: &[i64]) -> Result<i128, Fault> {
        let value = if op.is_arithmetic() { self.number(operand, mode)? } else { self.eval(operand, mode)? };
        if op != Unary::Has {
            return self.world.apply_unary(op, value).map_err(|mistake| self.flaw(mistake, expr));
        }
        match held(value).and_then(|code| self.world.tiles.has_bit(code)) {
            None => Ok(0),
            Some(_) if mode.is_empty() => Err(Fault::Unknown),
            Some(bit) => Ok(self.world.has_bit(mode, bit).into()),
        }
    }

    fn binary(&self, expr: &Expr, op: Binary, [left, right]: &[Expr; 2], mode: &[i64]) -> Result<i128, Fault> {
        match op {
            Binary::And if self.eval(left, mode)? == 0 => return Ok(0),
            Binary::Or if self.eval(left, mode)? != 0 => return Ok(1),
            Binary::And | Binary::Or => return self.eval(right, mode),
            Binary::Equal | Binary::SameSymbol => return Ok((self.eval(left, mode)? == self.eval(right, mode)?).into()),
            Binary::NotEqual => return Ok((self.eval(left, mode)? != self.eval(right, mode)?).into()),
            _ => {}
        }
        match (self.number(left, mode), self.number(right, mode)) {
            (Ok(a), Ok(b)) => apply_binary(op, a, b).map_err(|mistake| self.flaw(mistake, expr)),
            // A flaw on one side is certain, whatever the other turns out to be.
            (Err(Fault::Unknown) | Ok(_), Err(fault)) | (Err(fault), _) => Err(fault),
        }
    }

    #[cold]
    fn flaw(&self, mistake: Mistake, expr: &Expr) -> Fault {
        let blamed = if expr.reads_here() && !expr.reads_next() { self.here } else { self.next.or(self.here) };
        Fault::flaw(mistake, expr, blamed.map(|spot| spot.tile))
    }
}

impl World {
    /// Any operator but `has`, which reads the mode.
    #[inline]
    pub(super) fn apply_unary(&self, op: Unary, value: i128) -> Result<i128, Mistake> {
        let turned = |turn: &dyn Fn(Offset) -> Offset| direction(value).map_or(NOTHING, |dir| turn(dir).pack().into());
        let character = || u32::try_from(value).ok().and_then(char::from_u32);
        Ok(match op {
            Unary::Negate => -value,
            Unary::Abs => value.abs(),
            Unary::ToBillionths => bounded(value.checked_mul(BILLION))?,
            Unary::Not => 1 - value,
            Unary::Opposite => turned(&Offset::opposite),
            Unary::Clockwise => turned(&|dir| self.space.turned(dir, true)),
            Unary::Anticlockwise => turned(&|dir| self.space.turned(dir, false)),
            Unary::Lower => character().and_then(|c| c.to_lowercase().next()).map_or(value, |c| u32::from(c).into()),
            Unary::In(set) => character().is_some_and(|c| self.file().sets[set].contains(&c)).into(),
            Unary::Has => unreachable!("`has` is not a function of its operand"),
        })
    }
}

/// Arithmetic or ordering on two numbers.
#[inline]
pub(super) fn apply_binary(op: Binary, a: i128, b: i128) -> Result<i128, Mistake> {
    bounded(match op {
        Binary::Add => Some(a + b),
        Binary::Subtract => Some(a - b),
        Binary::Multiply => a.checked_mul(b),
        Binary::MultiplyDecimals => a.checked_mul(b).map(|product| product / BILLION),
        Binary::Divide if b == 0 => return Err(Mistake::DivisionByZero),
        Binary::Divide => Some((a * b.signum()).div_euclid(b.abs())),
        Binary::Remainder if b == 0 => return Err(Mistake::RemainderByZero),
        Binary::Remainder => Some(a.rem_euclid(b)),
        Binary::Min => Some(a.min(b)),
        Binary::Max => Some(a.max(b)),
        Binary::Less => Some((a < b).into()),
        _ => Some((a <= b).into()),
    })
}

fn bounded(result: Option<i128>) -> Result<i128, Mistake> {
    result.filter(|number| number.unsigned_abs() <= LARGEST).ok_or(Mistake::Overflow)
}
