//! Reads the `[judge]` section.

use gridwalk::{Error, Remedy, Result, Rules};
use toml::de::{DeTable, DeValue};

use super::item::{Item, JudgeItem};
use super::{Alphabet, Cases, Field, Layout, Limits, Spec, Template};

const KEYS: [&str; 14] = [
    "title",
    "origin",
    "aliases",
    "input",
    "cases",
    "count_from",
    "codes",
    "function",
    "output",
    "no_route",
    "solvable",
    "distinct_ends",
    "limits",
    "map",
];

pub fn spec(rules: Rules, name: &str) -> Result<Spec> {
    let text = rules.source();
    let table = DeTable::parse(text).map_err(|fault| Error::new(fault.message()))?;
    let document = DeValue::Table(table.into_inner());
    let judge = Item::root(text, &document).get("judge").ok_or_else(|| {
        Error::new("this rule file has no [judge] section, so it is not a problem")
            .with_remedy("start from a problem file of the catalogue", Remedy::ExampleProblem)
    })?;
    judge.table(&KEYS)?;
    let layout = Layout::read(&judge, &rules)?;
    let output = Template::read(&judge, "output", "{cost}", &["{cost}", "{word}", "{case}"])?;
    if let Some(output) = judge.get("output").filter(|_| output.has_word() && !rules.has_alphabetical_ties()) {
        let help = "add ties = \"alphabetical\" under [objective]";
        return Err(output.error("several words may be cheapest, and a judge has one answer").with_help(help));
    }
    let aliases = judge.get("aliases").map_or_else(Vec::new, |list| list.one_or_many());
    Ok(Spec {
        name: name.to_owned(),
        title: judge.string_or("title", "")?.to_owned(),
        origin: judge.string_or("origin", "")?.to_owned(),
        aliases: aliases.iter().map(|alias| alias.string().map(str::to_owned)).collect::<Result<_>>()?,
        function: judge.get("function").map(|function| function_name(&function, &layout)).transpose()?,
        limits: limits(&judge, &layout)?,
        alphabet: Alphabet::read(&judge.need("map", "{ symbols = \".#\" }")?, &rules)?,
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

fn limits(judge: &Item, layout: &Layout) -> Result<Limits> {
    let table = judge.need("limits", "{ rows = [1, 100], cols = [1, 100] }")?;
    let [rows, cols] = if layout.has(Field::Side) { ["side"; 2] } else { ["rows", "cols"] };
    let numbers = layout.parameters.iter().filter(|parameter| parameter.codes.is_empty());
    let mut known: Vec<&str> = [rows, cols, "cells"].into_iter().chain(numbers.map(|it| &*it.name)).collect();
    known.extend((layout.cases != Cases::One).then_some("cases"));
    known.dedup();
    table.table(&known)?;
    let stated = |key: &str, floor: i64| table.need(key, "[1, 100]")?.bounds(floor, false);
    let parameters =
        layout.parameters.iter().map(|parameter| match (parameter.codes.first(), parameter.codes.last()) {
            (Some(first), Some(last)) => Ok(first.0..=last.0),
            _ => stated(&parameter.name, i64::MIN),
        });
    let most_cases = if layout.cases == Cases::One { 1 } else { i64::MAX };
    Ok(Limits {
        rows: stated(rows, 1)?,
        cols: stated(cols, 1)?,
        cells: table.get("cells").map_or(Ok(1..=i64::MAX), |cells| cells.bounds(1, true))?,
        cases: table.get("cases").map_or(Ok(1..=most_cases), |cases| cases.bounds(1, true))?,
        parameters: parameters.collect::<Result<_>>()?,
        solvable: judge.is_set("solvable")?,
        distinct_ends: judge.is_set("distinct_ends")?,
    })
}
