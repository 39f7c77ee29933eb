//! Plain movement to the eight neighbours, as the searches that skip cells need it.

use super::uniform::{Uniform, UniformStep};
use crate::Offset;
use crate::cost::Units;
use crate::error::abort::{Abort, Decline};

/// The eight steps, and the prices that the search ranks routes by.
pub(crate) struct Compass {
    /// In the reading order of their directions.
    pub steps: Vec<UniformStep>,
    pub straight: Units,
    pub diagonal: Units,
    pub open_sides: u8,
}

impl Compass {
    pub fn new(uniform: &Uniform) -> Result<Self, Abort> {
        let unfit = Abort::Declined(Decline::NotEightWays);
        let of_length = |length: i32| -> Vec<&UniformStep> {
            let fits =
                |dir: Offset| dir.rows.abs().max(dir.cols.abs()) == 1 && dir.rows.abs() + dir.cols.abs() == length;
            let mut steps: Vec<_> = uniform.steps.iter().filter(|step| fits(step.choice.dir)).collect();
            steps.sort_by_key(|step| step.choice.dir);
            steps.dedup_by_key(|step| step.choice.dir);
            steps.retain({
                let first = steps.first().map(|step| (step.cost, step.open_sides));
                move |step| Some((step.cost, step.open_sides)) == first
            });
            steps
        };
        let (&[straight, _, _, _], &[diagonal, _, _, _], 8) =
            (&of_length(1)[..], &of_length(2)[..], uniform.steps.len())
        else {
            return Err(unfit);
        };
        let open_sides = diagonal.open_sides;

        // The method needs a diagonal strictly between. At either end it is nudged, by less than any route can notice.
        let nudged = 1 << 30;
        let (straight, diagonal) = match (straight.cost, diagonal.cost) {
            (straight, diagonal) if straight == 0 || diagonal < straight || diagonal > 2 * straight => {
                return Err(unfit);
            }
            (straight, diagonal) if diagonal == straight => (nudged, nudged + 1),
            (straight, diagonal) if diagonal == 2 * straight => (nudged, 2 * nudged - 1),
            (_, diagonal) if diagonal > 1 << 32 => return Err(Decline::UnevenCosts.into()),
            prices => prices,
        };
        let mut steps = uniform.steps.clone();
        steps.sort_by_key(|step| step.choice.dir);
        Ok(Compass { steps, straight, diagonal, open_sides })
    }

    /// The place among `steps` of the one that points this way.
    #[inline]
    pub fn slot(way: Offset) -> usize {
        let place = (way.rows.signum() * 3 + way.cols.signum() + 4) as usize;
        place - usize::from(place > 4)
    }

    #[inline]
    pub fn price(&self, from: Offset, to: Offset) -> Units {
        let (rows, cols) = (Units::from(from.rows.abs_diff(to.rows)), Units::from(from.cols.abs_diff(to.cols)));
        rows.min(cols) * self.diagonal + rows.abs_diff(cols) * self.straight
    }
}
