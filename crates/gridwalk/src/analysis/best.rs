//! Questions about all the cheapest routes.

use std::fmt;

use crate::abort::Abort;
use crate::engine::counting::Count;
use crate::engine::explorer::{BestRoutes, Explorer, Purpose};
use crate::engine::{Input, layers};
use crate::meter::Meter;
use crate::{Cell, Halt, Map, Puzzle, Solver};

/// How many routes there are. It prints as its digits, however many, or as `endless`.
#[derive(Clone, PartialEq, Eq)]
pub struct RouteCount(pub(super) Count);

impl RouteCount {
    /// Whether there is no end to them, because free moves can go round.
    pub fn is_endless(&self) -> bool {
        self.0.is_none()
    }

    /// The number, if there is one and it fits.
    pub fn to_u64(&self) -> Option<u64> {
        self.0.as_ref()?.try_into().ok()
    }
}

impl fmt::Display for RouteCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Some(count) => count.fmt(f),
            None => f.pad("endless"),
        }
    }
}

impl fmt::Debug for RouteCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Solver {
    /// How many cheapest routes there are; 0 if there is no route. Routes differ in their start, or in a move's name,
    /// step or piece, and each ends at its first win.
    ///
    /// ```
    /// use gridwalk::{Puzzle, Rules, Solver};
    ///
    /// let puzzle = Puzzle::new(&"S..\n...\n..G".parse()?, &Rules::builtin("maze")?)?;
    /// assert_eq!(Solver::default().count(&puzzle)?.to_u64(), Some(6));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// At a limit, at a mistake in the rules, or if they have `combine = "max"`.
    pub fn count(&mut self, puzzle: &Puzzle) -> Result<RouteCount, Halt> {
        let count = self.of_best_routes(puzzle, layers::count, |routes, meter| routes.count(meter))?;
        Ok(RouteCount(count.unwrap_or(Some(0u8.into()))))
    }

    /// Each cell that the agent starts on, passes or rests on in some cheapest route, in reading order.
    ///
    /// # Errors
    /// As [`Solver::count`].
    pub fn cells(&mut self, puzzle: &Puzzle) -> Result<Vec<Cell>, Halt> {
        let is_used = self.of_best_routes(puzzle, layers::cells, BestRoutes::cells)?;
        Ok(cells_where(puzzle.map(), &is_used.unwrap_or_default()))
    }

    fn of_best_routes<'a, T>(
        &mut self,
        puzzle: &'a Puzzle,
        fast: fn(Input, &mut Meter) -> Result<Option<T>, Abort>,
        ask: fn(&mut BestRoutes<'a>, &mut Meter) -> Result<T, Abort>,
    ) -> Result<Option<T>, Halt> {
        let (input, meter) = (self.input(puzzle), &mut self.meter(puzzle));
        let answer = match self.try_fast(|| fast(input, meter)) {
            Ok(None) => with_best_routes(input, meter, ask),
            found => found.map(Option::flatten),
        };
        answer.map_err(|abort| self.halt(abort, meter))
    }
}

/// `None` if there is no route.
pub(super) fn with_best_routes<'a, T>(
    input: Input<'a>,
    meter: &mut Meter,
    mut ask: impl FnMut(&mut BestRoutes<'a>, &mut Meter) -> Result<T, Abort>,
) -> Result<Option<T>, Abort> {
    let file = input.world.file();
    if file.is_bottleneck {
        let error =
            file.key_error("combine", "the cheapest routes are not counted or compared under combine = \"max\"");
        return Err(error.with_help("any detour below the dearest step would make another").into());
    }
    Explorer::run(input, Purpose::AllBestRoutes, meter, |explorer, meter| {
        BestRoutes::find(explorer, meter)?.map(|mut routes| ask(&mut routes, meter)).transpose()
    })
}

/// `flags` are in reading order.
pub(super) fn cells_where(map: &Map, flags: &[bool]) -> Vec<Cell> {
    let mut cells = Vec::with_capacity(flags.iter().filter(|is_set| **is_set).count());
    for (row, flags) in flags.chunks(map.cols()).enumerate() {
        cells.extend(flags.iter().enumerate().filter(|(_, is_set)| **is_set).map(|(col, _)| Cell::new(row, col)));
    }
    cells
}
