//! Comments that set something for their level: `; par 20..30` and `; set K=3`.
//!
//! One that is passed over would let `check` pass a level on other terms than its author's, so a comment that is
//! nearly spelt as a setting is an error too.

use gridwalk_text::quote;

use super::TextLevel;
use super::source::Source;
use crate::{Error, Par, Result, Rules};

const HOW: &str = "settings are written `; par 20`, `; par 20..30` and `; set K=3`; reword a comment that is none";

enum Setting<'a> {
    Par(&'a str),
    Parameters(&'a str),
    Misspelt(&'static str),
}

/// Other comments that begin with these words, such as `; set the box down first` or `; Part 2`, are no settings.
fn setting<'a>(line: &'a str, rules: Option<&Rules>) -> Option<Setting<'a>> {
    let words = line.trim_start_matches(|c: char| !c.is_alphanumeric()).trim_end_matches([',', ';', ' ', '\t']);
    let (word, after) = words.split_at(words.find(|c: char| !c.is_alphabetic()).unwrap_or(words.len()));
    let rest = after.trim_start_matches(|c: char| c.is_whitespace() || ":=".contains(c));
    let (lower, tokens) =
        (word.to_lowercase(), Vec::from_iter(rest.split([' ', '\t', ':', '=']).filter(|it| !it.is_empty())));
    let is_near = |wanted: &str| word.len() <= 4 && strsim::osa_distance(&lower, wanted) == 1;
    let is_parameter =
        |name: &str| rules.is_some_and(|rules| rules.parameters().any(|(known, _)| known.eq_ignore_ascii_case(name)));
    let is_value = |value: &str| value.parse::<f64>().is_ok() || value.to_lowercase().parse::<bool>().is_ok();
    let names_parameter = tokens.first().is_some_and(|name| is_parameter(name));
    let has_digit = rest.contains(|c: char| c.is_ascii_digit());
    if lower == "par" && (has_digit || tokens.len() < 2) {
        Some(Setting::Par(rest))
    } else if lower == "set"
        && (rest.contains('=') || names_parameter || matches!(tokens[..], [_, value] if is_value(value)))
    {
        Some(Setting::Parameters(rest))
    } else if is_near("par")
        && rest.parse::<Par>().is_ok()
        && (lower.chars().all(|c| "par".contains(c)) || (word == lower && word != "part"))
    {
        Some(Setting::Misspelt("par"))
    } else if (is_near("set") || lower.starts_with("set")) && after.contains('=') && lower != "sep"
        || is_near("set") && names_parameter && has_digit
        || words.split_once('=').is_some_and(|(name, _)| is_parameter(name.trim()))
    {
        Some(Setting::Misspelt("set"))
    } else {
        after_other_words(words).map(Setting::Misspelt)
    }
}

/// The first word of a setting that stands further on in a comment, as in `; Cellar (par 12)`.
fn after_other_words(comment: &str) -> Option<&'static str> {
    let words: Vec<&str> = comment.split([' ', '\t', '(', '[', ',', ';', ':']).filter(|it| !it.is_empty()).collect();
    words.windows(2).find_map(|pair| match pair[0].to_lowercase().as_str() {
        "par" if pair[1].starts_with(|c: char| c.is_ascii_digit()) => Some("par"),
        "set" if pair[1].contains('=') => Some("set"),
        _ => None,
    })
}

pub(super) fn is_setting(line: &str) -> bool {
    setting(line, None).is_some()
}

impl TextLevel {
    /// Takes in a line beside the level, if it is a setting.
    pub(super) fn take_setting(&mut self, line: &str, source: &Source) -> Result<()> {
        let rules = source.alphabet.rules;
        let taken = match setting(line, rules) {
            None => Ok(()),
            Some(Setting::Par(_)) if self.par.is_some() => Err(Error::new("the level has a par already")),
            Some(Setting::Par(par)) => {
                par.parse().map(|par| self.par = Some(par)).map_err(|error: Error| error.with_help(HOW))
            }
            Some(Setting::Parameters(list)) => self.take_parameters(list, rules),
            Some(Setting::Misspelt(word)) => Err(Error::new(format!("it does not begin with `{word}`"))),
        };
        let message = |error: &Error| format!("the setting {} cannot be used: {}", quote(line), error.message());
        taken.map_err(|error| source.error(line, message(&error)).with_help(error.help().unwrap_or(HOW)))
    }

    fn take_parameters(&mut self, list: &str, rules: Option<&Rules>) -> Result<()> {
        let spaced = list.replace('=', " = ").replace(',', " ");
        for entry in Vec::from_iter(spaced.split_whitespace()).chunks(3) {
            let &[name, "=", value] = entry else { return Err(Error::new("this is no list of NAME=VALUE")) };
            if self.settings.iter().any(|(known, _)| known == name) {
                return Err(Error::new(format!("{} is set already", quote(name))));
            }
            if let Some(rules) = rules {
                rules.clone().with(name, value)?;
            }
            self.settings.push((name.to_owned(), value.to_owned()));
        }
        Ok(())
    }
}
