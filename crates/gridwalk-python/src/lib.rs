//! `gridwalk._native`, the compiled part of the Python package. Its API is private: `python/gridwalk` wraps it, and
//! `_native.pyi` there describes it.
#![cfg(feature = "extension")]

mod arguments;
mod convert;
mod files;
mod guide;
mod level;
mod many;
mod map;
mod puzzle;
mod reach;
mod results;
mod rules;
mod search;
mod state;

#[pyo3::pymodule(name = "_native")]
mod native {
    use std::ffi::OsString;
    use std::io::{self, Write};

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        files::{Reader, protect_file, read_file},
        guide::Guide,
        many::{cost_queries, guide_grids, solve_grids, solve_queries},
        map::Map,
        puzzle::Puzzle,
        results::{Check, Route},
        rules::Rules,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pyfunction]
    fn run_command(py: Python, arguments: Vec<OsString>) -> u8 {
        py.detach(|| {
            let code = gridwalk_cli::run(arguments);
            // Rust flushes at exit only when the program is its own. The command has reported any failure to write.
            let _ = io::stdout().flush();
            code
        })
    }
}
