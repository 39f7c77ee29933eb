//! What the fuzz targets share.

use std::fmt::Display;
use std::time::Duration;

use gridwalk::{Options, Solver};

/// The parts of an input before and after its first `%%` line.
pub fn halves(bytes: &[u8]) -> (&[u8], &[u8]) {
    let divider = bytes.windows(4).position(|window| window == b"\n%%\n");
    divider.map_or((bytes, &[]), |at| (&bytes[..at], &bytes[at + 4..]))
}

/// The value, if there is one. Otherwise the error must be short, and harmless to a terminal.
pub fn accepted<T>(result: Result<T, impl Display>) -> Option<T> {
    let check = |message: String| {
        assert!(message.len() < 20_000, "the error is too long: {message}");
        assert!(!message.contains(|c: char| c.is_control() && c != '\n'), "a control character in {message:?}");
    };
    result.map_err(|error| check(error.to_string())).ok()
}

/// Limits under which a search gives up soon.
pub fn hasty_options() -> Options {
    Options::default().timeout(Duration::from_millis(10)).max_memory(16 << 20)
}

pub fn hasty_solver() -> Solver {
    Solver::new(hasty_options())
}
