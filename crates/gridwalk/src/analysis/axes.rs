//! The parts of a state that tables can be laid out by.

use gridwalk_text::quote;

use crate::cost::Units;
use crate::error::abort::Abort;
use crate::meter::Meter;
use crate::rules::held::{Kind, NONE};
use crate::world::Mode;
use crate::{Error, Puzzle, Symbol, Value};

/// A variable, or whether the agent has a pickup, with every value that it can have.
#[derive(Clone, Debug)]
pub(super) struct Axis {
    pub name: String,
    pub values: Vec<Value>,
    held: Vec<i64>,
    place: Place,
}

#[derive(Clone, Copy, Debug)]
enum Place {
    Slot(usize),
    Bit(u32),
}

/// More would not fit in memory on any map.
const MOST_VALUES: u64 = 1 << 24;

impl Axis {
    pub fn new(puzzle: &Puzzle, name: &str, meter: &Meter) -> Result<Axis, Abort> {
        let (world, file) = (&*puzzle.world, puzzle.world.file());
        let (place, kind, held) = match asked_symbol(name) {
            Some(symbol) => {
                let absent = || Error::new(format!("there is no pickup {} on the map", Symbol::Char(symbol).quoted()));
                (Place::Bit(world.tiles.has_bit(u32::from(symbol).into()).ok_or_else(absent)?), Kind::Flag, vec![0, 1])
            }
            None => {
                let slot = file.variable(name)?;
                let (var, [min, max]) = (&file.vars[slot], world.ranges[slot]);
                let held = match var.kind {
                    Kind::Whole if min.abs_diff(max) >= MOST_VALUES => {
                        return Err(
                            Error::new(format!("{} has too many values for a table of each", quote(name))).into()
                        );
                    }
                    Kind::Whole | Kind::Flag => {
                        // Each value is listed here, and then gets a table.
                        let bytes_each = size_of::<(Value, i64)>() + world.map.len().saturating_mul(size_of::<Units>());
                        meter.afford((min.abs_diff(max) as usize + 1).saturating_mul(bytes_each))?;
                        (min..=max).collect()
                    }
                    Kind::Named => {
                        (0..file.value_names.len() as i64).filter(|held| var.values.contains(held)).collect()
                    }
                    Kind::Direction => {
                        let none = Some(NONE).filter(|&none| world.first_mode[slot] == none);
                        none.into_iter()
                            .chain(puzzle.compiled.directions().into_iter().map(|step| step.pack()))
                            .collect()
                    }
                };
                (Place::Slot(slot), var.kind, held)
            }
        };
        Ok(Axis {
            name: name.to_owned(),
            values: held.iter().map(|&held| file.decode(kind, held)).collect(),
            held,
            place,
        })
    }

    /// The first mode with each combination of the axes' values, the last axis changing fastest.
    pub fn modes<'a>(axes: &'a [Axis], puzzle: &'a Puzzle) -> impl ExactSizeIterator<Item = Mode> + 'a {
        let count = axes.iter().fold(1usize, |count, axis| count.saturating_mul(axis.values.len()));
        (0..count).map(move |nth| {
            let mut mode = puzzle.world.first_mode.clone();
            axes.iter().rfold(nth, |rest, axis| {
                axis.set(puzzle, &mut mode, rest % axis.values.len());
                rest / axis.values.len()
            });
            mode
        })
    }

    fn set(&self, puzzle: &Puzzle, mode: &mut Mode, position: usize) {
        match self.place {
            Place::Slot(slot) => mode[slot] = self.held[position],
            Place::Bit(bit) => puzzle.world.put_bit(mode, bit, position == 1),
        }
    }
}

/// The `a` of `has('a')`.
fn asked_symbol(name: &str) -> Option<char> {
    let inside = name.strip_prefix("has(")?.strip_suffix(')')?;
    let unquoted = |mark| inside.strip_prefix(mark)?.strip_suffix(mark);
    unquoted('\'').or_else(|| unquoted('"')).unwrap_or(inside).parse().ok()
}
