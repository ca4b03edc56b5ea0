//! For `cargo xtask bench`: the solver against the annealer, in seconds, as JSON.
//! `docs/speedrun.md` has the method.

use afterglow_speedrun::{
    Game,
    ranking::{self, rank},
    routes::{self, Annealer, Cost, Problem, solve},
    seeds::scatter_all,
    survey::Survey,
};
use serde_json::json;
use std::{error::Error, time::Instant};

const ATTEMPTS: u64 = 4;
const MOST_TRIALS: u64 = 1 << 22;
const SAMPLE: usize = 20;

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let began = Instant::now();
    (work(), began.elapsed().as_secs_f64())
}

fn reaches(problem: &Problem, goal: Cost, trials: u64, seed: u64) -> bool {
    Annealer::new(problem, trials, seed).is_ok_and(|mut annealer| {
        while annealer.best_cost() > goal && !annealer.cool(100) {}
        annealer.best_cost() <= goal
    })
}

fn schedules() -> impl Iterator<Item = u64> {
    (10..=MOST_TRIALS.ilog2()).map(|power| 1 << power)
}

fn main() -> Result<(), Box<dyn Error>> {
    let tape = afterglow_tapes::named("rhymes.zip").ok_or("the rhyme game is missing")?;
    let survey = Survey::from_bytes(afterglow_tapes::RHYMES_SURVEY)?;
    let seeds = scatter_all(&Game {
        medium: tape.medium(),
        symbols: tape.symbols,
    })?;
    let (ranking, solver) = timed(|| rank(&survey, seeds.assignments, ranking::USUAL_LIMIT));
    let ranked = ranking?.ranked;
    let (winner, goal) = (
        survey.problem(&ranked[0].assignment.rooms)?,
        ranked[0].route.cost,
    );
    // It hardly ever finds that very cost, so it is let off a thousandth.
    let goal = goal + goal / 1000;
    let is_enough = |trials: &u64| (0..ATTEMPTS).any(|seed| reaches(&winner, goal, *trials, seed));
    let trials = schedules()
        .find(is_enough)
        .ok_or("the annealer never reached the winner")?;

    let (mut annealing, mut plain_solver, mut plain_annealer) = (0.0, 0.0, 0.0);
    for entry in ranked.iter().rev().step_by(ranked.len().div_ceil(SAMPLE)) {
        let problem = survey.problem(&entry.assignment.rooms)?;
        annealing += timed(|| reaches(&problem, goal, trials, 0)).1;

        let problem = Problem {
            swap: None,
            ..problem
        };
        let (route, seconds) = timed(|| solve(&problem, routes::USUAL_LIMIT));
        let goal = route?.cost;
        plain_solver += seconds;
        plain_annealer +=
            timed(|| schedules().any(|trials| reaches(&problem, goal, trials, trials))).1;
    }
    // On average, it meets the winner half-way through the assignments.
    let annealer = annealing / SAMPLE as f64 * ranked.len() as f64 / 2.0;
    let whole = json!({ "solver": solver, "annealer": annealer, "trials": trials });
    let single = json!({ "solver": plain_solver, "annealer": plain_annealer });
    println!("{}", json!({ "whole": whole, "single": single }));
    Ok(())
}
