//! What the header of a table of queries says of its columns.

/// A query's numbers when there is no header.
pub const ROW_FIRST: [usize; 4] = [0, 1, 2, 3];

const ROWS: &[&str] = &["row", "y", "r", "i"];
const COLUMNS: &[&str] = &["column", "col", "x", "c", "j"];
const STARTS: &[&str] = &["from", "start", "source", "src", "origin", "begin", "s", "a"];
const GOALS: &[&str] = &["to", "goal", "end", "target", "destination", "dest", "dst", "finish", "g", "e", "t", "b"];

pub struct Header {
    /// Whether each column holds a part of the query.
    pub is_used: Vec<bool>,
    /// Which of the numbers in those are the start's row and column, and then the goal's.
    pub order: [usize; 4],
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum End {
    Start,
    Unnamed,
    Numbered(char),
    Goal,
}

impl Header {
    /// `None` unless the names give two rows and two columns.
    pub fn of<'a>(names: impl IntoIterator<Item = &'a str>) -> Option<Header> {
        let names: Vec<_> = names.into_iter().map(meaning).collect();
        let has_axes = names.iter().any(|(_, axes)| !axes.is_empty());
        let is_crowded = names.iter().map(|(_, axes)| axes.len()).sum::<usize>() > 4;
        let (mut is_used, mut numbers) = (Vec::new(), Vec::new());
        for (end, axes) in names {
            let axes = match end {
                End::Unnamed if is_crowded => Vec::new(),
                // A column such as `from` holds a whole cell.
                End::Start | End::Goal if !has_axes => vec![true, false],
                _ => axes,
            };
            is_used.push(!axes.is_empty());
            numbers.extend(axes.into_iter().map(|is_row| (is_row, end)));
        }
        let sorted = |is_row: bool| {
            let mut places = Vec::from_iter((0..numbers.len()).filter(|&at| numbers[at].0 == is_row));
            places.sort_by_key(|&at| numbers[at].1);
            <[usize; 2]>::try_from(places).ok()
        };
        let ([from_row, to_row], [from_col, to_col]) = (sorted(true)?, sorted(false)?);
        let is_paired =
            (from_row < to_row) == (from_col < to_col) || numbers.iter().all(|number| number.1 != End::Unnamed);
        is_paired.then_some(Header { is_used, order: [from_row, from_col, to_row, to_col] })
    }

    /// Whether a line speaks of rows and columns, as a title would not.
    pub fn names_axes<'a>(names: impl IntoIterator<Item = &'a str>) -> bool {
        names.into_iter().map(|name| meaning(name).1.len()).sum::<usize>() >= 2
    }
}

/// The end that a name such as `from_row`, `goalX`, `sx` or `y2` speaks of, and for each axis whether it is the row.
fn meaning(name: &str) -> (End, Vec<bool>) {
    let mut spaced = String::new();
    for (c, before) in name.chars().zip(" ".chars().chain(name.chars())) {
        spaced.extend(Some(' ').filter(|_| c.is_uppercase() && before.is_lowercase()));
        spaced.push(c.to_ascii_lowercase());
    }
    let (mut end, mut axes) =
        (name.chars().rfind(char::is_ascii_digit).map_or(End::Unnamed, End::Numbered), Vec::new());
    let end_of =
        |word: &str| [(STARTS, End::Start), (GOALS, End::Goal)].into_iter().find(|(words, _)| words.contains(&word));
    for word in spaced.split(|c: char| !c.is_ascii_alphabetic()) {
        let mut known = ROWS.iter().map(|axis| (axis, true)).chain(COLUMNS.iter().map(|axis| (axis, false)));
        let axis = known.find_map(|(axis, is_row)| {
            let mut rests = [word.strip_suffix(axis), word.strip_prefix(axis)].into_iter().flatten();
            Some((rests.find(|rest| rest.is_empty() || end_of(rest).is_some())?, is_row))
        });
        axes.extend(axis.map(|(_, is_row)| is_row));
        end = end_of(axis.map_or(word, |(rest, _)| rest)).map_or(end, |(_, end)| end);
    }
    (end, axes)
}
