//! The one reader of text maps.
//!
//! `pack` parts the text into levels and tells their titles from their rows. A level is then a `list`, or lines
//! whose form `layout` finds: `rows` that are packed or separated, a `sheet` with blank cells, `drawn` with spaces, or a
//! `lattice` of posts and bars. Floors are such levels, which `stack` joins. Packs for rules with boxes go to `sokoban`.

mod alphabet;
mod cell;
mod drawn;
mod header;
mod labels;
mod lattice;
mod layout;
mod lines;
mod list;
mod numbers;
mod pack;
mod quick;
mod row;
mod rows;
mod sheet;
mod sokoban;
mod stack;

use std::ops::Range;

use alphabet::Alphabet;
use pack::Read;
use row::Splitter;
pub(super) use rows::block;

use super::Map;
use crate::{Content, Error, Par, Remedy, Result, Rules, Symbol, decode_text};

/// Bytes of the text being read.
type Span = Range<usize>;

/// What was guessed, where a text could mean two things.
type Notes = Vec<Error>;

/// The hint that a legend can decide what `from` is.
fn legend(from: &str, to: char) -> Remedy {
    Remedy::Legend(vec![(from.to_owned(), to.to_string())])
}

/// Reads text maps as [`Map::read`] does, and also packs of levels and maps in another alphabet.
///
/// ```
/// use gridwalk::TextReader;
///
/// let levels = TextReader::new(None).legend("X", '#').read(b"; One\nS.X\n..G\n\n; Two\nSX\n.G")?;
/// assert_eq!(levels[1].title.as_deref(), Some("Two"));
/// assert_eq!(levels[1].map.clone()?.to_string(), "S#\n.G\n");
/// # Ok::<(), gridwalk::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct TextReader<'a> {
    alphabet: Alphabet<'a>,
}

/// One of the maps in a text.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TextLevel {
    /// What a title or a comment beside it calls it.
    pub title: Option<String>,
    /// The map, or why this level cannot be read.
    pub map: Result<Map>,
    /// What was guessed, where the text could mean two things. Show these to the user as warnings.
    pub notes: Vec<Error>,
    /// What a comment such as `; par 20` says that it should cost.
    pub par: Option<Par>,
    /// The parameters that comments such as `; set K=3` give it, for [`Rules::with_default`].
    pub settings: Vec<(String, String)>,
}

impl TextLevel {
    fn new(title: Option<String>, map: Result<Map>) -> TextLevel {
        TextLevel { title, map, notes: Notes::new(), par: None, settings: Vec::new() }
    }
}

impl<'a> TextReader<'a> {
    /// `rules` tell which characters are tiles and which symbols mark a start. Without them any symbol passes.
    pub fn new(rules: Option<&'a Rules>) -> Self {
        TextReader { alphabet: Alphabet::new(rules) }
    }

    /// Reads `from` as `to`. It is a character, a number, or a word that fills a cell of a separated row or a list.
    /// All entries apply at once, so two can swap their symbols.
    pub fn legend(mut self, from: &str, to: impl Into<Symbol>) -> Self {
        self.alphabet.add(from, to.into());
        self
    }

    /// The levels of a text: at least one. A level that is at fault does not hide the others.
    ///
    /// # Errors
    /// If the bytes are not text, or hold more levels or cells than the [`limits`](crate::limits) allow.
    pub fn read(&self, bytes: &[u8]) -> Result<Vec<TextLevel>> {
        let text = decode_text(bytes)?;
        let mut levels = levels_of(&text, &self.alphabet)?;
        if self.alphabet.may_fall_back_on_spaces()
            && levels.iter().any(|read| read.level.map.is_err())
            && let Some(rules) = self.alphabet.rules.and_then(Rules::guessing_spaces)
        {
            levels = levels_of(&text, &self.alphabet.guessing_under(&rules))?;
            // The rules that the maps will be played under know no space.
            let dotted = |content: Content| if content == ' '.into() { '.'.into() } else { content };
            for map in levels.iter_mut().flat_map(|read| &mut read.level.map) {
                *map = map.clone().changed(dotted);
            }
        }
        Ok(self.with_last_notes(levels))
    }

    /// Applies the legend to a map that came by another way, such as an array. For `gridwalk-formats`; not a stable API.
    #[doc(hidden)]
    pub fn translate(&self, map: Map) -> TextLevel {
        let (map, used) = self.alphabet.apply(map);
        let level = TextLevel::new(None, Ok(map));
        self.with_last_notes(vec![Read { level, used }]).remove(0)
    }

    fn with_last_notes(&self, mut levels: Vec<Read>) -> Vec<TextLevel> {
        if levels.iter().all(|read| read.level.map.is_ok()) {
            let unused = self.alphabet.unused(levels.iter().map(|read| &read.used));
            levels[0].level.notes.extend(unused);
        }
        let finish = |Read { mut level, .. }| {
            if level.map.as_ref().is_ok_and(|map| map.contents().any(Content::is_least)) {
                let note = Error::new("numbers smaller than 0.000000001, other than 0, count as that much");
                level.notes.push(note.with_help("multiply the weights by a power of ten to keep them apart"));
            }
            level
        };
        levels.into_iter().map(finish).collect()
    }

    /// Whether a text has the header of a Moving AI `.map`, wherever [`TextReader::read`] would find one.
    /// For `gridwalk-formats`; not a stable API.
    #[doc(hidden)]
    pub fn is_moving_ai(bytes: &[u8]) -> bool {
        header::is_moving_ai(bytes)
    }
}

fn levels_of(text: &str, alphabet: &Alphabet) -> Result<Vec<Read>> {
    let splitter = Splitter::new(text, alphabet);
    let body = header::inside_fence(&splitter);
    sokoban::levels(&splitter, body.clone()).unwrap_or_else(|| pack::levels(&splitter, body))
}
