//! A good route without swaps, found quickly and with no proof.

use super::{Cost, MAX_ITEMS, Problem, Route, Step};
use alloc::vec::Vec;

/// The empty-handed walk from one delivery, or the start, to the next item, if there is one.
fn link(problem: &Problem, last: Option<usize>, next: Option<usize>) -> Cost {
    let from = last.map_or(problem.start, |item| problem.items[item].to);
    next.map_or(0, |item| problem.cost[from][problem.items[item].at])
}

fn nearest_first(problem: &Problem) -> Vec<usize> {
    let (mut order, mut is_done) = (Vec::new(), [false; MAX_ITEMS]);
    loop {
        let due = (0..problem.items.len()).filter(|item| {
            !is_done[*item]
                && problem.items[*item]
                    .after
                    .is_none_or(|other| is_done[other])
        });
        let nearest = due.min_by_key(|item| link(problem, order.last().copied(), Some(*item)));
        let Some(item) = nearest else { return order };
        order.push(item);
        is_done[item] = true;
    }
}

/// The link from before each gap in the order to after each.
fn joins_of(problem: &Problem, order: &[usize]) -> [[Cost; MAX_ITEMS + 1]; MAX_ITEMS + 1] {
    let mut joins = [[0; MAX_ITEMS + 1]; MAX_ITEMS + 1];
    let lasts = [None].into_iter().chain(order.iter().copied().map(Some));
    for (row, last) in joins.iter_mut().zip(lasts) {
        row.iter_mut()
            .zip(order)
            .for_each(|(join, next)| *join = link(problem, last, Some(*next)));
    }
    joins
}

/// Exchanges two neighbouring stretches of the order, wherever that is shorter. Tells whether it did.
fn exchange(problem: &Problem, order: &mut [usize]) -> bool {
    let (mut joins, mut has_changed) = (joins_of(problem, order), false);
    for first in 0..order.len() {
        for second in first + 1..order.len() {
            let gained = joins[first][first] + joins[second][second] - joins[first][second];
            let is_shorter =
                |end: &usize| joins[*end][first] + joins[second][*end] < gained + joins[*end][*end];
            let Some(end) = (second + 1..=order.len()).find(is_shorter) else {
                continue;
            };
            let mut awaited = order[second..end]
                .iter()
                .filter_map(|item| problem.items[*item].after);
            if awaited.all(|other| !order[first..second].contains(&other)) {
                order[first..end].rotate_left(second - first);
                (joins, has_changed) = (joins_of(problem, order), true);
            }
        }
    }
    has_changed
}

pub fn good_route(problem: &Problem) -> Route {
    let mut order = nearest_first(problem);
    while exchange(problem, &mut order) {}
    let lasts = [None].into_iter().chain(order.iter().copied().map(Some));
    let costs = lasts.zip(&order).map(|(last, &item)| {
        link(problem, last, Some(item))
            + problem.cost[problem.items[item].at][problem.items[item].to]
    });
    let steps = order
        .iter()
        .flat_map(|item| [Step::Get(*item as u8), Step::Deliver(*item as u8)]);
    Route {
        cost: costs.sum(),
        optimal: false,
        lower_bound: 0,
        steps: steps.collect(),
    }
}
