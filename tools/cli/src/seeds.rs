//! `afterglow seeds`: ranks the rhyme game's seeds by their best routes. `docs/speedrun.md` is its manual.

use crate::files;
use afterglow_speedrun::{
    Game, autopilot,
    ranking::{DEFAULT_LIMIT, Ranked, Ranking, Standing, rank},
    routes::Route,
    seeds::{format_time_of_day, scatter_all, times_of},
    survey::{Milliseconds, Survey},
    workers::Workers,
};
use anyhow::{Context, Result};
use rayon::prelude::*;
use serde::Serialize;
use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

/// The table shows so many of the quickest assignments, and then the slowest.
const LEADERS_SHOWN: usize = 10;

#[derive(clap::Args)]
pub struct Options {
    /// rhymes.zip, or a folder built from its source
    game: PathBuf,
    /// Print every assignment, with its route
    #[arg(long)]
    json: bool,
    /// Give up the proof after this many states
    #[arg(long, value_name = "STATES", default_value_t = DEFAULT_LIMIT)]
    limit: usize,
    /// Also solve this seed, and say where it ranks
    #[arg(long, conflicts_with = "json", value_parser = clap::value_parser!(u16).range(1..))]
    seed: Option<u16>,
    /// Play the winner's route, and write a recording of it
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

/// A thread for each core, unless `RAYON_NUM_THREADS` says how many.
struct EveryCore;

impl Workers for EveryCore {
    fn map<J: Sync, R: Send>(&self, jobs: &[J], work: impl Fn(&J) -> R + Sync) -> Vec<R> {
        // The jobs are few and long, so a thread that is free may take any one.
        jobs.par_iter().with_max_len(1).map(&work).collect()
    }
}

/// Prints the ranking, and on standard error what it is doing meanwhile.
pub fn run(options: &Options) -> Result<()> {
    let published = afterglow_tapes::named("rhymes.zip").context("the rhyme game is missing")?;
    let game = Game {
        medium: files::read_game(&options.game)?,
        symbols: published.symbols,
    };
    let survey = if game.medium.id() == published.medium().id() {
        Survey::from_bytes(afterglow_tapes::RHYMES_SURVEY)?
    } else {
        eprintln!("Surveying the country");
        Survey::measure(&game)?
    };
    eprintln!("Scattering with every seed");
    let seeds = scatter_all(&game, &EveryCore)?;
    eprintln!("Finding routes");
    let ranking = rank(&survey, seeds.assignments, options.limit, &EveryCore)?;
    let winner = ranking
        .ranked
        .first()
        .context("every seed of this game re-seeds")?;

    let mut out = io::BufWriter::new(io::stdout().lock());
    if options.json {
        print_json(&mut out, &ranking, &seeds.reseeders)?;
    } else {
        print_table(&mut out, &ranking, &seeds.reseeders)?;
        print_verdicts(&mut out, &ranking)?;
    }
    out.flush()?;
    if let Some(seed) = options.seed {
        let standing = ranking.standing(&survey, seed, options.limit)?;
        print_standing(&mut out, seed, standing)?;
        out.flush()?;
    }

    if let Some(path) = &options.record {
        record(&game, &survey, winner, path)?;
    }
    Ok(())
}

/// What `--json` prints.
#[derive(Serialize)]
struct Report<'a> {
    proven: bool,
    lower_bound: Milliseconds,
    reseeders: &'a [u16],
    assignments: Vec<Entry<'a>>,
}

#[derive(Serialize)]
struct Entry<'a> {
    rooms: &'a [u8],
    seeds: &'a [u16],
    route: &'a Route,
}

fn print_json(out: &mut impl Write, ranking: &Ranking, reseeders: &[u16]) -> io::Result<()> {
    let entries = ranking
        .ranked
        .iter()
        .map(|Ranked { assignment, route }| Entry {
            rooms: &assignment.rooms,
            seeds: &assignment.seeds,
            route,
        });
    let report = Report {
        proven: ranking.is_proven(),
        lower_bound: ranking.lower_bound,
        reseeders,
        assignments: entries.collect(),
    };
    serde_json::to_writer(&mut *out, &report)?;
    writeln!(out)
}

fn print_table(out: &mut impl Write, ranking: &Ranking, reseeders: &[u16]) -> io::Result<()> {
    let assignments = ranking.ranked.len();
    let reseeders = reseeders.len();
    writeln!(
        out,
        "{assignments} assignments, and {reseeders} seeds that re-seed.\n"
    )?;
    writeln!(out, " Rank     Route  At least   Seed    Begin at")?;
    for (rank, Ranked { assignment, route }) in (1..).zip(&ranking.ranked) {
        if rank > LEADERS_SHOWN && rank < assignments {
            continue;
        }
        let cost = format_duration(route.cost);
        let bound = format_duration(route.lower_bound);
        let seed = assignment.seeds[0];
        let begin = times_of(seed)
            .next()
            .map(format_time_of_day)
            .unwrap_or_default();
        writeln!(out, "{rank:5} {cost:>9} {bound:>9} {seed:6} {begin:>11}")?;
    }
    Ok(())
}

/// Says how much each of the two proofs has shown.
fn print_verdicts(out: &mut impl Write, ranking: &Ranking) -> io::Result<()> {
    let first_proof = ranking.without_swaps;
    let without_swaps = verdict(first_proof.lower_bound, first_proof.is_proven());
    let with_swaps = verdict(ranking.lower_bound, ranking.is_proven());
    writeln!(out, "\nFor the surveyed times:")?;
    writeln!(out, "  without swaps, {without_swaps};")?;
    writeln!(out, "  with swaps and warps, {with_swaps}.")
}

/// Says where a seed ranks, and how firm that is.
fn print_standing(out: &mut impl Write, seed: u16, standing: Option<Standing>) -> io::Result<()> {
    let Some(standing) = standing else {
        return writeln!(out, "\nSeed {seed} re-seeds, so it has no rank.");
    };
    let route = &standing.route;
    let cost = format_duration(route.cost);
    let claim = verdict(route.lower_bound, route.optimal);
    writeln!(out, "\nFor seed {seed}, by a route of {cost}:")?;
    writeln!(out, "  {claim};")?;
    if let Some(rank) = standing.proven_rank() {
        return writeln!(out, "  its rank is {rank}, proven.");
    }
    let (highest, lowest) = standing.ranks.into_inner();
    writeln!(
        out,
        "  its rank is from {highest} to {lowest}. A higher --limit narrows that."
    )
}

fn verdict(lower_bound: Milliseconds, is_proven: bool) -> String {
    let time = format_duration(lower_bound);
    if is_proven {
        format!("the best is {time}, proven")
    } else {
        format!("not proven, but nothing beats {time}")
    }
}

/// Has the autopilot play the winner's route, and writes the recording.
fn record(game: &Game, survey: &Survey, winner: &Ranked, path: &Path) -> Result<()> {
    let seed = winner.assignment.seeds[0];
    let run = autopilot::play(game, survey, seed, &winner.route)?;
    let finish = run.splits.last().copied().unwrap_or(0);
    let taken = format_duration(finish - survey.opening);
    let predicted = format_duration(winner.route.cost);
    eprintln!("The autopilot took {taken}, against {predicted} predicted.");
    files::write(path, run.recording)
}

/// As in `20:57.29`.
fn format_duration(time: Milliseconds) -> String {
    let minutes = time / 60_000;
    let seconds = time / 1000 % 60;
    let hundredths = time / 10 % 100;
    format!("{minutes}:{seconds:02}.{hundredths:02}")
}
