//! What a rule file says of its hazards and pieces that a route does not show.

use gridwalk::{Cell, Puzzle, Symbol};
use toml::de::{DeTable, DeValue};

/// A kind of piece.
pub struct Kind {
    pub name: String,
    pub at: Vec<char>,
    pub sinks: Vec<char>,
    /// The symbols that `placed` asks about.
    pub targets: Vec<char>,
    pub slides: bool,
}

/// How the cells that hazards cover differ from one time to the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Nature {
    Fixed,
    Growing,
    Changing,
}

/// The hazards of one name.
pub struct Section {
    pub name: String,
    pub at: Vec<char>,
    pub nature: Nature,
    pub stands: bool,
    pub spreads: bool,
}

pub struct Cast<'a> {
    pub puzzle: &'a Puzzle,
    pub kinds: Vec<Kind>,
    pub sections: Vec<Section>,
    /// Whether it is the pieces or the time that decide a win, and not where the agent is.
    pub wins_anywhere: bool,
}

impl<'a> Cast<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        // The rules have been loaded from this text, so it is sound.
        let file = DeValue::Table(DeTable::parse(puzzle.rules().source()).map(|t| t.into_inner()).unwrap_or_default());
        let entries = |key| field(&file, key).and_then(DeValue::as_table).into_iter().flatten();
        let entries = |key| entries(key).map(|(name, table)| (name.get_ref().to_string(), table.get_ref()));
        let kind = |(name, table): (String, _)| Kind {
            at: set(word(table, "at")),
            sinks: set(word(table, "sinks")),
            targets: targets(&file, &name),
            slides: field(table, "slides").and_then(DeValue::as_bool) == Some(true),
            name,
        };
        let section = |(name, table)| {
            let (stands, spreads) = (matches!(word(table, "does"), "" | "stand"), word(table, "does") == "spread");
            let nature = match field(table, "when") {
                None if stands => Nature::Fixed,
                None if spreads => Nature::Growing,
                _ => Nature::Changing,
            };
            Section { name, at: set(word(table, "at")), nature, stands, spreads }
        };
        let (kinds, sections) = (entries("pieces").map(kind).collect(), entries("hazards").map(section).collect());
        let (cast, map) = (Cast { puzzle, kinds, sections, wins_anywhere: false }, puzzle.map());
        Cast { wins_anywhere: !cast.is_empty() && puzzle.goals().count() == map.rows() * map.cols(), ..cast }
    }

    pub fn is_empty(&self) -> bool {
        self.kinds.is_empty() && self.sections.is_empty()
    }

    pub fn has(&self, nature: Nature) -> bool {
        self.sections.iter().any(|section| section.nature == nature)
    }

    pub fn is_among(&self, cell: Cell, symbols: &[char]) -> bool {
        !symbols.is_empty() && matches!(self.puzzle.map().get(cell), Some(Symbol::Char(c)) if symbols.contains(&c))
    }

    /// Whether the cell's symbol only says where something starts that does not stay so.
    pub fn is_vacated(&self, cell: Cell) -> bool {
        self.kinds.iter().any(|kind| self.is_among(cell, &kind.at))
            || self.sections.iter().any(|section| !section.stands && self.is_among(cell, &section.at))
    }

    /// Whether a hazard stands in the middle of the cell for good.
    pub fn is_post(&self, cell: Cell) -> bool {
        self.sections.iter().any(|section| section.stands && self.is_among(cell, &section.at))
    }

    /// The cells that hold one of these symbols, in reading order.
    pub fn cells<'s>(&'s self, symbols: &'s [char]) -> impl Iterator<Item = Cell> + 's {
        let (rows, cols) = (if symbols.is_empty() { 0 } else { self.puzzle.map().rows() }, self.puzzle.map().cols());
        let all = (0..rows).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)));
        all.filter(move |&cell| self.is_among(cell, symbols))
    }
}

fn field<'v, 't>(table: &'v DeValue<'t>, key: &str) -> Option<&'v DeValue<'t>> {
    table.get(key).map(|value| value.get_ref())
}

fn word<'v>(table: &'v DeValue, key: &str) -> &'v str {
    field(table, key).and_then(DeValue::as_str).unwrap_or_default()
}

fn set(text: &str) -> Vec<char> {
    let classes = [char::is_ascii_digit, char::is_ascii_lowercase, char::is_ascii_uppercase];
    match text.chars().collect::<Vec<_>>()[..] {
        [first, '-', last] if classes.iter().any(|is| is(&first) && is(&last)) => (first..=last).collect(),
        ref symbols => symbols.to_vec(),
    }
}

/// The sets of every `placed(kind, '…')` within a value.
fn targets(value: &DeValue, kind: &str) -> Vec<char> {
    let asked = |call: &str| {
        let rest = call.trim_start().strip_prefix('(')?.trim_start().strip_prefix(kind)?;
        let rest = rest.trim_start().strip_prefix(',')?.trim_start();
        let quote = rest.chars().next().filter(|c| "'\"".contains(*c))?;
        Some(if rest.starts_with("'''") { vec!['\''] } else { set(rest[1..].split(quote).next()?) })
    };
    match value {
        DeValue::String(text) => text.split("placed").skip(1).filter_map(asked).flatten().collect(),
        DeValue::Array(items) => items.iter().flat_map(|item| targets(item.get_ref(), kind)).collect(),
        DeValue::Table(table) => table.values().flat_map(|item| targets(item.get_ref(), kind)).collect(),
        _ => Vec::new(),
    }
}
