//! What one item of `dirs` stands for.

use super::Expr;
use crate::space::geometry::{DIAGONAL, ORTHOGONAL, offsets};
use crate::{Error, Grid, Offset, Result};

const KNIGHT: [Offset; 8] = offsets([(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]);

#[derive(Clone)]
pub(crate) enum Steps {
    Fixed(Vec<Offset>),
    Square(Expr),
    Diamond(Expr),
    Computed(Expr),
    Twin,
    /// This many floors on.
    Stairs(i32),
}

/// An item that is one word.
pub(super) fn group(name: &str, grid: Grid) -> Result<Steps> {
    let squares = |steps: &[Offset]| match grid.check_squares(&format!("`{name}`")) {
        Ok(()) => Ok(Steps::Fixed(steps.to_vec())),
        Err(error) => Err(error.with_help("`around` gives a hexagon's six neighbours")),
    };
    match name {
        "orthogonal" => squares(&ORTHOGONAL),
        "diagonal" => squares(&DIAGONAL),
        "knight" => squares(&KNIGHT),
        "twin" => Ok(Steps::Twin),
        "around" => {
            let mut steps = grid.hex.map_or_else(|| [ORTHOGONAL, DIAGONAL].concat(), |hex| hex.directions().to_vec());
            steps.sort_unstable();
            Ok(Steps::Fixed(steps))
        }
        _ if grid.floors => Ok(Steps::Stairs(if name == "next_floor" { 1 } else { -1 })),
        _ => Err(Error::new(format!("`{name}` needs floors")).with_help("add `floors = true` under [grid]")),
    }
}
