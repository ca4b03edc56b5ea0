//! The solver and the annealer, against recorded optima and against a search that tries everything.

use afterglow_speedrun::routes::{
    Annealer, Cost, DEFAULT_LIMIT, Item, Problem, Route, Step, Warp, follow, solve,
};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde::Deserialize;
use serde_json::{Value, json};
use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashSet},
};

/// The rules again, written apart from the solver's.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Play {
    player: usize,
    held: Option<usize>,
    /// Each item's place. One that is held or delivered lies nowhere.
    lying: Vec<Option<usize>>,
}

impl Play {
    fn new(problem: &Problem) -> Self {
        Self {
            player: problem.start,
            held: None,
            lying: problem.items.iter().map(|item| Some(item.at)).collect(),
        }
    }

    fn is_over(&self) -> bool {
        self.held.is_none() && self.lying.iter().all(Option::is_none)
    }

    /// Returns what the step costs, or `None` if it is against the rules.
    fn take(&mut self, problem: &Problem, step: Step) -> Option<Cost> {
        let from = self.player;
        let item = step.item();
        let mut swap_cost = 0;
        match (step, self.held.take()) {
            (Step::Deliver(_), Some(held)) if held == item => {
                let awaited = problem.items[item].after;
                if awaited.is_some_and(|other| self.lying[other].is_some()) {
                    return None;
                }
                self.player = problem.items[item].to;
            }
            (Step::Get(_), None) => {
                self.player = self.lying[item].take()?;
                self.held = Some(item);
            }
            (Step::Swap(_), Some(held)) => {
                self.player = self.lying[item].take()?;
                self.held = Some(item);
                let warp = problem.warps.iter().find(|warp| warp.from == self.player);
                self.lying[held] = match warp {
                    Some(warp) if problem.items[held].walks => Some(warp.to),
                    _ => Some(self.player),
                };
                swap_cost = problem.swap?;
            }
            _ => return None,
        }
        Some(problem.cost[from][self.player] + swap_cost)
    }
}

/// The least cost, by trying every step from every state, cheapest first.
fn exhaustive(problem: &Problem) -> Cost {
    let mut queue = BinaryHeap::from([Reverse((0, Play::new(problem)))]);
    let mut seen = HashSet::new();
    loop {
        let Reverse((spent, play)) = queue.pop().unwrap();
        if play.is_over() {
            return spent;
        }
        if !seen.insert(play.clone()) {
            continue;
        }
        for item in 0..problem.items.len() as u8 {
            for step in [Step::Get(item), Step::Swap(item), Step::Deliver(item)] {
                let mut next = play.clone();
                if let Some(cost) = next.take(problem, step) {
                    queue.push(Reverse((spent + cost, next)));
                }
            }
        }
    }
}

/// Checks that a route keeps the rules, delivers everything, and costs what it claims.
fn assert_lawful(problem: &Problem, route: &Route) {
    let mut play = Play::new(problem);
    let costs = route.steps.iter().map(|step| play.take(problem, *step));
    let cost: Option<Cost> = costs.sum();
    assert_eq!(cost, Some(route.cost), "{route:?} for {problem:?}");
    assert!(play.is_over(), "{route:?} for {problem:?}");
}

fn solve_and_check(problem: &Problem, limit: usize) -> Route {
    let route = solve(problem, limit).unwrap();
    assert_lawful(problem, &route);
    assert_eq!(route.optimal, route.lower_bound == route.cost);
    route
}

/// A problem whose least cost is known.
#[derive(Deserialize)]
struct Vector {
    optimum: Cost,
    problem: Problem,
}

