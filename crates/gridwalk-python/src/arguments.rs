//! The arguments that the library's hints are about.

use gridwalk::{Error, Remedy};

/// The error, with a hint that names the argument.
pub fn named_in(error: &Error) -> Error {
    let Some((help, remedy)) = error.remedy() else { return error.clone() };
    error.clone().with_help(match remedy {
        Remedy::Start => format!("{help} with start=(row, column)"),
        Remedy::Goal => format!("{help} with goal=(row, column)"),
        Remedy::Level => format!("{help} with level="),
        Remedy::Legend(entries) if entries.is_empty() => format!("{help}, with legend={{name: symbol}}"),
        Remedy::Legend(entries) => {
            let items: Vec<String> = entries.iter().map(|(name, symbol)| format!("{name:?}: {symbol:?}")).collect();
            format!("{help}, with legend={{{}}}", items.join(", "))
        }
        Remedy::Format(words) => format!("{help} with format=\"{}\"", words.join("\" or format=\"")),
        Remedy::Threshold => format!("{help} with threshold="),
        Remedy::CellSize => format!("give another cell_size=; {help}"),
        Remedy::Floors => format!("{help}, such as rules=\"floors\""),
        _ => help.to_owned(),
    })
}

/// For the error that a file has several levels.
pub fn or_floors(error: Error) -> Error {
    let floors = "if they are the floors of one map, give rules=\"floors\", or `floors = true` under [grid]";
    error.with_help(format!("choose one with level=; {floors}"))
}
