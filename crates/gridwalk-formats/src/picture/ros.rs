//! A ROS occupancy map: a few lines of YAML that name a picture and say which of its greys are free.

use std::collections::BTreeMap;

use gridwalk::{Error, Remedy, Result, Rules};
use saphyr_parser::{Event, Marker, Parser};

use super::decode::{Colour, Encoding};
use super::greys::Greys;
use super::palette::Palette;
use super::{FLOOR, WALL, paint, scale};
use crate::level::End;
use crate::linked::Links;
use crate::names::{printable, quote};
use crate::{Legend, Level};

/// What map savers write for space that was never seen, and for free space.
pub const UNKNOWN_GREY: u8 = 205;
pub const FREE_GREY: u8 = 254;

/// A rank that no legend has.
const TRANSLUCENT: u16 = u16::MAX;

const SPACES: [&str; 4] = ["free", "partial", "occupied", "unknown"];

pub fn read(text: &str, mut links: Links, size: usize, legend: &Legend, rules: Option<&Rules>) -> Result<Level> {
    let yaml = Yaml::parse(text)?;
    let (free, occupied) = (yaml.share("free_thresh")?, yaml.share("occupied_thresh")?);
    let is_negated = matches!(yaml.choice("negate", &["0", "1", "false", "true"])?, "1" | "true");
    let mode = yaml.choice("mode", &["trinary", "scale", "raw"])?;
    let by_thresholds = |grey: u8| match f64::from(if is_negated || mode == "raw" { grey } else { 255 - grey }) {
        101.0.. if mode == "raw" => "unknown",
        darkness => match darkness / if mode == "raw" { 100.0 } else { 255.0 } {
            occupancy if occupancy >= occupied => "occupied",
            occupancy if occupancy <= free => "free",
            _ if mode == "scale" => "partial",
            _ => "unknown",
        },
    };
    // Many savers write a `free_thresh` under which ROS takes their own grey for unknown space as free.
    let is_in_doubt = mode == "trinary" && !is_negated && by_thresholds(UNKNOWN_GREY) == "free";
    let space = |grey| if is_in_doubt && grey == UNKNOWN_GREY { "unknown" } else { by_thresholds(grey) };
    let is_open = |grey| matches!(space(grey), "free" | "partial");
    // ROS takes the plain mean of the channels. What is not opaque is not known, whatever its grey.
    let darkest = if is_negated || mode == "raw" { u8::MAX } else { 0 };
    let grey = |[red, green, blue, opacity]: Colour| match opacity {
        255 => ((u16::from(red) + u16::from(green) + u16::from(blue) + 1) / 3) as u8,
        _ => darkest,
    };
    let (mut palette, room) = (Palette::new(legend, false), links.room);
    palette.translucent = TRANSLUCENT;
    let map = links.read_bytes(&yaml.need("image")?.0, |bytes| {
        let unread = || Error::new("this is not a PGM, PNG, JPEG or GIF picture").with_help("save it as PGM or PNG");
        let file = (bytes, Encoding::of(bytes).ok_or_else(unread)?);
        let greys = Greys::decode(file, grey, &palette, size, room.less(bytes.len(), 1)?)?;
        scale::check(&greys, size, |grey| !is_open(grey))?;
        palette.check(&greys, |word| SPACES.contains(&word), &SPACES.join(", "), file)?;
        let is_decided = legend.ranked_names().any(|(name, _)| name == "unknown");
        if is_in_doubt
            && !is_decided
            && greys.cells(size).any(|(at, rank)| rank == 0 && greys.pixels[at] == UNKNOWN_GREY)
        {
            let cause =
                format!("the grey {UNKNOWN_GREY} marks unknown space, but is free under a `free_thresh` of {free}");
            let remedy = Remedy::Legend(vec![("unknown".to_owned(), "#".to_owned())]);
            return Err(Error::new(cause).with_remedy("say whether unknown space is floor, `.`, or a wall", remedy));
        }
        let unknown = palette.symbol(&["unknown"], WALL)(0);
        let symbol = |grey| {
            let opaque = palette.symbol(&[space(grey as u8)], if is_open(grey as u8) { FLOOR } else { WALL });
            move |rank| if rank == TRANSLUCENT { unknown } else { opaque(rank) }
        };
        paint(&greys, size, &greys.pixels, symbol)
    })?;
    let lack = |end: End| (!end.is_marked_on(&map, rules)).then(|| end.missing("a ROS map marks none"));
    Ok(Level { no_start: lack(End::Start), no_goal: lack(End::Goal), ..Level::from(map.clone()) })
}

/// The keys at the top of a YAML file, each with its value and the place of that.
struct Yaml<'a> {
    text: &'a str,
    values: BTreeMap<String, (String, Marker)>,
}

impl<'a> Yaml<'a> {
    fn parse(text: &'a str) -> Result<Yaml<'a>> {
        let mut yaml = Yaml { text, values: BTreeMap::new() };
        let (mut depth, mut key) = (0, None);
        for event in Parser::new_from_str(text) {
            let (event, span) = event.map_err(|fault| {
                yaml.fault(format!("this YAML cannot be read: {}", printable(fault.info())), *fault.marker())
            })?;
            match event {
                Event::MappingStart(..) | Event::SequenceStart(..) => (depth, key) = (depth + 1, None),
                Event::MappingEnd | Event::SequenceEnd => depth -= 1,
                Event::Scalar(word, ..) if depth == 1 => match key.take() {
                    None if yaml.values.contains_key(&*word) => {
                        return Err(yaml.fault(format!("{} is given twice", quote(&word)), span.start));
                    }
                    None => key = Some(word.into_owned()),
                    Some(key) => _ = yaml.values.insert(key, (word.into_owned(), span.start)),
                },
                Event::Alias(_) => yaml.values.extend(key.take().map(|key| (key, ("*".to_owned(), span.start)))),
                _ => {}
            }
        }
        Ok(yaml)
    }

    fn need(&self, key: &str) -> Result<&(String, Marker)> {
        self.values.get(key).ok_or_else(|| Error::new(format!("a ROS map needs a line with `{key}:` and its value")))
    }

    fn share(&self, key: &str) -> Result<f64> {
        let share = self.need(key)?.0.parse().ok().filter(|share| (0.0..=1.0).contains(share));
        share.ok_or_else(|| self.refuse(key, "a number from 0 to 1"))
    }

    /// The first of `words` is the default.
    fn choice(&self, key: &str, words: &[&'static str]) -> Result<&'static str> {
        let Some((value, _)) = self.values.get(key) else { return Ok(words[0]) };
        words
            .iter()
            .copied()
            .find(|word| word.eq_ignore_ascii_case(value))
            .ok_or_else(|| self.refuse(key, &words.join(" or ")))
    }

    fn refuse(&self, key: &str, wanted: &str) -> Error {
        let (value, place) = &self.values[key];
        self.fault(format!("`{key}` must be {wanted}, not {}", quote(value)), *place)
    }

    fn fault(&self, message: String, place: Marker) -> Error {
        let at = self.text.chars().take(place.index()).map(char::len_utf8).sum();
        Error::new(message).at(self.text, at..at + 1)
    }
}
