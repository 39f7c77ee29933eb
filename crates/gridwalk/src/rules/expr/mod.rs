//! Expressions, as typed trees. `lexer` and `parser` read them, `names` and `typing` check them.

mod dirs;
mod lexer;
mod names;
mod parser;
mod sets;
mod time;
mod typing;

pub(crate) use dirs::Steps;
pub(crate) use names::{Names, Scope};
pub(crate) use parser::{Parser, number};
pub(crate) use sets::symbol_set;
pub(crate) use time::TimeRead;
pub(crate) use typing::{Misfit, Type, Typed};

/// Bytes of the rule file.
pub(crate) type Span = std::ops::Range<usize>;

/// `none` while an expression is worked out.
pub(crate) const NOTHING: i128 = i128::MIN;

#[derive(Clone, Debug)]
pub(crate) struct Expr {
    pub node: Node,
    pub span: Span,
}

/// Every value is a number: a flag is 0 or 1, a symbol its code, a decimal its billionths, a direction packed.
#[derive(Clone, Debug)]
pub(crate) enum Node {
    Const(i128),
    Param(usize),
    Var(usize),
    Dir,
    Heading,
    Turn,
    Time,
    Tile(Place, Field),
    Remaining(usize),
    /// The pieces of a kind: all that are left, or those on the symbols of a set.
    Pieces {
        kind: usize,
        on: Option<usize>,
    },
    Unary(Unary, Box<Expr>),
    Binary(Binary, Box<[Expr; 2]>),
    /// The condition, then the two sides.
    If(Box<[Expr; 3]>),
}

#[derive(Clone, Debug)]
pub(crate) enum Place {
    Here,
    Next,
    /// By rows and columns.
    Look(Box<[Expr; 2]>),
    /// By a direction.
    Toward(Box<Expr>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Symbol,
    Value,
    /// The value as a cost reads it on a map with decimals.
    Billionths,
    Wall,
    /// How many neighbours have a symbol of this set.
    Near(usize),
    /// The kind of piece that stands there.
    Piece,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unary {
    Negate,
    Abs,
    ToBillionths,
    Not,
    Opposite,
    Clockwise,
    Anticlockwise,
    Lower,
    Has,
    In(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Binary {
    Add,
    Subtract,
    Multiply,
    MultiplyDecimals,
    Divide,
    Remainder,
    Min,
    Max,
    Less,
    AtMost,
    Equal,
    NotEqual,
    /// Symbols have their own comparisons, so that the compiler sees which symbols the rules can tell apart.
    SameSymbol,
    And,
    Or,
}

impl Unary {
    /// Whether it takes a number, and so refuses `none`.
    pub fn is_arithmetic(self) -> bool {
        matches!(self, Unary::Negate | Unary::Abs | Unary::ToBillionths)
    }
}

impl Binary {
    /// Whether it gives a number, not a flag.
    pub fn is_arithmetic(self) -> bool {
        use Binary::*;
        matches!(self, Add | Subtract | Multiply | MultiplyDecimals | Divide | Remainder | Min | Max)
    }
}

impl Node {
    /// Whether it reads nothing but parameters and its operands.
    fn is_of_operands(&self) -> bool {
        match self {
            Node::Unary(op, _) => *op != Unary::Has,
            _ => matches!(self, Node::Const(_) | Node::Param(_) | Node::Binary(..) | Node::If(_)),
        }
    }
}

impl Expr {
    pub fn constant(value: i128, span: Span) -> Expr {
        Expr { node: Node::Const(value), span }
    }

    pub fn children(&self) -> &[Expr] {
        match &self.node {
            Node::Unary(_, operand) | Node::Tile(Place::Toward(operand), _) => std::slice::from_ref(operand),
            Node::Binary(_, pair) | Node::Tile(Place::Look(pair), _) => &pair[..],
            Node::If(parts) => &parts[..],
            _ => &[],
        }
    }

    pub fn children_mut(&mut self) -> &mut [Expr] {
        match &mut self.node {
            Node::Unary(_, operand) | Node::Tile(Place::Toward(operand), _) => std::slice::from_mut(operand),
            Node::Binary(_, pair) | Node::Tile(Place::Look(pair), _) => &mut pair[..],
            Node::If(parts) => &mut parts[..],
            _ => &mut [],
        }
    }

    /// Calls `visit` on every node, parents first.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Node)) {
        visit(&self.node);
        self.children().iter().for_each(|child| child.walk(visit));
    }

    pub fn any(&self, test: impl Fn(&Node) -> bool + Copy) -> bool {
        test(&self.node) || self.children().iter().any(|child| child.any(test))
    }

    pub fn reads_var(&self, var: usize) -> bool {
        self.any(|node| matches!(node, Node::Var(read) if *read == var))
    }

    pub fn reads_heading(&self) -> bool {
        self.any(|node| matches!(node, Node::Heading | Node::Turn))
    }

    pub fn reads_time(&self) -> bool {
        self.any(|node| matches!(node, Node::Time))
    }

    pub fn is_of_parameters(&self) -> bool {
        !self.any(|node| !node.is_of_operands())
    }

    /// Whether the symbol of `here` and the parameters settle it.
    pub fn is_of_here(&self) -> bool {
        !self.any(|node| {
            !node.is_of_operands()
                && !matches!(node, Node::Tile(Place::Here, Field::Symbol | Field::Value | Field::Wall))
        })
    }

    pub fn reads_dir(&self) -> bool {
        self.any(|node| matches!(node, Node::Dir))
    }

    pub fn reads_here(&self) -> bool {
        self.any(|node| matches!(node, Node::Tile(Place::Here, _)))
    }

    pub fn reads_next(&self) -> bool {
        self.any(|node| matches!(node, Node::Tile(Place::Next, _)))
    }

    pub fn reads_value(&self) -> bool {
        self.any(|node| matches!(node, Node::Tile(_, Field::Value | Field::Billionths)))
    }

    pub fn reads_pieces(&self) -> bool {
        self.any(|node| matches!(node, Node::Pieces { .. } | Node::Tile(_, Field::Piece)))
    }

    pub fn reads_tiles(&self) -> bool {
        self.any(|node| matches!(node, Node::Tile(..)))
    }
}

/// The length of their text, which is a measure of the time that they take.
pub(crate) fn bytes<'a>(exprs: impl Iterator<Item = &'a Expr>) -> usize {
    exprs.map(|expr| expr.span.len()).sum()
}
