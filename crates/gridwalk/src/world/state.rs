//! A state in mid-game, as callers see it.

use std::fmt;

use gridwalk_text::quote;

use crate::held::Kind;
use crate::held::NONE;
use crate::world::{Mode, NO_BIT, World};
use crate::{Cell, Error, Offset, Result, Symbol, Value};

/// All that the agent carries: its variables, heading and pickups. Variables that are not set keep their `start`.
///
/// ```
/// use gridwalk::{Puzzle, Rules, State};
///
/// let (map, rules) = ("S.A.G".parse()?, Rules::builtin("keys")?);
/// let with_key = Puzzle::builder(&map, &rules).start((0, 1)).resume(State::default().holding('a')).build()?;
/// assert_eq!(with_key.solve().route().map(|route| route.len()), Some(3));
/// # Ok::<(), gridwalk::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct State {
    variables: Vec<(String, Value)>,
    heading: Option<Offset>,
    held: Vec<Symbol>,
    taken: Vec<Cell>,
}

impl State {
    /// Sets a variable.
    pub fn with(mut self, variable: &str, value: impl Into<Value>) -> State {
        self.variables.retain(|(name, _)| name != variable);
        self.variables.push((variable.to_owned(), value.into()));
        self
    }

    /// Sets the last step that moved.
    pub fn with_heading(mut self, heading: Offset) -> State {
        self.heading = Some(heading);
        self
    }

    /// Makes the agent have a pickup's symbol, which need not be on the map any more.
    pub fn holding(mut self, symbol: impl Into<Symbol>) -> State {
        let symbol = symbol.into().normal();
        if !self.held.contains(&symbol) {
            self.held.push(symbol);
        }
        self
    }

    /// Marks a `pickup = "each"` cell as used up, which also makes the agent have its symbol.
    pub fn having_taken(mut self, cell: impl Into<Cell>) -> State {
        self.taken.push(cell.into());
        self
    }

    /// The variables that are set.
    pub fn variables(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.variables.iter().map(|(name, value)| (name.as_str(), value))
    }

    /// The last step that moved. Rules that never read it do not keep it.
    pub fn heading(&self) -> Option<Offset> {
        self.heading
    }

    /// The symbols that the agent has.
    pub fn held(&self) -> &[Symbol] {
        &self.held
    }

    /// The cells that have been used up.
    pub fn taken(&self) -> &[Cell] {
        &self.taken
    }

    pub(crate) fn decode(world: &World, mode: &[i64]) -> State {
        let (file, tiles) = (world.file(), &world.tiles);
        let is_set = |bit: usize| world.has_bit(mode, bit as u32);
        let taken = tiles.consumables.iter().enumerate().filter(|(rank, _)| is_set(tiles.kinds.len() + rank));
        State {
            variables: file
                .vars
                .iter()
                .zip(mode)
                .map(|(var, &held)| (var.name.clone(), file.decode(var.kind, held)))
                .collect(),
            heading: Offset::unpack(mode[world.heading_slot()]),
            held: tiles.kinds.iter().enumerate().filter(|(bit, _)| is_set(*bit)).map(|(_, &symbol)| symbol).collect(),
            taken: taken.map(|(_, &index)| world.map.cell(index as usize)).collect(),
        }
    }

    pub(crate) fn encode(&self, world: &World) -> Result<Mode> {
        let (file, tiles) = (world.file(), &world.tiles);
        let mut mode = world.first_mode.clone();
        for (name, value) in &self.variables {
            let index = file.variable(name)?;
            let (var, [min, max]) = (&file.vars[index], world.ranges[index]);
            let fits = |held: &i64| match var.kind {
                Kind::Whole => (min..=max).contains(held),
                Kind::Named => var.values.contains(held),
                Kind::Flag | Kind::Direction => true,
            };
            let misfit = || Error::new(format!("`{name}` cannot hold {}", quote(&value.to_string())));
            mode[index] = file.encode(var.kind, value).filter(fits).ok_or_else(misfit)?;
        }
        self.heading.map(|heading| file.grid.check_direction(heading)).transpose()?;
        let heading = self.heading.filter(|&heading| world.tracks_heading && heading != Offset::STAY);
        mode[world.heading_slot()] =
            heading.and_then(|step| file.encode(Kind::Direction, &step.into())).unwrap_or(NONE);
        for &symbol in &self.held {
            if tiles.kinds.iter().filter(|&&kind| kind == symbol).count() > 1 {
                return Err(Error::new("a state cannot tell which of several decimals were picked up"));
            }
            let is_pickup = file.tile_rule(symbol).is_some_and(|(rule, _)| file.tiles[rule].pickup.is_some());
            match tiles.kinds.iter().position(|&kind| kind == symbol).filter(|_| is_pickup) {
                Some(bit) => world.set_bit(&mut mode, bit as u32),
                None => return Err(Error::new(format!("{} is not a pickup", symbol.quoted()))),
            }
        }
        for &cell in &self.taken {
            world.map.checked_index(cell, "the taken cell")?;
            let spot = world.spot(cell);
            if spot.taken_bit == NO_BIT {
                return Err(Error::new(format!("cell {cell} has no tile with pickup = \"each\"")));
            }
            world.set_bit(&mut mode, spot.taken_bit);
            world.set_bit(&mut mode, tiles[spot.tile].has_bit);
        }
        Ok(mode)
    }
}

/// The variables and the symbols held: `jumps = 2, has a c`.
impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts: Vec<String> = self.variables().map(|(name, value)| format!("{name} = {value}")).collect();
        if !self.held.is_empty() {
            parts.push(self.held.iter().fold("has".to_owned(), |text, symbol| format!("{text} {symbol}")));
        }
        f.pad(&parts.join(", "))
    }
}
