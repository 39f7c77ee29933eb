//! Reads the way to a node back from the marks.

use super::{Dial, Direction, Node, Pareto, SOURCE};

impl Dial {
    /// The edges of a cheapest path between a node that was found and its source, in the order that the agent takes
    /// them; and that source. A step to a twin ends the path early, since the marks do not tell where it came from.
    pub fn path(&self, mut node: Node) -> (Vec<u32>, Node) {
        let (graph, mut path) = (&*self.graph, Vec::new());
        let mut trail = self.pareto.as_ref().map(Pareto::marks);
        loop {
            let number = self.number(node);
            let mark = trail.as_mut().map_or_else(|| self.marks[number as usize], |mark_of| mark_of(number, node.mode));
            let origins = &self.plan.origins[node.mode as usize];
            let origin = origins.get(usize::from(mark) - self.plan.classes).filter(|_| mark != SOURCE);
            let Some(origin) = origin.filter(|origin| !origin.is_to_twin) else { break };
            let before = graph.board.padded.home(node.pos.plus(-origin.delta));
            let ends = if self.direction == Direction::Forward { [before, node.pos] } else { [node.pos, before] };
            let edge = match origin.edges[..] {
                [only] => Some(only),
                _ => origin.edges.iter().copied().find(|&edge| graph.edges[edge as usize].allows(&graph.grid, ends)),
            };
            path.push(edge.expect("some edge entered this node"));
            node = Node { mode: origin.mode, pos: before };
        }
        if self.direction == Direction::Forward {
            path.reverse();
        }
        (path, node)
    }
}
