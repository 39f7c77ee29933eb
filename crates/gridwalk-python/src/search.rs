//! Running a search without the interpreter's lock, so that other threads go on and Ctrl-C still stops it.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::time::Duration;

use gridwalk::{Error, Halt, Options, Solver};
use pyo3::prelude::*;

use crate::convert::Result;

thread_local! {
    /// What a signal's handler raised during this thread's search.
    static INTERRUPTION: Cell<Option<PyErr>> = const { Cell::new(None) };
}

/// Seconds, bytes and an engine's name.
#[derive(Clone, Default, PartialEq, FromPyObject)]
pub struct Limits(Option<f64>, Option<i64>, Option<String>);

impl Limits {
    pub fn timeout(&self) -> Result<Option<Duration>> {
        match self.0 {
            Some(seconds) if seconds.is_nan() || seconds < 0.0 => {
                Err(Error::new(format!("a timeout is seconds from 0 up, not {seconds}")).into())
            }
            // One too long to count is none.
            seconds => Ok(seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())),
        }
    }

    pub fn options(&self) -> Result<Options> {
        let mut options = self.timeout()?.into_iter().fold(Options::default(), Options::timeout);
        if let Some(bytes) = self.1 {
            let fault = || Error::new(format!("max_memory is bytes from 1 up, not {bytes}"));
            options = options.max_memory(u64::try_from(bytes).ok().filter(|&bytes| bytes > 0).ok_or_else(fault)?);
        }
        if let Some(name) = &self.2 {
            options = options.engine(name.parse()?);
        }
        Ok(options)
    }

    /// Options whose searches heed signals, when run inside [`detached`].
    pub fn interruptible(&self) -> Result<Options> {
        Ok(self.options()?.monitor(|_| match Python::try_attach(|py| py.check_signals()) {
            Some(Err(exception)) => {
                INTERRUPTION.set(Some(exception));
                ControlFlow::Break(())
            }
            _ => ControlFlow::Continue(()),
        }))
    }

    pub fn search<T: Send>(
        &self,
        py: Python,
        search: impl FnOnce(&mut Solver) -> std::result::Result<T, Halt> + Send,
    ) -> Result<T> {
        let options = self.interruptible()?;
        detached(py, || search(&mut Solver::new(options)))
    }
}

pub fn detached<T: Send>(py: Python, work: impl FnOnce() -> std::result::Result<T, Halt> + Send) -> Result<T> {
    let result = py.detach(work);
    match INTERRUPTION.take() {
        Some(exception) => Err(exception.into()),
        None => Ok(result?),
    }
}
