//! `afterglow replay`: plays a recording or a moment on the machine that made it, and checks it.

use crate::{files, models::Model, moment::Moment};
use afterglow_agi::{Agi, game::editions};
use afterglow_console::Console;
use afterglow_devices::tape::MAX_LINES;
use afterglow_machine::{Machine, Media, Medium, Recording, SECOND, Session, Verdict, format};
use anyhow::{Context, Result, anyhow, bail};
use std::path::{Path, PathBuf};

pub fn run(path: &Path, tapes: &[PathBuf], game: Option<&Path>) -> Result<()> {
    let moment = Moment::read(files::read(path, format::MAX_BYTES)?)?;
    let mut media = afterglow_tapes::published();
    for tape in tapes {
        media.publish(Medium::new(&files::read(tape, MAX_LINES)?));
    }
    if let Some(game) = game {
        for edition in editions(files::read_game(game)?) {
            media.publish(edition);
        }
    }
    if let Some(name) = &moment.game
        && let Err(format::Error::MissingMedium(_)) =
            Session::<Agi>::replay(&moment.history, media.clone())
    {
        bail!("this was made with the game {name:?}: give its folder or zip with --game");
    }
    let played = model_of(&moment).and_then(|model| (model.replay)(&moment, media));
    played.with_context(|| path.display().to_string())
}

/// If its history cannot be read, its kept state may still tell.
fn model_of(moment: &Moment) -> Result<Model> {
    let kept_state = moment.state.as_deref().unwrap_or_default();
    let name = Recording::model_of(&moment.history)
        .or_else(|error| Recording::model_of(kept_state).or(Err(error)))?;
    Ok(Model::named(&name).ok_or(format::Error::OtherMachine(name))?)
}

/// Plays a moment's history. If that fails, it tells whether the moment can still be opened.
pub fn play<C: Console>(moment: &Moment, media: Media) -> Result<()> {
    let Some(state) = &moment.state else {
        return play_recording::<C>(&moment.history, media);
    };
    let kept = open::<C::Machine>(state, media.clone())
        .context("the moment's kept state does not open")?;
    let checksum = kept.machine().checksum();
    play_recording::<C>(&moment.history, media).map_err(|error| {
        anyhow!(
            "its history no longer leads to its checksum: {error:#}\n\
             The moment still opens at its kept state, checksum {checksum}"
        )
    })
}

fn open<M: Machine>(recording: &[u8], media: Media) -> Result<Session<M>> {
    match Session::replay(recording, media) {
        Err(format::Error::MissingMedium(id)) => {
            bail!("this needs the tape or game whose sha256 is {id}: name it with --tape or --game")
        }
        session => Ok(session?),
    }
}

fn play_recording<C: Console>(recording: &[u8], media: Media) -> Result<()> {
    let mut session = open::<C::Machine>(recording, media)?;
    let began = session.machine().now();
    let verdict = loop {
        if let Some(verdict) = session.take_verdict() {
            break verdict;
        }
        session.run(session.machine().now() + SECOND);
        C::discard_output(session.machine_mut());
    };
    match verdict {
        Verdict::Matched(checksum) => {
            let model = session.machine().model();
            let seconds = (session.machine().now() - began) as f64 / SECOND as f64;
            println!("ok: {model}, {seconds:.3} emulated seconds, checksum {checksum}");
            Ok(())
        }
        Verdict::Differed { recorded, found } => bail!(
            "the replay ends with the checksum {found}, not the recorded {recorded}: \
             the file is damaged, or was made by another version"
        ),
        Verdict::Failed(error) => Err(error.into()),
    }
}
