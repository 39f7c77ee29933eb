//! A relaxation in which refills saturate.
//!
//! A refill that blocks its step when it would overflow keeps a variable from being a budget, since more can then be
//! worse. If the refill stops at the `max`, dominance pruning is valid, and every real route is still a route.

use std::sync::Arc;

use super::Compiled;
use crate::rules::expr::{Binary, Expr, Node};
use crate::rules::held::Kind;
use crate::rules::model::{Assignment, RuleFile};

/// With fewer values, telling them all apart costs little. Tests take small ones too.
const FEWEST_VALUES: u64 = if cfg!(debug_assertions) { 3 } else { 64 };

/// `None` unless some refill may overflow, and each that is capped becomes a budget.
pub(super) fn of(real: &Compiled) -> Option<Compiled> {
    let (world, vars) = (&*real.world, overflowing_vars(real));
    if vars.is_empty() {
        return None;
    }
    let capped = Compiled::new(world.with_file(Arc::new(with_caps(world.file(), &vars)))?);
    // The proof of a budget is also the proof that no forced step is freed by the cap.
    let is_budget = |&var: &usize| capped.budgets().iter().any(|budget| budget.var == var && budget.more_is_better);
    vars.iter().all(is_budget).then_some(capped)
}

fn overflowing_vars(compiled: &Compiled) -> Vec<usize> {
    let (world, file) = (&*compiled.world, compiled.world.file());
    let may_overflow = |&&Assignment { var, ref value }: &&Assignment| {
        let ([min, max], is_whole) = (world.ranges[var], file.vars[var].kind == Kind::Whole);
        is_whole
            && value.reads_var(var)
            && max.abs_diff(min) >= FEWEST_VALUES
            && world.interval(value).max > max.into()
            && compiled.budgets().iter().all(|budget| budget.var != var)
    };
    file.step_clauses().flat_map(|clauses| &clauses.effects).filter(may_overflow).map(|effect| effect.var).collect()
}

/// A copy of the file in which each assignment to these variables is `min(value, max)`.
fn with_caps(file: &RuleFile, vars: &[usize]) -> RuleFile {
    let mut capped = file.clone();
    let RuleFile { motions, tiles, start, vars: declared, .. } = &mut capped;
    let of_moves = motions.iter_mut().map(|motion| &mut motion.clauses);
    let clauses = of_moves.chain(tiles.iter_mut().map(|tile| &mut tile.clauses)).chain([start]);
    for effect in clauses.flat_map(|clauses| &mut clauses.effects).filter(|effect| vars.contains(&effect.var)) {
        let (var, span) = (&declared[effect.var], effect.value.span.clone());
        let operands = [effect.value.clone(), var.max.as_ref().unwrap_or(&var.start).clone()];
        effect.value = Expr { node: Node::Binary(Binary::Min, Box::new(operands)), span };
    }
    capped
}
