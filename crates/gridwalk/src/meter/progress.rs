//! What a search tells of itself when it is watched or stopped.

use std::fmt;
use std::time::Duration;

use crate::{Cost, Limit};

/// How far a search has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// States visited.
    pub states: u64,
    /// No route costs less than this.
    pub lower_bound: Cost,
    /// Time since the call began.
    pub elapsed: Duration,
}

/// A search that ended early, and what was known by then.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stopped {
    /// What ended it.
    pub limit: Limit,
    /// How far it came.
    pub progress: Progress,
}

impl fmt::Display for Stopped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let what = match self.limit {
            Limit::Time => "the time limit was reached",
            Limit::Memory => "the memory limit was reached",
            Limit::Cancelled => "the search was cancelled",
        };
        write!(f, "{what} after {}", gridwalk_text::count(self.progress.states, "state"))?;
        match self.progress.lower_bound {
            Cost::ZERO => Ok(()),
            bound => write!(f, "; no route costs less than {bound}"),
        }
    }
}
