//! Tables, kept for the next search of the same world.

use crate::abort::{Abort, Decline};
use crate::compile::{Ranking, Tables};
use crate::engine::Input;
use crate::meter::Meter;

#[derive(Default)]
pub(crate) struct TableCache(Vec<Tables>);

impl TableCache {
    pub fn get(&mut self, input: Input, ranking: Ranking, meter: &mut Meter) -> Result<&mut Tables, Abort> {
        self.0.retain(|tables| tables.is_for(&input.puzzle.world));
        let known = self.0.iter().position(|tables| tables.ranking == ranking);
        if known.is_none() {
            self.0.push(Tables::new(input.compiled, ranking, meter)?);
        }
        let index = known.unwrap_or(self.0.len() - 1);
        Ok(self.0[index].hand_on(meter))
    }

    /// Searches with generous budgets treated as endless, and compares their ranks only if one does run out.
    pub fn slack_first<T>(
        &mut self,
        input: Input,
        meter: &mut Meter,
        mut search: impl FnMut(&mut Tables, &mut Meter) -> Result<T, Abort>,
    ) -> Result<T, Abort> {
        let ranking = Ranking::of(input.budgets);
        if let Some(slack) = ranking.slack(input.features) {
            match search(self.get(input, slack.clone(), meter)?, meter) {
                Err(Abort::Declined(Decline::BudgetBinds)) => self.0.retain(|tables| tables.ranking != slack),
                answered => return answered,
            }
        }
        search(self.get(input, ranking, meter)?, meter)
    }
}
