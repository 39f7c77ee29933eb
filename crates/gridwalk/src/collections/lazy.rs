//! Parts that are made when a search first needs them, within its limits.

use std::sync::{Mutex, OnceLock};

use crate::error::abort::{Abort, Decline};

/// A part that the rules may not allow. A limit that cuts its making short is not remembered.
pub(crate) struct Lazy<T>(OnceLock<Result<T, Decline>>, Mutex<()>);

impl<T> Default for Lazy<T> {
    fn default() -> Self {
        Lazy(OnceLock::new(), Mutex::new(()))
    }
}

impl<T> Lazy<T> {
    pub fn made(&self) -> Option<&T> {
        self.0.get()?.as_ref().ok()
    }

    pub fn get(&self, make: impl FnOnce() -> Result<T, Abort>) -> Result<&T, Abort> {
        // Other threads wait for it, and do not make their own.
        let _making = self.0.get().is_none().then(|| self.1.lock());
        let known = match self.0.get() {
            Some(known) => known,
            None => {
                let made = match make() {
                    Err(Abort::Declined(why)) => Err(why),
                    made => Ok(made?),
                };
                self.0.get_or_init(|| made)
            }
        };
        known.as_ref().map_err(|&why| why.into())
    }
}
