//! `afterglow menace`: trains many sets of boxes, and sums up how they did.

use afterglow_machine::{Machine, Media};
use afterglow_menace::{
    Input, MAX_GAMES, Menace,
    board::OPENER,
    rules::{Opponent, Outcome, Rules},
};
use anyhow::{Context, Result, ensure};
use clap::value_parser;
use serde_json::json;
use std::io::{self, Write};

const MAX_GAMES_IN_ALL: u64 = 100_000_000;
/// The summary's periods end at these games.
const PERIODS: [usize; 6] = [50, 200, 1000, 5000, 20_000, MAX_GAMES as usize];

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value = "michie", ignore_case = true, value_parser = Rules::NAMED.map(|(name, _)| name))]
    rules: String,
    #[arg(long, default_value = "perfect", ignore_case = true, value_parser = ["perfect", "random", "menace"])]
    opponent: String,
    /// For each machine
    #[arg(long, default_value_t = 1000, value_parser = value_parser!(u32).range(..=i64::from(MAX_GAMES)))]
    games: u32,
    /// How many machines to train
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u64).range(..=100_000))]
    runs: u64,
    /// The first machine's; each of the others has the next
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Print every game's result
    #[arg(long)]
    json: bool,
}

/// How one set of boxes did.
struct Run {
    results: Vec<Outcome>,
    has_died: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let games = options.games;
    ensure!(
        u64::from(games) * options.runs <= MAX_GAMES_IN_ALL,
        "that is over the limit of 100,000,000 games in all: ask for fewer --games or --runs"
    );
    let rules = options.rules.to_lowercase();
    let opponent = options.opponent.to_lowercase();
    let menace = set_up(&rules, &opponent)?;
    let train = |number| {
        let trained = menace.trial(options.seed.wrapping_add(number), games);
        Run {
            results: trained.results().collect(),
            has_died: trained.has_died(),
        }
    };
    let runs: Vec<Run> = (0..options.runs).map(train).collect();
    let boxes = menace.beads(OPENER).len();

    let mut out = io::stdout().lock();
    if options.json {
        let runs: Vec<_> = runs.iter().map(as_json).collect();
        writeln!(out, "{}", json!({"boxes": boxes, "runs": runs}))?;
    } else {
        writeln!(
            out,
            "{boxes} boxes, {rules} rules, {games} games against {opponent} play."
        )?;
        summarise(&mut out, &runs, games as usize)?;
    }
    Ok(())
}

/// The machine whose settings every trial has.
fn set_up(rules: &str, opponent: &str) -> Result<Menace> {
    let rules = Rules::named(rules).context("there are no such rules")?;
    let opponent = Opponent::named(opponent).context("there is no such opponent")?;
    let mut menace = Menace::power_on("menace").context("MENACE is missing")?;
    menace.apply(&Input::Rules(rules), &Media::default())?;
    menace.apply(&Input::Opponent(opponent), &Media::default())?;
    Ok(menace)
}

fn as_json(run: &Run) -> serde_json::Value {
    let letters: String = run.results.iter().map(|result| result.letter()).collect();
    json!({"results": letters, "died": run.has_died})
}

/// How many died; then, for each period, the share of games that the rest won, drew and lost.
fn summarise(out: &mut impl Write, runs: &[Run], games: usize) -> io::Result<()> {
    let survivors: Vec<&Run> = runs.iter().filter(|run| !run.has_died).collect();
    let deaths = runs.len() - survivors.len();
    writeln!(out, "{deaths} of {} ran out of beads.", runs.len())?;
    if survivors.is_empty() || games == 0 {
        return Ok(());
    }
    writeln!(out, "\nThe other {}:", survivors.len())?;
    writeln!(out, "{:>15}     Won   Drawn    Lost", "Games")?;
    let mut start = 0;
    for period_end in PERIODS {
        let end = period_end.min(games);
        if start == end {
            break;
        }
        write!(out, "{:>15}", format!("{}-{end}", start + 1))?;
        let played = survivors.len() * (end - start);
        for outcome in Outcome::ALL {
            let results = survivors.iter().flat_map(|run| &run.results[start..end]);
            let count = results.filter(|result| **result == outcome).count();
            write!(out, "{:7.1}%", 100.0 * count as f64 / played as f64)?;
        }
        writeln!(out)?;
        start = end;
    }
    Ok(())
}
