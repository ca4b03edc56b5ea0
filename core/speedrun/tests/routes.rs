use afterglow_speedrun::routes::{
    Annealer, Cost, Item, Problem, Route, Step, USUAL_LIMIT, Warp, follow, solve,
};
use rand::{RngExt, SeedableRng};
use serde_json::{Value, from_value, json};
use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashSet},
};

/// The rules again, apart from the solver's. An item that is held or delivered lies nowhere.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Play {
    player: usize,
    held: Option<usize>,
    lying: Vec<Option<usize>>,
}

impl Play {
    fn new(problem: &Problem) -> Self {
        let lying = problem.items.iter().map(|item| Some(item.at)).collect();
        Self {
            player: problem.start,
            held: None,
            lying,
        }
    }

    fn is_over(&self) -> bool {
        self.held.is_none() && self.lying.iter().all(Option::is_none)
    }

    /// `None` if the step is against the rules.
    fn take(&mut self, problem: &Problem, step: Step) -> Option<Cost> {
        let (from, mut extra) = (self.player, 0);
        match (step, self.held.take()) {
            (Step::Deliver(item), Some(held)) if held == usize::from(item) => {
                let is_due = problem.items[held]
                    .after
                    .is_none_or(|other| self.lying[other].is_none());
                self.player = is_due.then_some(problem.items[held].to)?;
            }
            (Step::Get(item), held @ None) | (Step::Swap(item), held @ Some(_)) => {
                (self.player, self.held) =
                    (self.lying[usize::from(item)].take()?, Some(item.into()));
                if let Some(held) = held {
                    let warp = problem.warps.iter().find(|warp| warp.from == self.player);
                    let warp = warp.filter(|_| problem.items[held].walks);
                    self.lying[held] = Some(warp.map_or(self.player, |warp| warp.to));
                    extra = problem.swap?;
                }
            }
            _ => return None,
        }
        Some(problem.cost[from][self.player] + extra)
    }
}

fn exhaustive(problem: &Problem) -> Cost {
    let (mut frontier, mut seen) = (
        BinaryHeap::from([Reverse((0, Play::new(problem)))]),
        HashSet::new(),
    );
    loop {
        let Reverse((spent, play)) = frontier.pop().unwrap();
        if play.is_over() {
            return spent;
        }
        if seen.insert(play.clone()) {
            let items = 0..problem.items.len() as u8;
            for step in
                items.flat_map(|item| [Step::Get(item), Step::Swap(item), Step::Deliver(item)])
            {
                let mut next = play.clone();
                if let Some(cost) = next.take(problem, step) {
                    frontier.push(Reverse((spent + cost, next)));
                }
            }
        }
    }
}

/// Solves it, and checks that the steps are lawful and cost what is claimed.
fn played(problem: &Problem, limit: usize) -> Route {
    let (route, mut play) = (solve(problem, limit).unwrap(), Play::new(problem));
    let cost: Option<Cost> = route
        .steps
        .iter()
        .map(|step| play.take(problem, *step))
        .sum();
    assert!(
        cost == Some(route.cost) && play.is_over(),
        "{route:?} for {problem:?}"
    );
    assert_eq!(route.optimal, route.lower_bound == route.cost);
    route
}

fn vectors() -> Vec<(Cost, Problem)> {
    let lines = include_str!("../../../tests/vectors/routes.jsonl").lines();
    let cases = lines.map(|line| serde_json::from_str::<Value>(line).unwrap());
    cases
        .map(|case| {
            (
                case["optimum"].as_i64().unwrap(),
                from_value(case["problem"].clone()).unwrap(),
            )
        })
        .collect()
}

#[test]
fn every_recorded_optimum_is_met_and_proven() {
    assert_eq!(vectors().len(), 68);
    for (optimum, problem) in vectors() {
        let route = played(&problem, USUAL_LIMIT);
        assert_eq!((route.cost, route.optimal), (optimum, true));
    }
}

