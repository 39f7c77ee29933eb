//! Looks for the price at which the cheapest route spends just the budget, since that gives the highest bound.
//!
//! Any price gives a true bound, so nothing here bears on the answer: only on how soon it comes.

use crate::compile::Fare;

const MOST_PASSES: usize = 12;

/// With prices up to this, no sum along a route overflows.
const DEAREST: u64 = 1 << 27;

/// What a unit of cost and a unit of the budget count for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rate {
    pub cost: u64,
    pub spend: u64,
}

impl Rate {
    /// Shows whether any route is within the budget.
    const SPEND_ALONE: Rate = Rate { cost: 0, spend: 1 };

    #[inline]
    pub fn of(self, fare: Fare) -> u64 {
        self.cost * fare.cost + self.spend * fare.spend
    }

    /// The least cost of a way that has this price and spends at most `budget`.
    #[inline]
    pub fn least_cost(self, price: u64, budget: u64) -> u64 {
        let rest = price.saturating_sub(self.spend * budget);
        match self.cost {
            0 => 0,
            1 => rest,
            weight => rest.div_ceil(weight),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Next {
    Pass,
    /// The bound may be close enough already for A* to end soon.
    TryBriefly,
    /// No price is left that would raise it.
    Settle,
}

impl Next {
    /// A state of A* takes about as long as ten cells of a pass.
    pub fn states_worth_trying(self, cells: usize) -> Option<usize> {
        match self {
            Next::Pass => None,
            Next::TryBriefly => Some(cells / 16 + 64),
            Next::Settle => Some(2 * cells + 1024),
        }
    }
}

pub(super) struct Haggle {
    budget: u64,
    /// The rate for the next pass.
    pub rate: Rate,
    cost_weight: u64,
    /// No route within the budget costs less.
    pub floor: u64,
    /// The last rates whose routes spent too much, and not too much, with those routes.
    over: Option<(Rate, Fare)>,
    under: Option<(Rate, Fare)>,
    passes: usize,
    span: u64,
}

impl Haggle {
    /// `span` is about how many steps the goal is away.
    pub fn new(budget: u64, dearest: Fare, span: u64) -> Haggle {
        let cost_weight = dearest.spend.max(1);
        let spend = (cost_weight * dearest.cost * span / (2 * budget + 1)).min(DEAREST);
        Haggle {
            budget,
            rate: Rate { cost: cost_weight, spend },
            cost_weight,
            floor: 0,
            over: None,
            under: None,
            passes: 0,
            span,
        }
    }

    /// Corrects the first price by what a route spent on a part of the way. Tells whether that was far out.
    pub fn sample(&mut self, spend: u64, span_left: u64) -> bool {
        let share = self.span.saturating_sub(span_left) as f64 / self.span as f64;
        if self.span == 0 || share < 0.02 {
            return false;
        }
        let excess = ((spend as f64 + 0.5) / (self.budget as f64 * share + 0.5)).ln();
        let (before, factor) = (self.rate.spend, (1.3 * excess).clamp(-2.0, 2.0).exp());
        self.rate.spend = (((before as f64 + 0.5) * factor) as u64).min(DEAREST);
        excess.abs() > 0.3 && self.rate.spend != before
    }

    /// The price past which the next pass need not go.
    pub fn most(&self) -> u64 {
        if self.rate == Rate::SPEND_ALONE { self.budget } else { u64::MAX }
    }

    pub fn rates(&self) -> [Option<Rate>; 2] {
        [self.over, self.under].map(|known| known.map(|(rate, _)| rate))
    }

    /// Takes in the route of the last pass, and sets the rate for another.
    pub fn hear(&mut self, route: Fare, dearest_run: u64) -> Next {
        let (rate, is_over) = (self.rate, route.spend > self.budget);
        self.floor = self.floor.max(rate.least_cost(rate.of(route), self.budget));
        let before = if is_over { &mut self.over } else { &mut self.under }.replace((rate, route));
        self.passes += 1;
        let is_stuck = before.is_some_and(|(_, before)| before.spend == route.spend);
        let lowest = self.over.map_or(0, |(rate, _)| rate.spend + 1);
        let highest = match self.under {
            Some((rate, _)) if rate != Rate::SPEND_ALONE => rate.spend.checked_sub(1),
            _ => Some(DEAREST),
        };
        let (hope, crossing) = self.crossing().unzip();
        let Some(highest) = highest.filter(|&highest| lowest <= highest && self.passes < MOST_PASSES) else {
            return Next::Settle;
        };
        if hope.is_some_and(|hope| hope <= self.floor as f64) {
            return Next::Settle;
        }
        let guess = crossing.filter(|_| is_stuck).unwrap_or_else(|| self.guess(is_stuck));
        self.rate = match self.under {
            // A run of steps that takes more than the whole budget looks like a wall that is too thick.
            None if is_stuck || self.passes > 4 || dearest_run > self.budget => Rate::SPEND_ALONE,
            _ => Rate { cost: self.cost_weight, spend: (guess.round() as u64).clamp(lowest, highest) },
        };
        // The bound is about as far below the answer as half the change in price times the spend that is amiss.
        let amiss = route.spend.abs_diff(self.budget) as f64 / self.cost_weight as f64;
        let gap = (guess - rate.spend as f64).abs() * amiss / 2.0;
        if rate != Rate::SPEND_ALONE && gap * 100.0 <= self.floor as f64 { Next::TryBriefly } else { Next::Pass }
    }

    /// The highest that any price could raise the bound, and the price at which the two routes cost the same.
    fn crossing(&self) -> Option<(f64, f64)> {
        let ((_, over), (_, under)) = self.over.zip(self.under)?;
        let slope = (under.cost as f64 - over.cost as f64) / (over.spend - under.spend) as f64;
        Some((over.cost as f64 + slope * (over.spend - self.budget) as f64, slope * self.cost_weight as f64))
    }

    /// On most maps, what a route spends falls about as a power of the price.
    fn guess(&self, is_stuck: bool) -> f64 {
        let log = |number: u64| (number as f64 + 0.5).ln();
        let priced = |known: Option<(Rate, Fare)>| known.filter(|(rate, _)| *rate != Rate::SPEND_ALONE);
        let point = |(rate, route): (Rate, Fare)| (log(rate.spend), log(route.spend) - log(self.budget));
        let log_price = match (priced(self.over).map(point), priced(self.under).map(point)) {
            (Some((low, excess)), Some((high, lack))) => low + (high - low) * excess / (excess - lack),
            (Some((low, excess)), None) => low + (1.8 * excess).min(2.5),
            (None, Some(_)) if is_stuck => return 0.0,
            (None, Some((high, lack))) => high + (1.2 * lack).max(-2.0),
            (None, None) => return 0.0,
        };
        log_price.exp() - 0.5
    }
}
