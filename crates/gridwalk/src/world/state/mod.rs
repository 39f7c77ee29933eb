//! A state in mid-game, as callers see it.

mod coding;

use std::fmt;

use crate::{Cell, Offset, Symbol, Value};

/// All of a game but the agent's cell: its variables, heading and pickups, the time, and where the pieces are. What is
/// not set is as it is at the start.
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
    time: u64,
    pieces: Vec<(String, Vec<Cell>)>,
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

    /// Marks a `pickup = "each"` cell as used up, which also makes the agent have its symbol; or a cell that
    /// pieces can fill as filled.
    pub fn having_taken(mut self, cell: impl Into<Cell>) -> State {
        self.taken.push(cell.into());
        self
    }

    /// Sets how many moves have been made.
    pub fn at_time(self, time: u64) -> State {
        State { time, ..self }
    }

    /// Sets where all the pieces of one kind stand.
    pub fn with_pieces(mut self, kind: &str, cells: impl IntoIterator<Item = impl Into<Cell>>) -> State {
        let mut cells: Vec<Cell> = cells.into_iter().map(Into::into).collect();
        cells.sort_unstable();
        self.pieces.retain(|(name, _)| name != kind);
        self.pieces.push((kind.to_owned(), cells));
        self
    }

    pub(crate) fn without_pieces(self) -> State {
        State { pieces: Vec::new(), ..self }
    }

    /// How many moves have been made. Rules that have no hazards and never read it do not keep it.
    pub fn time(&self) -> u64 {
        self.time
    }

    /// The kinds of piece that are set, each with its cells in reading order.
    pub fn pieces(&self) -> impl Iterator<Item = (&str, &[Cell])> {
        self.pieces.iter().map(|(kind, cells)| (kind.as_str(), cells.as_slice()))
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

    /// The cells that have been used up or filled.
    pub fn taken(&self) -> &[Cell] {
        &self.taken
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
