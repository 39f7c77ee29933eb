//! What a legend says of a picture's colours and greys.

use std::cmp::Reverse;

use gridwalk::{Error, Result, Symbol};
use rustc_hash::{FxHashMap, FxHashSet};

use super::decode::{Colour, Encoding, Sink, grey};
use super::greys::Greys;
use crate::Legend;
use crate::names::{list, quote};

/// Colours that are counted for a message. A photograph has millions.
const COUNTED_COLOURS: usize = 4096;

pub struct Palette<'a> {
    legend: &'a Legend,
    pub has_numbers: bool,
    /// The rank in the legend of each colour that it names.
    colours: FxHashMap<Colour, u16>,
    /// The same for the other names.
    words: FxHashMap<&'a str, u16>,
    /// The rank of any other colour that is not opaque.
    pub translucent: u16,
}

impl<'a> Palette<'a> {
    /// Where greys are numbers, a name such as `255` is one of them and no colour.
    pub fn new(legend: &'a Legend, has_numbers: bool) -> Palette<'a> {
        let (mut colours, mut words) = (FxHashMap::default(), FxHashMap::default());
        for (name, rank) in legend.ranked_names() {
            match csscolorparser::parse(name) {
                Ok(colour) if !has_numbers || name.parse::<u16>().is_err() => colours.insert(colour.to_rgba8(), rank),
                _ => words.insert(name, rank),
            };
        }
        Palette { legend, has_numbers, colours, words, translucent: 0 }
    }

    /// Gives the rank of a pixel's colour, if the legend names any. A lossy picture has only colours that are near.
    pub fn ranker(&self, is_lossy: bool) -> Option<impl FnMut(Colour) -> u16> {
        let mut known = FxHashMap::default();
        let nearest = |pixel: Colour| {
            let distance =
                |named: &Colour| (0..3).map(|at| u32::from(named[at].abs_diff(pixel[at])).pow(2)).sum::<u32>();
            let near = self.colours.iter().filter(|(named, _)| is_near(pixel, **named));
            near.min_by_key(|&(named, rank)| (distance(named), Reverse(rank))).map_or(0, |(_, &rank)| rank)
        };
        (!self.colours.is_empty() || self.translucent > 0).then_some(move |pixel: Colour| match pixel {
            // Rounding bounds the number of colours that are compared with the legend's.
            _ if is_lossy => {
                *known.entry(pixel.map(|channel| channel & !7 | 4)).or_insert_with_key(|&key| nearest(key))
            }
            [.., 255] => self.colours.get(&pixel).copied().unwrap_or(0),
            _ => self.colours.get(&pixel).copied().unwrap_or(self.translucent),
        })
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

/// Whether JPEG could have made `pixel` of `named`. It keeps brightness well, but blurs colour into the white and black
/// around it. So a pixel needs the hue and a good share of the chroma, and a wall that is only tinted is too dark.
fn is_near(pixel: Colour, named: Colour) -> bool {
    let chroma = |[red, green, blue, _]: Colour| {
        let channels = [red, green, blue].map(f64::from);
        channels.map(|channel| channel - channels.iter().sum::<f64>() / 3.0)
    };
    let dot = |a: Colour, b: Colour| (0..3).map(|at| chroma(a)[at] * chroma(b)[at]).sum::<f64>();
    let (shared, own, wanted) = (dot(pixel, named), dot(pixel, pixel), dot(named, named));
    let has_hue = wanted >= 40.0 * 40.0 && shared >= 0.4 * wanted && shared * shared >= 0.88 * own * wanted;
    (0..4).all(|at| pixel[at].abs_diff(named[at]) <= 24) || (has_hue && grey(pixel) >= grey(named) / 3 * 2)
}

#[derive(Default)]
struct Counts(FxHashMap<Colour, usize>);

impl Sink for Counts {
    fn row(&mut self, pixels: &[Colour]) {
        for run in pixels.chunk_by(Colour::eq) {
            if self.0.len() < COUNTED_COLOURS || self.0.contains_key(&run[0]) {
                *self.0.entry(run[0]).or_default() += run.len();
            }
        }
    }
}
