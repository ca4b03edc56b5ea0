//! Recordings and the command language, on every machine.

use crate::{Target, choose, files_in, with_choice};
use afterglow_agi::Agi;
use afterglow_console::{
    Artifact, Console, Files, Outcome, agi::AgiConsole, menace::MenaceConsole,
};
use afterglow_devices::computer::Computer;
use afterglow_machine::{Machine, Media, Recording, Refusal, SECOND, Session};
use afterglow_menace::Menace;
use afterglow_pdp1::Pdp1;
use afterglow_tx0::Tx0;
use std::sync::LazyLock;

static MEDIA: LazyLock<Media> = LazyLock::new(afterglow_tapes::published);

/// Plays the start of a recording, rewinds, and records it again.
fn replay<M: Machine>(recording: &[u8]) -> Option<Session<M>> {
    let mut session = Session::<M>::replay(recording, MEDIA.clone()).ok()?;
    let began = session.machine().now();
    for _ in 0..20 {
        session.run(session.machine().now() + SECOND / 100);
        session.note();
    }
    session.since(began).to_bytes();
    session.leap(began, 0).unwrap();
    session.run(began + SECOND / 100);
    Some(session)
}

/// The recording itself, and one that begins with a snapshot from its middle.
fn with_still<M: Machine>(recording: &[u8]) -> Vec<Vec<u8>> {
    let Ok(mut session) = Session::<M>::replay(recording, MEDIA.clone()) else {
        return Vec::new();
    };
    let middle = session.span().1 / 2;
    while session.machine().now() < middle {
        session.run(middle);
    }
    vec![recording.into(), session.still().to_bytes()]
}

pub const RECORDING: Target = Target {
    name: "recording",
    samples: || {
        let kinds = [
            with_still::<Tx0>,
            with_still::<Pdp1>,
            with_still::<Agi>,
            with_still::<Menace>,
        ];
        let files = files_in("tests/recordings");
        files
            .iter()
            .flat_map(|(_, bytes)| kinds.iter().flat_map(|kind| kind(bytes)))
            .collect()
    },
    feed: |bytes| match Recording::model_of(bytes).as_deref() {
        Ok("agi") => replay::<Agi>(bytes).is_some(),
        Ok("menace") => replay::<Menace>(bytes).is_some(),
        Ok("pdp1") => replay::<Pdp1>(bytes).is_some(),
        _ => replay::<Tx0>(bytes).is_some(),
    },
};

struct OurTapes;

impl Files for OurTapes {
    fn read(&mut self, name: &str) -> Result<Vec<u8>, Refusal> {
        let tape = afterglow_tapes::named(name.rsplit('/').next().unwrap_or(name));
        tape.map(|tape| tape.lines.into())
            .ok_or(Refusal("no such tape".into()))
    }

    fn write(&mut self, _: &str, _: Artifact) -> Result<(), Refusal> {
        Ok(())
    }
}

fn power_on<M: Machine>(model: &str) -> Session<M> {
    Session::power_on(model, MEDIA.clone()).unwrap()
}

/// Tells whether every line was understood. A command that lets time pass gets only a little.
fn obey(script: &[u8], mut command: impl FnMut(&str) -> Result<(), Refusal>) -> bool {
    let script = String::from_utf8_lossy(script);
    script
        .lines()
        .take(60)
        .filter(|line| command(line).is_err())
        .count()
        == 0
}

fn operate<C: Computer>(model: &str, script: &[u8]) -> bool {
    let mut console = Console::<C>::new(power_on(model));
    obey(script, |line| {
        if let Outcome::Waiting(mut wait) = console.begin(line, &mut OurTapes)? {
            console.pursue(&mut wait, console.machine().now() + SECOND / 50)?;
        }
        Ok(())
    })
}

const MODELS: [&str; 5] = ["tx0-1959", "tx0-1962", "pdp1", "agi", "menace"];

pub const COMMANDS: Target = Target {
    name: "commands",
    samples: || {
        let model_of = |path: &str| MODELS.iter().position(|model| path.starts_with(model));
        let scripts = files_in("tests/scripts").into_iter();
        let agi = "mount lighthouse.zip\nrun 1\nkey enter f5\ntype \"look\\n\"\nwalk 9 120\nstep 2
            examine o0\ndeposit v5 7\nclock 1:02:03.04\nset floppy on\nlogic 1\nrun to 1\ntimes";
        let scripts = scripts.map(|(path, text)| with_choice(model_of(&path).unwrap(), &text));
        scripts.chain([with_choice(3, agi.as_bytes())]).collect()
    },
    feed: |input| match choose(&MODELS, input) {
        (&"agi", script) => {
            let mut console = AgiConsole::new(power_on("agi"));
            obey(script, |line| {
                if let Outcome::Waiting(mut wait) = console.begin(line, &mut OurTapes)? {
                    console.pursue(&mut wait, console.machine().now() + SECOND / 5)?;
                }
                Ok(())
            })
        }
        (&"menace", script) => {
            let mut console = MenaceConsole {
                session: power_on("menace"),
            };
            obey(script, |line| {
                if let Outcome::Waiting(mut wait) = console.begin(line, &mut OurTapes)? {
                    console.pursue(&mut wait);
                }
                Ok(())
            })
        }
        (&"pdp1", script) => operate::<Pdp1>("pdp1", script),
        (model, script) => operate::<Tx0>(model, script),
    },
};
