//! Dial's algorithm with dominance on one budget: a cell is entered again only with more of it left.
//!
//! Exact because: an earlier arrival costs no more, and with no less of the budget it can copy any route of a later one.

use rustc_hash::FxHashMap;

use crate::abstraction::Abstraction;
use crate::compile::Budget;

/// Ranks are kept in a byte, counted from 1.
pub(crate) const MOST_RANK: u64 = 254;

/// Modes that differ only in the budget form a family, and share one layer of `best`.
pub(super) struct Pareto {
    /// By mode: where its family's layer begins, and its rank.
    modes: Vec<(usize, u8)>,
    /// The greatest rank so far.
    best: Vec<u8>,
    /// Every node in the order that it was entered.
    trail: Vec<u32>,
    /// Where each run of those begins, with their mode and their mark.
    runs: Vec<(u32, u16, u8)>,
}

impl Pareto {
    pub fn new(graph: &Abstraction, budget: Budget) -> Pareto {
        let mut families = FxHashMap::default();
        let mut place = |(mut mode, phase): (crate::world::Mode, _)| {
            let (rank, count) = (budget.rank(&mode) as u8 + 1, families.len());
            mode[budget.var] = 0;
            (*families.entry((mode, phase)).or_insert(count) * graph.grid.len(), rank)
        };
        let modes = graph.modes.iter().cloned().map(&mut place).collect();
        Pareto { modes, best: vec![0; families.len() * graph.grid.len()], trail: Vec::new(), runs: Vec::new() }
    }

    pub fn rank(&self, mode: u32) -> u8 {
        self.modes[mode as usize].1
    }

    /// The greatest ranks so far in a mode's family, by place; and the mode's own.
    #[inline(always)]
    pub fn layer(&self, mode: u32, places: usize) -> (&[u8], u8) {
        let (layer, rank) = self.modes[mode as usize];
        (&self.best[layer..][..places], rank)
    }

    #[inline(always)]
    pub fn enter(&mut self, nodes: &[u32], (mode, mark): (u32, u8), places: usize) {
        let (layer, rank) = self.modes[mode as usize];
        nodes.iter().for_each(|&node| self.best[layer + node as usize - mode as usize * places] = rank);
        self.runs.push((self.trail.len() as u32, mode as u16, mark));
        self.trail.extend_from_slice(nodes);
    }

    /// For the mode's whole family.
    pub fn shut(&mut self, mode: u32, place: usize, is_shut: bool) {
        self.best[self.modes[mode as usize].0 + place] = if is_shut { u8::MAX } else { 0 };
    }

    /// Looks marks up for a path, which must be followed from its end back.
    pub fn marks(&self) -> impl FnMut(u32, u32) -> u8 {
        let (mut earlier, mut end) = (self.runs.iter().rev(), self.trail.len());
        move |node, mode| {
            let has_node = |&&(first, own, _): &&(u32, u16, u8)| {
                let run = first as usize..std::mem::replace(&mut end, first as usize);
                u32::from(own) == mode && self.trail[run].contains(&node)
            };
            earlier.find(has_node).expect("a node is entered after its parent").2
        }
    }

    pub fn bytes(&self) -> usize {
        self.best.len() + size_of_val(&self.trail[..]) + size_of_val(&self.runs[..])
    }
}
