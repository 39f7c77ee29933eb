//! Why a search gives no answer.

use crate::feature::Feature;
use crate::{Error, limits};

/// What ends a search early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// The timeout or the deadline.
    Time,
    /// The memory limit.
    Memory,
    /// The caller's flag or monitor.
    Cancelled,
}

pub(crate) enum Abort {
    Limit(Limit),
    Failed(Error),
    Declined(Decline),
}

/// Why a puzzle is not for an engine, which may turn out in mid-search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Decline {
    Unsupported(Feature),
    /// The engine could answer, but another is faster.
    NotAhead,
    OneRouteOnly,
    /// A flood finds no route; it can only show that there is none.
    RouteMayExist,
    /// A budget that was treated as endless has blocked a step.
    BudgetBinds,
    NotOneSmallBudget,
    NotOneSummedBudget,
    FreeStep,
    TooManyPoints,
    MovesHaveRules,
    NoBound,
    BoundTooLoose,
    /// The rules have a mistake in a step that the search might never need.
    FaultyStep,
    TooVaried,
    TooManyModes,
    StepTooLong,
    MovingLook,
    /// Whether a step is blocked cannot be told from the cell where it lands.
    FootingUnknown,
    RayComesRound,
    WinsBeforeTheTick,
    CellsMayClose,
    OpensTooLate,
    NoPieces,
    UnevenCosts,
    StepsDependOnCells,
    UnevenStarts,
    SeveralEnds,
    StartClosed,
    NotEightWays,
    CutsCorners,
    NoExactLength,
    OneWayStep,
    SharedLabel,
    NoBottleneck,
    NoFormula,
}

impl Abort {
    pub fn too_dear() -> Abort {
        let limit = limits::TOTAL_COST;
        Abort::Failed(Error::new(format!(
            "the total cost is past the limit of {limit} of the rule file's smallest unit"
        )))
    }

    /// For work that no engine does and nothing limits but the default memory.
    pub fn into_error(self) -> Error {
        if let Abort::Failed(error) = self { error } else { Error::new("this takes too much memory") }
    }

    /// For work that goes beyond what the answer needs, where a mistake in the rules may not matter.
    pub fn excused(self) -> Abort {
        if let Abort::Failed(_) = self { Decline::FaultyStep.into() } else { self }
    }
}

impl From<Error> for Abort {
    fn from(error: Error) -> Self {
        Abort::Failed(error)
    }
}

impl From<Decline> for Abort {
    fn from(decline: Decline) -> Self {
        Abort::Declined(decline)
    }
}

impl Decline {
    /// `Ok` unless the engine must decline.
    pub fn unless(self, holds: bool) -> Result<(), Abort> {
        if holds { Ok(()) } else { Err(self.into()) }
    }

    pub fn reason(self) -> &'static str {
        match self {
            Decline::Unsupported(feature) => unsupported(feature),
            Decline::NotAhead => "another engine is faster here",
            Decline::OneRouteOnly => "it searches for one route only",
            Decline::RouteMayExist => "its quick test could not rule a route out",
            Decline::BudgetBinds => "a budget runs out",
            Decline::NotOneSmallBudget => "there are several budgets, or one with too many values that runs out",
            Decline::NotOneSummedBudget => "the state is not one budget that steps only take from",
            Decline::TooManyPoints => "too many cells read or change the state",
            Decline::MovesHaveRules => "a move has a `when`, a `do` or a cost that varies",
            Decline::FreeStep => "some step costs nothing",
            Decline::NoBound => "the distance to the goal says nothing about the cost",
            Decline::BoundTooLoose => "it gave up, since no route costs about as little as the distance suggests",
            Decline::FaultyStep => "some step has a mistake in its rules, though the best route may not take it",
            Decline::TooVaried => "the rules tell too many kinds of cell and step apart",
            Decline::TooManyModes => "the variables and pickups have too many combinations",
            Decline::StepTooLong => "a step is too long",
            Decline::MovingLook => "where a `look` looks depends on the state",
            Decline::FootingUnknown => "whether a step is blocked depends on more than the cell where it lands",
            Decline::RayComesRound => "a long move goes all the way round the wrapped grid",
            Decline::WinsBeforeTheTick => "a goal counts in passing, before the hazards act",
            Decline::CellsMayClose => "what can be done at one time may not be possible later",
            Decline::OpensTooLate => "there is no bound on when a cell opens",
            Decline::NoPieces => "there are no pieces",
            Decline::UnevenCosts => "the costs of steps are too varied or too large",
            Decline::StepsDependOnCells => "what a step does depends on the cells",
            Decline::UnevenStarts => "the starts differ in cost or state",
            Decline::SeveralEnds => "there are several starts or goals",
            Decline::StartClosed => "the start is a cell that no step may enter",
            Decline::NotEightWays => {
                "the moves are not the eight neighbours, with a diagonal costing from one to two straight steps"
            }
            Decline::CutsCorners => "a diagonal step may cut a corner",
            Decline::NoExactLength => "the objective has no `exact_moves`",
            Decline::OneWayStep => "some step cannot be taken back",
            Decline::SharedLabel => "one label stands for several steps",
            Decline::NoBottleneck => "the objective is not `combine = \"max\"`",
            Decline::NoFormula => "some `when` or `cost` is more than arithmetic on the values of `here` and `next`",
        }
    }
}

fn unsupported(feature: Feature) -> &'static str {
    match feature {
        Feature::Variables => "the rules have variables",
        Feature::Heading => "the rules read the heading",
        Feature::Pickups => "there are pickups",
        Feature::Consumables => "some cells can be used up",
        Feature::Forced => "there is a forced move",
        Feature::Distances => "a move has a `distance`",
        Feature::Twins => "a move leads to twins",
        Feature::OpenSides => "a move has `open_sides`",
        Feature::Steering => "a direction depends on the state or the cell",
        Feature::Here => "the rules read the cell that a step leaves",
        Feature::Looks => "the rules have a `look`",
        Feature::GoalGuard => "the goal has a `when`",
        Feature::ExactMoves => "the objective has `exact_moves`",
        Feature::FirstWord => "the objective has alphabetical ties",
        Feature::Bottleneck => "a route is scored by its dearest step",
        Feature::Far => "a move goes as far as it can",
        Feature::Near => "the rules have a `near`",
        Feature::Hexagons => "the cells are hexagons",
        Feature::Wrap => "the grid wraps round",
        Feature::Floors => "the grid has floors",
        Feature::ThinWalls => "the map has thin walls",
        Feature::Size => "the agent covers several cells",
        Feature::Time => "the rules read the time",
        Feature::FixedHazards => "there are hazards",
        Feature::Spreading => "a hazard spreads",
        Feature::Patrols => "a hazard walks or turns",
        Feature::FickleHazards => "whether a hazard does harm depends on the state, or on stopping there",
        Feature::Pieces => "there are pieces",
        #[cfg(test)]
        Feature::Unheard => "the rules have something new",
    }
}
