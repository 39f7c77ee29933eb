//! The map as the fast engines see it: a class for each cell, inside a margin that spares every test for the edge.

use fearless_simd::{Level, dispatch};

use super::Lazy;
use super::classes::{Classes, OUTSIDE};
use super::contexts::{self, Contexts, MOST_PAIRS};
use crate::Offset;
use crate::abort::{Abort, Decline};
use crate::feature::{Feature, Features};
use crate::map::Ids;
use crate::meter::Meter;
use crate::space::{Padded, Pos};
use crate::world::{Scene, World};

/// What classes and contexts can capture.
fn accepts(features: &Features) -> Result<(), Decline> {
    use Feature::*;
    features.within(&[
        Variables,
        Heading,
        Pickups,
        Consumables,
        Forced,
        Distances,
        Twins,
        OpenSides,
        Steering,
        Here,
        Looks,
        GoalGuard,
        ExactMoves,
        FirstWord,
    ])
}

pub(crate) trait ClassId: Copy + From<u8> + Into<u32> {
    #[inline]
    fn index(self) -> usize {
        self.into() as usize
    }
}

impl ClassId for u8 {}
impl ClassId for u32 {}

/// The class at each [`Pos`].
pub(crate) enum ClassGrid {
    Narrow(Vec<u8>),
    Wide(Vec<u32>),
}

pub(crate) struct Board {
    pub padded: Padded,
    pub classes: Classes,
    pub contexts: Contexts,
    grid: Lazy<ClassGrid>,
}

impl Board {
    pub fn new(world: &World, steps: &[Vec<Offset>], meter: &mut Meter) -> Result<Board, Abort> {
        accepts(&world.features)?;
        let looks = contexts::looks(world)?;
        let padded = world.space.padded(steps.iter().flatten().chain(&looks).copied()).ok_or(Decline::StepTooLong)?;
        let contexts = if world.features.has(Feature::Here) { Contexts::ByClass } else { Contexts::One };
        let mut board = Board { padded, classes: Classes::new(world, meter)?, contexts, grid: Lazy::default() };
        if !looks.is_empty() {
            meter.afford(padded.size.saturating_mul(5))?;
            let ClassGrid::Narrow(grid) = board.grid(world, meter)? else { return Err(Decline::TooVaried.into()) };
            board.contexts = Contexts::by_cell(looks, &padded, grid, &board.classes, meter)?;
        }
        Decline::TooVaried.unless(board.context_count().saturating_mul(board.classes.len()) <= MOST_PAIRS)?;
        Ok(board)
    }

    pub fn context_count(&self) -> usize {
        self.contexts.count(&self.classes)
    }

    #[inline]
    pub fn context(&self, grid: &[impl ClassId], pos: Pos) -> usize {
        self.contexts.at(pos, || grid[pos.index()].index())
    }

    pub fn scene<'a>(&'a self, world: &'a World, context: usize) -> Scene<'a> {
        self.contexts.scene(world, &self.classes, context)
    }

    pub fn grid(&self, world: &World, meter: &mut Meter) -> Result<&ClassGrid, Abort> {
        meter.afford(self.padded.size.saturating_mul(if self.classes.len() <= 256 { 1 } else { 4 }))?;
        self.grid.get(|| self.classify(world, meter))
    }

    fn classify(&self, world: &World, meter: &mut Meter) -> Result<ClassGrid, Abort> {
        let few: Vec<[u8; 2]> =
            world.map.store().present().take(5).map(|id| [id as u8, self.classes.of_tile[id as usize] as u8]).collect();
        Ok(match (world.map.store().ids(), self.classes.len()) {
            (Ids::Narrow(ids), _) if few.len() <= 4 && world.tiles.consumables.is_empty() => {
                let few = std::array::from_fn(|index| few[index % few.len()]);
                ClassGrid::Narrow(self.by_rows(ids, world, meter, |ids, row| translate(ids, few, row))?)
            }
            (_, ..=256) => ClassGrid::Narrow(self.fill(world, meter, |class| class as u8)?),
            _ => ClassGrid::Wide(self.fill(world, meter, |class| class)?),
        })
    }

    fn by_rows<I, C: ClassId>(
        &self,
        ids: &[I],
        world: &World,
        meter: &mut Meter,
        fill_row: impl Fn(&[I], &mut [C]),
    ) -> Result<Vec<C>, Abort> {
        let mut grid = vec![C::from(OUTSIDE as u8); self.padded.size];
        for (row, ids) in self.padded.rows().zip(ids.chunks(world.map.cols())) {
            meter.work(ids.len() / 64)?;
            fill_row(ids, &mut grid[row]);
        }
        Ok(grid)
    }

    fn fill<C: ClassId>(&self, world: &World, meter: &mut Meter, narrow: impl Fn(u32) -> C) -> Result<Vec<C>, Abort> {
        let of_tile = &self.classes.of_tile;
        let mut grid = match world.map.store().ids() {
            Ids::Narrow(ids) => {
                let table: [C; 256] = std::array::from_fn(|id| narrow(of_tile.get(id).copied().unwrap_or(OUTSIDE)));
                self.by_rows(ids, world, meter, |ids, row| {
                    row.iter_mut().zip(ids).for_each(|(class, &id)| *class = table[usize::from(id)]);
                })?
            }
            Ids::Wide(ids) => self.by_rows(ids, world, meter, |ids, row| {
                row.iter_mut().zip(ids).for_each(|(class, &id)| *class = narrow(of_tile[id as usize]));
            })?,
        };
        let consumables = &world.tiles.consumables;
        for (class, &index) in (self.classes.len() - consumables.len()..).zip(consumables) {
            grid[self.padded.pos(world.map.cell(index as usize)).index()] = narrow(class as u32);
        }
        Ok(grid)
    }
}

/// Replaces the first of each pair by its second. With only four, comparing a vector of cells with each beats looking
/// every cell up.
pub(crate) fn translate(from: &[u8], pairs: [[u8; 2]; 4], to: &mut [u8]) {
    dispatch!(Level::new(), _simd => translate_inlined(from, pairs, to));
}

#[inline(always)]
fn translate_inlined(from: &[u8], pairs: [[u8; 2]; 4], to: &mut [u8]) {
    for (new, &old) in to.iter_mut().zip(from) {
        *new = pairs.iter().fold(0, |found, &[known, new]| found | (u8::from(old == known).wrapping_neg() & new));
    }
}
