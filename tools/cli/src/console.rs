//! `afterglow console`: carries out a script's lines on any machine, and prints what they print.

use crate::{files::Disk, reader::Reader};
use afterglow_computer::ComputerConsole;
use afterglow_console::{Console, Line};
use afterglow_devices::computer::Computer;
use afterglow_machine::{Refusal, Session};
use anyhow::{Context, Result, bail};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::{
    fs::File,
    io::{self, BufRead, BufReader, IsTerminal, Read, Write},
    path::Path,
};

const MAX_LINE_BYTES: u64 = 1 << 20;

/// What a line that was carried out has to say.
#[derive(Default)]
pub struct Reply {
    /// For stdout.
    printed: String,
    /// For stderr.
    warning: Option<String>,
}

pub fn run<C: Console>(model: &str, script: Option<&Path>) -> Result<()> {
    let session = Session::power_on(model, afterglow_tapes::published())?;
    let mut console = C::new(session);
    for_each_line(model, script, |line| {
        let printed = console.execute(line, &mut Disk)?;
        let warning = console.take_warning();
        Ok(Reply { printed, warning })
    })
}

/// As [`run`], but files go through the tape reader, and our own tapes bring their symbols.
pub fn run_computer<C: Computer>(model: &str, script: Option<&Path>) -> Result<()> {
    let session = Session::power_on(model, afterglow_tapes::published_paper_tapes())?;
    let mut console = ComputerConsole::<C>::new(session);
    let mut reader = Reader::new(model);
    for_each_line(model, script, |line| {
        let printed = console.execute(line, &mut reader)?;
        reader.give_symbols(&mut console.symbols);
        let mut warning = console.take_warning();
        // Only a key's warning is about the tape in the reader.
        if Line::parse(line).verb() == "press" {
            warning = warning.map(|warning| reader.explain(warning));
        }
        Ok(Reply { printed, warning })
    })
}

/// Gives `execute` each line of a script, or else of standard input.
///
/// A script stops at its first error, and names the line. At a terminal it prompts, and goes on.
pub fn for_each_line(
    prompt: &str,
    script: Option<&Path>,
    mut execute: impl FnMut(&str) -> Result<Reply, Refusal>,
) -> Result<()> {
    let is_at_terminal = script.is_none() && io::stdin().is_terminal();
    let mut source = open(script)?;
    let file = script
        .map(|path| format!("{}, ", path.display()))
        .unwrap_or_default();

    let mut number = 0;
    loop {
        if is_at_terminal {
            eprint!("{prompt}> ");
        }
        let mut text = String::new();
        let read = source.by_ref().take(MAX_LINE_BYTES).read_line(&mut text);
        match read.context("cannot read the script")? as u64 {
            0 => return Ok(()),
            MAX_LINE_BYTES => bail!(
                "{file}line {}: over the limit of 1 MiB. Is this a script?",
                number + 1
            ),
            _ => {}
        }
        // A return alone also ends a line.
        for line in text.trim_end_matches(['\r', '\n']).split('\r') {
            number += 1;
            match execute(line) {
                Ok(reply) => {
                    io::stdout().write_all(reply.printed.as_bytes())?;
                    if let Some(warning) = reply.warning {
                        eprintln!("warning: {file}line {number}: {warning}");
                    }
                }
                Err(refusal) if is_at_terminal => eprintln!("error: {refusal}"),
                Err(refusal) => bail!("{file}line {number}: {refusal}"),
            }
        }
    }
}

/// The text is UTF-8, unless a byte order mark says otherwise.
fn open(script: Option<&Path>) -> Result<impl BufRead + use<>> {
    let source: Box<dyn Read> = match script {
        Some(path) => {
            Box::new(File::open(path).with_context(|| format!("cannot read {}", path.display()))?)
        }
        None => Box::new(io::stdin()),
    };
    let decoder = DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .build(source);
    Ok(BufReader::new(decoder))
}
