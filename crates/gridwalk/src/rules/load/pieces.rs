//! `[pieces]`, and the keys of a move that handle them.

use gridwalk_text::quote;

use super::tiles::symbols;
use super::{Item, Loader, Table};
use crate::rules::expr::{Node, Scope, Type};
use crate::rules::piece::{Grip, Handling, PieceRule};
use crate::{Result, Symbol};

impl Loader<'_> {
    /// The names come first, since any expression may use them.
    pub(super) fn name_pieces(&mut self, entries: &[Item]) -> Result<()> {
        (0..).zip(entries).try_for_each(|(kind, item)| {
            self.names.declare(item.key, Node::Const(kind), Type::Piece).map_err(|error| item.place_key(error))
        })
    }

    pub(super) fn piece(&mut self, item: &Item) -> Result<()> {
        let keys = ["at", "stopped_by", "sinks", "fills", "slides", "chain", "falls"];
        let table = self.named_section(item, "pieces", &keys)?;
        self.refuse_with_size(item, "pieces")?;
        let flag = |key| table.get(key).map_or(Ok(false), Item::flag);
        let piece = PieceRule {
            name: item.key.to_owned(),
            at: self.marks(item, &table)?,
            stopped_by: symbols(table.get("stopped_by"))?,
            sinks: symbols(table.get("sinks"))?,
            fills: flag("fills")?,
            slides: flag("slides")?,
            chain: flag("chain")?,
            falls: self.optional(table.get("falls"), Type::DIRECTION, Scope::Standing)?,
        };
        if let Some(chain) = table.get("chain").filter(|_| piece.chain && piece.slides) {
            return Err(chain.key_error("`chain` cannot be used with `slides`"));
        }
        if let Some(falls) = table.get("falls").filter(|_| piece.falls.iter().any(|falls| falls.reads_tiles())) {
            return Err(falls.error("`falls` is one direction for all such pieces, so it cannot read a tile"));
        }
        let sharing = |other: &PieceRule| Some((other.name.clone(), *piece.at.iter().find(|c| other.at.contains(c))?));
        if let Some(((other, symbol), at)) = self.file.pieces.iter().find_map(sharing).zip(table.get("at")) {
            return Err(at.error(format!("{} starts on {} already", quote(&other), Symbol::Char(symbol).quoted())));
        }
        self.file.pieces.push(piece);
        Ok(())
    }

    pub(super) fn handling(&self, table: &Table, is_far: bool) -> Result<Option<Handling>> {
        let grips = [("push", Grip::Push), ("by", Grip::By), ("with", Grip::With)];
        let mut given = grips.into_iter().filter_map(|(key, grip)| Some((table.get(key)?, grip)));
        let Some((item, grip)) = given.next() else { return Ok(None) };
        if let Some((second, _)) = given.next() {
            return Err(second.key_error("a move has at most one of `push`, `by` and `with`"));
        }
        let (name, pieces, grid) = (item.string()?, &self.file.pieces, self.file.grid);
        let kind = pieces.iter().position(|piece| piece.name == name).ok_or_else(|| {
            let error = item.error(format!("there is no kind of piece {}", quote(name)));
            error
                .with_help("declare one as [pieces.NAME]")
                .with_suggestion(name, pieces.iter().map(|piece| &piece.name))
        })?;
        match (grip, table.get("distance")) {
            (Grip::By, Some(distance)) => Err(distance
                .key_error("`distance` cannot be used with `by`")
                .with_help("it counts the agent's steps; a piece goes on if it `slides`")),
            (Grip::With, Some(distance)) if !is_far => {
                Err(distance.key_error("with `with`, `distance` can only be \"far\""))
            }
            (Grip::With, _) if grid.wraps_up_down || grid.wraps_left_right => {
                Err(item.key_error("`with` cannot be used with `wrap`, where no body is farthest"))
            }
            _ => Ok(Some(Handling { grip, kind })),
        }
    }
}
