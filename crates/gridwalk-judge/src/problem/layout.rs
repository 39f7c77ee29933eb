//! What stands where in a judge's input.

use gridwalk::{Result, Rules, Value};
use gridwalk_text::quote;

use super::item::{Item, JudgeItem};

/// One item of a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Rows,
    Cols,
    Side,
    StartRow,
    StartCol,
    GoalRow,
    GoalCol,
    Map,
    /// An index into `Layout::parameters`.
    Parameter(usize),
}

const FIELDS: [(&str, Field); 8] = [
    ("rows", Field::Rows),
    ("cols", Field::Cols),
    ("side", Field::Side),
    ("start_row", Field::StartRow),
    ("start_col", Field::StartCol),
    ("goal_row", Field::GoalRow),
    ("goal_col", Field::GoalCol),
    ("map", Field::Map),
];

/// How an input tells where its cases end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cases {
    One,
    Counted,
    UntilZeros,
    UntilEnd,
}

const CASES: [(&str, Cases); 4] = [
    ("one", Cases::One),
    ("counted", Cases::Counted),
    ("until-zeros", Cases::UntilZeros),
    ("until-end", Cases::UntilEnd),
];

pub struct Parameter {
    pub name: String,
    /// What each number stands for, if not for itself.
    pub codes: Vec<(i64, Value)>,
}

pub struct Layout {
    /// The lines of one case. `Field::Map` has a line to itself.
    pub lines: Vec<Vec<Field>>,
    pub parameters: Vec<Parameter>,
    pub cases: Cases,
    /// The number of the first row and column.
    pub count_from: i64,
}

impl Parameter {
    pub fn value(&self, number: i64) -> Option<Value> {
        match self.codes.is_empty() {
            true => Some(Value::Number(number)),
            false => self.codes.iter().find(|(code, _)| *code == number).map(|(_, value)| value.clone()),
        }
    }
}

