//! A good route without swaps, found quickly and with no proof.
//!
//! Without swaps a route is only an order of the items. This starts from the order that always fetches
//! the nearest item, and exchanges neighbouring stretches of it for as long as that makes it shorter.

use super::{
    problem::{Cost, MAX_ITEMS, Problem},
    route::{Route, Step},
};
use alloc::vec::Vec;

/// A good route without swaps. The problem must be well formed.
pub fn good_route(problem: &Problem) -> Route {
    let mut order = nearest_first(problem);
    while exchange_stretches(problem, &mut order) {}

    let mut steps = Vec::with_capacity(2 * order.len());
    let mut cost = 0;
    let mut place = problem.start;
    for number in order {
        let item = &problem.items[number];
        steps.push(Step::Get(number as u8));
        steps.push(Step::Deliver(number as u8));
        cost += problem.cost[place][item.at] + problem.cost[item.at][item.to];
        place = item.to;
    }
    Route::unproven(steps, cost)
}

/// The order that always fetches the nearest item which may be delivered.
fn nearest_first(problem: &Problem) -> Vec<usize> {
    let items = &problem.items;
    let mut order = Vec::with_capacity(items.len());
    let mut is_delivered = [false; MAX_ITEMS];
    let mut place = problem.start;
    loop {
        let nearest = (0..items.len())
            .filter(|item| !is_delivered[*item])
            .filter(|item| items[*item].after.is_none_or(|other| is_delivered[other]))
            .min_by_key(|item| problem.cost[place][items[*item].at]);
        let Some(item) = nearest else {
            return order;
        };
        order.push(item);
        is_delivered[item] = true;
        place = items[item].to;
    }
}

/// The empty-handed walks that could join the parts of an order, if it were cut up.
///
/// `joins[a][b]` is the walk from where the player is just before index `a` of the order, to the item at
/// index `b`. So `joins[a][a]` is a walk that the order has now. Past the last item, a walk costs nothing.
type Joins = [[Cost; MAX_ITEMS + 1]; MAX_ITEMS + 1];

fn joins_of(problem: &Problem, order: &[usize]) -> Joins {
    let mut joins = [[0; MAX_ITEMS + 1]; MAX_ITEMS + 1];
    let homes = order.iter().map(|item| problem.items[*item].to);
    let origins = core::iter::once(problem.start).chain(homes);
    for (row, from) in joins.iter_mut().zip(origins) {
        for (join, item) in row.iter_mut().zip(order) {
            *join = problem.cost[from][problem.items[*item].at];
        }
    }
    joins
}

/// Exchanges the stretches `first..second` and `second..end` of the order, wherever that is shorter.
/// Returns whether it changed anything.
fn exchange_stretches(problem: &Problem, order: &mut [usize]) -> bool {
    let mut joins = joins_of(problem, order);
    let mut has_changed = false;
    for first in 0..order.len() {
        for second in first + 1..order.len() {
            // An exchange replaces three walks. This much of the saving is the same for any `end`.
            let saved = joins[first][first] + joins[second][second] - joins[first][second];
            let shorter = (second + 1..=order.len())
                .find(|&end| joins[end][first] + joins[second][end] < saved + joins[end][end]);
            let Some(end) = shorter else {
                continue;
            };
            if !waits_for(problem, &order[second..end], &order[first..second]) {
                order[first..end].rotate_left(second - first);
                joins = joins_of(problem, order);
                has_changed = true;
            }
        }
    }
    has_changed
}

/// Whether any of the `later` items must be delivered after one of the `earlier`.
fn waits_for(problem: &Problem, later: &[usize], earlier: &[usize]) -> bool {
    later
        .iter()
        .filter_map(|item| problem.items[*item].after)
        .any(|awaited| earlier.contains(&awaited))
}
