//! `cargo xtask`: builds, serves, tests and measures the museum.

mod bundle;
mod checks;
mod fuzz;
mod halves;
mod manifest;
mod manual;
mod media;
mod offline;
mod opening;
mod package;
mod pages;
mod release;
mod serve;
mod setup;
mod short_names;
mod site;
mod stories;
mod templates;
mod wasm;

use anyhow::Result;
use clap::Parser;
use site::{Addresses, Purpose};
use std::path::{Path, PathBuf};
use wasm::Finish;
use xshell::{Shell, cmd};

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Serve the museum, and build it again at each change
    Serve {
        /// Listen on the local network too, for a meetup
        #[arg(long)]
        host: bool,
        #[arg(long, default_value_t = 8080)]
        port: u16,
    },
    /// Check format, lints and types, and run the Rust and browser tests
    Test {
        #[command(subcommand)]
        area: Option<checks::Area>,
    },
    /// What `serve` runs at a change
    #[command(hide = true)]
    Rebuild {
        change: serve::Change,
        /// A copy of the repository to build instead
        #[arg(long, value_name = "FOLDER")]
        within: Option<PathBuf>,
    },
    /// Build only these wasm modules again, and then the tapes, scripts, styles and pages
    Update {
        /// Such as `tx0` or `workbench`. With none, no Rust is built
        modules: Vec<String>,
        /// Make them as small as a published site's
        #[arg(long)]
        small: bool,
        /// Also write the npm package's entry and types
        #[arg(long)]
        package: bool,
        #[command(flatten)]
        addresses: Addresses,
    },
    /// Build the static site in dist/
    Dist(Addresses),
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
    /// Photograph a story's figures, for print and for readers with no scripts, with the wasm modules as last built
    Stills {
        story: String,
        /// Only the figures with these ids
        figures: Vec<String>,
    },
    /// Measure the heights that embeds and figures reserve, with the wasm modules as last built
    Heights,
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
    let repository = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    sh.change_dir(repository.canonicalize()?);
    let build = |purpose| site::build(&sh, &Addresses::default(), purpose);
    let write_web = || site::write_web(&sh, &Addresses::default(), Purpose::Trying);
    match task {
        Task::Serve { host, port } => serve::run(&sh, host, port)?,
        Task::Rebuild { change, within } => {
            if let Some(copy) = within {
                sh.change_dir(copy);
            }
            serve::rebuild(&sh, change)?;
        }
        Task::Update {
            modules,
            small,
            package,
            addresses,
        } => {
            let finish = if small { Finish::Small } else { Finish::Quick };
            setup::node_packages(&sh)?;
            wasm::build(&sh, &modules, finish)?;
            site::write_web(&sh, &addresses, Purpose::Trying)?;
            if package {
                package::write(&sh)?;
            }
        }
        Task::Test { area } => checks::run(&sh, area)?,
        Task::Dist(addresses) => site::build(&sh, &addresses, Purpose::Publishing)?,
        Task::Release { name } => release::run(&sh, &name)?,
        Task::Fuzz { target, seconds } => fuzz::run(&sh, &target, &seconds)?,
        Task::Soak { hours } => {
            build(Purpose::Publishing)?;
            cmd!(sh, "node tests/bench/soak.js {hours}").quiet().run()?;
        }
        Task::Posters { names } => {
            build(Purpose::Trying)?;
            cmd!(sh, "node tools/posters.js {names...}").quiet().run()?;
        }
        Task::Stills { story, figures } => {
            write_web()?;
            cmd!(sh, "node tools/stills.js {story} {figures...}")
                .quiet()
                .run()?;
            write_web()?;
        }
        Task::Heights => {
            write_web()?;
            cmd!(sh, "node tools/heights.js").quiet().run()?;
            write_web()?;
        }
        Task::Bench { parts } => {
            build(Purpose::Publishing)?;
            let packages = ["--package=afterglow-museum", "--package=speedrun-tests"];
            cmd!(sh, "cargo build --release {packages...} --bins --examples").run()?;
            cmd!(sh, "node tests/bench/bench.js {parts...}")
                .quiet()
                .run()?;
        }
    }
    Ok(())
}
