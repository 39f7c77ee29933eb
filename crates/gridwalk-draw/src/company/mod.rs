//! The hazards and pieces that share the map with the agent, as every format tells of them.

mod cast;
mod look;
mod play;
mod shift;
mod survey;

pub use cast::{Cast, Nature};
pub use look::{Pose, Seen, look};
pub use play::{Play, Wait};
pub use shift::{Fate, Shift};
pub use survey::{Effort, Survey};
