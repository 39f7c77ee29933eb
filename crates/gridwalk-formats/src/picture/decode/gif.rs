//! The first frame of a GIF.

use gif::{DecodeOptions, DecodingError};
use gridwalk::{Error, Result};

use super::{CUT_SHORT, Colour, Sink, check_size};
use crate::limits;

const CLEAR: Colour = [0; 4];

pub fn decode(bytes: &[u8], sink: &mut impl Sink) -> Result<()> {
    let mut options = DecodeOptions::new();
    options.check_frame_consistency(true);
    let mut decoder = options.read_info(bytes).map_err(broken)?;
    let (width, height) = (usize::from(decoder.width()), usize::from(decoder.height()));
    check_size(width, height, limits::WHOLE_PIXELS)?;
    sink.afford(width * height, 1)?;
    let frame = decoder.next_frame_info().map_err(broken)?.ok_or_else(|| super::broken("GIF", "it has no frame"))?;
    let [left, top, cols, rows] = [frame.left, frame.top, frame.width, frame.height].map(usize::from);
    let (clear, mut indices) = (frame.transparent, vec![0; cols * rows]);
    let mut palette = [CLEAR; 256];
    for (entry, &[red, green, blue]) in palette.iter_mut().zip(decoder.palette().map_err(broken)?.as_chunks().0) {
        *entry = [red, green, blue, 255];
    }
    clear.into_iter().for_each(|index| palette[usize::from(index)] = CLEAR);
    decoder.read_into_buffer(&mut indices).map_err(broken)?;
    let mut colours = vec![CLEAR; width];
    for y in 0..height {
        colours.fill(CLEAR);
        if (top..top + rows).contains(&y) {
            let row = &indices[(y - top) * cols..][..cols];
            colours[left..].iter_mut().zip(row).for_each(|(colour, &index)| *colour = palette[usize::from(index)]);
        }
        sink.row(&colours);
    }
    if matches!(decoder.next_frame_info(), Ok(Some(_))) {
        sink.more_frames();
    }
    Ok(())
}

fn broken(fault: DecodingError) -> Error {
    match fault {
        DecodingError::Io(_) | DecodingError::UnexpectedEof => super::broken("GIF", CUT_SHORT),
        other => super::broken("GIF", other),
    }
}
