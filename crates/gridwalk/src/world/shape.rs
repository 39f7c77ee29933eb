//! Whether a map suits the grid that the rules ask for.

use super::World;
use crate::Result;

impl World {
    pub(super) fn check_shape(&self) -> Result<()> {
        let (file, space) = (self.file(), self.space);
        if space.floors > 1 && !space.grid.floors {
            let error = file.error(format!("the map has {} floors, and these rules have none", space.floors));
            return Err(error.with_help("add `floors = true` under [grid]"));
        }
        if let Some((key, _)) = file.key_spans.iter().find(|(key, _)| matches!(*key, "hex" | "size"))
            && self.map.has_thin_walls()
        {
            return Err(file.key_error(key, format!("`{key}` cannot be used on a map with thin walls")));
        }
        let (wraps, count, lines) = match space.grid.hex {
            Some(hex) if hex.shifts_rows() => (space.grid.wraps_up_down, space.height, "rows"),
            Some(_) => (space.grid.wraps_left_right, space.cols, "columns"),
            None => return Ok(()),
        };
        if wraps && !count.is_multiple_of(2) {
            let whole = if space.floors > 1 && lines == "rows" { "each floor" } else { "the map" };
            let message =
                format!("`wrap` across shifted {lines} needs an even number of them, and {whole} has {count}");
            return Err(file.key_error("wrap", message));
        }
        Ok(())
    }
}
