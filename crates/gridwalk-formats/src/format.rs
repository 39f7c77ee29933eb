//! Telling a file's format from its first bytes, or else from its extension.

use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    Xml,
    /// An object, from Tiled or LDtk. A JSON list is a text map.
    Json,
    Npy,
    Png,
    OtherPicture(&'static str),
}

impl Format {
    pub fn of(bytes: &[u8], path: Option<&Path>) -> Format {
        Format::of_content(bytes).or_else(|| Format::of_extension(path?)).unwrap_or(Format::Text)
    }

    fn of_content(bytes: &[u8]) -> Option<Format> {
        match bytes {
            [0x93, b'N', b'U', b'M', b'P', b'Y', ..] => return Some(Format::Npy),
            [0x89, b'P', b'N', b'G', ..] => return Some(Format::Png),
            [0xFF, 0xD8, 0xFF, ..] => return Some(Format::OtherPicture("JPEG")),
            [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => return Some(Format::OtherPicture("GIF")),
            [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..] => return Some(Format::OtherPicture("BMP")),
            _ => {}
        }
        // Keeping visible ASCII alone makes UTF-16 and byte order marks look like plain UTF-8.
        let mut visible = bytes.iter().take(1024).copied().filter(u8::is_ascii_graphic).peekable();
        visible.peek().filter(|first| matches!(first, b'<' | b'{'))?;
        let head: Vec<u8> = visible.collect();
        let xml_starts = ["<?xml", "<!--", "<!DOCTYPE", "<map", "<tileset", "<template"];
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
            "png" => Some(Format::Png),
            _ => None,
        }
    }
}
