//! The kinds of tile, piece and move that a cheapest win can do without.

use rustc_hash::FxHashMap;

use crate::error::abort::Abort;
use crate::meter::Meter;
use crate::rules::model::Ground;
use crate::search::graph::BestRoutes;
use crate::space::{Padded, Pos};
use crate::world::World;
use crate::{Puzzle, Symbol};

/// Something that a level has, and a route may or may not use.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Part {
    /// Floor with this symbol. A route uses it if a step lands there, or a piece is left there.
    Tile(Symbol),
    /// The kind of piece with this name. A route uses it if one moves.
    Piece(String),
    /// The move with this name.
    Move(String),
}

/// A part that some cheapest win does without.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unneeded {
    /// What it is.
    pub part: Part,
    /// Whether another cheapest win does use it.
    pub is_ever_used: bool,
}

/// Parts are numbered: the moves, then the kinds of piece, then the tiles.
struct Parts<'a> {
    world: &'a World,
    /// By a symbol's id.
    tiles: FxHashMap<u32, usize>,
    /// For each part, a bit for each opening and edge that uses it. Edges are numbered on after the openings.
    users: Vec<Vec<u64>>,
}

pub(super) fn find(puzzle: &Puzzle, routes: &mut BestRoutes, meter: &mut Meter) -> Result<Vec<Unneeded>, Abort> {
    let (world, file, tiles) = (&*puzzle.world, puzzle.world.file(), tiles_of_note(puzzle));
    let first_tile = file.move_count + file.pieces.len();
    let graph = &routes.search.graph;
    let (count, words) = (first_tile + tiles.len(), (graph.openings.len() + graph.edges.len()).div_ceil(64));
    meter.afford(routes.search.bytes() + count.saturating_mul(8 * words) + 5 * graph.nodes.len())?;
    let mut parts =
        Parts { world, tiles: tiles.iter().copied().zip(first_tile..).collect(), users: vec![vec![0; words]; count] };
    parts.note_all(routes, meter)?;

    let moves = file.moves().iter().map(|motion| Some(Part::Move(motion.name.clone())));
    let pieces = file.pieces.iter().zip(&world.piece_slots);
    let pieces = pieces.map(|(kind, slots)| (!slots.is_empty()).then(|| Part::Piece(kind.name.clone())));
    let tiles = tiles.iter().map(|&id| Some(Part::Tile(world.map.store().content(id).symbol())));
    let (graph, mut found) = (&routes.search.graph, Vec::new());
    let reversed = graph.reversed();
    for (part, users) in
        moves.chain(pieces).chain(tiles).zip(&parts.users).filter_map(|(part, users)| Some((part?, users)))
    {
        meter.work(graph.edges.len())?;
        let uses = |user: usize| users[user / 64] >> (user % 64) & 1 == 1;
        let wins_without = reversed.leading_to(routes.wins.clone(), |place| !uses(graph.openings.len() + place));
        if graph.openings.iter().enumerate().any(|(user, opened)| !uses(user) && wins_without[opened.to as usize]) {
            found.push(Unneeded { part, is_ever_used: users.iter().any(|&word| word != 0) });
        }
    }
    Ok(found)
}

impl Parts<'_> {
    fn note_all(&mut self, BestRoutes { search, .. }: &mut BestRoutes, meter: &mut Meter) -> Result<(), Abort> {
        let (openings, padded) = (search.graph.openings.len(), search.numbering().padded);
        for (user, &opened) in search.graph.openings.iter().enumerate() {
            search.watch_opening(opened, meter, |passage, _| self.note_places(user, passage.places, &padded))?;
            self.note_pieces(user, [&self.world.first_mode, &search.agent(opened.to).mode]);
        }
        search.watch_edges(meter, |place, places| self.note_places(openings + place, places, &padded))?;
        for (user, edge) in (openings..).zip(&search.graph.edges) {
            self.note(user, search.graph.legs.get(edge.leg).choice.motion as usize);
            if !self.world.piece_slots.is_empty() {
                self.note_pieces(user, [&search.agent(edge.from).mode, &search.agent(edge.to).mode]);
            }
            meter.tick()?;
        }
        Ok(())
    }

    fn note(&mut self, user: usize, part: usize) {
        self.users[part][user / 64] |= 1 << (user % 64);
    }

    fn note_places(&mut self, user: usize, places: &[Pos], padded: &Padded) {
        let map = &self.world.map;
        self.note_cells(user, places.iter().map(|&pos| map.index_within(padded.cell(pos)) as u32));
    }

    fn note_cells(&mut self, user: usize, cells: impl Iterator<Item = u32>) {
        for cell in cells {
            if let Some(&part) = self.tiles.get(&self.world.map.store().id(cell as usize)) {
                self.note(user, part);
            }
        }
    }

    fn note_pieces(&mut self, user: usize, [before, after]: [&[i64]; 2]) {
        let world = self.world;
        for (kind, slots) in world
            .piece_slots
            .iter()
            .enumerate()
            .filter(|(_, slots)| before[(*slots).clone()] != after[(*slots).clone()])
        {
            self.note(user, world.file().move_count + kind);
            let places = world.pieces(kind, after).map(|cell| world.map.index_within(cell) as u32);
            self.note_cells(user, places.filter(|&place| !before[slots.clone()].contains(&place.into())));
        }
    }
}

/// The ids of floor symbols that the file lists. Left out are the plain floor that there is most of, plain floor that
/// only marks where something begins or ends, and floor that swallows pieces, since nothing is left there.
fn tiles_of_note(puzzle: &Puzzle) -> Vec<u32> {
    let (world, file, store) = (&*puzzle.world, puzzle.world.file(), puzzle.map().store());
    let ends = file.start_at.iter().chain(&file.goal_at).flat_map(|place| place.symbols());
    let marks =
        file.pieces.iter().flat_map(|kind| &kind.at).chain(file.hazards.iter().flat_map(|kind| &kind.at)).chain(ends);
    let marks: Vec<char> = marks.copied().collect();
    let is_floor = |id: &u32| world.tiles[*id].ground == Ground::Floor;
    let is_plain = |id: u32| world.tiles[id].rule.is_none() && world.tiles[id].pickup.is_none();
    let is_mark = |id: u32| is_plain(id) && world.tiles[id].is_among(&marks);
    let is_named = |id: u32| puzzle.rules().symbol_name(store.content(id).symbol()).is_some();
    let ground = store.present().filter(is_floor).filter(|&id| is_plain(id) && !is_mark(id) && !is_named(id));
    let ground = ground.max_by_key(|&id| store.count(id));
    let is_of_note = |&id: &u32| {
        let is_listed = store.content(id).to_char().is_some_and(|symbol| file.listed.contains_key(&symbol));
        is_listed
            && Some(id) != ground
            && !is_mark(id)
            && !file.pieces.iter().any(|kind| world.tiles[id].is_among(&kind.sinks))
    };
    store.present().filter(is_floor).filter(is_of_note).collect()
}
