//! Questions about all the cheapest routes.

use std::fmt;

use crate::error::abort::{Abort, if_accepted};
use crate::kernel::dial::questions::TightEdges;
use crate::meter::Meter;
use crate::search::graph::{self, BestRoutes, CheapestMoves, Count};
use crate::search::task::Task;
use crate::search::{Purpose, Search};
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
        let count = {
            // From the starts on, since the edges are known by where they begin.
            let count = |edges: &TightEdges, task: Task, meter: &mut _| {
                graph::count(edges, &edges.wins(task), &edges.starts, meter).map(Some)
            };
            self.of_best_routes(puzzle, count, |routes, meter| routes.count(meter))?
        };
        Ok(RouteCount(count.unwrap_or(Some(0u8.into()))))
    }

    /// Each cell that the agent starts on, passes or rests on in some cheapest route, in reading order.
    ///
    /// # Errors
    /// As [`Solver::count`].
    pub fn cells(&mut self, puzzle: &Puzzle) -> Result<Vec<Cell>, Halt> {
        let is_used =
            self.of_best_routes(puzzle, |edges, _, meter| edges.cells(meter), |routes, meter| routes.cells(meter))?;
        Ok(cells_where(puzzle.map(), &is_used.unwrap_or_default()))
    }

    fn of_best_routes<T>(
        &mut self,
        puzzle: &Puzzle,
        fast: fn(&TightEdges, Task, &mut Meter) -> Result<T, Abort>,
        ask: fn(&mut BestRoutes, &mut Meter) -> Result<T, Abort>,
    ) -> Result<Option<T>, Halt> {
        let (simplified, meter) = (self.simplify(puzzle), &mut self.meter(puzzle));
        let task = self.task(puzzle).of(&simplified);
        let mut answer = || {
            self.audit(puzzle, Purpose::Cheapest, meter)?;
            let found =
                TightEdges::new(task, meter).and_then(|edges| edges.map(|edges| fast(&edges, task, meter)).transpose());
            if_accepted(found)?.map_or_else(|| with_best_routes(task, meter, ask), Ok)
        };
        answer().map_err(|abort| self.halt(abort, meter))
    }
}

/// With every edge turned round.
impl CheapestMoves for TightEdges {
    fn nodes(&self) -> usize {
        self.nodes()
    }

    #[inline(always)]
    fn depth(&self, node: u32) -> u64 {
        self.paid(node)
    }

    #[inline(always)]
    fn each_before(&self, node: u32, each: impl FnMut(u32)) {
        self.each_next(node, each);
    }
}

/// `None` if there is no route.
pub(super) fn with_best_routes<T>(
    task: Task,
    meter: &mut Meter,
    mut ask: impl FnMut(&mut BestRoutes, &mut Meter) -> Result<T, Abort>,
) -> Result<Option<T>, Abort> {
    let file = task.world.file();
    if file.is_bottleneck {
        let error =
            file.key_error("combine", "the cheapest routes are not counted or compared under combine = \"max\"");
        return Err(error.with_help("any detour below the dearest step would make another").into());
    }
    Search::run(task, Purpose::AllCheapest, meter, |search, meter| {
        BestRoutes::find(search, &mut |_, _| true, meter)?.map(|mut routes| ask(&mut routes, meter)).transpose()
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
