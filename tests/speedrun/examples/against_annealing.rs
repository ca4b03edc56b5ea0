//! For `cargo xtask bench`: times the solver against the annealer, and prints the seconds as JSON.
//! `docs/speedrun.md` has the method.

use afterglow_speedrun::{
    Game,
    ranking::{self, rank},
    routes::{self, Annealer, Cost, Problem, solve},
    seeds::scatter_all,
    survey::Survey,
    workers::Alone,
};
use serde_json::json;
use std::{error::Error, time::Instant};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// A schedule is long enough if one of so many attempts on the winner reaches the goal.
const ATTEMPTS: u64 = 4;
const FEWEST_TRIALS: u64 = 1 << 10;
const MOST_TRIALS: u64 = 1 << 22;
/// The annealer's best cost is looked at after each so many trials.
const TRIALS_BETWEEN_LOOKS: u64 = 100;
/// So many assignments are timed.
const SAMPLE_SIZE: usize = 20;

/// The seconds that each method takes for the same job.
#[derive(Default)]
struct Times {
    solver: f64,
    annealer: f64,
}

fn main() -> Result<()> {
    let tape = afterglow_tapes::named("rhymes.zip").ok_or("the rhyme game is missing")?;
    let survey = Survey::from_bytes(afterglow_tapes::RHYMES_SURVEY)?;
    let game = Game {
        medium: tape.medium(),
        symbols: tape.symbols,
    };
    let seeds = scatter_all(&game, &Alone)?;

    // Each has one thread.
    let began = Instant::now();
    let ranked = rank(&survey, seeds.assignments, ranking::DEFAULT_LIMIT, &Alone)?.ranked;
    let solver = began.elapsed().as_secs_f64();

    // The annealer hardly ever finds the winner's very cost, so it is let off a thousandth.
    let winner = &ranked[0];
    let goal = winner.route.cost + winner.route.cost / 1000;
    let trials = shortest_schedule(&survey.problem(&winner.assignment.rooms)?, goal)?;

    let mut sample = Vec::new();
    let spacing = ranked.len().div_ceil(SAMPLE_SIZE);
    for entry in ranked.iter().rev().step_by(spacing) {
        sample.push(survey.problem(&entry.assignment.rooms)?);
    }
    let began = Instant::now();
    for problem in &sample {
        anneal_to(problem, goal, trials, 0);
    }
    let each = began.elapsed().as_secs_f64() / SAMPLE_SIZE as f64;
    // On average, it meets the winner half-way through the assignments.
    let annealer = each * ranked.len() as f64 / 2.0;

    let single = time_without_swaps(sample)?;
    let report = json!({
        "whole": { "solver": solver, "annealer": annealer, "trials": trials },
        "single": { "solver": single.solver, "annealer": single.annealer },
    });
    println!("{report}");
    Ok(())
}

/// The numbers of trials to try, each twice the last.
fn schedules() -> impl Iterator<Item = u64> {
    (FEWEST_TRIALS.ilog2()..=MOST_TRIALS.ilog2()).map(|power| 1 << power)
}

/// Anneals until the best cost is down to `goal`, or the trials run out. Returns whether it got there.
fn anneal_to(problem: &Problem, goal: Cost, trials: u64, seed: u64) -> bool {
    let Ok(mut annealer) = Annealer::new(problem, trials, seed) else {
        return false;
    };
    while annealer.best_cost() > goal && !annealer.cool(TRIALS_BETWEEN_LOOKS) {}
    annealer.best_cost() <= goal
}

/// The fewest trials with which the annealer can reach a goal.
fn shortest_schedule(problem: &Problem, goal: Cost) -> Result<u64> {
    for trials in schedules() {
        if (0..ATTEMPTS).any(|seed| anneal_to(problem, goal, trials, seed)) {
            return Ok(trials);
        }
    }
    Err("the annealer never reached the winner".into())
}

/// Times each method on each problem alone, annealing for longer and longer until the costs agree.
fn time_without_swaps(problems: Vec<Problem>) -> Result<Times> {
    let mut times = Times::default();
    for mut problem in problems {
        problem.swap = None;

        let began = Instant::now();
        let best = solve(&problem, routes::DEFAULT_LIMIT)?;
        times.solver += began.elapsed().as_secs_f64();

        let began = Instant::now();
        for trials in schedules() {
            if anneal_to(&problem, best.cost, trials, trials) {
                break;
            }
        }
        times.annealer += began.elapsed().as_secs_f64();
    }
    Ok(times)
}
