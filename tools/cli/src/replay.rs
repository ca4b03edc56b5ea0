//! `afterglow replay`.

use crate::files;
use afterglow_agi::Agi;
use afterglow_devices::{computer::Computer, tape::MAX_LINES};
use afterglow_machine::{Machine, Media, Medium, Recording, SECOND, Session, Verdict, format};
use afterglow_menace::Menace;
use afterglow_pdp1::Pdp1;
use afterglow_tx0::Tx0;
use anyhow::{Context, Result, bail};
use std::path::{Path, PathBuf};

pub fn run(path: &Path, tapes: &[PathBuf], game: Option<&Path>) -> Result<()> {
    let bytes = files::read(path, format::MAX_BYTES)?;
    let bytes = match bytes.strip_prefix(b"AGmo\x01") {
        Some(packed) => recording_in(packed)
            .context("this moment is cut off, damaged or over 16 MiB unpacked: save it again")?,
        None => bytes,
    };
    let mut media = afterglow_tapes::published();
    for tape in tapes {
        media.publish(Medium::new(&files::read(tape, MAX_LINES)?));
    }
    if let Some(game) = game {
        media.publish(files::read_game(game)?);
    }
    let played = match Recording::model_of(&bytes).as_deref() {
        Ok("agi") => play::<Agi>(&bytes, media, |agi| agi.output = Default::default()),
        Ok("menace") => play::<Menace>(&bytes, media, |_| {}),
        Ok("pdp1") => play(&bytes, media, discard_output::<Pdp1>),
        _ => play(&bytes, media, discard_output::<Tx0>),
    };
    played.with_context(|| path.display().to_string())
}

/// A moment from the time machine has a line of JSON, and then its recording.
fn recording_in(packed: &[u8]) -> Option<Vec<u8>> {
    let body =
        miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(packed, format::MAX_BYTES).ok()?;
    body.splitn(2, |byte| *byte == b'\n').nth(1).map(Vec::from)
}

fn discard_output<C: Computer>(computer: &mut C) {
    computer.peripherals_mut().output = Default::default();
}

fn play<M: Machine>(recording: &[u8], media: Media, discard_output: fn(&mut M)) -> Result<()> {
    let mut session = match Session::<M>::replay(recording, media) {
        Err(format::Error::MissingMedium(id)) => {
            bail!("this needs the tape or game whose sha256 is {id}: name it with --tape or --game")
        }
        session => session?,
    };
    let began = session.machine().now();
    loop {
        match session.take_verdict() {
            None => {
                session.run(session.machine().now() + SECOND);
                discard_output(session.machine_mut());
            }
            Some(Verdict::Matched(checksum)) => {
                let seconds = (session.machine().now() - began) as f64 / SECOND as f64;
                println!(
                    "ok: {}, {seconds:.3} emulated seconds, checksum {checksum}",
                    session.machine().model()
                );
                return Ok(());
            }
            Some(Verdict::Differed { recorded, found }) => bail!(
                "the replay ends with the checksum {found}, not the recorded {recorded}: the file is damaged, or was made by another version"
            ),
            Some(Verdict::Failed(error)) => return Err(error.into()),
        }
    }
}
