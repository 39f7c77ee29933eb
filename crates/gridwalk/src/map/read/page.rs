//! A text's lines, sorted into rows and the words around them.

use super::format::Top;
use super::rows::Form;
use super::source::{Source, has_space, lines, trim, width};
use super::words::{after_mark, has_word, is_number, is_rule, is_stated};
use super::{header, list, sokoban};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// A list is one row, however many lines it takes.
    Row,
    /// Written like a title or a comment, but as wide as the map.
    Doubt,
    /// Spaces or bare separators, as wide as the map.
    BlankRow,
    Empty,
    /// A title or a comment.
    Words,
    /// One word or number, until its neighbours show whether it is a title or a row in another alphabet.
    Label,
}

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub text: &'a str,
    pub kind: Kind,
}

impl Line<'_> {
    pub fn is_written(&self) -> bool {
        matches!(self.kind, Kind::Row | Kind::Doubt)
    }

    pub fn is_row(&self) -> bool {
        self.is_written() || self.kind == Kind::BlankRow
    }
}

pub(super) struct Page<'a> {
    pub source: Source<'a>,
    pub lines: Vec<Line<'a>>,
}

impl<'a> Page<'a> {
    pub fn new(source: Source<'a>) -> Self {
        let mut page = Page { source, lines: Vec::new() };
        page.add_lines(inside_fence(&source));
        let notes = if source.is_sokoban() { sokoban::notes(&page.lines) } else { Vec::new() };
        notes.iter().for_each(|&nth| page.lines[nth].kind = Kind::Empty);
        page.settle_labels();
        // A line that proves to be a row counts for its neighbours, so go both ways.
        for nth in (0..page.lines.len()).chain((0..page.lines.len()).rev()) {
            if page.lines[nth].kind == Kind::Words {
                let rows = page.touching(nth).filter(|line| line.is_written());
                page.lines[nth].kind = page.kind_beside(page.lines[nth].text, rows);
            }
        }
        page.find_blank_rows();
        notes.iter().for_each(|&nth| page.lines[nth].kind = Kind::Words);
        page
    }

    fn add_lines(&mut self, body: &'a str) {
        let (source, mut list_end, mut is_moving_ai) = (self.source, 0, false);
        for line in lines(body) {
            let start = source.span(line).start;
            is_moving_ai |= header::opens_moving_ai(trim(line));
            if start < list_end {
                continue;
            } else if let Some(list) = list::at_start(&source, line, source.joined(line, body)) {
                list_end = source.span(list).end;
                self.lines.push(Line { text: list, kind: Kind::Row });
            } else {
                let kind = match source.is_blank(line) {
                    true => Kind::Empty,
                    false if is_moving_ai => Kind::Row,
                    false => self.kind(trim(line)),
                };
                self.lines.push(Line { text: line, kind });
            }
        }
    }

    /// What a line is by itself.
    fn kind(&self, line: &str) -> Kind {
        let (source, is_sokoban) = (&self.source, self.source.is_sokoban());
        let is_words = source.is_words(line);
        let is_drawn = source.has_space_cells() && source.alphabet.has_other();
        let is_one_word = || (is_drawn || !has_space(line)) && !line.ends_with([',', ';']) && !is_stated(line);
        let is_cells = |rest: &str| {
            !rest.is_empty() && !has_word(rest) && !is_number(rest) && source.is_listed(rest.trim_end_matches(';'))
        };
        match after_mark(line) {
            Some(_) if source.is_listed(line) => Kind::Row,
            // `;S;#` is a spreadsheet's row whose first cell is blank, and `;###` a row with a slip.
            Some(rest) if !rest.starts_with(' ') && (rest.trim_end_matches(';').contains(';') || is_cells(rest)) => {
                Kind::Row
            }
            Some(_) => Kind::Words,
            None if is_rule(line) && (is_sokoban || !source.is_listed(line)) => Kind::Words,
            None if is_sokoban && sokoban::is_board(source, line) => Kind::Row,
            None if is_words && is_one_word() => Kind::Label,
            None if is_words => Kind::Words,
            None if is_sokoban && sokoban::is_label(line) => Kind::Label,
            None => Kind::Row,
        }
    }

