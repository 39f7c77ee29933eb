//! A route that wins, held against the solver's own answer.

use std::cmp::Ordering;

use gridwalk_text::quote;

use crate::{Error, Outcome, Puzzle, Result, Route};

/// How a route that wins compares with the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Standing {
    /// No route is better.
    Best,
    /// Another costs less.
    Dearer,
    /// None costs less, but ties are alphabetical and another's word comes first.
    LaterWord,
    /// The search for the best was stopped.
    Unknown,
}

impl Puzzle {
    /// Compares a route that [`verify`](crate::Solver::verify) has played with the outcome of solving this puzzle.
    ///
    /// # Errors
    /// If the outcome is `Failed`. Also if the route disproves the outcome, which is a fault in gridwalk.
    pub fn standing(&self, route: &Route, outcome: &Outcome) -> Result<Standing> {
        let claim = match outcome {
            Outcome::Failed(error) => return Err(error.clone()),
            Outcome::Impossible(_) => "there is no route".to_owned(),
            Outcome::Stopped(stopped) if stopped.progress.lower_bound <= route.cost() => return Ok(Standing::Unknown),
            Outcome::Stopped(stopped) => format!("no route costs less than {}", stopped.progress.lower_bound),
            Outcome::Solved(best) => {
                let word = |route: &Route| self.rules().has_alphabetical_ties().then(|| route.word()).flatten();
                match (route.cost().cmp(&best.cost()), word(route).cmp(&word(best))) {
                    (Ordering::Greater, _) => return Ok(Standing::Dearer),
                    (Ordering::Equal, Ordering::Greater) => return Ok(Standing::LaterWord),
                    (Ordering::Equal, Ordering::Equal) => return Ok(Standing::Best),
                    (Ordering::Equal, Ordering::Less) => {
                        format!("the first word is {}, a later one", quote(&word(best).unwrap_or_default()))
                    }
                    (Ordering::Less, _) => format!("the least cost is {}", best.cost()),
                }
            }
        };
        let message =
            format!("internal error: this route is legal and costs {}, but the search says that {claim}", route.cost());
        Err(Error::new(message)
            .with_help("the fault is gridwalk's own; please report it, with the map, the rules and the route"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Attempt, Rules, Solver, Verdict};

    #[test]
    fn a_route_that_beats_the_answer_is_an_internal_error() {
        let maze = Rules::builtin("maze").unwrap();
        let first_word = Rules::parse(&format!("{}\n[objective]\nties = 'alphabetical'", maze.source())).unwrap();
        let puzzle = |map: &str, rules| Puzzle::new(&map.parse().unwrap(), rules).unwrap();
        let standing = |rules, word, answer: Option<&str>| {
            let open = puzzle("S.\n.G", rules);
            let played = |word| match Solver::default().verify(&open, &Attempt::word(word)) {
                Ok(Verdict::Wins(route)) => route,
                other => panic!("{word}: {other:?}"),
            };
            let outcome = answer.map_or_else(|| puzzle("S#G", rules).solve(), |word| Outcome::Solved(played(word)));
            open.standing(&played(word), &outcome).map_err(|error| error.message().starts_with("internal error"))
        };
        assert_eq!(standing(&maze, "dr", Some("rd")), Ok(Standing::Best));
        assert_eq!(standing(&maze, "dudr", Some("rd")), Ok(Standing::Dearer));
        assert_eq!(standing(&first_word, "rd", Some("dr")), Ok(Standing::LaterWord));
        assert_eq!(standing(&first_word, "dr", Some("dr")), Ok(Standing::Best));
        assert_eq!(standing(&first_word, "dr", Some("rd")), Err(true));
        assert_eq!(standing(&maze, "rd", Some("dudr")), Err(true));
        assert_eq!(standing(&maze, "rd", None), Err(true));
    }
}
