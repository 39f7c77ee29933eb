//! What the layers can be asked.

use super::{Headroom, Layers, Plan, State};
use crate::abort::{Abort, Decline};
use crate::cost::{TOO_DEAR, Units};
use crate::engine::counting::{self, CheapestMoves, Count};
use crate::engine::{Input, UNREACHED, parts};
use crate::feature::Feature;
use crate::meter::Meter;
use crate::world::Mode;

/// A step is part of a cheapest route if it leads to one, and adds just its own cost.
impl<M: Headroom> CheapestMoves for Layers<'_, M> {
    #[inline(always)]
    fn depth(&self, node: State) -> u64 {
        self.headroom[node as usize].into()
    }

    #[inline(always)]
    fn each_before(&self, node: State, mut each: impl FnMut(State)) {
        let own = self.depth(node);
        self.plan.each_before::<false>(node, |from, cost| {
            if self.depth(from) == own.saturating_add(cost) {
                each(from);
            }
        });
    }
}

/// `None` if there is no route.
pub(crate) fn count(input: Input, meter: &mut Meter) -> Result<Option<Count>, Abort> {
    let Some(outset) = Outset::new(input, meter)? else { return Ok(None) };
    if outset.plan.is_narrow { outset.count::<u32>(meter) } else { outset.count::<u64>(meter) }
}

/// By position in reading order, whether a cheapest route has the cell; `None` if there is no route.
pub(crate) fn cells(input: Input, meter: &mut Meter) -> Result<Option<Vec<bool>>, Abort> {
    let Some(outset) = Outset::new(input, meter)? else { return Ok(None) };
    if outset.plan.is_narrow { outset.cells::<u32>(meter) } else { outset.cells::<u64>(meter) }
}

struct Outset<'a> {
    input: Input<'a>,
    plan: Plan<'a>,
    starts: Vec<State>,
    /// What is left of the limit after the start's cost.
    most: Units,
}

impl<'a> Outset<'a> {
    /// `None` if the agent survives no start.
    fn new(input: Input<'a>, meter: &mut Meter) -> Result<Option<Self>, Abort> {
        super::plan::accepts(input)?;
        let (starts, Some(agent)) = parts::plain_starts(input, input.compiled.board(meter)?, meter)? else {
            return Ok(None);
        };
        let plan = Plan::new(input, [agent.mode].into_iter(), meter)?;
        // With no free step, no cheapest route goes round or passes a win.
        Decline::FreeStep.unless(plan.cheapest > 0)?;
        Decline::UnevenCosts.unless(agent.cost < TOO_DEAR / 2)?;
        let starts = starts.into_iter().map(|start| plan.state(start, 0)).collect();
        Ok(Some(Outset { input, plan, starts, most: input.limit - agent.cost }))
    }

    fn spread<M: Headroom>(&self, meter: &mut Meter) -> Result<Option<Layers<'_, M>>, Abort> {
        let mut layers = Layers::new::<true>(self.input, &self.plan, &self.starts, self.most, meter)?;
        layers.wins.sort_unstable();
        layers.wins.dedup();
        Ok(Some(layers).filter(|layers| !layers.wins.is_empty()))
    }

    fn count<M: Headroom>(&self, meter: &mut Meter) -> Result<Option<Count>, Abort> {
        self.spread::<M>(meter)?
            .map(|layers| counting::count(&layers, &self.starts, &layers.wins, meter).map(Some))
            .transpose()
    }

    fn cells<M: Headroom>(&self, meter: &mut Meter) -> Result<Option<Vec<bool>>, Abort> {
        let (Some(layers), plan) = (self.spread::<M>(meter)?, &self.plan) else { return Ok(None) };
        let (mut is_found, mut waiting) = (vec![false; plan.states()], layers.wins.clone());
        let mut is_used = vec![false; plan.board.padded.size];
        while let Some(state) = waiting.pop() {
            is_used[(state >> plan.mode_bits) as usize] = true;
            layers.each_before(state, |before| {
                if !std::mem::replace(&mut is_found[before as usize], true) {
                    waiting.push(before);
                }
            });
            meter.tick()?;
        }
        Ok(Some(plan.board.padded.in_reading_order(|pos| is_used[pos.index()])))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wanted {
    /// The tables of the modes that are given.
    Tables,
    /// Also those of all that can follow, so that any best move can be found from them. Then no move may be free.
    Guide,
}

/// Modes, each with the cost from each cell to a win, in reading order. Those that are given come first.
pub(crate) type Sheets = Vec<(Mode, Vec<Units>)>;

pub(crate) fn to_goal(
    input: Input,
    modes: impl Iterator<Item = Mode>,
    wanted: Wanted,
    meter: &mut Meter,
) -> Result<Sheets, Abort> {
    // The search would give a cost to cells that the agent cannot start on.
    let footing = [Feature::Size, Feature::FixedHazards].into_iter().find(|&one| input.features.has(one));
    footing.map_or(Ok(()), |feature| Err(Decline::Unsupported(feature)))?;
    let plan = &Plan::new(input, modes, meter)?;
    Decline::FreeStep.unless(plan.cheapest > 0 || wanted == Wanted::Tables)?;
    let modes = &plan.modes[..if wanted == Wanted::Tables { plan.given } else { plan.modes.len() }];
    meter.afford(8 * plan.states() + modes.len().saturating_mul(8 * input.world.map.len()))?;
    if plan.is_narrow { sheets::<u32>(input, plan, modes, meter) } else { sheets::<u64>(input, plan, modes, meter) }
}

fn sheets<M: Headroom>(input: Input, plan: &Plan, modes: &[Mode], meter: &mut Meter) -> Result<Sheets, Abort> {
    let winning = || (0..).zip(&plan.may_win).filter(|(_, may_win)| **may_win).map(|(mode, _)| mode);
    let wins =
        input.puzzle.goals().flat_map(|goal| winning().map(move |mode| plan.state(plan.board.padded.pos(goal), mode)));
    let wins: Vec<State> = wins.filter(|&win| plan.is_floor(win)).collect();
    let layers = Layers::<M>::new::<false>(input, plan, &wins, input.limit, meter)?;
    let sheet = |(number, mode): (u32, &Mode)| {
        let cost = |pos| layers.cost(plan.state(pos, number)).filter(|&cost| cost <= input.limit).unwrap_or(UNREACHED);
        (mode.clone(), plan.board.padded.in_reading_order(cost))
    };
    Ok((0..).zip(modes).map(sheet).collect())
}