impl Layout {
    pub(super) fn read(judge: &Item, rules: &Rules) -> Result<Layout> {
        let input = judge.need("input", r#"["rows cols", "map"]"#)?;
        let mut layout = Layout { lines: Vec::new(), parameters: Vec::new(), cases: Cases::One, count_from: 0 };
        input.one_or_many().iter().try_for_each(|line| layout.add_line(line, rules))?;
        if let Some(cases) = judge.get("cases") {
            let typed = cases.string()?;
            let unknown = || cases.error("this is no way to end cases").with_suggestion(typed, CASES.map(|way| way.0));
            layout.cases = CASES.iter().find(|way| way.0 == typed).ok_or_else(unknown)?.1;
        }
        if layout.has(Field::StartRow) || layout.has(Field::GoalRow) || judge.get("count_from").is_some() {
            let first = judge.need("count_from", "1, if the first row and column are called 1")?;
            layout.count_from = first.number()?;
            if !matches!(layout.count_from, 0 | 1) {
                return Err(first.error("`count_from` must be 0 or 1"));
            }
        }
        if let Some(flaw) = layout.flaw() {
            return Err(input.error(flaw));
        }
        layout.read_codes(judge, rules)?;
        match layout.parameters.iter().find(|it| it.codes.is_empty() && rules.clone().with(&it.name, 0).is_err()) {
            Some(Parameter { name, .. }) => {
                Err(input.error(format!("the parameter `{name}` is not a number")).with_help(format!(
                    "say what the input's numbers mean: codes.{name} = {{ 1 = \"up\", 2 = \"down\" }}"
                )))
            }
            None => Ok(layout),
        }
    }

    fn add_line(&mut self, line: &Item, rules: &Rules) -> Result<()> {
        let (text, mut fields, mut end) = (line.string()?, Vec::new(), 0);
        for word in text.split_whitespace() {
            let start = end + text[end..].find(word).unwrap_or(0);
            end = start + word.len();
            let fault = |what: &str| line.error_in(start..end, format!("{} {what}", quote(word)));
            let is_parameter = rules.parameters().any(|(name, _)| name == word);
            let field = match FIELDS.iter().find(|(name, _)| *name == word) {
                Some(_) if is_parameter => return Err(fault("has a meaning here, so rename the parameter")),
                Some(&(_, field)) => field,
                None if is_parameter => Field::Parameter(self.parameter_index(word)),
                None => {
                    let known = FIELDS.iter().map(|field| field.0).chain(rules.parameters().map(|(name, _)| name));
                    return Err(fault("is neither a part of an input nor a parameter").with_suggestion(word, known));
                }
            };
            if self.has(field) || fields.contains(&field) {
                return Err(fault("stands twice in the input"));
            }
            fields.push(field);
        }
        if fields.is_empty() || text.contains('\n') || (fields.len() > 1 && fields.contains(&Field::Map)) {
            return Err(line.error("each item of `input` is one line: the names of its numbers, or `map` alone"));
        }
        self.lines.push(fields);
        Ok(())
    }

    fn parameter_index(&mut self, name: &str) -> usize {
        self.parameters.iter().position(|known| known.name == name).unwrap_or_else(|| {
            self.parameters.push(Parameter { name: name.to_owned(), codes: Vec::new() });
            self.parameters.len() - 1
        })
    }

    fn read_codes(&mut self, judge: &Item, rules: &Rules) -> Result<()> {
        let Some(codes) = judge.get("codes") else { return Ok(()) };
        codes.table(&self.parameters.iter().map(|parameter| &*parameter.name).collect::<Vec<_>>())?;
        for parameter in &mut self.parameters {
            for code in codes.get(&parameter.name).map_or(Ok(Vec::new()), |table| table.entries())? {
                let number = code.key.parse::<i32>().map_err(|_| code.key_error("a code is a whole number"))?.into();
                if parameter.codes.last().is_some_and(|&(last, _)| last + 1 != number) {
                    return Err(code.key_error("each code must be one more than the code before it"));
                }
                let value = Value::from(code.string()?);
                rules.clone().with(&parameter.name, value.clone()).map_err(|error| code.error(error.message()))?;
                parameter.codes.push((number, value));
            }
        }
        Ok(())
    }

    fn flaw(&self) -> Option<&'static str> {
        let is_paired = |one, other| self.has(one) == self.has(other);
        let is_size = |field: &Field| matches!(field, Field::Rows | Field::Cols | Field::Side);
        let mut from_map = self.fields().skip_while(|&field| field != Field::Map);
        if !is_paired(Field::Rows, Field::Cols) || (self.has(Field::Rows) && self.has(Field::Side)) {
            Some("a size is `rows` with `cols`, or `side` alone")
        } else if !is_paired(Field::StartRow, Field::StartCol) || !is_paired(Field::GoalRow, Field::GoalCol) {
            Some("a start or a goal needs both its row and its column")
        } else if from_map.any(|field| is_size(&field)) {
            Some("the size must come before the map")
        } else if !self.is_sized() && (self.fields().last() != Some(Field::Map) || self.cases != Cases::One) {
            Some("an input without a size has one case, and ends with `map`")
        } else if self.cases == Cases::UntilZeros && !self.lines[0].iter().any(is_size) {
            Some("cases that end with zeros need a size in their first line, or a case could look like the end")
        } else {
            None
        }
    }

    pub fn fields(&self) -> impl Iterator<Item = Field> + '_ {
        self.lines.iter().flatten().copied()
    }

    pub fn has(&self, field: Field) -> bool {
        self.fields().any(|known| known == field)
    }

    fn is_sized(&self) -> bool {
        self.has(Field::Rows) || self.has(Field::Side)
    }

    pub fn name(&self, field: Field) -> &str {
        match field {
            Field::Parameter(index) => &self.parameters[index].name,
            _ => FIELDS.iter().find(|known| known.1 == field).map_or("", |known| known.0),
        }
    }

    pub fn spell(&self, line: &[Field]) -> String {
        line.iter().map(|&field| self.name(field)).collect::<Vec<_>>().join(" ")
    }
}
