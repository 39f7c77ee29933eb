//! The rules as edges between a few modes, each with a condition on the classes of nearby cells.

use crate::Offset;
use crate::abort::{Abort, Decline};
use crate::compile::{Board, Tables};
use crate::cost::Units;
use crate::engine::Input;
use crate::engine::parts::CARRIED;
use crate::rules::model::Ground;
use crate::world::World;

pub(super) const MOST_MODES: usize = 16;
const MOST_CLASSES: usize = 16;
const MOST_EDGES: usize = 256;
const LONGEST_STEP: i32 = 63;

/// The cell at this offset is of one of these classes, given as bits.
pub(super) type Condition = (Offset, u32);

pub(super) struct Edge {
    pub from: usize,
    pub to: usize,
    pub step: Offset,
    pub cost: Units,
    /// The chosen move, or [`CARRIED`].
    pub action: u32,
    pub conditions: Vec<Condition>,
}

pub(super) struct Circuit {
    pub edges: Vec<Edge>,
    /// By mode.
    pub wins: Vec<bool>,
    /// What every edge that is not free costs.
    pub price: Units,
}

impl Circuit {
    /// Takes in every mode that the tables have, and all that those lead to.
    pub fn new(Input { world, compiled, .. }: Input, board: &Board, tables: &mut Tables) -> Result<Circuit, Abort> {
        let reads_cells = world.file().goal_when.iter().any(|when| when.reads_tiles());
        Decline::TooVaried.unless(board.classes.len() <= MOST_CLASSES && !reads_cells)?;
        let mut steps = compiled.possible_steps().iter().flatten();
        Decline::StepTooLong.unless(steps.all(|step| step.rows.abs().max(step.cols.abs()) <= LONGEST_STEP))?;
        Decline::TooVaried.unless(world.aims.iter().map(Vec::len).sum::<usize>() <= MOST_EDGES)?;
        let mut circuit = Circuit { edges: Vec::new(), wins: Vec::new(), price: 0 };
        while circuit.wins.len() < tables.tags.len() {
            // Lines that no search would ask for are worked out here too.
            circuit.add_mode(world, board, tables).map_err(Abort::excused)?;
            Decline::TooManyModes.unless(tables.tags.len() <= MOST_MODES && circuit.edges.len() <= MOST_EDGES)?;
        }
        circuit.price = circuit.edges.iter().map(|edge| edge.cost).max().unwrap_or(0);
        Decline::UnevenCosts.unless(circuit.edges.iter().all(|edge| edge.cost == 0 || edge.cost == circuit.price))?;
        Ok(circuit)
    }

    fn add_mode(&mut self, world: &World, board: &Board, tables: &mut Tables) -> Result<(), Abort> {
        let (from, classes) = (self.wins.len(), board.classes.len());
        self.wins.push(tables.wins(from as u32, 0)?);
        let is_forced = !tables.is_resting(from as u32);
        for context in 0..tables.contexts {
            let mut conditions = Vec::new();
            if tables.contexts > 1 {
                if world.tiles[board.classes.spots[context].tile].ground != Ground::Floor {
                    continue;
                }
                conditions.push((Offset::STAY, 1 << context));
            }
            for action in tables.row(from as u32, context)? {
                let step = tables.actions[action].choice.dir;
                let entries = (0..classes).map(|class| tables.entry(action, class)).collect::<Result<Vec<_>, _>>()?;
                let those = |test: &dyn Fn(usize) -> bool| {
                    (0..classes).filter(|&class| test(class)).map(|class| 1 << class).sum()
                };
                for (class, entry) in entries.iter().enumerate() {
                    if entry.is_taken() && !entries[..class].contains(entry) {
                        let conditions =
                            [&conditions[..], &[(step, those(&|other| entries[other] == *entry))]].concat();
                        let action = if is_forced { CARRIED } else { action as u32 };
                        self.edges.push(Edge {
                            from,
                            to: entry.tag.mode as usize,
                            step,
                            cost: entry.cost,
                            action,
                            conditions,
                        });
                    }
                }
                if is_forced {
                    conditions.push((step, those(&|class| entries[class].is_blocked())));
                }
            }
            if is_forced {
                let to = tables.rests[from] as usize;
                self.edges.push(Edge { from, to, step: Offset::STAY, cost: 0, action: CARRIED, conditions });
            }
        }
        Ok(())
    }

    /// Steps that can be repeated for free, as in a fall.
    fn falls(&self) -> impl Iterator<Item = &Edge> {
        self.edges.iter().filter(|edge| edge.cost == 0 && edge.from == edge.to)
    }

    /// Whether there are falls along the rows, and along the columns.
    pub fn fall_axes(&self) -> (bool, bool) {
        (self.falls().any(|edge| edge.step.cols != 0), self.falls().any(|edge| edge.step.rows != 0))
    }

    pub fn transpose(&mut self) {
        for edge in &mut self.edges {
            for step in edge.conditions.iter_mut().map(|(step, _)| step).chain([&mut edge.step]) {
                *step = Offset::new(step.cols, step.rows);
            }
        }
    }

    /// For each mode, whether it is joined by free edges to modes that mostly fall upwards.
    pub fn rises(&self) -> Vec<bool> {
        let mut groups: Vec<usize> = (0..self.wins.len()).collect();
        for edge in self.edges.iter().filter(|edge| edge.cost == 0) {
            let (joined, kept) = (groups[edge.from], groups[edge.to]);
            groups.iter_mut().filter(|group| **group == joined).for_each(|group| *group = kept);
        }
        let drift = |group: usize| {
            self.falls().filter(|edge| groups[edge.from] == group).map(|edge| edge.step.rows).sum::<i32>()
        };
        groups.iter().map(|&group| drift(group) < 0).collect()
    }
}
