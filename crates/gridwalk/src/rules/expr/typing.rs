//! Joins typed expressions, and refuses operands that do not fit.

use std::fmt;

use super::{Binary, Expr, Field, NOTHING, Node, Span, Unary};
use crate::cost::DECIMALS;
use crate::rules::held::Kind;
use crate::{Error, limits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Type {
    Held(Kind),
    /// With at most this many decimals.
    Decimal(u32),
    Symbol,
    Tile,
    /// A kind of piece.
    Piece,
    None,
}

impl Type {
    pub const WHOLE: Type = Type::Held(Kind::Whole);
    pub const FLAG: Type = Type::Held(Kind::Flag);
    pub const DIRECTION: Type = Type::Held(Kind::Direction);

    pub fn decimals(self) -> u32 {
        if let Type::Decimal(decimals) = self { decimals } else { 0 }
    }

    /// Whether a value of this type may stand where `wanted` is asked for.
    fn fits(self, wanted: Type) -> bool {
        self == wanted
            || matches!(
                (self, wanted),
                (Type::Tile | Type::None, Type::Symbol) | (Type::None, Type::DIRECTION | Type::Piece)
            )
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Type::Held(kind) => kind.fmt(f),
            Type::Decimal(_) => f.write_str("a decimal"),
            Type::Symbol => f.write_str("a symbol"),
            Type::Tile => f.write_str("a tile"),
            Type::Piece => f.write_str("a kind of piece"),
            Type::None => f.write_str("`none`"),
        }
    }
}

/// An error, and the bytes of the rule file that it will point at.
pub(crate) type Misfit = (Error, Span);
pub(crate) type Checked = Result<Typed, Misfit>;

#[derive(Clone)]
pub(crate) struct Typed {
    pub expr: Expr,
    pub ty: Type,
    depth: usize,
}

pub(super) fn too_deep() -> Error {
    Error::new(format!("this expression is past the limit of {} levels of depth", limits::EXPRESSION_DEPTH))
}

fn set_field(tile: &mut Expr, field: Field) {
    match &mut tile.node {
        Node::Tile(_, read) => *read = field,
        Node::If(parts) => parts[1..].iter_mut().for_each(|side| set_field(side, field)),
        _ => {}
    }
}

impl Typed {
    pub fn leaf(node: Node, ty: Type, span: Span) -> Typed {
        Typed { expr: Expr { node, span }, ty, depth: 0 }
    }

    /// `node` holds operands, the deepest of which has `depth`.
    fn above(depth: usize, node: Node, ty: Type, span: Span) -> Checked {
        match depth < limits::EXPRESSION_DEPTH {
            true => Ok(Typed { expr: Expr { node, span }, ty, depth: depth + 1 }),
            false => Err((too_deep(), span)),
        }
    }

    fn mismatch(&self, wanted: impl fmt::Display) -> Misfit {
        let error = Error::new(format!("expected {wanted}, found {}", self.ty));
        let error = match self.ty {
            Type::Tile => error.with_help("a tile has `.value` and `.wall`, and compares with `== 'x'` or `in 'a-f'`"),
            Type::Decimal(_) => error.with_help("decimals belong in costs and `limit` only"),
            _ => error,
        };
        (error, self.expr.span.clone())
    }

    pub fn expect(self, wanted: Type) -> Checked {
        if self.ty.fits(wanted) { Ok(self) } else { Err(self.mismatch(wanted)) }
    }

    fn number(self) -> Checked {
        if matches!(self.ty, Type::WHOLE | Type::Decimal(_)) { Ok(self) } else { Err(self.mismatch("a number")) }
    }

    /// The same number, counted in billionths.
    pub fn into_decimal(self) -> Checked {
        let span = self.expr.span.clone();
        match self.number()? {
            whole @ Typed { ty: Type::WHOLE, .. } => whole.wrap(Unary::ToBillionths, Type::Decimal(0), span),
            decimal => Ok(decimal),
        }
    }

    fn wrap(self, op: Unary, ty: Type, span: Span) -> Checked {
        Typed::above(self.depth, Node::Unary(op, Box::new(self.expr)), ty, span)
    }

    pub(super) fn unary(self, op: Unary, span: Span) -> Checked {
        let (operand, ty) = match op {
            Unary::Negate | Unary::Abs | Unary::ToBillionths => {
                let ty = self.ty;
                (self.number()?, ty)
            }
            Unary::Not => (self.expect(Type::FLAG)?, Type::FLAG),
            Unary::Opposite | Unary::Clockwise | Unary::Anticlockwise => {
                (self.expect(Type::DIRECTION)?, Type::DIRECTION)
            }
            Unary::Lower => (self.expect(Type::Symbol)?, Type::Symbol),
            Unary::Has | Unary::In(_) => (self.expect(Type::Symbol)?, Type::FLAG),
        };
        operand.wrap(op, ty, span)
    }

    pub(super) fn field(mut self, field: Field, ty: Type, span: Span) -> Checked {
        if self.ty != Type::Tile {
            return Err(self.mismatch("a tile"));
        }
        set_field(&mut self.expr, field);
        Ok(Typed { expr: Expr { span, ..self.expr }, ty, ..self })
    }

