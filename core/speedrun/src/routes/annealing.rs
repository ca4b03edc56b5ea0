//! Simulated annealing, the method of the published speedrun. It finds good routes and proves nothing.
//!
//! Each *trial* makes a random change to the route. A better route is always kept, and a worse one
//! sometimes, less and less often as the temperature falls. We have not seen the speedrunner's
//! program, so the changes and the temperatures are our own.

use super::{
    problem::{Cost, Malformed, Problem},
    route::{Route, Step},
    state::State,
};
use alloc::vec::Vec;
use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;

/// The first temperature, as a share of what a random order costs for each item.
const HOT: f64 = 0.05;
/// The last temperature, likewise.
const COLD: f64 = 0.003;

/// Take an item; then deliver it, or else carry it to the next errand's item and swap it for that.
#[derive(Clone, Copy)]
struct Errand {
    item: u8,
    delivers: bool,
}

/// A way to change a list of errands.
#[derive(Clone, Copy)]
enum Change {
    ExchangeErrands,
    /// Exchange two neighbouring stretches of the list.
    ExchangeStretches,
    /// Drop an errand that ends in a swap. If the chosen one does not, add one that does.
    DropSwap,
    AddSwap,
}

/// A trial draws one of these, so a change that is listed more often is likelier.
const CHANGES: [Change; 8] = [
    Change::ExchangeErrands,
    Change::ExchangeStretches,
    Change::ExchangeStretches,
    Change::ExchangeStretches,
    Change::ExchangeStretches,
    Change::DropSwap,
    Change::AddSwap,
    Change::AddSwap,
];
/// So many of the first [`CHANGES`] suit a problem that has no swaps.
const CHANGES_WITHOUT_SWAPS: usize = 5;

/// One run of annealing. Call [`Self::cool`] until it returns `true`, and then take [`Self::best`].
pub struct Annealer {
    problem: Problem,
    random: Pcg32,
    /// The present route.
    errands: Vec<Errand>,
    /// The changed route that is being tried. It is a field so that its memory is used again.
    trial: Vec<Errand>,
    best_errands: Vec<Errand>,
    best_cost: Cost,
    /// Each trial multiplies the temperature by this.
    cooling_factor: f64,
    trials_left: u64,
    /// What the present route costs, which may be more than the best.
    pub cost: Cost,
    /// A change that adds this much to the cost is accepted once in e times.
    pub temperature: f64,
}

impl Annealer {
    /// Starts from a random order of the items, to cool geometrically over so many trials.
    pub fn new(problem: &Problem, trials: u64, seed: u64) -> Result<Self, Malformed> {
        problem.check()?;
        let mut random = Pcg32::seed_from_u64(seed);
        let mut errands: Vec<_> = (0..problem.items.len() as u8)
            .map(|item| Errand {
                item,
                delivers: true,
            })
            .collect();
        errands.shuffle(&mut random);
        // This puts each item after those that it waits for.
        errands.sort_by_key(|errand| problem.prerequisites(errand.item.into()).count());
        let cost = run_errands(problem, &errands, |_| {}).unwrap_or(0);
        Ok(Self {
            problem: problem.clone(),
            random,
            trial: Vec::new(),
            best_errands: errands.clone(),
            best_cost: cost,
            cooling_factor: libm::pow(COLD / HOT, 1.0 / trials as f64),
            trials_left: if errands.is_empty() { 0 } else { trials },
            temperature: HOT * cost as f64 / errands.len().max(1) as f64,
            cost,
            errands,
        })
    }

    /// What the best route so far costs.
    pub fn best_cost(&self) -> Cost {
        self.best_cost
    }

    /// The best route so far.
    pub fn best(&self) -> Route {
        let mut steps = Vec::new();
        run_errands(&self.problem, &self.best_errands, |step| steps.push(step));
        Route::unproven(steps, self.best_cost)
    }

    /// Makes so many more trials at most. Returns whether it has now made all of its trials.
    pub fn cool(&mut self, trials: u64) -> bool {
        for _ in 0..trials.min(self.trials_left) {
            self.propose();
            let tolerated_rise = -self.temperature * libm::log(1.0 - self.random.random::<f64>());
            if let Some(cost) = run_errands(&self.problem, &self.trial, |_| {})
                && (cost - self.cost) as f64 <= tolerated_rise
            {
                self.accept(cost);
            }
            self.temperature *= self.cooling_factor;
            self.trials_left -= 1;
        }
        self.trials_left == 0
    }

    /// Makes `trial` a copy of the present route, with one random change.
    fn propose(&mut self) {
        let trial = &mut self.trial;
        trial.clone_from(&self.errands);
        let one = self.random.random_range(0..trial.len());
        let other = self.random.random_range(0..trial.len());
        let third = self.random.random_range(0..trial.len());
        let changes = match self.problem.swap {
            Some(_) => CHANGES.len(),
            None => CHANGES_WITHOUT_SWAPS,
        };
        match CHANGES[self.random.random_range(0..changes)] {
            Change::ExchangeErrands => trial.swap(one, other),
            Change::ExchangeStretches => {
                let mut cuts = [one, other, third];
                cuts.sort_unstable();
                let [first, second, last] = cuts;
                trial[first..=last].rotate_left(second - first);
            }
            Change::DropSwap if !trial[one].delivers => {
                trial.remove(one);
            }
            Change::DropSwap | Change::AddSwap => {
                let errand = Errand {
                    item: trial[other].item,
                    delivers: false,
                };
                trial.insert(one, errand);
            }
        }
    }

    /// Makes `trial`, which costs so much, the present route.
    fn accept(&mut self, cost: Cost) {
        core::mem::swap(&mut self.errands, &mut self.trial);
        self.cost = cost;
        if cost < self.best_cost {
            self.best_errands.clone_from(&self.errands);
            self.best_cost = cost;
        }
    }
}

/// Calls `on_step` with each step of the errands. Returns what they cost, unless they break a rule.
fn run_errands(
    problem: &Problem,
    errands: &[Errand],
    mut on_step: impl FnMut(Step),
) -> Option<Cost> {
    let mut state = State::start(problem);
    let mut spent = 0;
    for &Errand { item, delivers } in errands {
        let taking = match state.held() {
            Some(_) => Step::Swap(item),
            None => Step::Get(item),
        };
        spent += state.try_take(problem, taking)?;
        on_step(taking);
        if delivers {
            spent += state.try_take(problem, Step::Deliver(item))?;
            on_step(Step::Deliver(item));
        }
    }
    Some(spent)
}
