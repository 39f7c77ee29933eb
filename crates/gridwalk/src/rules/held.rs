//! How parameters, variables and tiles hold their values: each in one `i64`.

use std::fmt;

use crate::Offset;

/// `none`.
pub(crate) const NONE: i64 = i64::MIN;

/// What a parameter or a variable holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Whole,
    Flag,
    Direction,
    Named,
}

impl Offset {
    /// A direction as expressions and variables hold it.
    pub(crate) fn pack(self) -> i64 {
        (i64::from(self.rows) << 32) | i64::from(self.cols as u32)
    }

    pub(crate) fn unpack(packed: i64) -> Option<Offset> {
        (packed != NONE).then(|| Offset::new((packed >> 32) as i32, packed as i32))
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Kind::Whole => "a whole number",
            Kind::Flag => "true or false",
            Kind::Direction => "a direction",
            Kind::Named => "a named value",
        })
    }
}
