//! A list's rows as a map.

use super::{List, Rows};
use crate::map::read::row::Splitter;
use crate::map::read::rows::{Parsed, common_width};
use crate::map::{Map, Store};
use crate::{Content, Result};

impl<'a> List<'a> {
    /// Short rows are filled out where spaces are cells.
    pub(super) fn grid(self) -> Result<Parsed<'a>> {
        let mut store = Store::with_capacity(0);
        let rows = self.clone().rows(&mut |content, _| store.push(content))?;
        rows.check_heights(self.text)?;
        let Rows { spans, widths, floors } = rows;
        let cols = match widths.iter().max().filter(|_| self.splitter.space_is_tile) {
            Some(&widest) => widest,
            None => common_width(self.text, &spans, &widths)?,
        };
        let map = Map::filled_out(store, &widths, cols)?.with_floors(floors.len())?;
        Ok(Parsed::new(map, move |cell| self.clone().locate(widths[..cell.row].iter().sum::<usize>() + cell.col)))
    }

    /// The list with spaces for cells, if it has any. Short rows pass only if there is no other floor.
    pub(super) fn drawn(self) -> Option<Parsed<'a>> {
        let list = List { splitter: Splitter { space_is_tile: true, ..self.splitter }, ..self };
        let (alphabet, mut has_space, mut has_ground) = (self.splitter.alphabet, false, false);
        let mut note = |content: Content, _| {
            has_space |= content == ' '.into();
            has_ground |= content.to_char().is_none_or(|c| alphabet.is_ground(c));
        };
        let widths = list.clone().rows(&mut note).ok()?.widths;
        let is_even = widths.iter().all(|&width| width == widths[0]);
        (has_space && (is_even || !has_ground || alphabet.rules.is_none())).then(|| list.grid().ok())?
    }
}
