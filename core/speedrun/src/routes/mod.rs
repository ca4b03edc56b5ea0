//! Delivery problems, and their exact solution.
//!
//! In a [`Problem`], a player carries items to their homes one at a time, and a table says what each
//! walk costs. The player may also be allowed to *swap*: to take an item and leave the held one in its
//! place. A [`Route`] is the [`Step`]s that deliver everything.
//!
//! | Call | Gives |
//! |---|---|
//! | [`solve`] | The best route, with a proof |
//! | [`good_route`] | A good route at once, with no proof |
//! | [`Annealer`] | A good route by simulated annealing, to compare with the solver |
//! | [`follow`] | Where somebody's steps lead, and what they cost |
//!
//! To read the solver, start at `solver.rs`. It runs the best-first search in `search.rs` over the
//! states of `state.rs`, guided by the lower bound in `bound.rs`. `docs/routes.md` has the rules and
//! the method.

mod annealing;
mod bound;
mod distances;
mod heuristic;
mod matching;
mod problem;
mod route;
mod search;
mod solver;
mod state;

pub use annealing::Annealer;
pub use heuristic::good_route;
pub use problem::{Cost, Item, MAX_COST, MAX_ITEMS, MAX_PLACES, Malformed, Problem, Warp};
pub use route::{Route, Step};
pub(crate) use search::{GRAIN, Search};
pub use solver::{DEFAULT_LIMIT, solve};
pub(crate) use solver::{Solver, Swaps};
pub use state::{Stop, follow};
