//! Reads a file of queries: a Moving AI `.scen`, or a CSV of cell pairs.

use std::fmt;

use gridwalk::{Cell, Cost, Error, Puzzle, Result};

pub struct Query {
    pub line: usize,
    pub stated: Option<Stated>,
}

/// A scenario's own length, which is rounded to the decimals that it shows.
pub struct Stated {
    length: f64,
    decimals: usize,
}

impl Stated {
    pub fn admits(&self, cost: Cost) -> bool {
        // Some files were written from 32-bit floats, or with few digits of the root of two.
        let rounding = 0.5 * 0.1f64.powi(self.decimals.max(2) as i32);
        (cost.to_f64() - self.length).abs() <= rounding + self.length * 4e-6
    }
}

impl fmt::Display for Stated {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.*}", self.decimals, self.length)
    }
}

/// A puzzle for each query, and what the file says of it.
pub fn read(text: &str, puzzle: &Puzzle) -> Result<(Vec<Puzzle>, Vec<Query>)> {
    let ending = if text.contains('\n') { '\n' } else { '\r' };
    let lines = (1..).zip(text.split(ending)).map(|(number, line)| (number, line.trim()));
    // numpy writes its header as a comment.
    let remarks = lines.clone().map(|(_, line)| line).take_while(|line| line.is_empty() || line.starts_with('#'));
    let remarked_order = remarks
        .filter(|line| line.split(is_filler).filter(|name| !name.is_empty()).count() == 4)
        .filter_map(order)
        .last();
    let mut lines = lines
        .filter(|(_, line)| !line.chars().all(is_filler) && !is_comment(line) && !line.starts_with("sep="))
        .peekable();
    let version = lines.next_if(|(_, line)| line.starts_with("version")).map(|(_, line)| &line["version".len()..]);
    let needs_size = version.is_some_and(|number| number.trim_matches(is_filler).parse() != Ok(0.0));
    let has_version = version.is_some();
    let header =
        lines.next_if(|(_, line)| !has_version && !line.split(is_filler).any(|field| field.parse::<f64>().is_ok()));
    let order = header.and_then(|(_, line)| order(line)).or(remarked_order).unwrap_or(ROW_FIRST);
    let (mut puzzles, mut queries) = (Vec::new(), Vec::new());
    for (line, content) in lines {
        let fields: Vec<&str> = content.split(is_filler).filter(|field| !field.is_empty()).collect();
        // The first version of scenarios has no line that names it.
        let is_scenario = has_version || (fields.len() >= 7 && fields[1].parse::<f64>().is_err());
        let read = if is_scenario {
            scenario(&fields, needs_size, puzzle)
        } else {
            pair(&fields, order).map(|ends| (ends, None))
        };
        let start = content.as_ptr().addr() - text.as_ptr().addr();
        let placed = |error: Error| error.at(text, start..start + content.len());
        let ([from, to], stated) = read.map_err(placed)?;
        puzzles.push(puzzle.between(from, to).map_err(placed)?);
        queries.push(Query { line, stated });
    }
    if queries.is_empty() { Err(Error::new("there are no queries in this file")) } else { Ok((puzzles, queries)) }
}

fn is_filler(c: char) -> bool {
    c.is_whitespace() || ",;\"()[]#".contains(c)
}

/// Which fields hold the start's row and column, and then the goal's.
type Order = [usize; 4];

const ROW_FIRST: Order = [0, 1, 2, 3];
const COLUMN_FIRST: Order = [1, 0, 3, 2];

/// A spreadsheet's `#N/A` is no comment: it stands where a number should.
fn is_comment(line: &str) -> bool {
    let faults = ["N/A", "DIV/0!", "NAME?", "NULL!", "NUM!", "REF!", "VALUE!"];
    line.strip_prefix('#').is_some_and(|rest| !faults.iter().any(|fault| rest.starts_with(fault)))
}

