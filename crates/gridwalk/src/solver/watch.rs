//! The limits of a search, for work that is none.

use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use super::Options;
use crate::{Cost, Limit, Progress, Stopped};

/// Steps of work between two looks at the clock.
const STRIDE: usize = 4096;
const MONITOR_PERIOD: Duration = Duration::from_millis(50);

/// Holds other work than searching, such as drawing, to the limits of some [`Options`].
///
/// ```
/// use gridwalk::{Limit, Options, Watch};
///
/// let mut watch = Watch::new(Options::default().max_memory(1000));
/// assert!(watch.reserve(600).is_ok());
/// assert_eq!(watch.reserve(600).map_err(|stopped| stopped.limit), Err(Limit::Memory));
/// ```
#[derive(Debug)]
pub struct Watch {
    left: Options,
    began: Instant,
    next_report: Duration,
    steps_to_go: usize,
}

impl Watch {
    /// Starts the clock.
    pub fn new(mut options: Options) -> Watch {
        let began = Instant::now();
        options.allowance.start(began);
        Watch { left: options, began, next_report: MONITOR_PERIOD, steps_to_go: 0 }
    }

    /// Counts steps of a few nanoseconds each. Now and then it looks at the clock.
    ///
    /// # Errors
    /// If time is up, or the work is cancelled.
    #[inline]
    pub fn work(&mut self, steps: usize) -> Result<(), Stopped> {
        self.steps_to_go = self.steps_to_go.saturating_sub(steps);
        if self.steps_to_go > 0 { Ok(()) } else { self.look() }
    }

    /// Sets memory aside, before it is taken.
    ///
    /// # Errors
    /// If less is left.
    pub fn reserve(&mut self, bytes: usize) -> Result<(), Stopped> {
        let left = self.left.allowance.max_memory.checked_sub(bytes as u64);
        self.left.allowance.max_memory = left.ok_or_else(|| self.stopped(Limit::Memory))?;
        Ok(())
    }

    /// The options, with the time and the memory that are left.
    pub fn left(&self) -> Options {
        self.left.clone()
    }

    #[cold]
    fn look(&mut self) -> Result<(), Stopped> {
        let (allowance, now) = (&self.left.allowance, Instant::now());
        if allowance.cancel.iter().any(|flag| flag.load(Ordering::Relaxed)) {
            return Err(self.stopped(Limit::Cancelled));
        } else if allowance.deadline.is_some_and(|end| now >= end) {
            return Err(self.stopped(Limit::Time));
        } else if let Some(monitor) = allowance.monitor.as_ref().filter(|_| now - self.began >= self.next_report) {
            let stopped = self.stopped(Limit::Cancelled);
            if monitor(&stopped.progress).is_break() {
                return Err(stopped);
            }
            self.next_report = now - self.began + MONITOR_PERIOD;
        }
        self.steps_to_go = STRIDE;
        Ok(())
    }

    fn stopped(&self, limit: Limit) -> Stopped {
        Stopped { limit, progress: Progress { states: 0, lower_bound: Cost::ZERO, elapsed: self.began.elapsed() } }
    }
}

impl From<Stopped> for super::Halt {
    fn from(stopped: Stopped) -> Self {
        Self::Stopped(stopped)
    }
}
