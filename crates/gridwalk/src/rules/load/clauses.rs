//! Keys that hold expressions, among them the `when`, `do` and `cost` that several sections share.

use gridwalk_text::quote;
use toml::de::DeValue;

use super::{Item, Loader, Table};
use crate::rules::expr::{Expr, Misfit, Node, Parser, Scope, Type, Typed, Unary, number};
use crate::rules::held::Kind;
use crate::rules::model::{Assignment, Clauses};
use crate::{Error, Result};

impl Loader<'_> {
    pub(super) fn placed<T>(&self, checked: Result<T, Misfit>) -> Result<T> {
        checked.map_err(|(error, span)| error.at(self.text, span))
    }

    /// A TOML number or boolean, or an expression in a string.
    pub(super) fn typed(&mut self, item: &Item, scope: Scope) -> Result<Typed> {
        self.parsed(item, scope, |parser| parser.expression())
    }

    fn parsed(&mut self, item: &Item, scope: Scope, parse: fn(&mut Parser) -> Result<Typed, Misfit>) -> Result<Typed> {
        let (node, ty) = match item.value {
            DeValue::Integer(_) => (Node::Const(item.whole()?.into()), Type::WHOLE),
            DeValue::Boolean(flag) => (Node::Const((*flag).into()), Type::FLAG),
            DeValue::Float(float) => decimal(float.as_str()).map_err(|error| item.place(error))?,
            DeValue::String(_) => {
                let parsed = parse(&mut Parser::new(&item.source()?, &mut self.names, scope));
                return self.placed(parsed);
            }
            _ => return Err(item.expected("a number, true, false, or an expression in quotes")),
        };
        Ok(Typed::leaf(node, ty, item.span.clone()))
    }

    pub(super) fn expr(&mut self, item: &Item, ty: Type, scope: Scope) -> Result<Expr> {
        let typed = self.typed(item, scope)?;
        Ok(self.placed(typed.expect(ty))?.expr)
    }

    pub(super) fn optional(&mut self, item: Option<&Item>, ty: Type, scope: Scope) -> Result<Option<Expr>> {
        item.map(|item| self.expr(item, ty, scope)).transpose()
    }

    pub(super) fn clauses(&mut self, table: &Table, scope: Scope) -> Result<Clauses> {
        let effects = table.get("do").map_or_else(Vec::new, Item::one_or_many);
        Ok(Clauses {
            when: self.optional(table.get("when"), Type::FLAG, scope)?,
            effects: effects.iter().map(|item| self.assignment(item, scope)).collect::<Result<_>>()?,
            cost: table.get("cost").map(|item| self.cost(item, scope)).transpose()?,
        })
    }

    fn cost(&mut self, item: &Item, scope: Scope) -> Result<Expr> {
        let cost = self.parsed(item, scope, |parser| parser.cost())?;
        let is_negative = match &cost.expr.node {
            Node::Unary(Unary::Negate, operand) => matches!(operand.node, Node::Const(1..)),
            node => matches!(node, Node::Const(..0)) && matches!(cost.ty, Type::WHOLE | Type::Decimal(_)),
        };
        if is_negative {
            return Err(item.error("a cost is never negative"));
        }
        let cost = self.placed(cost.into_decimal())?;
        self.decimals = self.decimals.max(cost.ty.decimals());
        Ok(cost.expr)
    }

    fn assignment(&mut self, item: &Item, scope: Scope) -> Result<Assignment> {
        let source = item.source().map_err(|_| item.expected("an assignment in quotes, or a list of them"))?;
        let parsed = Parser::new(&source, &mut self.names, scope).assignment();
        let (var, Typed { expr: value, .. }, is_increment) = self.placed(parsed)?;
        if is_increment {
            self.increments.push((var, source.span));
        }
        let target = &self.file.vars[var];
        match value.node {
            Node::Const(named) if target.kind == Kind::Named && !target.values.contains(&(named as i64)) => {
                Err(Error::new(format!("this is not among the values of {}", quote(&target.name)))
                    .at(self.text, value.span))
            }
            _ => Ok(Assignment { var, value }),
        }
    }
}

/// A TOML float means its shortest decimal spelling, which is how Rust prints one.
fn decimal(spelling: &str) -> Result<(Node, Type)> {
    let float = spelling.parse::<f64>().ok().filter(|float| float.is_finite());
    let float = float.ok_or_else(|| Error::new("this is not a finite number"))?;
    let point = if float.fract() == 0.0 { ".0" } else { "" };
    Ok(match number(&format!("{}{point}", float.abs()))? {
        (Node::Const(billionths), ty) if float < 0.0 => (Node::Const(-billionths), ty),
        positive => positive,
    })
}
