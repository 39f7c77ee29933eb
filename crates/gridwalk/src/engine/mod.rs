//! The engines. Each offers one or more [`Method`]s, which name what they support and decline the rest.

pub(crate) mod corners;
pub(crate) mod counting;
pub(crate) mod escape;
pub(crate) mod explorer;
pub(crate) mod field;
pub(crate) mod flat;
pub(crate) mod flood;
pub(crate) mod jump;
pub(crate) mod layers;
mod method;
mod name;
pub(crate) mod openings;
mod parts;
pub(crate) mod pieces;
pub(crate) mod planes;
pub(crate) mod points;
pub(crate) mod priced;
mod reasons;
pub(crate) mod reference;
mod tally;
pub(crate) mod ticks;
pub(crate) mod tide;
pub(crate) mod walk;
pub(crate) mod wave;
mod workshop;

pub(crate) use method::{Answer, History, Input, Method, SharedEnd, Solve, Wander};
pub use name::Engine;
pub(crate) use reasons::why_not;
pub(crate) use tally::{Tally, UNREACHED};
pub(crate) use workshop::Workshop;
