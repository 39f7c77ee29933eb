//! Holds `time` to the uses under which only finitely many times differ.

use super::{Binary, Expr, Misfit, Node, Unary};
use crate::Error;

/// One use of `time`, alone or in a sum.
#[derive(Clone)]
pub(crate) enum TimeRead {
    /// It is taken modulo this.
    Modulo(Expr),
    /// These two are compared.
    Compared([Expr; 2]),
}

impl Expr {
    /// Whether this is `time`, or a sum or difference with it as a term.
    pub fn is_sum_with_time(&self) -> bool {
        match self.node {
            Node::Time => true,
            Node::Unary(Unary::Negate, _) | Node::Binary(Binary::Add | Binary::Subtract, _) => {
                self.children().iter().any(Expr::is_sum_with_time)
            }
            _ => false,
        }
    }
}

impl TimeRead {
    pub fn span(&self) -> &super::Span {
        match self {
            TimeRead::Modulo(expr) | TimeRead::Compared([expr, _]) => &expr.span,
        }
    }
}

/// Notes how a whole expression reads `time`.
pub(super) fn check(expr: &Expr, reads: &mut Vec<TimeRead>) -> Result<(), Misfit> {
    if !is_sum_with_time(expr, reads)? {
        return Ok(());
    }
    let error = Error::new("`time`, alone or in a sum, must at once be taken `% n` or be compared");
    Err((
        error.with_help("as in `(time + 1) % 4 == 0` or `time >= 10`; to keep a count, use a variable"),
        expr.span.clone(),
    ))
}

fn is_sum_with_time(expr: &Expr, reads: &mut Vec<TimeRead>) -> Result<bool, Misfit> {
    use Binary::*;
    let refuse = |message: &str, part: &Expr| Err((Error::new(message), part.span.clone()));
    match &expr.node {
        Node::Time => return Ok(true),
        Node::Unary(Unary::Negate, operand) => return is_sum_with_time(operand, reads),
        Node::Binary(Add | Subtract, pair) => {
            return Ok(is_sum_with_time(&pair[0], reads)? | is_sum_with_time(&pair[1], reads)?);
        }
        Node::Binary(Remainder, pair) => match is_sum_with_time(&pair[0], reads)? {
            true if pair[1].is_of_parameters() => reads.push(TimeRead::Modulo(pair[1].clone())),
            true => return refuse("`time` may be taken `%` only what parameters give", &pair[1]),
            false => check(&pair[1], reads)?,
        },
        Node::Binary(Less | AtMost | Equal | NotEqual, pair) => {
            if is_sum_with_time(&pair[0], reads)? | is_sum_with_time(&pair[1], reads)? {
                if pair.iter().all(Expr::reads_time) {
                    return refuse("`time` may be compared only with something that has no `time` in it", expr);
                }
                reads.push(TimeRead::Compared((**pair).clone()));
            }
        }
        _ => expr.children().iter().try_for_each(|child| check(child, reads))?,
    }
    Ok(false)
}
