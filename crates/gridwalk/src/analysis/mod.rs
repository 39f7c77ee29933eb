//! Questions about a whole level, rather than about one cheapest route.

mod axes;
mod best;
mod check;
mod extreme;
mod guide;
mod nearest;
mod parameters;
mod reach;
mod shortfall;
mod trials;

pub use best::RouteCount;
pub use check::{Check, CheckOptions, Doom, Part, Unneeded};
pub use extreme::Extreme;
pub use guide::{Guide, Hint};
pub use reach::{Reach, ReachOptions};
pub use shortfall::Shortfall;
