//! The grammar of expressions, assignments and `dirs` items.

mod calls;
mod literals;

use gridwalk_text::quote;
use gridwalk_text::toml::Source;

pub(crate) use literals::number;
use literals::symbol;

use super::dirs::group;
use super::lexer::{self, Token};
use super::typing::{Checked, Misfit, too_deep};
use super::{Binary, Names, Node, Scope, Span, Steps, Type, Typed, Unary, symbol_set};
use crate::{Error, limits};

pub(crate) struct Parser<'a> {
    source: &'a Source<'a>,
    names: &'a mut Names,
    scope: Scope,
    /// Bytes of the source that have been taken.
    taken: usize,
    nesting: usize,
    /// Only a cost may compare decimals.
    is_cost: bool,
}

// How tightly each operator binds.
const OR: u8 = 1;
const AND: u8 = 2;
const NOT: u8 = 3;
const COMPARISON: u8 = 4;
const SUM: u8 = 5;
const PRODUCT: u8 = 6;
const NEGATION: u8 = 7;

impl<'a> Parser<'a> {
    pub fn new(source: &'a Source<'a>, names: &'a mut Names, scope: Scope) -> Self {
        Parser { source, names, scope, taken: 0, nesting: 0, is_cost: false }
    }

    /// The rest of the source as one expression.
    pub fn expression(&mut self) -> Checked {
        let typed = self.binding(OR)?;
        self.require(Token::End, "an operator or the end")?;
        super::time::check(&typed.expr, &mut self.names.time_reads).map(|()| typed)
    }

    /// The same for a `cost`.
    pub fn cost(&mut self) -> Checked {
        self.is_cost = true;
        self.expression()
    }

    /// The variable, its new value, and whether the sign was `+=`.
    pub fn assignment(&mut self) -> Result<(usize, Typed, bool), Misfit> {
        let target = self.primary()?;
        let Node::Var(var) = target.expr.node else {
            let error =
                Error::new("only a variable can be assigned to").with_help("variables are declared under [state]");
            return Err((error, target.expr.span));
        };
        let op = match self.peek()?.0 {
            Token::Sign("=") => None,
            Token::Sign("+=") => Some(Binary::Add),
            Token::Sign("-=") => Some(Binary::Subtract),
            token => {
                let (error, span) = self.unexpected("`=`, `+=` or `-=`");
                return Err(match token {
                    Token::Sign(sign @ ("+" | "-")) => (error.with_help(format!("to count, write `{sign}= 1`")), span),
                    _ => (error, span),
                });
            }
        };
        self.take()?;
        let value = self.expression()?.expect(target.ty)?;
        let value = match op {
            Some(op) => Typed::binary(op, target, value, self.since(0))?,
            None => value,
        };
        Ok((var, value, op == Some(Binary::Add)))
    }

    pub fn dirs_item(&mut self) -> Result<Steps, Misfit> {
        let steps = match self.peek()?.0 {
            Token::Name(shape @ ("square" | "diamond")) => {
                self.take()?;
                self.names.grid.check_squares(&format!("`{shape}`")).map_err(|error| (error, self.since(0)))?;
                self.scope = Scope::Parameters;
                let [radius] = self.arguments(shape)?;
                let radius = radius.expect(Type::WHOLE)?.expr;
                if shape == "square" { Steps::Square(radius) } else { Steps::Diamond(radius) }
            }
            Token::Name(name) if self.names.is_group(name) => {
                self.take()?;
                group(name, self.names.grid).map_err(|error| (error, self.since(0)))?
            }
            _ => Steps::Computed(self.expression()?.expect(Type::DIRECTION)?.expr),
        };
        self.require(Token::End, "the end; several items go in a list").map(|()| steps)
    }

    fn in_file(&self, local: Span) -> Span {
        let Source { span, is_verbatim, .. } = self.source;
        if *is_verbatim { span.start + local.start..span.start + local.end } else { span.clone() }
    }

    /// From the first token at or after `mark` to the last one taken.
    fn since(&self, mark: usize) -> Span {
        self.in_file(lexer::next(self.source.text, mark).1.start..self.taken)
    }

    fn peek(&self) -> Result<(Token<'a>, Span), Misfit> {
        match lexer::next(self.source.text, self.taken) {
            (Ok(token), span) => Ok((token, span)),
            (Err(cause), span) => Err((Error::new(cause), self.in_file(span))),
        }
    }

