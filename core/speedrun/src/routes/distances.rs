//! The tables that the lower bound needs. None depends on where the items lie, so they are worked out
//! once for all the game's assignments.

use super::{
    matching::NEVER,
    problem::{Cost, Problem, Warp},
};
use alloc::{vec, vec::Vec};

type Table = Vec<Vec<Cost>>;

/// The least costs of getting about, with swaps either allowed or forbidden.
pub struct Distances {
    /// `walking[a][b]` is the least cost from place `a` to place `b`, by way of any others.
    pub walking: Table,
    /// `to_home[item][place]` is the least cost of getting an item home from a place, with warps if it
    /// may use them.
    pub to_home: Table,
    /// `detours[item][place][warp]` is the least that sending an item through a warp adds to `to_home`.
    /// An item that cannot warp has an empty table.
    pub detours: Vec<Table>,
    /// The problem's warps, or none if swaps are forbidden.
    pub warps: Vec<Warp>,
    /// For each place, the index of the warp from it.
    pub warp_from: Vec<Option<usize>>,
    pub allows_swaps: bool,
}

impl Distances {
    /// `swap` is the problem's cost of a swap, or `None` to forbid swaps.
    pub fn new(problem: &Problem, swap: Option<Cost>) -> Self {
        let swap_cost = swap.unwrap_or(0);
        // Only a swap can leave an item at a warp.
        let warps = match swap {
            Some(_) => problem.warps.clone(),
            None => Vec::new(),
        };

        let walking = shortest_paths(problem.cost.clone());
        let mut warping = walking.clone();
        let mut warp_from = vec![None; problem.cost.len()];
        for (index, warp) in warps.iter().enumerate() {
            warping[warp.from][warp.to] = swap_cost.min(walking[warp.from][warp.to]);
            warp_from[warp.from] = Some(index);
        }
        let warping = shortest_paths(warping);

        let mut to_home = Vec::new();
        let mut detours = Vec::new();
        for item in &problem.items {
            let may_warp = item.walks && !warps.is_empty();
            let table = if may_warp { &warping } else { &walking };
            let to_its_home: Vec<Cost> = table.iter().map(|row| row[item.to]).collect();
            if may_warp {
                detours.push(detours_of(&to_its_home, &walking, &warps, swap_cost));
            } else {
                detours.push(Table::new());
            }
            to_home.push(to_its_home);
        }

        Self {
            walking,
            to_home,
            detours,
            warps,
            warp_from,
            allows_swaps: swap.is_some(),
        }
    }

    /// Whether there is any warp that an item could go through.
    pub fn may_warp(&self, item: usize) -> bool {
        !self.detours[item].is_empty()
    }
}

/// Lowers each cost to that of the cheapest way round, by Floyd and Warshall's method.
///
/// A bound must hold even for a table in which going round is quicker than going straight.
fn shortest_paths(mut table: Table) -> Table {
    for middle in 0..table.len() {
        let from_middle = table[middle].clone();
        for row in &mut table {
            let to_middle = row[middle];
            for (cost, rest) in row.iter_mut().zip(&from_middle) {
                *cost = (to_middle + rest).min(*cost);
            }
        }
    }
    table
}

/// One item's table in [`Distances::detours`]. `to_home` is its row of [`Distances::to_home`].
///
/// An item comes to a warp either from where it is or from its last warp. Taking the cheaper of those
/// makes sure that no two uses of warps count the same stretch.
fn detours_of(to_home: &[Cost], walking: &Table, warps: &[Warp], swap_cost: Cost) -> Table {
    let detour = |from: usize, warp: &Warp| {
        let through_warp = walking[from][warp.from] + swap_cost + to_home[warp.to];
        through_warp - to_home[from]
    };
    let mut table = vec![Vec::new(); walking.len()];
    for warp in warps {
        let from_warps = warps.iter().map(|last| detour(last.to, warp));
        let from_last_warp = from_warps.min().unwrap_or(NEVER);
        for (place, row) in table.iter_mut().enumerate() {
            row.push(detour(place, warp).min(from_last_warp));
        }
    }
    table
}
