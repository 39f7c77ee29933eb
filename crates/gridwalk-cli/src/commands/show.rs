//! `gridwalk show`.

use std::io::Write;
use std::path::PathBuf;

use gridwalk::Symbol;
use gridwalk_text::printable;

use crate::input::MapArgs;
use crate::output::{Out, remark};
use crate::status::{Result, Status};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridwalk show map.csv")]
pub struct Args {
    /// The map, or - for standard input
    map: PathBuf,
    #[command(flatten)]
    input: MapArgs,
}

impl Args {
    pub fn run(self, out: &mut Out) -> Result<Status> {
        let map = self.input.reader()?.bare_map(&self.map)?;
        let is_unprintable =
            |symbol: &Symbol| matches!(symbol, Symbol::Char(c) if !printable(&c.to_string()).contains(*c));
        if let Some(symbol) = map.symbols().find(is_unprintable) {
            let code = symbol.to_string();
            remark(format_args!(
                "warning: control characters such as {} are not shown as they are",
                code.escape_unicode()
            ));
            map.to_string().lines().try_for_each(|row| writeln!(out, "{}", printable(row)))?;
        } else {
            write!(out, "{map}")?;
        }
        Ok(Status::Yes)
    }
}
