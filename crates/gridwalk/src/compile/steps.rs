//! Every step within a floor that a move could take, whatever the state.

use crate::Offset;
use crate::rules::expr::{Expr, Node, Place, Unary};
use crate::rules::held::Kind;
use crate::world::{Aim, Scene, Target, World};

pub(super) fn possible(world: &World) -> Vec<Vec<Offset>> {
    let is_computed = |aim: &Aim| matches!(aim.target, Target::Computed(_));
    let pool = if world.aims.iter().flatten().any(is_computed) { pool(world) } else { Vec::new() };
    let steps = |aims: &Vec<Aim>| {
        let computed = if aims.iter().any(is_computed) { &pool[..] } else { &[] };
        distinct(aims.iter().filter_map(fixed).chain(computed.iter().copied()).collect())
    };
    world.aims.iter().map(steps).collect()
}

fn fixed(aim: &Aim) -> Option<Offset> {
    if let Target::Fixed(step) = aim.target { Some(step) } else { None }
}

fn distinct(mut steps: Vec<Offset>) -> Vec<Offset> {
    steps.sort_unstable();
    steps.dedup();
    steps
}

/// All directions that can enter an expression, turned in every way that the rules turn any.
pub(super) fn pool(world: &World) -> Vec<Offset> {
    let file = world.file();
    let is_direction = |var: usize| file.vars[var].kind == Kind::Direction;
    let clauses = file.step_clauses();
    let effects =
        clauses.chain([&file.start]).flat_map(|clauses| &clauses.effects).filter(|effect| is_direction(effect.var));
    let aimed = world.aims.iter().flatten().filter_map(|aim| match &aim.target {
        Target::Computed(expr) => Some(expr),
        _ => None,
    });
    let held = (0..file.vars.len()).filter(|&var| is_direction(var)).chain([world.heading_slot()]);
    let mut pool: Vec<Offset> = held.filter_map(|slot| Offset::unpack(world.first_mode[slot])).collect();
    // How often the pool must be turned to be complete: once by a half, or five times by a quarter or a sixth.
    let mut turns = 0;
    let (mut reads_steps, mut reads_tiles) = (false, false);
    let mut sources: Vec<&Expr> = effects.map(|effect| &effect.value).chain(aimed).collect();
    sources.extend(file.pieces.iter().flat_map(|piece| &piece.falls));
    for expr in file.exprs() {
        expr.walk(&mut |node| {
            if let Node::Tile(Place::Toward(direction), _) = node {
                sources.push(direction);
            }
        });
    }
    while let Some(expr) = sources.pop() {
        match &expr.node {
            Node::Unary(op, operand) => {
                turns = turns.max(if *op == Unary::Opposite { 1 } else { 5 });
                sources.push(operand);
            }
            Node::If(parts) => sources.extend(&parts[1..]),
            Node::Dir | Node::Heading => reads_steps = true,
            Node::Tile(..) => reads_tiles = true,
            _ => pool.extend(Scene::unknown(world).direction(expr, &[]).ok().flatten()),
        }
    }
    if reads_steps {
        pool.extend(world.aims.iter().flatten().filter_map(fixed));
    }
    if reads_tiles {
        pool.extend(world.map.store().present().filter_map(|id| Offset::unpack(world.tiles[id].value)));
    }
    pool = distinct(pool);
    for _ in 0..turns {
        let turned: Vec<Offset> = pool
            .iter()
            .map(|step| if turns == 1 { step.opposite() } else { world.space.turned(*step, true) })
            .collect();
        pool = distinct([pool, turned].concat());
    }
    pool
}
