//! `[grid]` and `[agent]`.

use super::{Item, Loader, Table};
use crate::rules::expr::{Scope, Type};
use crate::{Grid, Hex, Result};

impl Loader<'_> {
    pub(super) fn grid(&mut self, section: &Item) -> Result<()> {
        let table = section.table(&["hex", "wrap", "floors", "thin_walls"])?;
        let flag = |key| table.get(key).map_or(Ok(false), Item::flag);
        let wrap = table.get("wrap").map(|wrap| wrap.choice(&["left-right", "up-down", "both"])).transpose()?;
        self.file.grid = Grid {
            hex: table.get("hex").map(|hex| hex.choice(&Hex::NAMES)).transpose()?.map(|nth| Hex::ALL[nth]),
            wraps_left_right: matches!(wrap, Some(0 | 2)),
            wraps_up_down: matches!(wrap, Some(1 | 2)),
            floors: flag("floors")?,
            thin_walls: flag("thin_walls")?,
        };
        self.names.grid = self.file.grid;
        for key in ["hex", "wrap"] {
            self.note_key(key, &table);
        }
        match table.get("thin_walls").filter(|_| self.file.grid.thin_walls) {
            Some(thin_walls) => self.refuse_on_hexagons(thin_walls),
            None => Ok(()),
        }
    }

    pub(super) fn agent(&mut self, section: &Item) -> Result<()> {
        let table = section.table(&["size"])?;
        let Some(size) = table.get("size") else { return Ok(()) };
        self.refuse_on_hexagons(size)?;
        if self.file.grid.thin_walls {
            return Err(size.key_error("`size` cannot be used with `thin_walls`"));
        }
        let [rows, cols] = &size.one_or_many()[..] else { return Err(size.expected("[rows, columns]")) };
        let mut side = |item| self.expr(item, Type::WHOLE, Scope::Parameters);
        self.file.size = Some([side(rows)?, side(cols)?]);
        self.note_key("size", &table);
        Ok(())
    }

    pub(super) fn refuse_on_hexagons(&self, item: &Item) -> Result<()> {
        self.file.grid.check_squares(&format!("`{}`", item.key)).map_err(|error| item.place_key(error))
    }

    pub(super) fn refuse_with_size(&self, item: &Item, what: &str) -> Result<()> {
        self.file.size.as_ref().map_or(Ok(()), |_| Err(item.key_error(format!("{what} cannot be used with `size`"))))
    }

    fn note_key(&mut self, key: &'static str, table: &Table) {
        self.file.key_spans.extend(table.get(key).map(|item| (key, item.key_span.clone())));
    }
}
