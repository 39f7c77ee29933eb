//! `[hazards]`.

use gridwalk_text::quote;

use super::{Item, Loader, Table};
use crate::rules::expr::{Expr, Node, Scope, Type};
use crate::rules::hazard::{Act, Contact, HazardRule, Rebound};
use crate::{Result, limits};

const KEYS: [&str; 9] = ["at", "facing", "does", "blocked", "every", "sight", "stopped_by", "contact", "when"];

/// The value that a key names; the first if the key is absent.
fn chosen<T: Copy, const N: usize>(table: &Table, key: &str, options: [(&str, T); N]) -> Result<T> {
    Ok(options[table.get(key).map_or(Ok(0), |item| item.choice(&options.map(|(name, _)| name)))?].1)
}

fn act(table: &Table) -> Result<Act> {
    let rebounds = [
        ("stop", Rebound::Stop),
        ("vanish", Rebound::Vanish),
        ("reverse", Rebound::Reverse),
        ("clockwise", Rebound::Turn { is_clockwise: true }),
        ("anticlockwise", Rebound::Turn { is_clockwise: false }),
        ("wrap", Rebound::Wrap),
    ];
    let acts = [
        ("stand", Act::Stand),
        ("walk", Act::Walk { blocked: chosen(table, "blocked", rebounds)? }),
        ("clockwise", Act::Turn { is_clockwise: true }),
        ("anticlockwise", Act::Turn { is_clockwise: false }),
        ("spread", Act::Spread),
    ];
    chosen(table, "does", acts)
}

impl Loader<'_> {
    pub(super) fn hazard(&mut self, item: &Item) -> Result<()> {
        let table = self.named_section(item, "hazards", &KEYS)?;
        self.refuse_with_size(item, "hazards")?;
        let (does, contacts) =
            (act(&table)?, [("deadly", Contact::Deadly), ("wall", Contact::Wall), ("none", Contact::None)]);
        if let Some(sight) = table.get("sight").filter(|_| does == Act::Spread) {
            return Err(sight.key_error("`sight` cannot be used with `does = \"spread\"`"));
        }
        let hazard = HazardRule {
            name: item.key.to_owned(),
            at: self.marks(item, &table)?,
            facing: table.get("facing").map_or(Ok(Vec::new()), |facing| self.facing(facing))?,
            does,
            every: self.optional(table.get("every"), Type::WHOLE, Scope::Parameters)?,
            sight: table.get("sight").map(|sight| self.sight(sight)).transpose()?,
            stopped_by: super::tiles::symbols(table.get("stopped_by"))?,
            contact: chosen(&table, "contact", contacts)?,
            when: self.optional(table.get("when"), Type::FLAG, Scope::Standing)?,
        };
        let sees = hazard.sight.as_ref().is_some_and(|sight| !matches!(sight.node, Node::Const(0)));
        if hazard.facing.is_empty() && (does != Act::Stand || sees) {
            return Err(item
                .key_error(format!("{} acts or sees, so it needs a `facing`", quote(item.key)))
                .with_help("add one, such as facing = \"orthogonal\", or facing = \"here.value\""));
        }
        self.file.hazards.push(hazard);
        Ok(())
    }

    fn sight(&mut self, item: &Item) -> Result<Expr> {
        match self.is_word(item, "endless") {
            true => Ok(Expr::constant(limits::MAP_CELLS as i128, item.span.clone())),
            false => self.expr(item, Type::WHOLE, Scope::Parameters),
        }
    }
}
