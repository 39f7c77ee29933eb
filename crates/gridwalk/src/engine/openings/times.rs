//! The time from which a step may enter a class of cell.

use crate::abort::{Abort, Decline};
use crate::compile::{Board, Fare, FixedStep, Tariff};
use crate::meter::Meter;
use crate::rules::model::Clauses;
use crate::world::{Mode, Scene, Step, World};

const UNKNOWN: u64 = u64::MAX;

pub(super) struct OpeningTimes<'a> {
    world: &'a World,
    board: &'a Board,
    /// From this time on, nothing more opens.
    last: u64,
    /// By the tariff's row, then by class.
    times: Vec<Vec<u64>>,
    /// How much later than its tile's value the cell that was last asked about opens.
    lag: i64,
}

/// What a step costs at a time, if it can be taken then.
fn fare_at(scene: Scene, own: &Clauses, time: u64) -> Result<Option<Fare>, Decline> {
    let mut mode = Mode::from_slice(&scene.world.first_mode);
    scene.world.time_slot.into_iter().for_each(|slot| mode[slot] = time as i64);
    match scene.step(Some(own), &mode).map_err(|_| Decline::FaultyStep)? {
        Step::Taken { cost, .. } => Ok(Some(Fare { cost, spend: 0 })),
        Step::Blocked(_) | Step::Lost => Ok(None),
    }
}

impl<'a> OpeningTimes<'a> {
    /// With the tariff that holds once all is open.
    pub fn new(world: &'a World, board: &'a Board, meter: &mut Meter) -> Result<(Self, Tariff), Abort> {
        let last = world.rhythm(meter)?.lead_in;
        Decline::OpensTooLate.unless(last < 1 << 60)?;
        let tariff = Tariff::by(|scene, own| fare_at(scene, own, last), world, board, meter)?;
        let times = vec![vec![UNKNOWN; board.classes.len()]; tariff.fares.len()];
        Ok((OpeningTimes { world, board, last, times, lag: 0 }, tariff))
    }

    /// For a step that the tariff allows.
    #[inline]
    pub fn opening(&mut self, step: &FixedStep, class: usize) -> Result<u64, Decline> {
        if self.times[step.row][class] == UNKNOWN {
            self.times[step.row][class] = self.find(step, class)?;
        }
        Ok(self.times[step.row][class])
    }

    /// By halves, after a guess: most rules open a cell at about its value.
    fn find(&mut self, step: &FixedStep, class: usize) -> Result<u64, Decline> {
        let (world, classes) = (self.world, &self.board.classes);
        let scene = classes.onto(class, step.choice, Scene::unknown(world));
        let (own, value) =
            (&world.file().motions[step.choice.motion as usize].clauses, world.tiles[classes.spots[class].tile].value);
        let guess = value.saturating_add(self.lag).max(0) as u64;
        let (mut guesses, mut first, mut open) = ([guess, guess.saturating_sub(1)].into_iter(), 0, self.last);
        while first < open {
            let time = guesses.next().unwrap_or(first.midpoint(open)).clamp(first, open - 1);
            match fare_at(scene, own, time)? {
                Some(_) => open = time,
                None => first = time + 1,
            }
        }
        self.lag = if open > 0 { (open as i64).saturating_sub(value) } else { self.lag };
        Ok(open)
    }
}
