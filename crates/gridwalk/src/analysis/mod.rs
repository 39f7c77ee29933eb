//! Questions about a whole level, rather than about one route.

mod check;
mod dials;
mod reach;
mod shortfall;
mod survey;

pub use check::Check;
pub use reach::Reach;
pub use shortfall::Shortfall;
