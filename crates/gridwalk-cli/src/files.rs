//! Reading the user's files.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use glob::MatchOptions;
use gridwalk::{Error, Halt, Result};

use crate::output::remark;
use crate::search::SearchArgs;

/// Room for the largest map with a separator after every cell.
const INPUT_BYTES: u64 = 2 << 30;

const END_OF_INPUT: &str = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// The file as messages name it.
pub fn name(path: &Path) -> String {
    if is_stdin(path) { "standard input".to_owned() } else { path.display().to_string() }
}

pub fn is_web_address(text: &str) -> bool {
    ["http://", "https://", "www."].iter().any(|opening| text.starts_with(opening)) && !Path::new(text).exists()
}

/// Refuses a folder or a web address. The system's own words for these mislead: Windows says that access is denied.
pub fn check_is_file(path: &Path) -> Result<()> {
    let error = if path.is_dir() {
        Error::new("this is a folder, where a file is needed")
            .with_help(format!("name a file in it; `check` also takes many, as in {}", path.join("*.txt").display()))
    } else if path.to_str().is_some_and(is_web_address) {
        Error::new("this is a web address, where a file is needed")
            .with_help("gridwalk fetches nothing: save it as a file")
    } else {
        return Ok(());
    };
    Err(error.in_file(path.display()))
}

/// The files that a path with `*` or `?` matches, in order of name; otherwise the path itself. Windows' shells leave
/// this to the program.
pub fn expanded(path: &Path) -> Vec<PathBuf> {
    let pattern = path.to_str().filter(|text| text.contains(['*', '?']) && !path.exists());
    let options =
        MatchOptions { case_sensitive: !cfg!(windows), require_literal_leading_dot: true, ..MatchOptions::new() };
    // On Windows a bracket is part of a name.
    let matches = pattern.and_then(|pattern| glob::glob_with(&pattern.replace('[', "[[]"), options).ok());
    let files: Vec<PathBuf> = matches.into_iter().flatten().flatten().filter(|found| !found.is_dir()).collect();
    if files.is_empty() { vec![path.to_owned()] } else { files }
}

/// All of a file, or of standard input for `-`.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    read_at_most(path, INPUT_BYTES)
}

pub fn read_at_most(path: &Path, limit: u64) -> Result<Vec<u8>> {
    gridwalk_files::read(source(path)?, limit).map_err(|error| error.in_file(name(path)))
}

/// As `read`, for a file that may be too large for the memory limit.
pub fn read_within(path: &Path, search: &SearchArgs) -> Result<Vec<u8>, Halt> {
    let room = search.room_for_input() as u64;
    if room >= INPUT_BYTES || path.metadata().is_ok_and(|facts| facts.len() > INPUT_BYTES) {
        return Ok(read(path)?);
    }
    let bytes = gridwalk_files::read_if_within(source(path)?, room).map_err(|error| error.in_file(name(path)))?;
    bytes.ok_or_else(|| search.out_of_memory())
}

/// The path, or `None` for standard input.
fn source(path: &Path) -> Result<Option<&Path>> {
    static IS_STDIN_READ: AtomicBool = AtomicBool::new(false);
    if !is_stdin(path) {
        return check_is_file(path).map(|()| Some(path));
    } else if IS_STDIN_READ.swap(true, Ordering::Relaxed) {
        return Err(Error::new("only one file can come from standard input, and `-` is given twice"));
    } else if io::stdin().is_terminal() {
        remark(format_args!("type or paste the input, and end it with {END_OF_INPUT} on a line of its own"));
    }
    Ok(None)
}
