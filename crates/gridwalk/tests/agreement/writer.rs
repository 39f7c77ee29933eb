//! Writes a rule file line by line, with random choices.

use std::fmt::Write;

use fastrand::Rng;

pub struct Writer<'a> {
    pub rng: &'a mut Rng,
    pub text: String,
    labels: std::ops::RangeFrom<u8>,
    /// Whether the states are few enough for a wide map.
    pub is_light: bool,
}

pub fn rule_file(rng: &mut Rng, style: fn(&mut Writer)) -> (String, bool) {
    let mut writer = Writer::after(rng, "");
    style(&mut writer);
    (writer.text, writer.is_light)
}

impl<'a> Writer<'a> {
    pub fn after(rng: &'a mut Rng, text: &str) -> Self {
        Writer { rng, text: text.to_owned(), labels: b'a'.., is_light: false }
    }

    pub fn pick<'s>(&mut self, options: &[&'s str]) -> &'s str {
        options[self.rng.usize(..options.len())]
    }

    pub fn one_in(&mut self, n: u32) -> bool {
        self.rng.u32(..n) == 0
    }

    pub fn line(&mut self, line: &str) {
        writeln!(self.text, "{line}").unwrap();
    }

    pub fn key(&mut self, key: &str, options: &[&str]) {
        let value = self.pick(options);
        self.line(&format!("{key} = {value}"));
    }

    pub fn maybe(&mut self, one_in: u32, key: &str, options: &[&str]) {
        if self.one_in(one_in) {
            self.key(key, options);
        }
    }

    pub fn label(&mut self) -> char {
        // Labels do not come in the order of the file.
        char::from(b'a' + (self.labels.next().unwrap() - b'a') * 7 % 26)
    }

    pub fn labelled(&mut self, items: &[&str]) {
        let entries: Vec<String> = items.iter().map(|item| format!("{} = {item}", self.label())).collect();
        self.line(&format!("dirs = {{ {} }}", entries.join(", ")));
    }

    pub fn tiles(&mut self, rare: &[&str]) {
        self.line("[tiles]\n'.SG' = { value = 1 }\n'#' = 'wall'");
        self.maybe(3, "outside", &["'deadly'"]);
        for symbols in ["'ab'", "'A'", "'2-3'", "'^'", "'*'", "'~'"] {
            self.key(symbols, rare);
        }
    }

    pub fn ends(&mut self, has_forced: bool, goal_guards: &[&str]) {
        self.line("[start]");
        self.key("at", &["'S'", "'S'", "'S'", "'top-left'", "'S2'", "'border'"]);
        self.maybe(5, "cost", &["1", "2.5", "'1 + 1'"]);
        self.line("[goal]");
        self.key("at", &["'G'", "'G'", "'G'", "'bottom-right'", "'G3'", "'anywhere'"]);
        if !goal_guards.is_empty() {
            self.maybe(3, "when", goal_guards);
        }
        if has_forced {
            self.key("in_passing", &["true", "false"]);
        }
        self.line("[objective]");
        self.maybe(8, "limit", &["0", "3", "7.5", "20"]);
    }
}
