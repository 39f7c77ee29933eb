//! `--draw`, and pictures on the terminal.

use std::env;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use gridwalk::{Halt, Limit, Map, Options};
use gridwalk_draw::{Format, Picture, Terminal};

use crate::output::{Out, remark};
use crate::search::SearchArgs;
use crate::signals;
use crate::status::{Failure, Result, Status};

/// The screen that piped output is taken to have.
const PIPED_ROWS: usize = 200;
const PIPED_COLUMNS: usize = 600;

/// How long a picture's own search may take. On the terminal nobody asked for the picture, so it must not be felt.
const FILE_PATIENCE: Duration = Duration::from_secs(60);
const TERMINAL_PATIENCE: Duration = Duration::from_millis(500);

/// A file that a picture can be saved as.
pub struct Target {
    pub path: PathBuf,
    format: Format,
}

impl Target {
    /// Refuses, before any search, a path that will not do.
    pub fn new(path: &Path, maps: &[PathBuf]) -> gridwalk::Result<Target> {
        maps.iter().for_each(|map| gridwalk_files::protect(map));
        Ok(Target { path: path.to_owned(), format: gridwalk_draw::check_path(path)? })
    }

    /// Refuses, once all input is read, a map that is too large or a path that was among the input.
    pub fn check(&self, map: &Map) -> gridwalk::Result<()> {
        gridwalk_files::check_is_no_input(&self.path)?;
        self.format.check_size(map).map_err(|error| error.in_file(self.path.display()))
    }

    /// Draws the command's one picture.
    pub fn draw(&self, picture: Picture, search: &SearchArgs) -> Status {
        let saved =
            signals::deferred(|interrupt| self.save(picture, search, search.options().cancel_on(interrupt.clone())));
        saved.map_or_else(|halt| report(halt, &self.path), |()| Status::Yes)
    }

    /// The picture can do without its own search, so that gets only half of the time that is left.
    pub fn save(&self, picture: Picture, search: &SearchArgs, limits: Options) -> Result<(), Halt> {
        let patience = FILE_PATIENCE.min(search.time_left() / 2);
        picture.search_options(limits.clone().timeout(patience)).save_within(&self.path, limits)
    }
}

/// Says why a picture is not drawn.
pub fn report(halt: Halt, path: &Path) -> Status {
    let limit = match halt {
        Halt::Failed(error) => return Failure::Input(error).report(),
        Halt::Stopped(stopped) if stopped.limit == Limit::Memory => "memory",
        Halt::Stopped(stopped) if stopped.limit == Limit::Time => "time",
        Halt::Stopped(_) => return Status::Stopped,
    };
    remark(format_args!("stopped: the {limit} limit was reached, so {} is not drawn", path.display()));
    Status::Stopped
}

/// Standard output, if a person is looking at it.
pub fn screen() -> Option<Terminal> {
    let stdout = Some(io::stdout()).filter(IsTerminal::is_terminal)?;
    let (columns, rows) =
        terminal_size::terminal_size_of(stdout).map_or((80, 24), |(width, height)| (width.0, height.0));
    let refuses_colour = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
        || env::var_os("TERM").is_some_and(|name| name == "dumb");
    Some(Terminal::new(rows.into(), columns.into()).with_colour(!refuses_colour && knows_ansi()))
}

/// Windows reads colour codes only once it is asked to, which this does.
fn knows_ansi() -> bool {
    anstyle_query::windows::enable_ansi_colors().unwrap_or(true)
}

/// Limits for the search that shows on the terminal what can be reached.
pub fn brief(search: &SearchArgs) -> Options {
    search.options().timeout(TERMINAL_PATIENCE)
}

/// The picture after a blank line, if it fits.
pub fn write(out: &mut Out, picture: &Picture) -> Result<()> {
    let screen = screen();
    match picture.to_text(screen.unwrap_or(Terminal::new(PIPED_ROWS, PIPED_COLUMNS)))? {
        Some(text) => out.write_styled(&format!("\n{text}"))?,
        None if screen.is_some() => writeln!(out, "\nThis is too large for the screen; --draw FILE.png shows it.")?,
        None => {}
    }
    Ok(())
}
