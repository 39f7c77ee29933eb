//! For pieces that only single pushes move, and that must all be placed: when some can never move again.

use smallvec::SmallVec;

use super::alone::{Alone, Gait, NO_WAY};
use crate::error::abort::Abort;
use crate::meter::Meter;
use crate::world::World;

pub(super) struct Pushes {
    /// By cell, the pushes after which a piece from there could still be placed: where the agent stands, and where the
    /// piece goes.
    pub from: Vec<SmallVec<[[u32; 2]; 4]>>,
    pub is_target: Vec<bool>,
    /// All false between calls.
    is_held: Vec<bool>,
    cluster: Vec<u32>,
}

impl Pushes {
    /// `costs` are those to the nearest target.
    pub fn new(
        world: &World,
        alone: &Alone,
        costs: &[u32],
        targets: &[usize],
        meter: &mut Meter,
    ) -> Result<Pushes, Abort> {
        let (map, mut is_target) = (&world.map, vec![false; costs.len()]);
        meter.afford(64 * costs.len())?;
        targets.iter().for_each(|&target| is_target[target] = true);
        let from = |index: usize| {
            let cell = map.cell(index);
            let push = |gait: &Gait| {
                let [behind, ahead] = [gait.step.opposite(), gait.step].map(|step| world.space.step(cell, step));
                let places = [map.index(behind)?, map.index(ahead)?];
                let is_sound = costs[places[1]] != NO_WAY && alone.may_step(cell, gait.step, ahead);
                (is_sound && alone.may_begin(cell, *gait)).then_some(places.map(|place| place as u32))
            };
            meter.tick().map(|()| alone.gaits.iter().filter(|_| costs[index] != NO_WAY).filter_map(push).collect())
        };
        let from = (0..costs.len()).map(from).collect::<Result<_, _>>()?;
        Ok(Pushes { from, is_target, is_held: vec![false; costs.len()], cluster: Vec::new() })
    }

    /// Whether the piece on `cell` is one of a set that hold each other fast, with one that is not placed. `pieces` are
    /// sorted.
    pub fn is_frozen(&mut self, cell: u32, pieces: &[u32]) -> bool {
        let Pushes { from, is_target, is_held, cluster } = self;
        let has_piece = |cell: &u32| pieces.binary_search(cell).is_ok();
        let is_hemmed_in = |cell: u32| from[cell as usize].iter().all(|push| push.iter().any(has_piece));
        if !is_hemmed_in(cell) {
            return false;
        }
        cluster.clear();
        cluster.push(cell);
        is_held[cell as usize] = true;
        let mut looked_at = 0;
        while let Some(&piece) = cluster.get(looked_at) {
            for &other in from[piece as usize].iter().flatten() {
                if !is_held[other as usize] && has_piece(&other) && is_hemmed_in(other) {
                    is_held[other as usize] = true;
                    cluster.push(other);
                }
            }
            looked_at += 1;
        }
        let is_free = |is_held: &[bool], piece: u32| {
            from[piece as usize].iter().any(|push| push.iter().all(|&other| !is_held[other as usize]))
        };
        while let Some(index) = cluster.iter().position(|&piece| is_free(is_held, piece)) {
            is_held[cluster.swap_remove(index) as usize] = false;
        }
        cluster.iter().for_each(|&piece| is_held[piece as usize] = false);
        cluster.iter().any(|&piece| !is_target[piece as usize])
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.from[..]) + 2 * self.is_target.len()
    }
}
