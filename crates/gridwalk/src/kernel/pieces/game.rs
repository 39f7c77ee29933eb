//! What can follow a state: some walks, and then either a win or one move that is not a walk.

use super::links::Links;
use super::position::{Position, Translator};
use super::sites::{Deed, Site, Sites};
use super::table::Table;
use crate::cost::{self, Units};
use crate::error::abort::Abort;
use crate::meter::Meter;
use crate::world::{Agent, Choice, Landing, Region, World};

/// With no more pieces than this, the successors of one site are too small and quick to ask the meter about.
pub(super) const FEW_PIECES: usize = 64;

/// A state that follows the one on the table.
#[derive(Clone, Copy)]
pub(super) struct Successor {
    /// Where the walks end, among the table's `reach`.
    pub stop: usize,
    /// `None` if they win.
    pub choice: Option<Choice>,
    /// Without the walks.
    pub cost: Units,
    pub is_won: bool,
    pub agent: u32,
    pub rest: u32,
}

pub(super) struct Game<'a> {
    pub world: &'a World,
    goals: &'a Region,
    pub translator: Translator<'a>,
    pub sites: Sites<'a>,
    pub links: Links,
    pub table: Table,
    /// How many stops of the table come before one that wins.
    stops: usize,
    pub successors: Vec<Successor>,
    /// The pieces of each successor, one after another.
    pub pieces: Vec<u32>,
    /// What the rest of the search holds.
    pub bytes_elsewhere: usize,
}

impl<'a> Game<'a> {
    pub fn new(world: &'a World, goals: &'a Region) -> Self {
        let translator = Translator::new(world);
        let sites = Sites::new(world, translator.is_quiet());
        let table = Table::new(world.map.len(), world.all_piece_slots().len());
        Game {
            world,
            goals,
            translator,
            sites,
            links: Links::new(world),
            table,
            stops: 0,
            successors: Vec::new(),
            pieces: Vec::new(),
            bytes_elsewhere: 0,
        }
    }

    #[inline]
    pub fn set(&mut self, load: impl FnOnce(&mut Position)) {
        self.table.set(&self.translator, &mut self.sites, load);
        self.stops = self.table.reach.len();
        self.successors.clear();
        self.pieces.clear();
    }

    #[inline]
    pub fn position(&self, successor: usize) -> Position<&[u32]> {
        let (Successor { agent, rest, .. }, count) = (self.successors[successor], self.table.position.pieces.len());
        Position { agent, rest, pieces: &self.pieces[successor * count..][..count] }
    }

    /// What a successor costs with its walks.
    #[inline]
    pub fn cost(&self, successor: &Successor) -> Units {
        let walks =
            Units::from(self.table.reach[successor.stop].walks) * Units::from(self.sites.walk_cost.unwrap_or(0));
        cost::add(walks, successor.cost)
    }

    /// Adds the nearest win that walks lead to, if there is one.
    pub fn add_win(&mut self) -> Result<(), Abort> {
        let (world, Table { position, reach, .. }) = (self.world, &self.table);
        let (mut mode, is_local) = (None, world.file().goal_when.iter().any(|when| when.reads_tiles()));
        let goals = reach.iter().enumerate().filter(|(_, stop)| self.goals.contains(stop.cell as usize));
        for (stop, agent) in goals.map(|(stop, at)| (stop, at.cell)).take(if is_local { usize::MAX } else { 1 }) {
            let mode = &*mode.get_or_insert_with(|| self.translator.mode(position));
            if world.is_won(world.map.cell(agent as usize), || mode, Some(self.goals))? {
                self.successors.push(Successor {
                    stop,
                    choice: None,
                    cost: 0,
                    is_won: true,
                    agent,
                    rest: position.rest,
                });
                self.pieces.extend_from_slice(&position.pieces);
                self.stops = stop;
                break;
            }
        }
        Ok(())
    }

    /// Adds the wanted moves other than walks.
    #[inline]
    pub fn add_moves(&mut self, mut is_wanted: impl FnMut(&Site) -> bool, meter: &mut Meter) -> Result<(), Abort> {
        for stop in 0..self.stops {
            for number in self.sites.line(self.table.reach[stop].cell).others {
                let site = &self.sites.others[number as usize];
                if self.table.occupants[site.to as usize] == site.needs && is_wanted(site) {
                    self.add_site(stop, *site, meter)?;
                }
            }
        }
        meter.work(self.table.reach.len())
    }

    fn add_site(&mut self, stop: usize, site: Site, meter: &mut Meter) -> Result<(), Abort> {
        let (known, count) = (self.successors.len(), self.table.position.pieces.len());
        if count > FEW_PIECES
            && let Deed::By(kind) = site.deed
        {
            // Each piece of the kind may give a successor, and each successor has a copy of all the pieces.
            let more = self.translator.kinds[kind].len().saturating_mul(count * size_of::<u32>());
            meter.afford(more.saturating_add(self.bytes_elsewhere + self.bytes()))?;
        }
        if site.deed != Deed::Unsure && self.make_quickly(stop, site).is_some() {
            return meter.weigh(|| self.bytes_elsewhere + self.bytes());
        }
        self.successors.truncate(known);
        self.pieces.truncate(known * count);
        let (world, goals, cell) = (self.world, self.goals, self.world.map.cell(self.table.reach[stop].cell as usize));
        let before = Agent { cell, mode: self.translator.mode(&self.table.position), cost: 0 };
        world.attempt(&before, site.choice.motion as usize, site.aim, |choice, landing| {
            if let Landing::Taken(agent) = landing
                && let Some((agent, is_won)) = world.settle(agent, Some(goals), meter, |_, _| {})?.survivor()
            {
                let (cost, Position { agent, rest, pieces }) = (agent.cost, self.translator.position(agent));
                self.successors.push(Successor { stop, choice: Some(choice), cost, is_won, agent, rest });
                self.pieces.extend(pieces);
            }
            meter.weigh(|| self.bytes_elsewhere + self.bytes()).map(|()| None::<()>)
        })?;
        Ok(())
    }

    pub fn bytes(&self) -> usize {
        let successors = size_of_val(&self.successors[..]) + size_of_val(&self.pieces[..]);
        successors
            + self.translator.bytes()
            + self.sites.bytes()
            + self.links.bytes()
            + self.table.bytes()
            + self.world.timetable_bytes()
    }
}
