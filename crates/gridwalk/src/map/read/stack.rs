//! Floors that were read one by one, as one map.

use gridwalk_text::count;

use super::Span;
use super::rows::Parsed;
use crate::{Cell, Error, Map, Result};

/// Each floor comes with the bytes where it begins. There is at least one.
pub(super) fn stack<'a>(text: &str, floors: Vec<(Span, Parsed<'a>)>) -> Result<Parsed<'a>> {
    let sizes = |side: fn(&Map) -> usize| floors.iter().map(move |(start, grid)| (start, side(&grid.map)));
    check_alike(text, sizes(Map::rows), "row")?;
    check_alike(text, sizes(Map::cols), "column")?;
    let first = &floors[0].1.map;
    if let Some((start, _)) = floors.iter().find(|(_, grid)| grid.map.has_thin_walls() != first.has_thin_walls()) {
        return Err(Error::new("either all floors are drawings of posts and bars, or none is").at(text, start.clone()));
    }
    let (height, cols) = (first.rows, first.cols);
    let within = move |cell: Cell| Cell::new(cell.row % height, cell.col);
    let floor = |cell: Cell| &floors[cell.row / height].1.map;
    let content = |cell| Ok(floor(cell).content_at(within(cell).row * cols + cell.col));
    let mut map = Map::from_contents(floors.len() * height, cols, content)?.with_floors(floors.len())?;
    if first.has_thin_walls() {
        map = map.with_thin_walls(|cell, side| floor(cell).has_thin_wall(within(cell), side));
    }
    Ok(Parsed::new(map, move |cell| floors[cell.row / height].1.locate(within(cell))))
}

/// Refuses the first floor that has another number of rows, or of columns, than the first.
pub(super) fn check_alike<'s>(
    text: &str,
    mut sizes: impl Iterator<Item = (&'s Span, usize)>,
    unit: &str,
) -> Result<()> {
    let first = sizes.next().map_or(0, |(_, size)| size);
    sizes.find(|&(_, size)| size != first).map_or(Ok(()), |(start, size)| {
        let message = format!("the floor that begins here has {} where the first has {first}", count(size, unit));
        Err(Error::new(message)
            .at(text, start.clone())
            .with_help("all floors have one size, and empty lines part them"))
    })
}
