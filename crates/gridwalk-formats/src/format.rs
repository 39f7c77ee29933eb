//! Telling a file's format from its first bytes, or else from its extension.

use std::path::Path;

use crate::picture::Encoding;

pub const SNIFFED_BYTES: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    /// From Tiled.
    Xml,
    /// A Sokoban pack in XML.
    Slc,
    /// An object, from Tiled or LDtk. A JSON list is a text map.
    Json,
    Npy,
    Picture(Encoding),
    /// The YAML of a ROS map.
    Ros,
}

impl Format {
    pub fn of(bytes: &[u8], path: Option<&Path>) -> Format {
        Format::of_content(bytes).or_else(|| Format::of_extension(path?)).unwrap_or(Format::Text)
    }

    /// About the memory that the file and its parsing take. Pictures and layers of tiles ask for their own.
    pub fn bytes_to_parse(self, bytes: &[u8]) -> usize {
        let count = |mark: u8| memchr::memchr_iter(mark, bytes).count() as u64;
        let parsed = match self {
            Format::Text | Format::Ros => bytes.len() as u64 + 64 * count(b'\n'),
            Format::Xml | Format::Slc => bytes.len() as u64 + 4 * count(b',') + 128 * (count(b'<') + count(b'=')),
            Format::Json => 8 * count(b',') + 32 * count(b'{'),
            Format::Npy | Format::Picture(_) => 0,
        };
        usize::try_from(bytes.len() as u64 + parsed).unwrap_or(usize::MAX)
    }

    fn of_content(bytes: &[u8]) -> Option<Format> {
        if bytes.starts_with(b"\x93NUMPY") {
            return Some(Format::Npy);
        } else if let Some(encoding) = Encoding::of(bytes) {
            return Some(Format::Picture(encoding));
        }
        // Keeping visible ASCII alone makes UTF-16 and byte order marks look like plain UTF-8.
        let head = bytes.iter().take(SNIFFED_BYTES).filter(|byte| byte.is_ascii_graphic() && **byte != b'\'');
        let head: String = head.map(|&byte| char::from(byte)).collect();
        let has_key = |key: &str| head.contains(&format!("{key}:")) || head.contains(&format!("{key}\":"));
        let xml_starts = ["<?xml", "<!--", "<!DOCTYPE", "<map", "<tileset", "<template", "<svg", "<SokobanLevels"];
        if xml_starts.iter().any(|start| head.starts_with(start)) {
            return Some(if head.contains("<SokobanLevels") { Format::Slc } else { Format::Xml });
        } else if has_key("image") && (has_key("_thresh") || (has_key("resolution") && !head.starts_with("{\""))) {
            return Some(Format::Ros);
        }
        // `{"S.", ".G"}` is a list as C writes one; only a key makes an object.
        let after_key = head.strip_prefix("{\"")?.split('"').nth(1)?;
        after_key.starts_with(':').then_some(Format::Json)
    }

    fn of_extension(path: &Path) -> Option<Format> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "tmx" => Some(Format::Xml),
            "tmj" | "ldtk" | "ldtkl" => Some(Format::Json),
            "npy" => Some(Format::Npy),
            "png" => Some(Format::Picture(Encoding::Png)),
            "jpg" | "jpeg" => Some(Format::Picture(Encoding::Jpeg)),
            "gif" => Some(Format::Picture(Encoding::Gif)),
            "pgm" | "pbm" | "ppm" => Some(Format::Picture(Encoding::Netpbm)),
            _ => None,
        }
    }
}
