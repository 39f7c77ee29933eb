//! Tries the engines in turn until one answers. Each decides for itself, from the compiled rules, whether to run.

use super::outcome::Found;
use super::{Halt, Outcome, Reason, Report, Solver};
use crate::abort::{Abort, Decline, Limit};
use crate::cost::TOO_DEAR;
use crate::engine::{self, Answer, Input, Method, Solve, Tally, Wander, Workshop};
use crate::engine::{
    corners, escape, field, flat, flood, jump, openings, pieces, planes, points, priced, reference, ticks, tide, walk,
    wave,
};
use crate::meter::Meter;
use crate::{Engine, Puzzle, Route};

/// The quick and narrow come first. The last declines nothing.
const SOLVERS: &[Method<Solve>] = &[
    walk::WHOLE,
    field::SHARED,
    corners::WHOLE,
    jump::WHOLE,
    flood::POCKET,
    tide::WHOLE,
    escape::WHOLE,
    ticks::WHOLE,
    openings::WHOLE,
    reference::BEFORE_TABLES,
    planes::WHOLE,
    flood::BRIEF,
    flat::PROBE,
    priced::WHOLE,
    points::WHOLE,
    field::WHOLE,
    flood::WHOLE,
    wave::BEAM,
    wave::WHOLE,
    flat::WHOLE,
    flood::CUT_OFF,
    pieces::WHOLE,
    reference::REFERENCE,
    reference::GENERAL,
];

/// The same for searches without a goal.
const WANDERERS: &[Method<Wander>] = &[
    field::WANDER,
    reference::WANDER_BEFORE_TABLES,
    flat::WANDER,
    reference::REFERENCE_WANDER,
    reference::GENERAL_WANDER,
];

