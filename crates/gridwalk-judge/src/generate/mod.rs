//! Valid inputs from a seed. A draft is drawn at random, and kept if it is valid and has the shape that was asked for.
//!
//! Only the costs of routes steer it, never the routes, so an input does not depend on the engine.

mod draft;
mod narrow;
mod recipe;
mod terrain;

use fastrand::Rng;
use gridwalk::{Cell, Cost, Error, Halt, Options, Solver};

pub use recipe::{Shape, Size};

use crate::{Case, Input, Problem};

/// Drafts before a problem's limits are taken to contradict each other.
const MOST_DRAFTS: usize = 200;
const MOST_CASES: i64 = 1000;

/// What a seed alone chooses from; the shapes that find most mistakes come more than once.
const SIZES: [Size; 6] = [Size::Tiny, Size::Small, Size::Tiny, Size::Small, Size::Tiny, Size::Medium];
const FRUITFUL: [Shape; 7] =
    [Shape::Scatter, Shape::Barrier, Shape::ExactBudget, Shape::Costly, Shape::Costly, Shape::Narrow, Shape::Narrow];

impl Problem {
    /// An input that the judge could have given. The seed chooses the size and the shape, unless they are given.
    ///
    /// ```
    /// use gridwalk::Solver;
    /// use gridwalk_judge::{Problem, Shape};
    ///
    /// let input = Problem::builtin("horse")?.generate(7, None, Some(Shape::Smallest), &mut Solver::default())?;
    /// assert_eq!(input.to_string(), "0\n1 1\n0\n");
    /// # Ok::<(), gridwalk::Halt>(())
    /// ```
    ///
    /// # Errors
    /// If the solver is stopped, or no input can be found that obeys the problem's limits.
    pub fn generate(
        &self,
        seed: u64,
        size: Option<Size>,
        shape: Option<Shape>,
        solver: &mut Solver,
    ) -> Result<Input, Halt> {
        let mut dice = Dice(Rng::with_seed(seed));
        let sizes = if dice.one_in(10) { &[Size::Large, Size::Max][..] } else { &SIZES };
        let size = size.unwrap_or_else(|| dice.pick(sizes));
        let shape = shape.unwrap_or_else(|| dice.shape());
        let (least, most) = self.0.limits.cases.clone().into_inner();
        if least > MOST_CASES {
            let message = format!("this is past the limit of {MOST_CASES} cases in a generated input");
            return Err(Error::new(message).in_file(self.name()).into());
        }
        let is_single = shape == Shape::Smallest || size == Size::Max;
        let count = if is_single { least } else { dice.between(least, most.min(least + 2)) };
        let mut maker =
            Maker { problem: self, dice, size, limits: solver.options().clone(), has_set_aside: false, solver };
        let cases = (0..count).map(|_| maker.case(shape)).collect::<Result<_, _>>();
        if maker.has_set_aside {
            *maker.solver = Solver::new(maker.limits);
        }
        Ok(Input::new(self, cases?))
    }
}

/// Random choices that are the same on every platform.
struct Dice(Rng);

impl Dice {
    fn between(&mut self, least: i64, most: i64) -> i64 {
        self.0.i64(least..=most.max(least))
    }

    fn below(&mut self, count: usize) -> usize {
        self.0.u64(..count.max(1) as u64) as usize
    }

    fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    fn shape(&mut self) -> Shape {
        if self.one_in(2) { self.pick(Shape::ALL) } else { self.pick(&FRUITFUL) }
    }

    fn cell(&mut self, case: &Case) -> Cell {
        Cell::new(self.below(case.rows), self.below(case.cols))
    }
}

struct Maker<'a> {
    problem: &'a Problem,
    dice: Dice,
    size: Size,
    solver: &'a mut Solver,
    /// The solver's own options, and whether it now has others that leave room for a large draft.
    limits: Options,
    has_set_aside: bool,
}

