//! What several of the fast engines are built from.

mod arrivals;
mod ends;
mod front;
mod hops;
mod levels;
mod marks;
mod pages;
mod places;
mod radix;
mod spelling;
mod stencil;
mod table_cache;
mod trail;

pub(super) use arrivals::{Arrival, BATCH, Sorter, sift};
pub(super) use ends::{Goals, Start, common_cost, plain_starts, starts};
pub(super) use front::Front;
pub(super) use hops::{CARRIED, Hop, answer};
pub(super) use levels::{Levels, Pass, Prices};
pub(super) use marks::{BestRanks, Marks, Visited};
pub(super) use pages::Pages;
pub(super) use places::{Places, Ripple};
pub(super) use radix::RadixQueue;
pub(super) use spelling::Spelling;
pub(super) use stencil::Stencil;
pub(super) use table_cache::TableCache;
pub(super) use trail::{Linked, NO_PARENT, Trail};
