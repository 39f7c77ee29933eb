//! Standard output for results, standard error for all else.

use std::fmt;
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};

use gridwalk_text::printable;

/// Standard output. Once the reader has gone, writes fail, so that long work ends; but flushing does not, so that a
/// finished command keeps its exit code.
pub struct Out {
    buffer: BufWriter<StdoutLock<'static>>,
    is_closed: bool,
    is_terminal: bool,
}

pub fn stdout() -> Out {
    let stdout = io::stdout().lock();
    Out { is_terminal: stdout.is_terminal(), buffer: BufWriter::with_capacity(1 << 16, stdout), is_closed: false }
}

impl Out {
    /// Writes text whose colour codes are gridwalk's own. From anything else, a terminal gets no control characters.
    pub fn write_styled(&mut self, text: &str) -> io::Result<()> {
        self.write_exactly(text.as_bytes())
    }

    #[inline]
    fn write_exactly(&mut self, bytes: &[u8]) -> io::Result<()> {
        if self.is_closed { Err(io::ErrorKind::BrokenPipe.into()) } else { self.buffer.write_all(bytes) }
    }
}

impl Write for Out {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        match self.is_terminal {
            true => self.write_exactly(harmless(&String::from_utf8_lossy(bytes)).as_bytes()),
            false => self.write_exactly(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match self.buffer.flush() {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => self.is_closed = true,
            flushed => flushed?,
        }
        Ok(())
    }
}

/// A line on standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn remark(line: fmt::Arguments) {
    let _ = io::stderr().write_all(harmless(&format!("{line}\n")).as_bytes());
}

/// The text with its lines and tabs, and nothing else that would steer a terminal.
fn harmless(text: &str) -> String {
    let line =
        |line: &str| line.strip_suffix('\r').unwrap_or(line).split('\t').map(printable).collect::<Vec<_>>().join("\t");
    text.split('\n').map(line).collect::<Vec<_>>().join("\n")
}
