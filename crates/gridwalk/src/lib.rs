//! Provably cheapest routes on grids where movement has rules.
//!
//! [`Rules`] say how one agent moves: gravity, budgets of jumps, keys, ice. A [`Puzzle`] lays them over a [`Map`], and
//! solving it gives a cheapest [`Route`] or the reason that there is none.
//!
//! ```
//! use gridwalk::{Outcome, Puzzle, Rules};
//!
//! let rules = Rules::builtin("horse")?.with("K", 3)?;
//! let puzzle = Puzzle::new(&"000\n010\n000".parse()?, &rules)?;
//! if let Outcome::Solved(route) = puzzle.solve() {
//!     println!("{}", route.cost());
//! }
//! # Ok::<(), gridwalk::Error>(())
//! ```
//!
//! A [`Solver`] adds limits and cancellation, keeps its memory from one search to the next, and answers the other
//! questions: [`reach`](Solver::reach), [`check`](Solver::check), [`verify`](Solver::verify), [`count`](Solver::count),
//! [`least`](Solver::least), [`guide`](Solver::guide) and more.

mod abort;
mod analysis;
mod bits;
mod compile;
mod content;
mod cost;
mod engine;
mod error;
mod feature;
mod geometry;
mod grid;
mod hazard;
mod held;
mod lazy;
pub mod limits;
mod map;
mod meter;
mod par;
mod puzzle;
mod remedy;
mod route;
mod rules;
mod solver;
mod space;
mod standing;
mod symbol;
mod text;
mod value;
mod world;

pub use abort::Limit;
pub use analysis::{
    Check, CheckOptions, Doom, Extreme, Guide, Hint, Part, Reach, ReachOptions, RouteCount, Shortfall, Unneeded,
};
pub use content::Content;
pub use cost::Cost;
pub use engine::Engine;
pub use error::{Error, Result};
pub use geometry::{Cell, Offset};
pub use grid::{Grid, Hex};
pub use hazard::Hazard;
pub use map::{Map, TextFormat, TextLevel, TextReader};
pub use meter::{Progress, Stopped};
pub use par::Par;
pub use puzzle::{Puzzle, PuzzleBuilder, TileKind};
pub use remedy::Remedy;
pub use route::{Attempt, Cause, Frame, Game, Move, Route, Verdict};
pub use rules::{HazardKind, PieceKind, Rules};
pub use solver::{CostOutcome, Halt, Options, Outcome, Reason, Report, Solver, Watch};
pub use standing::Standing;
pub use symbol::Symbol;
pub use text::decode_text;
pub use value::Value;
pub use world::State;
