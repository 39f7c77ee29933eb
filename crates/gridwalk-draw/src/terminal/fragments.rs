//! Text that is put anywhere, in any order. The first fragment in a place stays.

use std::ops::Range;

#[derive(Default)]
pub struct Fragments {
    text: String,
    /// The line and column of each, its width, and where it is in the text.
    places: Vec<([usize; 2], usize, Range<usize>)>,
}

impl Fragments {
    pub fn put(&mut self, at: [usize; 2], width: usize, write: impl FnOnce(&mut String)) {
        let start = self.text.len();
        write(&mut self.text);
        self.places.push((at, width, start..self.text.len()));
    }

    pub fn write(mut self, text: &mut String) {
        self.places.sort_by_key(|(at, ..)| *at);
        let mut lines = 0;
        for fragments in self.places.chunk_by(|one, other| one.0[0] == other.0[0]) {
            text.extend((lines..fragments[0].0[0]).map(|_| '\n'));
            let mut used = 0;
            for ([line, column], width, range) in fragments {
                if *column >= used {
                    text.extend((used..*column).map(|_| ' '));
                    text.push_str(&self.text[range.clone()]);
                    (lines, used) = (line + 1, column + width);
                }
            }
            text.truncate(text.trim_end_matches(' ').len());
            text.push('\n');
        }
    }
}
