//! A map in any format that the command reads, with the options for reading it.

use std::path::Path;

use gridwalk::{Error, Rules};
use gridwalk_formats::{Legend, Level, Reader};
use serde::Deserialize;
use serde_json::Value;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::Result;
use crate::rules::RulesSource;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Settings {
    name: Option<String>,
    /// The text of a legend file, and entries that win over it.
    legend_file: Option<String>,
    legend: Vec<String>,
    format: Option<String>,
    level: Option<String>,
    cell_size: Option<usize>,
    threshold: Option<u8>,
    shades: bool,
}

#[wasm_bindgen]
pub struct Source {
    bytes: Vec<u8>,
    name: Option<String>,
    reader: Reader,
    rules: RulesSource,
}

#[wasm_bindgen]
impl Source {
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: Vec<u8>, json: &str) -> Result<Source> {
        let settings: Settings = serde_json::from_str(json)?;
        let read = |text: String| Legend::read(text.as_bytes()).map_err(|error| error.in_file("legend"));
        let legend = settings.legend_file.map(read).transpose()?.unwrap_or_default();
        let legend = settings.legend.iter().try_fold(legend, |legend, entry| legend.with_entry(entry))?;
        let format = settings.format.as_deref().map(str::parse).transpose()?.unwrap_or_default();
        let reader = settings.level.into_iter().fold(Reader::new().legend(legend).format(format), Reader::level);
        let reader = settings.cell_size.into_iter().fold(reader, Reader::cell_size);
        let reader = settings.threshold.into_iter().fold(reader, Reader::threshold);
        let reader = if settings.shades { reader.shades() } else { reader };
        Ok(Source { bytes, name: settings.name, reader, rules: serde_json::from_str(json)? })
    }

    pub fn link(&mut self, name: &str, bytes: &[u8]) {
        self.reader = std::mem::take(&mut self.reader).linked_file(name, bytes);
    }

    #[wasm_bindgen(js_name = defaultRules)]
    pub fn default_rules(&self) -> String {
        self.reader.default_rules(&self.bytes, self.path()).to_owned()
    }

    /// The name of each level, or `null` for a file's only one.
    #[wasm_bindgen(js_name = levelNames)]
    pub fn level_names(&self) -> Result<String> {
        Ok(self.levels()?.0.into_iter().map(|level| level.name).collect::<Value>().to_string())
    }
}

impl Source {
    /// The one level, and the rules that it is played under.
    pub(crate) fn level(&self) -> gridwalk::Result<(Level, Rules)> {
        let (levels, rules) = self.levels()?;
        let level = Level::only(levels).map_err(|error| self.named(error))?;
        level.map.as_ref().map_err(|error| self.named(error.clone()))?;
        let rules = level.fitted(&rules).map_err(|error| self.named(error))?.into_owned();
        Ok((level, rules))
    }

    fn levels(&self) -> gridwalk::Result<(Vec<Level>, Rules)> {
        let rules = self.rules.read(|| self.reader.default_rules(&self.bytes, self.path()))?;
        Ok((self.reader.read(&self.bytes, self.path(), Some(&rules)).map_err(|error| self.named(error))?, rules))
    }

    fn path(&self) -> Option<&Path> {
        self.name.as_deref().map(Path::new)
    }

    fn named(&self, error: Error) -> Error {
        self.name.iter().fold(error, Error::in_file)
    }
}
