//! Limits of time and memory for work other than searching.

use std::fmt;

use super::Options;
use crate::cost::Scale;
use crate::error::abort::Abort;
use crate::meter::Meter;
use crate::{Limit, Stopped};

/// Holds other work than searching, such as drawing, to the limits of some [`Options`].
///
/// ```
/// use gridwalk::{Limit, Options, Watch};
///
/// let mut watch = Watch::new(Options::default().max_memory(1000));
/// assert!(watch.reserve(600).is_ok());
/// assert_eq!(watch.reserve(600).map_err(|stopped| stopped.limit), Err(Limit::Memory));
/// ```
pub struct Watch {
    options: Options,
    meter: Meter,
}

impl Watch {
    /// Starts the clock.
    pub fn new(options: Options) -> Watch {
        let mut meter = Meter::new(options.allowance.clone(), Scale::with_decimals(0), 0);
        meter.poll_soon();
        Watch { options, meter }
    }

    /// Counts steps of a few nanoseconds each. Now and then it looks at the clock.
    ///
    /// # Errors
    /// If time is up, or the work is cancelled.
    #[inline]
    pub fn work(&mut self, steps: usize) -> Result<(), Stopped> {
        self.meter.work(steps).map_err(|abort| self.stopped(abort))
    }

    /// Sets memory aside, before it is taken.
    ///
    /// # Errors
    /// If less is left.
    pub fn reserve(&mut self, bytes: usize) -> Result<(), Stopped> {
        self.meter.reserve(bytes).map_err(|abort| self.stopped(abort))
    }

    /// The options, with the time and the memory that are left.
    pub fn left(&self) -> Options {
        Options { allowance: self.meter.allowance().clone(), ..self.options.clone() }
    }

    fn stopped(&self, abort: Abort) -> Stopped {
        let limit = if let Abort::Limit(limit) = abort { limit } else { Limit::Cancelled };
        Stopped { limit, progress: self.meter.progress() }
    }
}

impl fmt::Debug for Watch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Watch").field("left", &self.left()).finish_non_exhaustive()
    }
}

impl From<Stopped> for super::Halt {
    fn from(stopped: Stopped) -> Self {
        Self::Stopped(stopped)
    }
}
