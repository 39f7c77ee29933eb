//! Telling a file's format from its first bytes, or else from its extension.

use std::path::Path;

use crate::picture::{Encoding, ros};

pub const SNIFFED_BYTES: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    Xml,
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

    fn of_content(bytes: &[u8]) -> Option<Format> {
        if bytes.starts_with(b"\x93NUMPY") {
            return Some(Format::Npy);
        } else if let Some(encoding) = Encoding::of(bytes) {
            return Some(Format::Picture(encoding));
        } else if gridwalk_text::binary_kind(bytes).is_some() {
            // Whatever its extension says, reading it as text gives the error that names it.
            return Some(Format::Text);
        }
        // Keeping visible ASCII alone makes UTF-16 and byte order marks look like plain UTF-8.
        let start = &bytes[..bytes.len().min(SNIFFED_BYTES)];
        let mut visible = start.iter().copied().filter(u8::is_ascii_graphic).peekable();
        if start.contains(&b':') && visible.peek() != Some(&b'{') && visible.peek() != Some(&b'<') {
            return ros::has_keys(&visible.collect::<Vec<_>>()).then_some(Format::Ros);
        }
        visible.peek().filter(|first| matches!(first, b'<' | b'{'))?;
        let head: Vec<u8> = visible.collect();
        let xml_starts = ["<?xml", "<!--", "<!DOCTYPE", "<map", "<tileset", "<template", "<svg"];
        if xml_starts.iter().any(|start| head.starts_with(start.as_bytes())) {
            return Some(Format::Xml);
        }
        // `{"S.", ".G"}` is a list as C writes one; only a key makes an object.
        let after_key = head.strip_prefix(b"{\"")?.split(|&byte| byte == b'"').nth(1)?;
        after_key.starts_with(b":").then_some(Format::Json)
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