    pub(super) fn look(rows: Typed, cols: Typed, span: Span) -> Checked {
        let depth = rows.depth.max(cols.depth);
        let pair = Box::new([rows.expect(Type::WHOLE)?.expr, cols.expect(Type::WHOLE)?.expr]);
        Typed::above(depth, Node::Tile(super::Place::Look(pair), Field::Symbol), Type::Tile, span)
    }

    pub(super) fn look_toward(direction: Typed, span: Span) -> Checked {
        let Typed { expr, depth, .. } = direction.expect(Type::DIRECTION)?;
        Typed::above(depth, Node::Tile(super::Place::Toward(Box::new(expr)), Field::Symbol), Type::Tile, span)
    }

    pub(super) fn choice([condition, yes, no]: [Typed; 3], span: Span) -> Checked {
        let condition = condition.expect(Type::FLAG)?;
        let (ty, yes, no) = match (yes.ty, no.ty) {
            (Type::Decimal(_), _) | (Type::WHOLE, Type::Decimal(_)) => {
                (Type::Decimal(yes.ty.decimals().max(no.ty.decimals())), yes.into_decimal()?, no.into_decimal()?)
            }
            (ty, other) if other.fits(ty) => (ty, yes, no),
            (Type::Tile, Type::None) | (Type::None, Type::Tile) => (Type::Symbol, yes, no),
            (other, ty) if other.fits(ty) => (ty, yes, no),
            (ty, _) => return Err(no.mismatch(ty)),
        };
        let depth = condition.depth.max(yes.depth).max(no.depth);
        Typed::above(depth, Node::If(Box::new([condition.expr, yes.expr, no.expr])), ty, span)
    }

    pub(crate) fn binary(op: Binary, left: Typed, right: Typed, span: Span) -> Checked {
        let (op, ty, left, right) = match op {
            Binary::And | Binary::Or => (op, Type::FLAG, left.expect(Type::FLAG)?, right.expect(Type::FLAG)?),
            Binary::Less | Binary::AtMost => (op, Type::FLAG, left.expect(Type::WHOLE)?, right.expect(Type::WHOLE)?),
            Binary::Divide => (op, Type::WHOLE, left.expect(Type::WHOLE)?, right.expect(Type::WHOLE)?),
            Binary::Equal | Binary::NotEqual => return Typed::equality(op, left, right, span),
            _ => match (left.number()?, right.number()?) {
                (left, right) if left.ty == Type::WHOLE && right.ty == Type::WHOLE => (op, Type::WHOLE, left, right),
                (left, right) => {
                    let (a, b) = (left.ty.decimals(), right.ty.decimals());
                    let (op, decimals) = match op {
                        Binary::Multiply => (Binary::MultiplyDecimals, (a + b).min(DECIMALS)),
                        _ => (op, a.max(b)),
                    };
                    (op, Type::Decimal(decimals), left.into_decimal()?, right.into_decimal()?)
                }
            },
        };
        Typed::join(op, ty, left, right, span)
    }

    pub(super) fn compare_decimals(op: Binary, left: Typed, right: Typed, span: Span) -> Checked {
        let in_billionths = |mut side: Typed| match (&mut side.expr.node, side.ty) {
            // A bare value may be `none`, which `==` can test and a conversion cannot take.
            (Node::Tile(_, field @ Field::Value), Type::WHOLE) => {
                *field = Field::Billionths;
                Ok(side)
            }
            _ => side.into_decimal(),
        };
        Typed::join(op, Type::FLAG, in_billionths(left)?, in_billionths(right)?, span)
    }

    fn join(op: Binary, ty: Type, left: Typed, right: Typed, span: Span) -> Checked {
        Typed::above(left.depth.max(right.depth), Node::Binary(op, Box::new([left.expr, right.expr])), ty, span)
    }

    fn equality(op: Binary, left: Typed, right: Typed, span: Span) -> Checked {
        let may_be_none = |side: &Typed| matches!(side.ty, Type::WHOLE | Type::DIRECTION | Type::Piece | Type::None);
        let is_none = |side: &Typed| matches!(side.expr.node, Node::Const(NOTHING));
        if left.ty.fits(Type::Symbol) && right.ty.fits(Type::Symbol) {
            let same = Typed::join(Binary::SameSymbol, Type::FLAG, left, right, span.clone())?;
            return if op == Binary::Equal { Ok(same) } else { same.unary(Unary::Not, span) };
        }
        let comparable =
            left.ty == right.ty || (is_none(&left) && may_be_none(&right)) || (is_none(&right) && may_be_none(&left));
        match (left.ty, right.ty) {
            (Type::Decimal(_), _) => Err(left.mismatch(Type::WHOLE)),
            _ if comparable => Typed::join(op, Type::FLAG, left, right, span),
            (Type::Tile, _) => Err(left.mismatch(right.ty)),
            _ => Err(right.mismatch(left.ty)),
        }
    }
}
