//! What an expression learns of a tile.

use super::eval::widen;
use super::fault::Mistake;
use super::{Fault, NO_BIT, Scene, Spot};
use crate::rules::expr::{Expr, Field, NOTHING, Place};
use crate::rules::model::Ground;
use crate::{Cell, Offset, limits};

impl Scene<'_> {
    pub(super) fn read(&self, expr: &Expr, place: &Place, field: Field, mode: &[i64]) -> Result<i128, Fault> {
        let tile = || self.place(place, mode).map(|spot| (spot.tile, &self.world.tiles[spot.tile]));
        Ok(match field {
            Field::Symbol => widen(tile()?.1.code),
            Field::Value => match tile()? {
                (_, tile) if tile.billionths == 0 => widen(tile.value),
                (decimal, _) => return Err(Fault::flaw(Mistake::Decimal, expr, Some(decimal))),
            },
            Field::Billionths => tile()?.1.exact_value().unwrap_or(NOTHING),
            Field::Wall => (tile()?.1.ground == Ground::Wall).into(),
            Field::Piece if mode.is_empty() => return Err(Fault::Unknown),
            Field::Piece => self.world.piece_at(self.cell(place, mode)?, mode).map_or(NOTHING, |kind| kind as i128),
            Field::Near(set) => self.near(self.cell(place, mode)?, &self.world.file().sets[set], mode)?,
        })
    }

    /// As [`World::present`], where the spot or the mode may be left open.
    pub fn present(&self, spot: Option<Spot>, mode: &[i64]) -> Result<Spot, Fault> {
        match spot.ok_or(Fault::Unknown)? {
            spot if spot.taken_bit != NO_BIT && mode.is_empty() => Err(Fault::Unknown),
            spot => Ok(self.world.present(spot, mode)),
        }
    }

    /// From `here` to a place that is looked at.
    pub fn offset(&self, place: &Place, mode: &[i64]) -> Result<Offset, Fault> {
        // A look beyond any map lands outside however far it goes, unless the map wraps.
        let length = |expr: &Expr, side: usize, wraps: bool| {
            let (length, reach) = (self.number(expr, mode)?, limits::MAP_CELLS as i128);
            Ok(if wraps { length % side as i128 } else { length.clamp(-reach, reach) } as i32)
        };
        let space = self.world.space;
        match place {
            Place::Here => Ok(Offset::STAY),
            Place::Next => Err(Fault::Unknown),
            Place::Look(pair) => Ok(Offset::new(
                length(&pair[0], space.height, space.grid.wraps_up_down)?,
                length(&pair[1], space.cols, space.grid.wraps_left_right)?,
            )),
            Place::Toward(direction) => Ok(self.direction(direction, mode)?.unwrap_or(Offset::STAY)),
        }
    }

    fn cell(&self, place: &Place, mode: &[i64]) -> Result<Cell, Fault> {
        let [here, next] = self.cells.map(|cell| cell.ok_or(Fault::Unknown));
        match place {
            Place::Next => next,
            // A mistake in where it looks shows even if the cell is left open.
            _ => self.offset(place, mode).and_then(|offset| Ok(self.world.space.step(here?, offset))),
        }
    }

    pub(super) fn place(&self, place: &Place, mode: &[i64]) -> Result<Spot, Fault> {
        let spot = match place {
            Place::Here => self.here,
            Place::Next => self.next,
            _ => Some(self.world.spot(self.cell(place, mode)?)),
        };
        self.present(spot, mode)
    }

    fn near(&self, cell: Cell, set: &[char], mode: &[i64]) -> Result<i128, Fault> {
        let world = self.world;
        let steps = if world.map.index(cell).is_some() { world.space.neighbours() } else { &[] };
        let counts = |&step: &Offset| {
            let spot = self.present(Some(world.spot(world.space.step(cell, step))), mode)?;
            Ok(i128::from(world.tiles[spot.tile].is_among(set)))
        };
        steps.iter().map(counts).sum()
    }
}
