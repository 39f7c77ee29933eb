//! The flags that the library's hints are about.

use gridwalk::{Error, Remedy};

const CATALOGUE: &str =
    "`gridwalk judge --list` shows the catalogue, and `gridwalk judge --show gravity` prints a file to start from";

/// The error, with a hint that names the flag.
pub fn named_in(error: &Error) -> Error {
    let Some((help, remedy)) = error.remedy() else { return error.clone() };
    error.clone().with_help(match remedy {
        Remedy::Start => format!("{help} with --from ROW,COL"),
        Remedy::Goal => format!("{help} with --to ROW,COL"),
        Remedy::Level => format!("{help} with --level NAME"),
        Remedy::Legend(entries) if entries.is_empty() => format!("{help}, with --legend NAME=SYMBOL"),
        Remedy::Legend(entries) => {
            let flag =
                |(name, symbol): &(String, String)| format!(" --legend {}", shell_word(&format!("{name}={symbol}")));
            format!("{help}, with{}", String::from_iter(entries.iter().map(flag)))
        }
        Remedy::SeparateEntries => {
            "give each NAME=SYMBOL its own --legend, or its own line of a legend file".to_owned()
        }
        Remedy::Format(words) => format!("{help} with --format {}", words.join(" or --format ")),
        Remedy::Threshold => format!("{help} with --threshold GREY"),
        Remedy::CellSize => format!("give another --cell-size; {help}"),
        Remedy::Floors => format!("{help}, such as --rules floors"),
        Remedy::Catalogue => format!("{help}. {CATALOGUE}"),
        Remedy::ExampleProblem => "`gridwalk judge --show gravity` prints a problem file to start from".to_owned(),
        Remedy::Command => format!("{help}, after `--`"),
        _ => help.to_owned(),
    })
}

/// Text from a file, fit to be pasted into a shell. Windows' `cmd` knows only double quotes, so those come first.
fn shell_word(text: &str) -> String {
    if !text.starts_with(['#', '=']) && text.chars().all(|c| c.is_alphanumeric() || "=#._-".contains(c)) {
        text.to_owned()
    } else if !text.contains(['"', '$', '`', '\\', '!']) {
        format!("\"{text}\"")
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}
