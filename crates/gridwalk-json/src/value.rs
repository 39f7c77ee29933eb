//! How each kind of value is spelled.

use std::io::{self, Write};

use gridwalk::{Cell, Cost, Offset, Value};

/// A value that has a JSON spelling.
pub trait Json {
    /// Writes it.
    fn write(&self, out: &mut impl Write) -> io::Result<()>;
}

macro_rules! whole_numbers {
    ($($kind:ty),*) => {$(
        impl Json for $kind {
            fn write(&self, out: &mut impl Write) -> io::Result<()> {
                out.write_all(itoa::Buffer::new().format(*self).as_bytes())
            }
        }
    )*};
}

whole_numbers!(i32, i64, u32, u64, usize);

impl Json for bool {
    fn write(&self, out: &mut impl Write) -> io::Result<()> {
        write!(out, "{self}")
    }
}

impl Json for Cost {
    fn write(&self, out: &mut impl Write) -> io::Result<()> {
        match self.to_whole() {
            Some(whole) => whole.write(out),
            None => write!(out, "{self}"),
        }
    }
}

impl Json for str {
    fn write(&self, out: &mut impl Write) -> io::Result<()> {
        Ok(serde_json::to_writer(out, self)?)
    }
}

impl Json for Cell {
    fn write(&self, out: &mut impl Write) -> io::Result<()> {
        [self.row, self.col].write(out)
    }
}

impl Json for Offset {
    fn write(&self, out: &mut impl Write) -> io::Result<()> {
        [self.rows, self.cols].write(out)
    }
}

impl Json for Value {
    fn write(&self, out: &mut impl Write) -> io::Result<()> {
        match self {
            Value::Number(number) => number.write(out),
            Value::Flag(flag) => flag.write(out),
            named => named.to_string().write(out),
        }
    }
}

impl<T: Json> Json for [T] {
    fn write(&self, out: &mut impl Write) -> io::Result<()> {
        List(self.iter()).write(out)
    }
}

impl<T: Json> Json for Option<T> {
    fn write(&self, out: &mut impl Write) -> io::Result<()> {
        match self {
            Some(value) => value.write(out),
            None => out.write_all(b"null"),
        }
    }
}

impl<T: Json + ?Sized> Json for &T {
    fn write(&self, out: &mut impl Write) -> io::Result<()> {
        (**self).write(out)
    }
}

/// A list whose items are made as they are written.
pub struct List<I>(pub I);

impl<I: Iterator<Item: Json> + Clone> Json for List<I> {
    fn write(&self, out: &mut impl Write) -> io::Result<()> {
        out.write_all(b"[")?;
        for (index, item) in self.0.clone().enumerate() {
            if index > 0 {
                out.write_all(b",")?;
            }
            item.write(out)?;
        }
        out.write_all(b"]")
    }
}
