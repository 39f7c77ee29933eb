//! `[goal]` and `[objective]`.

use super::{Item, Loader, Table};
use crate::rules::expr::{Scope, Type};
use crate::{Error, Result};

impl Loader<'_> {
    pub(super) fn goal(&mut self, section: Option<&Item>) -> Result<()> {
        let mut in_passing = None;
        if let Some(section) = section {
            let goal = section.table(&["at", "when", "in_passing"])?;
            self.file.goal_at = self.places(goal.get("at"))?;
            self.file.goal_when = self.optional(goal.get("when"), Type::FLAG, Scope::Standing)?;
            in_passing = goal.get("in_passing").map(Item::flag).transpose()?;
        }
        if let (None, Some(forced)) = (in_passing, self.file.forced().first()) {
            return Err(Error::new("[goal] must state `in_passing`, because there is a forced move")
                .at(self.text, section.map_or(forced.span.clone(), |section| section.key_span.clone()))
                .with_help(
                    "add `in_passing = true` if touching the goal in mid-fall wins, or `in_passing = false` if the \
                     agent must come to rest on it",
                ));
        }
        self.file.in_passing = in_passing.unwrap_or(false);
        Ok(())
    }

    pub(super) fn objective(&mut self, objective: &Table) -> Result<()> {
        if let Some(limit) = objective.get("limit") {
            let limit = self.typed(limit, Scope::Parameters)?.into_decimal();
            self.file.limit = Some(self.placed(limit)?.expr);
        }
        self.file.exact_moves = self.optional(objective.get("exact_moves"), Type::WHOLE, Scope::Parameters)?;
        self.file.alphabetical =
            objective.get("ties").map(|ties| ties.choice(&["alphabetical"])).transpose()?.is_some();
        let combine = objective.get("combine").map(|combine| combine.choice(&["sum", "max"])).transpose()?;
        self.file.is_bottleneck = combine == Some(1);
        self.file.key_spans.extend(objective.get("combine").map(|combine| ("combine", combine.key_span.clone())));
        if let Some(ties) = objective.get("ties").filter(|_| self.file.is_bottleneck) {
            return Err(ties.key_error("`ties` cannot go with combine = \"max\""));
        }
        let mut items = self.file.moves().iter().flat_map(|motion| &motion.dirs);
        match items.find(|item| self.file.alphabetical && item.label.is_none()) {
            Some(item) => Err(Error::new("alphabetical ties need a label on every move")
                .at(self.text, item.span.clone())
                .with_help("write the directions as a table: dirs = { d = \"down\", u = \"up\" }")),
            None => Ok(()),
        }
    }
}
