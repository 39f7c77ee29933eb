//! Telling a Sokoban pack from other text.

use std::path::Path;

/// Notes may stand above the first board.
const SNIFFED_BYTES: usize = 1 << 14;

/// By the extension, or else by walled rows that hold a player and a box.
pub fn is_pack(bytes: &[u8], path: Option<&Path>) -> bool {
    let extension = path.and_then(Path::extension);
    if extension.is_some_and(|extension| ["xsb", "sok"].iter().any(|known| extension.eq_ignore_ascii_case(known))) {
        return true;
    }
    let head = &bytes[..bytes.len().min(SNIFFED_BYTES)];
    let is_row = |line: &&[u8]| line.contains(&b'#') && line.iter().all(|byte| b"#@+$*. -_\0".contains(byte));
    let has = |marks: &[u8]| {
        let mut rows = head.split(|byte| b"\n\r".contains(byte)).filter(is_row);
        marks.iter().any(|mark| head.contains(mark)) && rows.any(|row| marks.iter().any(|mark| row.contains(mark)))
    };
    // `@`, `*` and dots alone are as likely to be somebody who flees a fire.
    has(b"@+") && (has(b"$") || has(b"*") && has(b" -_"))
}
