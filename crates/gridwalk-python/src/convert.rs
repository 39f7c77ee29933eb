//! Errors, costs and cells as Python has them.

use gridwalk::{Cell, Cost, Error, Halt, Limit};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::arguments;

mod exceptions {
    pyo3::import_exception!(gridwalk._errors, Error);
    pyo3::import_exception!(gridwalk._errors, LimitReached);
}

pub type Pair = (usize, usize);

pub type Result<T> = std::result::Result<T, Raised>;

/// An exception. It exists because neither side's error type is this crate's to convert.
pub struct Raised(PyErr);

impl From<Raised> for PyErr {
    fn from(raised: Raised) -> PyErr {
        raised.0
    }
}

impl From<PyErr> for Raised {
    fn from(exception: PyErr) -> Raised {
        Raised(exception)
    }
}

impl From<Error> for Raised {
    fn from(error: Error) -> Raised {
        Raised(exceptions::Error::new_err(arguments::named_in(&error).to_string()))
    }
}

impl From<Halt> for Raised {
    fn from(halt: Halt) -> Raised {
        match halt {
            Halt::Failed(error) => error.into(),
            Halt::Stopped(stopped) => {
                let limit = if stopped.limit == Limit::Memory { "memory" } else { "time" };
                let (states, bound) = (stopped.progress.states, Number::from(stopped.progress.lower_bound));
                Raised(exceptions::LimitReached::new_err((stopped.to_string(), limit, states, bound)))
            }
        }
    }
}

#[derive(IntoPyObject)]
pub enum Number {
    Whole(u64),
    Fraction(f64),
}

impl From<Cost> for Number {
    fn from(cost: Cost) -> Number {
        cost.to_whole().map_or_else(|| Number::Fraction(cost.to_f64()), Number::Whole)
    }
}

pub fn pair(cell: Cell) -> Pair {
    (cell.row, cell.col)
}

/// The bytes of an `int64` array with two columns.
pub fn cell_array<'py>(py: Python<'py>, cells: impl Iterator<Item = Cell>) -> Bound<'py, PyBytes> {
    let numbers: Vec<[[u8; 8]; 2]> = cells.map(|cell| [cell.row, cell.col].map(|n| (n as i64).to_le_bytes())).collect();
    PyBytes::new(py, numbers.as_flattened().as_flattened())
}
