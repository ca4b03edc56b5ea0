//! `afterglow menace`.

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

struct Run {
    results: Vec<Outcome>,
    died: bool,
}

fn summarise(out: &mut impl Write, runs: &[Run], games: usize) -> io::Result<()> {
    let survivors: Vec<_> = runs.iter().filter(|run| !run.died).collect();
    writeln!(
        out,
        "{} of {} ran out of beads.",
        runs.len() - survivors.len(),
        runs.len()
    )?;
    if survivors.is_empty() || games == 0 {
        return Ok(());
    }
    writeln!(
        out,
        "\nThe other {}:\n{:>15}     Won   Drawn    Lost",
        survivors.len(),
        "Games"
    )?;
    let starts = [0]
        .into_iter()
        .chain(PERIODS)
        .take_while(|start| *start < games);
    for (start, end) in starts.zip(PERIODS.map(|end| end.min(games))) {
        write!(out, "{:>15}", format!("{}-{end}", start + 1))?;
        for outcome in Outcome::ALL {
            let results = survivors.iter().flat_map(|run| &run.results[start..end]);
            let count = results.filter(|result| **result == outcome).count();
            write!(
                out,
                "{:7.1}%",
                100.0 * count as f64 / (survivors.len() * (end - start)) as f64
            )?;
        }
        writeln!(out)?;
    }
    Ok(())
}

pub fn run(options: &Options) -> Result<()> {
    let Options {
        games, runs, seed, ..
    } = *options;
    ensure!(
        u64::from(games) * runs <= MAX_GAMES_IN_ALL,
        "that is over the limit of 100,000,000 games in all: ask for fewer --games or --runs"
    );
    let (rules, opponent) = (
        options.rules.to_lowercase(),
        options.opponent.to_lowercase(),
    );
    let mut menace = Menace::power_on("menace").context("MENACE is missing")?;
    let settings = [
        Rules::named(&rules).map(Input::Rules),
        Opponent::named(&opponent).map(Input::Opponent),
    ];
    settings
        .iter()
        .flatten()
        .try_for_each(|input| menace.apply(input, &Media::default()))?;
    let train = |number| {
        let trained = menace.trial(seed.wrapping_add(number), games);
        Run {
            results: trained.results().collect(),
            died: trained.has_died(),
        }
    };
    let (runs, boxes): (Vec<_>, _) = ((0..runs).map(train).collect(), menace.beads(OPENER).len());

    let mut out = io::stdout().lock();
    if options.json {
        let entry = |Run { results, died }: &Run| json!({"results": results.iter().map(|result| result.letter()).collect::<String>(), "died": died});
        writeln!(
            out,
            "{}",
            json!({"boxes": boxes, "runs": runs.iter().map(entry).collect::<Vec<_>>()})
        )?;
    } else {
        writeln!(
            out,
            "{boxes} boxes, {rules} rules, {games} games against {opponent} play."
        )?;
        summarise(&mut out, &runs, games as usize)?;
    }
    Ok(())
}
