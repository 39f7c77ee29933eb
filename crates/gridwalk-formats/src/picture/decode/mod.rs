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

/// Takes a picture's rows from the top.
pub trait Sink {
    /// Asked first. The decoder holds `held` bytes for each pixel.
    fn afford(&self, _pixels: usize, _held: usize) -> Result<()> {
        Ok(())
    }
    fn row(&mut self, pixels: &[Colour]);
    /// The same row's greys, if they have more than 8 bits.
    fn deep_row(&mut self, _greys: impl Iterator<Item = u16>, _white: u16) {}
    fn more_frames(&mut self) {}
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

/// Hands over a row whose samples run from 0 to `white`.
fn scaled_row(sink: &mut impl Sink, samples: &[u16], channels: usize, white: u16) {
    let bytes = Vec::from_iter(samples.iter().map(|&sample| narrow(sample, white)));
    sink.row(&Vec::from_iter(bytes.chunks(channels).map(colour)));
    let grey = |pixel: &[u16]| match *pixel {
        [_, 0] | [_, _, _, 0] => white,
        [red, green, blue, ..] => {
            ((299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue) + 500) / 1000) as u16
        }
        _ => pixel[0],
    };
    if white > 255 {
        sink.deep_row(samples.chunks(channels).map(grey), white);
    }
}

/// The sample on a scale where white is 255.
pub fn narrow(sample: u16, white: u16) -> u8 {
    ((u32::from(sample) * 255 + u32::from(white) / 2) / u32::from(white)) as u8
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
