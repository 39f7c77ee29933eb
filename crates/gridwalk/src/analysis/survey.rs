//! The states that a player can reach, and those among them that cannot win.

use std::collections::BTreeMap;

use crate::abort::{Abort, Decline};
use crate::compile::Budget;
use crate::cost::TOO_DEAR;
use crate::engine::Input;
use crate::engine::explorer::{Explorer, Purpose};
use crate::feature::{Feature, Features};
use crate::meter::Meter;
use crate::world::Mode;
use crate::{Cell, State};

/// The short cut for generous budgets may visit this many states for each of its own survey.
const EFFORT: u64 = 64;

/// States are listed by their numbers in `explorer`, cheapest first.
pub(super) struct Survey<'a> {
    pub explorer: Explorer<'a>,
    pub resting: Vec<u32>,
    pub wins: Vec<u32>,
}

impl<'a> Survey<'a> {
    /// Every state within the limit, but for those that another beats in the budgets.
    pub fn of(input: Input<'a>, meter: &mut Meter) -> Result<Self, Abort> {
        let mut explorer = Explorer::new(input, Purpose::Survey, meter)?;
        let (mut resting, mut wins) = (Vec::new(), Vec::new());
        while let Some(number) = explorer.pop(meter)? {
            if explorer.record(number).is_won { &mut wins } else { &mut resting }.push(number);
            explorer.expand(number, meter)?;
        }
        Ok(Survey { explorer, resting, wins })
    }

    /// The resting states that lead to no win. The survey must have skipped none.
    pub fn stuck(&self) -> Vec<u32> {
        let can_win = self.explorer.leading_to(self.wins.clone());
        self.resting.iter().copied().filter(|&number| !can_win[number as usize]).collect()
    }

    /// A survey that skips lesser budgets, if that is proved to hide no softlock.
    ///
    /// Where winning does not depend on them, such a survey meets every resting state up to its budgets. If each of
    /// those can win with nothing left, it can with more, so a billion jumps need not be counted down.
    pub fn if_safe_without_budgets(input: Input<'a>, meter: &mut Meter) -> Result<Option<Self>, Abort> {
        let input @ Input { puzzle, world, budgets, .. } = Input { limit: TOO_DEAR, ..input };
        let decides_win = |budget: &Budget| world.file().goal_when.iter().any(|when| when.reads_var(budget.var));
        if accepts(input.features).is_err()
            || budgets.iter().any(decides_win)
            || !budgets.iter().any(Budget::is_generous)
        {
            return Ok(None);
        }
        let survey = Survey::of(input, meter)?;
        let mut drained: BTreeMap<Mode, Vec<Cell>> = BTreeMap::new();
        for &number in &survey.resting {
            let mut mode = survey.explorer.mode(number);
            for budget in budgets {
                mode[budget.var] = world.ranges[budget.var][usize::from(!budget.more_is_better)];
            }
            drained.entry(mode).or_default().push(survey.explorer.cell(number));
        }
        // From states that the player never has, far more may be in reach than from the start.
        let meter = &mut meter.aside(EFFORT * survey.resting.len() as u64);
        for (mode, cells) in drained {
            // The player may never be this poor, so a mistake in the rules that shows only here is not one. A limit
            // that is reached here will be reached again by the long survey.
            let Ok(poorest) = puzzle.resumed(cells, State::decode(world, &mode)) else { return Ok(None) };
            let input = Input { budgets: &[], limit: TOO_DEAR, ..Input::new(&poorest) };
            if !Survey::of(input, meter).is_ok_and(|survey| survey.stuck().is_empty()) {
                return Ok(None);
            }
        }
        Ok(Some(survey))
    }
}

/// Where a survey may skip lesser budgets.
fn accepts(features: &Features) -> Result<(), Decline> {
    use Feature::*;
    features.within(&[
        Variables,
        Heading,
        Pickups,
        Consumables,
        Forced,
        Distances,
        Twins,
        OpenSides,
        Steering,
        Here,
        Looks,
        GoalGuard,
        FirstWord,
        Far,
        Near,
        Hexagons,
        Wrap,
        Floors,
        ThinWalls,
        Size,
        FixedHazards,
        Pieces,
    ])
}
