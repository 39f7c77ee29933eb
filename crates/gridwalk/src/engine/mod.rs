//! The engines. Each offers one or more [`Method`]s, which name what they support and decline the rest.

pub(crate) mod explorer;
pub(crate) mod flat;
pub(crate) mod flood;
pub(crate) mod jump;
mod method;
mod name;
mod parts;
pub(crate) mod planes;
mod reasons;
pub(crate) mod reference;
pub(crate) mod walk;
pub(crate) mod wave;
mod workshop;

pub(crate) use method::{Answer, Input, Method, Solve, Visitor, Wander};
pub use name::Engine;
pub(crate) use reasons::why_not;
pub(crate) use workshop::Workshop;
