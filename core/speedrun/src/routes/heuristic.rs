//! A good route without swaps, found quickly and with no proof.
//!
//! Without swaps a route is only an order of the items. This starts from the order that always fetches
//! the nearest item, and exchanges neighbouring stretches of it for as long as that makes it shorter.

use super::{
    problem::{Cost, MAX_ITEMS, Problem},
    route::{Route, Step},
};
use alloc::vec::Vec;

/// In place of an item: the start, before the first, and the end, after the last.
const NOTHING: usize = MAX_ITEMS;
const SIZE: usize = MAX_ITEMS + 1;

/// `walks[a][b]` is the empty-handed walk from the home of item `a` to where item `b` lies.
/// Row [`NOTHING`] is from the start, and a walk to that column costs nothing.
type Walks = [[Cost; SIZE]; SIZE];

/// A good route without swaps. The problem must be well formed.
pub fn good_route(problem: &Problem) -> Route {
    let mut walks = [[0; SIZE]; SIZE];
    measure_walks(problem, &mut walks);
    let mut order = Order::nearest_first(problem, &walks);
    while order.exchange_stretches() {}

    let mut steps = Vec::with_capacity(2 * problem.items.len());
    let mut cost = 0;
    let mut place = problem.start;
    for &number in order.items() {
        let item = &problem.items[number];
        steps.push(Step::Get(number as u8));
        steps.push(Step::Deliver(number as u8));
        cost += problem.cost[place][item.at] + problem.cost[item.at][item.to];
        place = item.to;
    }
    Route::unproven(steps, cost)
}

fn measure_walks(problem: &Problem, walks: &mut Walks) {
    let homes = problem.items.iter().map(|item| item.to).enumerate();
    for (row, from) in homes.chain([(NOTHING, problem.start)]) {
        let costs = &problem.cost[from];
        for (walk, item) in walks[row].iter_mut().zip(&problem.items) {
            *walk = costs[item.at];
        }
    }
}

/// An order of the items. *Join* `n` is the walk from `stops[n]` to `stops[n + 1]`.
struct Order<'a> {
    problem: &'a Problem,
    walks: &'a Walks,
    /// The items, with [`NOTHING`] before and after them.
    stops: [usize; SIZE + 1],
}

impl<'a> Order<'a> {
    /// The order that always fetches the nearest item which may be delivered.
    fn nearest_first(problem: &'a Problem, walks: &'a Walks) -> Self {
        let items = &problem.items;
        let mut stops = [NOTHING; SIZE + 1];
        let mut due: Vec<_> = (0..items.len()).collect();
        due.retain(|item| items[*item].after.is_none());
        for index in 0..items.len() {
            let from_here = &walks[stops[index]];
            // Of two that are as near, the lower number is taken.
            let keys = due
                .iter()
                .map(|&item| from_here[item] * SIZE as Cost + item as Cost);
            let Some(key) = keys.min() else {
                break;
            };
            let nearest = (key % SIZE as Cost) as usize;
            stops[index + 1] = nearest;
            due.retain(|item| *item != nearest);
            due.extend((0..items.len()).filter(|item| items[*item].after == Some(nearest)));
        }
        Self {
            problem,
            walks,
            stops,
        }
    }

    fn items(&self) -> &[usize] {
        &self.stops[1..=self.problem.items.len()]
    }

    /// The walk from where one join begins to where another ends.
    fn walk(&self, from: usize, to: usize) -> Cost {
        self.walks[self.stops[from]][self.stops[to + 1]]
    }

    /// Exchanges the stretches from join `first` to `second` and from there to `end`, wherever that is
    /// shorter. Returns whether it changed anything.
    fn exchange_stretches(&mut self) -> bool {
        let count = self.problem.items.len();
        let mut has_changed = false;
        for first in 0..count {
            let mut from = first + 1;
            while let Some((second, end)) = self.shorter_exchange(first, from) {
                let items = self.items();
                if !waits_for(self.problem, &items[second..end], &items[first..second]) {
                    self.stops[first + 1..=end].rotate_left(second - first);
                    has_changed = true;
                }
                from = second + 1;
            }
        }
        has_changed
    }

    /// The earliest `second` that is not before `from`, and its earliest `end`, that shorten the order.
    ///
    /// An exchange sends join `first` to where `second` ends, `second` to where `end` does, and `end` to
    /// where `first` does. That is shorter if the three changes add up to less than nothing.
    fn shorter_exchange(&self, first: usize, from: usize) -> Option<(usize, usize)> {
        let count = self.problem.items.len();
        let mut changes_of_end = [0; SIZE];
        for (end, change) in changes_of_end[..=count]
            .iter_mut()
            .enumerate()
            .skip(from + 1)
        {
            *change = self.walk(end, first) - self.walk(end, end);
        }
        for second in from..count {
            let saved =
                self.walk(first, first) - self.walk(first, second) + self.walk(second, second);
            let from_second = &self.walks[self.stops[second]];
            let ends = self.stops[second + 2..]
                .iter()
                .zip(&changes_of_end[second + 1..=count]);
            let mut added = ends.map(|(stop, change)| from_second[*stop] + change);
            if let Some(offset) = added.position(|added| added < saved) {
                return Some((second, second + 1 + offset));
            }
        }
        None
    }
}

/// Whether any of the `later` items must be delivered after one of the `earlier`.
fn waits_for(problem: &Problem, later: &[usize], earlier: &[usize]) -> bool {
    later
        .iter()
        .filter_map(|item| problem.items[*item].after)
        .any(|awaited| earlier.contains(&awaited))
}
