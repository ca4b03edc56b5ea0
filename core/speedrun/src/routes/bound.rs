//! A lower bound on what the rest of a route must cost. It has two parts.
//!
//! - **Carrying.** Each item must be carried at least from where it is to its home.
//! - **Fetching.** A swap leaves its spot full, so each spot is emptied by exactly one empty-handed
//!   walk. That walk begins where the player is, or at a delivery. The cheapest matching of those
//!   beginnings with the spots is the least that the walks can cost.
//!
//! A warp moves a spot, which may shorten the walk to it. The matching may use that for a *toll*: the
//! least that it adds to the carrying, to send any item through that warp.

use super::{
    distances::Distances,
    matching::{self, NEVER},
    problem::{Cost, MAX_ITEMS, Problem},
    state::{Spots, State, Undelivered},
};
use alloc::{rc::Rc, vec, vec::Vec};
use hashbrown::HashMap;

/// The cache of matchings is emptied when it holds so many.
const MAX_CACHED: usize = 50_000;

/// The least cost of the empty-handed walks.
pub struct Fetching {
    pub cost: Cost,
    /// For each of the state's spots, the least that the other walks cost if the player goes there next.
    pub after_spot: [Cost; MAX_ITEMS],
}

/// All that a [`Fetching`] depends on.
#[derive(PartialEq, Eq, Hash)]
struct CacheKey {
    spots: Spots,
    /// From [`Bounds::toll_sets`].
    toll_set: u32,
}

/// Works out the bounds of one problem's states, for a search.
pub struct Bounds<'a> {
    /// Its items may be moved to other places. What is in the cache still holds.
    pub problem: Problem,
    pub distances: &'a Distances,
    /// Swaps make many states that differ only in which item lies on which spot. They share a matching.
    cache: HashMap<CacheKey, Rc<Fetching>>,
    /// A number for each set of tolls that has come up. They are few, and this keeps the keys small.
    toll_sets: HashMap<Vec<Cost>, u32>,
}

impl<'a> Bounds<'a> {
    pub fn new(problem: Problem, distances: &'a Distances) -> Self {
        Self {
            problem,
            distances,
            cache: HashMap::new(),
            toll_sets: HashMap::new(),
        }
    }

    /// The bound before the first step.
    pub fn at_start(&mut self) -> Cost {
        let state = State::start(&self.problem);
        self.carrying(&state) + self.fetching(&state).cost
    }

    /// The least cost of carrying every item home.
    pub fn carrying(&self, state: &State) -> Cost {
        state
            .undelivered()
            .map(|Undelivered { item, place }| self.distances.to_home[item][place])
            .sum()
    }

    /// What one step adds to [`Self::carrying`]. Only the item that was held can have moved.
    pub fn carrying_change(&self, before: &State, after: &State) -> Cost {
        let Some(held) = before.held() else {
            return 0;
        };
        let to_home = &self.distances.to_home[held];
        let still_to_go = after.place_of(held).map_or(0, |place| to_home[place]);
        still_to_go - to_home[before.player()]
    }

    /// The least cost of the empty-handed walks, with the tolls of any warps that they rely on.
    pub fn fetching(&mut self, state: &State) -> Rc<Fetching> {
        self.cached_fetching(state, &tolls(self.distances, state))
    }

    /// As [`Self::fetching`], if every warp were free.
    pub fn fetching_without_tolls(&mut self, state: &State) -> Rc<Fetching> {
        self.cached_fetching(state, &vec![0; self.distances.warps.len()])
    }

    fn cached_fetching(&mut self, state: &State, tolls: &[Cost]) -> Rc<Fetching> {
        if !self.distances.allows_swaps {
            return Rc::new(match_walks(&self.problem, self.distances, state, tolls));
        }
        let next_number = self.toll_sets.len() as u32;
        let key = CacheKey {
            spots: state.spots(),
            toll_set: *self.toll_sets.entry_ref(tolls).or_insert(next_number),
        };
        if let Some(known) = self.cache.get(&key) {
            return known.clone();
        }
        let fetching = Rc::new(match_walks(&self.problem, self.distances, state, tolls));
        if self.cache.len() == MAX_CACHED {
            self.cache.clear();
        }
        self.cache.insert(key, fetching.clone());
        fetching
    }
}