impl Maker<'_> {
    fn case(&mut self, shape: Shape) -> Result<Case, Halt> {
        let (mut fallback, mut complaint) = (None, String::new());
        for attempt in 0..MOST_DRAFTS {
            let mut case = self.draft(shape, attempt)?;
            match case.breach(self.solver)? {
                None if self.refine(&mut case, shape)? => return Ok(case),
                None => fallback = Some(case),
                Some(breach) => complaint = breach,
            }
            if let Some(case) = fallback.take_if(|case| attempt + 1 >= effort(case, 20_000, 30)) {
                return Ok(case);
            }
        }
        let message = format!("no input was found that obeys [judge]; in the last that was tried, {complaint}");
        Err(Error::new(message).in_file(self.problem.name()).into())
    }

    /// Brings a valid case nearer to its shape, and tells whether it is there.
    fn refine(&mut self, case: &mut Case, shape: Shape) -> Result<bool, Halt> {
        match shape {
            Shape::NoRoute => Ok(case.spec().limits.solvable || case.solve(self.solver)?.is_none()),
            Shape::ExactBudget => self.tighten(case, 0),
            Shape::ShortBudget => self.tighten(case, 1),
            Shape::Barrier if self.size != Size::Max => self.tighten(case, 0),
            Shape::Costly => self.climb(case),
            Shape::Narrow => self.narrow(case),
            _ => Ok(true),
        }
    }

    /// Sets one parameter `short` below the least value that gives a route, if its very least gives none.
    fn tighten(&mut self, case: &mut Case, short: i64) -> Result<bool, Halt> {
        let spec = &self.problem.0;
        let budgets: Vec<_> =
            (0..case.numbers.len()).filter(|&it| spec.layout.parameters[it].codes.is_empty()).collect();
        if budgets.is_empty() {
            return Ok(true);
        }
        let (index, mut trial) = (self.dice.pick(&budgets), case.clone());
        let bounds = &spec.limits.parameters[index];
        for value in bounds.clone().take(effort(case, 4_000_000, 2 * (case.rows + case.cols))) {
            trial.numbers[index] = value;
            if trial.solve(self.solver)?.is_some() {
                let is_needed = value > *bounds.start();
                case.numbers[index] = if is_needed && !spec.limits.solvable { value - short } else { value };
                return Ok(is_needed);
            }
        }
        Ok(false)
    }

    /// Most random maps have a trivial answer. This keeps each small change that makes the route no cheaper.
    fn climb(&mut self, case: &mut Case) -> Result<bool, Halt> {
        let mut best = case.solve(self.solver)?.map(|route| route.cost());
        let fill = &self.problem.0.alphabet.fill;
        for _ in 0..effort(case, 40_000, 100) {
            let (mut trial, here, there) = (case.clone(), self.dice.cell(case), self.dice.cell(case));
            let Some(map) = &mut trial.map else { return Ok(true) };
            if fill.rank(case.symbol(here)).is_some() {
                map.set(here, fill.symbol(self.dice.0.u64(..fill.len())))?;
            } else {
                map.set(here, case.symbol(there))?;
                map.set(there, case.symbol(here))?;
            }
            if self.is_no_cheaper(&trial, &mut best)? {
                *case = trial;
            }
        }
        Ok(best.is_some())
    }

    /// Whether a trial is valid and costs at least `best`, which then becomes its cost. No route counts as least.
    fn is_no_cheaper(&mut self, trial: &Case, best: &mut Option<Cost>) -> Result<bool, Halt> {
        if trial.breach(self.solver)?.is_some() {
            return Ok(false);
        }
        let cost = trial.solve(self.solver)?.map(|route| route.cost());
        *best = cost.max(*best);
        Ok(cost == *best)
    }
}

/// How many searches of this case fit in a budget of cells.
fn effort(case: &Case, cells: usize, most: usize) -> usize {
    (cells / (case.rows * case.cols)).clamp(2, most)
}
