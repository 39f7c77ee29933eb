//! Pictures as maps: dark is a wall and light is floor, or each grey is a number. A legend may name colours.

mod decode;
mod gates;
mod greys;
mod mask;
mod maze;
mod outline;
mod palette;
pub mod ros;
mod scale;
mod threshold;

use gridwalk::{Error, Map, Remedy, Result, Rules, Symbol};

use crate::limits::Room;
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
    /// Whether an animation is read by its first frame.
    pub first_frame: bool,
    pub room: Room,
}

pub fn read(file: (&[u8], Encoding), settings: Settings, legend: &Legend, rules: Option<&Rules>) -> Result<Level> {
    let Settings { cell_size, threshold, shades, first_frame, room } = settings;
    let (palette, size) = (Palette::new(legend, shades), cell_size.unwrap_or(1));
    let mut greys = Greys::decode(file, decode::grey, &palette, size, room)?;
    if greys.is_animated && !first_frame {
        let error = Error::new("this GIF is animated, so any of its frames could be the map");
        return Err(error.with_remedy("save that frame as PNG, or take the first as level 1", Remedy::Level));
    }
    // Numbers up to 255 in a file of 16 bits were meant as they are, and are not all black.
    if let Some((numbers, _)) = greys.deep.take_if(|(numbers, _)| numbers.iter().all(|&number| number < 256)) {
        greys.pixels = numbers.into_iter().map(|number| number as u8).collect();
    }
    let has_walls = !shades || legend.ranked_names().any(|(name, _)| is_tone(name));
    let (threshold, note) = match threshold {
        None if has_walls => guess(&greys, size.max(1))?,
        given => (given.unwrap_or(0), None),
    };
    scale::check(&greys, size, |grey| grey < threshold)?;
    let deep = greys.deep.as_ref().filter(|_| shades);
    let white = deep.map_or(255, |&(_, white)| white);
    let is_number = |word: &str| word.parse::<u16>().is_ok_and(|grey| grey <= white && grey.to_string() == word);
    let words = if shades { format!("dark, light, 0 to {white}") } else { "dark, light".to_owned() };
    palette.check(&greys, |word| is_tone(word) || (shades && is_number(word)), &words, file)?;
    let symbol = |grey: u16| {
        let is_dark = decode::narrow(grey, white) < threshold;
        let plain = match is_dark {
            true if !shades || settings.threshold.is_some() => WALL,
            _ if shades => Symbol::number(grey.into()),
            _ => FLOOR,
        };
        palette.symbol(&[if is_dark { "dark" } else { "light" }, &grey.to_string()], plain)
    };
    let map = match deep {
        Some((numbers, _)) => paint(&greys, size, numbers, symbol),
        None => paint(&greys, size, &greys.pixels, symbol),
    };
    drop(greys);
    let mut level = Level { notes: Vec::from_iter(note), ..Level::with_legend(None, Ok(map?), legend, rules) };
    if !shades {
        let [dark, light] = [("dark", WALL), ("light", FLOOR)].map(|(word, plain)| palette.symbol(&[word], plain)(0));
        gates::find(&mut level, if light == WALL { WALL } else { dark }, rules, room)?;
    }
    Ok(level)
}

fn is_tone(name: &str) -> bool {
    matches!(name, "dark" | "light")
}

/// A threshold, with a note if it is in doubt. It is not where the legend names the colours that it would decide.
fn guess(greys: &Greys, size: usize) -> Result<(u8, Option<Error>)> {
    let threshold::Choice { threshold, doubtful } = threshold::choose(greys)?;
    let is_doubtful = |(at, rank): (usize, u16)| rank == 0 && doubtful.contains(&greys.pixels[at]);
    if threshold == threshold::MID_GREY && (doubtful.is_empty() || !greys.cells(size).any(is_doubtful)) {
        return Ok((threshold, None));
    }
    let note = Error::new(format!("this picture is not black and white; greys below {threshold} are taken for walls"));
    let help = "if that loses walls or shuts corridors, set the grey yourself";
    Ok((threshold, Some(note.with_remedy(help, Remedy::Threshold))))
}

/// `symbol` gives, for the number of a pixel, the symbol of a cell by the rank of its colour.
fn paint<T: Copy + Into<u16>, S: Fn(u16) -> Symbol>(
    greys: &Greys,
    size: usize,
    numbers: &[T],
    symbol: impl Fn(u16) -> S,
) -> Result<Map> {
    let most = numbers.iter().map(|&number| number.into()).max().unwrap_or(0);
    let (symbols, mut cells) = (Vec::from_iter((0..=most).map(symbol)), greys.cells(size));
    let next = |_| cells.next().map_or(WALL, |(at, rank)| symbols[usize::from(numbers[at].into())](rank));
    Map::from_fn(greys.height / size, greys.width / size, next)
}
