//! What the bounds need that does not depend on where the items lie.

use super::{Cost, Item, Problem, Warp, matching::NEVER};
use alloc::{vec, vec::Vec};

type Table = Vec<Vec<Cost>>;

/// A bound must hold even for a table in which going round is quicker than going straight.
fn shortest(mut table: Table) -> Table {
    for through in 0..table.len() {
        let onward = table[through].clone();
        for row in &mut table {
            let first = row[through];
            row.iter_mut()
                .zip(&onward)
                .for_each(|(cost, rest)| *cost = (first + rest).min(*cost));
        }
    }
    table
}

pub struct Distances {
    pub walking: Table,
    /// For each item, the least carrying from each place to its home.
    pub homeward: Table,
    /// For each item that may warp and each place, the least that each warp adds to that carrying.
    pub detours: Vec<Table>,
    /// For each place, the number of the warp from it.
    pub warp_from: Vec<Option<usize>>,
    pub swap: Option<Cost>,
    pub warps: Vec<Warp>,
}

impl Distances {
    /// `swap` is the problem's, or none to forbid swaps.
    pub fn of(problem: &Problem, swap: Option<Cost>) -> Self {
        let (places, fee) = (problem.cost.len(), swap.unwrap_or(0));
        let warps = if swap.is_some() {
            problem.warps.clone()
        } else {
            Vec::new()
        };
        let walking = shortest(problem.cost.clone());
        let (mut warping, mut warp_from) = (walking.clone(), vec![None; places]);
        for (number, warp) in warps.iter().enumerate() {
            warping[warp.from][warp.to] = fee.min(walking[warp.from][warp.to]);
            warp_from[warp.from] = Some(number);
        }
        let warping = shortest(warping);
        let homeward = |item: &Item| -> Vec<Cost> {
            let table = if item.walks { &warping } else { &walking };
            table.iter().map(|row| row[item.to]).collect()
        };
        // An item comes to a warp from where it is or from its last warp, so no two uses of warps
        // count the same stretch.
        let detours = |item: &Item| -> Table {
            if !item.walks || warps.is_empty() {
                return Vec::new();
            }
            let home = homeward(item);
            let detour = |warp: &Warp, from: usize| {
                walking[from][warp.from] + fee + home[warp.to] - home[from]
            };
            let after_warp = |warp| warps.iter().map(|last| detour(warp, last.to)).min();
            let after_warps: Vec<_> = warps.iter().map(after_warp).collect();
            let from = |place| {
                let least = |(warp, other): (_, &Option<Cost>)| {
                    detour(warp, place).min(other.unwrap_or(NEVER))
                };
                warps.iter().zip(&after_warps).map(least).collect()
            };
            (0..places).map(from).collect()
        };
        Self {
            homeward: problem.items.iter().map(homeward).collect(),
            detours: problem.items.iter().map(detours).collect(),
            walking,
            warp_from,
            swap,
            warps,
        }
    }
}
