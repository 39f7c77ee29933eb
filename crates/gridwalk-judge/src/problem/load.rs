//! Reads the `[judge]` section.

use gridwalk::{Cell, Error, Remedy, Result, Rules, Symbol};
use toml::de::{DeTable, DeValue};

use super::item::{Item, JudgeItem};
use super::{Alphabet, Cases, Field, Layout, Limits, Question, Spec, Template};

const KEYS: [&str; 18] = [
    "title", "origin", "aliases", "input", "cases", "count_from", "codes", "start", "goal", "function", "json",
    "question", "output", "no_route", "solvable", "distinct_ends", "limits", "map",
];

pub fn spec(rules: Rules, name: &str) -> Result<Spec> {
    let text = rules.source();
    let table = DeTable::parse(text).map_err(|fault| Error::new(fault.message()))?;
    let document = DeValue::Table(table.into_inner());
    let root = Item::root(text, &document);
    let judge = root.get("judge").ok_or_else(|| {
        Error::new("this rule file has no [judge] section, so it is not a problem")
            .with_remedy("start from a problem file of the catalogue", Remedy::ExampleProblem)
    })?;
    judge.table(&KEYS)?;
    let layout = Layout::read(&judge, &rules)?;
    let question = Question::read(&judge, &rules, &layout)?;
    let output = Template::read(&judge, "output", "{answer}", question.ask.holes())?;
    if let Some(output) = judge.get("output").filter(|_| output.has_word() && !rules.has_alphabetical_ties()) {
        let help = "add ties = \"alphabetical\" under [objective]";
        return Err(output.error("several words may be cheapest, and a judge has one answer").with_help(help));
    }
    let names_start = root.get("start").and_then(|start| start.get("at")).or(judge.get("start")).is_some();
    if let Some(table) = judge.get("question").filter(|_| question.needs_start())
        && !(names_start || layout.has(Field::StartRow))
    {
        return Err(table.key_error("this question needs a start").with_help("add `at` under [start]"));
    }
    let aliases = judge.get("aliases").map_or_else(Vec::new, |list| list.one_or_many());
    Ok(Spec {
        name: name.to_owned(),
        title: judge.string_or("title", "")?.to_owned(),
        origin: judge.string_or("origin", "")?.to_owned(),
        aliases: aliases.iter().map(|alias| alias.string().map(str::to_owned)).collect::<Result<_>>()?,
        function: judge.get("function").map(|function| function_name(&function, &layout)).transpose()?,
        limits: Limits::read(&judge, &layout)?,
        alphabet: Alphabet::read(&judge.need("map", "{ symbols = \".#\" }")?, &rules, &layout)?,
        fixed_ends: [
            fixed_end(&judge, "start", layout.has(Field::StartRow), &layout)?,
            fixed_end(&judge, "goal", layout.has(Field::GoalRow), &layout)?,
        ],
        shared_end: shared_end(&root, &layout).filter(|_| question.ask.needs_goal()),
        question,
        no_route: Template::read(&judge, "no_route", "-1", &["{case}"])?,
        rules: rules.clone(),
        output,
        layout,
    })
}

/// The name goes into source code, so it must be nothing but a name.
fn function_name(function: &Item, layout: &Layout) -> Result<String> {
    let name = function.string()?;
    let is_name =
        name.starts_with(|c: char| !c.is_ascii_digit()) && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    match layout.cases {
        _ if !is_name => Err(function.error("a function's name is made of letters, digits and `_`")),
        Cases::One => Ok(name.to_owned()),
        _ => Err(function.error("a function answers one case, so `cases` does not go with it")),
    }
}

fn fixed_end(judge: &Item, key: &str, is_in_input: bool, layout: &Layout) -> Result<Option<Cell>> {
    let Some(item) = judge.get(key) else { return Ok(None) };
    let index = |number: &Item| usize::try_from(number.number().ok()? - layout.count_from).ok();
    match item.one_or_many().iter().map(index).collect::<Vec<_>>()[..] {
        _ if is_in_input => Err(item.key_error(format!("`input` gives the {key} already"))),
        [Some(row), Some(col)] => Ok(Some(Cell::new(row, col))),
        _ => Err(item.expected(&format!("[row, column], counted from {}", layout.count_from))),
    }
}

/// The one symbol that marks both ends, unless something makes the agent leave its start and come back.
fn shared_end(root: &Item, layout: &Layout) -> Option<Symbol> {
    let at = |section| root.get(section)?.get("at")?.string().ok();
    let mut symbols = at("start").filter(|&start| Some(start) == at("goal"))?.chars();
    let has = |section, key| root.get(section).is_some_and(|section| section.get(key).is_some());
    let has_coordinates = layout.has(Field::StartRow) || layout.has(Field::GoalRow);
    let is_otherwise_given = has_coordinates || has("judge", "start") || has("judge", "goal");
    let is_round_trip = has("goal", "when") || has("objective", "exact_moves");
    symbols.next().filter(|_| symbols.next().is_none() && !is_round_trip && !is_otherwise_given).map(Symbol::Char)
}
