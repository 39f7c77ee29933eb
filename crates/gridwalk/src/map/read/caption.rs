//! The titles and comments that speak of a level.

use super::list;
use super::page::{Kind, Page};
use super::parts::Block;
use super::settings::is_setting;
use super::source::trim;
use super::words::{property, quoted, undecorated};

impl<'a> Page<'a> {
    /// Each level with the lines round it that are its own. Words belong to the level that they touch. Those that touch
    /// both or neither go with the level below, unless the last level has such words after it and the first none before.
    pub fn captions(&self, levels: &[Block]) -> Vec<Block> {
        let is_words = |nth: usize| self.lines.get(nth).is_some_and(|line| line.kind == Kind::Words);
        let (first, last) = (levels[0].start, levels[levels.len() - 1].end);
        let touching_follow = is_words(last) && !first.checked_sub(1).is_some_and(is_words);
        let free_follow = (last..self.lines.len()).any(is_words) && !is_words(last) && !(0..first).any(is_words);
        let boundary = |pair: &[Block]| {
            let mut others = (pair[0].end..pair[1].start).filter(|&nth| !is_words(nth));
            let empty = if free_follow { others.next_back() } else { others.next() };
            empty.unwrap_or(if touching_follow { pair[1].start } else { pair[0].end })
        };
        let bounds = Vec::from_iter([0].into_iter().chain(levels.windows(2).map(boundary)).chain([self.lines.len()]));
        bounds.windows(2).map(|pair| pair[0]..pair[1]).collect()
    }

    fn words(&self, block: Block) -> impl DoubleEndedIterator<Item = &'a str> {
        self.lines[block].iter().filter(|line| line.kind == Kind::Words).map(|line| trim(line.text))
    }

    /// Every title and comment, those inside a list too.
    pub fn comments(&self, caption: Block) -> impl Iterator<Item = &'a str> {
        let lists = self.lines[caption.clone()].iter().filter(|line| list::opens(&self.source, line.text));
        self.words(caption).chain(lists.flat_map(|line| list::comments(line.text)))
    }

    /// One that is stated below the level, or else one from the nearest paragraph that has any.
    pub fn title(&self, level: &Block, caption: &Block) -> Option<String> {
        let below: Vec<&str> = self.words(level.end..caption.end).collect();
        let paragraphs = self.lines[caption.start..level.start].rsplit(|line| line.kind != Kind::Words);
        let mut above = paragraphs.map(|lines| Vec::from_iter(lines.iter().rev().map(|line| trim(line.text))));
        let title = stated(&below).or_else(|| above.find_map(|lines| title(&lines))).or_else(|| title(&below));
        title.map(|title| gridwalk_text::clipped_to(title, 200))
    }
}

fn stated<'a>(lines: &[&'a str]) -> Option<&'a str> {
    let is_title = |key: &str| ["title", "name", "level"].iter().any(|word| key.eq_ignore_ascii_case(word));
    let mut properties = lines.iter().filter(|line| !line.starts_with("::")).filter_map(|line| property(line));
    properties.find(|(key, value)| is_title(key) && !value.is_empty()).map(|(_, value)| quoted(value).unwrap_or(value))
}

/// A `Title:`, or else a name in quotes, or else the first line that is no property or setting.
fn title<'a>(lines: &[&'a str]) -> Option<&'a str> {
    let is_name = |line: &str| !line.starts_with("::") && !is_setting(line) && property(line).is_none();
    let mut names = lines.iter().filter(|line| is_name(line)).map(|line| undecorated(line));
    let in_quotes = names.clone().find_map(quoted);
    stated(lines).or(in_quotes).or_else(|| names.find(|name| name.contains(char::is_alphanumeric)))
}
