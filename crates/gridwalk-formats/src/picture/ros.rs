//! A ROS occupancy map: a few lines of YAML that name a picture and say which of its greys are free.
//!
//! Its keys are flat `key: value` lines, which are not worth a YAML crate in the WebAssembly download.

use gridwalk::{Error, Result, Rules};

use super::decode::{Colour, Encoding};
use super::greys::Greys;
use super::palette::Palette;
use super::{FLOOR, WALL, paint, scale};
use crate::level::End;
use crate::linked::Links;
use crate::names::quote;
use crate::{Legend, Level};

/// What map savers write for space that was never seen.
const UNKNOWN_GREY: u8 = 205;

/// Whether the beginning of a text, without its blanks, has the keys of a map.
pub fn has_keys(head: &[u8]) -> bool {
    let head = String::from_utf8_lossy(head).replace(['"', '\''], "");
    head.contains("image:") && (head.contains("resolution:") || head.contains("_thresh:"))
}

pub fn read(text: &str, mut links: Links, size: usize, legend: &Legend, rules: Option<&Rules>) -> Result<Level> {
    let yaml = Yaml(text);
    let (free, occupied) = (yaml.share("free_thresh")?, yaml.share("occupied_thresh")?);
    let is_negated = yaml.choice("negate", &["0", "1", "false", "true"])? % 2 == 1;
    let is_raw = yaml.choice("mode", &["trinary", "scale", "raw"])? == 2;
    let space = |grey: u8| {
        let occupancy = if is_raw {
            f64::from(grey) / 100.0
        } else {
            f64::from(if is_negated { grey } else { 255 - grey }) / 255.0
        };
        match occupancy {
            _ if occupancy > occupied && occupancy <= 1.0 => "occupied",
            _ if occupancy < free => "free",
            _ => "unknown",
        }
    };
    // ROS takes the plain mean of the channels, and what is not opaque is not known.
    let blocked = (0..=u8::MAX).max_by_key(|&grey| (space(grey) == "unknown", space(grey) != "free")).unwrap_or(0);
    let grey = |[red, green, blue, opacity]: Colour| match opacity {
        255 => ((u16::from(red) + u16::from(green) + u16::from(blue) + 1) / 3) as u8,
        _ => blocked,
    };
    let palette = Palette::new(legend, false);
    let (map, notes) = links.read_bytes(yaml.need("image")?, |bytes| {
        let unread = || Error::new("this is not a PGM, PNG, JPEG or GIF picture").with_help("save it as PGM or PNG");
        let file = (bytes, Encoding::of(bytes).ok_or_else(unread)?);
        let mut greys = Greys::decode(file, grey, &palette.colours, size)?;
        greys.notes.extend(scale::check(&greys, size, |grey| space(grey) != "free")?);
        palette.check(
            &greys,
            |word| matches!(word, "free" | "occupied" | "unknown"),
            "free, occupied, unknown",
            file,
        )?;
        if !is_negated && space(UNKNOWN_GREY) == "free" && greys.pixels.contains(&UNKNOWN_GREY) {
            let note = format!(
                "the grey {UNKNOWN_GREY}, which usually marks unknown space, is free under a `free_thresh` of {free}"
            );
            greys.notes.push(Error::new(note).with_help("to block it, set `free_thresh: 0.196`"));
        }
        let symbol = |grey| palette.symbol(&[space(grey)], if space(grey) == "free" { FLOOR } else { WALL });
        Ok((paint(&greys, size, symbol)?, greys.notes))
    })?;
    let lack = |end: End| (!end.is_marked_on(&map, rules)).then(|| end.missing("a ROS map marks none"));
    Ok(Level { no_start: lack(End::Start), no_goal: lack(End::Goal), notes, ..Level::from(map.clone()) })
}

/// Lines of `key: value`, which is all the YAML that a map needs.
struct Yaml<'a>(&'a str);

impl<'a> Yaml<'a> {
    fn get(&self, key: &str) -> Option<&'a str> {
        let mut entries = self.0.split(['\n', '\r']).filter_map(|line| line.split_once(':'));
        let value = entries.rfind(|(name, _)| name.trim().trim_matches(['"', '\'']) == key)?.1.trim();
        let quoted = ['"', '\''].iter().find_map(|&mark| value.strip_prefix(mark)?.split(mark).next());
        let comment =
            value.match_indices('#').map(|(at, _)| at).find(|&at| at == 0 || value[..at].ends_with([' ', '\t']));
        quoted.or(Some(value[..comment.unwrap_or(value.len())].trim_end())).filter(|value| !value.is_empty())
    }

    fn need(&self, key: &str) -> Result<&'a str> {
        self.get(key).ok_or_else(|| Error::new(format!("a ROS map needs a line with `{key}:` and its value")))
    }

    fn share(&self, key: &str) -> Result<f64> {
        let value = self.need(key)?;
        let share = value.parse().ok().filter(|share| (0.0..=1.0).contains(share));
        share.ok_or_else(|| self.refuse(key, value, "a number from 0 to 1"))
    }

    /// The place of the value among `words`, of which the first is the default.
    fn choice(&self, key: &str, words: &[&str]) -> Result<usize> {
        let Some(value) = self.get(key) else { return Ok(0) };
        words
            .iter()
            .position(|word| word.eq_ignore_ascii_case(value))
            .ok_or_else(|| self.refuse(key, value, &words.join(" or ")))
    }

    fn refuse(&self, key: &str, value: &str, wanted: &str) -> Error {
        let at = value.as_ptr().addr() - self.0.as_ptr().addr();
        Error::new(format!("`{key}` must be {wanted}, not {}", quote(value))).at(self.0, at..at + value.len())
    }
}
