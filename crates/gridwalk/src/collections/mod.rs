//! Small containers that know nothing of puzzles.

pub(crate) mod bits;
pub(crate) mod lazy;
pub(crate) mod queue;
