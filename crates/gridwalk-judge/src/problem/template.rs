//! The line that a judge prints for a case.

use gridwalk::{Cost, Error, Result, Route};
use gridwalk_text::quote;

use super::item::Item;

pub struct Template(String);

impl Template {
    /// The text under `key`, in which only `holes` stand between braces.
    pub(super) fn read(judge: &Item, key: &str, default: &str, holes: &[&str]) -> Result<Template> {
        let Some(item) = judge.get(key) else { return Ok(Template(default.to_owned())) };
        let text = item.string()?;
        for (start, _) in text.match_indices('{') {
            let hole = text[start..].split_inclusive('}').next().unwrap_or_default();
            if !holes.contains(&hole) {
                let message = format!("{} has no meaning in `{key}`", quote(hole));
                return Err(item.error_in(start..start + hole.len(), message).with_suggestion(hole, holes));
            }
        }
        Ok(Template(text.to_owned()))
    }

    /// For a template without `{word}`.
    pub fn fill_cost(&self, case: usize, cost: Option<Cost>) -> String {
        let line = self.0.replace("{case}", &case.to_string());
        cost.into_iter().fold(line, |line, cost| line.replace("{cost}", &cost.to_string()))
    }

    pub fn fill(&self, case: usize, route: Option<&Route>) -> Result<String> {
        let line = self.fill_cost(case, route.map(Route::cost));
        let Some(route) = route.filter(|_| self.has_word()) else { return Ok(line) };
        let word = route.word().ok_or_else(|| Error::new("`{word}` needs a label on every move"))?;
        Ok(line.replace("{word}", &word))
    }

    pub fn has_word(&self) -> bool {
        self.0.contains("{word}")
    }
}