/// For each warp, the least that one use of it adds to the carrying.
fn tolls(distances: &Distances, state: &State) -> Vec<Cost> {
    let mut tolls = vec![NEVER; distances.warps.len()];
    for Undelivered { item, place } in state.undelivered() {
        let Some(detours) = distances.detours[item].get(place) else {
            continue;
        };
        for (toll, detour) in tolls.iter_mut().zip(detours) {
            *toll = (*toll).min(*detour);
        }
    }
    tolls
}

/// Where an empty-handed walk can begin.
struct Origin {
    place: usize,
    /// The item that has just been delivered there, or `None` for the player's present place.
    delivered: Option<usize>,
}

/// The home of each undelivered item, and last the player's place if the player is empty-handed.
fn origins(problem: &Problem, state: &State) -> Vec<Origin> {
    let mut origins = Vec::with_capacity(problem.items.len() + 1);
    for Undelivered { item, .. } in state.undelivered() {
        origins.push(Origin {
            place: problem.items[item].to,
            delivered: Some(item),
        });
    }
    if state.held().is_none() {
        origins.push(Origin {
            place: state.player(),
            delivered: None,
        });
    }
    origins
}

/// Matches the origins, as rows, with the spots, as columns.
///
/// There is one origin more than there are spots, because no walk follows the last delivery. The last
/// column stands for that end of the route.
fn match_walks(
    problem: &Problem,
    distances: &Distances,
    state: &State,
    tolls: &[Cost],
) -> Fetching {
    let origins = origins(problem, state);
    let size = origins.len();
    let last = size - 1;
    let mut costs = walk_costs(distances, state, &origins, tolls);

    let mut is_awaited = [false; MAX_ITEMS];
    for Undelivered { item, .. } in state.undelivered() {
        if let Some(other) = problem.items[item].after {
            is_awaited[other] = true;
        }
    }
    for (row, origin) in costs.chunks_mut(size).zip(&origins) {
        let Some(delivered) = origin.delivered else {
            continue;
        };
        // The route may end with any item that no other waits for.
        if !is_awaited[delivered] {
            row[last] = 0;
        }
        // Without swaps, the spots of this item and of those that it waited for are empty by then.
        if !distances.allows_swaps {
            for gone in problem.prerequisites(delivered).chain([delivered]) {
                if let Some(column) = state.spot_of(gone) {
                    row[column] = NEVER;
                }
            }
        }
    }

    // Without one row and one column, the rest cost at least the sum of their own prices.
    let matching = matching::cheapest(size, &costs);
    let without_player = matching.cost - matching.row_prices[last];
    Fetching {
        cost: matching.cost,
        after_spot: core::array::from_fn(|spot| without_player - matching.column_prices[spot]),
    }
}

/// A square table, row by row, of the walk from each origin to each spot. The last column is [`NEVER`].
fn walk_costs(
    distances: &Distances,
    state: &State,
    origins: &[Origin],
    tolls: &[Cost],
) -> Vec<Cost> {
    let size = origins.len();
    let mut costs = vec![NEVER; size * size];
    let spots: Vec<_> = state.spots().places().collect();
    for (row, origin) in costs.chunks_mut(size).zip(origins) {
        let walks = &distances.walking[origin.place];
        for (cost, spot) in row.iter_mut().zip(&spots) {
            *cost = walks[*spot];
        }
    }
    for (column, mut place) in spots.into_iter().enumerate() {
        // Try wherever a chain of warps could move the spot. Warps may go round in a circle, so the chain
        // is cut once it could have used them all.
        let mut paid = 0;
        for _ in tolls {
            let Some(warp) = distances.warp_from[place] else {
                break;
            };
            place = distances.warps[warp].to;
            paid = NEVER.min(paid + tolls[warp]);
            for (row, origin) in costs.chunks_mut(size).zip(origins) {
                let cost = distances.walking[origin.place][place] + paid;
                row[column] = row[column].min(cost);
            }
        }
    }
    costs
}
