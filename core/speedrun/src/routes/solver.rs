//! Puts the searches together, to solve one problem or many that are alike.

use super::{
    bound::Bounds,
    distances::Distances,
    heuristic::good_route,
    problem::{Cost, Malformed, Problem},
    route::Route,
    search::Search,
};

/// How many states a search keeps, unless it is told otherwise.
pub const DEFAULT_LIMIT: usize = 1_000_000;
/// When the limit stops a proof, each greedy search that follows may keep this fraction of the limit.
const GREEDY_LIMIT_DIVISOR: usize = 16;

/// Finds the best route, or the best that can be found with `limit` states. The route says which it is.
pub fn solve(problem: &Problem, limit: usize) -> Result<Route, Malformed> {
    let solver = Solver::new(problem)?;
    let mut route = good_route(problem);

    // The best route without swaps is quickly found, and rules out most of those with them.
    solver
        .search(problem, Swaps::Forbidden)
        .improve(&mut route, Cost::MAX, limit);
    if problem.swap.is_some() {
        // What that search proved does not hold once swaps are allowed.
        route.lower_bound = 0;
        solver
            .search(problem, Swaps::Allowed)
            .improve(&mut route, Cost::MAX, limit);
    }

    if !route.optimal {
        solver.shorten(problem, &mut route, limit / GREEDY_LIMIT_DIVISOR);
    }
    Ok(route)
}

/// Which routes a search or a bound considers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Swaps {
    /// Only those without swaps.
    Forbidden,
    /// All that the problem allows.
    Allowed,
}

/// The tables for a problem, which also serve any that differs from it only in where the items lie.
pub struct Solver {
    without_swaps: Distances,
    with_swaps: Distances,
}

impl Solver {
    pub fn new(problem: &Problem) -> Result<Self, Malformed> {
        problem.check()?;
        Ok(Self {
            without_swaps: Distances::new(problem, None),
            with_swaps: Distances::new(problem, problem.swap),
        })
    }

    fn distances(&self, swaps: Swaps) -> &Distances {
        match swaps {
            Swaps::Forbidden => &self.without_swaps,
            Swaps::Allowed => &self.with_swaps,
        }
    }

    /// Costs that no route can beat, found without searching.
    pub fn bounds(&self, problem: &Problem, swaps: Swaps) -> Bounds<'_> {
        Bounds::new(problem.clone(), self.distances(swaps))
    }

    /// An exact search, ready to begin.
    pub fn search(&self, problem: &Problem, swaps: Swaps) -> Search<'_> {
        Search::exact(self.bounds(problem, swaps))
    }

    /// Looks for a better route with swaps, in four searches of `limit` states, each less greedy than
    /// the last. They prove nothing.
    pub fn shorten(&self, problem: &Problem, route: &mut Route, limit: usize) {
        // How far the route may be from the best, for each item.
        let items = problem.items.len().max(1) as Cost;
        let gap = (route.cost - route.lower_bound) / items;
        let mut bounds = self.bounds(problem, Swaps::Allowed);
        for greed in [4 * gap, 2 * gap, gap, gap * 2 / 3] {
            let mut search = Search::greedy(bounds, greed);
            search.improve(route, Cost::MAX, limit);
            bounds = search.into_bounds();
        }
    }
}
