//! Binary files that people take for ones that gridwalk reads.
//!
//! Each comes with advice on what to save instead, which a crate such as `infer` does not give.

const AS_CSV: &str = "save the sheet as CSV";
const AS_PNG: &str = "save it as PNG";
const AS_TEXT: &str = "save it as plain text";
const AS_ARRAY: &str = "save the array as CSV, or with numpy.save";
const UNPACKED: &str = "unpack it first";

/// What the file is, and what to do with it, if its first bytes show a kind that is not read.
pub fn binary_kind(bytes: &[u8]) -> Option<(&'static str, &'static str)> {
    Some(match bytes {
        [b'P', b'K', 3, 4, ..] => zipped(bytes),
        [0xD0, 0xCF, 0x11, 0xE0, ..] => {
            ("an old Office file (.xls or .doc)", "save a sheet as CSV, or a document as plain text")
        }
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => ("a WebP picture", AS_PNG),
        [b'I', b'I', 42 | 43, 0, ..] | [b'M', b'M', 0, 42 | 43, ..] => ("a TIFF picture", AS_PNG),
        [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..] => ("a BMP picture", AS_PNG),
        [0, 0, _, _, b'f', b't', b'y', b'p', b'a', b'v', b'i', ..] => ("an AVIF picture", AS_PNG),
        [0, 0, _, _, b'f', b't', b'y', b'p', b'h' | b'm', b'e' | b'i', ..] => ("a HEIC picture", AS_PNG),
        [0xFF, 0x0A, ..] | [0, 0, 0, 12, b'J', b'X', b'L', ..] => ("a JPEG XL picture", AS_PNG),
        [0, 0, 0, 12, b'j', b'P', ..] => ("a JPEG 2000 picture", AS_PNG),
        [0, 0, 1, 0, _, 0, ..] => ("a Windows icon", AS_PNG),
        [b'q', b'o', b'i', b'f', 0, ..] => ("a QOI picture", AS_PNG),
        [b'8', b'B', b'P', b'S', 0, ..] => ("a Photoshop file", AS_PNG),
        [_, _, _, 0, 0xE0, 0xA5, ..] => ("an Aseprite file", AS_PNG),
        [0x89, b'H', b'D', b'F', ..] => ("an HDF5 file", AS_ARRAY),
        [b'P', b'A', b'R', b'1', 0x15, ..] => ("a Parquet table", AS_ARRAY),
        [0x80, 2 | 3, 0..=0x7F, .., b'.'] | [0x80, 4 | 5, 0x95, ..] => ("a Python pickle", AS_ARRAY),
        [0x1F, 0x8B, ..] => ("a gzip archive", UNPACKED),
        [0x28, 0xB5, 0x2F, 0xFD, ..] => ("a zstd archive", UNPACKED),
        [0xFD, b'7', b'z', b'X', b'Z', ..] => ("an xz archive", UNPACKED),
        [b'7', b'z', 0xBC, 0xAF, ..] => ("a 7-Zip archive", UNPACKED),
        [b'R', b'a', b'r', b'!', 0x1A, ..] => ("a RAR archive", UNPACKED),
        [b'B', b'Z', b'h', _, b'1', b'A', b'Y', b'&', ..] => ("a bzip2 archive", UNPACKED),
        _ if bytes.starts_with(b"%PDF-") => ("a PDF document", "save the page as PNG"),
        _ if bytes.starts_with(b"gimp xcf ") => ("a GIMP file", "export it as PNG"),
        _ if bytes.starts_with(b"MATLAB 5.0 ") || bytes.starts_with(b"MATLAB 7.3 ") => ("a MATLAB file", AS_ARRAY),
        _ if bytes.starts_with(b"SQLite format 3\0") => ("an SQLite database", "export the table as CSV"),
        _ if bytes.starts_with(br"{\rtf1") => ("an RTF document", AS_TEXT),
        _ => return None,
    })
}

/// Many kinds are zip archives, which end with a list of the names in them.
fn zipped(bytes: &[u8]) -> (&'static str, &'static str) {
    let ends = [&bytes[..bytes.len().min(256)], &bytes[bytes.len().saturating_sub(1 << 16)..]];
    let kinds = [
        ("xl/workbook", "an Excel workbook (.xlsx)", AS_CSV),
        ("opendocument.spreadsheet", "an OpenDocument spreadsheet (.ods)", AS_CSV),
        ("Index/Document.iwa", "a Numbers or Pages file", "export a sheet as CSV, or a document as plain text"),
        ("word/document", "a Word document (.docx)", AS_TEXT),
        ("opendocument.text", "an OpenDocument text (.odt)", AS_TEXT),
        ("mergedimage.png", "a Krita or OpenRaster picture", AS_PNG),
        (".npy", "a numpy archive (.npz)", "save the one array with numpy.save"),
    ];
    let holds = |name: &str| ends.iter().any(|part| memchr::memmem::find(part, name.as_bytes()).is_some());
    kinds.iter().find(|(name, ..)| holds(name)).map_or(("a zip archive", UNPACKED), |&(_, what, advice)| (what, advice))
}
