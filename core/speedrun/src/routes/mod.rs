//! Delivery problems, and their exact solution. `docs/routes.md` has the rules and the method.

mod annealing;
mod bound;
mod distances;
mod matching;
mod problem;
mod search;
mod state;
mod tour;

pub use annealing::Annealer;
pub use problem::{Item, MAX_COST, MAX_ITEMS, MAX_PLACES, Malformed, Problem, Warp};
pub(crate) use search::{GRAIN, Search};
pub use tour::good_route;

use alloc::vec::Vec;
use bound::Bounds;
use distances::Distances;
use serde::{Deserialize, Serialize};
use state::State;

pub type Cost = i64;

/// How many states a search keeps, unless it is told otherwise.
pub const USUAL_LIMIT: usize = 1_000_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "do", content = "item", rename_all = "lowercase")]
pub enum Step {
    Get(u8),
    /// The item that is taken.
    Swap(u8),
    Deliver(u8),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Route {
    pub cost: Cost,
    /// It is proven that no route costs less.
    pub optimal: bool,
    pub lower_bound: Cost,
    pub steps: Vec<Step>,
}

impl Step {
    pub fn item(self) -> usize {
        let (Self::Get(item) | Self::Swap(item) | Self::Deliver(item)) = self;
        item.into()
    }
}

/// Where each step is done, and the cost so far; `None` unless the steps solve the problem.
pub fn follow(problem: &Problem, steps: &[Step]) -> Option<Vec<(usize, Cost)>> {
    problem.check().ok()?;
    let (mut state, mut spent) = (State::first(problem), 0);
    let take = |step: &Step| {
        let (next, cost) = state
            .allows(problem, *step)
            .then(|| state.after(problem, *step))?;
        (state, spent) = (next, spent + cost);
        Some((state.player(), spent))
    };
    let stops = steps.iter().map(take).collect();
    state.left().next().map_or(stops, |_| None)
}

/// For problems that differ only in where the items lie.
pub(crate) struct Solver {
    plain: Distances,
    swapping: Distances,
}

impl Solver {
    pub fn new(problem: &Problem) -> Result<Self, Malformed> {
        problem.check()?;
        let [plain, swapping] = [None, problem.swap].map(|swap| Distances::of(problem, swap));
        Ok(Self { plain, swapping })
    }

    fn bounds(&self, problem: &Problem, may_swap: bool) -> Bounds<'_> {
        Bounds::new(
            problem.clone(),
            if may_swap {
                &self.swapping
            } else {
                &self.plain
            },
        )
    }

    pub fn lower_bound(&self, problem: &Problem, may_swap: bool) -> Cost {
        bound::at_start(
            problem,
            if may_swap {
                &self.swapping
            } else {
                &self.plain
            },
        )
    }

    pub fn search(&self, problem: &Problem, may_swap: bool) -> Search<'_> {
        Search::new(self.bounds(problem, may_swap), 0)
    }

    /// Looks for a better route with swaps, in four searches of `limit` states, each less hasty than the last.
    pub fn shorten(&self, problem: &Problem, route: &mut Route, limit: usize) {
        let gap = (route.cost - route.lower_bound) / problem.items.len().max(1) as Cost;
        for haste in [4 * gap, 2 * gap, gap, gap * 2 / 3] {
            Search::new(self.bounds(problem, true), haste).improve(route, Cost::MAX, limit);
        }
    }
}

/// The best route, or the best that is found in `limit` states.
pub fn solve(problem: &Problem, limit: usize) -> Result<Route, Malformed> {
    let (solver, mut route) = (Solver::new(problem)?, good_route(problem));
    // The best route without swaps is quickly found, and rules out most of those with them.
    for may_swap in [false].into_iter().chain(problem.swap.map(|_| true)) {
        route.lower_bound = 0;
        solver
            .search(problem, may_swap)
            .improve(&mut route, Cost::MAX, limit);
    }
    if !route.optimal {
        solver.shorten(problem, &mut route, limit / 16);
    }
    Ok(route)
}
