//! Best-first search for a route that beats a known one. It can stop, and go on later.

use super::{
    Cost, Route, Step,
    bound::{Bounds, Fetching},
    state::State,
};
use alloc::{collections::BinaryHeap, vec, vec::Vec};
use core::cmp::Reverse;
use hashbrown::HashMap;

/// Bounds that differ by less than this share of a route's cost are not worth putting in order.
pub const GRAIN: Cost = 1000;

struct Node {
    state: State,
    spent: Cost,
    /// The node before, and the step from it.
    origin: Option<(u32, Step)>,
    /// A cheaper way to its state has been found.
    is_superseded: bool,
}

pub struct Search<'a> {
    bounds: Bounds<'a>,
    haste: Cost,
    nodes: Vec<Node>,
    cheapest: HashMap<State, u32>,
    /// Of equal promise, the newest goes first: it is likely to be the furthest on.
    frontier: BinaryHeap<(Reverse<Cost>, u32)>,
}

/// Each step that can be taken, with a bound on the empty-handed walks after it.
/// They are all read off this state's matching, so that most states never need one of their own.
fn choices(bounds: &mut Bounds, state: &State, fetching: &Fetching) -> Vec<(Step, Cost)> {
    let may_swap = bounds.distances.swap.is_some();
    // Carrying an item that walks may pay part of a toll, which must not be counted twice.
    let after_swap = match state
        .held()
        .is_some_and(|held| bounds.distances.may_warp(held))
    {
        true => {
            bounds
                .fetching(state, &vec![0; bounds.distances.warps.len()])
                .cost
        }
        false => fetching.cost,
    };
    let items = &bounds.problem.items;
    let is_due = |item: usize| {
        items[item]
            .after
            .is_none_or(|other| state.is_delivered(other))
    };
    let held = state.held();
    let choice = |(item, _): (usize, usize)| match held {
        None if may_swap || is_due(item) => Some((
            Step::Get(item as u8),
            fetching.after_spot[state.spot_of(item)?],
        )),
        Some(held) if held == item => {
            is_due(held).then_some((Step::Deliver(item as u8), fetching.cost))
        }
        Some(_) if may_swap => Some((Step::Swap(item as u8), after_swap)),
        _ => None,
    };
    let mut choices = Vec::with_capacity(items.len());
    choices.extend(state.left().filter_map(choice));
    choices
}

impl<'a> Search<'a> {
    /// With `haste`, a state seems that much cheaper for each delivery made. Such a search ends
    /// sooner, with a good route, but proves nothing.
    pub fn new(bounds: Bounds<'a>, haste: Cost) -> Self {
        let first = State::first(&bounds.problem);
        Self {
            bounds,
            haste,
            nodes: vec![Node {
                state: first,
                spent: 0,
                origin: None,
                is_superseded: false,
            }],
            cheapest: HashMap::from_iter([(first, 0)]),
            frontier: BinaryHeap::from([(Reverse(0), 0)]),
        }
    }

    pub fn states(&self) -> usize {
        self.nodes.len()
    }

    fn handicap(&self, state: &State) -> Cost {
        if self.haste == 0 {
            0
        } else {
            self.haste * state.left().count() as Cost
        }
    }

    fn steps_to(&self, last: u32) -> Vec<Step> {
        let origin = |index: u32| self.nodes[index as usize].origin;
        let origins = core::iter::successors(origin(last), |(before, _)| origin(*before));
        let mut steps: Vec<_> = origins.map(|(_, step)| step).collect();
        steps.reverse();
        steps
    }

    /// Puts the best route in `route` if that costs less than `to_beat`, or else raises its bound
    /// towards that, as far as `limit` states in all allow. A later call may give a higher `to_beat`.
    pub fn improve(&mut self, route: &mut Route, to_beat: Cost, limit: usize) {
        let to_beat = to_beat.min(route.cost);
        let mut proven = to_beat;
        while let Some((Reverse(rank), index)) = self.frontier.pop() {
            let Node {
                state,
                spent,
                is_superseded,
                ..
            } = self.nodes[index as usize];
            if is_superseded {
                continue;
            }
            if self.haste == 0 && rank >= to_beat || self.states() >= limit.min(1 << 31) {
                self.frontier.push((Reverse(rank), index));
                proven = rank.min(to_beat);
                break;
            }
            if state.left().next().is_none() {
                (route.cost, route.steps, proven) = (spent, self.steps_to(index), spent);
                break;
            }
            self.expand(index, rank, to_beat, route.cost);
        }
        if self.haste == 0 {
            route.lower_bound = route.lower_bound.max(proven);
        }
        route.optimal = route.lower_bound == route.cost;
    }

    fn reach(&mut self, node: Node, promise: Cost) {
        let index = self.states() as u32;
        let cheapest = self.cheapest.entry(node.state).or_insert(index);
        match self.nodes.get_mut(*cheapest as usize) {
            Some(known) if known.spent <= node.spent => return,
            Some(known) => (known.is_superseded, *cheapest) = (true, index),
            None => {}
        }
        self.frontier
            .push((Reverse(promise + self.handicap(&node.state)), index));
        self.nodes.push(node);
    }

    /// Steps that promise from `to_beat` to `ceiling` wait, in their node's name, and so take no room.
    fn expand(&mut self, index: u32, rank: Cost, to_beat: Cost, ceiling: Cost) {
        let Node { state, spent, .. } = self.nodes[index as usize];
        let fetching = self
            .bounds
            .fetching(&state, &self.bounds.distances.tolls(&state));
        let (carrying, handicap) = (
            self.bounds.distances.carrying(&state),
            self.handicap(&state),
        );
        let bound = (rank - handicap).max(spent + carrying + fetching.cost);
        if bound >= ceiling {
            return;
        }
        if bound >= to_beat || bound + handicap > rank + ceiling / GRAIN {
            return self.frontier.push((Reverse(bound + handicap), index));
        }
        let mut waiting = ceiling;
        for (step, fetching) in choices(&mut self.bounds, &state, &fetching) {
            let (next, cost) = state.after(&self.bounds.problem, step);
            let spent = spent + cost;
            let promise = bound
                .max(spent + carrying + self.bounds.distances.carried(&state, &next) + fetching);
            if promise >= to_beat {
                waiting = waiting.min(promise);
            } else {
                self.reach(
                    Node {
                        state: next,
                        spent,
                        origin: Some((index, step)),
                        is_superseded: false,
                    },
                    promise,
                );
            }
        }
        if waiting < ceiling {
            self.frontier.push((Reverse(waiting + handicap), index));
        }
    }
}
