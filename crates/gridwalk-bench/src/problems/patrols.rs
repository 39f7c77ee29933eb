//! Past guards who pace up and down.

use super::{Case, Family};
use crate::grid::{Grid, neighbours};

pub const FAMILY: Family = Family {
    name: "patrols",
    rules: |_| super::parsed(include_str!("../../rules/patrols.toml")),
    cases: |_| {
        let case = |percent| {
            let generate = |seed| yard(Grid::scattered(256, percent, seed), 20, seed);
            Case::alone(format!("256, {percent}% walls"), super::solvable(&(FAMILY.rules)(0), generate))
        };
        [3, 20, 38].map(case).into()
    },
    peer: |_, _| None,
    expert,
};

pub fn yard(grid: Grid, guards: usize, seed: u64) -> Grid {
    grid.sprinkled(b"^v<>", guards, seed)
}

/// One plane of bits for the agent, tick by tick. It counts on there being a route.
fn expert(grid: &Grid, _: u8) -> Option<u32> {
    let ((is_open, width), [start, goal]) = (grid.padded(false, |cell| cell != b'#'), grid.corners());
    let (steps, guard) = (neighbours(width), width / 64 + 2);
    let mut open = vec![0u64; guard];
    open.extend(is_open.chunks(64).map(|cells| cells.iter().rfold(0, |bits, &is_open| 2 * bits + u64::from(is_open))));
    let words = open.len() - guard;
    let facing = |(index, cell): (usize, &u8)| {
        let facing = b"^v<>".iter().position(|symbol| symbol == cell)?;
        Some((grid.place((index as i32 / grid.cols, index as i32 % grid.cols)), facing))
    };
    let mut guards: Vec<_> =
        grid.cells.iter().enumerate().filter(|(_, cell)| **cell > b'.').filter_map(facing).collect();
    let catch = |guards: &[(usize, usize)], plane: &mut [u64]| {
        for &(place, facing) in guards {
            let seen = (0..=3)
                .map(|ahead| place.wrapping_add(steps[facing].wrapping_mul(ahead)))
                .take_while(|&place| is_open[place]);
            seen.for_each(|place| plane[guard + place / 64] &= !(1 << (place % 64)));
        }
    };
    let (mut agent, mut next) = (vec![0u64; words + 2 * guard], vec![0u64; words + 2 * guard]);
    agent[guard + start / 64] = 1 << (start % 64);
    let (whole, bits) = (width / 64, width as u32 % 64);
    for tick in 1.. {
        let part = |first: usize| &agent[first..first + words];
        let [before, own, after] = [guard - 1, guard, guard + 1].map(part);
        let [above, higher, below, lower] =
            [guard - whole, guard - whole - 1, guard + whole, guard + whole + 1].map(part);
        for (at, (new, open)) in next[guard..guard + words].iter_mut().zip(&open[guard..]).enumerate() {
            let along = own[at] | own[at] << 1 | before[at] >> 63 | own[at] >> 1 | after[at] << 63;
            *new = open
                & (along
                    | above[at] << bits
                    | higher[at] >> (64 - bits)
                    | below[at] >> bits
                    | lower[at] << (64 - bits));
        }
        std::mem::swap(&mut agent, &mut next);
        catch(&guards, &mut agent);
        for (place, facing) in &mut guards {
            let ahead = place.wrapping_add(steps[*facing]);
            (*place, *facing) = if is_open[ahead] { (ahead, *facing) } else { (*place, *facing ^ 1) };
        }
        catch(&guards, &mut agent);
        if agent[guard + goal / 64] >> (goal % 64) & 1 == 1 {
            return Some(tick);
        }
    }
    None
}
