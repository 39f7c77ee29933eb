//! Proves that more (or less) of a variable is never worse.
//!
//! Take two states that differ only in the variable. If every guard that holds for the worse holds for the better,
//! every assignment keeps them in that order without pushing the better out of range, and nothing else reads the
//! variable, then the better can copy any route of the worse, move for move and at the same cost.

use crate::abort::Decline;
use crate::feature::{Feature, Features};
use crate::held::Kind;
use crate::rules::expr::{Binary, Expr, Node, Unary};
use crate::rules::model::Clauses;
use crate::world::World;

/// Each proof reads the whole file, so only so many variables are tried, and fewer in a large file. A budget that is
/// left out costs time, but no answer.
const MOST_CANDIDATES: usize = 32;
const MOST_BYTES_READ: usize = 1 << 20;

/// A whole-number variable whose values are ordered from worse to better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Budget {
    pub var: usize,
    /// False for a counter of what has been used.
    pub more_is_better: bool,
    worst: i64,
    pub best: i64,
}

impl Budget {
    /// 0 for the worst value.
    pub fn rank(&self, mode: &[i64]) -> u64 {
        mode[self.var].abs_diff(self.worst)
    }

    /// The variable's value at this rank.
    pub fn value(&self, rank: u64) -> i64 {
        if self.more_is_better {
            self.worst.wrapping_add_unsigned(rank)
        } else {
            self.worst.wrapping_sub_unsigned(rank)
        }
    }

    pub fn top_rank(&self) -> u64 {
        self.best.abs_diff(self.worst)
    }

    /// Whether it may well never run out, while comparing all its values would be slow.
    pub fn is_generous(&self) -> bool {
        self.top_rank() >= 64
    }
}

/// How an expression answers when the variable grows. False is less than true.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Trend {
    Flat,
    Rising,
    Falling,
    Unknown,
}

impl Trend {
    fn reversed(self) -> Trend {
        match self {
            Trend::Rising => Trend::Falling,
            Trend::Falling => Trend::Rising,
            same => same,
        }
    }

    fn and(self, other: Trend) -> Trend {
        match (self, other) {
            (Trend::Flat, trend) | (trend, Trend::Flat) => trend,
            _ if self == other => self,
            _ => Trend::Unknown,
        }
    }
}

fn accepts(features: &Features) -> Result<(), Decline> {
    use Feature::*;
    features.within(&[
        Variables,
        Heading,
        Pickups,
        Consumables,
        Forced,
        Distances,
        Twins,
        OpenSides,
        Steering,
        Here,
        Looks,
        GoalGuard,
        ExactMoves,
        FirstWord,
        Far,
        Near,
        Hexagons,
        Wrap,
        Floors,
        ThinWalls,
        Size,
    ])
}

pub(super) fn prove(world: &World) -> Vec<Budget> {
    if accepts(&world.features).is_err() {
        return Vec::new();
    }
    let numbers = (0..world.ranges.len()).filter(|&var| world.file().vars[var].kind == Kind::Whole);
    let budget = |var: usize| {
        let [min, max] = world.ranges[var];
        let more_is_better =
            [true, false].into_iter().find(|&more_is_better| Claim { world, var, more_is_better }.holds())?;
        let [worst, best] = if more_is_better { [min, max] } else { [max, min] };
        Some(Budget { var, more_is_better, worst, best })
    };
    numbers.take((MOST_BYTES_READ / world.file().text.len()).clamp(1, MOST_CANDIDATES)).filter_map(budget).collect()
}

struct Claim<'a> {
    world: &'a World,
    var: usize,
    more_is_better: bool,
}

