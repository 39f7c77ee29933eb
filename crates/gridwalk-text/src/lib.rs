//! Users' text as gridwalk's crates inspect it and put it into messages.
//!
//! Those crates ask for exactly this version, so nothing here is promised to anyone else.

mod characters;
mod message;
pub mod toml;

pub use characters::{is_emoji_selector, is_invisible, line_number};
pub use message::{clipped, clipped_to, count, nearest, printable, quote};
