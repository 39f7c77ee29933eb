//! The parts of the rule language that a world makes use of.
//!
//! A kernel or a proof names the features that it supports, and runs only in a world that has no others. So a new
//! feature is left to the interpreter until someone has argued that a faster method is exact with it.

use crate::error::abort::Decline;

/// All that goes beyond fixed steps between floors, walls and deadly tiles, with guards and costs that read `next`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feature {
    Variables,
    /// Some expression reads `heading` or `turn`.
    Heading,
    /// The map has a tile with `pickup`.
    Pickups,
    /// The map has a tile with `pickup = "each"`.
    Consumables,
    Forced,
    Distances,
    /// A move has `distance = "far"`.
    Far,
    Twins,
    OpenSides,
    /// A direction that depends on the state or the cell.
    Steering,
    /// Some expression reads `here`.
    Here,
    Looks,
    Near,
    GoalGuard,
    ExactMoves,
    FirstWord,
    /// A route is scored by its dearest step.
    Bottleneck,
    Hexagons,
    Wrap,
    Floors,
    ThinWalls,
    /// The agent covers more than one cell.
    Size,
    /// Some expression reads `time`.
    Time,
    /// Hazards that make the same cells deadly or shut, always and in every state.
    FixedHazards,
    /// Hazards that spread, and have no `when`.
    Spreading,
    /// Hazards that walk or turn, and have no `when`.
    Patrols,
    /// Any other hazard.
    FickleHazards,
    Pieces,
    /// Stands for the next feature that is added.
    #[cfg(test)]
    Unheard,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Features(Vec<Feature>);

impl Features {
    pub fn add(&mut self, feature: Feature, is_used: bool) {
        if is_used && !self.has(feature) {
            self.0.push(feature);
        }
    }

    pub fn has(&self, feature: Feature) -> bool {
        self.0.contains(&feature)
    }

    pub fn without(&self, dropped: &[Feature]) -> Features {
        Features(self.0.iter().copied().filter(|feature| !dropped.contains(feature)).collect())
    }

    /// Declines the first feature that is not among `supported`.
    pub fn within(&self, supported: &[Feature]) -> Result<(), Decline> {
        let other = self.0.iter().find(|feature| !supported.contains(feature));
        other.map_or(Ok(()), |&feature| Err(Decline::Unsupported(feature)))
    }
}