impl Claim<'_> {
    fn holds(&self) -> bool {
        let file = self.world.file();
        let tiles = || file.tiles.iter().map(|tile| &tile.clauses);
        let ignores = |clauses: &Clauses| {
            !clauses.exprs().any(|expr| expr.reads_var(self.var))
                && clauses.effects.iter().all(|effect| effect.var != self.var)
        };
        // Forced motion cannot be declined, nor can the rest of a far move, so a step that only the better state can
        // take might harm it.
        let far_is_blind = !file.moves().iter().any(|motion| motion.is_far) || tiles().all(ignores);
        let forced_is_blind =
            file.forced().is_empty() || file.forced().iter().map(|forced| &forced.clauses).chain(tiles()).all(ignores);
        let chosen = || file.moves().iter().map(|motion| &motion.clauses).chain(tiles());
        forced_is_blind
            && far_is_blind
            && !chosen().all(ignores)
            && !file.motions.iter().flat_map(|motion| motion.aim_exprs()).any(|expr| expr.reads_var(self.var))
            && chosen().all(|clauses| self.keeps_order(clauses))
            && file.goal_when.iter().all(|when| self.favours_better(when))
    }

    fn keeps_order(&self, clauses: &Clauses) -> bool {
        let [min, max] = self.world.ranges[self.var].map(i128::from);
        let never_too_good = |value: &Expr| match self.world.interval(value) {
            result if self.more_is_better => result.max <= max,
            result => result.min >= min,
        };
        clauses.when.iter().all(|when| self.favours_better(when))
            && !clauses.cost.iter().any(|cost| cost.reads_var(self.var))
            && clauses.effects.iter().all(|effect| match self.trend(&effect.value) {
                Trend::Flat => true,
                Trend::Rising => effect.var == self.var && never_too_good(&effect.value),
                _ => false,
            })
    }

    fn favours_better(&self, guard: &Expr) -> bool {
        let trend = self.trend(guard);
        trend == Trend::Flat || trend == if self.more_is_better { Trend::Rising } else { Trend::Falling }
    }

    fn trend(&self, expr: &Expr) -> Trend {
        match &expr.node {
            Node::Var(var) if *var == self.var => Trend::Rising,
            Node::Unary(Unary::Negate | Unary::Not, operand) => self.trend(operand).reversed(),
            Node::Binary(op, pair) => self.binary_trend(*op, pair),
            Node::If(parts) if !parts[0].reads_var(self.var) => self.trend(&parts[1]).and(self.trend(&parts[2])),
            _ if expr.reads_var(self.var) => Trend::Unknown,
            _ => Trend::Flat,
        }
    }

    fn binary_trend(&self, op: Binary, [left, right]: &[Expr; 2]) -> Trend {
        let (a, b) = (self.trend(left), self.trend(right));
        let (moving, trend, fixed) = if a == Trend::Flat { (right, b, left) } else { (left, a, right) };
        let is_one_sided = a == Trend::Flat || b == Trend::Flat;
        match op {
            _ if a == Trend::Flat && b == Trend::Flat => Trend::Flat,
            Binary::Add | Binary::Min | Binary::Max | Binary::And | Binary::Or => a.and(b),
            Binary::Subtract => a.and(b.reversed()),
            Binary::Less | Binary::AtMost => a.reversed().and(b),
            Binary::Multiply if is_one_sided && self.world.interval(fixed).min >= 0 => trend,
            Binary::Divide if b == Trend::Flat && self.world.interval(right).min > 0 => a,
            // `jumps != 0` says `jumps > 0` when 0 is the least that it can be.
            Binary::Equal | Binary::NotEqual if is_one_sided => {
                let range = self.world.interval(moving);
                let differs = match self.world.constant(fixed) {
                    Some(end) if end == range.min => trend,
                    Some(end) if end == range.max => trend.reversed(),
                    _ => Trend::Unknown,
                };
                if op == Binary::NotEqual { differs } else { differs.reversed() }
            }
            _ => Trend::Unknown,
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::Rules;
    use crate::world::World;

    /// `Some(true)` if more of `n` is proved better, `Some(false)` if less is.
    fn verdict(clauses: &str) -> Option<bool> {
        let text = format!(
            "[tiles]\n'0-9' = 'floor'\n[state]\nn = {{ start = 3, max = 5 }}\n[moves.m]\ndirs = 'knight'\n{clauses}"
        );
        let world = World::new(&"012".parse().unwrap(), &Rules::parse(&text).unwrap(), None).unwrap();
        super::prove(&world).first().map(|budget| budget.more_is_better)
    }

    #[test]
    fn proves_budgets_however_they_are_spelled() {
        assert_eq!(verdict("do = 'n -= 1'"), Some(true));
        assert_eq!(verdict("do = 'n -= next.value'"), Some(true));
        assert_eq!(verdict("when = 'n != 0'\ndo = ['n = n - 1', 'n = min(n + 3, 5)']"), Some(true));
        assert_eq!(verdict("do = 'n += 1'"), Some(false));
        assert_eq!(verdict("when = 'not n >= 4'\ndo = 'n += 1'"), Some(false));
    }

    #[test]
    fn proves_nothing_where_more_can_hurt() {
        assert_eq!(verdict("do = 'n -= 1'\n[goal]\nwhen = 'n == 0'"), None);
        assert_eq!(verdict("do = 'n += next.value - 1'"), None);
        assert_eq!(verdict("do = 'n -= 1'\ncost = 'n'"), None);
        assert_eq!(verdict("do = 'n -= 1'\nwhen = 'n % 2 == 1'"), None);
        assert_eq!(
            verdict("do = 'n -= 1'\n[forced.f]\ndirs = 'down'\nwhen = 'n > 0'\n[goal]\nin_passing = true"),
            None
        );
    }
}
