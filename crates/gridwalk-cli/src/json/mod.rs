//! The JSON that commands print, one object a line.
//!
//! It is written as it goes, because costs must stay exact and a route may have millions of moves.

mod saved;

use std::fmt;
use std::io::{self, Write};

use gridwalk::{Cell, Cost, Halt, Offset, Outcome, Route, Value};

pub use saved::read_route;

use crate::status::Failure;

const VERSION: u32 = 1;

/// An object that is being written.
pub struct Object<'a, W: Write> {
    out: &'a mut W,
    is_empty: bool,
}

impl<'a, W: Write> Object<'a, W> {
    pub fn new(out: &'a mut W) -> Self {
        Object { out, is_empty: true }
    }

    /// Begins a field, whose value the caller writes.
    pub fn key(&mut self, key: &str) -> io::Result<&mut W> {
        write!(self.out, "{}\"{key}\":", if std::mem::take(&mut self.is_empty) { '{' } else { ',' })?;
        Ok(self.out)
    }

    pub fn field(&mut self, key: &str, value: impl Json) -> io::Result<&mut Self> {
        write!(self.key(key)?, "{}", Shown(value))?;
        Ok(self)
    }

    /// The fields of a route.
    pub fn route(&mut self, route: &Route) -> io::Result<&mut Self> {
        let out = self.field("cost", route.cost())?.field("start", route.start())?.key("moves")?;
        out.write_all(b"[")?;
        for (index, made) in route.moves().enumerate() {
            let (comma, name, to) = (if index > 0 { "," } else { "" }, Shown(made.name), Shown(made.to));
            let (Offset { rows, cols }, cost) = (made.step, made.cost);
            write!(out, r#"{comma}{{"name":{name},"step":[{rows},{cols}],"to":{to},"cost":{cost}}}"#)?;
        }
        out.write_all(b"]")?;
        route.word().map_or(Ok(()), |word| self.field("word", word.as_str()).map(drop))?;
        Ok(self)
    }

    /// `status`, and what goes with it when there is no route.
    pub fn status(&mut self, outcome: &Outcome) -> io::Result<&mut Self> {
        match outcome {
            Outcome::Solved(_) => self.field("status", "solved"),
            Outcome::Impossible(reason) => self.field("status", "impossible")?.field("reason", reason.as_str()),
            Outcome::Failed(error) => {
                self.field("status", "error")?.field("message", crate::flags::named_in(error).to_string().as_str())
            }
            Outcome::Stopped(stopped) => {
                self.field("status", "stopped")?.field("reason", stopped.to_string().as_str())?;
                self.field("lower_bound", stopped.progress.lower_bound)
            }
        }
    }

    /// The fields of a `solve` object.
    pub fn solved(&mut self, outcome: &Outcome) -> io::Result<&mut Self> {
        self.field("version", VERSION)?.status(outcome)?;
        match outcome.route() {
            Some(route) => self.route(route),
            None => Ok(self),
        }
    }

    pub fn close(&mut self) -> io::Result<()> {
        self.out.write_all(b"}")
    }

    pub fn end_line(&mut self) -> io::Result<()> {
        self.out.write_all(b"}\n")
    }
}

/// The failure for a question left unanswered. A caller who asked for JSON is told of a stop in JSON too.
pub fn halted(out: &mut impl Write, halt: Halt, is_json: bool) -> Failure {
    if let (Halt::Stopped(stopped), true) = (&halt, is_json) {
        // The stop decides the exit code, whether or not this can be printed.
        let _ = Object::new(out).status(&Outcome::Stopped(*stopped)).and_then(Object::end_line);
    }
    halt.into()
}

/// A value that has a JSON spelling.
pub trait Json {
    fn spell(&self, f: &mut fmt::Formatter) -> fmt::Result;
}

struct Shown<T>(T);

impl<T: Json> fmt::Display for Shown<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.spell(f)
    }
}

macro_rules! spelled_as_displayed {
    ($($kind:ty),*) => {$(
        impl Json for $kind {
            fn spell(&self, f: &mut fmt::Formatter) -> fmt::Result {
                fmt::Display::fmt(self, f)
            }
        }
    )*};
}

spelled_as_displayed!(Cost, bool, i64, u32, u64, usize);

impl Json for str {
    fn spell(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.bytes().all(|byte| byte >= b' ' && byte != b'"' && byte != b'\\') {
            true => write!(f, "\"{self}\""),
            false => write!(f, "{}", serde_json::Value::from(self)),
        }
    }
}

impl Json for Cell {
    fn spell(&self, f: &mut fmt::Formatter) -> fmt::Result {
        [self.row, self.col].spell(f)
    }
}

impl Json for Value {
    fn spell(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Value::Number(number) => number.spell(f),
            Value::Flag(flag) => flag.spell(f),
            named => named.to_string().spell(f),
        }
    }
}

impl<T: Json> Json for [T] {
    fn spell(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("[")?;
        for (index, item) in self.iter().enumerate() {
            f.write_str(if index > 0 { "," } else { "" })?;
            item.spell(f)?;
        }
        f.write_str("]")
    }
}

impl<T: Json> Json for Vec<T> {
    fn spell(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self[..].spell(f)
    }
}

impl<T: Json> Json for Option<T> {
    fn spell(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Some(value) => value.spell(f),
            None => f.write_str("null"),
        }
    }
}

impl<T: Json + ?Sized> Json for &T {
    fn spell(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (**self).spell(f)
    }
}
