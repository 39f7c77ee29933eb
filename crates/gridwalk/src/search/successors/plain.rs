//! The commonest move, in a loop of its own: one step that the table has, after which the agent rests and has not won.
//!
//! It only reads the table, which lets the compiler keep all that it needs in registers. That makes it three times as
//! fast as [`Turn::play`], to which it leaves every other move.

use std::ops::Range;

use super::moves::Turn;
use super::table::*;
use crate::cost;
use crate::search::State;

impl Turn<'_, '_> {
    /// Takes actions off the range, up to the first that is not plain.
    #[inline]
    pub fn play_plain(&mut self, actions: &mut Range<usize>) {
        let (table, list, from) = (&*self.table, &mut *self.list, self.from);
        let (file, padded, pieces) = (table.world.file(), &table.board.padded, self.numbering.places(from.pieces));
        let has_forced = !file.forced().is_empty();
        let has_hazards = !table.hazards.is_empty();
        let wraps = padded.space.wraps();
        let time = if from.can_idle { from.time + 1 } else { self.numbering.clock.after(from.time) };
        for (number, action) in actions.clone().zip(&table.actions[actions.clone()]) {
            actions.start = number;
            if action.shape != Shape::Step {
                return;
            }
            let to = from.pos.plus(action.delta);
            let Entry { mut mode, mut cost, residual } = table.entries[action.entries as usize + table.grid.at(to)];
            if mode == BLOCKED || (action.open_sides > 0 && !table.has_room(number, from.pos)) {
                continue;
            }
            let pos = if wraps { padded.home(to) } else { to };
            let meets_piece = pieces.contains(&pos);
            if action.is_push && !meets_piece {
                continue;
            }
            if mode >= LOST
                || meets_piece
                || table.goals.contains(pos)
                || (has_hazards && table.hazards.may_harm(pos, from.time + 1))
            {
                return;
            }
            if let Some(residual) = table.residuals.get(residual as usize) {
                let values = table.values_at([from.pos, pos], from.time);
                match residual.holds(values) {
                    true => cost = cost::add(cost, residual.cost(values, file.scale)),
                    false if from.can_idle => return,
                    false => continue,
                }
            }
            if has_forced {
                let row = table.rows.get(mode as usize * table.context_count + table.context(pos));
                let Some(row) = row.filter(|row| row.is_calm()) else { return };
                mode = if table.world.tracks_heading { row.at_rest } else { mode };
                if mode == UNFILLED {
                    return;
                }
            }
            list.pass(pos);
            list.keep(State { time, pos, mode, ..from }, cost, number as u32, 1);
        }
        actions.start = actions.end;
    }
}