/// Why each engine was passed over or chosen.
type Notes = Vec<(Engine, &'static str)>;

impl Solver {
    pub(crate) fn plan(&mut self, puzzle: &Puzzle, meter: &mut Meter) -> Report {
        self.find(Input::new(puzzle), meter).map(Found::into_outcome)
    }

    pub(crate) fn can_win(&mut self, puzzle: &Puzzle, meter: &mut Meter) -> Result<bool, Halt> {
        let report = self.find(Input { needs_route: false, ..Input::new(puzzle) }, meter);
        Ok(report.outcome.into_cost().into_cost()?.is_some())
    }

    pub(super) fn find(&mut self, input: Input, meter: &mut Meter) -> Report<Found> {
        self.find_capped(input, meter).unwrap_or_else(|| self.find_by_engines(input, meter))
    }

    pub(super) fn find_by_engines(&mut self, input: Input, meter: &mut Meter) -> Report<Found> {
        let solve = |run: &Solve, input: Input, workshop: &mut _, meter: &mut _| run(input, workshop, meter);
        let (answer, notes) = self.first_answer(SOLVERS, input, meter, solve);
        let outcome = match answer {
            Ok(Answer::Route(Route { total: TOO_DEAR, .. }) | Answer::Cost(TOO_DEAR)) => {
                Found::Outcome(self.halt(Abort::too_dear(), meter).into())
            }
            Ok(Answer::Route(route)) => Found::Outcome(Outcome::Solved(route)),
            Ok(Answer::Cost(units)) => Found::Cost(input.world.file().scale.cost(units)),
            Ok(Answer::NoRoute(reason)) => {
                Found::Outcome(Outcome::Impossible(Reason(engine::why_not(input.puzzle, reason, meter))))
            }
            Err(abort) => Found::Outcome(self.halt(abort, meter).into()),
        };
        let engine = notes.last().map_or(Engine::General, |&(engine, _)| engine);
        Report { outcome, engine, notes, states: meter.states, elapsed: meter.progress().elapsed }
    }

    /// Tallies every resting state within the limit, but for some that another beats in the budgets.
    pub(crate) fn wander(&mut self, input: Input, meter: &mut Meter, tally: &mut Tally) -> Result<(), Abort> {
        let wander = |run: &Wander, input: Input, workshop: &mut _, meter: &mut _| run(input, workshop, meter, tally);
        self.first_answer(WANDERERS, input, meter, wander).0
    }

    fn first_answer<R, T>(
        &mut self,
        methods: &[Method<R>],
        input: Input,
        meter: &mut Meter,
        mut run: impl FnMut(&R, Input, &mut Workshop, &mut Meter) -> Result<T, Abort>,
    ) -> (Result<T, Abort>, Notes) {
        let named = self.options.engine;
        let input = Input { is_named: named.is_some(), ..input };
        let (mut answer, mut notes) = (Err(Decline::OneRouteOnly.into()), Notes::new());
        let (mut has_run_out, mut is_general_hopeless) = (false, false);
        for method in methods.iter().filter(|method| named.is_none_or(|engine| engine == method.engine)) {
            if method.engine == Engine::General && is_general_hopeless {
                answer = Err(Abort::Limit(Limit::Memory));
                notes.push((method.engine, "not tried, since it would reach the memory limit too"));
                continue;
            }
            let states_before = meter.states;
            answer = (method.accepts)(input, meter)
                .and_then(|()| meter.poll())
                .and_then(|()| run(&method.run, input, &mut self.workshop, meter));
            let note = match answer {
                Err(Abort::Declined(Decline::NotAhead)) => continue,
                Err(Abort::Declined(why)) => why.reason(),
                Err(Abort::Limit(Limit::Memory)) => {
                    // Later engines hold less for each cell, though more for each state.
                    self.workshop = Workshop::default();
                    if !std::mem::replace(&mut has_run_out, true) {
                        meter.write_off_freed();
                    }
                    let states = meter.states - states_before;
                    is_general_hopeless |= reference::would_run_out_too(input, method.engine, states, meter);
                    "it reached the memory limit"
                }
                _ => {
                    notes.push((method.engine, method.merit));
                    break;
                }
            };
            if !notes.contains(&(method.engine, note)) {
                notes.push((method.engine, note));
            }
        }
        (answer, notes)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::compile::{Compiled, Ranking};
    use crate::feature::Feature;
    use crate::world::World;
    use crate::{Options, Rules};

    /// Between them, these give every engine and proof something that it takes.
    const LEVELS: [(&str, &str); 10] = [
        ("horse", "S.#\n..G"),
        ("horse", "S##..\n###..\n....G"),
        ("gravity", "S.G\n###"),
        ("octile", "S.\n.G"),
        ("exact-walk", "S.\n.G"),
        ("keys", "SaAG"),
        ("sokoban", "@$."),
        ("fire", "S.G\n..F"),
        ("moves.m.dirs = 'right'\nobjective.combine = 'max'\nstart.at = 'S'\ngoal.at = 'G'", "SG"),
        ("moves.m = { dirs = 'right', when = 'time > 0' }\nstart.at = 'S'\ngoal.at = 'G'", "SG"),
    ];

    fn puzzle((rules, map): (&str, &str), is_novel: bool) -> Puzzle {
        let (map, rules) = (map.parse().unwrap(), Rules::builtin(rules).or_else(|_| Rules::parse(rules)).unwrap());
        let (mut puzzle, mut world) = (Puzzle::new(&map, &rules).unwrap(), World::new(&map, &rules, None).unwrap());
        world.features.add(Feature::Unheard, is_novel);
        puzzle.compiled = Arc::new(Compiled::new(world));
        puzzle.world = puzzle.compiled.world.clone();
        puzzle
    }

    fn assert_left_to_the_interpreter<R>(methods: &[Method<R>]) {
        for method in methods.iter().filter(|method| !matches!(method.engine, Engine::Reference | Engine::General)) {
            let accepts = |level, is_novel| {
                let puzzle = puzzle(level, is_novel);
                (method.accepts)(Input { is_named: true, ..Input::new(&puzzle) }, &mut Meter::unlimited())
            };
            let taken: Vec<_> = LEVELS.into_iter().filter(|&level| accepts(level, false).is_ok()).collect();
            assert!(!taken.is_empty(), "no level for: {}", method.merit);
            for level in taken {
                let declined = accepts(level, true);
                assert!(matches!(declined, Err(Abort::Declined(Decline::Unsupported(Feature::Unheard)))), "{level:?}");
            }
        }
    }

    #[test]
    fn every_fast_engine_declines_a_new_feature() {
        assert_left_to_the_interpreter(SOLVERS);
        assert_left_to_the_interpreter(WANDERERS);
        for level in LEVELS {
            let report = Solver::new(Options::default()).solve(&puzzle(level, true));
            let cost = |outcome: &Outcome| outcome.route().map(|route| route.cost());
            assert_eq!((report.engine, cost(&report.outcome)), (Engine::General, cost(&puzzle(level, false).solve())));
        }
    }

    #[test]
    fn no_proof_holds_under_a_new_feature() {
        let proofs = |is_novel| {
            let (horse, octile) = (puzzle(LEVELS[0], is_novel), puzzle(LEVELS[3], is_novel));
            let (input, meter) = (Input::new(&horse), &mut Meter::unlimited());
            [
                !input.budgets.is_empty(),
                input.bound(&Ranking::default()).is_some(),
                input.compiled.board(meter).is_ok(),
                input.compiled.spacing(meter).is_ok(),
                octile.compiled.uniform(meter).is_ok(),
            ]
        };
        assert_eq!((proofs(false), proofs(true)), ([true; 5], [false; 5]));
    }
}
