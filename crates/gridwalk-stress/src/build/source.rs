//! A source file as people save or paste one.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::{EUC_KR, GB18030, SHIFT_JIS, WINDOWS_1252};
use gridwalk::{Error, decode_text};

const SOURCE_BYTES: u64 = 16 << 20;

/// The text that a judge would get if it were pasted in.
pub fn read(source: &Path) -> Result<String, Error> {
    let mut bytes = Vec::new();
    match File::open(source).and_then(|file| file.take(SOURCE_BYTES + 1).read_to_end(&mut bytes)) {
        Err(cause) => Err(Error::new(format!("cannot be read: {cause}"))),
        Ok(length) if length as u64 > SOURCE_BYTES => {
            Err(Error::new(format!("this is past the limit of {SOURCE_BYTES} bytes in a source file")))
        }
        Ok(_) => Ok(decode(&bytes).chars().filter_map(plain).collect()),
    }
}

/// A wrong guess at an older encoding does little harm: it garbles comments, and garbles a name the same way each time.
fn decode(bytes: &[u8]) -> String {
    let older = || {
        [EUC_KR, SHIFT_JIS, GB18030].iter().find_map(|it| it.decode_without_bom_handling_and_without_replacement(bytes))
    };
    decode_text(bytes).ok().or_else(older).unwrap_or_else(|| WINDOWS_1252.decode(bytes).0).into_owned()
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
        assert_eq!(decode(b"// \xB9\xCC\xB7\xCE \x8C\x63"), "// 미로 똠");
        // In Shift JIS the second byte of this character is a backslash, which would join two lines.
        assert_eq!(decode(b"// \x95\x5C\n"), "// 表\n");
    }
}
