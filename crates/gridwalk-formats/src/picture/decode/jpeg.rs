//! JPEG, turned the way that viewers show it.
//!
//! Of Exif only one tag is read, which is not worth a crate.

use gridwalk::Result;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::{CUT_SHORT, Sink, broken, check_size, colour};
use crate::limits;

pub fn decode(bytes: &[u8], sink: &mut impl Sink) -> Result<()> {
    // Unless it is strict, the decoder fills in what is damaged.
    let options = DecoderOptions::default().set_strict_mode(true).jpeg_set_out_colorspace(ColorSpace::RGB);
    let options = options.set_max_width(u16::MAX.into()).set_max_height(u16::MAX.into());
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().map_err(|fault| broken("JPEG", fault))?;
    let (width, height) = decoder.dimensions().unwrap_or_default();
    check_size(width, height, limits::WHOLE_PIXELS)?;
    // A progressive JPEG holds all its coefficients beside its pixels.
    sink.afford(width * height, if decoder.info().is_some_and(|info| info.sof.is_progressive()) { 9 } else { 3 })?;
    let pixels = decoder.decode().map_err(|fault| broken("JPEG", fault))?;
    let channels = decoder.output_colorspace().map_or(3, |space| space.num_components());
    if pixels.len() != width * height * channels {
        return Err(broken("JPEG", CUT_SHORT));
    }
    let turn = decoder.exif().and_then(|exif| orientation(exif)).unwrap_or(1);
    let (is_transposed, from_right, from_bottom) =
        (matches!(turn, 5..=8), matches!(turn, 2 | 3 | 7 | 8), matches!(turn, 3 | 4 | 6 | 7));
    let pixel = |row: usize, col: usize| {
        let (y, x) = if is_transposed { (col, row) } else { (row, col) };
        let (y, x) = (if from_bottom { height - 1 - y } else { y }, if from_right { width - 1 - x } else { x });
        colour(&pixels[(y * width + x) * channels..][..channels])
    };
    let (cols, rows) = if is_transposed { (height, width) } else { (width, height) };
    (0..rows).for_each(|row| sink.row(&Vec::from_iter((0..cols).map(|col| pixel(row, col)))));
    Ok(())
}

/// Exif's number, from 1 to 8, for how the camera was held.
fn orientation(exif: &[u8]) -> Option<usize> {
    const TAG: usize = 0x112;
    let number = |at: usize, length: usize| {
        let (bytes, add) = (exif.get(at..)?.get(..length)?.iter(), |high, &byte| high << 8 | usize::from(byte));
        Some(if exif.starts_with(b"II") { bytes.rfold(0, add) } else { bytes.fold(0, add) })
    };
    let table = number(4, 4)?;
    let mut entries = (0..number(table, 2)?).map(|index| table + 2 + 12 * index);
    number(entries.find(|&entry| number(entry, 2) == Some(TAG))? + 8, 2)
}
