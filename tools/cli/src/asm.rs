//! `afterglow asm`: assembles a program for the TX-0 or the PDP-1. `docs/assembler.md` has the language.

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
    let text = files::read_text(path, MAX_SOURCE_BYTES)?;
    Ok(Source::new(&path.to_string_lossy(), &text))
}

/// Finds each included file relative to the one that names it.
struct DiskIncluder;

impl Includer for DiskIncluder {
    fn include(&mut self, from: &str, name: &str) -> Result<Source, String> {
        let path = Path::new(from).with_file_name(name);
        read_source(&path).map_err(|error| format!("{error:#}"))
    }
}

/// Assembles a source and writes what is asked for. Errors and warnings go to standard error.
pub fn run(model: &str, source: &Path, outputs: &Outputs) -> Result<()> {
    let dialect = dialect::named(model).context("there is no assembler for that machine")?;
    let program = match assemble(dialect, read_source(source)?, &mut DiskIncluder) {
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
        let mut out = io::BufWriter::new(io::stdout().lock());
        for (address, word) in program.image().iter() {
            writeln!(out, "{address:04o} {word:06o}")?;
        }
        out.flush()?;
    }
    let has_output = outputs.tape.is_some() || outputs.listing.is_some() || outputs.image;
    if !has_output {
        let words = program.image().len();
        eprintln!("{words} words, and no errors. Add -o TAPE to write a tape.");
    }
    Ok(())
}