    fn take(&mut self) -> Result<Token<'a>, Misfit> {
        let (token, span) = self.peek()?;
        self.taken = span.end;
        Ok(token)
    }

    fn accept(&mut self, token: Token) -> Result<bool, Misfit> {
        Ok(self.peek()?.0 == token && self.take().is_ok())
    }

    fn require(&mut self, token: Token, expected: &str) -> Result<(), Misfit> {
        if self.accept(token)? { Ok(()) } else { Err(self.unexpected(expected)) }
    }

    fn unexpected(&self, expected: &str) -> Misfit {
        let span = lexer::next(self.source.text, self.taken).1;
        let found = &self.source.text[span.clone()];
        let shown = if found.is_empty() { "the end".to_owned() } else { quote(found) };
        let error = Error::new(format!("expected {expected}, found {shown}"));
        let error = match found {
            "=" => error.with_help("compare with `==`; assignments go in `do`"),
            "&&" | "&" => error.with_help("write `and`"),
            "||" | "|" => error.with_help("write `or`"),
            "!" => error.with_help("write `not`"),
            "/" => error.with_help("`//` divides whole numbers; in a cost, multiply by a decimal"),
            "," | ";" => error.with_help("several assignments or directions go in a list: [\"...\", \"...\"]"),
            _ => error,
        };
        (error, self.in_file(span))
    }

    /// An expression whose operators all bind at least as tightly as `weakest`.
    fn binding(&mut self, weakest: u8) -> Checked {
        let mark = self.taken;
        self.nesting += 1;
        if self.nesting > limits::EXPRESSION_DEPTH {
            return Err((too_deep(), self.in_file(mark..mark)));
        }
        let mut left = if weakest <= NOT && self.accept(Token::Name("not"))? {
            self.binding(NOT)?.unary(Unary::Not, self.since(mark))?
        } else if self.accept(Token::Sign("-"))? {
            self.binding(NEGATION)?.unary(Unary::Negate, self.since(mark))?
        } else {
            self.primary()?
        };
        while let Some(strength) = strength(self.peek()?.0).filter(|&strength| strength >= weakest) {
            left = self.infix(left, strength, mark)?;
        }
        self.nesting -= 1;
        Ok(left)
    }

    fn infix(&mut self, left: Typed, own_strength: u8, mark: usize) -> Checked {
        let joined = match self.take()? {
            Token::Name("in") => left.unary(Unary::In(self.set()?), self.since(mark))?,
            Token::Name("not") => {
                self.require(Token::Name("in"), "`in`")?;
                left.unary(Unary::In(self.set()?), self.since(mark))?.unary(Unary::Not, self.since(mark))?
            }
            token => {
                let right = self.binding(own_strength + 1)?;
                let (op, left, right) = match token {
                    Token::Name("or") => (Binary::Or, left, right),
                    Token::Name("and") => (Binary::And, left, right),
                    Token::Sign("==") => (Binary::Equal, left, right),
                    Token::Sign("!=") => (Binary::NotEqual, left, right),
                    Token::Sign("<") => (Binary::Less, left, right),
                    Token::Sign("<=") => (Binary::AtMost, left, right),
                    Token::Sign(">") => (Binary::Less, right, left),
                    Token::Sign(">=") => (Binary::AtMost, right, left),
                    Token::Sign("+") => (Binary::Add, left, right),
                    Token::Sign("-") => (Binary::Subtract, left, right),
                    Token::Sign("*") => (Binary::Multiply, left, right),
                    Token::Sign("//") => (Binary::Divide, left, right),
                    _ => (Binary::Remainder, left, right),
                };
                let has_decimal = [left.ty, right.ty].iter().any(|ty| matches!(ty, Type::Decimal(_)));
                match self.is_cost && has_decimal && own_strength == COMPARISON {
                    true => Typed::compare_decimals(op, left, right, self.since(mark))?,
                    false => Typed::binary(op, left, right, self.since(mark))?,
                }
            }
        };
        let (next, span) = self.peek()?;
        if own_strength == COMPARISON && strength(next) == Some(COMPARISON) {
            return Err((Error::new("comparisons do not chain").with_help("join them with `and`"), self.in_file(span)));
        }
        Ok(joined)
    }

    fn primary(&mut self) -> Checked {
        let mark = self.taken;
        let token = self.peek()?.0;
        if !matches!(token, Token::Sign("(") | Token::Name(_) | Token::Number(_) | Token::Quoted(_))
            || strength(token).is_some()
        {
            return Err(self.unexpected("a value"));
        }
        self.take()?;
        let span = self.since(mark);
        let leaf = |found: crate::Result<(Node, Type)>| match found {
            Ok((node, ty)) => Ok(Typed::leaf(node, ty, span.clone())),
            Err(error) => Err((error, span.clone())),
        };
        let typed = match token {
            Token::Name(name) if self.peek()?.0 == Token::Sign("(") => self.call(name, mark)?,
            Token::Name(name) => leaf(self.names.value(name, self.scope))?,
            Token::Number(digits) => leaf(number(digits))?,
            Token::Quoted(text) => leaf(symbol(text))?,
            _ => {
                let inner = self.binding(OR)?;
                self.require(Token::Sign(")"), "`)`").map(|()| inner)?
            }
        };
        if self.accept(Token::Sign("."))? { self.field(typed, mark) } else { Ok(typed) }
    }

    fn set(&mut self) -> Result<usize, Misfit> {
        let mark = self.taken;
        let Token::Quoted(text) = self.peek()?.0 else {
            return Err(self.unexpected("symbols in quotes, such as 'a-f'"));
        };
        self.take()?;
        let set = symbol_set(text).map_err(|error| (error, self.since(mark)))?;
        Ok(self.names.set_number(set))
    }
}

fn strength(token: Token) -> Option<u8> {
    match token {
        Token::Name("or") => Some(OR),
        Token::Name("and") => Some(AND),
        Token::Name("in" | "not") | Token::Sign("==" | "!=" | "<" | "<=" | ">" | ">=") => Some(COMPARISON),
        Token::Sign("+" | "-") => Some(SUM),
        Token::Sign("*" | "//" | "%") => Some(PRODUCT),
        _ => None,
    }
}
