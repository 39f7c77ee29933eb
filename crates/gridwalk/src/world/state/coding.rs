//! Between a state and the mode that holds it.

use gridwalk_text::quote;

use super::State;
use crate::rules::held::{Kind, NONE};
use crate::world::{GONE, Mode, NO_BIT, World};
use crate::{Error, Offset, Result, limits};

impl State {
    pub(crate) fn decode(world: &World, mode: &[i64]) -> State {
        let (file, tiles) = (world.file(), &world.tiles);
        let is_set = |bit: usize| world.has_bit(mode, bit as u32);
        let taken = tiles.consumables.iter().enumerate().filter(|(rank, _)| is_set(tiles.kinds.len() + rank));
        State {
            variables: file
                .vars
                .iter()
                .zip(mode)
                .map(|(var, &held)| (var.name.clone(), file.decode(var.kind, held)))
                .collect(),
            heading: Offset::unpack(mode[world.heading_slot()]),
            held: tiles.kinds.iter().enumerate().filter(|(bit, _)| is_set(*bit)).map(|(_, &symbol)| symbol).collect(),
            taken: taken.map(|(_, &index)| world.map.cell(index as usize)).collect(),
            time: world.time(mode),
            pieces: (0..)
                .zip(&file.pieces)
                .map(|(kind, piece)| (piece.name.clone(), world.pieces(kind, mode).collect()))
                .collect(),
        }
    }

    /// With the true time, where a mode has only the folded one.
    pub(crate) fn after_moves(world: &World, mode: &[i64], moves: usize) -> State {
        let state = State::decode(world, mode);
        if world.file().is_timed() { state.at_time(world.first_time() + moves as u64) } else { state }
    }

    pub(crate) fn encode(&self, world: &World) -> Result<Mode> {
        let (file, tiles) = (world.file(), &world.tiles);
        let mut mode = world.first_mode.clone();
        for (name, value) in &self.variables {
            let index = file.variable(name)?;
            let (var, [min, max]) = (&file.vars[index], world.ranges[index]);
            let fits = |held: &i64| match var.kind {
                Kind::Whole => (min..=max).contains(held),
                Kind::Named => var.values.contains(held),
                Kind::Flag | Kind::Direction => true,
            };
            let misfit = || Error::new(format!("`{name}` cannot hold {}", quote(&value.to_string())));
            mode[index] = file.encode(var.kind, value).filter(fits).ok_or_else(misfit)?;
        }
        self.heading.map(|heading| file.grid.check_direction(heading)).transpose()?;
        let heading = self.heading.filter(|&heading| world.tracks_heading && heading != Offset::STAY);
        mode[world.heading_slot()] =
            heading.and_then(|step| file.encode(Kind::Direction, &step.into())).unwrap_or(NONE);
        for &symbol in &self.held {
            if tiles.kinds.iter().filter(|&&kind| kind == symbol).count() > 1 {
                return Err(Error::new("a state cannot tell which of several decimals were picked up"));
            }
            let is_pickup = file.tile_rule(symbol).is_some_and(|(rule, _)| file.tiles[rule].pickup.is_some());
            match tiles.kinds.iter().position(|&kind| kind == symbol).filter(|_| is_pickup) {
                Some(bit) => world.set_bit(&mut mode, bit as u32),
                None => return Err(Error::new(format!("{} is not a pickup", symbol.quoted()))),
            }
        }
        for &cell in &self.taken {
            world.map.checked_index(cell, "the taken cell")?;
            let spot = world.spot(cell);
            if spot.taken_bit == NO_BIT {
                return Err(Error::new(format!(
                    "cell {cell} has no tile with pickup = \"each\", nor one that a piece fills"
                )));
            }
            world.set_bit(&mut mode, spot.taken_bit);
            if !tiles[spot.tile].is_fillable {
                world.set_bit(&mut mode, tiles[spot.tile].has_bit);
            }
        }
        if self.time > limits::TIME {
            return Err(Error::new(format!("the time {} is past the limit of {}", self.time, limits::TIME)));
        }
        world.time_slot.into_iter().for_each(|slot| mode[slot] = self.time as i64);
        self.encode_pieces(world, &mut mode)?;
        Ok(mode)
    }

    fn encode_pieces(&self, world: &World, mode: &mut Mode) -> Result<()> {
        let pieces = &world.file().pieces;
        for (name, cells) in self.pieces() {
            let kind = pieces.iter().position(|piece| piece.name == name).ok_or_else(|| {
                let error = world.file().error(format!("there is no kind of piece {}", quote(name)));
                error.with_suggestion(name, pieces.iter().map(|piece| &piece.name))
            })?;
            let slots = &mut mode[world.piece_slots[kind].clone()];
            if cells.len() > slots.len() {
                return Err(Error::new(format!("the state has more of `{name}` than this puzzle")));
            }
            slots.fill(GONE);
            for (slot, &cell) in slots.iter_mut().zip(cells) {
                *slot = world.map.checked_index(cell, &format!("the `{name}`"))? as i64;
            }
        }
        let mut places = mode[world.all_piece_slots()].to_vec();
        places.sort_unstable();
        match places.windows(2).find(|pair| pair[0] == pair[1] && pair[0] != GONE) {
            Some(pair) => Err(Error::new(format!("two pieces stand on {}", world.map.cell(pair[0] as usize)))),
            None => Ok(()),
        }
    }
}