#[test]
fn a_search_that_is_cut_short_brackets_the_optimum() {
    let mut unproven = 0;
    for (optimum, problem) in vectors() {
        let route = played(&problem, 10);
        assert!((route.lower_bound..=route.cost).contains(&optimum));
        unproven += usize::from(!route.optimal);
    }
    assert!(unproven > 20, "{unproven}");
}

/// These tables need not be shortest times, and warps may chain or loop.
#[test]
fn odd_small_problems_agree_with_exhaustive_search() {
    let mut random = rand_pcg::Pcg32::seed_from_u64(1987);
    for _ in 0..3000 {
        let mut below = |limit: usize| random.random_range(0..limit);
        let places = 1 + below(7);
        let item = |number| Item {
            at: below(places),
            to: below(places),
            after: (number > 0 && below(3) == 0).then(|| below(number)),
            walks: below(2) == 0,
        };
        let items = (0..places % 6).map(item).collect();
        let warps = (0..places)
            .map(|from| Warp {
                from,
                to: below(2 * places),
            })
            .filter(|warp| warp.to < places)
            .collect();
        let cost = (0..places)
            .map(|_| (0..places).map(|_| below(50) as Cost).collect())
            .collect();
        let swap = (below(4) > 0).then(|| below(6) as Cost);
        let problem = Problem {
            start: below(places),
            swap,
            warps,
            items,
            cost,
        };
        assert_eq!(
            played(&problem, USUAL_LIMIT).cost,
            exhaustive(&problem),
            "{problem:?}"
        );
    }
}

#[test]
fn a_malformed_problem_is_told_what_is_wrong() {
    let item = |after: usize| json!({"at": 0, "to": 1, "after": after});
    for (field, value, says) in [
        (
            "items",
            json!([item(1), item(2), item(1)]),
            "item 1 waits for itself",
        ),
        ("items", json!([item(7)]), "items[0].after is no item"),
        (
            "items",
            json!([{"at": 0, "to": 2}]),
            "items[0].to is 2, but cost has 2 rows",
        ),
        (
            "items",
            json!(vec![json!({"at": 0, "to": 1}); 33]),
            "the limit is 32",
        ),
        ("cost", json!([[0, 1], [1]]), "cost[1] has 1 entries"),
        (
            "cost",
            json!([[0, -1], [1, 0]]),
            "cost[0] has an entry out of range",
        ),
        ("cost", json!([]), "start is 0"),
        ("swap", json!(-1), "swap is out of range"),
        (
            "warps",
            json!([{"from": 0, "to": 1}, {"from": 0, "to": 0}]),
            "two warps",
        ),
    ] {
        let mut problem = json!({"start": 0, "items": [], "cost": [[0, 1], [1, 0]]});
        problem[field] = value;
        let error = solve(&from_value(problem).unwrap(), 100)
            .unwrap_err()
            .to_string();
        assert!(error.contains(says), "{error}");
    }
}

#[test]
fn the_annealer_keeps_the_rules_and_meets_most_optima() {
    let (mut met, mut tried) = (0, 0);
    for line in include_str!("../../../tests/vectors/routes.jsonl").lines() {
        let mut vector: Value = serde_json::from_str(line).unwrap();
        let problem: Problem = from_value(vector["problem"].take()).unwrap();
        let mut annealer = Annealer::new(&problem, 30_000, 1).unwrap();
        while !annealer.cool(1000) {}
        let (route, mut play) = (annealer.best(), Play::new(&problem));
        let cost: Option<Cost> = route
            .steps
            .iter()
            .map(|step| play.take(&problem, *step))
            .sum();
        assert!(cost == Some(route.cost) && play.is_over() && !route.optimal);
        assert_eq!(
            follow(&problem, &route.steps).unwrap().last().unwrap().1,
            route.cost
        );
        assert_eq!(follow(&problem, &route.steps[1..]), None);
        (met, tried) = (
            met + usize::from(vector["optimum"] == route.cost),
            tried + 1,
        );
    }
    assert!(met * 4 >= tried * 3, "{met} of {tried}");
}
