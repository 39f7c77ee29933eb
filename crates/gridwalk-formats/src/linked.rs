//! Files that a map links to: tilesets, templates, separate levels and pictures.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Component, Path, PathBuf};

use gridwalk::{Error, Result, decode_text};

use crate::limits::{self, Allowance};
use crate::names::{printable, quote};

pub struct Links {
    folder: Option<PathBuf>,
    bytes: Allowance,
}

impl Links {
    pub fn beside(map: Option<&Path>) -> Links {
        let bytes = Allowance::new(limits::FILE_BYTES, "bytes in linked files");
        Links { folder: map.and_then(Path::parent).map(Path::to_owned), bytes }
    }

    /// Parses the file at `link`, which is relative to the map. Errors name that file.
    pub fn read<T>(&mut self, link: &str, parse: impl FnOnce(&str) -> Result<T>) -> Result<T> {
        self.read_bytes(link, |bytes| parse(&decode_text(bytes)?))
    }

    pub fn read_bytes<T>(&mut self, link: &str, parse: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
        let Some(folder) = &self.folder else {
            let error = Error::new(format!("the linked file {} cannot be found without the map's path", quote(link)));
            return Err(error.with_help("name the map's file instead of passing its contents"));
        };
        let path = folder.join(link.replace('\\', "/"));
        let parsed = self.bytes_of(&path).and_then(|bytes| parse(&bytes));
        parsed.map_err(|error| error.in_file(printable(&path.to_string_lossy())))
    }

    pub fn has(&self, link: &str) -> bool {
        self.folder.as_ref().is_some_and(|folder| folder.join(link).is_file())
    }

    fn bytes_of(&mut self, path: &Path) -> Result<Vec<u8>> {
        let unreadable = |cause| Error::new(format!("cannot be read: {cause}"));
        let facts = fs::metadata(path).map_err(unreadable)?;
        // A pipe or a device might never end.
        if !facts.is_file() {
            return Err(Error::new("this is not an ordinary file"));
        }
        self.bytes.spend(usize::try_from(facts.len()).unwrap_or(usize::MAX))?;
        let mut bytes = Vec::new();
        File::open(path).and_then(|file| file.take(facts.len()).read_to_end(&mut bytes)).map_err(unreadable)?;
        Ok(bytes)
    }
}

/// Where `link` leads from the file at `from`, in one spelling, so that two links to a file can be compared.
pub fn resolve(from: &str, link: &str) -> String {
    let (from, link) = (from.replace('\\', "/"), link.replace('\\', "/"));
    let whole = Path::new(&from).with_file_name(link);
    let mut parts: Vec<Component> = Vec::new();
    for part in whole.components() {
        match (part, parts.last()) {
            (Component::CurDir, _) => {}
            (Component::ParentDir, Some(Component::Normal(_))) => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    PathBuf::from_iter(parts).to_string_lossy().into_owned()
}
