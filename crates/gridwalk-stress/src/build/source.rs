//! A source file as people save or paste one.

use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use gridwalk::Error;

const SOURCE_BYTES: u64 = 16 << 20;

/// The text that a judge would get if it were pasted in.
pub fn read(source: &Path) -> Result<String, Error> {
    let bytes = gridwalk_files::read(Some(source), SOURCE_BYTES)?;
    gridwalk_files::check_is_text(&bytes)?;
    Ok(decode(&bytes).chars().filter_map(plain).collect())
}

/// Names in an older encoding, such as Korean ones in CP949, must come out as letters, or they would not compile.
fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A name or two is too little to go by. Korean is then the best guess, since it makes letters of most bytes.
    detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(bytes).0.into_owned()
}

/// Web pages indent code with spaces that no compiler knows, and hide other characters in it.
fn plain(c: char) -> Option<char> {
    match c {
        '\u{200B}' | '\u{2060}' | '\u{FEFF}' | '\u{1A}' => None,
        _ if c.is_whitespace() && !c.is_ascii() => Some(' '),
        _ => Some(c),
    }
}

/// Source in C's style, with a space for each comment and each literal in quotes.
pub fn bare_code(mut rest: &str) -> String {
    const SKIPPED: [(&str, &str); 4] = [("//", "\n"), ("/*", "*/"), ("\"", "\""), ("'", "'")];
    let mut code = String::new();
    while let Some(first) = rest.chars().next() {
        // As in 1'000'000.
        let is_digit_separator = first == '\'' && code.ends_with(|c: char| c.is_ascii_digit());
        let Some((open, close)) = SKIPPED.iter().find(|(open, _)| rest.starts_with(open) && !is_digit_separator) else {
            code.push(first);
            rest = &rest[first.len_utf8()..];
            continue;
        };
        let mut inside = rest[open.len()..].chars();
        while !inside.as_str().is_empty() && !inside.as_str().starts_with(close) {
            if inside.next() == Some('\\') && open == close {
                inside.next();
            }
        }
        rest = inside.as_str().strip_prefix(close).unwrap_or_default();
        code.push(' ');
    }
    code
}

pub fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c| !is_name_part(c)).filter(|word| !word.is_empty())
}

/// The places where `name` stands as a whole word before an opening bracket.
pub fn calls<'a>(code: &'a str, name: &'a str) -> impl Iterator<Item = usize> + 'a {
    code.match_indices(name)
        .map(|(at, _)| at)
        .filter(move |&at| !code[..at].ends_with(is_name_part) && code[at + name.len()..].trim_start().starts_with('('))
}

pub fn has_any(text: &str, signs: &[&str]) -> bool {
    signs.iter().any(|sign| text.contains(sign))
}

fn is_name_part(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_literals_hide_nothing_and_fake_nothing() {
        let code = bare_code("// main()\nchar q = '\\''; int n = 1'000; /* main() */ puts(\"\\\" main(\"); main ();");
        assert_eq!(calls(&code, "main").count(), 1);
    }

    #[test]
    fn older_encodings_are_read() {
        assert_eq!(decode(b"int \xB9\xCC\xB7\xCE, \xB0\xC5\xB8\xAE;"), "int 미로, 거리;");
        assert_eq!(decode(b"int \xB4\xE4;"), "int 답;");
        // In Shift JIS the second byte of the last character is a backslash, which would join two lines.
        assert_eq!(decode(b"// \x82\xB1\x82\xCC\x95\x5C\n"), "// この表\n");
        assert_eq!(decode(b"\xFF\xFEi\0n\0t\0"), "int");
    }
}
