//! Pictures as maps: dark is a wall and light is floor, or each grey is a number. A legend may name colours.

mod decode;
mod gates;
mod greys;
mod openings;
mod outline;
mod palette;
pub mod ros;
mod scale;
mod threshold;
mod walls;

use gridwalk::{Error, Map, Remedy, Result, Rules, Symbol};

use crate::{Legend, Level};
pub use decode::Encoding;
use greys::Greys;
use palette::Palette;

const FLOOR: Symbol = Symbol::Char('.');
const WALL: Symbol = Symbol::Char('#');

/// What a user can say of how a picture is to be read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub cell_size: Option<usize>,
    pub threshold: Option<u8>,
    pub shades: bool,
}

pub fn read(file: (&[u8], Encoding), settings: Settings, legend: &Legend, rules: Option<&Rules>) -> Result<Level> {
    let Settings { cell_size, threshold, shades } = settings;
    let (palette, size) = (Palette::new(legend, shades), cell_size.unwrap_or(1));
    let mut greys = Greys::decode(file, decode::grey, &palette.colours, size)?;
    let mut notes = std::mem::take(&mut greys.notes);
    let has_walls = !shades || threshold.is_some() || legend.ranked_names().any(|(name, _)| is_tone(name));
    let threshold = threshold.unwrap_or_else(|| if has_walls { guess(&greys, size, &mut notes) } else { 0 });
    notes.extend(scale::check(&greys, size, |grey| grey < threshold)?);
    let is_word =
        |word: &str| is_tone(word) || (shades && word.parse::<u8>().is_ok_and(|grey| grey.to_string() == word));
    palette.check(&greys, is_word, if shades { "dark, light, 0 to 255" } else { "dark, light" }, file)?;
    let symbol = |grey: u8| {
        let plain = match grey < threshold {
            true if !shades || settings.threshold.is_some() => WALL,
            _ if shades => Symbol::number(grey.into()),
            _ => FLOOR,
        };
        palette.symbol(&[if grey < threshold { "dark" } else { "light" }, &grey.to_string()], plain)
    };
    let mut level = Level::with_legend(None, Ok(paint(&greys, size, symbol)?), legend, rules);
    level.notes = notes;
    if !shades {
        let [dark, light] = [("dark", WALL), ("light", FLOOR)].map(|(word, plain)| palette.symbol(&[word], plain)(0));
        gates::find(&mut level, if light == WALL { WALL } else { dark }, rules)?;
    }
    Ok(level)
}

fn is_tone(name: &str) -> bool {
    matches!(name, "dark" | "light")
}

/// A threshold, with a note if it is in doubt. It is not where the legend names the colours that it would decide.
fn guess(greys: &Greys, size: usize, notes: &mut Vec<Error>) -> u8 {
    let threshold::Choice { threshold, doubtful } = threshold::choose(greys);
    let is_doubtful = |(grey, rank)| rank == 0 && doubtful.contains(&grey);
    if threshold != threshold::MID_GREY || (!doubtful.is_empty() && greys.cells(size.max(1)).any(is_doubtful)) {
        let note =
            Error::new(format!("this picture is not black and white; greys below {threshold} are taken for walls"));
        notes
            .push(note.with_remedy("if that loses walls or shuts corridors, set the grey yourself", Remedy::Threshold));
    }
    threshold
}

/// `symbol` gives, for each grey, the symbol of a cell by the rank of its colour.
fn paint<S: Fn(u16) -> Symbol>(greys: &Greys, size: usize, symbol: impl Fn(u8) -> S) -> Result<Map> {
    let (symbols, mut cells) = (Vec::from_iter((0..=u8::MAX).map(symbol)), greys.cells(size));
    let next = |_| cells.next().map_or(WALL, |(grey, rank)| symbols[usize::from(grey)](rank));
    Map::from_fn(greys.height / size, greys.width / size, next)
}
