//! `[params]` and `[state]`.

use gridwalk_text::{clipped, quote};
use rustc_hash::FxHashSet;
use toml::de::DeValue;

use super::{Item, Loader};
use crate::rules::expr::{Node, Scope, Type};
use crate::rules::held::Kind;
use crate::rules::model::{Param, Var};
use crate::space::geometry::NAMED_DIRECTIONS;
use crate::{Error, Offset, Result, Value};

impl Loader<'_> {
    pub(super) fn param(&mut self, item: &Item) -> Result<()> {
        let expected = || item.expected("a whole number, true, false or a direction's name");
        let (kind, default) = match item.value {
            DeValue::Integer(_) => (Kind::Whole, item.whole()?),
            DeValue::Boolean(flag) => (Kind::Flag, i64::from(*flag)),
            DeValue::String(text) if matches!(Value::from(&**text), Value::Number(_) | Value::Flag(_)) => {
                return Err(expected().with_help("write it without quotes"));
            }
            DeValue::String(name) => {
                let unknown = || expected().with_suggestion(name, NAMED_DIRECTIONS.map(|(name, _)| name));
                let step = self.file.grid.check_direction(Offset::named(name).ok_or_else(unknown)?);
                (Kind::Direction, step.map_err(|error| item.place(error))?.pack())
            }
            _ => return Err(expected()),
        };
        let node = Node::Param(self.file.params.len());
        self.names.declare(item.key, node, Type::Held(kind)).map_err(|error| item.place_key(error))?;
        self.file.params.push(Param { name: item.key.to_owned(), kind, default });
        Ok(())
    }

    pub(super) fn variable(&mut self, item: &Item) -> Result<()> {
        let example = || format!("write it as {} = {{ start = ... }}", clipped(item.key));
        if !item.value.is_table() {
            return Err(item.expected("a table").with_help(example()));
        }
        let table = item.table(&["start", "min", "max", "values"])?;
        let values = table.get("values").map(|list| self.named_values(list)).transpose()?;
        let first =
            table.get("start").ok_or_else(|| item.key_error("a variable needs a `start`").with_help(example()))?;
        let start = self.typed(first, Scope::Parameters)?;
        let kind = match (start.ty, &values) {
            (Type::Held(Kind::Named), Some(values)) if matches!(start.expr.node, Node::Const(named) if values.contains(&(named as i64))) => {
                Kind::Named
            }
            (Type::Held(Kind::Named), _) | (_, Some(_)) => {
                return Err(first.expected("one of this variable's `values`"));
            }
            (Type::Held(kind), None) => kind,
            (Type::None, None) => Kind::Direction,
            _ => return Err(first.expected("a whole number, true, false, a direction or a named value")),
        };
        if let Some(bound) = table.get("min").or(table.get("max")).filter(|_| kind != Kind::Whole) {
            return Err(bound.key_error(format!("only a whole number has `{}`", bound.key)));
        }
        let min = self.optional(table.get("min"), Type::WHOLE, Scope::Parameters)?;
        let max = self.optional(table.get("max"), Type::WHOLE, Scope::Parameters)?;
        let node = Node::Var(self.file.vars.len());
        self.names.declare(item.key, node, Type::Held(kind)).map_err(|error| item.place_key(error))?;
        let values = values.unwrap_or_default();
        self.file.vars.push(Var { name: item.key.to_owned(), kind, start: start.expr, min, max, values });
        Ok(())
    }

    pub(super) fn check_increments(&self) -> Result<()> {
        let is_open = |var: usize| self.file.vars[var].kind == Kind::Whole && self.file.vars[var].max.is_none();
        match self.increments.iter().find(|(var, _)| is_open(*var)) {
            Some((var, span)) => Err(Error::new(format!(
                "{} is raised with `+=`, so it needs a `max`",
                quote(&self.file.vars[*var].name)
            ))
            .at(self.text, span.clone())
            .with_help("add `max = ...` to its line under [state]")),
            None => Ok(()),
        }
    }

    fn named_values(&mut self, list: &Item) -> Result<FxHashSet<i64>> {
        let mut values = FxHashSet::default();
        for item in list.one_or_many() {
            let name = item.string().map_err(|_| item.expected("a list of names in quotes"))?;
            let value = match self.names.get(name) {
                Some(&(Node::Const(shared), _)) if !values.contains(&(shared as i64)) => shared as i64,
                _ => {
                    let new = self.file.value_names.len() as i64;
                    let node = Node::Const(new.into());
                    self.names.declare(name, node, Type::Held(Kind::Named)).map_err(|error| item.place(error))?;
                    self.file.value_names.push(name.to_owned());
                    new
                }
            };
            values.insert(value);
        }
        Ok(values)
    }
}
