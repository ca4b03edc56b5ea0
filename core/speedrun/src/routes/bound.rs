//! What the rest of a route must cost: carrying each item, and walking empty-handed to each spot.

use super::{
    Cost, MAX_ITEMS, Problem,
    distances::Distances,
    matching::{self, NEVER},
    state::{Spots, State},
};
use alloc::{rc::Rc, vec, vec::Vec};
use hashbrown::HashMap;

/// At most so many matchings are remembered.
const MAX_REMEMBERED: usize = 50_000;

/// The least cost of the empty-handed walks.
pub struct Fetching {
    pub cost: Cost,
    /// For each of the state's spots, the least that the other walks cost if the player goes there next.
    pub after_spot: [Cost; MAX_ITEMS],
}

pub struct Bounds<'a> {
    pub problem: Problem,
    pub distances: &'a Distances,
    /// Swaps make many states that differ only in which item lies on which spot.
    remembered: HashMap<(Spots, u32), Rc<Fetching>>,
    /// The sets of tolls are few, so a key holds only a set's number.
    toll_numbers: HashMap<Vec<Cost>, u32>,
}

impl<'a> Bounds<'a> {
    pub fn new(problem: Problem, distances: &'a Distances) -> Self {
        Self {
            problem,
            distances,
            remembered: HashMap::new(),
            toll_numbers: HashMap::new(),
        }
    }

    pub fn fetching(&mut self, state: &State, tolls: &[Cost]) -> Rc<Fetching> {
        let unused = self.toll_numbers.len() as u32;
        let key = (
            state.spots(),
            *self.toll_numbers.entry_ref(tolls).or_insert(unused),
        );
        if let Some(known) = self.remembered.get(&key) {
            return known.clone();
        }
        let fetching = Rc::new(self.distances.matched(&self.problem, state, tolls));
        if self.distances.swap.is_some() {
            if self.remembered.len() == MAX_REMEMBERED {
                self.remembered.clear();
            }
            self.remembered.insert(key, fetching.clone());
        }
        fetching
    }
}

pub fn at_start(problem: &Problem, distances: &Distances) -> Cost {
    let first = State::first(problem);
    distances.carrying(&first)
        + distances
            .matched(problem, &first, &distances.tolls(&first))
            .cost
}

impl Distances {
    pub fn may_warp(&self, item: usize) -> bool {
        !self.detours[item].is_empty()
    }

    pub fn carrying(&self, state: &State) -> Cost {
        state
            .left()
            .map(|(item, place)| self.homeward[item][place])
            .sum()
    }

    /// What one step adds to [`Self::carrying`], in which only the item that was held can have moved.
    pub fn carried(&self, before: &State, after: &State) -> Cost {
        let Some(held) = before.held() else { return 0 };
        let homeward = &self.homeward[held];
        after.place_of(held).map_or(0, |place| homeward[place]) - homeward[before.player()]
    }

    /// For each warp, the least that one use of it adds to the carrying.
    pub fn tolls(&self, state: &State) -> Vec<Cost> {
        let mut tolls = vec![NEVER; self.warps.len()];
        for detours in state
            .left()
            .filter_map(|(item, at)| self.detours[item].get(at))
        {
            tolls
                .iter_mut()
                .zip(detours)
                .for_each(|(toll, detour)| *toll = *detour.min(toll));
        }
        tolls
    }

    /// The places that warps could move a spot to, with their tolls.
    fn moves_of(&self, spot: usize, tolls: &[Cost]) -> impl Iterator<Item = (usize, Cost)> {
        let next = move |&(place, paid): &(usize, Cost)| {
            let warp = self.warp_from[place]?;
            Some((self.warps[warp].to, NEVER.min(paid + tolls[warp])))
        };
        core::iter::successors(Some((spot, 0)), next).take(tolls.len() + 1)
    }

    /// A swap leaves a spot full, so each is emptied by one walk, from the player or from a delivery.
    /// The one delivery that is left over is the last.
    fn matched(&self, problem: &Problem, state: &State, tolls: &[Cost]) -> Fetching {
        let deliveries = state
            .left()
            .map(|(item, _)| (Some(item), problem.items[item].to));
        let player = state.held().is_none().then(|| (None, state.player()));
        let origins: Vec<_> = deliveries.chain(player).collect();
        let size = origins.len();
        let mut costs = vec![NEVER; size * size];
        for (column, spot) in state.spots().places().enumerate() {
            for (place, toll) in self.moves_of(spot, tolls) {
                for (row, (_, from)) in costs.chunks_mut(size).zip(&origins) {
                    row[column] = (self.walking[*from][place] + toll).min(row[column]);
                }
            }
        }
        let awaited = state
            .left()
            .filter_map(|(item, _)| problem.items[item].after);
        let awaited = awaited.fold(0u64, |set, item| set | 1 << item);
        for (row, (delivered, _)) in costs.chunks_mut(size).zip(&origins) {
            let Some(delivered) = *delivered else {
                continue;
            };
            if awaited >> delivered & 1 == 0 {
                row[size - 1] = 0;
            }
            if self.swap.is_none() {
                for gone in problem.before(delivered).chain([delivered]) {
                    state
                        .spot_of(gone)
                        .into_iter()
                        .for_each(|column| row[column] = NEVER);
                }
            }
        }

        let matching = matching::cheapest(size, &costs);
        let others = matching.cost - matching.row_prices[size - 1];
        let after_spot = core::array::from_fn(|spot| others - matching.column_prices[spot]);
        Fetching {
            cost: matching.cost,
            after_spot,
        }
    }
}
