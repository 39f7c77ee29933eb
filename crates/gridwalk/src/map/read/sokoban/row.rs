//! One line of a Sokoban board, which may be run-length encoded: `3#` is `###`, `2(#-)` is `#-#-`, and `|` ends a row.

use crate::Rules;

/// Cells that the runs of one line may spell out. Run lengths make a few bytes ask for many.
const SPELLED_CELLS: usize = 1 << 16;

/// The format's spellings, so far as the rules have no other use for them.
pub(super) struct Spelling<'a>(pub &'a Rules);

impl Spelling<'_> {
    fn is_code(&self, c: char) -> bool {
        (c.is_ascii_digit() || "()|".contains(c)) && !self.0.lists(c)
    }

    /// The usual symbol for one of the format's other spellings.
    fn plain(&self, c: char) -> char {
        let tile = |c: char| self.0.file.listed.get(&c).map(|&(rule, _)| rule);
        match (c, tile(c)) {
            ('-' | '_', listed) if listed.is_none() || listed == tile(' ') => ' ',
            ('p', None) => '@',
            ('P', None) => '+',
            ('b', None) => '$',
            ('B', None) => '*',
            _ => c,
        }
    }

    pub fn knows(&self, c: char) -> bool {
        self.is_code(c) || self.0.knows(self.plain(c))
    }

    /// Whether a line is part of a board. One with a slip in it is, so that it is refused.
    pub fn is_row(&self, line: &str) -> bool {
        let line = line.trim();
        let inner = line.trim_matches(['-', '_']);
        let is_walled = inner.len() > 2 && inner.starts_with('#') && inner.ends_with('#');
        let is_heading = inner.starts_with("# ") && inner.matches(char::is_alphabetic).count() > 3;
        let has_cells = line.contains('#') || !line.contains(|c: char| c.is_alphanumeric() || self.is_code(c));
        let slips = line.chars().filter(|&c| !self.knows(c)).count();
        let is_nearly_row = slips == 1 && !line.starts_with(';') && line.matches(['#', '@', '$', '.']).count() > 2;
        let is_spelled = slips == 0 || is_nearly_row && line.contains('#');
        let has_bare_count = line.ends_with(|c: char| c.is_ascii_digit() && self.is_code(c));
        !line.is_empty() && (is_spelled && has_cells && !has_bare_count || is_walled && !is_heading)
    }

    /// The rows that a line stands for.
    pub fn rows(&self, line: &str) -> Result<Vec<Vec<char>>, &'static str> {
        // Each open bracket has the place where its group begins, and the count before it.
        let (mut cells, mut groups, mut count) = (Vec::new(), Vec::new(), None::<usize>);
        for c in line.trim_end().chars() {
            let (from, times) = match c.to_digit(10).filter(|_| self.is_code(c)) {
                Some(digit) => {
                    count = Some(count.unwrap_or(0).saturating_mul(10).saturating_add(digit as usize));
                    continue;
                }
                None if c == '(' && self.is_code(c) => {
                    groups.push((cells.len(), count.take()));
                    continue;
                }
                None if c == ')' && self.is_code(c) => {
                    groups.pop().filter(|_| count.is_none()).ok_or("a `)` ends no group of cells")?
                }
                None => {
                    cells.push(self.plain(c));
                    (cells.len() - 1, count.take())
                }
            };
            let (length, times) = (cells.len() - from, times.unwrap_or(1));
            if times == 0 || length == 0 {
                return Err("a run has no cells");
            } else if times > 1 && length.saturating_mul(times).saturating_add(from) > SPELLED_CELLS {
                return Err("the runs of this line are past the limit of 65536 cells");
            }
            (1..times).for_each(|_| cells.extend_from_within(from..from + length));
        }
        if count.is_some() || !groups.is_empty() {
            return Err("a run is not finished");
        }
        let ends_row = |c: &char| *c == '|' && self.is_code('|');
        Ok(cells.split(ends_row).filter(|row| !row.is_empty()).map(<[char]>::to_vec).collect())
    }
}
