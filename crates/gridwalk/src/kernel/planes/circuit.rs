//! An exact abstraction as this kernel takes it: each edge with all its conditions as masks on nearby cells.

use crate::Offset;
use crate::abstraction::{Abstraction, ClassSet};
use crate::cost::Units;
use crate::error::abort::{Abort, Decline};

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
    /// Its place among the abstraction's edges.
    pub number: u32,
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
    pub fn new(graph: &Abstraction) -> Result<Circuit, Abort> {
        let classes = &graph.board.classes;
        Decline::TooVaried.unless(classes.len() <= MOST_CLASSES && graph.edges.len() <= MOST_EDGES)?;
        let floors = ClassSet::of((0..classes.len()).filter(|&class| classes.may_stand_on(&graph.world, class)));
        let occurs = |mode: u32| match graph.is_resting(mode) {
            true => floors,
            false => {
                graph.edges.iter().filter(|edge| edge.to == mode).fold(ClassSet::default(), |all, edge| all | edge.next)
            }
        };
        let bits = |set: ClassSet| set.iter().map(|class| 1 << class).sum();
        let mut edges = Vec::new();
        for (number, edge) in (0..).zip(&graph.edges).filter(|(_, edge)| edge.delta != 0 || edge.from != edge.to) {
            let step = if edge.delta == 0 { Offset::STAY } else { edge.choice.dir };
            let here = (edge.here != occurs(edge.from)).then_some((Offset::STAY, edge.here));
            let all = here.into_iter().chain((edge.delta != 0).then_some((step, edge.next)));
            let conditions: Vec<Condition> = all
                .chain(edge.guards.iter().map(|guard| (guard.step, guard.classes)))
                .map(|(step, set)| (step, bits(set)))
                .collect();
            Decline::StepTooLong
                .unless(conditions.iter().all(|(step, _)| step.rows.abs().max(step.cols.abs()) <= LONGEST_STEP))?;
            edges.push(Edge {
                from: edge.from as usize,
                to: edge.to as usize,
                step,
                cost: edge.cost,
                number,
                conditions,
            });
        }
        let wins_alike = (0..).zip(&graph.wins).all(|(mode, wins)| wins.is_empty() || *wins == occurs(mode));
        Decline::StepsDependOnCells.unless(wins_alike)?;
        let price = edges.iter().map(|edge| edge.cost).max().unwrap_or(0);
        Decline::UnevenCosts.unless(edges.iter().all(|edge| edge.cost == 0 || edge.cost == price))?;
        Ok(Circuit { edges, wins: graph.wins.iter().map(|wins| !wins.is_empty()).collect(), price })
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
