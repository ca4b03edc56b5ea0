//! `afterglow asm`.

use crate::files;
use afterglow_asm::{Includer, MAX_SOURCE_BYTES, Source, assemble, dialect};
use anyhow::{Context, Result, bail};
use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

#[derive(clap::Args)]
pub struct Outputs {
    /// Write a tape image for Read In
    #[arg(short = 'o', long = "output", value_name = "TAPE")]
    tape: Option<PathBuf>,
    /// Write the source beside its words, and the symbols
    #[arg(long, value_name = "FILE")]
    listing: Option<PathBuf>,
    /// Print each assembled address and its word
    #[arg(long)]
    image: bool,
}

fn read_source(path: &Path) -> Result<Source> {
    Ok(Source::new(
        &path.to_string_lossy(),
        &files::read_text(path, MAX_SOURCE_BYTES)?,
    ))
}

/// Finds each included file relative to the one that names it.
struct Beside;

impl Includer for Beside {
    fn include(&mut self, from: &str, name: &str) -> Result<Source, String> {
        read_source(&Path::new(from).with_file_name(name)).map_err(|error| format!("{error:#}"))
    }
}

pub fn run(model: &str, source: &Path, outputs: &Outputs) -> Result<()> {
    let dialect = dialect::named(model).context("there is no assembler for that machine")?;
    let program = match assemble(dialect, read_source(source)?, &mut Beside) {
        Ok(program) => program,
        Err(errors) => {
            eprint!("{errors}");
            bail!("could not assemble {}", source.display());
        }
    };
    eprint!("{}", program.warnings);
    if let Some(path) = &outputs.tape {
        files::write(path, program.tape())?;
    }
    if let Some(path) = &outputs.listing {
        files::write(path, program.listing())?;
    }
    if outputs.image {
        let lines: String = program
            .image()
            .iter()
            .map(|(address, word)| format!("{address:04o} {word:06o}\n"))
            .collect();
        io::stdout().write_all(lines.as_bytes())?;
    } else if outputs.tape.is_none() && outputs.listing.is_none() {
        eprintln!(
            "{} words, and no errors. Add -o TAPE to write a tape.",
            program.image().len()
        );
    }
    Ok(())
}
