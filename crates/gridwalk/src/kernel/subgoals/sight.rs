//! Which corners a cell sees.

use crate::Offset;
use crate::compile::BitRows;

/// The bits of a window that are sure to be cells.
const WINDOW_CELLS: usize = 56;

const STRAIGHT: [Offset; 4] = [Offset::new(0, 1), Offset::new(0, -1), Offset::new(1, 0), Offset::new(-1, 0)];

/// The open cells that are no corners, in the four views.
pub(super) struct Sight([BitRows; 4]);

#[inline]
fn address(views: &[BitRows; 4], lane: usize, cell: Offset) -> usize {
    let (view, (line, along)) = (&views[lane], if lane < 2 { (cell.rows, cell.cols) } else { (cell.cols, cell.rows) });
    view.address(line as isize, if lane.is_multiple_of(2) { along } else { view.length as i32 - 1 - along } as isize)
}

fn moved(cell: Offset, step: Offset, count: usize) -> Offset {
    Offset::new(cell.rows + step.rows * count as i32, cell.cols + step.cols * count as i32)
}

impl Sight {
    pub fn new(open: &[BitRows; 4], corners: &[Offset]) -> Sight {
        let mut plain = open.clone();
        for (lane, view) in plain.iter_mut().enumerate() {
            corners.iter().for_each(|&corner| view.remove(address(open, lane, corner)));
        }
        Sight(plain)
    }

    /// How many plain cells follow this address, up to `most`. Shows `each` a corner that comes right after them.
    #[inline]
    fn clearance(&self, open: &[BitRows; 4], lane: usize, at: usize, most: usize, each: impl FnOnce(usize)) -> usize {
        let mut plain = 0;
        loop {
            let more = (self.0[lane].window(at + 1 + plain).trailing_ones() as usize).min(WINDOW_CELLS);
            plain += more;
            if plain >= most {
                return most;
            } else if more < WINDOW_CELLS {
                if open[lane].window(at + 1 + plain) & 1 == 1 {
                    each(plain + 1);
                }
                return plain;
            }
        }
    }

    /// A line is followed no farther than the one before it was clear: beyond that, another corner lies between.
    #[inline]
    pub fn corners_from(&self, open: &[BitRows; 4], from: Offset, mut each: impl FnMut(Offset)) -> usize {
        let starts = [0, 1, 2, 3].map(|lane| address(open, lane, from));
        let clear = [0, 1, 2, 3].map(|lane| {
            self.clearance(open, lane, starts[lane], usize::MAX, |count| each(moved(from, STRAIGHT[lane], count)))
        });
        let mut lines = 4;
        for lanes in [[0, 2], [0, 3], [1, 2], [1, 3]] {
            let step = moved(STRAIGHT[lanes[0]], STRAIGHT[lanes[1]], 1);
            let advances = [(0, step.rows), (1, step.cols)]
                .map(|(arm, across)| open[lanes[arm]].pitch() as isize * across as isize + 1);
            let (mut cell, mut at, mut clear) = (from, lanes.map(|lane| starts[lane]), lanes.map(|lane| clear[lane]));
            while (0..2).all(|arm| open[lanes[arm]].window(at[arm] + 1) & 1 == 1) {
                (cell, at, lines) =
                    (moved(cell, step, 1), [0, 1].map(|arm| at[arm].wrapping_add_signed(advances[arm])), lines + 2);
                if self.0[lanes[0]].window(at[0]) & 1 == 0 {
                    if open[lanes[0]].window(at[0]) & 1 == 1 {
                        each(cell);
                    }
                    break;
                }
                for (arm, lane) in lanes.into_iter().enumerate() {
                    clear[arm] = self
                        .clearance(open, lane, at[arm], clear[arm], |count| each(moved(cell, STRAIGHT[lane], count)));
                }
            }
        }
        lines
    }
}
