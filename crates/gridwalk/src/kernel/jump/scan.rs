//! Looks along a row or a column, 56 cells at a time, for the next cell where a route might turn.

use crate::compile::BitRows;

/// The bits of a window that are sure to be cells, with one to spare for comparing neighbours.
const WINDOW_CELLS: usize = 56;

/// A line in one of the four views, each of which is read towards higher addresses.
#[derive(Clone, Copy)]
pub(super) struct Lane<'a> {
    pub view: &'a BitRows,
    pub goal: usize,
}

impl Lane<'_> {
    /// Steps from `from` to the goal or to a cell beside which a wall ends, if one comes before the way is blocked.
    #[inline]
    pub fn scan<const CUTS_CORNERS: bool>(self, from: usize) -> Option<usize> {
        let pitch = self.view.pitch();
        let mut at = from;
        loop {
            // Bit 0 of a window is the cell at `at`; bit i of `closed` and `turns` is the cell i + 1 steps on.
            let opens = |side: u64| !side & side >> 1;
            let lead = usize::from(CUTS_CORNERS);
            let turns = opens(self.view.window(at - pitch + lead)) | opens(self.view.window(at + pitch + lead));
            let closed = !self.view.window(at + 1);
            let stop = (turns | closed).trailing_zeros() as usize;
            if stop < WINDOW_CELLS {
                let (steps, is_closed) = (at - from + stop + 1, closed >> stop & 1 == 1);
                let to_goal = self.goal.wrapping_sub(from);
                return if to_goal.wrapping_sub(1) < steps - 1 { Some(to_goal) } else { (!is_closed).then_some(steps) };
            }
            at += WINDOW_CELLS;
        }
    }
}
