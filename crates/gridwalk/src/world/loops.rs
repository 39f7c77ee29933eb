//! Finds a loop without remembering the way (Brent, 1980): each state is compared with one saved at doubling intervals.

pub(crate) struct LoopWatch<T> {
    saved: Option<T>,
    steps: u64,
}

impl<T> Default for LoopWatch<T> {
    fn default() -> Self {
        LoopWatch { saved: None, steps: 0 }
    }
}

impl<T: PartialEq> LoopWatch<T> {
    /// Takes in the next state. In a loop it comes to be true within a few laps.
    #[inline]
    pub fn has_seen(&mut self, state: T) -> bool {
        let is_known = self.saved.as_ref() == Some(&state);
        self.steps += 1;
        if self.steps.is_power_of_two() {
            self.saved = Some(state);
        }
        is_known
    }
}
