//! `[moves]` and `[forced]`.

use gridwalk_text::quote;

use super::{Item, Loader, Table};
use crate::cost::BILLION;
use crate::rules::expr::{Expr, Node, Parser, Scope, Steps, Type};
use crate::rules::model::{DirsItem, Motion};
use crate::{Error, Offset, Result, limits};

impl Loader<'_> {
    pub(super) fn motion(&mut self, item: &Item, is_forced: bool) -> Result<()> {
        let known = ["dirs", "when", "do", "cost", "push", "by", "with", "distance", "open_sides"];
        let (section, known) = if is_forced { ("forced", &known[..5]) } else { ("moves", &known[..]) };
        let table = self.named_section(item, section, known)?;
        let missing = || {
            item.key_error(format!("{} has no `dirs`", quote(item.key)))
                .with_help("add one, such as dirs = \"orthogonal\", or dirs = \"stay\"")
        };
        table.get("open_sides").map_or(Ok(()), |key| self.refuse_on_hexagons(key))?;
        let is_far = table.get("distance").is_some_and(|distance| self.is_word(distance, "far"));
        let mut motion = Motion {
            name: item.key.to_owned(),
            span: item.key_span.clone(),
            dirs: self.dirs(table.get("dirs").ok_or_else(missing)?)?,
            distance: table.get("distance").filter(|_| !is_far).map(|distance| self.distance(distance)).transpose()?,
            is_far,
            open_sides: table.get("open_sides").map_or(Ok(0), open_sides)?,
            handling: self.handling(&table, is_far)?,
            clauses: self.clauses(&table, Scope::Stepping)?,
        };
        if !is_forced {
            motion.clauses.cost.get_or_insert(Expr::constant(BILLION, item.key_span.clone()));
        }
        self.check_distance(&motion, &table)?;
        if motion.handling.is_some() {
            self.check_one_cell(&motion.dirs, "a move with `push`, `by` or `with`")?;
        }
        self.file.motions.push(motion);
        Ok(())
    }

    fn dirs(&mut self, dirs: &Item) -> Result<Vec<DirsItem>> {
        let is_labelled = dirs.value.is_table();
        let items = if is_labelled { dirs.entries()? } else { dirs.one_or_many() };
        if items.is_empty() {
            return Err(dirs.error("`dirs` names no direction"));
        }
        let item = |item: &Item| {
            let label = is_labelled.then(|| self.label(item)).transpose()?;
            Ok(DirsItem { label, steps: self.steps(item, Scope::Standing)?, span: item.span.clone() })
        };
        items.iter().map(item).collect()
    }

    pub(super) fn facing(&mut self, facing: &Item) -> Result<Vec<DirsItem>> {
        let item = |item: &Item| {
            Ok(DirsItem { label: None, steps: self.steps(item, Scope::Placing)?, span: item.span.clone() })
        };
        let items = facing.one_or_many().iter().map(item).collect::<Result<Vec<_>>>()?;
        self.check_one_cell(&items, "a hazard").map(|()| items)
    }

    /// Those that are worked out later are tested then.
    fn check_one_cell(&self, items: &[DirsItem], owner: &str) -> Result<()> {
        let is_wrong = |item: &&DirsItem| match &item.steps {
            Steps::Fixed(steps) => steps.iter().any(|step| !step.is_one_cell()),
            Steps::Twin | Steps::Stairs(_) => true,
            Steps::Square(_) | Steps::Diamond(_) | Steps::Computed(_) => false,
        };
        match items.iter().find(is_wrong) {
            Some(item) => {
                Err(Error::new(format!("the directions of {owner} are one cell long")).at(self.text, item.span.clone()))
            }
            None => Ok(()),
        }
    }

    fn label(&mut self, item: &Item) -> Result<char> {
        let label = item.key.parse().ok().filter(|&label| !gridwalk_text::is_invisible(label));
        let label = label.ok_or_else(|| item.key_error("a label is one visible character"))?;
        match self.labels.insert(label) {
            true => Ok(label),
            false => Err(item.key_error(format!("the label `{label}` is used twice"))),
        }
    }

    fn steps(&mut self, item: &Item, scope: Scope) -> Result<Steps> {
        if item.value.is_array() {
            self.file.grid.check_squares("an offset").map_err(|error| item.place(error))?;
            return Ok(Steps::Fixed(vec![offset(item)?]));
        }
        let source = item.source().map_err(|_| {
            item.error("expected a direction in quotes, or an offset")
                .with_help("an offset goes inside a list: dirs = [[1, 2]]")
        })?;
        let parsed = Parser::new(&source, &mut self.names, scope).dirs_item();
        Ok(match self.placed(parsed)? {
            Steps::Computed(Expr { node: Node::Const(packed), .. }) => {
                Steps::Fixed(i64::try_from(packed).ok().and_then(Offset::unpack).into_iter().collect())
            }
            steps => steps,
        })
    }

    fn distance(&mut self, item: &Item) -> Result<[Expr; 2]> {
        let mut end = |item: &Item| self.expr(item, Type::WHOLE, Scope::Standing);
        match &item.one_or_many()[..] {
            [min, max] => Ok([end(min)?, end(max)?]),
            _ if item.value.is_array() => Err(item.expected("one number, or [min, max]")),
            _ => Ok([end(item)?, end(item)?]),
        }
    }

    fn check_distance(&self, motion: &Motion, table: &Table) -> Result<()> {
        let Some(distance) = table.get("distance") else { return Ok(()) };
        if motion.has_twin() {
            return Err(distance.key_error("a `twin` step cannot have a `distance`"));
        }
        match motion.clauses.cost.as_ref().filter(|cost| cost.reads_next() && !motion.is_an_order()) {
            Some(cost) => Err(Error::new("the cost of a move with a `distance` cannot read `next`")
                .at(self.text, cost.span.clone())
                .with_help("put that cost on the tiles, which charge for every step")),
            None => Ok(()),
        }
    }
}

fn offset(item: &Item) -> Result<Offset> {
    let length = |item: &Item| match item.whole()? {
        length if length.unsigned_abs() <= limits::MAP_CELLS as u64 => Ok(length as i32),
        _ => Err(item.error(format!("this step is longer than the limit of {} map cells", limits::MAP_CELLS))),
    };
    match &item.one_or_many()[..] {
        [rows, cols] if rows.value.is_integer() && cols.value.is_integer() => {
            Ok(Offset::new(length(rows)?, length(cols)?))
        }
        _ => Err(item.error("an offset is two whole numbers: [rows, columns]")),
    }
}

fn open_sides(item: &Item) -> Result<u8> {
    match item.whole() {
        Ok(sides @ 0..=2) => Ok(sides as u8),
        _ => Err(item.expected("0, 1 or 2")),
    }
}
