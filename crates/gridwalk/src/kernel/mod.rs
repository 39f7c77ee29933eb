//! Searches for special cases, each kept because it is much faster there than the shared search.
//!
//! The header of each says what it needs, why it is exact and what it costs. It names the features that it supports,
//! and declines the rest.

pub(crate) mod deadlines;
pub(crate) mod dial;
pub(crate) mod exact_walk;
pub(crate) mod jump;
pub(crate) mod pieces;
pub(crate) mod planes;
mod scratch;
pub(crate) mod subgoals;
pub(crate) mod ticks;
pub(crate) mod waypoints;

pub(crate) use scratch::Scratch;
