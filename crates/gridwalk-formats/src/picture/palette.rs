//! What a legend says of a picture's colours and greys.

use std::cmp::Reverse;

use gridwalk::{Error, Result, Symbol};
use rustc_hash::{FxHashMap, FxHashSet};

use super::decode::{Colour, Encoding, Sink};
use super::greys::Greys;
use crate::Legend;
use crate::names::{list, quote};

/// Colours that are counted for a message. A photograph has millions.
const COUNTED_COLOURS: usize = 4096;

pub struct Palette<'a> {
    legend: &'a Legend,
    /// The rank in the legend of each colour that it names.
    pub colours: FxHashMap<Colour, u16>,
    /// The same for the other names.
    words: FxHashMap<&'a str, u16>,
}

impl<'a> Palette<'a> {
    /// Where greys are numbers, a name such as `255` is one of them and no colour.
    pub fn new(legend: &'a Legend, has_numbers: bool) -> Palette<'a> {
        let mut palette = Palette { legend, colours: FxHashMap::default(), words: FxHashMap::default() };
        for (name, rank) in legend.ranked_names() {
            match csscolorparser::parse(name) {
                Ok(colour) if !has_numbers || name.parse::<u8>().is_err() => {
                    palette.colours.insert(colour.to_rgba8(), rank)
                }
                _ => palette.words.insert(name, rank),
            };
        }
        palette
    }

    /// The symbol of a cell, which is `plain` unless the legend names its colour or one of these words.
    pub fn symbol(&self, words: &[&str], plain: Symbol) -> impl Fn(u16) -> Symbol + use<'a> {
        let (legend, own) = (self.legend, words.iter().filter_map(|word| self.words.get(word)).max().copied());
        move |rank| legend.symbol(rank.max(own.unwrap_or(0))).unwrap_or(plain)
    }

    /// Refuses a name that is neither one of `words` nor a colour of some cell. `hint` stands for the words in the error.
    pub fn check(
        &self,
        greys: &Greys,
        is_word: impl Fn(&str) -> bool,
        hint: &str,
        file: (&[u8], Encoding),
    ) -> Result<()> {
        let seen: FxHashSet<u16> = greys.ranks.chunk_by(u16::eq).map(|run| run[0]).collect();
        let unseen = self.colours.values().filter(|rank| !seen.contains(rank));
        let unknown = self.words.iter().filter(|(word, _)| !is_word(word)).map(|(_, rank)| rank);
        let Some(&rank) = unseen.chain(unknown).min() else { return Ok(()) };
        let mut counts = Counts::default();
        file.1.decode(file.0, &mut counts)?;
        let mut colours = Vec::from_iter(counts.0);
        colours.sort_unstable_by_key(|&(colour, count)| (Reverse(count), colour));
        let spell = |&(colour, _): &(Colour, usize)| match u32::from_be_bytes(colour) {
            code if colour[3] == 255 => format!("#{:06x}", code >> 8),
            code => format!("#{code:08x}"),
        };
        let (name, colours) =
            (quote(&self.legend.entries[usize::from(rank) - 1].0), list(&Vec::from_iter(colours.iter().map(spell))));
        Err(Error::new(format!(
            "the legend's name {name} is not in this picture; it holds\n  colours: {hint}, {colours}"
        )))
    }
}

#[derive(Default)]
struct Counts(FxHashMap<Colour, usize>);

impl Sink for Counts {
    fn begin(&mut self, _: usize, _: usize) {}

    fn row(&mut self, pixels: &[Colour]) {
        for run in pixels.chunk_by(Colour::eq) {
            if self.0.len() < COUNTED_COLOURS || self.0.contains_key(&run[0]) {
                *self.0.entry(run[0]).or_default() += run.len();
            }
        }
    }
}
