//! `afterglow console`.

use crate::{files::Disk, reader::Reader};
use afterglow_console::{Console, agi::AgiConsole, menace::MenaceConsole};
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

pub fn run<C: Computer>(model: &str, script: Option<&Path>) -> Result<()> {
    let mut console = Console::new(Session::<C>::power_on(model, afterglow_tapes::published())?);
    let mut reader = Reader::new(model);
    obey(model, script, |line| {
        let printed = console.execute(line, &mut reader)?;
        Ok((
            printed,
            console
                .take_warning()
                .map(|warning| reader.explain(warning)),
        ))
    })
}

pub fn run_agi(script: Option<&Path>) -> Result<()> {
    let mut console = AgiConsole::new(Session::power_on("agi", afterglow_tapes::published())?);
    obey("agi", script, |line| {
        Ok((console.execute(line, &mut Disk)?, None))
    })
}

pub fn run_menace(script: Option<&Path>) -> Result<()> {
    let mut console = MenaceConsole {
        session: Session::power_on("menace", Default::default())?,
    };
    obey("menace", script, |line| {
        Ok((console.execute(line, &mut Disk)?, None))
    })
}

/// `execute` gives what a line prints, and any warning.
pub fn obey(
    model: &str,
    script: Option<&Path>,
    mut execute: impl FnMut(&str) -> Result<(String, Option<String>), Refusal>,
) -> Result<()> {
    let at_terminal = script.is_none() && io::stdin().is_terminal();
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
    let mut source = BufReader::new(decoder);
    let file = script
        .map(|path| format!("{}, ", path.display()))
        .unwrap_or_default();

    let mut number = 0;
    loop {
        if at_terminal {
            eprint!("{model}> ");
        }
        let mut text = String::new();
        match source
            .by_ref()
            .take(MAX_LINE_BYTES)
            .read_line(&mut text)
            .context("cannot read the script")? as u64
        {
            0 => return Ok(()),
            MAX_LINE_BYTES => {
                bail!(
                    "{file}line {}: over the limit of 1 MiB. Is this a script?",
                    number + 1
                )
            }
            _ => {}
        }
        for line in text.trim_end_matches(['\r', '\n']).split('\r') {
            number += 1;
            match execute(line) {
                Ok((printed, warning)) => {
                    io::stdout().write_all(printed.as_bytes())?;
                    warning.inspect(|warning| eprintln!("warning: {file}line {number}: {warning}"));
                }
                Err(refusal) if at_terminal => eprintln!("error: {refusal}"),
                Err(refusal) => bail!("{file}line {number}: {refusal}"),
            }
        }
    }
}
