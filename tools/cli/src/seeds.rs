//! `afterglow seeds`.

use crate::files;
use afterglow_speedrun::{
    Game, autopilot,
    ranking::{Ranking, USUAL_LIMIT, rank},
    seeds::{on_the_clock, scatter_all, times_of},
    survey::{Milliseconds, Survey},
};
use anyhow::{Context, Result};
use serde_json::json;
use std::{
    io::{self, Write},
    path::PathBuf,
};

#[derive(clap::Args)]
pub struct Options {
    /// rhymes.zip, or a folder built from its source
    game: PathBuf,
    /// Print every assignment, with its route
    #[arg(long)]
    json: bool,
    /// Give up the proof after this many states
    #[arg(long, value_name = "STATES", default_value_t = USUAL_LIMIT)]
    limit: usize,
    /// Play the winner's route, and write a recording of it
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

fn duration(time: Milliseconds) -> String {
    format!(
        "{}:{:02}.{:02}",
        time / 60_000,
        time / 1000 % 60,
        time / 10 % 100
    )
}

fn summarise(out: &mut impl Write, ranking: &Ranking, reseeders: usize) -> io::Result<()> {
    let Ranking {
        ranked,
        without_swaps,
        lower_bound,
    } = ranking;
    writeln!(
        out,
        "{} assignments, and {reseeders} seeds that re-seed.\n",
        ranked.len()
    )?;
    writeln!(out, " Rank     Route  At least   Seed    Begin at")?;
    for (place, entry) in ranked
        .iter()
        .enumerate()
        .filter(|(place, _)| *place < 10 || place + 1 == ranked.len())
    {
        let (cost, bound, seed) = (
            duration(entry.route.cost),
            duration(entry.route.lower_bound),
            entry.assignment.seeds[0],
        );
        let begin = times_of(seed).next().map(on_the_clock).unwrap_or_default();
        writeln!(
            out,
            "{:5} {cost:>9} {bound:>9} {seed:6} {begin:>11}",
            place + 1
        )?;
    }
    let verdict = |(least, is_met): (Milliseconds, bool)| match is_met {
        true => format!("the best is {}, proven", duration(least)),
        false => format!("not proven, but nothing beats {}", duration(least)),
    };
    let is_won = ranked
        .first()
        .is_some_and(|first| first.route.cost == *lower_bound);
    writeln!(
        out,
        "\nFor the surveyed times:\n  without swaps, {};",
        verdict(*without_swaps)
    )?;
    writeln!(
        out,
        "  with swaps and warps, {}.",
        verdict((*lower_bound, is_won))
    )
}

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
        Survey::of(&game)?
    };
    eprintln!("Scattering with every seed");
    let seeds = scatter_all(&game)?;
    eprintln!("Finding routes");
    let ranking = rank(&survey, seeds.assignments, options.limit)?;
    let winner = ranking
        .ranked
        .first()
        .context("every seed of this game re-seeds")?;

    let mut out = io::BufWriter::new(io::stdout().lock());
    if options.json {
        let assignments = ranking.ranked.iter().map(|entry| {
            json!({"rooms": entry.assignment.rooms, "seeds": entry.assignment.seeds, "route": entry.route})
        });
        let report = json!({
            "proven": winner.route.cost == ranking.lower_bound,
            "lower_bound": ranking.lower_bound,
            "reseeders": seeds.reseeders,
            "assignments": assignments.collect::<Vec<_>>(),
        });
        writeln!(out, "{report}")?;
    } else {
        summarise(&mut out, &ranking, seeds.reseeders.len())?;
    }
    out.flush()?;
    if let Some(path) = &options.record {
        let run = autopilot::fly(&game, &survey, winner.assignment.seeds[0], &winner.route)?;
        let time = duration(run.splits.last().copied().unwrap_or(0) - survey.opening);
        eprintln!(
            "The autopilot took {time}, against {} predicted.",
            duration(winner.route.cost)
        );
        files::write(path, run.recording)?;
    }
    Ok(())
}
