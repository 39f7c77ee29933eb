//! Maps in any format that the command reads.

use std::borrow::Cow;
use std::path::PathBuf;

use gridwalk::{Error, Symbol};
use gridwalk_formats::Legend;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyBytes;

use crate::arguments;
use crate::convert::Result;
use crate::level::Level;
use crate::map::Token;
use crate::rules::Rules;

#[pyfunction]
pub fn read_file(py: Python<'_>, path: PathBuf, limit: u64) -> Result<Bound<'_, PyBytes>> {
    let bytes =
        py.detach(|| gridwalk_files::read(Some(&path), limit)).map_err(|error| error.in_file(path.display()))?;
    Ok(PyBytes::new(py, &bytes))
}

/// Counts a file as read, so that no picture replaces it.
#[pyfunction]
pub fn protect_file(path: PathBuf) {
    gridwalk_files::protect(&path);
}

#[derive(FromPyObject)]
pub enum LegendSource {
    File(PyBackedBytes, String),
    Entries(Vec<(String, Token)>),
}

impl LegendSource {
    fn legend(self) -> gridwalk::Result<Legend> {
        match self {
            LegendSource::File(bytes, name) => Legend::read(&bytes).map_err(|error| error.in_file(name)),
            LegendSource::Entries(entries) => {
                entries.into_iter().try_fold(Legend::new(), |legend, entry| match entry {
                    (name, Token::Char(c)) => legend.with(&name, c),
                    (name, Token::Number(number)) => legend.with(&name, Symbol::number(number)),
                })
            }
        }
    }
}

#[pyclass(frozen, module = "gridwalk._native")]
pub struct Reader(gridwalk_formats::Reader);

#[pymethods]
impl Reader {
    #[new]
    fn new(
        legend: LegendSource,
        format: Option<&str>,
        level: Option<String>,
        cell_size: Option<usize>,
        threshold: Option<u8>,
        shades: bool,
    ) -> Result<Reader> {
        let reader = gridwalk_formats::Reader::new().legend(legend.legend()?);
        let reader = reader.format(format.map(str::parse).transpose()?.unwrap_or_default());
        let reader = level.into_iter().fold(reader, |reader, name| reader.level(name));
        let reader = threshold.into_iter().fold(reader, |reader, grey| reader.threshold(grey));
        let reader = if shades { reader.shades() } else { reader };
        Ok(Reader(cell_size.into_iter().fold(reader, |reader, pixels| reader.cell_size(pixels))))
    }

    fn default_rules(&self, content: &[u8], path: Option<PathBuf>) -> &'static str {
        self.0.default_rules(content, path.as_deref())
    }

    /// The level, the warnings about it, and the rules if the file has changed them.
    fn read(
        &self,
        py: Python,
        content: &[u8],
        path: Option<PathBuf>,
        rules: &Rules,
    ) -> Result<(Level, Vec<String>, Option<Rules>)> {
        let file = path.as_ref().map(|path| path.display().to_string());
        let levels = py.detach(|| self.0.read(content, path.as_deref(), Some(&rules.0)));
        let level = levels.and_then(|levels| match gridwalk_formats::Level::may_be_floors(&levels, &rules.0) {
            true => gridwalk_formats::Level::only(levels).map_err(arguments::or_floors),
            false => gridwalk_formats::Level::only(levels),
        });
        let named = |error| file.iter().fold(error, Error::in_file);
        let level = level.map_err(named)?;
        let warnings = level.notes.iter().map(|note| named(arguments::named_in(note)).to_string()).collect();
        let fitted = match level.fitted(&rules.0).map_err(named)? {
            Cow::Borrowed(_) => None,
            Cow::Owned(rules) => Some(Rules(rules)),
        };
        Ok((Level::new(py, level, file)?, warnings, fitted))
    }
}
