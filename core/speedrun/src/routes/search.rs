//! A best-first (A*) search for a route that beats a known one.
//!
//! A node's *estimate* is what has been spent to reach it, plus a lower bound on the rest. The node with
//! the lowest estimate is always taken next, so the first finished route is the best, and until then
//! the lowest estimate is a lower bound on every route.
//!
//! [`Search::improve`] stops at a given cost or number of states, and can be called again to go on.

use super::{
    bound::{Bounds, Fetching},
    problem::Cost,
    route::{Route, Step},
    state::{State, Undelivered},
};
use alloc::{collections::BinaryHeap, vec, vec::Vec};
use core::cmp::Reverse;
use hashbrown::HashMap;

/// Estimates that differ by less than a route's cost divided by this are not worth putting in order.
pub const GRAIN: Cost = 1000;
/// No search keeps more states, whatever its limit, so that a [`NodeIndex`] cannot overflow.
const MAX_STATES: usize = 1 << 31;

/// An index into [`Search::nodes`].
type NodeIndex = u32;

/// A state, and one way of reaching it.
struct Node {
    state: State,
    /// What that way costs.
    spent: Cost,
    /// `None` for the first node.
    arrival: Option<Arrival>,
    /// A cheaper way to its state has been found.
    is_superseded: bool,
}

/// The last step of the way to a node.
#[derive(Clone, Copy)]
struct Arrival {
    from: NodeIndex,
    step: Step,
}

/// A node that waits to be expanded. The fields are in the order in which they are compared.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Queued {
    /// The node's estimate plus its [penalty](Search::penalty). The lowest goes first.
    priority: Reverse<Cost>,
    /// Among equals the newest goes first, as it is likely to be the furthest on.
    index: NodeIndex,
}

/// A step that can be taken.
struct Choice {
    step: Step,
    /// The least that the empty-handed walks after it cost.
    fetching: Cost,
}

pub struct Search<'a> {
    bounds: Bounds<'a>,
    /// The penalty for each undelivered item. It is 0 in an exact search.
    greed: Cost,
    nodes: Vec<Node>,
    /// For each state that has been reached, its cheapest node.
    cheapest: HashMap<State, NodeIndex>,
    queue: BinaryHeap<Queued>,
}

impl<'a> Search<'a> {
    /// A search that finds the best route, and proves it.
    pub fn exact(bounds: Bounds<'a>) -> Self {
        Self::greedy(bounds, 0)
    }

    /// A search to which a state seems dearer by `greed` for each item that is left. It ends sooner,
    /// with a good route, but proves nothing.
    pub fn greedy(bounds: Bounds<'a>, greed: Cost) -> Self {
        let state = State::start(&bounds.problem);
        let first = Node {
            state,
            spent: 0,
            arrival: None,
            is_superseded: false,
        };
        let mut search = Self {
            bounds,
            greed,
            nodes: vec![first],
            cheapest: HashMap::new(),
            queue: BinaryHeap::new(),
        };
        search.cheapest.insert(state, 0);
        search.enqueue(0, 0);
        search
    }

