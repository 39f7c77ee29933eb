//! Rows as a spreadsheet saves them, where a cell may be blank and a number may have a decimal comma.
//!
//! The `csv` crate does not tell where a field lies in the text, which errors point at; and no cell holds a delimiter.

use gridwalk_text::quote;

use super::format::Cells;
use super::page::Line;
use super::rows::{Form, Parsed};
use super::source::{Source, has_space, is_space, trim, width};
use crate::{Content, Map, Remedy, Result};

/// What separates the cells of most rows. Commas beside semicolons or tabs are decimal commas.
pub(super) fn delimiter(source: &Source, rows: &[&str]) -> Option<char> {
    let rows_with_any = rows.iter().filter(|row| memchr::memchr3(b',', b';', b'\t', row.as_bytes()).is_some());
    if 2 * rows_with_any.count() <= rows.len() {
        return None;
    }
    let separates = |&delimiter: &char| {
        let is_in_most = || 2 * rows.iter().filter(|row| row.contains(delimiter)).count() > rows.len();
        // Tabs also indent rows, and a packed row may end in a comma.
        let is_inside = |row: &&str| trim(row).trim_end_matches(delimiter).contains(delimiter);
        let is_one_cell = |row: &&str| width(trim(trim(row).trim_end_matches(delimiter))) <= 1;
        let is_spaced =
            |row: &&str| row.contains(",\t") || (row.contains(' ') && row.split('\t').any(|it| has_space(trim(it))));
        source.is_delimiter(delimiter)
            && is_in_most()
            && (rows.iter().any(is_inside) || rows.iter().all(is_one_cell))
            && !(delimiter == '\t' && rows.last().is_some_and(is_spaced))
    };
    [';', '\t', ','].into_iter().find(separates)
}

/// `headings` are those of a table whose labels have been taken off.
pub(super) fn read<'a>(
    source: &Source<'a>,
    lines: &[Line<'a>],
    delimiter: char,
    headings: Option<&str>,
) -> Result<Parsed<'a>> {
    let (alphabet, form, is_stated) =
        (source.alphabet, Form::Delimited(delimiter), source.format.cells == Some(Cells::Csv));
    let first = lines.iter().position(Line::is_written).filter(|_| !is_stated).unwrap_or(0);
    let end = lines.iter().rposition(Line::is_written).map_or(0, |last| last + 1);
    let leading =
        |row: &str| row.chars().take_while(|&c| c == delimiter || is_space(c)).filter(|&c| c == delimiter).count();
    let margins = lines[first..end].iter().map(|line| leading(line.text));
    let margin = margins.min().filter(|_| !is_stated && headings.is_none()).unwrap_or(0);
    let past_margin = |line: &Line<'a>| line.text.splitn(margin + 1, delimiter).last().unwrap_or(line.text);
    let typed: Vec<&str> = lines[first..end].iter().map(past_margin).collect();
    let rows: Vec<&str> = typed.iter().map(|row| without_blank_end(row, delimiter)).collect();
    let fields = |row: &str| 1 + memchr::memchr_iter(delimiter as u8, row.as_bytes()).count();
    let least_cols = headings.map_or(0, |line| fields(without_blank_end(line, delimiter)) - 1);
    let mut parsed = source.rows(&rows, form, Some(least_cols))?;
    // A row may end sooner only if it has the separators of a full one.
    let cols = parsed.map.cols;
    let widest = typed.iter().zip(&rows).filter(|(_, row)| fields(row) == cols);
    let full = widest.map(|(line, _)| fields(line)).min().unwrap_or(cols);
    let is_full =
        |line: &str, row: &str| fields(line) >= if row.is_empty() { cols } else { full } || alphabet.lists(' ');
    let widths = typed.iter().zip(&rows).map(|(line, row)| if is_full(line, row) { cols } else { fields(row) });
    source.common_width(&typed, &Vec::from_iter(widths))?;

    // Blank cells round a map that has no others are a margin. Tabs indent, but a first comma may hide a missing value.
    let has_blanks = parsed.first_blank().is_some() || !parsed.map.contents().any(|content| alphabet.is_floor(content));
    if (has_blanks && first + margin > 0) || (margin > 0 && delimiter != '\t') {
        let error = source.error(lines[0].text, "the blank cells above or before this map could be floor, or a margin");
        return Err(error.with_remedy("delete a margin, or say that they are cells", Remedy::Format(&["csv"])));
    } else if !is_stated && delimiter != ',' {
        check_thousands(source, &rows, form)?;
    }
    if let Some(place) = parsed.first_blank().filter(|_| !alphabet.lists(' ')) {
        let is_table_of_floats = headings.is_some() && rows.iter().any(|row| row.contains('.'));
        let blank = blank_cell(source, &parsed.map, delimiter, is_table_of_floats).map_err(|(cause, symbol)| {
            let legend = Remedy::Legend(vec![(" ".to_owned(), symbol.to_owned())]);
            source.error(place, cause).with_remedy("fill it in, or say in a legend what blank cells are", legend)
        })?;
        parsed.map = parsed.map.changed(|content| if content == ' '.into() { blank } else { content });
    }
    Ok(parsed)
}

