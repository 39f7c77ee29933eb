//! The pixels of a picture, a row at a time, whatever its encoding.

mod gif;
mod jpeg;
mod netpbm;
mod png;

use std::fmt::Display;

use gridwalk::{Error, Result};

use crate::limits;
use crate::names::printable;

/// Red, green, blue and opacity.
pub type Colour = [u8; 4];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Png,
    Jpeg,
    Gif,
    Netpbm,
}

/// Takes a picture's size, once that is known to be within the limits, and then exactly its rows from the top.
pub trait Sink {
    fn begin(&mut self, width: usize, height: usize);
    fn row(&mut self, pixels: &[Colour]);
    fn note(&mut self, _note: Error) {}
}

impl Encoding {
    pub fn of(bytes: &[u8]) -> Option<Encoding> {
        match bytes {
            [0x89, b'P', b'N', b'G', ..] => Some(Encoding::Png),
            [0xFF, 0xD8, 0xFF, ..] => Some(Encoding::Jpeg),
            [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Some(Encoding::Gif),
            _ => netpbm::has_header(bytes).then_some(Encoding::Netpbm),
        }
    }

    pub fn decode(self, bytes: &[u8], sink: &mut impl Sink) -> Result<()> {
        match self {
            Encoding::Png => png::decode(bytes, sink),
            Encoding::Jpeg => jpeg::decode(bytes, sink),
            Encoding::Gif => gif::decode(bytes, sink),
            Encoding::Netpbm => netpbm::decode(bytes, sink),
        }
    }
}

const CUT_SHORT: &str = "the file ends too soon";

fn broken(format: &str, cause: impl Display) -> Error {
    Error::new(format!("this {format} cannot be read: {}", printable(cause.to_string().trim())))
}

/// `most` is the limit on pixels for the encoding.
fn check_size(width: usize, height: usize, most: usize) -> Result<()> {
    let fault = if width.saturating_mul(height) > most {
        format!("is past the limit of {most} pixels")
    } else if width.max(height) > limits::PIXELS_A_SIDE {
        format!("is past the limit of {} pixels a side", limits::PIXELS_A_SIDE)
    } else if width.min(height) == 0 {
        "has no pixels".to_owned()
    } else {
        return Ok(());
    };
    Err(Error::new(format!("a picture {width} wide and {height} high {fault}")))
}

/// From one to four channels. All clear pixels are alike.
fn colour(pixel: &[u8]) -> Colour {
    match *pixel {
        [_, 0] | [_, _, _, 0] => [0; 4],
        [grey, opacity] => [grey, grey, grey, opacity],
        [red, green, blue] => [red, green, blue, 255],
        [red, green, blue, opacity] => [red, green, blue, opacity],
        _ => [pixel[0], pixel[0], pixel[0], 255],
    }
}

/// The brightness of the colour, laid on white.
pub fn grey(colour: Colour) -> u8 {
    let [red, green, blue, opacity] = colour.map(u32::from);
    let darkness = (255_000 - (299 * red + 587 * green + 114 * blue)) * opacity;
    ((255 * 255_000 + 127_500 - darkness) / 255_000) as u8
}
