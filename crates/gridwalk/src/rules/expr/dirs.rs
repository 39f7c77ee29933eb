//! What one item of `dirs` stands for.

use super::Expr;
use crate::Offset;

pub(crate) enum Steps {
    Fixed(Vec<Offset>),
    Square(Expr),
    Diamond(Expr),
    Computed(Expr),
    Twin,
}

pub(super) fn direction_group(name: &str) -> Option<Vec<Offset>> {
    let steps: &[(i32, i32)] = match name {
        "orthogonal" => &[(-1, 0), (1, 0), (0, -1), (0, 1)],
        "diagonal" => &[(-1, -1), (-1, 1), (1, -1), (1, 1)],
        "knight" => &[(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)],
        _ => return None,
    };
    Some(steps.iter().map(|&(rows, cols)| Offset::new(rows, cols)).collect())
}
