//! LDtk projects, and their separate level files.

mod builder;
mod model;

use gridwalk::{Error, Result, Rules};

use crate::linked::Links;
use crate::names::{list, printable, quote};
use crate::scene::{Painter, Scene};
use crate::{Legend, json};
use builder::Builder;
use model::{Definitions, Level, Project, Title};

/// What LDtk gives a new project.
const DEFAULT_CELL: u32 = 16;

type Levels = Vec<crate::Level>;

pub fn read_project(
    text: &str,
    links: Links,
    legend: &Legend,
    wanted: Option<&str>,
    rules: Option<&Rules>,
) -> Result<Levels> {
    let project: Project = json::parse(text)?;
    let of_worlds = project.worlds.iter().flat_map(|world| {
        let prefix = if project.worlds.len() > 1 { printable(&world.identifier) + "/" } else { String::new() };
        world.levels.iter().map(move |level| (prefix.clone(), level))
    });
    let mut sources = Vec::new();
    for (prefix, level) in project.levels.iter().map(|level| (String::new(), level)).chain(of_worlds) {
        let title: Title = json::parse_part(text, level.get())?;
        sources.push((prefix + &printable(&title.identifier), level.get()));
    }
    let builder = Builder::new(project.defs, project.default_grid_size.map_or(DEFAULT_CELL, u32::from).into());
    read(text, choose(sources, wanted)?, builder, links, legend, rules)
}

pub fn read_level(
    text: &str,
    mut links: Links,
    legend: &Legend,
    wanted: Option<&str>,
    rules: Option<&Rules>,
) -> Result<Levels> {
    let title: Title = json::parse(text)?;
    let sources = choose(vec![(printable(&title.identifier), text)], wanted)?;
    // The names of IntGrid values are in the project.
    let link = links.to_project();
    let definitions = links.read(&link, |text| json::parse(text).map(|project: Project| project.defs));
    let gap = definitions.as_ref().err().cloned();
    let mut builder = Builder::new(definitions.unwrap_or_else(|_| Definitions::default()), DEFAULT_CELL.into());
    gap.iter().for_each(|cause| builder.names.note_gap(cause));
    read(text, sources, builder, links, legend, rules)
}

fn choose<'a>(mut sources: Vec<(String, &'a str)>, wanted: Option<&str>) -> Result<Vec<(String, &'a str)>> {
    if sources.is_empty() {
        return Err(Error::new("this project has no levels"));
    }
    let Some(wanted) = wanted else { return Ok(sources) };
    let is_wanted = |name: &str| name == wanted || name.split_once('/').is_some_and(|(_, level)| level == wanted);
    let names: Vec<&str> = sources.iter().map(|(name, _)| name.as_str()).collect();
    if !names.iter().any(|name| is_wanted(name)) {
        if let Some(number) = wanted.parse().ok().filter(|number| (1..=sources.len()).contains(number)) {
            return Ok(vec![sources.swap_remove(number - 1)]);
        }
        return Err(Error::new(format!("there is no level {}; the levels are {}", quote(wanted), list(&names))));
    }
    sources.retain(|(name, _)| is_wanted(name));
    Ok(sources)
}

fn read(
    text: &str,
    sources: Vec<(String, &str)>,
    mut builder: Builder,
    mut links: Links,
    legend: &Legend,
    rules: Option<&Rules>,
) -> Result<Levels> {
    let mut scene = |source: &str| match json::parse_part(text, source)? {
        Level { layer_instances: None, external_rel_path: Some(link), .. } => {
            links.read(&link, |text| builder.scene(json::parse(text)?))
        }
        level => builder.scene(level),
    };
    let scenes: Vec<(String, Result<Scene>)> =
        sources.into_iter().map(|(name, source)| (name, scene(source))).collect();
    scenes.iter().filter_map(|(_, scene)| scene.as_ref().err()).for_each(|cause| builder.names.note_gap(cause));
    let mut painter = Painter::new(legend, &builder.names, rules, links.room)?;
    let level = |(name, scene): (_, Result<Scene>)| {
        crate::Level::with_legend(Some(name), scene.and_then(|scene| painter.paint(&scene)), legend, rules)
    };
    Ok(scenes.into_iter().map(level).collect())
}
