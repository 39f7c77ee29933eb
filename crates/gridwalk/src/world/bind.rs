//! Works out everything that depends on parameters alone.

use gridwalk_text::quote;

use super::{Body, HazardGroup, Scene, World};
use crate::cost::TOO_DEAR;
use crate::rules::expr::{Expr, Steps};
use crate::rules::feature::Feature;
use crate::rules::held::{Kind, NONE};
use crate::rules::model::{DirsItem, Motion, Var};
use crate::{Error, Offset, Result, limits};

/// One way in which a move can point.
#[derive(Clone)]
pub(crate) struct Aim {
    pub label: Option<char>,
    pub target: Target,
}

#[derive(Clone)]
pub(crate) enum Target {
    Fixed(Offset),
    Computed(Expr),
    Twin,
    /// To the same place on the next floor or the one before.
    Stairs(Offset),
}

impl World {
    pub(super) fn bind(&mut self) -> Result<()> {
        let file = self.rules.file.clone();
        for var in &file.vars {
            let (start, range) = self.bind_var(var)?;
            self.first_mode.push(start);
            self.ranges.push(range);
        }
        self.first_mode.push(NONE);
        self.first_mode.extend(std::iter::repeat_n(0, self.tiles.words()));
        self.hazards = file.hazards.iter().map(|rule| HazardGroup::new(self, rule)).collect::<Result<_>>()?;
        if self.features.has(Feature::Time) || self.moving_hazards().next().is_some() {
            self.time_slot = Some(self.first_mode.len());
            self.first_mode.push(0);
        }
        let mut directions = 0;
        for motion in &file.motions {
            let aims = self.bind_aims(motion)?;
            directions += aims.len();
            if directions > limits::FILE_DIRECTIONS {
                let message =
                    format!("this is past the limit of {} directions in a rule file", limits::FILE_DIRECTIONS);
                return Err(file.error_at(message, &motion.span));
            }
            self.aims.push(aims);
        }
        if let Some([rows, cols]) = &file.size {
            let side =
                |side| Ok::<_, Error>(self.at_least(1, side, "`size`")?.min(limits::MAP_CELLS as u64 + 1) as usize);
            let body = Body::new(side(rows)?, side(cols)?);
            self.body = (body.rows > 1 || body.cols > 1).then_some(body);
        }
        self.limit = match &file.limit {
            Some(limit) => file.scale.units(self.not_negative(limit, "`limit`")?),
            None => TOO_DEAR,
        };
        self.exact_moves = file.exact_moves.as_ref().map(|moves| self.bind_exact_moves(moves)).transpose()?;
        Ok(())
    }

    /// The value of an expression that reads nothing but parameters.
    pub fn constant(&self, expr: &Expr) -> Option<i128> {
        Scene::unknown(self).eval(expr, &[]).ok()
    }

    fn number(&self, expr: &Expr) -> Result<i128> {
        Scene::unknown(self).eval(expr, &[]).map_err(|fault| self.explain(fault))
    }

    fn not_negative(&self, expr: &Expr, what: &str) -> Result<i128> {
        match self.number(expr)? {
            ..0 => Err(self.file().error_at(format!("{what} is negative"), &expr.span)),
            number => Ok(number),
        }
    }

    fn bind_var(&self, var: &Var) -> Result<(i64, [i64; 2])> {
        let held = |expr: &Expr| {
            let held = super::eval::held(self.number(expr)?);
            held.ok_or_else(|| self.file().error_at("this number is too large for a variable", &expr.span))
        };
        let start = held(&var.start)?;
        if var.kind != Kind::Whole {
            return Ok((start, [0, 1]));
        }
        let min = var.min.as_ref().map_or(Ok(0), held)?;
        let max = var.max.as_ref().map_or(Ok(start), held)?;
        if !(min..=max).contains(&start) {
            let bound =
                if start < min { format!("below its `min` of {min}") } else { format!("above its `max` of {max}") };
            return Err(self
                .file()
                .error_at(format!("{} starts at {start}, {bound}", quote(&var.name)), &var.start.span));
        }
        Ok((start, [min, max]))
    }

    pub(super) fn at_least(&self, least: i128, expr: &Expr, what: &str) -> Result<u64> {
        match self.number(expr)? {
            number if number < least => {
                Err(self.file().error_at(format!("{what} is {number} here, and must be at least {least}"), &expr.span))
            }
            number => Ok(number.try_into().unwrap_or(u64::MAX)),
        }
    }

    fn bind_exact_moves(&self, moves: &Expr) -> Result<u32> {
        match self.not_negative(moves, "`exact_moves`")? {
            count if count <= limits::WORD_LENGTH as i128 => Ok(count as u32),
            count => {
                let message =
                    format!("{count} moves are past the limit of {} on the length of a word", limits::WORD_LENGTH);
                Err(self.file().error_at(message, &moves.span))
            }
        }
    }

    fn bind_aims(&self, motion: &Motion) -> Result<Vec<Aim>> {
        let mut aims = Vec::new();
        for item in &motion.dirs {
            aims.extend(self.aims_of(item)?);
            if aims.len() > limits::DIRECTIONS {
                let message = format!("this is past the limit of {} directions in a move", limits::DIRECTIONS);
                return Err(self.file().error_at(message, &item.span));
            }
        }
        Ok(aims)
    }

    pub(super) fn aims_of(&self, item: &DirsItem) -> Result<impl Iterator<Item = Aim>> {
        Ok(self.targets(item)?.into_iter().map(|target| Aim { label: item.label, target }))
    }

    fn targets(&self, item: &DirsItem) -> Result<Vec<Target>> {
        let within = |radius: &Expr, is_diamond: bool| {
            // A radius past this gives too many directions anyway.
            let radius = self.not_negative(radius, "this size")?.min(limits::DIRECTIONS.isqrt() as i128) as i32;
            let square =
                (-radius..=radius).flat_map(|rows| (-radius..=radius).map(move |cols| Offset::new(rows, cols)));
            let fits =
                |step: &Offset| *step != Offset::STAY && (!is_diamond || step.rows.abs() + step.cols.abs() <= radius);
            Ok(square.filter(fits).map(Target::Fixed).collect())
        };
        match &item.steps {
            Steps::Fixed(steps) => Ok(steps.iter().copied().map(Target::Fixed).collect()),
            Steps::Square(radius) => within(radius, false),
            Steps::Diamond(radius) => within(radius, true),
            Steps::Stairs(floors) => Ok(vec![Target::Stairs(Offset::new(floors * self.space.height as i32, 0))]),
            Steps::Twin => Ok(vec![Target::Twin]),
            Steps::Computed(expr) => Ok(match self.constant(expr) {
                Some(packed) => super::eval::direction(packed).map(Target::Fixed).into_iter().collect(),
                None => vec![Target::Computed(expr.clone())],
            }),
        }
    }
}
