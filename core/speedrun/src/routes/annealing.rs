//! Simulated annealing, which the published speedrun used. It finds good routes and proves nothing.

use super::{Cost, Malformed, Problem, Route, Step, state::State};
use alloc::vec::Vec;
use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;

/// The first and last temperatures, as shares of a random order's cost for each item.
const HOT: f64 = 0.05;
const COLD: f64 = 0.003;

/// Take an item; then deliver it, or else carry it to the next errand's item and swap it for that.
#[derive(Clone, Copy)]
struct Errand {
    item: u8,
    delivers: bool,
}

/// What the errands cost, unless they break a rule.
fn price(problem: &Problem, errands: &[Errand], mut note: impl FnMut(Step)) -> Option<Cost> {
    let (mut state, mut spent) = (State::first(problem), 0);
    for &Errand { item, delivers } in errands {
        let taking = if state.held().is_some() {
            Step::Swap(item)
        } else {
            Step::Get(item)
        };
        for step in [taking]
            .into_iter()
            .chain(delivers.then_some(Step::Deliver(item)))
        {
            let (next, cost) = state
                .allows(problem, step)
                .then(|| state.after(problem, step))?;
            (state, spent) = (next, spent + cost);
            note(step);
        }
    }
    Some(spent)
}

pub struct Annealer {
    problem: Problem,
    random: Pcg32,
    errands: Vec<Errand>,
    trial: Vec<Errand>,
    best: (Cost, Vec<Errand>),
    cooling: f64,
    trials_left: u64,
    /// What the route that it stands on costs.
    pub cost: Cost,
    /// A change that costs this much more is accepted once in e times.
    pub temperature: f64,
}

impl Annealer {
    /// It starts from a random order, and cools geometrically over so many trials.
    pub fn new(problem: &Problem, trials: u64, seed: u64) -> Result<Self, Malformed> {
        problem.check()?;
        let mut random = Pcg32::seed_from_u64(seed);
        let errand = |item| Errand {
            item: item as u8,
            delivers: true,
        };
        let mut errands: Vec<_> = (0..problem.items.len()).map(errand).collect();
        errands.shuffle(&mut random);
        errands.sort_by_key(|errand| problem.before(errand.item.into()).count());
        let cost = price(problem, &errands, drop).unwrap_or(0);
        Ok(Self {
            problem: problem.clone(),
            random,
            trial: Vec::new(),
            best: (cost, errands.clone()),
            cooling: libm::pow(COLD / HOT, 1.0 / trials as f64),
            trials_left: if errands.is_empty() { 0 } else { trials },
            temperature: HOT * cost as f64 / errands.len().max(1) as f64,
            cost,
            errands,
        })
    }

    pub fn best_cost(&self) -> Cost {
        self.best.0
    }

    pub fn best(&self) -> Route {
        let mut steps = Vec::new();
        price(&self.problem, &self.best.1, |step| steps.push(step));
        Route {
            cost: self.best.0,
            optimal: false,
            lower_bound: 0,
            steps,
        }
    }

    /// Makes so many more trials at most, and tells whether it has cooled.
    pub fn cool(&mut self, trials: u64) -> bool {
        for _ in 0..trials.min(self.trials_left) {
            self.propose();
            let tolerated = -self.temperature * libm::log(1.0 - self.random.random::<f64>());
            let cost = price(&self.problem, &self.trial, drop);
            if let Some(cost) = cost.filter(|cost| (cost - self.cost) as f64 <= tolerated) {
                core::mem::swap(&mut self.errands, &mut self.trial);
                self.cost = cost;
                if cost < self.best.0 {
                    self.best = (cost, self.errands.clone());
                }
            }
            self.temperature *= self.cooling;
            self.trials_left -= 1;
        }
        self.trials_left == 0
    }

    /// Exchanges two errands or two neighbouring stretches, or adds or drops a swap.
    fn propose(&mut self) {
        self.trial.clone_from(&self.errands);
        let (trial, kinds) = (
            &mut self.trial,
            if self.problem.swap.is_some() { 8 } else { 5 },
        );
        let mut cuts = [(); 3].map(|()| self.random.random_range(0..trial.len()));
        let [one, other, _] = cuts;
        cuts.sort_unstable();
        match self.random.random_range(0..kinds) {
            0 => trial.swap(one, other),
            1..5 => trial[cuts[0]..=cuts[2]].rotate_left(cuts[1] - cuts[0]),
            5 if !trial[one].delivers => _ = trial.remove(one),
            _ => trial.insert(
                one,
                Errand {
                    item: trial[other].item,
                    delivers: false,
                },
            ),
        }
    }
}
