//! Functions, and the fields of a tile.

use gridwalk_text::quote;

use super::{OR, Parser};
use crate::Error;
use crate::rules::expr::lexer::Token;
use crate::rules::expr::names::{FUNCTIONS, LATER_FUNCTIONS};
use crate::rules::expr::typing::{Checked, Misfit};
use crate::rules::expr::{Binary, Field, Node, Scope, Type, Typed, Unary};

impl Parser<'_> {
    pub(super) fn field(&mut self, tile: Typed, mark: usize) -> Checked {
        let (field, ty) = match self.peek()?.0 {
            Token::Name("wall") => (Field::Wall, Type::FLAG),
            Token::Name("value") if self.names.values_are_directions => (Field::Value, Type::DIRECTION),
            Token::Name("value") => (Field::Value, Type::WHOLE),
            Token::Name("piece") => {
                self.scope.allow(".piece", Scope::Standing).map_err(|error| (error, self.since(mark)))?;
                (Field::Piece, Type::Piece)
            }
            _ => return Err(self.unexpected("`value`, `wall` or `piece`")),
        };
        self.take()?;
        tile.field(field, ty, self.since(mark))
    }

    pub(super) fn call(&mut self, name: &str, mark: usize) -> Checked {
        let name_span = self.since(mark);
        if matches!(name, "look" | "has" | "remaining" | "near" | "count" | "placed") {
            self.scope.allow(name, Scope::Standing).map_err(|error| (error, name_span.clone()))?;
        }
        let op = match name {
            "abs" => Unary::Abs,
            "opposite" => Unary::Opposite,
            "clockwise" => Unary::Clockwise,
            "anticlockwise" => Unary::Anticlockwise,
            "lower" => Unary::Lower,
            "has" => Unary::Has,
            "look" => return self.look(mark),
            "near" => {
                self.take()?;
                let tile = self.binding(OR)?;
                return tile.field(Field::Near(self.last_set()?), Type::WHOLE, self.since(mark));
            }
            "count" | "placed" => return self.pieces(name == "placed", mark),
            "if" => {
                let parts = self.arguments(name)?;
                return Typed::choice(parts, self.since(mark));
            }
            "remaining" => {
                self.take()?;
                let set = self.set()?;
                self.require(Token::Sign(")"), "`)`")?;
                return Ok(Typed::leaf(Node::Remaining(set), Type::WHOLE, self.since(mark)));
            }
            "min" | "max" => return self.extreme(if name == "min" { Binary::Min } else { Binary::Max }, mark),
            _ => {
                let error = Error::new(format!("unknown function {}", quote(name)))
                    .with_suggestion(name, FUNCTIONS.into_iter().chain(LATER_FUNCTIONS));
                return Err((error, name_span));
            }
        };
        let [operand] = self.arguments(name)?;
        operand.unary(op, self.since(mark))
    }

    /// The end of a call whose second argument is a set.
    fn last_set(&mut self) -> Result<usize, Misfit> {
        self.require(Token::Sign(","), "`,` and symbols in quotes")?;
        let set = self.set()?;
        self.require(Token::Sign(")"), "`)`").map(|()| set)
    }

    fn pieces(&mut self, has_set: bool, mark: usize) -> Checked {
        self.take()?;
        let named = self.binding(OR)?;
        let (&Node::Const(kind), Type::Piece) = (&named.expr.node, named.ty) else {
            let error = Error::new("expected the name of a kind of piece").with_help("declare one as [pieces.NAME]");
            return Err((error, named.expr.span));
        };
        let on = if has_set { Some(self.last_set()?) } else { self.require(Token::Sign(")"), "`)`").map(|()| None)? };
        Ok(Typed::leaf(Node::Pieces { kind: kind as usize, on }, Type::WHOLE, self.since(mark)))
    }

    fn look(&mut self, mark: usize) -> Checked {
        let (arguments, span) = (self.argument_list()?, self.since(mark));
        match <[Typed; 2]>::try_from(arguments).map_err(<[Typed; 1]>::try_from) {
            Ok([rows, cols]) => match self.names.grid.check_squares("`look(rows, columns)`") {
                Ok(()) => Typed::look(rows, cols, span),
                Err(error) => Err((error.with_help("give it a direction: look(up_left)"), span)),
            },
            Err(Ok([direction])) => Typed::look_toward(direction, span),
            Err(Err(_)) => Err((Error::new("`look` takes a direction, or rows and columns"), span)),
        }
    }

    fn extreme(&mut self, op: Binary, mark: usize) -> Checked {
        self.take()?;
        let mut extreme = self.binding(OR)?;
        self.require(Token::Sign(","), "`,` and another number")?;
        loop {
            let next = self.binding(OR)?;
            let is_last = self.accept(Token::Sign(")"))?;
            extreme = Typed::binary(op, extreme, next, self.since(mark))?;
            if is_last {
                return Ok(extreme);
            }
            self.require(Token::Sign(","), "`,` or `)`")?;
        }
    }

    fn argument_list(&mut self) -> Result<Vec<Typed>, Misfit> {
        self.require(Token::Sign("("), "`(`")?;
        let mut arguments = vec![self.binding(OR)?];
        while self.accept(Token::Sign(","))? {
            arguments.push(self.binding(OR)?);
        }
        self.require(Token::Sign(")"), "`)`").map(|()| arguments)
    }

    pub(super) fn arguments<const N: usize>(&mut self, name: &str) -> Result<[Typed; N], Misfit> {
        let mark = self.taken;
        let wrong_count = |_| Error::new(format!("`{name}` takes {}", gridwalk_text::count(N, "argument")));
        self.argument_list()?.try_into().map_err(wrong_count).map_err(|error| (error, self.since(mark)))
    }
}
