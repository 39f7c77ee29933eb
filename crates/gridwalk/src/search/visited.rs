//! Finds the nodes of a search by their state: through arrays while the layers are few, and else by a hash table.

use rustc_hash::FxHashMap;

use super::NO_NODE;
use crate::space::Pos;

/// Places in a page.
const PAGE: usize = 16;
/// Pages that are found through arrays, if the memory limit has that much to spare.
const DENSE_PAGES: usize = 1 << 22;

/// All that two states on one place must share for one to dominate the other.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Layer {
    pub family: u32,
    pub pieces: u32,
    pub phase: u64,
}

/// The newest node of a layer and place.
#[derive(Clone, Copy)]
pub(super) struct Newest {
    pub node: u32,
    /// Its cost, or the greatest number if that does not fit. It saves a look at the node, which is seldom in the cache.
    pub cost: u32,
}

const EMPTY_PAGE: [Newest; PAGE] = [Newest { node: NO_NODE, cost: u32::MAX }; PAGE];

pub(super) struct Visited {
    /// Layers are numbered from 1. Those with no pieces and no phase are found by their family.
    plain_layers: Vec<u32>,
    layers: FxHashMap<Layer, u32>,
    /// The successors of a state are mostly in one layer.
    last: Option<(Layer, u32)>,
    layer_count: u32,
    pages_a_layer: usize,
    /// For each of the first layers, by page: its place in `pages`, or 0.
    dense: Vec<Box<[u32]>>,
    most_dense: usize,
    sparse: FxHashMap<(u32, u32), u32>,
    /// The first stands for all that have no node, and is never written.
    pages: Vec<[Newest; PAGE]>,
}

impl Visited {
    pub fn new(places: usize, max_memory: usize) -> Visited {
        let (plain_layers, layers, last, dense, sparse) = Default::default();
        let (pages, pages_a_layer) = (vec![EMPTY_PAGE], places.div_ceil(PAGE));
        let most_dense = DENSE_PAGES.min(max_memory / 32) / pages_a_layer;
        Visited { plain_layers, layers, last, layer_count: 0, pages_a_layer, dense, most_dense, sparse, pages }
    }

    #[inline(always)]
    fn layer(&self, layer: Layer) -> u32 {
        let known = match (layer, &self.last) {
            (Layer { family, pieces: 0, phase: 0 }, _) => self.plain_layers.get(family as usize),
            (_, Some((last, number))) if *last == layer => Some(number),
            _ => self.layers.get(&layer),
        };
        known.copied().unwrap_or(0)
    }

    /// Speeds up the next questions about this layer.
    #[inline(always)]
    pub fn expect(&mut self, layer: Layer) {
        self.last = Some((layer, self.layer(layer))).filter(|&(_, number)| number != 0);
    }

    /// Where the newest node of a layer and place is noted, for [`Visited::get`] and [`Visited::set`].
    #[inline(always)]
    pub fn page(&self, layer: Layer, pos: Pos) -> u32 {
        let (layer, page) = (self.layer(layer), pos.index() / PAGE);
        match self.dense.get((layer as usize).wrapping_sub(1)) {
            Some(pages) => pages[page],
            None if layer == 0 => 0,
            None => self.sparse.get(&(layer, page as u32)).copied().unwrap_or(0),
        }
    }

    #[inline(always)]
    pub fn get(&self, page: u32, pos: Pos) -> Newest {
        self.pages[page as usize][pos.index() % PAGE]
    }

    #[inline]
    pub fn set(&mut self, page: u32, layer: Layer, pos: Pos, newest: Newest) {
        let page = if page == 0 { self.add_page(layer, pos) } else { page };
        self.pages[page as usize][pos.index() % PAGE] = newest;
    }

    fn add_page(&mut self, layer: Layer, pos: Pos) -> u32 {
        let number = match self.layer(layer) {
            0 => self.add_layer(layer),
            known => known,
        };
        let page = self.pages.len() as u32;
        self.pages.push(EMPTY_PAGE);
        match self.dense.get_mut(number as usize - 1) {
            Some(pages) => pages[pos.index() / PAGE] = page,
            None => _ = self.sparse.insert((number, (pos.index() / PAGE) as u32), page),
        }
        page
    }

    fn add_layer(&mut self, layer: Layer) -> u32 {
        self.layer_count += 1;
        if self.dense.len() < self.most_dense {
            self.dense.push(vec![0; self.pages_a_layer].into());
        }
        if let Layer { family, pieces: 0, phase: 0 } = layer {
            self.plain_layers.resize(self.plain_layers.len().max(family as usize + 1), 0);
            self.plain_layers[family as usize] = self.layer_count;
        } else {
            self.layers.insert(layer, self.layer_count);
        }
        self.layer_count
    }

    pub fn bytes(&self) -> usize {
        // A hash table holds its old and its new array while it grows.
        let tables = 40 * self.layers.capacity() + 22 * self.sparse.capacity();
        tables
            + 4 * self.plain_layers.len()
            + self.dense.len() * (32 + 4 * self.pages_a_layer)
            + size_of_val(&self.pages[..])
    }
}
