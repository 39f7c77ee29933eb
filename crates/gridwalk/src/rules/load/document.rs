//! What is checked before any section: the TOML's syntax, and the file's version.

use super::Item;
use crate::{Error, Result};

const VERSION: i64 = 1;

pub(super) fn toml_error(text: &str, fault: &toml::de::Error) -> Error {
    let span = fault.span().unwrap_or(0..0);
    let error = Error::new(format!("this is not valid TOML: {}", fault.message())).at(text, span.clone());
    let (before, after) = text.split_at_checked(span.start).unwrap_or_default();
    let line = [before.rsplit('\n').next(), after.split('\n').next()].map(Option::unwrap_or_default).concat();
    if line.contains(['“', '”', '‘', '’']) {
        error.with_help("TOML needs straight quotes, not typographic ones")
    } else if line.contains('\u{A0}') {
        error.with_help("this line has a no-break space, as text copied from a page often does; type plain spaces")
    } else if line.trim_end().contains('\r') {
        error.with_help("TOML needs LF or CRLF at the end of a line, not CR alone")
    } else if line.trim_start().starts_with(|c: char| !c.is_ascii_alphanumeric() && !"_-[\"'#".contains(c))
        && line.contains('=')
    {
        error.with_help("symbols go in quotes: \".\" = \"floor\"")
    } else {
        error
    }
}

pub(super) fn check_version(item: &Item) -> Result<()> {
    match item.whole()? {
        VERSION => Ok(()),
        later if later > VERSION => Err(item
            .error(format!("this file has version {later}, and this gridwalk reads version {VERSION}"))
            .with_help("install a newer gridwalk")),
        _ => Err(item.error("versions begin at 1")),
    }
}
