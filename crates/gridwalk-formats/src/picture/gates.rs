//! The ends of a maze that marks none, and the margin that would be a way round it.

use std::collections::BTreeSet;

use gridwalk::{Cell, Error, Map, Result, Rules, Symbol};

use super::outline::Outline;
use super::walls::{Walls, around};
use super::{WALL, openings};
use crate::Level;
use crate::level::End;

/// The least share of a maze's rim that is wall.
const SOLID: f64 = 0.8;

/// How far in the rim is looked for in a large maze, past ragged edges and posts that stand out.
const PEELS: usize = 8;

/// A maze has room for a wall inside, and so covers at least this many squares as wide as its walls.
const SMALLEST_MAZE: usize = 25;

/// `wall` is the symbol of the picture's plain walls.
pub fn find(level: &mut Level, wall: Symbol, rules: Option<&Rules>) -> Result<()> {
    let map = level.map.clone()?;
    let is_wall = |cell: Cell| map.get(cell).is_some_and(|symbol| symbol == wall || symbol == WALL);
    let is_end =
        |symbol: &Symbol| [End::Start, End::Goal].iter().any(|end| end.is_marked_by(*symbol, map.symbols(), rules));
    let marks: Vec<Symbol> = map.symbols().filter(is_end).collect();
    let gates = match in_margin(&map, is_wall) {
        Some((outline, gates)) if gates.len() == 2 || outline.area() * 5 >= map.rows() * map.cols() * 2 => {
            if let [one, other] = gates[..] {
                shut_margin(level, &outline, [one, other], wall, &marks)?;
            }
            Some(gates)
        }
        // An open field has no maze's border, and its corners may well be meant.
        _ => openings::find(&map, is_wall).filter(|gates| gates.len() == 2 || is_wall(Cell::new(0, 0))),
    };
    match gates.filter(|_| marks.is_empty()).as_deref() {
        Some(&[start, goal]) => level.openings = Some([start, goal]),
        Some(found) => {
            let cause = format!("none is marked, and the border needs exactly 2 openings but has {}", found.len());
            (level.no_start, level.no_goal) = (Some(End::Start.missing(&cause)), Some(End::Goal.missing(&cause)));
        }
        None => {}
    }
    Ok(())
}

fn shut_margin(
    level: &mut Level,
    outline: &Outline,
    [one, other]: [Cell; 2],
    wall: Symbol,
    marks: &[Symbol],
) -> Result<()> {
    let (open, mut has_end_outside) = (level.map.clone()?, false);
    let shut = Map::from_fn(open.rows(), open.cols(), |cell| {
        let (symbol, is_inside) = (open.get(cell).unwrap_or(wall), outline.holds(cell));
        has_end_outside |= !is_inside && marks.contains(&symbol);
        if is_inside { symbol } else { wall }
    })?;
    let note = Error::new(format!("this is taken for a maze in a margin, with gates at {one} and {other}"));
    if has_end_outside {
        level
            .notes
            .push(note.with_help("an end is marked in the margin, so the route may go round the maze; mark it inside"));
    } else {
        level.notes.push(note.with_help("the margin is no way round, except to or from a cell that lies in it"));
        (level.map, level.with_margin) = (Ok(shut), Some(open));
    }
    Ok(())
}

/// The outline of a maze that does not fill the picture, and its gates in reading order.
fn in_margin(map: &Map, is_wall: impl Fn(Cell) -> bool + Copy) -> Option<(Outline, Vec<Cell>)> {
    let (rows, cols) = (map.rows(), map.cols());
    let share = |cells: &[Cell]| cells.iter().filter(|&&cell| is_wall(cell)).count() as f64 / cells.len().max(1) as f64;
    let row = |row| Vec::from_iter((0..cols).map(|col| Cell::new(row, col)));
    let column = |col| Vec::from_iter((0..rows).map(|row| Cell::new(row, col)));
    let sides = [row(0), row(rows - 1), column(0), column(cols - 1)];
    if sides.iter().all(|side| share(side) > 0.0) && share(&sides.concat()) >= 0.5 {
        return None;
    }
    let walls = Walls { cols, cells: (0..rows).flat_map(row).map(is_wall).collect() };
    let mut outline =
        Outline::of(&walls).filter(|outline| outline.area() >= SMALLEST_MAZE * walls.thickness().pow(2))?;
    let mut fewest: Option<(Outline, Vec<Cell>)> = None;
    for _ in 0..PEELS.min(1 + outline.area().isqrt() / 16) {
        let (rim, inner) = outline.peel();
        let is_maze =
            share(&rim) >= SOLID && [true, false].iter().all(|&wall| inner.cells().any(|cell| walls.has(cell) == wall));
        let gates = is_maze.then(|| middles(rim.into_iter().filter(|&cell| !walls.has(cell))));
        match gates {
            Some(gates) if gates.len() == 2 => return Some((outline, gates)),
            Some(gates) if fewest.as_ref().is_none_or(|(_, known)| gates.len() < known.len()) => {
                fewest = Some((outline, gates))
            }
            // This is through the outer wall, and the corridors within are no gates.
            None if fewest.is_some() => break,
            _ => {}
        }
        outline = inner;
    }
    fewest
}

/// The middle of each group of cells that touch, in reading order.
fn middles(cells: impl Iterator<Item = Cell>) -> Vec<Cell> {
    let (mut left, mut middles) = (BTreeSet::from_iter(cells), Vec::new());
    while let Some(first) = left.pop_first() {
        let (mut group, mut done) = (vec![first], 0);
        while let Some(&cell) = group.get(done) {
            group.extend(around(cell).filter(|near| left.remove(near)));
            done += 1;
        }
        group.sort_unstable();
        middles.push(group[group.len() / 2]);
    }
    middles.sort_unstable();
    middles
}
