//! The numbers of a rule file that say how much of something the agent may use.

use crate::compile::Budget;
use crate::held::Kind;
use crate::rules::expr::{Binary, Expr, Node, Span, Steps};
use crate::rules::model::{Assignment, RuleFile, Var};
use crate::{Puzzle, Rules};

/// Each is tried in many searches, so a file with thousands must not have them all tried.
const MOST_DIALS: usize = 8;

/// A number that could be raised.
pub(super) struct Dial {
    pub name: String,
    pub given: i64,
    source: Source,
}

enum Source {
    Param(usize),
    /// Written out as the size of this variable: once, or as both its `start` and its `max`.
    Literal {
        var: usize,
        spans: Vec<Span>,
    },
}

/// Parameters come first, since those are what the user can set.
pub(super) fn dials(puzzle: &Puzzle) -> Vec<Dial> {
    let file = puzzle.world.file();
    let (mut amounts, mut literals, is_spent) = (Vec::new(), Vec::new(), spent(file));
    for (index, var) in file.vars.iter().enumerate().filter(|(_, var)| var.kind == Kind::Whole) {
        let budget = budget_of(puzzle, index);
        // A variable's `max` is room to use. Its `start` is an amount only if that is spent; else it may be a place.
        let is_amount = budget.map_or(is_spent[index], |budget| budget.more_is_better);
        amounts.extend(var.max.iter().chain(is_amount.then_some(&var.start)));
        literals.extend(budget.and_then(|budget| literal(var, budget)));
    }
    amounts.extend(file.limit.iter().chain(&file.exact_moves));
    amounts.extend(file.moves().iter().flat_map(|motion| &motion.distance).map(|[_, max]| max));
    let mut params = Vec::new();
    for amount in amounts {
        amount.walk(&mut |node| match *node {
            Node::Param(param) if params.len() < MOST_DIALS && !params.contains(&param) => params.push(param),
            _ => {}
        });
    }
    let dial = |param: usize| Dial {
        name: file.params[param].name.clone(),
        given: puzzle.rules().arguments[param],
        source: Source::Param(param),
    };
    params.into_iter().map(dial).chain(literals).take(MOST_DIALS).collect()
}

/// For each variable, whether some step takes from it, and the others at most refill it.
fn spent(file: &RuleFile) -> Vec<bool> {
    let (mut is_taken_from, mut is_other) = (vec![false; file.vars.len()], vec![false; file.vars.len()]);
    for Assignment { var, value } in file.step_clauses().flat_map(|clauses| &clauses.effects) {
        match value.node {
            Node::Binary(Binary::Subtract, _) => is_taken_from[*var] = true,
            Node::Binary(Binary::Min, _) => {}
            _ => is_other[*var] |= value.reads_var(*var),
        }
    }
    is_taken_from.into_iter().zip(is_other).map(|(is_taken_from, is_other)| is_taken_from && !is_other).collect()
}

fn budget_of(puzzle: &Puzzle, var: usize) -> Option<&Budget> {
    puzzle.compiled.budgets().iter().find(|budget| budget.var == var)
}

fn literal(var: &Var, budget: &Budget) -> Option<Dial> {
    let size = if budget.more_is_better { &var.start } else { var.max.as_ref()? };
    let Node::Const(given) = size.node else { return None };
    let is_full = |max: &&Expr| budget.more_is_better && matches!(max.node, Node::Const(max) if max == given);
    let spans = [size].into_iter().chain(var.max.as_ref().filter(is_full)).map(|expr| expr.span.clone()).collect();
    Some(Dial { name: var.name.clone(), given: given as i64, source: Source::Literal { var: budget.var, spans } })
}

impl Dial {
    /// The puzzle with this much added, unless the rules refuse that.
    pub fn raised(&self, puzzle: &Puzzle, extra: i64) -> Option<Puzzle> {
        let value = self.given.checked_add(extra)?;
        let Source::Literal { spans, .. } = &self.source else { return puzzle.with(&self.name, value).ok() };
        let (mut text, mut spans) = (puzzle.rules().source().to_owned(), spans.clone());
        spans.sort_by_key(|span| span.start);
        spans.into_iter().rev().for_each(|span| text.replace_range(span, &value.to_string()));
        let rules = Rules { arguments: puzzle.rules().arguments.clone(), ..Rules::parse(&text).ok()? };
        puzzle.rebuilt(puzzle.map(), &rules).ok()
    }

    /// Whether it is proved that, if this puzzle cannot be won, no smaller value wins it.
    ///
    /// That is so if the number does nothing but raise the `limit`, or the `max` or the `start` of budgets: a route
    /// for a smaller value is then one that a poorer agent could take here.
    pub fn is_monotone(&self, puzzle: &Puzzle) -> bool {
        let file = puzzle.world.file();
        let is_sized = |var: usize, sets_start: bool| {
            let is_touched = file.start.exprs().any(|expr| expr.reads_var(var));
            !is_touched && budget_of(puzzle, var).is_some_and(|budget| budget.more_is_better || !sets_start)
        };
        let param = match self.source {
            Source::Literal { var, ref spans } => {
                return is_sized(var, spans[0].start == file.vars[var].start.span.start);
            }
            Source::Param(param) => param,
        };
        let reads = |expr: &Expr| expr.any(|node| matches!(node, Node::Param(read) if *read == param));
        let is_plain = |size: &Expr| !reads(size) || matches!(size.node, Node::Param(_));
        let is_size = |(index, var): (usize, &Var)| {
            let mut sizes = var.max.iter().chain([&var.start]);
            !sizes.clone().any(reads) || (sizes.all(is_plain) && is_sized(index, reads(&var.start)))
        };
        !other_exprs(file).any(reads) && file.limit.iter().all(is_plain) && file.vars.iter().enumerate().all(is_size)
    }
}

/// Every expression but the `limit` and the variables' `start` and `max`.
fn other_exprs(file: &RuleFile) -> impl Iterator<Item = &Expr> {
    let radii = file.motions.iter().flat_map(|motion| &motion.dirs).filter_map(|item| match &item.steps {
        Steps::Square(radius) | Steps::Diamond(radius) => Some(radius),
        _ => None,
    });
    let mins = file.vars.iter().flat_map(|var| &var.min);
    file.exprs()
        .chain(file.start.exprs())
        .chain(&file.exact_moves)
        .chain(file.size.iter().flatten())
        .chain(radii)
        .chain(mins)
}
