//! What the user says of a text that has two readings.

use std::str::FromStr;

use gridwalk_text::quote;

use crate::{Error, Result};

/// Decides how a text that has two readings is read. It is parsed from up to three words, with commas between them.
///
/// - `packed`, `spaced` or `csv`: each character is a cell, or spaces separate cells, or commas, semicolons or tabs do.
/// - `header`, `labels` or `no-header`: the first line is no row, or nor is the first column cells, or it is a row.
/// - `one-map` or `pack`: whether empty lines and comments part levels.
///
/// ```
/// use gridwalk::TextReader;
///
/// let reader = TextReader::new(None);
/// assert!(reader.read(b"S   G")?[0].map.is_err());
/// assert_eq!(reader.format("packed".parse()?).read(b"S   G")?[0].map.clone()?.cols(), 5);
/// # Ok::<(), gridwalk::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TextFormat {
    pub(super) cells: Option<Cells>,
    pub(super) top: Option<Top>,
    pub(super) is_pack: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cells {
    Packed,
    Spaced,
    Csv,
}

/// What a level's first line is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Top {
    Row,
    Header,
    /// Headings, over rows that begin with a label.
    Labels,
}

const WORDS: [&str; 8] = ["packed", "spaced", "csv", "header", "labels", "no-header", "one-map", "pack"];

impl FromStr for TextFormat {
    type Err = Error;

    fn from_str(text: &str) -> Result<TextFormat> {
        let mut format = TextFormat::default();
        for word in text.split(',').map(str::trim) {
            let is_answered = match word.to_lowercase().as_str() {
                "packed" => format.cells.replace(Cells::Packed).is_some(),
                "spaced" => format.cells.replace(Cells::Spaced).is_some(),
                "csv" => format.cells.replace(Cells::Csv).is_some(),
                "header" => format.top.replace(Top::Header).is_some(),
                "labels" => format.top.replace(Top::Labels).is_some(),
                "no-header" => format.top.replace(Top::Row).is_some(),
                "one-map" => format.is_pack.replace(false).is_some(),
                "pack" => format.is_pack.replace(true).is_some(),
                _ => return Err(Error::new(format!("there is no format {}", quote(word))).with_suggestion(word, WORDS)),
            };
            if is_answered {
                return Err(Error::new(format!("the format {} clashes with a word before it", quote(word))));
            }
        }
        Ok(format)
    }
}
