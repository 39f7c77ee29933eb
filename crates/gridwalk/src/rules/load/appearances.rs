//! `[symbols]`.

use super::tiles::{listed_twice, unmistakable_set};
use super::{Item, Loader};
use crate::rules::appearance::Appearance;
use crate::{Result, Symbol};

const COLOURS: [(&str, [u8; 3]); 12] = [
    ("black", [40, 40, 46]),
    ("grey", [150, 155, 165]),
    ("gray", [150, 155, 165]),
    ("white", [250, 250, 250]),
    ("red", [230, 85, 75]),
    ("orange", [245, 160, 65]),
    ("yellow", [245, 215, 85]),
    ("green", [105, 190, 110]),
    ("blue", [105, 160, 235]),
    ("purple", [165, 120, 215]),
    ("pink", [240, 155, 195]),
    ("brown", [165, 120, 80]),
];

const LONGEST_NAME: usize = 40;

impl Loader<'_> {
    pub(super) fn appearance(&mut self, item: &Item) -> Result<()> {
        let appearance = if item.value.is_table() {
            let table = item.table(&["name", "colour", "color"])?;
            if let (Some(_), Some(again)) = (table.get("colour"), table.get("color")) {
                return Err(again.key_error("the colour is given twice"));
            }
            let colour = table.get("colour").or(table.get("color")).map(colour).transpose()?;
            Appearance { name: table.get("name").map(name).transpose()?, colour }
        } else {
            Appearance { name: Some(name(item)?), colour: None }
        };
        for symbol in unmistakable_set(item.key).map_err(|error| item.place_key(error))? {
            if self.file.tile_rule(symbol.into()).is_none() {
                let error = item.key_error(format!("{} is not in the rules", Symbol::Char(symbol).quoted()));
                return Err(error.with_help("[symbols] only gives names and colours; list it under [tiles] too"));
            } else if self.file.appearances.insert(symbol, appearance.clone()).is_some() {
                return Err(listed_twice(item, symbol));
            }
        }
        Ok(())
    }
}

fn name(item: &Item) -> Result<String> {
    let name = item.string()?.trim();
    match (1..=LONGEST_NAME).contains(&name.chars().count()) && !name.contains(char::is_control) {
        true => Ok(name.to_owned()),
        false => Err(item.error(format!("a name has 1 to {LONGEST_NAME} characters, on one line"))),
    }
}

fn colour(item: &Item) -> Result<[u8; 3]> {
    let text = item.string()?;
    let digits =
        text.strip_prefix('#').and_then(|digits| digits.chars().map(|c| c.to_digit(16)).collect::<Option<Vec<_>>>());
    match digits.as_deref() {
        Some(short @ [_, _, _]) => Ok([0, 1, 2].map(|part| short[part] as u8 * 17)),
        Some(long @ [_, _, _, _, _, _]) => Ok([0, 2, 4].map(|part| (16 * long[part] + long[part + 1]) as u8)),
        _ => COLOURS.iter().find(|(name, _)| *name == text).map(|&(_, colour)| colour).ok_or_else(|| {
            item.expected("a colour such as \"#9fd8ff\" or \"blue\"")
                .with_suggestion(text, COLOURS.map(|(name, _)| name))
        }),
    }
}