/// The order that a header gives, if it names axes.
fn order(header: &str) -> Option<Order> {
    let header = header.to_lowercase();
    let (mut rows, mut cols, mut is_goal) = (Vec::new(), Vec::new(), false);
    for name in header.split(is_filler) {
        let has =
            |words: &[&str]| words.iter().any(|word| name.starts_with(word) || name.contains(&format!("_{word}")));
        // In `to row, to col` and `to (x, y)`, a word speaks for those after it.
        is_goal = (is_goal && !has(&["from", "s"])) || has(&["to", "g", "end", "target", "dest", "dst"]);
        let rank = (is_goal, name.chars().last().filter(char::is_ascii_digit), rows.len() + cols.len());
        match axis(name) {
            Some('x') => cols.push(rank),
            Some(_) => rows.push(rank),
            None => {}
        }
    }
    rows.sort_unstable();
    cols.sort_unstable();
    match (&rows[..], &cols[..]) {
        ([from_row, to_row], [from_col, to_col]) => Some([from_row, from_col, to_row, to_col].map(|rank| rank.2)),
        ([row], [col]) => Some(if col.2 < row.2 { COLUMN_FIRST } else { ROW_FIRST }),
        _ => None,
    }
}

/// `x` for a name such as `x1`, `sx`, `c1` or `from_col`; `y` for `y1`, `r1` or `from_row`.
fn axis(name: &str) -> Option<char> {
    let name = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_');
    let is = |letter: char, word: &str| {
        let is_short = |part: &str| part.len() <= 2 && part.ends_with(&word[..1]);
        name.ends_with(letter)
            || name.starts_with(&format!("{letter}_"))
            || name.contains(word)
            || name.split('_').any(is_short)
    };
    if is('x', "col") { Some('x') } else { is('y', "row").then_some('y') }
}

fn pair(fields: &[&str], order: Order) -> Result<[Cell; 2]> {
    let numbers: Option<Vec<usize>> =
        fields.iter().map(|field| field.strip_suffix(".0").unwrap_or(field).parse().ok()).collect();
    let numbers = numbers
        .filter(|numbers| numbers.len() == 4)
        .ok_or_else(|| Error::new("a query is four whole numbers from 0: from row, from column, to row, to column"))?;
    let [from_row, from_col, to_row, to_col] = order.map(|field| numbers[field]);
    Ok([Cell::new(from_row, from_col), Cell::new(to_row, to_col)])
}

fn scenario(fields: &[&str], needs_size: bool, puzzle: &Puzzle) -> Result<([Cell; 2], Option<Stated>)> {
    let malformed = || {
        Error::new("a scenario is a bucket, a map, its width and height, start x and y, goal x and y, and a length")
            .with_help("one of version 0 has no width and height")
    };
    // The map's name may hold spaces, so fields are counted from the end.
    let [_, ref map @ .., x, y, goal_x, goal_y, length] = *fields else { return Err(malformed()) };
    let size = match map {
        [_, .., width, height] => width.parse::<usize>().ok().zip(height.parse::<usize>().ok()),
        _ => None,
    };
    let (cols, rows) = (puzzle.map().cols(), puzzle.map().rows());
    match size {
        Some((width, height)) if (width, height) != (cols, rows) => {
            return Err(Error::new(format!(
                "this is for a map {width} wide and {height} high, but the map is {cols} wide and {rows} high"
            )));
        }
        // A number after the name is what is left of a size.
        None if needs_size || map.last().is_none_or(|last| last.parse::<f64>().is_ok()) => return Err(malformed()),
        _ => {}
    }
    let decimals = length.split_once('.').map_or(0, |(_, fraction)| fraction.len().min(20));
    let length = length.parse().ok().filter(|length: &f64| length.is_finite()).ok_or_else(malformed)?;
    Ok((pair(&[x, y, goal_x, goal_y], COLUMN_FIRST).map_err(|_| malformed())?, Some(Stated { length, decimals })))
}