    fn touching(&self, nth: usize) -> impl Iterator<Item = &Line<'a>> {
        [nth.checked_sub(1), Some(nth + 1)].into_iter().filter_map(|other| self.lines.get(other?))
    }

    /// A label is a title if it stands over something else than a label. A bare number is a label if several stand
    /// over rows that have no digit; one alone is a size.
    fn settle_labels(&mut self) {
        let (source, all) = (self.source, 0..self.lines.len());
        let below = |lines: &[Line<'a>], nth: usize| lines[nth + 1..].iter().find(|it| it.kind != Kind::Empty).copied();
        let has_no_digit = |row: Line| row.is_written() && !row.text.contains(|c: char| c.is_ascii_digit());
        let is_title =
            |&nth: &usize| is_number(self.lines[nth].text) && below(&self.lines, nth).is_some_and(has_no_digit);
        let numbers: Vec<usize> = all.clone().filter(is_title).collect();
        if numbers.len() > 1 && !source.alphabet.has_other() {
            numbers.into_iter().for_each(|nth| self.lines[nth].kind = Kind::Label);
        }
        let settled = |nth: usize| {
            let (text, next) = (self.lines[nth].text, below(&self.lines, nth));
            let has_ends = [source.alphabet.starts(), source.alphabet.goals()].iter().all(|it| text.contains(&it[..]));
            let is_alone = self.touching(nth).all(|line| !line.is_written());
            if self.touching(nth).any(|line| line.kind == Kind::Label) || (next.is_none() && !source.is_sokoban()) {
                Kind::Row
            } else if has_ends && is_alone {
                self.row_or_doubt(text, false)
            } else {
                self.kind_beside(text, next.iter().filter(|line| line.kind != Kind::Words))
            }
        };
        let labels = all.filter(|&nth| self.lines[nth].kind == Kind::Label);
        for (nth, kind) in Vec::from_iter(labels.map(|nth| (nth, settled(nth)))) {
            self.lines[nth].kind = kind;
        }
    }

    /// Words that are as wide as a row beside them are never passed over, unless they are plainly marked as words.
    fn kind_beside<'l>(&self, line: &str, rows: impl Iterator<Item = &'l Line<'l>>) -> Kind {
        let (source, line) = (&self.source, trim(line));
        // Nothing outside a Sokoban board's wall is a row of it.
        let is_closed = |row: &str| (source.is_sokoban() && sokoban::is_outer_wall(row)) || list::opens(source, row);
        for row in rows.map(|row| row.text).filter(|row| !is_closed(row)) {
            let form = source.form_of(row);
            let has_same_fields = match after_mark(line) {
                Some(_) => {
                    form == Form::Delimited(';') && !has_word(line) && line.starts_with("; ") == row.contains("; ")
                }
                None => header::has_fields_of(source, line, row),
            };
            let is_as_wide = [width(row), width(trim(row))].contains(&width(line));
            // Boxes on their targets may close a Sokoban board.
            if has_same_fields || (source.is_sokoban() && is_rule(line) && line.starts_with('*')) {
                return Kind::Row;
            } else if is_as_wide && !is_stated(line) && !matches!(form, Form::Delimited(_)) {
                // Rules that take any symbol do so for the sake of numbers, if those are all that the row has.
                let is_among_digits = has_word(line) && trim(row).bytes().all(|byte| byte.is_ascii_digit());
                return self.row_or_doubt(line, is_among_digits);
            }
        }
        Kind::Words
    }

    fn row_or_doubt(&self, line: &str, is_out_of_place: bool) -> Kind {
        let is_row = (self.source.first_non_cell(line).is_none() && !is_out_of_place)
            || self.source.format.top == Some(Top::Row);
        if is_row { Kind::Row } else { Kind::Doubt }
    }

    fn find_blank_rows(&mut self) {
        let is_blank = |line: &Line| line.kind == Kind::Empty && !line.text.is_empty();
        let mut end = 0;
        while let Some(start) = (end..self.lines.len()).find(|&nth| is_blank(&self.lines[nth])) {
            end = (start..self.lines.len()).find(|&nth| !is_blank(&self.lines[nth])).unwrap_or(self.lines.len());
            let beside = [start.checked_sub(1), Some(end)].into_iter().filter_map(|nth| self.lines.get(nth?));
            let rows: Vec<&str> = beside.filter(|line| line.is_written()).map(|line| line.text).collect();
            let is_blank_row = blank_row_test(self.source, &rows);
            for line in self.lines[start..end].iter_mut().filter(|line| !rows.is_empty() && is_blank_row(line.text)) {
                line.kind = Kind::BlankRow;
            }
        }
    }
}

/// Whether a blank line is as wide as the one or two rows beside it. Outside a map's walls it is no row.
fn blank_row_test<'a>(source: Source<'a>, rows: &[&str]) -> impl Fn(&str) -> bool + use<'a> {
    let delimiter = super::sheet::delimiter(&source, rows);
    let is_wall = |row: &&str| match source.is_sokoban() {
        true => sokoban::is_outer_wall(row),
        false => source.is_border(row) && !source.has_space_cells(),
    };
    let is_spaced =
        |row: &&str| source.form_of(row) == Form::Spaced && source.is_separated(row) && source.writes_floor(row);
    let has_spaces = source.may_have_space_cells() && !rows.iter().all(is_spaced) && !rows.iter().all(is_wall);
    let least = rows.iter().map(|row| width(row.trim_end())).max().unwrap_or(0);
    let most = if let [only] = rows { width(only) } else { usize::MAX };
    move |line| match delimiter {
        Some(delimiter) => line.contains(delimiter),
        None => has_spaces && !line.contains(['\t', ',', ';']) && (least..=most).contains(&width(line)),
    }
}

/// The text between the lines of a Markdown code fence, or all of it. `~~~` may well be a row of water.
fn inside_fence<'a>(source: &Source<'a>) -> &'a str {
    let fences = [("```", source.alphabet.lists('`')), ("~~~", source.alphabet.admits('~'))];
    let fenced = fences.into_iter().filter(|(_, is_tile)| !is_tile).find_map(|(fence, _)| {
        let (_, rest) = source.text.trim().strip_prefix(fence)?.split_once(['\n', '\r'])?;
        Some(rest.strip_suffix(fence)?.trim_end_matches(&fence[..1]))
    });
    fenced.unwrap_or(source.text)
}
