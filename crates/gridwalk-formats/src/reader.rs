//! From a file's bytes to its levels, whatever the format.

use std::borrow::Cow;
use std::path::Path;

use gridwalk::{Error, Map, Result, Rules, TextReader, decode_text};

use crate::format::Format;
use crate::json::Document;
use crate::text::Text;
use crate::{Legend, Level, ldtk, limits, npy, picture, tiled};

/// Reads maps in any format. One reader serves many files.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Reader {
    legend: Legend,
    level: Option<String>,
    cell_size: Option<usize>,
}

impl Reader {
    /// A reader with no legend, which is enough for text and for black-and-white pictures.
    pub fn new() -> Reader {
        Reader::default()
    }

    /// Sets the symbols of layers, tiles, objects and colours, or of the characters and numbers of a text or an array.
    pub fn legend(self, legend: Legend) -> Reader {
        Reader { legend, ..self }
    }

    /// Reads only one level of a pack or an LDtk project: the one with this name, or this number from 1.
    pub fn level(self, name: impl Into<String>) -> Reader {
        Reader { level: Some(name.into()), ..self }
    }

    /// Takes a square of this many pixels a side for each cell of a picture.
    pub fn cell_size(self, pixels: usize) -> Reader {
        Reader { cell_size: Some(pixels), ..self }
    }

    /// The name of the built-in rules that suit a file, for a user who has chosen none.
    pub fn default_rules(&self, bytes: &[u8], path: Option<&Path>) -> &'static str {
        match Format::of(bytes, path) {
            Format::Text if TextReader::is_moving_ai(bytes) => {
                // Without these symbols the two files agree, and `octile` is searched faster.
                let differs = !self.legend.entries.is_empty() || b"WSG".iter().any(|symbol| bytes.contains(symbol));
                if differs { "moving-ai" } else { "octile" }
            }
            _ => "maze",
        }
    }

    /// The levels in a file: at least one. A level that is at fault does not hide the others.
    ///
    /// The format is told from the content, or else from the extension of `path`, beside which linked files are looked
    /// for. Text is read as by a [`TextReader`]. `rules` also tell which symbols mark a start or a goal.
    ///
    /// # Errors
    /// If the file as a whole cannot be read, the legend does not fit it, or a setting has no meaning for its format.
    pub fn read(&self, bytes: &[u8], path: Option<&Path>, rules: Option<&Rules>) -> Result<Vec<Level>> {
        let one = |map| vec![Level::with_legend(None, Ok(map), &self.legend, rules)];
        let text = Text { legend: &self.legend, rules, wanted: self.level.as_deref() };
        match Format::of(bytes, path) {
            Format::Text => {
                self.refuse_cell_size("a text map")?;
                text.read(bytes)
            }
            Format::Npy => {
                self.refuse_cell_size("an array")?;
                npy::read(bytes, text)
            }
            Format::Png => {
                self.refuse_level("a picture")?;
                Ok(vec![picture::read(bytes, &self.legend, self.cell_size.unwrap_or(1), rules)?])
            }
            Format::OtherPicture(format) => {
                Err(Error::new(format!("this is a {format} picture")).with_help("save it as PNG"))
            }
            Format::Xml => self.tiled(&self.editor_text(bytes)?, path).map(one),
            Format::Json => {
                let text = self.editor_text(bytes)?;
                let levels = match Document::of(&text)? {
                    Document::TiledMap => return self.tiled(&text, path).map(one),
                    Document::LdtkProject => ldtk::read_project(&text, path, &self.legend, self.level.as_deref())?,
                    Document::LdtkLevel => ldtk::read_level(&text, path, &self.legend, self.level.as_deref())?,
                };
                let level = |(name, map)| Level::with_legend(Some(name), map, &self.legend, rules);
                Ok(levels.into_iter().map(level).collect())
            }
        }
    }

    fn editor_text<'a>(&self, bytes: &'a [u8]) -> Result<Cow<'a, str>> {
        self.refuse_cell_size("a level editor's file")?;
        limits::Allowance::new(limits::FILE_BYTES, "bytes in a level editor's file").spend(bytes.len())?;
        decode_text(bytes)
    }

    fn tiled(&self, text: &str, path: Option<&Path>) -> Result<Map> {
        self.refuse_level("a Tiled map")?;
        tiled::read(text, path, &self.legend)
    }

    fn refuse_level(&self, format: &str) -> Result<()> {
        let error = || Error::new(format!("only text and LDtk files have levels to choose from, and this is {format}"));
        self.level.as_ref().map_or(Ok(()), |_| Err(error()))
    }

    fn refuse_cell_size(&self, format: &str) -> Result<()> {
        self.cell_size.map_or(Ok(()), |_| Err(Error::new(format!("a cell size is for pictures, and this is {format}"))))
    }
}
