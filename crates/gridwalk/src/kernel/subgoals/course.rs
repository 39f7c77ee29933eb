//! Which stretch may follow which on a cheapest route.

use crate::Offset;

/// The steps that a stretch between two corners is made of, as a bit for each, clockwise from the one to the right.
/// They can be taken in any order.
#[derive(Clone, Copy, Default)]
pub(crate) struct Course(u8);

const STRAIGHT: u8 = 0b0101_0101;

impl Course {
    #[inline]
    pub fn of(from: Offset, to: Offset) -> Course {
        const BITS: [[u8; 3]; 3] = [[1 << 5, 1 << 6, 1 << 7], [1 << 4, 0, 1], [1 << 3, 1 << 2, 1 << 1]];
        let bit = |rows: i32, cols: i32| BITS[(rows.signum() + 1) as usize][(cols.signum() + 1) as usize];
        let (rows, cols) = (to.rows - from.rows, to.cols - from.cols);
        let straight = bit(rows * i32::from(rows.abs() > cols.abs()), cols * i32::from(cols.abs() > rows.abs()));
        Course(bit(rows, cols) | straight)
    }

    /// A test for the next stretch. Two steps in a row have a cheaper way round if they differ by more than 45
    /// degrees, unless both are straight and differ by 90.
    #[inline]
    pub fn may_go_on(self) -> impl Fn(Course) -> bool {
        let turned = |steps: u8, eighths: u32| steps.rotate_left(eighths) | steps.rotate_right(eighths);
        let barred = turned(self.0 & !STRAIGHT, 2) | turned(self.0, 3) | turned(self.0, 4);
        move |next| next.0 & barred == 0
    }
}
