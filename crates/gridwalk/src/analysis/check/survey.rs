//! The states that a player can reach, and those among them that cannot win.

use std::collections::BTreeMap;

use crate::abort::{Abort, Decline, Limit};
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
    /// In reading order, whether some step lands on a cell, in a move that does not lose.
    pub passed: Vec<bool>,
    /// The limit that was reached, if any. The lists then have only the states whose moves are all known.
    pub cut_short: Option<Limit>,
}

impl<'a> Survey<'a> {
    /// Every state within the limit, but for those that another beats in the budgets.
    pub fn of(input: Input<'a>, meter: &mut Meter) -> Result<Self, Abort> {
        Explorer::run(input, Purpose::Survey, meter, |explorer, meter| {
            let passed = vec![false; input.world.map.len()];
            let mut survey = Survey { explorer, resting: Vec::new(), wins: Vec::new(), passed, cut_short: None };
            match survey.explore(meter) {
                Err(Abort::Limit(limit)) => Ok(Survey { cut_short: Some(limit), ..survey }),
                explored => explored.map(|()| survey),
            }
        })
    }

    fn explore(&mut self, meter: &mut Meter) -> Result<(), Abort> {
        let explorer = &mut self.explorer;
        let mut pass = |cells: &[u32]| cells.iter().for_each(|&cell| self.passed[cell as usize] = true);
        for &opened in &explorer.graph.openings {
            explorer.watch_opening(opened, meter, |passage, _| pass(passage.cells))?;
        }
        explorer.list_passes();
        while let Some(number) = explorer.pop(meter)? {
            explorer.expand(number, meter)?;
            explorer.passages(number).for_each(|passage| pass(passage.cells));
            if explorer.record(number).is_won { &mut self.wins } else { &mut self.resting }.push(number);
        }
        Ok(())
    }

    pub fn whole(self) -> Result<Self, Abort> {
        self.cut_short.map_or(Ok(self), |limit| Err(Abort::Limit(limit)))
    }

    /// The resting states that lead neither to a win, nor to a state whose moves are not known. The survey must have
    /// skipped none.
    pub fn stuck(&self) -> Vec<u32> {
        let mut is_hopeful = vec![true; self.explorer.graph.records.len()];
        self.resting.iter().for_each(|&number| is_hopeful[number as usize] = false);
        let hopeful = (0..).zip(is_hopeful).filter_map(|(number, is_hopeful)| is_hopeful.then_some(number));
        let may_win = self.explorer.graph.inlets().leading_to(hopeful.collect(), |_| true);
        self.resting.iter().copied().filter(|&number| !may_win[number as usize]).collect()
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
        let survey = Survey::of(input, meter)?.whole()?;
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
            if !Survey::of(input, meter).and_then(Survey::whole).is_ok_and(|survey| survey.stuck().is_empty()) {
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
        Bottleneck,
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
