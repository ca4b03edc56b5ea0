//! The `afterglow` command.

mod agi;
mod asm;
mod console;
mod files;
mod menace;
mod moment;
mod reader;
mod replay;
mod route;
mod seeds;

use afterglow_pdp1::Pdp1;
use afterglow_tx0::Tx0;
use clap::{Parser, ValueEnum};
use std::{io, path::PathBuf, process::ExitCode};

#[derive(Clone, Copy, ValueEnum)]
enum Model {
    /// The TX-0 with four instructions and 4,096 words
    #[value(name = "tx0-1959")]
    Tx0Of1959,
    /// The TX-0 with its index register and 8,192 words
    #[value(name = "tx0-1962")]
    Tx0Of1962,
    /// The PDP-1, with 4,096 words until `set memory` gives it more
    Pdp1,
    /// Sierra's adventure interpreter, which has a console but no assembler
    Agi,
    /// Michie's matchboxes, which also have only a console
    Menace,
}

impl Model {
    fn name(self) -> String {
        self.to_possible_value()
            .map(|value| value.get_name().into())
            .unwrap_or_default()
    }
}

/// Afterglow's machines and tools
#[derive(Parser)]
#[command(name = "afterglow", version)]
enum Command {
    /// Work a machine's console, from a script or the keyboard (`help` lists the commands)
    Console {
        #[arg(ignore_case = true)]
        machine: Model,
        /// One command a line; standard input if absent
        script: Option<PathBuf>,
    },
    /// Assemble MACRO source
    Asm {
        #[arg(ignore_case = true)]
        machine: Model,
        source: PathBuf,
        #[command(flatten)]
        outputs: asm::Outputs,
    },
    /// Look into, play or build an AGI game
    #[command(subcommand)]
    Agi(agi::Command),
    /// Rank the rhyme game's seeds by the time of their best routes
    Seeds(seeds::Options),
    /// Solve a delivery problem
    Route {
        /// The problem, in JSON
        file: PathBuf,
        /// Give the best route so far after this many states
        #[arg(long, value_name = "STATES", default_value_t = afterglow_speedrun::routes::USUAL_LIMIT)]
        limit: usize,
    },
    /// Train sets of MENACE's matchboxes
    Menace(menace::Options),
    /// Play a recording and check its end state
    Replay {
        file: PathBuf,
        /// A tape from the shelf, which a recording names but does not hold
        #[arg(long = "tape", value_name = "FILE")]
        tapes: Vec<PathBuf>,
        /// The AGI game that it was made with
        #[arg(long)]
        game: Option<PathBuf>,
    },
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Console { machine, script } => match machine {
            Model::Agi => console::run_agi(script.as_deref()),
            Model::Menace => console::run_menace(script.as_deref()),
            Model::Pdp1 => console::run::<Pdp1>(&machine.name(), script.as_deref()),
            _ => console::run::<Tx0>(&machine.name(), script.as_deref()),
        },
        Command::Asm {
            machine,
            source,
            outputs,
        } => asm::run(&machine.name(), &source, &outputs),
        Command::Agi(command) => agi::run(command),
        Command::Seeds(options) => seeds::run(&options),
        Command::Route { file, limit } => route::run(&file, limit),
        Command::Menace(options) => menace::run(&options),
        Command::Replay { file, tapes, game } => replay::run(&file, &tapes, game.as_deref()),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading, such as `head`, has had enough.
        Err(error)
            if error
                .downcast_ref()
                .is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
