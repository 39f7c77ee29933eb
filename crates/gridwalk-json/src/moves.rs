//! A route's moves. A long route has few distinct ones, so all but the cell is spelled once for each.

use std::io::{self, Write};

use gridwalk::{Cell, Cost, Move, Offset, Route};
use rustc_hash::FxHashMap;

use crate::{Json, Object};

/// Bytes that are gathered for one write.
const BATCH: usize = 1 << 14;

pub struct Moves<'a>(pub &'a Route);

impl Json for Moves<'_> {
    fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let (mut spellings, mut number) = (Spellings::default(), itoa::Buffer::new());
        let mut text = Vec::with_capacity(BATCH.min(self.0.len() * 64) + 128);
        text.push(b'[');
        for made in self.0.moves() {
            if text.len() >= BATCH {
                out.write_all(&text)?;
                text.clear();
            }
            let (before, after) = spellings.of(&made)?;
            text.extend_from_slice(before);
            text.extend_from_slice(number.format(made.to.row).as_bytes());
            text.push(b',');
            text.extend_from_slice(number.format(made.to.col).as_bytes());
            text.extend_from_slice(after);
        }
        out.write_all(text.strip_suffix(b",").unwrap_or(&text))?;
        out.write_all(b"]")
    }
}

/// Names are told apart by their address, which is the same for every move of one name.
type Kind = (*const u8, usize, Offset, Option<Cell>, Cost);

#[derive(Default)]
struct Spellings {
    text: Vec<u8>,
    /// Where a move begins in `text`, where its cell goes, and where it ends.
    places: FxHashMap<Kind, [usize; 3]>,
    last: Option<(Kind, [usize; 3])>,
}

impl Spellings {
    /// What stands before the two numbers of the move's cell, and after them up to the next move.
    #[inline]
    fn of(&mut self, made: &Move) -> io::Result<(&[u8], &[u8])> {
        let kind = (made.name.as_ptr(), made.name.len(), made.step, made.piece, made.cost);
        let place = match self.last {
            Some((last, place)) if last == kind => place,
            _ => self.places.get(&kind).copied().map_or_else(|| self.add(kind, made), Ok)?,
        };
        self.last = Some((kind, place));
        Ok((&self.text[place[0]..place[1]], &self.text[place[1]..place[2]]))
    }

    #[cold]
    fn add(&mut self, kind: Kind, made: &Move) -> io::Result<[usize; 3]> {
        let start = self.text.len();
        let mut object = Object::new(&mut self.text);
        object.field("name", made.name)?.field("step", made.step)?;
        if let Some(piece) = made.piece {
            object.field("piece", piece)?;
        }
        object.key("to")?.push(b'[');
        let cell = self.text.len();
        self.text.extend_from_slice(b"],\"cost\":");
        made.cost.write(&mut self.text)?;
        self.text.extend_from_slice(b"},");
        let place = [start, cell, self.text.len()];
        self.places.insert(kind, place);
        Ok(place)
    }
}
