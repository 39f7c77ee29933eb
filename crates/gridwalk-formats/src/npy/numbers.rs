//! An array's numbers as a map.

use gridwalk::{Content, Error, Map, Result, Symbol};

use super::Array;

impl Array<'_> {
    pub(super) fn numbers(&self) -> Result<Map> {
        match (self.header.kind, self.header.item_bytes) {
            // A true cell may be any byte but zero.
            ('b', _) => self.whole(|[byte]| u8::from(byte != 0)),
            ('u', 1) => self.whole(u8::from_le_bytes),
            ('i', 1) => self.whole(i8::from_le_bytes),
            ('u', 2) => self.whole(u16::from_le_bytes),
            ('i', 2) => self.whole(i16::from_le_bytes),
            ('u', 4) => self.whole(u32::from_le_bytes),
            ('i', 4) => self.whole(i32::from_le_bytes),
            ('u', _) => self.whole(u64::from_le_bytes),
            ('i', _) => self.whole(i64::from_le_bytes),
            (_, 2) => self.cells(|bytes| half(u16::from_le_bytes(bytes)).try_into()),
            (_, 4) => self.cells(|bytes| f32::from_le_bytes(bytes).try_into()),
            _ => self.cells(|bytes| f64::from_le_bytes(bytes).try_into()),
        }
    }

    fn whole<const N: usize, T: Copy + Ord + Into<i128>>(&self, decode: impl Fn([u8; N]) -> T) -> Result<Map> {
        let numbers = || self.items.as_chunks().0.iter().map(|&bytes| decode(bytes));
        let is_digit = |number: T| (0..=9).contains(&number.into());
        let is_in_order = !self.header.is_by_columns && !self.header.is_big_endian;
        if is_in_order && numbers().fold(true, |digits, number| digits & is_digit(number)) {
            return Map::from_ascii(self.rows, self.cols, numbers().map(|digit| b'0' + digit.into() as u8).collect());
        }
        self.cells(|bytes| match decode(bytes).into() {
            number if number.abs() <= i64::MAX.into() => Ok(Symbol::number(number as i64).into()),
            number => Err(Error::new(format!("{number} is past the limit of {} either way", i64::MAX))),
        })
    }

    /// `content` is given the least significant byte first.
    fn cells<const N: usize>(&self, content: impl Fn([u8; N]) -> Result<Content>) -> Result<Map> {
        let items = self.items.as_chunks::<N>().0;
        Map::from_contents(self.rows, self.cols, |cell| {
            let mut bytes = items[self.index(cell)];
            if self.header.is_big_endian {
                bytes.reverse();
            }
            content(bytes).map_err(|error| {
                Error::new(format!("in the cell {cell}, {}", error.message()))
                    .with_help("for a cell that cannot be entered, use `inf`")
            })
        })
    }
}

/// A 16-bit float by its shortest decimal spelling, as other floats are taken.
fn half(bits: u16) -> f64 {
    let (exponent, fraction) = (i32::from(bits >> 10 & 31), f64::from(bits & 1023));
    let step = 2f64.powi(exponent.max(1) - 25);
    let size = match exponent {
        31 if fraction == 0.0 => f64::INFINITY,
        31 => f64::NAN,
        0 => fraction * step,
        _ => (1024.0 + fraction) * step,
    };
    let mut spellings = (0..9).map(|decimals| (size * 10f64.powi(decimals)).round() / 10f64.powi(decimals));
    let shortest = spellings.find(|spelled| (spelled - size).abs() < step / 2.0).unwrap_or(size);
    if bits >> 15 == 1 { -shortest } else { shortest }
}
