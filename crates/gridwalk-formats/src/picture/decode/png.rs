//! PNG, without holding the whole picture where that can be avoided.

use std::io::Cursor;

use gridwalk::{Error, Result};
use png::{BitDepth, Decoder, DecodingError, Transformations};

use super::{CUT_SHORT, Sink, check_size, colour, scaled_row};
use crate::limits::{self, Allowance};

pub fn decode(bytes: &[u8], sink: &mut impl Sink) -> Result<()> {
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::EXPAND);
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info().map_err(broken)?;
    let (width, height) = (header.width as usize, header.height as usize);
    check_size(width, height, limits::PIXELS)?;
    let mut reader = decoder.read_info().map_err(broken)?;
    if reader.info().frame_control.is_some_and(|frame| (frame.width, frame.height) != reader.info().size()) {
        return Err(super::broken("PNG", "its first frame is smaller than the picture"));
    }
    let (channels, is_deep) =
        (reader.output_color_type().0.samples(), reader.output_color_type().1 == BitDepth::Sixteen);
    let whole = if reader.info().interlaced { channels << usize::from(is_deep) } else { 0 };
    sink.afford(width * height, whole + 2 * usize::from(is_deep))?;
    let mut add_row = |row: &[u8]| match is_deep {
        true => scaled_row(
            sink,
            &Vec::from_iter(row.as_chunks().0.iter().copied().map(u16::from_be_bytes)),
            channels,
            u16::MAX,
        ),
        false => sink.row(&Vec::from_iter(row.chunks_exact(channels).map(colour))),
    };
    if reader.info().interlaced {
        let length = reader.output_buffer_size().unwrap_or(usize::MAX);
        Allowance::new(limits::INTERLACED_BYTES, "bytes in an interlaced picture").spend(length)?;
        let mut pixels = vec![0; length];
        let frame = reader.next_frame(&mut pixels).map_err(broken)?;
        pixels.chunks_exact(frame.line_size).for_each(add_row);
    } else {
        for _ in 0..height {
            add_row(reader.next_row().map_err(broken)?.ok_or_else(|| super::broken("PNG", CUT_SHORT))?.data());
        }
    }
    Ok(())
}

fn broken(fault: DecodingError) -> Error {
    match fault {
        DecodingError::IoError(_) => super::broken("PNG", CUT_SHORT),
        other => super::broken("PNG", other),
    }
}