fn vectors() -> Vec<Vector> {
    include_str!("../../../tests/vectors/routes.jsonl")
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn every_recorded_optimum_is_met_and_proven() {
    assert_eq!(vectors().len(), 68);
    for Vector { optimum, problem } in vectors() {
        let route = solve_and_check(&problem, DEFAULT_LIMIT);
        assert_eq!(route.cost, optimum);
        assert!(route.optimal);
    }
}

#[test]
fn a_search_that_is_cut_short_brackets_the_optimum() {
    let mut unproven = 0;
    for Vector { optimum, problem } in vectors() {
        let route = solve_and_check(&problem, 10);
        assert!((route.lower_bound..=route.cost).contains(&optimum));
        unproven += usize::from(!route.optimal);
    }
    assert!(unproven > 20, "{unproven}");
}

/// Its table need not hold shortest times, and its warps may chain or loop.
fn odd_small_problem(random: &mut Pcg32) -> Problem {
    let mut below = |limit: usize| random.random_range(0..limit);
    let places = 1 + below(7);
    let mut items = Vec::new();
    for number in 0..places % 6 {
        items.push(Item {
            at: below(places),
            to: below(places),
            after: (number > 0 && below(3) == 0).then(|| below(number)),
            walks: below(2) == 0,
        });
    }
    // About half of the places have a warp.
    let mut warps = Vec::new();
    for from in 0..places {
        let to = below(2 * places);
        if to < places {
            warps.push(Warp { from, to });
        }
    }
    let mut cost = vec![vec![0; places]; places];
    for entry in cost.iter_mut().flatten() {
        *entry = below(50) as Cost;
    }
    Problem {
        swap: (below(4) > 0).then(|| below(6) as Cost),
        start: below(places),
        warps,
        items,
        cost,
    }
}

#[test]
fn odd_small_problems_agree_with_exhaustive_search() {
    let mut random = Pcg32::seed_from_u64(1987);
    for _ in 0..3000 {
        let problem = odd_small_problem(&mut random);
        let route = solve_and_check(&problem, DEFAULT_LIMIT);
        assert_eq!(route.cost, exhaustive(&problem), "{problem:?}");
    }
}

/// Spoils one field of a good problem, and checks what the solver says of it.
fn assert_refused(field: &str, value: Value, expected: &str) {
    let mut problem = json!({"start": 0, "items": [], "cost": [[0, 1], [1, 0]]});
    problem[field] = value;
    let problem = serde_json::from_value(problem).unwrap();
    let error = solve(&problem, 100).unwrap_err().to_string();
    assert!(error.contains(expected), "{error}");
}

#[test]
fn a_malformed_problem_is_told_what_is_wrong() {
    let after = |other: usize| json!({"at": 0, "to": 1, "after": other});
    let cycle = json!([after(1), after(2), after(1)]);
    assert_refused("items", cycle, "item 1 waits for itself");
    assert_refused("items", json!([after(7)]), "items[0].after is no item");
    let homeless = json!([{"at": 0, "to": 2}]);
    assert_refused("items", homeless, "items[0].to is 2, but cost has 2 rows");
    let too_many = json!(vec![json!({"at": 0, "to": 1}); 33]);
    assert_refused("items", too_many, "the limit is 32");

    assert_refused("cost", json!([[0, 1], [1]]), "cost[1] has 1 entries");
    let negative = json!([[0, -1], [1, 0]]);
    assert_refused("cost", negative, "cost[0] has an entry out of range");
    assert_refused("cost", json!([]), "start is 0");

    assert_refused("swap", json!(-1), "swap is out of range");
    let from_one_place = json!([{"from": 0, "to": 1}, {"from": 0, "to": 0}]);
    assert_refused("warps", from_one_place, "two warps");
}

#[test]
fn the_annealer_keeps_the_rules_and_meets_most_optima() {
    let tried = vectors().len();
    let mut met = 0;
    for Vector { optimum, problem } in vectors() {
        let mut annealer = Annealer::new(&problem, 30_000, 1).unwrap();
        while !annealer.cool(1000) {}
        let route = annealer.best();
        assert_lawful(&problem, &route);
        assert!(!route.optimal);

        let stops = follow(&problem, &route.steps).unwrap();
        assert_eq!(stops.last().unwrap().spent, route.cost);
        assert_eq!(follow(&problem, &route.steps[1..]), None);
        met += usize::from(route.cost == optimum);
    }
    assert!(met * 4 >= tried * 3, "{met} of {tried}");
}