fn without_blank_end(mut row: &str, delimiter: char) -> &str {
    while let Some((rest, "" | "\"\"")) = row.rsplit_once(delimiter).map(|(rest, last)| (rest, trim(last))) {
        row = rest;
    }
    row.trim_end()
}

/// What blank cells are; or why that is unclear, and a symbol to suggest.
fn blank_cell(
    source: &Source,
    map: &Map,
    delimiter: char,
    is_table_of_floats: bool,
) -> Result<Content, (&'static str, &'static str)> {
    let alphabet = source.alphabet;
    let is_blank = |row: usize, col: usize| map.get((row, col)) == Some(' '.into());
    let blanks_in = |row: usize| (0..map.cols).filter(|&col| is_blank(row, col)).count();
    let has_only_blank_rows = || (0..map.rows).all(|row| [0, map.cols].contains(&blanks_in(row)));
    let has_blank_column = || delimiter == '\t' && (0..map.cols).any(|col| (0..map.rows).all(|row| is_blank(row, col)));
    if is_table_of_floats
        && map.contents().all(|content| content.to_char().is_none_or(|c| c == ' ' || c.is_ascii_digit()))
    {
        // pandas leaves a `nan` blank, and then writes the other numbers of its column with a point.
        Ok(Content::NOT_A_NUMBER)
    } else if map.contents().any(|content| content.to_f64().is_some() && !alphabet.is_wall(content)) {
        Err(("a blank cell among numbers could be floor, a wall or a missing value", "#"))
    } else if map.contents().any(|content| alphabet.is_floor(content)) && (has_only_blank_rows() || has_blank_column())
    {
        Err(("this map writes its floor, so a blank row or column in it could be floor or nothing", "."))
    } else {
        alphabet.blank().map(Content::from).ok_or(("this cell is empty, and these rules have no floor `.` or `0`", "."))
    }
}

/// Where commas do not part the cells, `1.250` is a decimal in one country and 1250 in the next. It is a decimal if
/// another number's point can be nothing else, or if every number has one.
fn check_thousands<'a>(source: &Source<'a>, rows: &[&'a str], form: Form) -> Result<()> {
    let fields = || rows.iter().flat_map(|row| form.split(row)).map(|field| source.unquoted(field));
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    for (mark, name) in [('.', "point"), (',', "comma")] {
        let parts =
            |field: &'a str| field.trim_start_matches('-').split_once(mark).filter(|(whole, _)| is_digits(whole));
        let is_unsure = |field: &&'a str| {
            parts(field).is_some_and(|(whole, rest)| {
                whole.len() <= 3 && !whole.starts_with('0') && rest.len() == 3 && is_digits(rest)
            })
        };
        let may_have_one = |row: &&str| row.contains(mark) && row.bytes().any(|byte| byte.is_ascii_digit());
        if rows.iter().any(may_have_one)
            && let Some(unsure) = fields().find(is_unsure)
            && fields().any(is_digits)
            && !fields().any(|field| parts(field).is_some() && !is_unsure(&field))
        {
            let error =
                source.error(unsure, format!("the {name} in {} could mark decimals or thousands", quote(unsure)));
            return Err(error.with_remedy("write it without, or say that these are decimals", Remedy::Format(&["csv"])));
        }
    }
    Ok(())
}