    /// Ends it. Another search of the same problem can use the matchings that it has made.
    pub fn into_bounds(self) -> Bounds<'a> {
        self.bounds
    }

    /// How many states it keeps.
    pub fn states(&self) -> usize {
        self.nodes.len()
    }

    /// Looks for a route that costs less than both `to_beat` and `route`, until it keeps `limit` states.
    ///
    /// If it finds one, that replaces `route`. Either way, an exact search raises the route's lower
    /// bound as far as it has proven. A later call may give a higher `to_beat` or `limit`.
    pub fn improve(&mut self, route: &mut Route, to_beat: Cost, limit: usize) {
        let to_beat = to_beat.min(route.cost);
        let limit = limit.min(MAX_STATES);
        let mut proven = to_beat;
        while let Some(queued) = self.queue.pop() {
            let Reverse(priority) = queued.priority;
            let node = &self.nodes[queued.index as usize];
            if node.is_superseded {
                continue;
            }
            let is_beyond_goal = self.is_exact() && priority >= to_beat;
            if is_beyond_goal || self.states() >= limit {
                self.queue.push(queued);
                proven = priority.min(to_beat);
                break;
            }
            if node.state.is_finished() {
                route.cost = node.spent;
                route.steps = self.steps_to(node);
                proven = node.spent;
                break;
            }
            self.expand(queued, to_beat, route.cost);
        }

        let mut lower_bound = route.lower_bound;
        if self.is_exact() {
            lower_bound = lower_bound.max(proven);
        }
        route.set_lower_bound(lower_bound);
    }

    fn is_exact(&self) -> bool {
        self.greed == 0
    }

    /// What a greedy search adds to a state's estimate.
    fn penalty(&self, state: &State) -> Cost {
        if self.is_exact() {
            return 0;
        }
        self.greed * state.undelivered().count() as Cost
    }

    fn enqueue(&mut self, index: NodeIndex, priority: Cost) {
        let priority = Reverse(priority);
        self.queue.push(Queued { priority, index });
    }

    fn steps_to(&self, node: &Node) -> Vec<Step> {
        let mut steps = Vec::new();
        let mut arrival = node.arrival;
        while let Some(Arrival { from, step }) = arrival {
            steps.push(step);
            arrival = self.nodes[from as usize].arrival;
        }
        steps.reverse();
        steps
    }

    /// Adds the nodes that are one step on from a node, and whose estimates are below `to_beat`.
    ///
    /// Steps that cannot beat `best_known` are dropped. Those in between may matter to a later call, but
    /// get no nodes yet: their parent goes back in the queue to stand for them, which saves the room.
    fn expand(&mut self, queued: Queued, to_beat: Cost, best_known: Cost) {
        let index = queued.index;
        let Reverse(priority) = queued.priority;
        let Node { state, spent, .. } = self.nodes[index as usize];
        let fetching = self.bounds.fetching(&state);
        let carrying = self.bounds.carrying(&state);
        let penalty = self.penalty(&state);

        // The node was queued by its parent's matching. Its own may give a higher estimate.
        let queued_estimate = priority - penalty;
        let estimate = queued_estimate.max(spent + carrying + fetching.cost);
        if estimate >= best_known {
            return;
        }
        if estimate >= to_beat || estimate > queued_estimate + best_known / GRAIN {
            self.enqueue(index, estimate + penalty);
            return;
        }

        let mut least_postponed = best_known;
        for choice in self.choices(&state, &fetching) {
            let step = choice.step;
            let mut next = state;
            let next_spent = spent + next.take(&self.bounds.problem, step);
            let next_carrying = carrying + self.bounds.carrying_change(&state, &next);
            let next_estimate = estimate.max(next_spent + next_carrying + choice.fetching);
            if next_estimate >= to_beat {
                least_postponed = least_postponed.min(next_estimate);
                continue;
            }
            let node = Node {
                state: next,
                spent: next_spent,
                arrival: Some(Arrival { from: index, step }),
                is_superseded: false,
            };
            self.add(node, next_estimate);
        }
        if least_postponed < best_known {
            self.enqueue(index, least_postponed + penalty);
        }
    }

    /// The steps that are worth taking from a state.
    ///
    /// Their bounds are all read off this state's matching, so most states never need one of their own.
    fn choices(&mut self, state: &State, fetching: &Fetching) -> Vec<Choice> {
        let distances = self.bounds.distances;
        let may_swap = distances.allows_swaps;
        let held = state.held();
        // Carrying an item that walks may pay part of a toll, which must not be counted twice.
        let after_swap = if held.is_some_and(|item| distances.may_warp(item)) {
            self.bounds.fetching_without_tolls(state).cost
        } else {
            fetching.cost
        };

        let problem = &self.bounds.problem;
        let mut choices = Vec::with_capacity(problem.items.len());
        for Undelivered { item, .. } in state.undelivered() {
            let choice = match held {
                // Without swaps, an item that cannot yet be delivered could never be put down.
                None if may_swap || state.is_due(problem, item) => {
                    let Some(spot) = state.spot_of(item) else {
                        continue;
                    };
                    Choice {
                        step: Step::Get(item as u8),
                        fetching: fetching.after_spot[spot],
                    }
                }
                Some(held) if held == item && state.is_due(problem, item) => Choice {
                    step: Step::Deliver(item as u8),
                    fetching: fetching.cost,
                },
                Some(held) if held != item && may_swap => Choice {
                    step: Step::Swap(item as u8),
                    fetching: after_swap,
                },
                _ => continue,
            };
            choices.push(choice);
        }
        choices
    }

    /// Keeps and queues a node, unless its state has already been reached as cheaply.
    fn add(&mut self, node: Node, estimate: Cost) {
        let index = self.nodes.len() as NodeIndex;
        let cheapest = self.cheapest.entry(node.state).or_insert(index);
        if *cheapest != index {
            let known = &mut self.nodes[*cheapest as usize];
            if known.spent <= node.spent {
                return;
            }
            known.is_superseded = true;
            *cheapest = index;
        }
        self.enqueue(index, estimate + self.penalty(&node.state));
        self.nodes.push(node);
    }
}
