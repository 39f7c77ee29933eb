//! A case as the arguments of a function.

use gridwalk::Cell;

use super::Case;
use crate::Problem;
use crate::problem::{Argument, Bounds, Field, Fill, MapType};

impl Problem {
    /// The type of each of [`Case::arguments`]: `int`, `long`, `string` or `char`, with `[]` for each level of lists.
    /// For `gridwalk-stress`; not a stable API.
    ///
    /// ```
    /// let problem = gridwalk_judge::Problem::builtin("leetcode-1293")?;
    /// assert_eq!(problem.argument_types(), ["int[][]", "int"]);
    /// # Ok::<(), gridwalk::Error>(())
    /// ```
    #[doc(hidden)]
    pub fn argument_types(&self) -> Vec<&'static str> {
        let is_wide = |bounds: &Bounds| i32::try_from(*bounds.start()).and(i32::try_from(*bounds.end())).is_err();
        let is_long = |field: &Field| match (field, &self.0.alphabet.fill) {
            (Field::Parameter(index), _) => is_wide(&self.0.limits.parameters[*index]),
            (Field::Map, Fill::Numbers(numbers)) => is_wide(numbers),
            _ => false,
        };
        let type_of = |argument: &Argument| match (argument, self.0.alphabet.passed_as) {
            (Argument::One(Field::Map), MapType::Strings) => "string[]",
            (Argument::One(Field::Map), MapType::Characters) => "char[][]",
            (Argument::One(Field::Map), _) if is_long(&Field::Map) => "long[][]",
            (Argument::One(Field::Map), _) => "int[][]",
            (Argument::One(field), _) if is_long(field) => "long",
            (Argument::One(_), _) => "int",
            (Argument::List(fields), _) if fields.iter().any(is_long) => "long[]",
            (Argument::List(_), _) => "int[]",
        };
        self.0.layout.arguments.iter().map(type_of).collect()
    }
}

impl Case {
    /// The case as the arguments of [`Problem::function`], each in JSON.
    pub fn arguments(&self) -> Vec<String> {
        let argument = |argument: &Argument| match argument {
            Argument::One(Field::Map) => list((0..self.rows).map(|row| self.row_in_json(row))),
            Argument::One(field) => self.number(*field).to_string(),
            Argument::List(fields) => list(self.numbers_of(fields)),
        };
        self.spec().layout.arguments.iter().map(argument).collect()
    }

    fn row_in_json(&self, row: usize) -> String {
        let quoted = |text: String| format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""));
        match self.spec().alphabet.passed_as {
            MapType::Numbers => format!("[{}]", self.row(row, ", ")),
            MapType::Strings => quoted(self.row(row, "")),
            MapType::Characters => list((0..self.cols).map(|col| quoted(self.symbol(Cell::new(row, col)).to_string()))),
        }
    }
}

fn list(items: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", Vec::from_iter(items).join(", "))
}
