//! The least cost of coming to each cell, as a search without a goal gathers it.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use crate::cost::{TOO_DEAR, Units};
use crate::error::abort::Abort;
use crate::kernel::dial::UNREACHED;
use crate::meter::Meter;
use crate::search::task::Task;
use crate::search::{Passage, Purpose, Search};
use crate::space::Pos;

pub(super) struct Tally {
    cells: usize,
    /// The variable that has a table for each of its values.
    by: Option<usize>,
    /// Each in reading order.
    pub tables: BTreeMap<i64, Vec<Units>>,
}

impl Tally {
    pub fn new(task: Task) -> Tally {
        Tally { cells: task.world.map.len(), by: task.asked_var, tables: BTreeMap::new() }
    }

    /// The costs of all the cells in one mode.
    pub fn add_table(&mut self, mode: &[i64], costs: Vec<Units>, meter: &mut Meter) -> Result<(), Abort> {
        match self.tables.entry(self.by.map_or(0, |var| mode[var])) {
            Entry::Occupied(known) => {
                known.into_mut().iter_mut().zip(costs).for_each(|(least, cost)| *least = cost.min(*least))
            }
            Entry::Vacant(_) if costs.iter().all(|&cost| cost == UNREACHED) => {}
            Entry::Vacant(place) => meter.reserve(size_of_val(&place.insert(costs)[..]))?,
        }
        Ok(())
    }

    /// With `last_move`, only the move of that number counts; 0 is the opening. If it `is_passing`, so do the cells on
    /// a move's way.
    pub fn search(
        &mut self,
        task: Task,
        last_move: Option<u32>,
        is_passing: bool,
        meter: &mut Meter,
    ) -> Result<(), Abort> {
        let sees_moves = is_passing || last_move.is_some();
        Search::run(task, Purpose::Reach { is_exact: last_move.is_some(), sees_moves }, meter, |search, meter| {
            for &opened in search.graph.openings.iter().filter(|_| sees_moves && last_move.is_none_or(|last| last == 0))
            {
                let start = search.numbering().padded.pos(task.world.map.cell(opened.start as usize));
                search.watch_opening(opened, meter, |passage, meter| {
                    let passed = [passage.places, &[start]].concat();
                    self.note(search, Passage { places: if is_passing { &passed } else { &[] }, ..passage }, meter)
                })??;
            }
            if is_passing {
                search.list_passes();
            }
            while let Some(number) = search.pop(meter)? {
                let (rest, cost) = (search.state(number), search.graph.node(number).cost);
                search.expand(number, meter)?;
                if !sees_moves {
                    self.note(search, Passage { places: &[], rest, cost }, meter)?;
                } else if search.numbering().clock.moves_left(rest.time).is_none_or(|left| left == 1) {
                    search.passages(number).try_for_each(|passage| self.note(search, passage, meter))?;
                }
            }
            Ok(())
        })
    }

    fn note(
        &mut self,
        search: &Search,
        Passage { places, rest, cost }: Passage,
        meter: &mut Meter,
    ) -> Result<(), Abort> {
        let held = self.by.map_or(0, |var| search.numbering().modes.get(rest.mode)[var]);
        let table = match self.tables.entry(held) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => {
                meter.reserve(self.cells.saturating_mul(size_of::<Units>()))?;
                place.insert(vec![UNREACHED; self.cells])
            }
        };
        places.iter().chain([&rest.pos]).try_for_each(|&pos: &Pos| {
            let least = &mut table[search.index(pos)];
            *least = cost.min(*least);
            if *least == TOO_DEAR { Err(Abort::too_dear()) } else { Ok(()) }
        })
    }
}
