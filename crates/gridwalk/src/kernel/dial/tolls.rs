//! Maps of too many numbers for a class each, where entering a cell costs its number.
//!
//! Needs: single steps, and no use of a value but `cost = "next.value"`, in every move or in tiles.
//! Exact because: that toll is the same from every side, so it can be put off until the cell is left.

use super::Dial;
use crate::abstraction::Abstraction;
use crate::cost::{BILLION, TOO_DEAR, Units};
use crate::error::abort::{Abort, Decline};
use crate::meter::Meter;
use crate::rules::expr::{Expr, Field, Node, Place, Unary};
use crate::rules::model::{Clauses, Ground};
use crate::world::World;

fn is_value(cost: &Expr) -> bool {
    match &cost.node {
        Node::Unary(Unary::ToBillionths, whole) => is_value(whole),
        node => matches!(node, Node::Tile(Place::Next, Field::Value | Field::Billionths)),
    }
}

fn takes_toll(clauses: &Clauses) -> bool {
    clauses.cost.as_ref().is_some_and(is_value)
}

pub(super) fn apply_to(world: &World) -> bool {
    let file = world.file();
    let of_moves = file.motions.iter().filter(|motion| takes_toll(&motion.clauses)).count();
    let of_tiles = file.tiles.iter().filter(|tile| takes_toll(&tile.clauses)).count();
    (of_moves == 0 || of_moves == file.motions.len())
        && file.exprs().filter(|expr| expr.reads_value()).count() == of_moves + of_tiles
        && world.tiles.consumables.is_empty()
}

impl Dial {
    /// For a forward search that has no sources yet, in a graph that leaves the tolls out.
    pub(super) fn charge_tolls(&mut self, meter: &mut Meter) -> Result<(), Abort> {
        let Abstraction { world, board, grid, edges, .. } = &*self.graph;
        Decline::StepsDependOnCells
            .unless(self.graph.has_only_single_steps() && edges.iter().all(|edge| edge.delta != 0))?;
        meter.afford(self.bytes() + 16 * grid.len())?;
        let (file, unit) = (world.file(), if world.tiles.has_decimals { 1 } else { BILLION });
        let of_moves = i128::from(file.motions.iter().any(|motion| takes_toll(&motion.clauses)));
        let factor = |spot: &crate::world::Spot| match &world.tiles[spot.tile] {
            tile if tile.ground != Ground::Floor => 0,
            tile => {
                unit * (of_moves
                    + i128::from(tile.rule.is_some_and(|rule| takes_toll(&file.tiles[rule as usize].clauses))))
            }
        };
        let factors: Vec<i128> = board.classes.spots.iter().map(factor).collect();
        let toll = |(&value, &class): (&i64, &u8)| file.scale.units(i128::from(value) * factors[usize::from(class)]);
        self.tolls = board.values(world, meter)?.iter().zip(grid.iter()).map(toll).collect();
        let dearest: Units = self.tolls.iter().copied().max().unwrap_or(0);
        Decline::UnevenCosts.unless(dearest.saturating_mul(self.graph.nodes() as u64) < TOO_DEAR / 4)?;
        self.longest_delay += dearest;
        self.agenda = super::Agenda::new(self.plan.lists.len(), dearest);
        Ok(())
    }
}
