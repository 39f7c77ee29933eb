//! Reads a rule file's TOML into the model, section by section.

mod appearances;
mod clauses;
mod document;
mod grid;
mod hazards;
mod item;

mod motions;
mod objective;
mod pieces;
mod state;
mod tiles;

use rustc_hash::FxHashSet;
use toml::de::{DeTable, DeValue};

use document::{check_version, toml_error};
use item::{Item, Table};

use super::expr::{Names, Scope, Span};
use super::model::{Clauses, Ground, RuleFile};
use crate::cost::Scale;

use crate::{Error, Result, limits};

const SECTIONS: [&str; 16] = [
    "version", "description", "params", "grid", "agent", "tiles", "symbols", "state", "hazards", "pieces", "moves",
    "forced", "start", "goal", "objective", "judge",
];

struct Loader<'a> {
    text: &'a str,
    file: RuleFile,
    names: Names,
    /// The most decimals that any cost has.
    decimals: u32,
    /// Each `+=`, with its variable.
    increments: Vec<(usize, Span)>,
    labels: FxHashSet<char>,
}

pub(super) fn rule_file(text: &str, name: Option<&str>) -> Result<RuleFile> {
    if text.len() > limits::RULE_FILE_BYTES {
        return Err(Error::new(format!("this is past the limit of {} bytes in a rule file", limits::RULE_FILE_BYTES)));
    }
    let document = DeValue::Table(DeTable::parse(text).map_err(|fault| toml_error(text, &fault))?.into_inner());
    let root = Item::root(text, &document);
    // A later version may have keys that this one lacks, and the version is the better complaint.
    if let Some(version) = root.entries()?.iter().find(|item| item.key == "version") {
        check_version(version)?;
    }
    let mut loader = Loader {
        text,
        file: empty(text, name),
        names: Names::default(),
        decimals: 0,
        increments: Vec::new(),
        labels: FxHashSet::default(),
    };
    loader.sections(&root.table(&SECTIONS)?)?;
    let Names { sets, time_reads, .. } = loader.names;
    Ok(RuleFile { sets, time_reads, scale: Scale::with_decimals(loader.decimals), ..loader.file })
}

fn empty(text: &str, name: Option<&str>) -> RuleFile {
    RuleFile {
        text: text.to_owned(),
        name: name.map(str::to_owned),
        description: String::new(),
        params: Vec::new(),
        grid: Default::default(),
        size: None,
        key_spans: Vec::new(),
        vars: Vec::new(),
        value_names: Vec::new(),
        sets: Vec::new(),
        tiles: Vec::new(),
        listed: Default::default(),
        listed_numbers: Default::default(),
        takes_space_for_dot: false,
        other: None,
        outside: Ground::Wall,
        appearances: Default::default(),
        values_are_directions: false,
        motions: Vec::new(),
        move_count: 0,
        hazards: Vec::new(),
        pieces: Vec::new(),
        time_reads: Vec::new(),
        start_at: Vec::new(),
        start: Clauses::default(),
        goal_at: Vec::new(),
        goal_when: None,
        in_passing: false,
        limit: None,
        exact_moves: None,
        alphabetical: false,
        is_bottleneck: false,
        scale: Scale::with_decimals(0),
    }
}

impl Loader<'_> {
    /// Sections go in the order in which they need one another, whatever their order in the file.
    fn sections(&mut self, root: &Table) -> Result<()> {
        let entries = |section| root.get(section).map_or(Ok(Vec::new()), Item::entries);
        if let Some(description) = root.get("description") {
            self.file.description = description.string()?.to_owned();
        }
        root.get("grid").map_or(Ok(()), |grid| self.grid(grid))?;
        entries("params")?.iter().try_for_each(|item| self.param(item))?;
        entries("state")?.iter().try_for_each(|item| self.variable(item))?;
        root.get("agent").map_or(Ok(()), |agent| self.agent(agent))?;
        self.name_pieces(&entries("pieces")?)?;
        self.tiles(&entries("tiles")?, root.get("judge"))?;
        entries("pieces")?.iter().try_for_each(|item| self.piece(item))?;
        entries("hazards")?.iter().try_for_each(|item| self.hazard(item))?;
        entries("moves")?.iter().try_for_each(|item| self.motion(item, false))?;
        self.file.move_count = self.file.motions.len();
        entries("forced")?.iter().try_for_each(|item| self.motion(item, true))?;
        if let Some(start) = root.get("start") {
            let start = start.table(&["at", "cost", "do"])?;
            self.file.start_at = self.places(start.get("at"))?;
            self.file.start = self.clauses(&start, Scope::Standing)?;
        }
        self.goal(root.get("goal"))?;
        if let Some(objective) = root.get("objective") {
            self.objective(&objective.table(&["limit", "exact_moves", "ties", "combine"])?)?;
        }
        entries("symbols")?.iter().try_for_each(|item| self.appearance(item))?;
        if self.file.motions.is_empty() {
            return Err(Error::new("these rules have no moves")
                .with_help("add one, such as [moves.walk] with dirs = \"orthogonal\""));
        }
        self.check_increments()
    }

    /// One `[section.NAME]`.
    fn named_section<'t>(&self, item: &Item<'t>, section: &str, keys: &[&str]) -> Result<Table<'t>> {
        let each = match section {
            "hazards" => "hazard",
            "pieces" => "kind of piece",
            _ => "move",
        };
        match item.value.is_table() {
            true => item.table(keys),
            false => Err(item
                .key_error(format!("each {each} has a section with its name"))
                .with_help(format!("begin it with [{section}.NAME]"))),
        }
    }

    /// Whether a value is this word of the language, which gives way to a name of the user's.
    fn is_word(&self, item: &Item, word: &str) -> bool {
        item.value.as_str().map(str::trim) == Some(word) && self.names.get(word).is_none()
    }
}
