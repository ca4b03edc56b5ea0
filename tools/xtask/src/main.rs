//! `cargo xtask`: builds, serves, tests and measures the museum.

mod checks;
mod fuzz;
mod media;
mod offline;
mod package;
mod pages;
mod release;
mod setup;
mod site;
mod wasm;

use anyhow::Result;
use clap::Parser;
use std::path::Path;
use xshell::{Shell, cmd};

const LOOPBACK: &str = "127.0.0.1";

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build what is missing, and serve the museum
    Serve {
        /// Listen on this address, or on all of them, so that others on the network can visit
        #[arg(long, num_args = 0..=1, default_value = LOOPBACK, default_missing_value = "0.0.0.0")]
        host: String,
        #[arg(long, default_value_t = 8080)]
        port: u16,
    },
    /// Check format, lints and types, and run the Rust and browser tests
    Test,
    /// Build the static site in dist/
    Dist(site::Addresses),
    /// Pin the tapes, games and sources that are new, and one of everything that this build stores
    Release {
        /// Such as 0.2.0
        name: String,
    },
    /// Measure sizes and speeds against their budgets
    Bench {
        /// Only these, such as `processors` or `frames`
        parts: Vec<String>,
    },
    /// Work the kiosk at random, and check that its memory stays flat
    Soak {
        /// Of emulated time
        #[arg(long, default_value = "8")]
        hours: String,
    },
    /// Photograph each exhibit, for its poster and its link previews
    Posters {
        /// Only these
        names: Vec<String>,
    },
    /// Feed one parser or processor with ever stranger input
    Fuzz {
        /// One of those in tests/fuzz/
        target: String,
        #[arg(long, default_value = "60")]
        seconds: String,
    },
}

fn main() -> Result<()> {
    let task = Task::parse();
    let sh = Shell::new()?;
    sh.change_dir(
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("../..")
            .canonicalize()?,
    );
    match task {
        Task::Serve { host, port } => {
            site::build(&sh, &Default::default())?;
            let (sirv, port) = (setup::node_tool(&sh, "sirv"), port.to_string());
            eprintln!("The museum is open: http://localhost:{port}/ (Ctrl+C closes it)");
            // Its banner gives the network's address, even when it listens on loopback alone.
            let quiet = (host == LOOPBACK).then_some("--quiet");
            cmd!(sh, "{sirv} dist --dev --cors --no-clear --no-logs --host {host} --port {port} {quiet...}")
                .quiet()
                .run()?;
        }
        Task::Test => checks::run(&sh)?,
        Task::Dist(addresses) => site::build(&sh, &addresses)?,
        Task::Release { name } => release::run(&sh, &name)?,
        Task::Soak { hours } => {
            site::build(&sh, &Default::default())?;
            cmd!(sh, "node tests/bench/soak.js {hours}").quiet().run()?;
        }
        Task::Fuzz { target, seconds } => fuzz::run(&sh, &target, &seconds)?,
        Task::Posters { names } => {
            site::build(&sh, &Default::default())?;
            cmd!(sh, "node tools/posters.js {names...}").quiet().run()?;
        }
        Task::Bench { parts } => {
            site::build(&sh, &Default::default())?;
            cmd!(sh, "cargo build --release --package afterglow-museum --package afterglow-speedrun --bins --examples").run()?;
            cmd!(sh, "node tests/bench/bench.js {parts...}")
                .quiet()
                .run()?;
        }
    }
    Ok(())
}
