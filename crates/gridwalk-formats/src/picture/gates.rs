//! The ends of a maze that marks none, and the margin that would be a way round it.

use gridwalk::{Cell, Map, Puzzle, Result, Rules, Symbol};

use super::WALL;
use super::mask::{self, Mask};
use super::maze::Maze;
use crate::Level;
use crate::level::End;
use crate::limits::Room;

/// What looking for a maze in a margin takes for each cell.
const BYTES_A_CELL: usize = 10;

/// `wall` is the symbol of the picture's plain walls.
pub fn find(level: &mut Level, wall: Symbol, rules: Option<&Rules>, room: Room) -> Result<()> {
    let map = level.map.clone()?;
    let (rows, cols) = (map.rows(), map.cols());
    let is_wall = |cell: &Cell| map.get(*cell).is_some_and(|symbol| symbol == wall || symbol == WALL);
    let marks = [End::Start, End::Goal]
        .map(|end| Vec::from_iter(map.symbols().filter(|&symbol| end.is_marked_by(symbol, map.symbols(), rules))));
    let row = |row| Vec::from_iter((0..cols).map(|col| Cell::new(row, col)));
    let column = |col| Vec::from_iter((0..rows).map(|row| Cell::new(row, col)));
    let mut sides = [row(0), column(cols - 1), row(rows - 1), column(0)];
    sides[2..].iter_mut().for_each(|side| side.reverse());
    let [top, right, bottom, left] = sides.each_ref().map(|side| side.iter().any(is_wall));
    let mut border = sides.concat();
    border.dedup();
    let wall_share = border.iter().filter(|cell| is_wall(cell)).count() as f64 / (border.len() - 1).max(1) as f64;
    let is_tight = top && right && bottom && left && wall_share >= 0.5;
    // A run through the top left corner is one gap, not two.
    let first_wall = border.iter().position(is_wall).unwrap_or(0);
    let border = [&border[first_wall..], &border[1..=first_wall]].concat();
    let mut gaps: Vec<Vec<Cell>> = border.split(is_wall).filter(|run| !run.is_empty()).map(Vec::from).collect();
    let (mut is_maze, mut has_ends) = (is_wall(&Cell::new(0, 0)), is_tight && gaps.len() == 2 && rows.min(cols) > 1);
    if !is_tight || gaps.len() > 2 || wall_share < 0.9 {
        room.afford(rows * cols, BYTES_A_CELL)?;
        match Maze::find(Mask::new(rows, cols, |cell| is_wall(&cell))) {
            Some(maze) if maze.gaps.len() == 2 => {
                shut_margin(level, &maze.inside, wall, &marks)?;
                (gaps, has_ends) = (maze.gaps, true);
            }
            Some(maze) if !is_tight => (gaps, is_maze) = (maze.gaps, true),
            _ => {}
        }
    }
    let middle = |gap: &Vec<Cell>| {
        let open = Vec::from_iter(gap.iter().filter(|cell| !is_wall(cell)));
        open.get(open.len() / 2).map(|&&cell| cell)
    };
    let has_way_round = (!top && !right || !left && !bottom) && mask::cells(rows, cols).any(|cell| is_wall(&cell));
    let is_marked = marks.each_ref().map(|symbols| !symbols.is_empty());
    let cause = match gaps.iter().filter_map(middle).collect::<Vec<_>>()[..] {
        // Obstacles reach the edges of an open field, and its corners may well be meant.
        _ if !is_maze && !has_ends && !has_way_round => return Ok(()),
        _ if is_marked.contains(&true) => "only the other end is marked".to_owned(),
        [one, other] if has_ends => {
            level.openings = Some([one.min(other), one.max(other)]);
            return Ok(());
        }
        ref found if is_maze && found.len() != 2 => {
            format!("none is marked, and the border needs exactly 2 openings but has {}", found.len())
        }
        _ => "none is marked, and no outer wall with 2 openings is found".to_owned(),
    };
    // Beside a mark, the rules may well have another end than a corner, such as any cell of the edge.
    let is_lacking =
        match rules.filter(|_| is_marked[0] != is_marked[1]).and_then(|rules| Puzzle::new(&map, rules).ok()) {
            Some(own) => [own.starts().eq([Cell::new(0, 0)]), own.goals().eq([Cell::new(rows - 1, cols - 1)])],
            None => [is_marked == [false; 2]; 2],
        };
    note_lack(level, [0, 1].map(|end| is_lacking[end] && !is_marked[end]), &cause);
    Ok(())
}

/// For the start, and for the goal.
fn note_lack(level: &mut Level, is_lacking: [bool; 2], cause: &str) {
    level.no_start = level.no_start.take().or(is_lacking[0].then(|| End::Start.missing(cause)));
    level.no_goal = level.no_goal.take().or(is_lacking[1].then(|| End::Goal.missing(cause)));
}

/// `marks` are the symbols of starts, and of goals.
fn shut_margin(level: &mut Level, inside: &Mask, wall: Symbol, marks: &[Vec<Symbol>; 2]) -> Result<()> {
    let (open, mut is_within) = (level.map.clone()?, [false; 2]);
    let shut = Map::from_fn(open.rows(), open.cols(), |cell| {
        let symbol = open.get(cell).filter(|_| inside.has(cell)).unwrap_or(wall);
        is_within = [0, 1].map(|end| is_within[end] || marks[end].contains(&symbol));
        symbol
    })?;
    let is_outside = [0, 1].map(|end| !marks[end].is_empty() && !is_within[end]);
    if is_outside == [false; 2] {
        (level.map, level.with_margin) = (Ok(shut), Some(open));
    }
    note_lack(level, is_outside, "its mark lies outside the maze, so a route could go round the maze or through it");
    Ok(())
}
