//! A context is all that the rules can see from a cell before they choose a step.

use rustc_hash::FxHashMap;

use super::classes::Classes;
use crate::Offset;
use crate::abort::{Abort, Decline};
use crate::meter::Meter;
use crate::rules::expr::{Node, Place};
use crate::space::{Padded, Pos};
use crate::world::{Around, Scene, Spot, World};

/// A table has a line for each context and class, in each mode. Past this many pairs, interpreting is quicker.
pub(super) const MOST_PAIRS: usize = 1 << 22;
const MOST_LOOKS: usize = 64;

pub(crate) enum Contexts {
    One,
    ByClass,
    /// Each of `spots` lists the spot `here` and then those of `looks`.
    ByCell {
        looks: Vec<Offset>,
        at: Vec<u32>,
        spots: Vec<Vec<Spot>>,
    },
}

impl Contexts {
    /// Splits the cells by what they are, then by what each `look` shows.
    pub(super) fn by_cell(
        looks: Vec<Offset>,
        padded: &Padded,
        grid: &[u8],
        classes: &Classes,
        meter: &mut Meter,
    ) -> Result<Contexts, Abort> {
        let (mut at, mut spots) = (vec![0u32; padded.size], vec![Vec::new()]);
        for delta in [Offset::STAY].iter().chain(&looks).map(|&look| padded.delta(look)) {
            let (mut numbers, mut split) = (FxHashMap::default(), Vec::new());
            for index in padded.lines().flat_map(|line| line.places) {
                let (context, class) = (at[index], grid[index.wrapping_add_signed(delta as isize)]);
                at[index] = *numbers.entry(context << 8 | u32::from(class)).or_insert_with(|| {
                    split.push([&spots[context as usize][..], &[classes.spots[usize::from(class)]]].concat());
                    split.len() as u32 - 1
                });
                meter.tick()?;
                Decline::TooVaried.unless(split.len() * looks.len() <= MOST_PAIRS >> 4)?;
            }
            spots = split;
        }
        Ok(Contexts::ByCell { looks, at, spots })
    }

    pub(super) fn count(&self, classes: &Classes) -> usize {
        match self {
            Contexts::One => 1,
            Contexts::ByClass => classes.len(),
            Contexts::ByCell { spots, .. } => spots.len(),
        }
    }

    #[inline]
    pub(super) fn at(&self, pos: Pos, class: impl FnOnce() -> usize) -> usize {
        match self {
            Contexts::One => 0,
            Contexts::ByClass => class(),
            Contexts::ByCell { at, .. } => at[pos.index()] as usize,
        }
    }

    /// The context of every cell of a class, unless it depends on their neighbours.
    pub fn of_class(&self, class: usize) -> Option<usize> {
        match self {
            Contexts::One => Some(0),
            Contexts::ByClass => Some(class),
            Contexts::ByCell { .. } => None,
        }
    }

    pub fn scene<'a>(&'a self, world: &'a World, classes: &Classes, context: usize) -> Scene<'a> {
        let unknown = Scene::unknown(world);
        match self {
            Contexts::One => unknown,
            Contexts::ByClass => Scene { here: Some(classes.spots[context]), ..unknown },
            Contexts::ByCell { looks, spots, .. } => {
                let spots = &spots[context];
                Scene { here: Some(spots[0]), around: Around::Listed(looks, &spots[1..]), ..unknown }
            }
        }
    }
}

/// Where the rules look.
pub(super) fn looks(world: &World) -> Result<Vec<Offset>, Abort> {
    let (mut looks, mut is_steered) = (Vec::new(), false);
    let mut note = |node: &Node| {
        if let Node::Tile(place @ (Place::Look(_) | Place::Toward(_)), _) = node {
            match Scene::unknown(world).offset(place, &[]) {
                Err(_) if matches!(place, Place::Toward(_)) => is_steered = true,
                offset => looks.push(offset.ok()),
            }
        }
    };
    world.file().exprs().for_each(|expr| expr.walk(&mut note));
    if is_steered {
        looks.extend(super::steps::pool(world).into_iter().chain([Offset::STAY]).map(Some));
    }
    looks.sort_unstable();
    looks.dedup();
    let looks: Vec<Offset> = looks.into_iter().collect::<Option<_>>().ok_or(Decline::MovingLook)?;
    Decline::TooVaried.unless(looks.len() <= MOST_LOOKS).map(|()| looks)
}
